#include "cub3d/game/snapshot.h"

#include <string.h>

#include "cub3d/base/hash.h"

#include "player_rules.h"
#include "saved_fields.h"

/* "seen X,Y COUNT" marks that many cells from one, in reading order. */
static const char SEEN_WORD[] = "seen", LAST_WORD[] = "end";

typedef struct {
    SnapshotSink *sink;
    void *context;
} SnapshotWriter;

static void put(const SnapshotWriter *output, const char *text, size_t length)
{
    output->sink(output->context, (const uint8_t *)text, length);
}

static void put_word(const SnapshotWriter *output, const char *word)
{
    put(output, word, strlen(word));
}

static void put_cell(const SnapshotWriter *output, Cell cell)
{
    char text[FIELD_TEXT_SIZE];
    put(output, text, (size_t)snprintf(text, sizeof text, " %d,%d", cell.x, cell.y));
}

static void write_record(const SnapshotWriter *output, const Section *section, const void *record)
{
    put_word(output, section->name);
    if (section->kind == SECTION_BY_CELL)
        put_cell(output, *(const Cell *)record);
    for (int32_t i = 0; i < section->fields.count; i++) {
        const Field *field = &section->fields.fields[i];
        char value[FIELD_TEXT_SIZE];
        put_word(output, " ");
        put_word(output, field->name);
        put_word(output, "=");
        put(output, value, field_format(field, record, value));
    }
    put_word(output, "\n");
}

static void write_seen(const SnapshotWriter *output, const Game *game)
{
    const int32_t width = game->world->width, total = width * game->world->height;
    for (int32_t first = seen_find(game, 0, true); first < total;) {
        const int32_t end = seen_find(game, first, false);
        char count[FIELD_TEXT_SIZE];
        put_word(output, SEEN_WORD);
        put_cell(output, (Cell){first % width, first / width});
        put(output, count, (size_t)snprintf(count, sizeof count, " %d\n", end - first));
        first = seen_find(game, end, true);
    }
}

static const void *record_of(const Section *section, int32_t index)
{
    return (const char *)section->records + (size_t)index * section->record_size;
}

void snapshot_write(const Game *game, SnapshotSink *sink, void *context)
{
    const SnapshotWriter output = {sink, context};
    Section sections[MAX_SECTIONS];
    const int32_t count = saved_sections(game, sections);
    for (const Section *section = sections; section < sections + count; section++)
        for (int32_t i = 0; i < (section->count ? *section->count : 1); i++)
            write_record(&output, section, record_of(section, i));
    write_seen(&output, game);
    put_word(&output, LAST_WORD);
    put_word(&output, "\n");
}

static void add_to_hash(void *context, const uint8_t *bytes, size_t size)
{
    uint64_t *hash = context;
    *hash = hash_bytes(*hash, bytes, size);
}

uint64_t game_hash(const Game *game)
{
    uint64_t hash = hash_integer(HASH_START, game->options.difficulty);
    snapshot_write(game, add_to_hash, &hash);
    return hash;
}

static bool take_cell(Span *line, Cell *cell)
{
    Span x_text, y_text;
    int64_t x = 0, y = 0;
    const bool is_cell = span_split(span_next_word(line), ',', &x_text, &y_text) &&
                         span_to_integer(x_text, 0, SCENE_MAX_SIDE, &x) &&
                         span_to_integer(y_text, 0, SCENE_MAX_SIDE, &y);
    *cell = (Cell){(int32_t)x, (int32_t)y};
    return is_cell;
}

static bool read_seen(Game *game, Span line)
{
    const World *world = game->world;
    Cell cell;
    int64_t count = 0;
    if (!take_cell(&line, &cell) || !world_contains(world, cell.x, cell.y))
        return false;
    const int32_t first = cell.y * world->width + cell.x;
    if (!span_to_integer(span_trim(line), 1, world->width * world->height - first, &count))
        return false;
    seen_mark(game, first, (int32_t)count);
    return true;
}

/* The section points into the game that snapshot_read was given to change. A line is passed over if
 * this game has no such thing, as when a hint has been taken out of the scene. */
static bool read_record(const Section *section, Span line)
{
    int32_t index = 0;
    if (section->kind == SECTION_BY_CELL) {
        Cell cell;
        if (!take_cell(&line, &cell))
            return false;
        index = cell_find(cell, section->records, *section->count, section->record_size);
    } else if (section->kind == SECTION_LIST) {
        index = *section->count < section->capacity ? (*(int32_t *)section->count)++ : -1;
    }
    for (Span word = span_next_word(&line); index >= 0 && word.length > 0;
         word = span_next_word(&line)) {
        Span name, value;
        if (!span_split(word, '=', &name, &value) ||
            !fields_parse(section->fields, (void *)record_of(section, index), name, value))
            return false;
    }
    return true;
}

static bool read_lines(Game *game, Span text)
{
    Section sections[MAX_SECTIONS];
    const int32_t count = saved_sections(game, sections);
    LineReader lines = line_reader_start(text);
    for (Span line; line_reader_next(&lines, &line);) {
        const Span word = span_next_word(&line);
        if (span_is(word, LAST_WORD))
            return true;
        if (span_is(word, SEEN_WORD) && !read_seen(game, line))
            return false;
        for (const Section *section = sections; section < sections + count; section++)
            if (span_is(word, section->name) && !read_record(section, line))
                return false;
    }
    return false;
}

bool snapshot_read(Game *game, const uint8_t *bytes, size_t size, Error *error)
{
    memset(game->seen, 0, seen_word_count(game->world) * sizeof *game->seen);
    return (read_lines(game, (Span){(const char *)bytes, size}) && game_resume(game)) ||
           error_set(error, "it describes no possible game in this scene");
}
