/* Composes a session's frame: the world, then maps, HUD, menus and messages. */
#include "cub3d/game/appearance.h"
#include "session_state.h"

static float share_of(const Session *session, SettingId percentage)
{
    return (float)session_setting(session, percentage) / 100;
}

static View view_world(Session *session, const SessionFrame *frame)
{
    const bool is_live = session->mode == MODE_PLAY && !session->config.replay;
    const ViewChange pending = controls_pending_view(session->controls, frame->fraction);
    const Viewpoint viewpoint = {
        .width = frame->width,
        .height = frame->height,
        .fraction = session_status(session).is_moving ? frame->fraction : 1,
        .is_live = is_live,
        .turn = pending.turn,
        .look = pending.look,
        .fov = session->config.fov > 0 ? session->config.fov
                                       : (float)session_setting(session, SETTING_FOV),
        .bob = share_of(session, SETTING_BOB),
        .flash = share_of(session, SETTING_FLASH),
        .world_only = session->config.world_only,
    };
    return level_view(session->level, &viewpoint, canvas_overlay(session->canvas));
}

static void draw_hud(Session *session, const Camera *camera, const Prompts *prompts)
{
    const Game *game = session_game(session);
    if (session->shows_minimap)
        maps_draw_minimap(session->maps, session->canvas, game, camera);
    hud_draw(session->canvas, game, camera->heading, prompts);
    if (prompts->family == INPUT_FAMILY_TOUCH) {
        const TouchControls touch = controls_touch(session->controls);
        hud_draw_touch(session->canvas, &touch);
    }
}

/* A touch means what it did in the picture that the player saw. In a fight a tap always fires. */
static void tell_controls(Session *session, const SessionFrame *frame)
{
    const Game *game = session_game(session);
    const bool faces_something = game_use_target(game).kind != USE_NOTHING;
    controls_set_picture(session->controls, frame->width, frame->height, frame->rotation);
    controls_set_situation(session->controls, game->has_combat,
                           !game->has_combat || (faces_something && game_danger(game) < FIXED_ONE));
}

View session_view(Session *session, const SessionFrame *frame)
{
    Canvas *canvas = session->canvas;
    const Game *game = session_game(session);
    const Prompts prompts = {session->config.settings, controls_last_family(session->controls)};
    tell_controls(session, frame);
    canvas_set_margin(canvas, frame->margin);
    canvas_begin(canvas, frame->width, frame->height, frame->grid);
    View view = session_shows_world(session)
                    ? view_world(session, frame)
                    : (View){.overlay = canvas_overlay(canvas), .smooth = true};
    view.brightness = share_of(session, SETTING_BRIGHTNESS) - 1;

    const bool is_playing = session->mode == MODE_PLAY;
    if (session->mode == MODE_MENU)
        menu_draw(session->menu, canvas, prompts.family);
    else if (session->mode == MODE_MAP)
        maps_draw_full(session->maps, canvas, game, &view.camera, prompts.family);
    else if (!session->config.world_only)
        draw_hud(session, &view.camera, &prompts);
    if (!is_playing || !session->config.world_only)
        notices_draw(&session->notices, canvas, is_playing ? game : NULL, &prompts);
    if (session->shows_stats && frame->stats)
        frame_stats_draw(frame->stats, canvas);
    session->is_stale = false;
    return view;
}
