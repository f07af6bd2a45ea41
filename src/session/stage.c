/* Changing the game that a session has loaded: another scene, another try, a save, an edit. */
#include <string.h>

#include "cub3d/base/log.h"
#include "cub3d/session/campaign.h"
#include "session_state.h"

enum { MOST_WARNINGS_SHOWN = 3 };

static bool refuse(Session *session, const Error *error)
{
    log_error("%s", error->text);
    notices_post(&session->notices, NOTICE_ERROR, error->text);
    session->is_stale = true;
    return false;
}

/* Takes both; the scene is NULL if the game is of the one loaded. */
static bool install(Session *session, Scene *scene, Game *game)
{
    if (scene) {
        const SessionConfig *config = &session->config;
        const LevelTools tools = {config->scene_options.data_folder, config->scene_options.pool,
                                  config->scene_options.progress};
        Error error;
        level_drop_textures(session->level);
        Level *level = level_create(scene, game, session->level, &tools, &error);
        if (!level)
            return refuse(session, &error);
        level_destroy(session->level);
        session->level = level;
    } else {
        level_replace_game(session->level, game);
    }
    session->outcome_ticks = 0;
    session->is_stale = true;
    return true;
}

/* Takes the scene. */
static bool enter_scene(Session *session, Scene *scene, const GameOptions *options)
{
    Error error;
    Game *game = game_create(scene, options, &error);
    if (game)
        return install(session, scene, game);
    scene_destroy(scene);
    return refuse(session, &error);
}

bool stage_restart(Session *session, const GameOptions *options)
{
    Error error;
    Game *game = game_create(session_game(session)->scene, options, &error);
    return game ? install(session, NULL, game) : refuse(session, &error);
}

void session_show_warnings(Session *session, const Diagnostics *diagnostics)
{
    size_t shown = 0;
    for (size_t i = 0; i < diagnostics->count && shown < MOST_WARNINGS_SHOWN; i++) {
        if (diagnostics->items[i].severity != SEVERITY_WARNING)
            continue;
        const Error words = campaign_describe(diagnostics, &diagnostics->items[i]);
        notices_post(&session->notices, NOTICE_WARNING, words.text);
        shown++;
    }
    if (diagnostics->totals[SEVERITY_WARNING] > shown)
        notices_post(&session->notices, NOTICE_WARNING, "There are more: 'cub3d check' lists them");
}

/* NULL, with the first fault in `error`, if the scene is refused. */
static Scene *read_scene(Session *session, const char *path, Error *error)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &session->config.scene_options, &diagnostics);
    if (scene)
        session_show_warnings(session, &diagnostics);
    else
        *error = campaign_describe(&diagnostics, diagnostics_first(&diagnostics, SEVERITY_ERROR));
    diagnostics_free(&diagnostics);
    return scene;
}

/* Two levels' pictures at once would be the peak of memory. The old ones go before the new are
 * read, but not for a scene that is going to be refused. */
static void make_room_for(Session *session, const char *path)
{
    SceneOptions options = session->config.scene_options;
    options.text_only = true;
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &options, &diagnostics);
    if (scene)
        level_drop_textures(session->level);
    scene_destroy(scene);
    diagnostics_free(&diagnostics);
}

bool stage_enter(Session *session, const char *path, const GameOptions *options)
{
    make_room_for(session, path);
    if (session->config.is_kiosk) {
        Scene *playable =
            campaign_open_playable(path, &session->config.scene_options, &session->kiosk.skipped);
        return playable && enter_scene(session, playable, options);
    }
    Error error;
    Scene *scene = read_scene(session, path, &error);
    return scene ? enter_scene(session, scene, options) : refuse(session, &error);
}

bool stage_enter_first(Session *session, const GameOptions *options)
{
    if (strcmp(session_game(session)->scene->path, session->first_scene) == 0)
        return stage_restart(session, options);
    return stage_enter(session, session->first_scene, options);
}

void stage_save(Session *session, SaveSlot slot)
{
    archive_save(session->archive, slot, session_game(session), &session->run);
}

bool stage_restore(Session *session, SaveSlot slot)
{
    Restored restored;
    session->is_stale = true;
    if (!archive_restore(session->archive, slot, session_game(session)->scene, &restored) ||
        !install(session, restored.scene, restored.game))
        return false;
    session->run = restored.earlier;
    return true;
}

void session_reload(Session *session)
{
    if (session->config.recording) {
        session_notify(session, "A recording holds one scene: quit and start again");
        return;
    }
    const Game *game = session_game(session);
    Error error;
    Scene *scene = read_scene(session, game->scene->path, &error);
    notices_pin(&session->notices, scene ? NULL : error.text);
    session->is_stale = true;
    if (!scene) {
        log_error("%s", error.text);
        return;
    }
    GameOptions options = game->options;
    options.start = game->player.pose.position;
    options.start_heading = game->player.pose.heading;
    options.has_start = game->outcome == OUTCOME_PLAYING && game_can_start_at(scene, options.start);
    if (!enter_scene(session, scene, &options))
        return;
    log_note("reloaded %s", scene->path);
    session_notify(session, "Reloaded");
    if (session_shows(session, SCREEN_GAME_OVER) || session_shows(session, SCREEN_TALLY))
        flow_set_mode(session, MODE_PLAY);
}
