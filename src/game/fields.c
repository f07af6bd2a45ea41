#include "cub3d/game/fields.h"

#include "saved_fields.h"

static void write_lines(FieldList list, const void *record, const char *prefix, FILE *stream)
{
    for (const Field *field = list.fields; field < list.fields + list.count; field++) {
        char value[FIELD_TEXT_SIZE];
        const int length = (int)field_format(field, record, value);
        fprintf(stream, "%s%s%s=%.*s\n", prefix, *prefix ? "." : "", field->name, length, value);
    }
}

void game_options_write(const GameOptions *options, FILE *stream)
{
    write_lines(OPTION_FIELDS, options, "", stream);
}

void summary_write(const Summary *summary, const char *prefix, FILE *stream)
{
    write_lines(SUMMARY_FIELDS, summary, prefix, stream);
}

bool game_options_read(GameOptions *options, Span key, Span value)
{
    return fields_parse(OPTION_FIELDS, options, key, value);
}

bool summary_read(Summary *summary, const char *prefix, Span key, Span value)
{
    Span first, name;
    return !span_split(key, '.', &first, &name) || !span_is(first, prefix) ||
           fields_parse(SUMMARY_FIELDS, summary, name, value);
}
