#include "cub3d/base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char NO_MEMORY[] = "out of memory";

static void append_cause(Error *error, const char *cause)
{
    const size_t used = strlen(error->text);
    const int room = (int)(sizeof error->text - used);
    snprintf(error->text + used, (size_t)room, ": %.*s", room, cause);
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_set_errno(Error *error, const char *format, ...)
{
    const int number = errno;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    append_cause(error, strerror(number));
    errno = number;
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    append_cause(error, cause.text);
    return false;
}

bool error_no_memory(Error *error)
{
    return error_set(error, "%s", NO_MEMORY);
}

bool error_is_no_memory(const Error *error)
{
    const size_t length = strlen(error->text);
    const size_t cause = sizeof NO_MEMORY - 1;
    return length >= cause && strcmp(error->text + length - cause, NO_MEMORY) == 0;
}
