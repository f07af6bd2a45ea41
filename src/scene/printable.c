#include "printable.h"

#include <string.h>

void printable_add(Printable *out, Span text)
{
    const size_t room = out->capacity - out->length;
    const size_t length = text.length < room ? text.length : room;
    memcpy(out->bytes + out->length, text.start, length);
    out->length += length;
}

void printable_repeat(Printable *out, char character, int32_t count)
{
    for (int32_t i = 0; i < count && out->length < out->capacity; i++)
        out->bytes[out->length++] = character;
}

static void add_escape(Printable *out, uint8_t byte)
{
    static const char DIGITS[] = "0123456789abcdef";
    const char escape[PRINTABLE_ESCAPE_LENGTH] = {'\\', 'x', DIGITS[byte / 16], DIGITS[byte % 16]};
    printable_add(out, (Span){escape, sizeof escape});
}

int32_t printable_add_escaped(Printable *out, Span text)
{
    int32_t columns = 0;
    while (text.length > 0) {
        const char *start = text.start;
        size_t plain = 0;
        while (plain < text.length && start[plain] >= ' ' && start[plain] <= '~')
            plain++;
        if (plain > 0) {
            printable_add(out, (Span){start, plain});
            columns += (int32_t)plain;
            text = span_skip(text, plain);
            continue;
        }
        const uint32_t character = span_next_character(&text);
        const Span bytes = {start, (size_t)(text.start - start)};
        if (character != REPLACEMENT_CHARACTER && !character_is_control(character)) {
            printable_add(out, bytes);
            columns++;
            continue;
        }
        for (size_t i = 0; i < bytes.length; i++)
            add_escape(out, (uint8_t)bytes.start[i]);
        columns += PRINTABLE_ESCAPE_LENGTH * (int32_t)bytes.length;
    }
    return columns;
}

char *printable_copy(const Printable *text)
{
    return strndup(text->bytes, text->length);
}
