/* balance [-v] SCENE.cub...: has each bot play each scene from twelve start times, with no second
 * chances, and prints how often it won. With -v it also says how each game ended. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../bots/bot.h"
#include "cub3d/base/array.h"

enum {
    TRIALS = 12,
    START_STEP_TICKS = 173, /* a prime, so that no patrol is met twice at one point of its round */
    MOST_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

typedef struct {
    BotKind bot;
    Difficulty difficulty;
    bool is_fully_lit;
    const char *remark; /* NULL for the three that the levels are tuned to */
} Contest;

static const Contest CONTESTS[] = {
    {BOT_RUNNER, DIFFICULTY_NORMAL, false, NULL},
    {BOT_FIGHTER, DIFFICULTY_NORMAL, false, NULL},
    {BOT_SNEAKER, DIFFICULTY_NORMAL, false, NULL},
    {BOT_SNEAKER, DIFFICULTY_NORMAL, true, "with every room fully lit"},
    {BOT_NOVICE, DIFFICULTY_EASY, false, "on easy"},
};

/* All but the first two are sums over the games that were won. */
typedef struct {
    int32_t wins, unseen;
    int32_t seconds, health, ammo;
} Results;

static void play(Game *game, BotKind kind, int32_t trial)
{
    static Bot bot;
    bot = (Bot){.kind = kind, .fight.random = game->random};
    for (int32_t tick = 0; tick < trial * START_STEP_TICKS; tick++)
        game_tick(game, &(Actions){0});
    Order order;
    for (bool has_order = false; game->outcome == OUTCOME_PLAYING && game->tick < MOST_TICKS;) {
        if (!has_order && !bot_next_objective(&bot, game, &order))
            return;
        has_order = !bot_play(&bot, game, order);
    }
}

static void tell(const Game *game, int32_t seconds)
{
    const Cell cell = cell_of(game->player.pose.position);
    printf("#   %s at %d,%d after %d s: health %d, rounds %d, kills %d, seen %d times\n",
           outcome_name(game->outcome), cell.x, cell.y, seconds, game->player.inventory.health,
           game->player.inventory.ammo, game->tally.kills, game->tally.times_seen);
}

static bool hold(const Contest *contest, Scene scene, bool is_verbose, Results *results,
                 Error *error)
{
    if (contest->is_fully_lit)
        scene.ambient = (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX};
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        GameOptions options = game_default_options();
        options.difficulty = contest->difficulty;
        options.seed += (uint64_t)trial;
        Game *game = game_create(&scene, &options, error);
        if (!game)
            return false;
        play(game, contest->bot, trial);
        const int32_t seconds = ((int32_t)game->tick - trial * START_STEP_TICKS) / TICKS_PER_SECOND;
        if (is_verbose)
            tell(game, seconds);
        if (game->outcome == OUTCOME_WON) {
            results->wins++;
            results->unseen += game->tally.times_seen == 0;
            results->seconds += seconds;
            results->health += game->player.inventory.health;
            results->ammo += game->player.inventory.ammo;
        }
        game_destroy(game);
    }
    return true;
}

static void report(const char *path, const Contest *contest, const Results *results)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const int32_t wins = results->wins;
    if (contest->remark)
        printf("# %s, the %s wins %d of %d\n", contest->remark, BOT_NAMES[contest->bot], wins,
               TRIALS);
    else
        printf("%.*s %s %d/%d\n", (int)strcspn(name, "."), name, BOT_NAMES[contest->bot], wins,
               TRIALS);
    if (wins > 0)
        printf("#   %d unseen; a win takes %d s, and leaves %d health and %d rounds\n",
               results->unseen, results->seconds / wins, results->health / wins,
               results->ammo / wins);
}

static bool measure(const char *path, bool is_verbose, Error *error)
{
    Scene *scene = bot_load_scene(path, error);
    bool ok = scene != NULL;
    for (int32_t i = 0; ok && i < ARRAY_COUNT(CONTESTS); i++) {
        Results results = {0};
        ok = hold(&CONTESTS[i], *scene, is_verbose, &results, error);
        if (ok)
            report(path, &CONTESTS[i], &results);
    }
    scene_destroy(scene);
    return ok;
}

int main(int argc, char **argv)
{
    const bool is_verbose = argc > 1 && strcmp(argv[1], "-v") == 0;
    if (argc < 2 + is_verbose) {
        fputs("usage: balance [-v] SCENE.cub...\n", stderr);
        return 2;
    }
    for (int i = 1 + is_verbose; i < argc; i++) {
        Error error;
        if (!measure(argv[i], is_verbose, &error)) {
            fprintf(stderr, "balance: %s\n", error.text);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
