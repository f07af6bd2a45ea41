/* The rules that give a meaning to each character which no TILE line declares. They are tried in
 * the order of docs/other-programs.md, which states them all. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "clues.h"
#include "list.h"
#include "materials.h"
#include "placement.h"
#include "tiles.h"
#include "values.h"

typedef struct {
    Parser *parser;
    HeaderClue clues[SCENE_TILE_COUNT];
    Placement placements[SCENE_TILE_COUNT];
    uint8_t symbols[SCENE_TILE_COUNT]; /* those in the map, in order */
    int32_t symbol_count;
    bool is_foreign; /* plainly another program's, so that our letters give way */
    bool has_door;   /* some character is known to be one */
} Evidence;

typedef struct {
    Role role;          /* ROLE_NONE: the rule does not apply */
    const char *reason; /* NULL: the header's line */
} Reading;

enum { REASON_CAPACITY = 96 };

static const Reading NO_READING = {ROLE_NONE, NULL};

static const struct {
    const char *noun, *kind, *with_picture;
} MEANINGS[ROLE_NONE] = {
    [ROLE_EXIT] = {"the exit", "exit", NULL},
    [ROLE_DOOR] = {"a door", "door", "door"},
    [ROLE_ENEMY] = {"an enemy", "enemy", "enemy cutout"},
    [ROLE_COLLECTIBLE] = {"a collectible", "key", "key cutout"},
    [ROLE_HEALTH] = {"health", "health", "health cutout"},
    [ROLE_AMMO] = {"ammunition", "ammo", "ammo cutout"},
    [ROLE_GLASS] = {"a pane", "pane", "pane"},
    [ROLE_WALL] = {"a wall", "wall", "wall"},
    [ROLE_SPRITE] = {"a sprite", "prop solid=no", "prop solid=no cutout"},
    [ROLE_FLOOR] = {"floor", "floor", NULL},
};

static bool has_element(const Evidence *evidence, Slot slot)
{
    return evidence->parser->elements[slot].value.length > 0;
}

static TileKind kind_of(const Evidence *evidence, int32_t symbol)
{
    return evidence->parser->scene->tiles[symbol].kind;
}

/* Neither declared, nor read yet, nor a waypoint. */
static bool is_undecided(const Evidence *evidence, int32_t symbol)
{
    const TileInfo *info = parser_info(evidence->parser, symbol);
    return !info->known || info->is_built_in;
}

static bool is_unknown(const Evidence *evidence, int32_t symbol)
{
    return !parser_info(evidence->parser, symbol)->known;
}

/* D is a door in nearly every program, so only a header's line can change it. */
static bool may_give_way(const Evidence *evidence, int32_t symbol)
{
    const HeaderClue *clue = &evidence->clues[symbol];
    return is_unknown(evidence, symbol) || (clue->line > 0 && !clue->is_loose) ||
           (symbol != 'D' && evidence->is_foreign);
}

/* One of our letters stands where our docs would never put it. */
static bool may_be_misplaced(const Evidence *evidence, int32_t symbol)
{
    return may_give_way(evidence, symbol) || (symbol != 'D' && evidence->parser->own_lines == 0);
}

/* How many characters of the map, apart from this one, are our letters or unknown ones. */
static int32_t count_others(const Evidence *evidence, int32_t symbol, bool ours)
{
    int32_t count = 0;
    for (int32_t i = 0; i < evidence->symbol_count; i++) {
        const uint8_t other = evidence->symbols[i];
        count += other != symbol && (ours ? parser_info(evidence->parser, other)->is_built_in
                                          : is_unknown(evidence, other));
    }
    return count;
}

/* A scene is another program's if it has more unknown characters and picture lines than lines of
 * ours. One stray cell or line is only a slip, and it takes two different signs to excuse a fault.
 */
static void judge_origin(Evidence *evidence)
{
    Parser *parser = evidence->parser;
    int32_t signs = parser->foreign_pictures;
    int32_t sightings = signs;
    for (int32_t i = 0; i < evidence->symbol_count; i++) {
        if (tiles_is_unclaimed(parser, (char)evidence->symbols[i])) {
            signs++;
            sightings += evidence->placements[evidence->symbols[i]].count;
        }
    }
    evidence->is_foreign = sightings > 1 && signs > parser->own_lines;
    parser->has_foreign_ways = evidence->is_foreign && signs > 1 && parser->has_bonus_characters;
}

static bool is_mostly(int32_t part, int32_t whole)
{
    return 3 * part >= 2 * whole;
}

static Reading by_stated_word(const Evidence *evidence, int32_t symbol)
{
    const Role role = evidence->clues[symbol].stated;
    return role < ROLE_SPRITE ? (Reading){role, NULL} : NO_READING;
}

static Reading as_exit(const Evidence *evidence, int32_t symbol)
{
    const Placement *at = &evidence->placements[symbol];
    if (at->count != 1 || at->outside == 0 || at->exposed == 0 || symbol < 'A' ||
        evidence->parser->own_lines > 0 || evidence->clues[symbol].line > 0 ||
        kind_of(evidence, symbol) == TILE_DOOR || !evidence->has_door)
        return NO_READING;
    for (int32_t i = 0; i < evidence->symbol_count; i++) {
        const uint8_t other = evidence->symbols[i];
        if (other != symbol && evidence->placements[other].outside > 0)
            return NO_READING;
    }
    return (Reading){ROLE_EXIT, "it alone breaks the outer wall"};
}

static Reading as_wall(const Evidence *evidence, int32_t symbol)
{
    enum { SHORTEST_INNER_WALL = 8 };
    const Placement *at = &evidence->placements[symbol];
    const HeaderClue *clue = &evidence->clues[symbol];
    const bool is_joined = is_mostly(at->touching, at->count);
    if (clue->stated == ROLE_SPRITE)
        return NO_READING;
    if (may_be_misplaced(evidence, symbol) && 2 * at->outside > at->count)
        return (Reading){ROLE_WALL, "it touches the outside"};
    if (!may_give_way(evidence, symbol))
        return NO_READING;
    if (clue->hinted == ROLE_GLASS && (clue->is_loose || at->doorways > 0))
        return (Reading){ROLE_GLASS, NULL};
    if (is_joined && (clue->hinted == ROLE_WALL || clue->hinted == ROLE_GLASS))
        return (Reading){ROLE_WALL, NULL};
    if (at->outside > 0 && is_joined && 2 * at->doorways <= at->count)
        return (Reading){ROLE_WALL, "it touches the outside"};
    if (at->count >= SHORTEST_INNER_WALL && is_mostly(at->in_line - at->doorways, at->count))
        return (Reading){ROLE_WALL, "it runs in lines"};
    return NO_READING;
}

static bool is_always_in_doorways(const Placement *at)
{
    return 10 * at->doorways >= 9 * at->count;
}

static bool cuts_off_a_room(const Placement *at)
{
    enum { SMALLEST_ROOM = 12 };
    return at->cut_off - at->count >= SMALLEST_ROOM;
}

/* In a scene that could be ours, 2 is a barrel unless it plainly does the work of the missing
 * doors. */
static bool is_barrel_a_door(const Evidence *evidence)
{
    const Placement *at = &evidence->placements['2'];
    const bool is_sprite = has_element(evidence, SLOT_SPRITE);
    if (evidence->has_door || evidence->parser->own_lines > 0)
        return false;
    if (has_element(evidence, SLOT_DOOR))
        return !is_sprite || is_always_in_doorways(at);
    if (is_sprite)
        return false;
    if (at->at_rooms > 0 && at->count > 1 && is_always_in_doorways(at))
        return true;
    return count_others(evidence, '2', true) == 0 &&
           (cuts_off_a_room(at) ||
            (at->at_rooms > 0 &&
             (at->sealing > 0 || (at->count > 2 && is_mostly(at->doorways, at->count)))));
}

/* Things stand in corridors too, so it takes more to be a second kind of door, and less when no
 * other character could be the door. */
static bool stands_like_a_door(const Evidence *evidence, int32_t symbol)
{
    const Placement *at = &evidence->placements[symbol];
    const bool at_rooms = 2 * at->at_rooms >= at->doorways;
    if (evidence->has_door || (symbol == '2' && has_element(evidence, SLOT_SPRITE)))
        return is_always_in_doorways(at) && at_rooms && (at->count > 1 || at->sealing > 0);
    if (is_unknown(evidence, symbol) && count_others(evidence, symbol, false) == 0 &&
        (has_element(evidence, SLOT_DOOR) || cuts_off_a_room(at) ||
         (at->count > 1 && at->at_rooms > 0)))
        return true;
    if (at->count == 1)
        return at_rooms || at->sealing > 0 || has_element(evidence, SLOT_DOOR);
    return is_always_in_doorways(at) || (is_mostly(at->doorways, at->count) && at_rooms) ||
           (symbol == '2' && at->at_rooms > 0);
}

static Reading as_door(const Evidence *evidence, int32_t symbol)
{
    const Placement *at = &evidence->placements[symbol];
    const HeaderClue *clue = &evidence->clues[symbol];
    const Reading door = {ROLE_DOOR, "it stands between two walls"};
    if (2 * at->doorways < at->count || clue->stated == ROLE_SPRITE)
        return NO_READING;
    if (!may_give_way(evidence, symbol))
        return symbol == '2' && is_barrel_a_door(evidence) ? door : NO_READING;
    if (clue->hinted == ROLE_DOOR)
        return (Reading){ROLE_DOOR, NULL};
    const bool is_pictured = clue->picture.line && !clue->is_loose;
    return symbol == 'D' || (!is_pictured && (symbol == 'd' || symbol == 'P' ||
                                              stands_like_a_door(evidence, symbol)))
               ? door
               : NO_READING;
}

/* Programs that number their walls' pictures use the digits for nothing else. */
static Reading as_numbered_wall(const Evidence *evidence, int32_t symbol)
{
    int32_t walls = 0;
    for (int32_t digit = '2'; digit <= '9'; digit++)
        walls += kind_of(evidence, digit) == TILE_WALL &&
                 parser_info(evidence->parser, digit)->declared.line == 0;
    return isdigit(symbol) && walls >= 2 && may_give_way(evidence, symbol) &&
                   evidence->clues[symbol].line == 0
               ? (Reading){ROLE_WALL, "other digits are walls"}
               : NO_READING;
}

static Reading as_thing(const Evidence *evidence, int32_t symbol)
{
    const HeaderClue *clue = &evidence->clues[symbol];
    const TileKind kind = kind_of(evidence, symbol);
    if (kind == TILE_DOOR && may_be_misplaced(evidence, symbol) &&
        evidence->placements[symbol].framed == 0 && !clue->picture.line)
        return (Reading){ROLE_FLOOR, "it has no frame, so it is no door"};
    if (!may_give_way(evidence, symbol))
        return NO_READING;
    const bool is_item = clue->hinted < ROLE_GLASS && clue->hinted != ROLE_DOOR;
    if (clue->picture.line && clue->hinted != ROLE_FLOOR)
        return (Reading){is_item ? clue->hinted : ROLE_SPRITE, NULL};
    if (clue->picture.line || clue->floor.line || clue->ceiling.line || clue->stated != ROLE_NONE)
        return (Reading){ROLE_FLOOR, NULL};
    if (kind == TILE_PROP)
        return (Reading){ROLE_SPRITE, "another program's sprite may be there to pick up"};
    if (kind == TILE_LIGHT || kind == TILE_DOOR)
        return (Reading){ROLE_FLOOR, "this is another program's scene"};
    return NO_READING;
}

/* The picture is added from its own line first, so that any fault is reported there. */
static void write_picture(Parser *parser, FILE *text, const char *setting, CluePicture picture,
                          bool is_cutout)
{
    if (!picture.line || memchr(picture.path.start, '"', picture.path.length))
        return;
    parser->line = picture.line->place;
    picture.line->is_used = true;
    materials_add_picture(parser, picture.path, is_cutout);
    const char *quote = memchr(picture.path.start, ' ', picture.path.length) ? "\"" : "";
    (void)fprintf(text, " %s=%s%.*s%s", setting, quote, SPAN_ARGS(picture.path), quote);
}

/* As the rest of a TILE line, so that pasting that line changes nothing. NULL without memory. */
static char *write_meaning(Parser *parser, const HeaderClue *clue, Reading reading)
{
    char *meaning = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&meaning, &size);
    if (!text)
        return NULL;
    const char *with_picture = MEANINGS[reading.role].with_picture;
    const bool has_picture = clue->picture.line && with_picture &&
                             (!clue->is_loose || !reading.reason || reading.role == ROLE_WALL);
    (void)fputs(has_picture ? with_picture : MEANINGS[reading.role].kind, text);
    if (has_picture)
        write_picture(parser, text, "texture", clue->picture, strstr(with_picture, "cutout"));
    const bool pictures_floor = reading.role == ROLE_FLOOR && !clue->floor.line;
    if (reading.role != ROLE_WALL) {
        write_picture(parser, text, "floor", pictures_floor ? clue->picture : clue->floor, false);
        write_picture(parser, text, "ceiling", clue->ceiling, false);
    }
    if (fclose(text) == 0)
        return meaning;
    free(meaning);
    return NULL;
}

/* A few cells in a scene that may be ours could be slips, and deserve a warning. */
static void tell(const Evidence *evidence, int32_t symbol, Reading reading)
{
    enum { MOST_SLIPS = 3 };
    Parser *parser = evidence->parser;
    const bool is_sure = evidence->is_foreign || !reading.reason || reading.role == ROLE_DOOR ||
                         evidence->placements[symbol].count > MOST_SLIPS;
    if (is_sure && !parser->options->advise)
        return;
    report_help(report(parser, is_sure ? SEVERITY_NOTE : SEVERITY_WARNING,
                       place_of_cell(parser, evidence->placements[symbol].first),
                       "'%c' is taken for %s: %s", symbol, MEANINGS[reading.role].noun,
                       parser->scene->tiles[symbol].reason + strlen(TILES_GUESSED)),
                "if it means something else, say so above the map or in legend.txt, such as: "
                "TILE %c %s",
                symbol, reading.role == ROLE_FLOOR ? "wall" : "floor");
}

static void adopt(Evidence *evidence, int32_t symbol, Reading reading)
{
    Parser *parser = evidence->parser;
    const HeaderClue *clue = &evidence->clues[symbol];
    char *meaning = write_meaning(parser, clue, reading);
    if (!scratch_keep(parser, meaning))
        return;
    const Span text = span_of(meaning);
    parser->line = (Place){.line = clue->line, .text = text, .at = meaning, .is_inferred = true};
    tiles_define(parser, (char)symbol, text);
    char reason[REASON_CAPACITY];
    if (reading.reason)
        (void)snprintf(reason, sizeof reason, TILES_GUESSED "%s", reading.reason);
    else
        (void)snprintf(reason, sizeof reason, TILES_GUESSED "line %d names it", clue->line);
    const char *kept = value_keep(parser, strdup(reason));
    parser->scene->tiles[symbol].reason = kept ? kept : TILES_GUESSED;
    tell(evidence, symbol, reading);
}

/* A rule judges every character on the same evidence, before any reading is adopted. Returns
 * whether it found walls, which change how the others stand. */
static bool apply(Evidence *evidence, Reading (*rule)(const Evidence *evidence, int32_t symbol))
{
    Reading readings[SCENE_TILE_COUNT];
    const int32_t count = evidence->symbol_count;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t symbol = evidence->symbols[i];
        readings[i] = is_undecided(evidence, symbol) ? rule(evidence, symbol) : NO_READING;
    }
    bool found_walls = false;
    for (int32_t i = 0; i < count; i++) {
        if (readings[i].role != ROLE_NONE)
            adopt(evidence, evidence->symbols[i], readings[i]);
        found_walls |= readings[i].role == ROLE_WALL || readings[i].role == ROLE_GLASS;
    }
    return found_walls;
}

static bool has_door_character(const Evidence *evidence)
{
    for (int32_t i = 0; i < evidence->symbol_count; i++) {
        const uint8_t symbol = evidence->symbols[i];
        if (kind_of(evidence, symbol) == TILE_DOOR &&
            (symbol != 'P' || !is_undecided(evidence, symbol) ||
             evidence->placements[symbol].doorways > 0))
            return true;
    }
    return false;
}

static bool survey(Evidence *evidence)
{
    bool in_question[SCENE_TILE_COUNT];
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        in_question[symbol] = is_undecided(evidence, symbol);
    return !report_if_stopped(evidence->parser) &&
           (placement_survey(evidence->parser->scene, in_question, evidence->placements) ||
            report_no_memory(evidence->parser));
}

static bool infer(Evidence *evidence)
{
    static Reading (*const RULES[])(const Evidence *, int32_t) = {
        by_stated_word, as_exit, as_wall, as_wall, as_door, as_numbered_wall, as_thing};
    Parser *parser = evidence->parser;
    if (!survey(evidence))
        return false;
    int32_t counts[SCENE_TILE_COUNT];
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        counts[symbol] = evidence->placements[symbol].count;
        if (counts[symbol] == 0)
            continue;
        evidence->symbols[evidence->symbol_count++] = (uint8_t)symbol;
        parser->scene->tiles[symbol].is_in_map = parser->has_bonus_characters = true;
    }
    clues_gather(parser, counts, evidence->clues);
    judge_origin(evidence);
    for (int32_t i = 0; i < ARRAY_COUNT(RULES); i++) {
        evidence->has_door = has_door_character(evidence);
        if (apply(evidence, RULES[i]) && !survey(evidence))
            return false;
    }
    return true;
}

bool inference_run(Parser *parser)
{
    if (parser->options->strict)
        return true;
    const Place last_line = parser->line;
    Evidence *evidence = calloc(1, sizeof *evidence);
    if (evidence)
        evidence->parser = parser;
    const bool is_done = evidence ? infer(evidence) : report_no_memory(parser);
    free(evidence);
    parser->line = last_line;
    return is_done;
}
