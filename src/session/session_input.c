/* Input that is not the player's actions: commands, the full map and menus. */
#include "session_state.h"

static void pause_or_resume(Session *session)
{
    if (session->mode != MODE_MENU)
        flow_show(session, SCREEN_PAUSE);
    else if (session->screen == SCREEN_PAUSE)
        flow_set_mode(session, MODE_PLAY);
}

static void obey(Session *session, Command command)
{
    const Game *game = session_game(session);
    session->is_stale = true;
    switch (command) {
    case COMMAND_MINIMAP:
        session->shows_minimap = !session->shows_minimap;
        break;
    case COMMAND_FULL_MAP:
        if (session->mode != MODE_MENU)
            flow_set_mode(session, session->mode == MODE_MAP ? MODE_PLAY : MODE_MAP);
        break;
    case COMMAND_PAUSE:
        pause_or_resume(session);
        break;
    case COMMAND_SCREENSHOT:
        session->wants_screenshot = session_is_unlocked(session);
        break;
    case COMMAND_STATISTICS:
        session->shows_stats = !session->shows_stats;
        break;
    case COMMAND_QUICK_SAVE:
        if (game->outcome == OUTCOME_PLAYING)
            stage_save(session, SLOT_QUICK);
        break;
    case COMMAND_QUICK_LOAD:
        if (archive_can_save(session->archive))
            flow_load(session,
                      archive_has(session->archive, SLOT_QUICK) ? SLOT_QUICK : SLOT_AUTOMATIC);
        break;
    case COMMAND_QUIT:
        if (session->config.is_kiosk)
            pause_or_resume(session);
        else
            session->is_over = true;
        break;
    }
}

static void work_map(Session *session, const MenuInput *input)
{
    const MapResult result = maps_handle(session->maps, input);
    session->is_stale |= result == MAP_REDRAW;
    if (result == MAP_CLOSE)
        flow_set_mode(session, MODE_PLAY);
}

static void work_menu(Session *session, const MenuInput *input)
{
    const MenuResult result = menu_handle(session->menu, input);
    session->is_stale |= result.redraw;
    session_play_menu_cue(session, result.cue);
    flow_choose(session, &result);
}

/* With `obeyed` false, it is all dropped. */
static void take_from_controls(Session *session, bool obeyed)
{
    /* One press may be both a command and menu input; once the screen has changed, it is spent. */
    const Mode mode = session->mode;
    for (Command command; controls_next_command(session->controls, &command);)
        if (obeyed)
            obey(session, command);
    for (MenuInput input; controls_next_menu_input(session->controls, &input);) {
        if (obeyed && session->mode == mode && mode == MODE_MAP)
            work_map(session, &input);
        else if (obeyed && session->mode == mode && mode == MODE_MENU)
            work_menu(session, &input);
    }
    if (session->mode == MODE_MENU)
        controls_set_mode(session->controls,
                          menu_is_capturing(session->menu) ? CONTROLS_CAPTURE : CONTROLS_MENU);
}

void session_handle(Session *session, const InputEvent *event)
{
    const bool only_wakes = kiosk_wants_sleep(session);
    const InputFamily family = controls_last_family(session->controls);
    const bool is_deliberate = controls_handle(session->controls, event);
    session->is_stale |= controls_last_family(session->controls) != family; /* prompts follow it */
    if (session->config.is_kiosk)
        kiosk_notice_input(session, event, is_deliberate);
    take_from_controls(session, !only_wakes);
}

void session_poll(Session *session, int64_t now_us)
{
    session->menu_repeats = controls_repeat(session->controls, now_us) != INT64_MAX;
    take_from_controls(session, true);
    session->is_stale |= archive_poll(session->archive);
    session_update_sound(session);
}

bool session_take_screenshot_request(Session *session)
{
    const bool wanted = session->wants_screenshot;
    session->wants_screenshot = false;
    return wanted;
}
