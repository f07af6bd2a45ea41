/* A replay in memory: adding to it, stepping through it, and finding its scene. */
#include "cub3d/store/replay.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/file.h"

#include "replay_words.h"

_Static_assert(1 << WORD_LEAN_RIGHT == BUTTON_LEAN_RIGHT, "button words follow the Button bits");

const char *const ACTION_WORDS[WORD_COUNT] = {
    "run",    "sneak", "jump",  "use",   "aim",       "fire",       "melee",
    "reload", "throw", "douse", "torch", "lean-left", "lean-right", "forward",
    "back",   "left",  "right", "move",  "turn",      "look",       "weapon",
};

const char *const WEAPON_WORDS[WEAPON_WORD_COUNT] = {"1", "2", "3", "next", "previous"};

Replay *replay_create(const Game *game, Error *error)
{
    Replay *replay = malloc(sizeof *replay);
    char *scene_path = strdup(game->scene->path);
    if (!replay || !scene_path) {
        free(scene_path);
        free(replay);
        error_no_memory(error);
        return NULL;
    }
    *replay = (Replay){
        .options = game->options,
        .rules = GAME_RULES,
        .scene_path = scene_path,
        .has_scene_hash = true,
        .scene_hash = game->scene->hash,
    };
    return replay;
}

void replay_destroy(Replay *replay)
{
    if (!replay)
        return;
    free(replay->steps);
    free(replay->scene_path);
    free(replay);
}

static bool same_actions(const Actions *a, const Actions *b)
{
    return a->forward == b->forward && a->right == b->right && a->turn == b->turn &&
           a->look == b->look && a->buttons == b->buttons && a->weapon == b->weapon;
}

static bool add_step(Replay *replay, const Actions *actions, Error *error)
{
    if (replay->step_count == REPLAY_MAX_STEPS)
        return error_set(error, "a replay holds at most %d changes of input", REPLAY_MAX_STEPS);
    ReplayStep *steps =
        array_reserve(replay->steps, &replay->step_capacity, replay->step_count + 1, sizeof *steps);
    if (!steps)
        return error_no_memory(error);
    replay->steps = steps;
    steps[replay->step_count++] = (ReplayStep){0, *actions};
    return true;
}

bool replay_append_ticks(Replay *replay, const Actions *actions, uint32_t ticks, Error *error)
{
    if (ticks > REPLAY_MAX_TICKS - replay->tick_count)
        return error_set(error, "a replay holds at most %d ticks", REPLAY_MAX_TICKS);
    if (ticks == 0)
        return true;
    const bool goes_on = replay->step_count > 0 &&
                         same_actions(&replay->steps[replay->step_count - 1].actions, actions);
    if (!goes_on && !add_step(replay, actions, error))
        return false;
    replay->steps[replay->step_count - 1].ticks += ticks;
    replay->tick_count += ticks;
    return true;
}

bool replay_append(Replay *replay, const Actions *actions, Error *error)
{
    return replay_append_ticks(replay, actions, 1, error);
}

bool replay_next(const Replay *replay, ReplayCursor *cursor, Actions *actions)
{
    if (cursor->step >= replay->step_count)
        return false;
    const ReplayStep *step = &replay->steps[cursor->step];
    *actions = step->actions;
    if (++cursor->ticks_into_step == step->ticks)
        *cursor = (ReplayCursor){cursor->step + 1, 0};
    return true;
}

/* Rules 1 and 2 move the player alike, so they differ only where there are enemies. */
static bool rules_agree(const Replay *replay, const Scene *scene)
{
    bool has_enemies = false;
    for (size_t i = 0; i < scene->thing_count && !replay->options.peaceful; i++)
        has_enemies |= scene->things[i].tile->kind == TILE_ENEMY;
    return replay->rules == GAME_RULES || (replay->rules == 1 && !has_enemies);
}

bool replay_matches(const Replay *replay, const Scene *scene, Error *warning)
{
    if (!rules_agree(replay, scene))
        return error_set(warning,
                         "the replay was made under rules %d and these are rules %d, so it may "
                         "end differently",
                         replay->rules, GAME_RULES);
    if (replay->has_scene_hash && replay->scene_hash != scene->hash)
        return error_set(warning,
                         "the scene %s has changed since the replay was made, or is another one, "
                         "so the replay may end differently",
                         scene->path);
    return true;
}

char *replay_find_scene(const Replay *replay, const char *replay_path, Error *error)
{
    const char *named = replay->scene_path;
    if (!named) {
        error_set(error, "%s names no scene: give one on the command line", replay_path);
        return NULL;
    }
    char folder[PATH_CAPACITY], path[PATH_CAPACITY];
    path_folder(folder, replay_path);
    const char *const places[][2] = {{folder, named}, {"", named}, {folder, path_name(named)}};
    for (int32_t i = 0; i < ARRAY_COUNT(places); i++) {
        if (path_join(path, places[i][0], places[i][1]) && file_is_regular(path)) {
            char *found = strdup(path);
            if (!found)
                error_no_memory(error);
            return found;
        }
    }
    error_set(error, "cannot find %s, the scene of %s: give it on the command line", named,
              replay_path);
    return NULL;
}
