/* Tells elements, map rows and stray text apart. */
#include <ctype.h>
#include <string.h>

#include "comments.h"
#include "cub3d/base/hash.h"
#include "cub3d/base/numeric.h"
#include "elements.h"
#include "list.h"
#include "syntax.h"
#include "values.h"

typedef enum { BEFORE_MAP, IN_MAP, AFTER_BLANK, AFTER_TEXT } FileSection;

enum { MOST_STRAY_LINES = 4096 };

typedef struct {
    Parser *parser;
    FileSection section;
    LineReader lines;
    Span original; /* the current line, before its pasted spaces were made plain */
} SceneReader;

static bool is_binary_digit(char character)
{
    return character == SYMBOL_FLOOR || character == SYMBOL_WALL;
}

static bool is_declared(const Parser *parser, char character)
{
    return (uint8_t)character < SCENE_TILE_COUNT &&
           parser_info(parser, (uint8_t)character)->declared.line > 0;
}

/* Holds only walls and blanks: a row, even if it opens like a comment or holds a comma. */
static bool is_row_of_walls(const Parser *parser, Span line)
{
    for (size_t i = 0; i < line.length; i++) {
        uint8_t character = (uint8_t)line.start[i];
        if (character != '\t' &&
            (character >= SCENE_TILE_COUNT || !tile_is_wall(&parser->scene->tiles[character])))
            return false;
    }
    return true;
}

static bool has_comma_or_path(Span line)
{
    return memchr(line.start, ',', line.length) || syntax_has_path(line);
}

/* Blanks do not count against a row, unless it opens with a word, as "HP 100" does. */
static bool is_mostly_binary(Span line)
{
    bool opens_with_word = line.length > 1 && isalpha((unsigned char)line.start[0]) &&
                           isalpha((unsigned char)line.start[1]);
    size_t binary = 0;
    size_t counted = 0;
    for (size_t i = 0; i < line.length; i++) {
        binary += is_binary_digit(line.start[i]);
        counted += opens_with_word || !isblank((unsigned char)line.start[i]);
    }
    return binary * 2 > counted && !has_comma_or_path(line);
}

/* Has three different letters in a row, which are not all walls. */
static bool spells_word(const Parser *parser, Span text)
{
    for (const char *at = text.start; at + 2 < text.start + text.length; at++) {
        if (isalpha((unsigned char)at[0]) && isalpha((unsigned char)at[1]) &&
            isalpha((unsigned char)at[2]) && at[0] != at[1] && at[0] != at[2] && at[1] != at[2] &&
            !is_row_of_walls(parser, (Span){at, 3}))
            return true;
    }
    return false;
}

/* Opens as a line of another program's header does: "MAP", "DARK 1", "2_TYPE DOOR", "2 door". */
static bool is_wordy(const Parser *parser, Span line)
{
    Span word = span_next_word(&line);
    if (word.length == 1)
        word = span_next_word(&line);
    return word.length > 1 && (isalpha((unsigned char)word.start[0]) || word.start[1] == '_') &&
           (spells_word(parser, word) ||
            (word.length > 3 && word.start[1] == '_' &&
             isupper((unsigned char)word.start[word.length - 1]) && line.length > 0));
}

static bool could_start_map(const Parser *parser, Span line)
{
    if (is_binary_digit(line.start[0]) || is_declared(parser, line.start[0]))
        return !has_comma_or_path(line) && (parser->options->strict || !is_wordy(parser, line));
    return is_mostly_binary(line);
}

static void add_to_outline(const SceneReader *reader, const char *name, Span value)
{
    Parser *parser = reader->parser;
    SceneOutline *outline = parser->options->outline;
    if (!outline)
        return;
    const char *start = parser->line.text.start;
    if (start != reader->original.start) {
        const size_t offset = (size_t)(value.start - start);
        value.start = syntax_spot_before_copy(reader->original, offset);
        value.length = (size_t)(syntax_spot_before_copy(reader->original, offset + value.length) -
                                value.start);
    }
    const OutlineLine line = {name, parser->line.line, reader->original, value};
    if (name)
        (void)ARRAY_APPEND(parser, outline->statements, outline->statement_count,
                           outline->statement_capacity, line);
    else
        (void)ARRAY_APPEND(parser, outline->rows, outline->row_count, outline->row_capacity, line);
}

static void add_element(const SceneReader *reader, const ElementLine *element)
{
    add_to_outline(reader, element->identifier->name, element->value);
    element_read(reader->parser, element);
}

/* The current line, up to its comment if it is a row. */
static Span row_cells(const Parser *parser)
{
    return parser->options->strict ? parser->line.text
                                   : comment_cut_from_row(parser, parser->line.text);
}

static void add_row(SceneReader *reader)
{
    Parser *parser = reader->parser;
    Place row = parser->line;
    row.text = row_cells(parser);
    reader->section = IN_MAP;
    if (parser->rows.count == SCENE_MAX_SIDE)
        parser->rows_dropped++;
    else if (LIST_APPEND(parser, parser->rows, row))
        add_to_outline(reader, NULL, row.text);
}

static void add_stray_line(Parser *parser, bool is_dialect)
{
    const StrayLine line = {.place = parser->line, .is_dialect = is_dialect};
    if (parser->stray_lines.count == MOST_STRAY_LINES)
        parser->stray_lines_dropped += !is_dialect;
    else
        (void)LIST_APPEND(parser, parser->stray_lines, line);
}

/* Stray lines past the last that was kept are only counted. */
void lines_report_faults(Parser *parser)
{
    for (int32_t i = 0; i < parser->rows_after_blanks.count; i++)
        report_help(report(parser, parser->has_foreign_ways ? SEVERITY_WARNING : SEVERITY_ERROR,
                           parser->rows_after_blanks.items[i],
                           "the map goes on after a blank line"),
                    "remove the blank line above this row");
    for (int32_t i = 0; i < parser->stray_lines.count; i++) {
        const StrayLine *line = &parser->stray_lines.items[i];
        if (!line->is_used && !line->is_dialect)
            element_report_unknown(parser, line->place);
    }
    parser->diagnostics->totals[lenient_severity(parser)] += parser->stray_lines_dropped;
}

/* A row of another program's walls is mostly one character, and more of the map lies below it. A
 * ruled line lies above a blank line, an element or the top row. */
static bool opens_foreign_map(const SceneReader *reader, Span line)
{
    const Parser *parser = reader->parser;
    LineReader ahead = reader->lines;
    Span next = {0};
    ElementLine element;
    if (parser->options->strict || !line_reader_next(&ahead, &next))
        return false;
    next = span_trim(next);
    if (next.length == 0 || is_row_of_walls(parser, next) || syntax_is_comment(next) ||
        (element_split(parser, next, &element) && element.word.length > 1) ||
        is_wordy(parser, line) || has_comma_or_path(line))
        return false;
    size_t alike = 0;
    size_t visible = 0;
    for (size_t i = 0; i < line.length; i++) {
        alike += line.start[i] == line.start[0];
        visible += !isblank((unsigned char)line.start[i]);
    }
    return alike >= 3 && 2 * alike > visible && memchr(next.start, line.start[0], next.length) &&
           !syntax_is_made_of(line, "-=*_~/ \t");
}

static void read_before_map(SceneReader *reader, Span line)
{
    Parser *parser = reader->parser;
    const Span cells = span_trim(row_cells(parser));
    ElementLine element;
    if (is_row_of_walls(parser, cells) && !comment_fills_line(parser, line)) {
        add_row(reader);
        return;
    }
    if (line.start[0] == '#' || (!parser->options->strict && syntax_is_comment(line))) {
        report_if_strict(parser, parser->line, "comments");
        if (parser->hash_row.line == 0 && comment_resembles_row(line) &&
            !syntax_is_made_of(line, "# \t"))
            parser->hash_row = parser->line;
    } else if (element_split(parser, line, &element)) {
        add_element(reader, &element);
        if (span_is(element.word, "SP"))
            add_stray_line(parser, true);
    } else if (could_start_map(parser, cells) || opens_foreign_map(reader, cells)) {
        add_row(reader);
    } else {
        add_stray_line(parser, false);
    }
}

/* A row may open with a letter and a space too. Below the map, a stray letter is only text, and so
 * is "No way out".
 */
static bool is_late_element(const Parser *parser, FileSection section, Span line,
                            ElementLine *element)
{
    if (!element_split(parser, line, element) ||
        (section == IN_MAP && element->word.length == 1 && is_declared(parser, line.start[0])))
        return false;
    Span rest = element->value;
    const Span first = span_next_word(&rest);
    if (section == IN_MAP && element->word.length == 1 && !parser->options->strict &&
        !syntax_is_made_of(element->value, "0123456789, \t") &&
        !value_is_color_like(element->value) && !(first.length > 3 && syntax_has_path(first)))
        return false;
    if (has_comma_or_path(element->value))
        return true;
    if (memcmp(element->word.start, element->identifier->name, element->word.length) != 0)
        return false;
    if (element->value.length == 0)
        return element->word.length > 1;
    return section != IN_MAP || !is_mostly_binary(line);
}

static void read_after_map_start(SceneReader *reader, Span line)
{
    Parser *parser = reader->parser;
    const FileSection section = reader->section;
    if (!parser->options->strict &&
        (section == IN_MAP ? comment_fills_line(parser, line)
                           : syntax_is_comment(line) && !is_row_of_walls(parser, line)))
        return;
    const Span cells = span_trim(row_cells(parser));
    ElementLine element;
    if (is_late_element(parser, section, cells, &element) &&
        element_split(parser, line, &element)) {
        report_help(report(parser, SEVERITY_ERROR, parser->line, "%s comes after the map",
                           element.identifier->name),
                    "the map must come last: move this line above line %d",
                    parser->rows.items[0].line);
        add_element(reader, &element);
        return;
    }
    if (section == IN_MAP) {
        add_row(reader);
        return;
    }
    bool is_row = section == AFTER_BLANK ? could_start_map(parser, cells) : is_mostly_binary(cells);
    if (is_row && (line.start[0] != '#' || is_row_of_walls(parser, line))) {
        if (parser->rows.count < SCENE_MAX_SIDE)
            (void)LIST_APPEND(parser, parser->rows_after_blanks, parser->line);
        add_row(reader);
        return;
    }
    if (section == AFTER_BLANK)
        report(parser, lenient_severity(parser), parser->line, "text below the map%s",
               parser->options->strict ? "" : " is ignored");
    reader->section = AFTER_TEXT;
}

/* Rows walled with # have been taken for comments, if there is no other map. */
static void report_hash_walls(Parser *parser)
{
    if (parser->hash_row.line == 0 || parser->rows.count > 0 || parser->options->strict) {
        parser->hash_row = (Place){0};
        return;
    }
    report_help(report(parser, SEVERITY_ERROR, parser->hash_row,
                       "the scene has no map: a line that starts with # is a comment"),
                "to make # a wall, add this line above the map: TILE # wall");
}

static void report_loose_encoding(Parser *parser, Span text)
{
    LineReader lines = line_reader_start(text);
    if (lines.rest.start != text.start)
        report_if_strict(parser, (Place){0}, "a byte order mark: save the file as plain UTF-8");
    for (Span line; line_reader_next(&lines, &line);) {
        const char *end = line.start + line.length;
        if (end < text.start + text.length && *end == '\r') {
            report_if_strict(parser, (Place){.line = lines.number, .text = line, .at = end},
                             "carriage returns: save the file with LF line endings");
            return;
        }
    }
}

void lines_read(Parser *parser, Span text)
{
    if (parser->options->strict)
        report_loose_encoding(parser, text);
    uint64_t hash = HASH_START;
    SceneReader reader = {.parser = parser, .lines = line_reader_start(text)};
    while (line_reader_next(&reader.lines, &reader.original)) {
        const Span written = span_trim(reader.original);
        if (written.length > 0) {
            const size_t length = (size_t)(written.start - reader.original.start) + written.length;
            hash = hash_bytes(hash_bytes(hash, reader.original.start, length), "\n", 1);
        }
        const Span whole = element_plain_line(parser, reader.original);
        const Span line = span_trim(whole);
        if (line.length == 0) {
            reader.section = reader.section == IN_MAP ? AFTER_BLANK : reader.section;
            continue;
        }
        parser->line = (Place){.line = reader.lines.number, .text = whole, .at = line.start};
        if (parser->rows.count == 0)
            read_before_map(&reader, line);
        else
            read_after_map_start(&reader, line);
    }
    parser->scene->hash = hash;
    report_hash_walls(parser);
}
