/* A session's life and its ticks. */
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/base/log.h"
#include "session_state.h"

static bool load_title_art(Session *session, Error *error)
{
    const SceneOptions *options = &session->config.scene_options;
    const SheetOrder orders[] = {
        {&session->backdrop, TEXTURE_SPRITE, .name = "title/backdrop", .columns = 1, .rows = 1},
        {&session->logo, TEXTURE_SPRITE, .name = "title/logo", .columns = 1, .rows = 1},
    };
    return sheets_make(orders, ARRAY_COUNT(orders), options->data_folder, options->pool, error);
}

static bool create_parts(Session *session, Error *error)
{
    const SessionConfig *config = &session->config;
    session->controls = controls_create(config->settings, error);
    session->canvas = canvas_create(error);
    session->menu = menu_create(config->settings, error);
    session->maps = maps_create(error);
    session->archive =
        archive_create(config, session_game(session)->scene, &session->notices, error);
    return session->controls && session->canvas && session->menu && session->maps &&
           session->archive &&
           (!(config->is_campaign || config->is_kiosk) || load_title_art(session, error));
}

static void destroy_parts(Session *session)
{
    archive_destroy(session->archive);
    replay_destroy(session->kiosk.demo);
    sheet_free(&session->logo);
    sheet_free(&session->backdrop);
    maps_destroy(session->maps);
    menu_destroy(session->menu);
    canvas_destroy(session->canvas);
    controls_destroy(session->controls);
    level_destroy(session->level);
    free(session);
}

static void open_first_screen(Session *session)
{
    if (session->config.is_kiosk) {
        archive_read_scores(session->archive, &session->kiosk.scores);
        flow_show(session, SCREEN_ATTRACT);
    } else if (session->config.is_campaign) {
        flow_show(session, SCREEN_TITLE);
    } else {
        flow_begin_level(session);
    }
}

Session *session_create(const SessionConfig *config, Level *level, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        level_destroy(level);
        error_no_memory(error);
        return NULL;
    }
    session->config = *config;
    session->level = level;
    session->first_options = level_game(level)->options;
    path_join(session->first_scene, "", level_game(level)->scene->path);
    if (!create_parts(session, error)) {
        destroy_parts(session);
        return NULL;
    }
    open_first_screen(session);
    return session;
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    flow_save_automatically(session);
    archive_write_settings(session->archive);
    destroy_parts(session);
}

/* False when a replay has none left. */
static bool take_actions(Session *session, Actions *actions)
{
    const Replay *replay = session->config.replay;
    *actions = controls_tick(session->controls);
    if (!replay)
        return true;
    const bool has_actions = replay_next(replay, &session->cursor, actions);
    session->is_over |= session->cursor.step == replay->step_count;
    return has_actions;
}

static void tick_game(Session *session)
{
    Actions actions;
    if (!take_actions(session, &actions))
        return;
    Error error;
    if (session->config.recording && !replay_append(session->config.recording, &actions, &error)) {
        log_warning("the recording ends here: %s", error.text);
        session->is_over = true;
        return;
    }
    level_tick(session->level, &actions);
    notices_observe(&session->notices, session_game(session),
                    session_setting(session, SETTING_CAPTIONS));
    flow_follow_outcome(session);
}

void session_tick(Session *session)
{
    session->screen_ticks += session->screen_ticks < INT32_MAX;
    session->is_stale |= notices_advance(&session->notices, 1);
    if (session->mode == MODE_PLAY)
        tick_game(session);
    else if (session->mode == MODE_MENU)
        session->is_stale |= menu_advance(session->menu, 1);
    if (session->config.is_kiosk)
        kiosk_tick(session);
    session_update_sound(session);
}

SessionStatus session_status(const Session *session)
{
    const bool is_moving = session->mode == MODE_PLAY || session_shows(session, SCREEN_DEMO);
    return (SessionStatus){
        .is_over = session->is_over,
        .is_moving = is_moving,
        .wants_frame = is_moving || session->is_stale,
        .wants_ticks = is_moving || session->config.is_kiosk || session->menu_repeats ||
                       notices_pending(&session->notices) || menu_is_capturing(session->menu),
        .is_attracting = kiosk_is_attracting(session),
        .wants_sleep = kiosk_wants_sleep(session),
        .is_unlocked = session_is_unlocked(session),
    };
}

const Game *session_game(const Session *session)
{
    return level_game(session->level);
}

void session_notify(Session *session, const char *text)
{
    notices_post(&session->notices, NOTICE_PLAIN, text);
    session->is_stale = true;
}
