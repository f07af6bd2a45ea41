/* Version 1 saves hold a snapshot as 32-bit words, lowest byte first, with no names. This puts the
 * names back and hands the text to snapshot_read. The tables are that format's: never edit them. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/text.h"
#include "cub3d/game/snapshot.h"

enum { WORD_BYTES = 4, WORD_BITS = 32, MOST_BOLTS = 128 };

/* A layout is the text of a line, in which each of these stands for the next word:
 *
 *     #  a signed number      +  an unsigned one      *  an unsigned one of two words
 *     (A|B|C)  the choice of that number */
static const char GAME[] = "game tick=+ outcome=(playing|dead|won) random=* kills=# secrets=# "
                           "collectibles=# collectible_total=# times_seen=# spotted_ticks=#";
static const char PLAYER[] =
    "player position=#,# z=# crouch=# heading=# pitch=# aim=# recoil=# stride=# pace=# "
    "velocity=#,# climb=# gait=# held=+ light=# health=# ammo=# "
    "weapons=strike,pistol(|,scattergun) holding=(strike|pistol|scattergun) keys=# "
    "loaded=strike:#,pistol:#,scattergun:# hand=(ready|firing|striking|reloading|raising) "
    "hand_ticks=# wants_reload=# flash_ticks=# hurt_ticks=# hurt_bearing=#";
static const char ENEMY[] =
    " position=#,# heading=# stride=# health=# "
    "state=(idle|patrol|suspicious|search|chase|attack|hurt|dead) state_ticks=# suspicion=# "
    "sees_player=# has_moved=# is_found=# calm_ticks=# cooldown=# steady_ticks=# goal=#,# "
    "trail=#,# wait_ticks=# searches=# waypoint=# stuck_ticks=# "
    "route=#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,"
    "#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,#,# "
    "route_count=# route_next=# route_goal=#,# barred_ticks=#";
static const char BOLT[] = "bolt position=#,# velocity=#,# age=# z=29491 damage=18";

/* Things follow the bolts, a kind at a time, and each kind in reading order. */
static bool is_enemy(const Game *game, const Tile *tile)
{
    return tile->kind == TILE_ENEMY && !game->options.peaceful;
}

static bool is_item(const Game *game, const Tile *tile)
{
    const bool is_supply =
        tile->kind == TILE_HEALTH || tile->kind == TILE_AMMO || tile->kind == TILE_WEAPON;
    return tile->kind == TILE_KEY || (is_supply && !game->options.peaceful);
}

static bool has_hint(const Game *game, const Tile *tile)
{
    (void)game;
    return tile->hint[0] != '\0';
}

typedef struct {
    const char *name, *layout;
    TileKind kind;                                    /* unless there is a test */
    bool (*test)(const Game *game, const Tile *tile); /* or NULL */
} ThingLayout;

static const ThingLayout ENEMIES = {"enemy", ENEMY, .test = is_enemy};
static const ThingLayout THINGS[] = {
    {"item", " taken=#", .test = is_item},
    {"hint", " shown=#", .test = has_hint},
    {"door", " open=# opening=# locked=#", .kind = TILE_DOOR},
    {"push_wall", " direction=# length=# travel=#", .kind = TILE_SECRET},
    {"lamp", " on=# broken=#", .kind = TILE_LIGHT},
    {"switch", " on=#", .kind = TILE_WALL},
};

typedef struct {
    const uint8_t *bytes;
    size_t left;
    bool is_sound;
    FILE *text;
} Translation;

static uint32_t take_word(Translation *translation)
{
    translation->is_sound &= translation->left >= WORD_BYTES;
    uint32_t word = 0;
    for (int32_t i = 0; translation->is_sound && i < WORD_BYTES; i++, translation->left--)
        word |= (uint32_t)*translation->bytes++ << 8 * i;
    return word;
}

static void write_choice(Translation *translation, Span choices)
{
    Span skipped;
    for (uint32_t index = take_word(translation); index > 0 && translation->is_sound; index--)
        translation->is_sound = span_split(choices, '|', &skipped, &choices);
    span_split(choices, '|', &choices, &skipped);
    fprintf(translation->text, "%.*s", SPAN_ARGS(choices));
}

static void write_line(Translation *translation, const char *layout)
{
    FILE *text = translation->text;
    for (const char *at = layout; *at; at++) {
        if (*at == '#') {
            fprintf(text, "%" PRId32, (int32_t)take_word(translation));
        } else if (*at == '+' || *at == '*') {
            const uint64_t low = take_word(translation);
            const uint64_t high = *at == '*' ? take_word(translation) : 0;
            fprintf(text, "%" PRIu64, high << WORD_BITS | low);
        } else if (*at == '(') {
            const size_t length = strcspn(at + 1, ")");
            write_choice(translation, (Span){at + 1, length});
            at += length + 1;
        } else {
            fputc(*at, text);
        }
    }
    fputc('\n', text);
}

static void write_things(Translation *translation, const Game *game, const ThingLayout *things)
{
    const Scene *scene = game->scene;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        const Tile *tile = thing->tile;
        const bool is_of_kind =
            tile->kind == things->kind && (tile->kind != TILE_WALL || tile->group != GROUP_NONE);
        if (things->test ? things->test(game, tile) : is_of_kind) {
            fprintf(translation->text, "%s %d,%d", things->name, thing->x, thing->y);
            write_line(translation, things->layout);
        }
    }
}

/* A bit a cell, in reading order. */
static void write_seen(Translation *translation, const Scene *scene)
{
    const int32_t total = scene->width * scene->height;
    uint32_t word = 0;
    int32_t run = 0;
    for (int32_t i = 0; i <= total; i++, word >>= 1) {
        if (i < total && i % WORD_BITS == 0)
            word = take_word(translation);
        if (i < total && (word & 1)) {
            run++;
        } else if (run > 0) {
            fprintf(translation->text, "seen %d,%d %d\n", (i - run) % scene->width,
                    (i - run) / scene->width, run);
            run = 0;
        }
    }
}

static void translate(Translation *translation, const Game *game)
{
    write_line(translation, GAME);
    const uint32_t bolts = take_word(translation);
    translation->is_sound &= bolts <= MOST_BOLTS;
    write_line(translation, PLAYER);
    write_things(translation, game, &ENEMIES);
    for (uint32_t i = 0; i < bolts && translation->is_sound; i++)
        write_line(translation, BOLT);
    for (int32_t i = 0; i < ARRAY_COUNT(THINGS); i++)
        write_things(translation, game, &THINGS[i]);
    write_seen(translation, game->scene);
    /* Without its last line, the text is refused. */
    if (translation->is_sound && translation->left == 0)
        write_line(translation, "end");
}

bool snapshot_read_v1(Game *game, const uint8_t *bytes, size_t size, Error *error)
{
    char *text = NULL;
    size_t length = 0;
    Translation translation = {bytes, size, true, open_memstream(&text, &length)};
    if (!translation.text)
        return error_no_memory(error);
    translate(&translation, game);
    const bool is_whole = !ferror(translation.text);
    const bool is_read = fclose(translation.text) == 0 && is_whole && text
                             ? snapshot_read(game, (const uint8_t *)text, length, error)
                             : error_no_memory(error);
    free(text);
    return is_read;
}
