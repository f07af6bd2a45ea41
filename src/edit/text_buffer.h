/* Text that grows. A lack of memory is remembered, so that it needs one check, at the end. */
#ifndef CUB3D_EDIT_TEXT_BUFFER_H
#define CUB3D_EDIT_TEXT_BUFFER_H

#include "cub3d/base/error.h"
#include "cub3d/base/text.h"

/* All zero is empty. */
typedef struct {
    char *bytes;
    int32_t length, capacity;
    bool failed;
} TextBuffer;

void text_buffer_add(TextBuffer *buffer, Span text);
void text_buffer_format(TextBuffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Replaces what it holds. `text` must lie elsewhere. */
void text_buffer_set(TextBuffer *buffer, Span text);

/* The span is followed by a NUL, and lasts until the buffer next changes. */
Span text_buffer_span(const TextBuffer *buffer);

/* Leaves it empty. */
void text_buffer_free(TextBuffer *buffer);

static inline const char *span_end(Span span)
{
    return span.start + span.length;
}

static inline Span span_between(const char *start, const char *end)
{
    return (Span){start, (size_t)(end - start)};
}

#endif
