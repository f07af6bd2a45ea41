#include "meaning.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/scene/scene.h"

TileKind meaning_kind(Span meaning)
{
    const Span word = span_next_word(&meaning);
    for (TileKind kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++) {
        if (span_is(word, tile_kind_name(kind)))
            return kind;
    }
    return TILE_VOID;
}

Span meaning_settings(Span meaning)
{
    Span rest = meaning;
    return span_between(span_end(span_next_word(&rest)), span_end(meaning));
}

const SceneSetting *setting_of_kind(TileKind kind, Span name)
{
    int32_t count;
    const SceneSetting *settings = scene_settings(&count);
    for (int32_t i = 0; i < count; i++) {
        if ((settings[i].kinds >> kind & 1) && span_is(name, settings[i].name))
            return &settings[i];
    }
    return NULL;
}

static bool find_setting(Span settings, const char *name, WrittenSetting *found)
{
    while (scene_next_setting(&settings, found)) {
        if (span_is(found->name, name))
            return true;
    }
    return false;
}

Span meaning_settings_value(Span settings, const char *name)
{
    WrittenSetting found;
    if (!find_setting(settings, name, &found))
        return span_of("");
    return found.value.length > 0 ? found.value : span_of("yes");
}

Span meaning_value(Span meaning, const char *name)
{
    const Span written = meaning_settings_value(meaning_settings(meaning), name);
    const SceneSetting *setting = setting_of_kind(meaning_kind(meaning), span_of(name));
    return written.length > 0 || !setting ? written : span_of(setting->usual);
}

/* Whether `b` gives every setting that `a` spells out the same value. */
static bool agrees_with(Span a, Span b)
{
    Span rest = meaning_settings(a);
    for (WrittenSetting written; scene_next_setting(&rest, &written);) {
        const SceneSetting *setting = setting_of_kind(meaning_kind(a), written.name);
        if (!setting ||
            !spans_are_equal(meaning_value(a, setting->name), meaning_value(b, setting->name)))
            return false;
    }
    return true;
}

bool meanings_are_equal(Span a, Span b)
{
    return meaning_kind(a) == meaning_kind(b) && agrees_with(a, b) && agrees_with(b, a);
}

/* Whether the reader would take more or less than this for the value. */
static bool needs_quotes(Span value)
{
    for (size_t i = 0; i < value.length; i++) {
        if (!isgraph((unsigned char)value.start[i]) || strchr("\"'", value.start[i]))
            return true;
    }
    return strchr(",;", value.start[0]) || strchr(",;\\", span_end(value)[-1]);
}

static void add_value(TextBuffer *out, Span value)
{
    const char *quote = needs_quotes(value) ? "\"" : "";
    text_buffer_format(out, "=%s", quote);
    /* The format has no escape for the mark itself. */
    for (size_t i = 0; i < value.length; i++)
        text_buffer_add(out, (Span){value.start[i] == '"' ? "'" : value.start + i, 1});
    text_buffer_add(out, span_of(quote));
}

void meaning_settings_add_changed(TextBuffer *out, Span settings, const char *name, Span value)
{
    WrittenSetting found;
    if (!find_setting(settings, name, &found)) {
        text_buffer_add(out, settings);
        if (value.length > 0) {
            text_buffer_format(out, " %s", name);
            add_value(out, value);
        }
        return;
    }
    if (spans_are_equal(value, meaning_settings_value(settings, name))) {
        text_buffer_add(out, settings);
        return;
    }
    const char *cut = value.length > 0 ? span_end(found.name) : found.name.start;
    while (cut > settings.start && isblank((unsigned char)cut[-1]))
        cut--;
    text_buffer_add(out, span_between(settings.start, cut));
    if (value.length > 0)
        add_value(out, value);
    text_buffer_add(out, span_between(span_end(found.whole), span_end(settings)));
}

void meaning_add_changed(TextBuffer *out, Span meaning, const char *name, Span value)
{
    const SceneSetting *setting = setting_of_kind(meaning_kind(meaning), span_of(name));
    const Span settings = meaning_settings(meaning);
    const bool is_default = setting && span_is(value, setting->usual) &&
                            !spans_are_equal(value, meaning_settings_value(settings, name));
    text_buffer_add(out, span_between(meaning.start, settings.start));
    meaning_settings_add_changed(out, settings, name, is_default ? span_of("") : value);
}

/* Takes digits off `rest`, after any of the bytes in `skipped`. */
static bool take_number(Span *rest, const char *skipped, Span *digits, int32_t *number)
{
    while (rest->length > 0 && rest->start[0] != '\0' && strchr(skipped, rest->start[0]))
        *rest = span_skip(*rest, 1);
    *digits = (Span){rest->start, 0};
    while (digits->length < rest->length && isdigit((unsigned char)*span_end(*digits)))
        digits->length++;
    *rest = span_skip(*rest, digits->length);
    int64_t value = 0;
    const bool is_number = span_to_integer(*digits, 0, SCENE_MAX_SIDE - 1, &value);
    *number = (int32_t)value;
    return is_number;
}

bool coordinates_next(Span *rest, Cell *cell, Span *written)
{
    Span column, row;
    if (!take_number(rest, " \t;", &column, &cell->x) || !take_number(rest, " \t,", &row, &cell->y))
        return false;
    *written = span_between(column.start, span_end(row));
    return memchr(written->start, ',', written->length) != NULL;
}

Span meaning_patrol_cells(Span meaning)
{
    const Span patrol = meaning_settings_value(meaning_settings(meaning), "patrol");
    Span rest = patrol, written;
    Cell cell;
    return coordinates_next(&rest, &cell, &written) ? patrol : (Span){span_end(meaning), 0};
}

void meaning_add_moved(TextBuffer *out, Span meaning, Cell shift)
{
    const char *copied = meaning.start;
    Span rest = meaning_patrol_cells(meaning), written;
    for (Cell cell; (shift.x || shift.y) && coordinates_next(&rest, &cell, &written);) {
        text_buffer_add(out, span_between(copied, written.start));
        text_buffer_format(out, "%d,%d", max_i32(cell.x + shift.x, 0),
                           max_i32(cell.y + shift.y, 0));
        copied = span_end(written);
    }
    text_buffer_add(out, span_between(copied, span_end(meaning)));
}
