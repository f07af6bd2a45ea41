#include "elements.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "animations.h"
#include "cub3d/base/array.h"
#include "figures.h"
#include "linked_files.h"
#include "list.h"
#include "syntax.h"
#include "tiles.h"
#include "values.h"

static void read_title(Parser *parser, Span value)
{
    parser->scene->title = value_keep_text(parser, syntax_unquote(value), SCENE_MAX_LINE_BYTES);
}

static void read_goal(Parser *parser, Span value)
{
    parser->scene->goal = value_keep_text(parser, syntax_unquote(value), SCENE_MAX_LINE_BYTES);
}

/* Lines add up, and an empty one parts paragraphs. */
static void read_brief(Parser *parser, Span value)
{
    Scene *scene = parser->scene;
    char line[SCENE_MAX_NOTE_BYTES + 1];
    if (!value_read_text(parser, syntax_unquote(value), line, sizeof line))
        return;
    const size_t start = scene->brief ? strlen(scene->brief) + 1 : 0;
    const size_t size = strlen(line) + 1;
    if (start + size > sizeof line) {
        report(parser, SEVERITY_ERROR, parser->line,
               "with this line, the BRIEF is longer than the limit of %d bytes",
               SCENE_MAX_NOTE_BYTES);
        return;
    }
    char *brief = realloc(scene->brief, start + size);
    if (!brief) {
        report_no_memory(parser);
        return;
    }
    if (start > 0)
        brief[start - 1] = '\n';
    memcpy(brief + start, line, size);
    scene->brief = brief;
}

static void read_next(Parser *parser, Span value)
{
    parser->scene->next = linked_scene(parser, value);
}

static void read_music(Parser *parser, Span value)
{
    parser->scene->music = linked_sound(parser, value);
}

static void read_ambient(Parser *parser, Span value)
{
    value_read_color(parser, value, &parser->scene->ambient);
}

static void read_faces(Parser *parser, Span value)
{
    static const char *const WAYS[] = {"normal", "swapped"};
    parser->faces_swapped =
        value_read_choice(parser, value, "order of faces", WAYS, ARRAY_COUNT(WAYS)) == 1;
}

static void read_fog(Parser *parser, Span value)
{
    Span color = value;
    while (color.length > 0 && !isblank((unsigned char)color.start[color.length - 1]))
        color.length--;
    Scene *scene = parser->scene;
    if (!value_to_color(color, &scene->fog_color) ||
        !span_to_scaled(span_skip(value, color.length), FIXED_ONE, FIXED_ONE,
                        fixed_from_int(SCENE_MAX_SIDE), &scene->fog_distance))
        report_help(report(parser, SEVERITY_WARNING, place_within(parser->line, value.start),
                           "FOG needs a colour, then a distance from 1 to %d; the line is ignored",
                           SCENE_MAX_SIDE),
                    "for example: FOG 20,24,32 12");
}

static const Identifier IDENTIFIERS[] = {
    {"NO", SLOT_NORTH, ORIGIN_BASE, FORM_VALUE, NULL},
    {"SO", SLOT_SOUTH, ORIGIN_BASE, FORM_VALUE, NULL},
    {"WE", SLOT_WEST, ORIGIN_BASE, FORM_VALUE, NULL},
    {"EA", SLOT_EAST, ORIGIN_BASE, FORM_VALUE, NULL},
    {"F", SLOT_FLOOR, ORIGIN_BASE, FORM_VALUE, NULL},
    {"C", SLOT_CEILING, ORIGIN_BASE, FORM_VALUE, NULL},
    {"D", SLOT_DOOR, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"DO", SLOT_DOOR, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"DR", SLOT_DOOR, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"DB", SLOT_DOOR, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"S", SLOT_SPRITE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"FT", SLOT_FLOOR_TEXTURE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"FL", SLOT_FLOOR_TEXTURE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"FB", SLOT_FLOOR_TEXTURE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"CT", SLOT_CEILING_TEXTURE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"CE", SLOT_CEILING_TEXTURE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"CB", SLOT_CEILING_TEXTURE, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"ST", SLOT_SPARE_SKY, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"R", SLOT_IGNORED, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"SP", SLOT_IGNORED, ORIGIN_DIALECT, FORM_VALUE, NULL},
    {"TITLE", SLOT_TITLE, ORIGIN_EXTENSION, FORM_TEXT, read_title},
    {"NEXT", SLOT_NEXT, ORIGIN_EXTENSION, FORM_VALUE, read_next},
    {"AMBIENT", SLOT_AMBIENT, ORIGIN_EXTENSION, FORM_VALUE, read_ambient},
    {"SKY", SLOT_SKY, ORIGIN_EXTENSION, FORM_VALUE, NULL},
    {"FOG", SLOT_FOG, ORIGIN_EXTENSION, FORM_VALUE, read_fog},
    {"FACES", SLOT_FACES, ORIGIN_EXTENSION, FORM_VALUE, read_faces},
    {"BRIEF", SLOT_MANY, ORIGIN_EXTENSION, FORM_TEXT, read_brief},
    {"GOAL", SLOT_GOAL, ORIGIN_EXTENSION, FORM_TEXT, read_goal},
    {"MUSIC", SLOT_MUSIC, ORIGIN_EXTENSION, FORM_VALUE, read_music},
    {"TILE", SLOT_MANY, ORIGIN_EXTENSION, FORM_SETTINGS, tiles_read_tile},
    {"PUT", SLOT_MANY, ORIGIN_EXTENSION, FORM_SETTINGS, tiles_read_put},
    {"AREA", SLOT_MANY, ORIGIN_EXTENSION, FORM_SETTINGS, tiles_read_area},
    {"ENEMY", SLOT_MANY, ORIGIN_EXTENSION, FORM_SETTINGS, figures_read_enemy},
    {"WEAPON", SLOT_MANY, ORIGIN_EXTENSION, FORM_SETTINGS, figures_read_weapon},
    {"ANIMATE", SLOT_MANY, ORIGIN_EXTENSION, FORM_SETTINGS, animations_read},
};

/* "NO./wall.xpm" and "F1,2,3" lack only a space; "NO2" and "F1 ./floor.xpm" are other identifiers.
 */
static bool is_glued_value(Span value)
{
    if (value.start[0] == '#')
        return value_to_color(value, &(Rgb){0});
    if (value.start[0] == '.' || value.start[0] == '/')
        return syntax_has_path(value);
    Span first;
    Span others;
    int64_t level = 0;
    return isdigit((unsigned char)value.start[0]) && span_split(value, ',', &first, &others) &&
           span_to_integer(span_trim(first), 0, INT64_MAX, &level);
}

Span element_plain_line(Parser *parser, Span line)
{
    if (parser->options->strict || !syntax_has_pasted_spaces(line))
        return line;
    char *copy = malloc(line.length);
    const size_t length = copy ? syntax_plain_spaces(line, copy) : 0;
    return scratch_keep(parser, copy) ? (Span){copy, length} : line;
}

static Span cut_comment(const Identifier *identifier, Span value)
{
    if (identifier->form != FORM_SETTINGS)
        return syntax_cut_comment(value, identifier->form == FORM_TEXT);
    Span rest = value;
    span_next_word(&rest); /* which may be a # that is being defined */
    const Span settings = syntax_cut_settings(rest);
    return (Span){value.start, (size_t)(settings.start - value.start) + settings.length};
}

/* Other programs name a picture with "ENEMY ./ghost.xpm", "WEAPON ./gun.xpm" or "GOAL ./flag.xpm".
 */
static bool is_namesake(const Identifier *identifier, Span value)
{
    if (identifier->read == read_goal)
        return syntax_has_path(value) && !memchr(value.start, ' ', value.length);
    return (identifier->read == figures_read_enemy || identifier->read == figures_read_weapon) &&
           !memchr(value.start, '=', value.length) &&
           (syntax_has_path(value) || syntax_is_made_of(value, "0123456789,. \t"));
}

bool element_split(const Parser *parser, Span line, ElementLine *element)
{
    line = span_trim(line);
    Span word = {line.start, 0};
    while (word.length < line.length && isalpha((unsigned char)line.start[word.length]))
        word.length++;
    Span value = span_skip(line, word.length);
    if (word.length == 0 ||
        (value.length > 0 && !isblank((unsigned char)value.start[0]) && !is_glued_value(value)))
        return false;
    for (int32_t i = 0; i < ARRAY_COUNT(IDENTIFIERS); i++) {
        const Identifier *identifier = &IDENTIFIERS[i];
        if (!span_is(word, identifier->name))
            continue;
        value = span_trim(value);
        *element = (ElementLine){identifier, word,
                                 parser->options->strict ? value : cut_comment(identifier, value)};
        return !is_namesake(identifier, element->value);
    }
    return false;
}

/* Of the identifiers that the scene lacks, the one that a word was meant for; or NULL. */
static const char *guess_identifier(const Parser *parser, Span word)
{
    const char *names[ARRAY_COUNT(IDENTIFIERS)];
    const char *same_initial = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < ARRAY_COUNT(IDENTIFIERS); i++) {
        const Identifier *identifier = &IDENTIFIERS[i];
        if (identifier->origin == ORIGIN_DIALECT ||
            parser->elements[identifier->slot].place.line > 0)
            continue;
        names[count++] = identifier->name;
        if (identifier->origin == ORIGIN_BASE &&
            identifier->name[0] == toupper((unsigned char)word.start[0]))
            same_initial = identifier->name;
    }
    int32_t nearest = span_nearest(word, names, count);
    return nearest >= 0 ? names[nearest] : same_initial;
}

void element_report_unknown(Parser *parser, Place line)
{
    Span rest = line.text;
    Span word = span_next_word(&rest);
    Diagnostic *item = report(parser, lenient_severity(parser), line, "unknown identifier '%.*s'%s",
                              QUOTE(word), parser->options->strict ? "" : "; the line is ignored");
    const char *guess = item ? guess_identifier(parser, word) : NULL;
    if (guess)
        report_help(item, "did you mean '%s'?", guess);
}

static void report_loose_spelling(Parser *parser, const ElementLine *element)
{
    if (!parser->options->strict)
        return;
    const Identifier *identifier = element->identifier;
    if (identifier->origin != ORIGIN_BASE)
        report(parser, SEVERITY_ERROR, parser->line,
               "--strict does not allow %s, only NO, SO, WE, EA, F and C", identifier->name);
    else if (memcmp(element->word.start, identifier->name, element->word.length) != 0)
        report_if_strict(parser, parser->line, "an identifier in lower case");
    else if (element->value.length > 0 &&
             element->value.start == element->word.start + element->word.length)
        report_if_strict(parser, place_within(parser->line, element->value.start),
                         "a value with no space before it");
}

/* Notes an element that may come only once. False if it came before. */
static bool claim_slot(Parser *parser, const ElementLine *element, Severity severity)
{
    Element *slot = &parser->elements[element->identifier->slot];
    if (slot->place.line > 0) {
        report(parser, severity, parser->line, "%s is repeated: line %d has already set it",
               element->identifier->name, slot->place.line);
        return false;
    }
    *slot = (Element){place_within(parser->line, element->value.start), element->value};
    return true;
}

void element_read(Parser *parser, const ElementLine *element)
{
    const Identifier *identifier = element->identifier;
    Slot slot = identifier->slot;
    Span value = element->value;
    /* Other programs may use these identifiers in other ways, and their scenes must still play. */
    bool is_shared = identifier->origin == ORIGIN_DIALECT || slot == SLOT_FOG || slot == SLOT_MUSIC;
    Severity severity = is_shared ? SEVERITY_WARNING : SEVERITY_ERROR;
    report_loose_spelling(parser, element);
    if (slot == SLOT_IGNORED || (slot != SLOT_MANY && !claim_slot(parser, element, severity)))
        return;
    parser->own_lines += !tiles_line_is_from_legend(parser->line) && !is_shared &&
                         identifier->origin == ORIGIN_EXTENSION && slot != SLOT_FACES &&
                         slot != SLOT_SKY;
    if (value.length == 0 && identifier->read != read_brief)
        report(parser, severity, place_within(parser->line, value.start), "%s has no value",
               identifier->name);
    else if (identifier->read)
        identifier->read(parser, value);
}
