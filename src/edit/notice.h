/* The editor's answer to the last thing that was done. It stays until the next. */
#ifndef CUB3D_EDIT_NOTICE_H
#define CUB3D_EDIT_NOTICE_H

#include "cub3d/base/error.h"

typedef struct {
    char text[ERROR_CAPACITY]; /* empty if there is none */
    bool is_trouble;
} EditorNotice;

/* Both start the text with a capital. */
void notice_say(EditorNotice *notice, const char *format, ...) PRINTF_LIKE(2, 3);
void notice_complain(EditorNotice *notice, const char *cause);

#endif
