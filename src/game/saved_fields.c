#include "saved_fields.h"

#include <string.h>

#include "cub3d/game/summary.h"

#include "rules.h"

enum { MAP_EDGE = SCENE_MAX_SIDE * FIXED_ONE, TALLEST = 16 * FIXED_ONE, FASTEST = FIXED_ONE / 4 };

#define AS_SHARE AS_NUMBERS(0, FIXED_ONE)
#define AS_PHASE AS_NUMBERS(0, FIXED_ONE - 1)
#define AS_COUNT AS_NUMBERS(0, LONG_AGO)
#define AS_TOTAL AS_NUMBERS(0, SUMMARY_MAX)
#define AS_HEADING AS_NUMBERS(0, ANGLE_FULL - 1)
#define AS_PLACE AS_NUMBERS(0, MAP_EDGE)
#define AS_CELL AS_NUMBERS(0, SCENE_MAX_SIDE)
#define AS_HEIGHT AS_NUMBERS(-TALLEST, TALLEST)
#define AS_SPEED AS_NUMBERS(-FASTEST, FASTEST)

_Static_assert(sizeof(Outcome) == sizeof(int32_t), "an enum is read and written as an int32_t");
_Static_assert(2 * ROUTE_MAX_CELLS * sizeof "4096" < FIELD_TEXT_SIZE, "the longest field fits");

static const char *weapon_word(int32_t index)
{
    return WEAPON_KINDS[index].name;
}

static const char *difficulty_word(int32_t index)
{
    return difficulty_name((Difficulty)index);
}

static const char *outcome_word(int32_t index)
{
    return outcome_name((Outcome)index);
}

static const char *state_word(int32_t index)
{
    return enemy_state_name((EnemyState)index);
}

static const char *errand_word(int32_t index)
{
    static const char *const WORDS[ERRAND_COUNT] = {"none", "alarm", "lights"};
    return WORDS[index];
}

static const char *clue_word(int32_t index)
{
    static const char *const WORDS[CLUE_KIND_COUNT] = {"door", "lamp"};
    return WORDS[index];
}

static const char *hand_word(int32_t index)
{
    static const char *const WORDS[HAND_ACTION_COUNT] = {"ready", "firing", "striking", "reloading",
                                                         "raising"};
    return WORDS[index];
}

#define INVENTORY_FIELDS(prefix, Type, least_health)                                               \
    FIELD(prefix "health", Type, inventory.health, AS_NUMBERS(least_health, PLAYER_MAX_HEALTH)),   \
        FIELD(prefix "ammo", Type, inventory.ammo, AS_NUMBERS(0, PLAYER_MAX_AMMO)),                \
        FIELD(prefix "decoys", Type, inventory.decoys, AS_NUMBERS(0, PLAYER_MAX_TOOLS)),           \
        FIELD(prefix "darts", Type, inventory.darts, AS_NUMBERS(0, PLAYER_MAX_TOOLS)),             \
        FIELD(prefix "weapons", Type, inventory.weapons,                                           \
              AS_WORDS(FIELD_WORD_SET, WEAPON_COUNT, weapon_word)),                                \
        FIELD(prefix "holding", Type, inventory.weapon,                                            \
              AS_WORDS(FIELD_WORD, WEAPON_COUNT, weapon_word))

static const Field OPTIONS[] = {
    FIELD("seed", GameOptions, seed, AS_BITS),
    FIELD("difficulty", GameOptions, difficulty,
          AS_WORDS(FIELD_WORD, DIFFICULTY_COUNT, difficulty_word)),
    FIELD("peaceful", GameOptions, peaceful, AS_FLAG),
    FIELD("start.given", GameOptions, has_start, AS_FLAG),
    FIELD("start.position", GameOptions, start, AS_PLACE),
    FIELD("start.heading", GameOptions, start_heading, AS_NUMBERS(-ANGLE_FULL, ANGLE_FULL)),
    INVENTORY_FIELDS("carried.", GameOptions, 1),
};

static const Field SUMMARY[] = {
    FIELD("levels", Summary, levels_won, AS_TOTAL),
    FIELD("seconds", Summary, seconds, AS_TOTAL),
    FIELD("points", Summary, points, AS_TOTAL),
    FIELD("kills", Summary, tally.kills, AS_TOTAL),
    FIELD("enemy_total", Summary, enemy_total, AS_TOTAL),
    FIELD("secrets", Summary, tally.secrets, AS_TOTAL),
    FIELD("secret_total", Summary, secret_total, AS_TOTAL),
    FIELD("collectibles", Summary, tally.collectibles, AS_TOTAL),
    FIELD("collectible_total", Summary, tally.collectible_total, AS_TOTAL),
    FIELD("times_seen", Summary, tally.times_seen, AS_TOTAL),
};

const FieldList OPTION_FIELDS = FIELD_LIST(OPTIONS), SUMMARY_FIELDS = FIELD_LIST(SUMMARY);

static const Field GAME[] = {
    FIELD("tick", Game, tick, AS_BITS),
    FIELD("outcome", Game, outcome, AS_WORDS(FIELD_WORD, OUTCOME_WON + 1, outcome_word)),
    FIELD("random", Game, random.state, AS_BITS),
    FIELD("kills", Game, tally.kills, AS_COUNT),
    FIELD("secrets", Game, tally.secrets, AS_COUNT),
    FIELD("collectibles", Game, tally.collectibles, AS_COUNT),
    FIELD("times_seen", Game, tally.times_seen, AS_COUNT),
    FIELD("spotted_ticks", Game, spotted_ticks, AS_COUNT),
    FIELD("alarm_ticks", Game, alarm_ticks, AS_COUNT),
};

static const Field PLAYER[] = {
    FIELD("position", Player, pose.position, AS_PLACE),
    FIELD("z", Player, pose.z, AS_NUMBERS(0, TALLEST)),
    FIELD("eye_lag", Player, pose.eye_lag, AS_NUMBERS(-FIXED_ONE, FIXED_ONE)),
    FIELD("lean", Player, pose.lean, AS_NUMBERS(-FIXED_HALF, FIXED_HALF)),
    FIELD("torch_on", Player, torch_on, AS_FLAG),
    FIELD("crouch", Player, pose.crouch, AS_NUMBERS(0, 2 * FIXED_ONE)),
    FIELD("heading", Player, pose.heading, AS_HEADING),
    FIELD("pitch", Player, pose.pitch, AS_NUMBERS(-PLAYER_MAX_PITCH, PLAYER_MAX_PITCH)),
    FIELD("aim", Player, pose.aim, AS_SHARE),
    FIELD("recoil", Player, pose.recoil, AS_SHARE),
    FIELD("stride", Player, pose.stride, AS_PHASE),
    FIELD("pace", Player, pose.pace, AS_SHARE),
    FIELD("velocity", Player, velocity, AS_NUMBERS(-FIXED_ONE / 8, FIXED_ONE / 8)),
    FIELD("climb", Player, climb, AS_SPEED),
    FIELD("gait", Player, gait, AS_NUMBERS(GAIT_SNEAK, GAIT_RUN)),
    FIELD("held", Player, held, AS_BITS),
    FIELD("light", Player, light, AS_SHARE),
    INVENTORY_FIELDS("", Player, 0),
    FIELD("keys", Player, keys, AS_NUMBERS(0, (1 << KEY_COLOR_COUNT) - 1)),
    FIELD("loaded", Player, loaded, AS_WORDS(FIELD_BY_WORD, WEAPON_COUNT, weapon_word),
          .high = PLAYER_MAX_AMMO),
    FIELD("hand", Player, hand, AS_WORDS(FIELD_WORD, HAND_ACTION_COUNT, hand_word)),
    FIELD("hand_ticks", Player, hand_ticks, AS_COUNT),
    FIELD("wants_reload", Player, wants_reload, AS_FLAG),
    FIELD("flash_ticks", Player, flash_ticks, AS_COUNT),
    FIELD("hurt_ticks", Player, hurt_ticks, AS_COUNT),
    FIELD("hurt_bearing", Player, hurt_bearing, AS_HEADING),
};

static const Field ENEMY[] = {
    FIELD("position", Enemy, position, AS_PLACE),
    FIELD("z", Enemy, z, AS_HEIGHT),
    FIELD("heading", Enemy, heading, AS_HEADING),
    FIELD("stride", Enemy, stride, AS_PHASE),
    FIELD("health", Enemy, health, AS_COUNT),
    FIELD("state", Enemy, state, AS_WORDS(FIELD_WORD, ENEMY_STATE_COUNT, state_word)),
    FIELD("state_ticks", Enemy, state_ticks, AS_COUNT),
    FIELD("suspicion", Enemy, suspicion, AS_SHARE),
    FIELD("sees_player", Enemy, sees_player, AS_FLAG),
    FIELD("has_moved", Enemy, has_moved, AS_FLAG),
    FIELD("is_found", Enemy, is_found, AS_FLAG),
    FIELD("calm_ticks", Enemy, calm_ticks, AS_COUNT),
    FIELD("cooldown", Enemy, cooldown, AS_COUNT),
    FIELD("steady_ticks", Enemy, steady_ticks, AS_COUNT),
    FIELD("goal", Enemy, goal, AS_PLACE),
    FIELD("trail", Enemy, trail, AS_SPEED),
    FIELD("wait_ticks", Enemy, wait_ticks, AS_COUNT),
    FIELD("searches", Enemy, searches, AS_COUNT),
    FIELD("waypoint", Enemy, waypoint, AS_COUNT),
    FIELD("stuck_ticks", Enemy, stuck_ticks, AS_COUNT),
    FIELD("detour_ticks", Enemy, detour_ticks, AS_COUNT),
    FIELD("route", Enemy, route.cells, AS_CELL),
    FIELD("route_count", Enemy, route.count, AS_NUMBERS(0, ROUTE_MAX_CELLS)),
    FIELD("route_next", Enemy, route.next, AS_NUMBERS(0, ROUTE_MAX_CELLS)),
    FIELD("route_goal", Enemy, route.goal, AS_CELL),
    FIELD("barred_ticks", Enemy, route.barred_ticks, AS_COUNT),
    FIELD("queued_ticks", Enemy, route.queued_ticks, AS_COUNT),
    FIELD("fell_forward", Enemy, fell_forward, AS_FLAG),
    FIELD("hunt_ticks", Enemy, hunt_ticks, AS_COUNT),
    FIELD("wary_ticks", Enemy, wary_ticks, AS_COUNT),
    FIELD("errand", Enemy, errand, AS_WORDS(FIELD_WORD, ERRAND_COUNT, errand_word)),
    FIELD("errand_wall", Enemy, errand_wall, AS_CELL),
    FIELD("errand_stand", Enemy, errand_stand, AS_CELL),
};

static const Field BOLT[] = {
    FIELD("position", Bolt, position, AS_PLACE), FIELD("z", Bolt, z, AS_HEIGHT),
    FIELD("velocity", Bolt, velocity, AS_SPEED), FIELD("age", Bolt, age, AS_COUNT),
    FIELD("damage", Bolt, damage, AS_COUNT),     FIELD("climb", Bolt, climb, AS_SPEED),
};

static const Field DECOY[] = {
    FIELD("position", Decoy, position, AS_PLACE),       FIELD("z", Decoy, z, AS_HEIGHT),
    FIELD("velocity", Decoy, velocity, AS_SPEED),       FIELD("climb", Decoy, climb, AS_SPEED),
    FIELD("lying_ticks", Decoy, lying_ticks, AS_COUNT),
};

static const Field CLUE[] = {
    FIELD("cell", Clue, cell, AS_CELL),
    FIELD("kind", Clue, kind, AS_WORDS(FIELD_WORD, CLUE_KIND_COUNT, clue_word)),
    FIELD("age", Clue, age, AS_COUNT),
};

static const Field FUSE[] = {FIELD("cell", Fuse, cell, AS_CELL),
                             FIELD("ticks", Fuse, ticks, AS_COUNT)};

static const Field PUSH_WALL[] = {
    FIELD("direction", PushWall, direction, AS_NUMBERS(0, FACE_COUNT - 1)),
    FIELD("length", PushWall, length, AS_NUMBERS(0, PUSH_WALL_MAX_CELLS)),
    FIELD("travel", PushWall, travel, AS_NUMBERS(0, PUSH_WALL_MAX_CELLS *FIXED_ONE)),
};

static const Field DOOR[] = {
    FIELD("open", Door, open, AS_SHARE),
    FIELD("opening", Door, opening, AS_FLAG),
    FIELD("locked", Door, locked, AS_FLAG),
};

static const Field LAMP[] = {FIELD("on", Lamp, on, AS_FLAG),
                             FIELD("broken", Lamp, broken, AS_FLAG)};
static const Field SWITCH[] = {FIELD("on", Switch, on, AS_FLAG),
                               FIELD("broken", Switch, broken, AS_FLAG)};
static const Field PANE[] = {FIELD("broken", Pane, broken, AS_FLAG)};
static const Field PROP[] = {FIELD("destroyed", SolidProp, destroyed, AS_FLAG)};
static const Field NOTE[] = {FIELD("order", Note, order, AS_COUNT)};
static const Field ITEM[] = {FIELD("taken", Item, taken, AS_FLAG)};
static const Field HINT[] = {FIELD("shown", Hint, shown, AS_FLAG)};

#define SINGLE(fields, record) SECTION_SINGLE, FIELD_LIST(fields), record, sizeof *(record), NULL, 0
#define BY_CELL(fields, array, count)                                                              \
    SECTION_BY_CELL, FIELD_LIST(fields), array, sizeof *(array), &(count), 0
#define LIST(fields, array, count)                                                                 \
    SECTION_LIST, FIELD_LIST(fields), array, sizeof *(array), &(count), ARRAY_COUNT(array)

int32_t saved_sections(const Game *game, Section sections[MAX_SECTIONS])
{
    const World *world = game->world;
    const Section all[] = {
        {"game", SINGLE(GAME, game)},
        {"player", SINGLE(PLAYER, &game->player)},
        {"enemy", BY_CELL(ENEMY, game->enemies, game->enemy_count)},
        {"bolt", LIST(BOLT, game->bolts, game->bolt_count)},
        {"decoy", LIST(DECOY, game->decoys, game->decoy_count)},
        {"clue", LIST(CLUE, game->clues, game->clue_count)},
        {"fuse", LIST(FUSE, game->fuses, game->fuse_count)},
        {"note", BY_CELL(NOTE, game->notes, game->note_count)},
        {"pane", BY_CELL(PANE, world->panes, world->pane_count)},
        {"prop", BY_CELL(PROP, world->props, world->prop_count)},
        {"item", BY_CELL(ITEM, game->items, game->item_count)},
        {"hint", BY_CELL(HINT, game->hints, game->hint_count)},
        {"door", BY_CELL(DOOR, world->doors, world->door_count)},
        {"push_wall", BY_CELL(PUSH_WALL, world->push_walls, world->push_wall_count)},
        {"lamp", BY_CELL(LAMP, world->lamps, world->lamp_count)},
        {"switch", BY_CELL(SWITCH, world->switches, world->switch_count)},
    };
    _Static_assert(ARRAY_COUNT(all) <= MAX_SECTIONS, "the caller has room");
    memcpy(sections, all, sizeof all);
    return ARRAY_COUNT(all);
}
