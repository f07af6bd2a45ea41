#include "opening.h"

#include <stdlib.h>

#include "cub3d/base/log.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/system.h"
#include "cub3d/session/campaign.h"

static bool refuse(const Error *error)
{
    log_error("%s", error->text);
    return false;
}

static bool read_replay(Opening *opening, const char *path)
{
    Error error;
    opening->replay = replay_load(path, &error);
    if (opening->replay)
        return true;
    span_write_escaped(span_of(error.text), stderr); /* it is worded as a compiler's already */
    fputc('\n', stderr);
    return false;
}

static bool find_campaign(Opening *opening, const Options *options, char path[PATH_CAPACITY],
                          Error *error)
{
    opening->is_campaign = true;
    return campaign_level_after(path, options->data_folder, "") ||
           error_set(error,
                     "there is no campaign in %s; name a scene, or keep maps/ and textures/ beside "
                     "the program",
                     options->data_folder);
}

static bool find_scene(Opening *opening, const Options *options, char path[PATH_CAPACITY],
                       Error *error)
{
    const bool replay_names_it =
        opening->replay && opening->replay->scene_path && options->scene_count == 0;
    if (!replay_names_it && !options->scene)
        return find_campaign(opening, options, path, error);
    char *found =
        replay_names_it ? replay_find_scene(opening->replay, options->replay, error) : NULL;
    if (replay_names_it && !found)
        return false;
    const bool fits = path_join(path, "", found ? found : options->scene);
    free(found);
    return fits || error_set(error, "the scene's path is too long");
}

/* A kiosk has nobody to tell, so it shows the campaign rather than nothing. */
static bool read_kiosk_scene(Opening *opening, const Options *options, char path[PATH_CAPACITY],
                             const SceneOptions *reading)
{
    Error error = {"no scene can be played"};
    opening->scene = campaign_open_playable(path, reading, NULL);
    if (!opening->scene && !opening->is_campaign && find_campaign(opening, options, path, &error))
        opening->scene = campaign_open_playable(path, reading, NULL);
    return opening->scene || refuse(&error);
}

static bool read_scene(Opening *opening, const Options *options, Pool *pool,
                       const Progress *progress)
{
    char path[PATH_CAPACITY];
    Error error;
    if (!find_scene(opening, options, path, &error))
        return refuse(&error);
    const SceneOptions reading = options_for_scene(options, pool, progress);
    if (options->platform.kiosk)
        return read_kiosk_scene(opening, options, path, &reading);
    opening->scene = scene_load(path, &reading, &opening->diagnostics);
    diagnostics_print(&opening->diagnostics, stderr, system_wants_color(stderr));
    return opening->scene != NULL;
}

/* A replay sets the game up as it was recorded, except where the command line says otherwise. */
static GameOptions game_options(const Opening *opening, const Options *options)
{
    if (!opening->replay)
        return options->game;
    GameOptions game = opening->replay->options;
    if (options_given(options, "peaceful"))
        game.peaceful = true;
    if (options_given(options, "difficulty"))
        game.difficulty = options->game.difficulty;
    if (options_given(options, "camera")) {
        game.has_start = true;
        game.start = options->game.start;
        game.start_heading = options->game.start_heading;
    }
    return game;
}

bool opening_read(Opening *opening, const Options *options, Pool *pool, const Progress *progress)
{
    *opening = (Opening){0};
    if ((options->replay && !read_replay(opening, options->replay)) ||
        !read_scene(opening, options, pool, progress))
        return false;
    Error error;
    if (opening->replay && !replay_matches(opening->replay, opening->scene, &error))
        log_warning("%s", error.text);
    const GameOptions game = game_options(opening, options);
    opening->game = game_create(opening->scene, &game, &error);
    return opening->game || refuse(&error);
}

void opening_free(Opening *opening)
{
    diagnostics_free(&opening->diagnostics);
    game_destroy(opening->game);
    scene_destroy(opening->scene);
    replay_destroy(opening->replay);
}
