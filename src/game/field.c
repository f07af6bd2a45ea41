#include "field.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/base/numeric.h"

typedef struct {
    char *end;
    bool has_item;
} ItemWriter;

static void put_text(ItemWriter *writer, const char *text)
{
    const size_t length = strlen(text);
    memcpy(writer->end, text, length);
    writer->end += length;
}

/* A crowd has tens of thousands of numbers, which printf would take a frame to write. */
static void put_digits(ItemWriter *writer, uint64_t value)
{
    char digits[sizeof "18446744073709551615"] = {0};
    char *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    put_text(writer, first);
}

static void put_number(ItemWriter *writer, int64_t value)
{
    put_text(writer, value < 0 ? "-" : "");
    put_digits(writer, (uint64_t)(value < 0 ? -value : value));
}

static void begin_item(ItemWriter *writer)
{
    put_text(writer, writer->has_item ? "," : "");
    writer->has_item = true;
}

static void put_numbers(ItemWriter *writer, const int32_t *numbers, size_t count)
{
    while (count > 1 && numbers[count - 1] == 0)
        count--;
    for (size_t i = 0; i < count; i++) {
        begin_item(writer);
        put_number(writer, numbers[i]);
    }
}

static void put_words(ItemWriter *writer, const Field *field, const int32_t *numbers)
{
    for (int32_t i = 0; i < field->word_count; i++) {
        if ((field->form == FIELD_WORD && *numbers != i) ||
            (field->form == FIELD_WORD_SET && !(*numbers >> i & 1)))
            continue;
        begin_item(writer);
        put_text(writer, field->word(i));
        if (field->form == FIELD_BY_WORD) {
            put_text(writer, ":");
            put_number(writer, numbers[i]);
        }
    }
}

size_t field_format(const Field *field, const void *record, char text[FIELD_TEXT_SIZE])
{
    const void *place = (const char *)record + field->offset;
    ItemWriter writer = {0};
    writer.end = text;
    if (field->form == FIELD_NUMBERS)
        put_numbers(&writer, place, field->size / sizeof(int32_t));
    else if (field->form == FIELD_FLAG)
        put_digits(&writer, *(const bool *)place);
    else if (field->form != FIELD_BITS)
        put_words(&writer, field, place);
    else if (field->size == sizeof(uint64_t))
        put_digits(&writer, *(const uint64_t *)place);
    else
        put_digits(&writer, *(const uint32_t *)place);
    return (size_t)(writer.end - text);
}

static bool parse_number(const Field *field, Span text, int32_t *number)
{
    int64_t value = 0;
    if (!span_to_integer(text, INT32_MIN, INT32_MAX, &value))
        return false;
    *number = clamp_i32((int32_t)value, field->low, field->high);
    return true;
}

static bool parse_numbers(const Field *field, Span list, int32_t *numbers)
{
    for (size_t i = 0; i < field->size / sizeof(int32_t); i++)
        if (!parse_number(field,
                          i == 0 || list.length > 0 ? span_next_item(&list, ',') : span_of("0"),
                          &numbers[i]))
            return false;
    return true;
}

static bool parse_bits(const Field *field, Span text, void *place)
{
    uint64_t value = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint64_t digit = (uint64_t)text.start[i] - '0';
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (field->form == FIELD_FLAG)
        *(bool *)place = value != 0;
    else if (field->size == sizeof(uint64_t))
        *(uint64_t *)place = value;
    else
        *(uint32_t *)place = (uint32_t)value;
    return text.length > 0;
}

static int32_t find_word(const Field *field, Span word)
{
    for (int32_t i = 0; i < field->word_count; i++)
        if (span_is(word, field->word(i)))
            return i;
    return -1;
}

static bool parse_words(const Field *field, Span list, int32_t *numbers)
{
    if (field->form == FIELD_WORD_SET)
        *numbers = 0;
    while (list.length > 0) {
        Span word = span_next_item(&list, ','), number = {"", 0};
        span_split(word, ':', &word, &number);
        const int32_t index = find_word(field, word);
        if (index < 0)
            continue;
        if (field->form == FIELD_WORD)
            *numbers = index;
        else if (field->form == FIELD_WORD_SET)
            *numbers |= 1 << index;
        else if (!parse_number(field, number, &numbers[index]))
            return false;
    }
    return true;
}

bool fields_parse(FieldList list, void *record, Span name, Span value)
{
    for (const Field *field = list.fields; field < list.fields + list.count; field++) {
        if (!span_is(name, field->name))
            continue;
        void *place = (char *)record + field->offset;
        if (field->form == FIELD_NUMBERS)
            return parse_numbers(field, value, place);
        return field->word ? parse_words(field, value, place) : parse_bits(field, value, place);
    }
    return true;
}
