#include "first_scene.h"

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

static bool read_replay(FirstScene *first, const char *path)
{
    Error error;
    first->replay = replay_load(path, &error);
    if (first->replay)
        return true;
    span_write_escaped(span_of(error.text), stderr); /* it is worded as a compiler's already */
    fputc('\n', stderr);
    return false;
}

static bool find_campaign(FirstScene *first, const Options *options, char path[PATH_CAPACITY],
                          Error *error)
{
    first->is_campaign = true;
    return campaign_level_after(path, options->data_folder, "") ||
           error_set(error,
                     "there is no campaign in %s; name a scene, or keep maps/ and textures/ beside "
                     "the program",
                     options->data_folder);
}

static bool find_scene(FirstScene *first, const Options *options, char path[PATH_CAPACITY],
                       Error *error)
{
    const bool replay_names_it =
        first->replay && first->replay->scene_path && options->scene_count == 0;
    if (!replay_names_it && !options->scene)
        return find_campaign(first, options, path, error);
    char *found = replay_names_it ? replay_find_scene(first->replay, options->replay, error) : NULL;
    if (replay_names_it && !found)
        return false;
    const bool fits = path_join(path, "", found ? found : options->scene);
    free(found);
    return fits || error_set(error, "the scene's path is too long");
}

SessionKind first_scene_session_kind(const FirstScene *first, const Options *options)
{
    if (options->subcommand == SUBCOMMAND_EDIT)
        return SESSION_EDITOR;
    if (options->replay || options->record)
        return SESSION_ATTEMPT;
    if (options->platform.kiosk)
        return SESSION_CABINET;
    if (options->powers_off)
        return SESSION_CONSOLE;
    const bool wants_the_world =
        (options->game.has_start || options->no_hud) && !options->continues;
    return (first->is_campaign || options->scenes_folder) && !wants_the_world ? SESSION_TITLE
                                                                              : SESSION_SCENE;
}

/* The campaign's title is a picture of its own, which need not wait for a level's. */
bool first_scene_is_bare(const FirstScene *first, const Options *options)
{
    const SessionKind kind = first_scene_session_kind(first, options);
    return first->is_campaign && kind != SESSION_SCENE && kind != SESSION_ATTEMPT;
}

/* A kiosk or a console has no terminal to tell, so it shows the campaign rather than nothing, and
 * the fault on its title. */
static bool read_any_scene(FirstScene *first, const Options *options, char path[PATH_CAPACITY],
                           SceneOptions reading)
{
    Error error = {"no scene can be played"};
    first->scene = campaign_open_playable(path, &reading, NULL, &first->diagnostics);
    if (!first->scene && !first->is_campaign && find_campaign(first, options, path, &error)) {
        reading.text_only = first_scene_is_bare(first, options);
        first->scene = campaign_open_playable(path, &reading, NULL, NULL);
    }
    return first->scene || refuse(&error);
}

static bool read_scene(FirstScene *first, const Options *options, Pool *pool,
                       const Progress *progress)
{
    char path[PATH_CAPACITY];
    Error error;
    if (!find_scene(first, options, path, &error))
        return refuse(&error);
    SceneOptions reading = options_for_scene(options, pool, progress);
    reading.text_only = first_scene_is_bare(first, options);
    if (options->platform.kiosk || options->powers_off)
        return read_any_scene(first, options, path, reading);
    first->scene = scene_load(path, &reading, &first->diagnostics);
    diagnostics_print(&first->diagnostics, stderr, system_wants_color(stderr));
    return first->scene != NULL;
}

/* A replay sets the game up as it was recorded, except where the command line says otherwise. */
static GameOptions game_options(const FirstScene *first, const Options *options)
{
    if (!first->replay)
        return options->game;
    GameOptions game = first->replay->options;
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

bool first_scene_read(FirstScene *first, const Options *options, Pool *pool,
                      const Progress *progress)
{
    *first = (FirstScene){0};
    if ((options->replay && !read_replay(first, options->replay)) ||
        !read_scene(first, options, pool, progress))
        return false;
    Error error;
    if (first->replay && !replay_matches(first->replay, first->scene, &error))
        log_warning("%s", error.text);
    const GameOptions game = game_options(first, options);
    first->game = game_create(first->scene, &game, &error);
    return first->game || refuse(&error);
}

void first_scene_free(FirstScene *first)
{
    diagnostics_free(&first->diagnostics);
    game_destroy(first->game);
    scene_destroy(first->scene);
    replay_destroy(first->replay);
}
