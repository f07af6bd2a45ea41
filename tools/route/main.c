/* route SCENE.cub SCRIPT.route OUT.replay: has a bot follow a route, and records the run.
 *
 * When the player is killed, or the sneaker is seen, the game is wound back and the bot lies low
 * for a while before it goes on. So a route says where to go, and this program finds when. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"
#include "cub3d/game/snapshot.h"
#include "cub3d/store/replay.h"
#include "script.h"

enum {
    MOST_TICKS = 10 * 60 * TICKS_PER_SECOND,
    MOST_ORDER_TICKS = 2 * 60 * TICKS_PER_SECOND,
    CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND,
    CLEAR_TICKS = 20 * TICKS_PER_SECOND, /* after a setback, by when it is behind us */
    MOST_SETBACKS = 300,
    SNAPSHOT_CAPACITY = 64 << 10,
};

/* How far along the route the bot is. */
typedef struct {
    Bot bot;
    int32_t step;
    uint32_t step_began; /* a tick of the game */
} Attempt;

typedef struct {
    uint8_t bytes[SNAPSHOT_CAPACITY];
    size_t size;
    Attempt attempt;
} Checkpoint;

typedef struct {
    Scene *scene;
    Script script;
    Game *game;
    Attempt attempt;
    Random random;
    Actions log[MOST_TICKS]; /* up to game->tick */
    Checkpoint checkpoints[MOST_TICKS / CHECKPOINT_TICKS + 1];
} Search;

static void append(void *context, const uint8_t *bytes, size_t size)
{
    Checkpoint *checkpoint = context;
    if (checkpoint->size + size > sizeof checkpoint->bytes)
        return; /* the recording then ends differently, and is refused */
    memcpy(checkpoint->bytes + checkpoint->size, bytes, size);
    checkpoint->size += size;
}

static void keep(Search *search)
{
    Checkpoint *checkpoint = &search->checkpoints[search->game->tick / CHECKPOINT_TICKS];
    checkpoint->size = 0;
    checkpoint->attempt = search->attempt;
    snapshot_write(search->game, append, checkpoint);
}

static bool start_afresh(Search *search, Error *error)
{
    game_destroy(search->game);
    search->game = game_create(search->scene, &search->script.options, error);
    return search->game != NULL;
}

/* Goes back further, the more setbacks there have been in a row. */
static bool wind_back(Search *search, int32_t in_a_row, Error *error)
{
    const int32_t latest = (int32_t)(search->game->tick - 1) / CHECKPOINT_TICKS;
    const int32_t back = random_between(&search->random, 1, 2 + in_a_row / 3);
    const Checkpoint *checkpoint = &search->checkpoints[max_i32(latest - back, 0)];
    if (!start_afresh(search, error) ||
        !snapshot_read(search->game, checkpoint->bytes, checkpoint->size, error))
        return false;
    search->attempt = checkpoint->attempt;
    Bot *bot = &search->attempt.bot;
    bot->fight.random = search->random;
    bot->is_planned = false;
    sneak_think_again(&bot->sneak, search->game, &search->random);
    return true;
}

static bool is_finished(const Search *search)
{
    return search->game->outcome == OUTCOME_WON || search->attempt.step == search->script.count;
}

/* False at a setback. */
static bool play_tick(Search *search)
{
    Game *game = search->game;
    Attempt *attempt = &search->attempt;
    const Step *step = &search->script.steps[attempt->step];
    if (game->tick % CHECKPOINT_TICKS == 0)
        keep(search);
    attempt->bot.kind = step->bot;
    const bool is_done = bot_play(&attempt->bot, game, step->order);
    search->log[game->tick - 1] = attempt->bot.last;
    if (game->outcome == OUTCOME_DEAD || game->tick == MOST_TICKS ||
        game->tick - attempt->step_began > MOST_ORDER_TICKS ||
        (step->bot == BOT_SNEAKER && game_danger(game) == FIXED_ONE))
        return false;
    if (is_done) {
        attempt->step++;
        attempt->step_began = game->tick;
    }
    return true;
}

static bool follow(Search *search, Error *error)
{
    if (!start_afresh(search, error))
        return false;
    int32_t setbacks = 0, in_a_row = 0;
    uint32_t latest_setback = 0;
    while (!is_finished(search)) {
        if (play_tick(search))
            continue;
        const Step *step = &search->script.steps[search->attempt.step];
        const Cell cell = cell_of(search->game->player.pose.position);
        if (++setbacks == MOST_SETBACKS)
            return error_set(error, "line %d: got no further than %d,%d on the way to %d,%d",
                             step->line, cell.x, cell.y, step->order.cell.x, step->order.cell.y);
        if (search->game->tick > latest_setback + CLEAR_TICKS) {
            in_a_row = 0;
            latest_setback = search->game->tick;
        }
        if (!wind_back(search, in_a_row++, error))
            return false;
    }
    return true;
}

/* Plays the log once more from the start, as the replay will be. */
static bool record(Search *search, const char *path, Error *error)
{
    const uint32_t ticks = search->game->tick;
    const uint64_t hash = game_hash(search->game);
    Replay *replay = start_afresh(search, error) ? replay_create(search->game, error) : NULL;
    Game *game = search->game;
    bool ok = replay != NULL;
    for (uint32_t tick = 0; ok && tick < ticks; tick++) {
        game_tick(game, &search->log[tick]);
        ok = replay_append(replay, &search->log[tick], error);
    }
    ok = ok && (game_hash(game) == hash || error_set(error, "the recording ends differently")) &&
         replay_write(replay, path, error);
    replay_destroy(replay);
    if (ok)
        printf("%s: %s after %u s, health %d, kills %d of %d, secrets %d of %d, seen %d times\n",
               path, outcome_name(game->outcome), ticks / TICKS_PER_SECOND,
               game->player.inventory.health, game->tally.kills, game->enemy_count,
               game->tally.secrets, game->world->push_wall_count, game->tally.times_seen);
    return ok;
}

static bool run(Search *search, char *const paths[], Error *error)
{
    search->scene = bot_load_scene(paths[0], error);
    return search->scene && script_read(&search->script, paths[1], search->scene, error) &&
           (follow(search, error) || error_prefix(error, "%s", paths[1])) &&
           record(search, paths[2], error);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: route SCENE.cub SCRIPT.route OUT.replay\n", stderr);
        return 2;
    }
    static Search search;
    Error error;
    const bool ok = run(&search, argv + 1, &error);
    if (!ok)
        fprintf(stderr, "route: %s\n", error.text);
    game_destroy(search.game);
    scene_destroy(search.scene);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
