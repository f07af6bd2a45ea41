#include "playthrough.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "points.h"

struct Playthrough {
    Loader *loader;
    Level *level;
    char home[PATH_CAPACITY], first[PATH_CAPACITY];
    GameOptions home_options;
    bool counts_points, is_under_way;
    Summary earlier;
    int32_t best_points; /* of the tries at this level that are over */
};

Playthrough *playthrough_create(Level *level, Loader *loader, bool counts_points, Error *error)
{
    Playthrough *playthrough = malloc(sizeof *playthrough);
    if (!playthrough) {
        level_destroy(level);
        error_no_memory(error);
        return NULL;
    }
    *playthrough = (Playthrough){
        .loader = loader, .level = level, .counts_points = counts_points, .is_under_way = level};
    if (level) {
        path_join(playthrough->home, "", level_game(level)->scene->path);
        playthrough_choose_first(playthrough, playthrough->home);
        playthrough->home_options = level_game(level)->options;
    }
    return playthrough;
}

void playthrough_destroy(Playthrough *playthrough)
{
    if (playthrough)
        level_destroy(playthrough->level);
    free(playthrough);
}

Level *playthrough_level(const Playthrough *playthrough)
{
    return playthrough->level;
}

const Game *playthrough_game(const Playthrough *playthrough)
{
    return playthrough->level ? level_game(playthrough->level) : NULL;
}

const char *playthrough_home(const Playthrough *playthrough)
{
    return playthrough->home;
}

GameOptions playthrough_home_options(const Playthrough *playthrough)
{
    return playthrough->home_options;
}

const char *playthrough_first(const Playthrough *playthrough)
{
    return playthrough->first;
}

bool playthrough_is_from_home(const Playthrough *playthrough)
{
    return strcmp(playthrough->first, playthrough->home) == 0;
}

bool playthrough_is_under_way(const Playthrough *playthrough)
{
    return playthrough->is_under_way;
}

const Summary *playthrough_earlier(const Playthrough *playthrough)
{
    return &playthrough->earlier;
}

Summary playthrough_present(const Playthrough *playthrough)
{
    const Game *game = playthrough_game(playthrough);
    Summary present = summary_of(game);
    if (playthrough->counts_points)
        present.points = max_i32(points_of(game), playthrough->best_points);
    return present;
}

Summary playthrough_total(const Playthrough *playthrough)
{
    Summary total = playthrough->earlier;
    const Summary present = playthrough_present(playthrough);
    summary_add(&total, &present);
    return total;
}

void playthrough_choose_first(Playthrough *playthrough, const char *path)
{
    path_join(playthrough->first, "", path);
}

static bool enter(Playthrough *playthrough, const LevelOrder *order, Summary earlier, Error *error)
{
    if (!loader_load(playthrough->loader, &playthrough->level, order, error))
        return false;
    playthrough->earlier = earlier;
    playthrough->best_points = 0;
    playthrough->is_under_way = true;
    return true;
}

bool playthrough_begin(Playthrough *playthrough, const char *path, const GameOptions *options,
                       int32_t levels_before, Error *error)
{
    return enter(playthrough, &(LevelOrder){.path = path, .options = *options},
                 (Summary){.levels_won = levels_before}, error);
}

bool playthrough_resume(Playthrough *playthrough, const char *path, const Save *save, Error *error)
{
    return enter(playthrough, &(LevelOrder){.path = path, .save = save}, save->earlier, error);
}

bool playthrough_retry(Playthrough *playthrough, Error *error)
{
    const Game *game = playthrough_game(playthrough);
    const int32_t points = playthrough_present(playthrough).points;
    const LevelOrder order = {.path = game->scene->path, .options = game->options};
    if (!enter(playthrough, &order, playthrough->earlier, error))
        return false;
    playthrough->best_points = points;
    return true;
}

const char *playthrough_next(const Playthrough *playthrough)
{
    return game_next_scene(playthrough_game(playthrough));
}

bool playthrough_advance(Playthrough *playthrough, Error *error)
{
    const Game *game = playthrough_game(playthrough);
    LevelOrder order = {.path = playthrough_next(playthrough), .options = game->options};
    order.options.has_start = false;
    order.options.inventory = game_carried_inventory(game);
    return enter(playthrough, &order, playthrough_total(playthrough), error);
}

bool playthrough_reload(Playthrough *playthrough, Error *error)
{
    const Game *game = playthrough_game(playthrough);
    LevelOrder order = {.path = game->scene->path, .options = game->options, .reads_afresh = true};
    order.options.has_start = game->outcome == OUTCOME_PLAYING;
    order.options.start = game->player.pose.position;
    order.options.start_heading = game->player.pose.heading;
    return loader_load(playthrough->loader, &playthrough->level, &order, error);
}

void playthrough_end(Playthrough *playthrough)
{
    playthrough->is_under_way = false;
    playthrough->earlier = (Summary){0};
    playthrough_choose_first(playthrough, playthrough->home);
}

bool playthrough_show(Playthrough *playthrough, const char *path, const GameOptions *options,
                      Error *error)
{
    playthrough_end(playthrough);
    return loader_load(playthrough->loader, &playthrough->level,
                       &(LevelOrder){.path = path, .options = *options}, error);
}

Level *playthrough_swap_level(Playthrough *playthrough, Level *level)
{
    Level *before = playthrough->level;
    playthrough->level = level;
    playthrough->is_under_way = level != NULL;
    return before;
}
