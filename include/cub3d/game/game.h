/* The simulation: a pure function of scene, options and actions, in fixed point, 60 ticks a
 * second. Anyone may read a Game; only this module writes one. */
#ifndef CUB3D_GAME_GAME_H
#define CUB3D_GAME_GAME_H

#include "cub3d/base/random.h"
#include "cub3d/base/text.h"
#include "cub3d/game/actions.h"
#include "cub3d/game/enemy.h"
#include "cub3d/game/events.h"
#include "cub3d/game/player.h"
#include "cub3d/world/world.h"

/* Goes up with every change that makes some replay end differently. */
enum { GAME_RULES = 2 };

enum {
    GAME_MAX_BOLTS = 128,
    GAME_MAX_DECOYS = 32,
    GAME_MAX_CLUES = 128,
    GAME_MAX_FUSES = 128,
    GAME_DEFAULT_SEED = 1
};

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef enum { OUTCOME_PLAYING, OUTCOME_DEAD, OUTCOME_WON } Outcome;

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    bool peaceful;  /* leaves out enemies, weapons, ammunition and health */
    bool has_start; /* start at the pose below instead of the spawn */
    Vec2 start;
    Angle start_heading;
    Inventory inventory;
} GameOptions;

typedef struct {
    Cell cell;
    const Tile *tile;
    Pickup pickup;
    bool taken;
} Item;

typedef struct {
    Cell cell;
    bool shown;
} Hint;

/* A thing whose tile has a note, a goal or both. */
typedef struct {
    Cell cell;
    const Tile *tile;
    int32_t order; /* 0 until it is read; then 1 for the first that was, and so on */
} Note;

/* In the air, or lying where it fell. */
typedef struct {
    Vec2 position, previous_position;
    Fixed z, previous_z;
    Vec2 velocity; /* cells a tick, as is `climb` */
    Fixed climb;
    int32_t lying_ticks; /* 0 in the air */
} Decoy;

/* A glowing shot in flight. */
typedef struct {
    Vec2 position, previous_position;
    Fixed z, previous_z;
    Vec2 velocity; /* cells a tick, as is `climb` */
    Fixed climb;
    int32_t age;    /* ticks */
    int32_t damage; /* at normal difficulty */
} Bolt;

typedef enum { CLUE_DOOR, CLUE_LAMP, CLUE_KIND_COUNT } ClueKind;

/* A door that the player has left open, or a lamp that they have put out, not yet noticed. */
typedef struct {
    Cell cell;
    ClueKind kind;
    int32_t age; /* ticks */
} Clue;

/* A barrel that is about to go off. */
typedef struct {
    Cell cell;
    int32_t ticks;
} Fuse;

/* The time taken is Game.tick; the totals of enemies and secrets are their counts. */
typedef struct {
    int32_t kills, secrets, collectibles, collectible_total, times_seen;
} Tally;

typedef struct GameScratch GameScratch;

typedef struct {
    const Scene *scene; /* borrowed: must outlive the game */
    World *world;
    GameOptions options;
    bool has_combat; /* false without enemies: no weapon is drawn or used */

    uint32_t tick; /* ticks run so far */
    Outcome outcome;
    Random random;
    Player player;
    Tally tally;
    int32_t spotted_ticks; /* left until being seen counts as another time */
    int32_t alarm_ticks;   /* left of the alarm; 0 while it is silent */

    Enemy *enemies; /* these four in reading order of the map */
    Item *items;
    Hint *hints;
    Note *notes;
    int32_t enemy_count, item_count, hint_count, note_count;
    EnemyKind own_kinds[SCENE_MAX_ENEMY_KINDS]; /* of the scene's ENEMY lines */
    Decoy decoys[GAME_MAX_DECOYS];
    Clue clues[GAME_MAX_CLUES];
    Fuse fuses[GAME_MAX_FUSES];
    int32_t decoy_count, clue_count, fuse_count;
    Bolt bolts[GAME_MAX_BOLTS];
    int32_t bolt_count;
    uint32_t *seen; /* a bit a cell; see game_has_seen */

    GameEvent events[GAME_MAX_EVENTS];
    int32_t event_count;
    GameScratch *scratch;
} Game;

/* Seed 1, normal difficulty, the spawn, full health, a loaded pistol and the usual tools. */
GameOptions game_default_options(void);

/* Fails if the start is not in a floor cell. */
Game *game_create(const Scene *scene, const GameOptions *options, Error *error);
void game_destroy(Game *game);

/* Once the outcome is dead or won, actions are ignored and the enemies stand still. */
void game_tick(Game *game, const Actions *actions);

/* What the player takes into the next scene: never too little to start a level with. */
Inventory game_carried_inventory(const Game *game);

/* Of everything that a save holds; the same on every processor. */
uint64_t game_hash(const Game *game);

/* Whether a cell, floor or wall, has been in view; false outside the map. */
bool game_has_seen(const Game *game, int32_t x, int32_t y);

/* The scene's GOAL, or that of the latest note to give one; or NULL. */
const char *game_goal(const Game *game);

/* Once the game is won, the path of the scene that its exit leads to; NULL after the last. */
const char *game_next_scene(const Game *game);

/* Whether a group's switch is on, so that its doors and exits are open. True for GROUP_NONE. */
bool game_group_is_on(const Game *game, uint8_t group);

/* Whether a hint is still true. One that is on show should be taken down when it is not. */
bool game_hint_holds(const Game *game, int32_t hint);

/* Whether GameOptions.start may be this point. */
bool game_can_start_at(const Scene *scene, Vec2 point);

/* "easy", "normal", "hard"; "playing", "dead", "won". */
const char *difficulty_name(Difficulty difficulty);
const char *outcome_name(Outcome outcome);

/* False, and nothing written, if the word is no difficulty's name in any letter case. */
bool difficulty_from_name(Span word, Difficulty *difficulty);

#endif
