/* route SCENE.cub SCRIPT.route OUT.replay: follows a route to the exit, and records the run.
 *
 * When an order fails, the game is wound back and the order is tried again after a longer wait, so
 * a route says where to go and this program finds when. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/game/snapshot.h"
#include "cub3d/store/replay.h"
#include "pilot.h"
#include "way.h"

enum {
    WAIT_STEP_TICKS = TICKS_PER_SECOND * 3 / 4,
    MOST_WAIT_TICKS = 24 * TICKS_PER_SECOND,
    MOST_SUCCESSES = 4, /* of one order, before an earlier one takes the blame */
    MOST_TRIES = 1000,
    SNAPSHOT_CAPACITY = 128 << 10,
};

/* The game as it stood before an order, and what has been tried from there. */
typedef struct {
    uint8_t bytes[SNAPSHOT_CAPACITY];
    size_t size;
    int32_t wait_ticks, successes;
} Checkpoint;

typedef struct {
    Scene *scene;
    Script script;
    Pilot pilot;
    Checkpoint checkpoints[SCRIPT_MAX_ORDERS + 1];
} Search;

static void append(void *context, const uint8_t *bytes, size_t size)
{
    Checkpoint *checkpoint = context;
    if (checkpoint->size + size > sizeof checkpoint->bytes)
        return; /* snapshot_read then refuses it */
    memcpy(checkpoint->bytes + checkpoint->size, bytes, size);
    checkpoint->size += size;
}

static void keep(Checkpoint *checkpoint, const Game *game)
{
    checkpoint->size = 0;
    checkpoint->wait_ticks = checkpoint->successes = 0;
    snapshot_write(game, append, checkpoint);
}

static bool start_afresh(Search *search, Error *error)
{
    const GameOptions options = game_default_options();
    game_destroy(search->pilot.game);
    search->pilot.game = game_create(search->scene, &options, error);
    return search->pilot.game != NULL;
}

static bool follow(Search *search, Error *error)
{
    if (!start_afresh(search, error))
        return false;
    keep(&search->checkpoints[0], search->pilot.game);
    int32_t next = 0;
    int32_t furthest = 0;
    for (int32_t tries = 0; next >= 0 && tries < MOST_TRIES; tries++) {
        if (search->pilot.game->outcome == OUTCOME_WON)
            return true;
        if (next == search->script.count)
            return error_set(error, "the route ends short of the exit");
        furthest = next > furthest ? next : furthest;
        Checkpoint *from = &search->checkpoints[next];
        if (from->wait_ticks > MOST_WAIT_TICKS || from->successes == MOST_SUCCESSES) {
            next--;
            continue;
        }
        if (!start_afresh(search, error) ||
            !snapshot_read(search->pilot.game, from->bytes, from->size, error))
            return false;
        const bool is_done =
            pilot_obey(&search->pilot, &search->script.orders[next], from->wait_ticks);
        from->wait_ticks += WAIT_STEP_TICKS * (is_done ? 3 : 1);
        from->successes += is_done;
        if (is_done)
            keep(&search->checkpoints[++next], search->pilot.game);
    }
    const Order *order = &search->script.orders[furthest];
    return error_set(error, "found no way past %d,%d on line %d", order->cell.x, order->cell.y,
                     order->line);
}

/* Plays the log once more from the start, as the replay will be. */
static bool record(Search *search, const char *path, Error *error)
{
    const uint32_t ticks = search->pilot.game->tick;
    Replay *replay = start_afresh(search, error) ? replay_create(search->pilot.game, error) : NULL;
    Game *game = search->pilot.game;
    bool ok = replay != NULL;
    for (uint32_t tick = 0; ok && tick < ticks; tick++) {
        game_tick(game, &search->pilot.log[tick]);
        ok = replay_append(replay, &search->pilot.log[tick], error);
    }
    ok = ok && (game->outcome == OUTCOME_WON || error_set(error, "the recording does not win")) &&
         replay_write(replay, path, error);
    replay_destroy(replay);
    if (ok)
        printf("%s: %u s, health %d, kills %d of %d, secrets %d of %d, seen %d times\n", path,
               ticks / TICKS_PER_SECOND, game->player.inventory.health, game->tally.kills,
               game->enemy_count, game->tally.secrets, game->world->push_wall_count,
               game->tally.times_seen);
    return ok;
}

static bool run(Search *search, char *const paths[], Error *error)
{
    Diagnostics diagnostics = {0};
    search->scene = scene_load(paths[0], &(SceneOptions){0}, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!search->scene)
        return error_set(error, "'cub3d check %s' says what is wrong with the scene", paths[0]);
    if (search->scene->width * search->scene->height > WAY_MAX_CELLS)
        return error_set(error, "%s has more than %d cells", paths[0], WAY_MAX_CELLS);
    return script_read(&search->script, paths[1], search->scene, error) &&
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
    game_destroy(search.pilot.game);
    scene_destroy(search.scene);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
