#include "notice.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void notice_say(EditorNotice *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->text[0] = (char)toupper((unsigned char)notice->text[0]);
    notice->is_trouble = false;
}

void notice_complain(EditorNotice *notice, const char *cause)
{
    notice_say(notice, "%s", cause);
    notice->is_trouble = true;
}
