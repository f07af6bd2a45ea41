#include "text_buffer.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"

enum { MOST_BYTES = 1 << 29 };

/* Lengthens the text, and returns where the new bytes go; or NULL. */
static char *extend(TextBuffer *buffer, size_t count)
{
    char *bytes = NULL;
    if (count < (size_t)(MOST_BYTES - buffer->length))
        bytes =
            array_reserve(buffer->bytes, &buffer->capacity, buffer->length + (int32_t)count + 1, 1);
    if (!bytes) {
        buffer->failed = true;
        return NULL;
    }
    buffer->bytes = bytes;
    buffer->length += (int32_t)count;
    bytes[buffer->length] = '\0';
    return bytes + buffer->length - count;
}

void text_buffer_add(TextBuffer *buffer, Span text)
{
    char *room = extend(buffer, text.length);
    if (room && text.length > 0)
        memcpy(room, text.start, text.length);
}

void text_buffer_format(TextBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = extend(buffer, length);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, length + 1, format, arguments);
    va_end(arguments);
}

void text_buffer_set(TextBuffer *buffer, Span text)
{
    buffer->length = 0;
    buffer->failed = false;
    text_buffer_add(buffer, text);
}

Span text_buffer_span(const TextBuffer *buffer)
{
    return buffer->length > 0 ? (Span){buffer->bytes, (size_t)buffer->length} : span_of("");
}

void text_buffer_free(TextBuffer *buffer)
{
    free(buffer->bytes);
    *buffer = (TextBuffer){0};
}
