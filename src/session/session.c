/* Makes a session's parts, and hands input, ticks and frames to the mode that has the screen. */
#include <stdlib.h>

#include "moves.h"
#include "settings_keeper.h"

static const Mode *const MODES[MODE_COUNT] = {
    [MODE_PLAY] = &PLAY_MODE,       [MODE_MAP] = &MAP_MODE,           [MODE_MENU] = &MENU_MODE,
    [MODE_ATTRACT] = &ATTRACT_MODE, [MODE_TURN_END] = &TURN_END_MODE, [MODE_SET_UP] = &SET_UP_MODE,
    [MODE_EDIT] = &EDIT_MODE,
};

static const SessionRules RULES[SESSION_KIND_COUNT] = {
    [SESSION_SCENE] = {.first = {.mode = MODE_PLAY},
                       .after_game = {.mode = MODE_QUIT},
                       .on_escape = {.mode = MODE_QUIT},
                       .has_saves = true},
    [SESSION_TITLE] = {.first = {MODE_MENU, .screen = SCREEN_TITLE},
                       .after_game = {MODE_MENU, .screen = SCREEN_TITLE},
                       .on_escape = {.mode = MODE_QUIT},
                       .has_title = true,
                       .has_saves = true},
    [SESSION_CONSOLE] = {.first = {MODE_MENU, .screen = SCREEN_TITLE},
                         .after_game = {MODE_MENU, .screen = SCREEN_TITLE},
                         .on_escape = {MODE_MENU, .screen = SCREEN_PAUSE},
                         .has_title = true,
                         .has_saves = true,
                         .powers_off = true},
    [SESSION_CABINET] = {.first = {MODE_ATTRACT, .screen = SCREEN_ATTRACT},
                         .after_game = {.mode = MODE_TURN_END},
                         .on_escape = {MODE_MENU, .screen = SCREEN_PAUSE},
                         .has_title = true,
                         .has_cabinet = true},
    [SESSION_ATTEMPT] = {.first = {.mode = MODE_PLAY},
                         .after_game = {.mode = MODE_QUIT},
                         .on_escape = {.mode = MODE_QUIT},
                         .is_one_try = true},
    [SESSION_EDITOR] = {.first = {.mode = MODE_EDIT},
                        .after_game = {.mode = MODE_EDIT},
                        .on_escape = {.mode = MODE_EDIT},
                        .is_one_try = true},
};

struct Session {
    SessionConfig config;
    Parts parts;
    Loader *loader;
    SettingsKeeper *keeper;
    void *states[MODE_COUNT];
    Transition current; /* how the mode that has the screen was entered */
    bool is_over, is_finished;
    bool input_repeats; /* a direction is held */
};

/* Takes the level. */
static bool create_parts(Session *session, Level *level, Error *error)
{
    const SessionConfig *config = &session->config;
    const SessionRules *rules = &RULES[config->kind];
    const Scene *first = level ? level_game(level)->scene : NULL;
    const char *saves_folder = rules->has_saves || config->continues ? config->state_folder : NULL;
    Parts *parts = &session->parts;
    *parts = (Parts){.config = config, .rules = rules};
    parts->player = local_player_create(config, error);
    session->loader =
        loader_create(&config->scene_options, rules->has_cabinet, parts->player, error);
    parts->playthrough = playthrough_create(level, session->loader, rules->has_cabinet, error);
    return parts->player && session->loader && parts->playthrough &&
           (parts->listener = listener_create(config, parts->player, error)) &&
           (parts->title = title_create(config, rules->has_title ? first : NULL, error)) &&
           (parts->saves = saves_create(saves_folder, config->is_campaign, parts->playthrough,
                                        parts->player, error)) &&
           (parts->records = records_create(
                config->is_campaign && rules->has_saves ? config->state_folder : NULL,
                &config->scene_options, parts->player, error)) &&
           (session->keeper = settings_keeper_create(
                config->settings, rules->has_cabinet ? NULL : config->settings_path, parts->player,
                error)) &&
           (!rules->has_cabinet || (parts->cabinet = cabinet_create(config, parts->player, error)));
}

static bool create_states(Session *session, Error *error)
{
    for (ModeId id = 0; id < MODE_COUNT; id++)
        if (MODES[id] && MODES[id]->state_size > 0 &&
            !(session->states[id] = calloc(1, MODES[id]->state_size)))
            return error_no_memory(error);
    return true;
}

static void follow(Session *session, Transition next)
{
    session->is_over |= next.mode == MODE_QUIT;
    if (!MODES[next.mode])
        return;
    const Transition from = session->current;
    session->current = next;
    local_player_mark_stale(session->parts.player, true);
    MODES[next.mode]->enter(session->states[next.mode], &session->parts, next, from);
}

static bool take_up_latest_save(const Parts *parts, Error *error)
{
    const SaveSlot latest = saves_list(parts->saves).latest;
    if (latest != SLOT_COUNT)
        return saves_load(parts->saves, latest, error);
    return error_set(error, "there is no saved game of %s to continue; leave out --continue",
                     parts->config->is_campaign ? "the campaign"
                                                : playthrough_home(parts->playthrough));
}

static bool enter_first_mode(Session *session, Error *error)
{
    const Parts *parts = &session->parts;
    Transition first = parts->rules->first;
    const Mode *mode = MODES[first.mode];
    if (mode->open && !mode->open(session->states[first.mode], parts, error))
        return false;
    if (session->config.continues && !take_up_latest_save(parts, error))
        return false;
    if (first.mode == MODE_PLAY)
        tell_of_save_ahead(parts);
    if (session->config.continues || first.mode == MODE_PLAY)
        first = move_into_level(parts);
    follow(session, first);
    return true;
}

static void close_modes(Session *session)
{
    for (ModeId id = 0; id < MODE_COUNT; id++)
        if (MODES[id] && MODES[id]->close && session->states[id])
            MODES[id]->close(session->states[id], &session->parts);
    session->is_finished = true;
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
    if (create_parts(session, level, error) && create_states(session, error) &&
        enter_first_mode(session, error))
        return session;
    close_modes(session); /* a session that never began has nothing to store */
    session_destroy(session);
    return NULL;
}

void session_finish(Session *session)
{
    const Parts *parts = &session->parts;
    if (session->is_finished)
        return;
    if (parts->rules->has_saves)
        save_automatically(parts);
    if (parts->cabinet) {
        const Summary total = playthrough_total(parts->playthrough);
        cabinet_end_turn(parts->cabinet, &total);
    }
    close_modes(session);
    settings_keeper_finish(session->keeper);
    saves_wait(parts->saves);
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    session_finish(session);
    const Parts *parts = &session->parts;
    for (ModeId id = 0; id < MODE_COUNT; id++)
        free(session->states[id]);
    cabinet_destroy(parts->cabinet);
    settings_keeper_destroy(session->keeper);
    records_destroy(parts->records);
    saves_destroy(parts->saves);
    title_destroy(parts->title);
    listener_destroy(parts->listener);
    playthrough_destroy(parts->playthrough);
    loader_destroy(session->loader);
    local_player_destroy(parts->player);
    free(session);
}

static const Mode *current_mode(const Session *session)
{
    return MODES[session->current.mode];
}

static void *current_state(const Session *session)
{
    return session->states[session->current.mode];
}

static ModeStatus mode_status(const Session *session)
{
    const Mode *mode = current_mode(session);
    return mode->status ? mode->status(current_state(session), &session->parts) : (ModeStatus){0};
}

/* A cabinet's visitors set nothing up. */
static Transition answer_request(Session *session)
{
    LocalPlayer *player = session->parts.player;
    const ControlsRequest request = controls_take_request(local_player_controls(player));
    const ModeId mode = session->current.mode;
    if (request == REQUEST_NONE || mode >= MODE_TURN_END || !session_status(session).is_unlocked)
        return go_to(MODE_SAME);
    if (request != REQUEST_OFFER_SET_UP)
        return (Transition){.mode = MODE_SET_UP,
                            .set_up =
                                request == REQUEST_SET_UP_PAD ? SET_UP_CONTROLLER : SET_UP_TOUCH};
    local_player_notify(player, NOTICE_PLAIN,
                        "Unknown controller. To set it up, hold three of its buttons");
    return go_to(MODE_SAME);
}

/* One press may be both a command and menu input; once the mode has changed, it is spent. */
static void hand_input_to_mode(Session *session, const InputEvent *event)
{
    const Transition next =
        current_mode(session)->handle(current_state(session), &session->parts, event);
    local_player_drop_input(session->parts.player);
    follow(session, next);
}

void session_handle(Session *session, const InputEvent *event)
{
    const Parts *parts = &session->parts;
    Controls *controls = local_player_controls(parts->player);
    const bool only_wakes = session_status(session).wants_sleep;
    const InputFamily family = controls_last_family(controls);
    const bool is_deliberate = controls_handle(controls, event);
    local_player_mark_stale(parts->player, controls_last_family(controls) != family); /* prompts */
    if (parts->cabinet)
        cabinet_notice_input(parts->cabinet, event, is_deliberate);
    if (only_wakes || session->is_over)
        local_player_drop_input(parts->player);
    else
        hand_input_to_mode(session, event);
}

static void follow_with_sound(Session *session)
{
    listener_follow(session->parts.listener, session_game(session), mode_status(session).is_moving);
}

void session_poll(Session *session, int64_t now_us)
{
    const Parts *parts = &session->parts;
    session->input_repeats =
        controls_repeat(local_player_controls(parts->player), now_us) != INT64_MAX;
    if (!session->is_over)
        hand_input_to_mode(session, NULL);
    follow(session, answer_request(session));
    saves_poll(parts->saves);
    records_poll(parts->records);
    settings_keeper_poll(session->keeper, now_us);
    Error fault;
    if (session->config.recorder && !recorder_poll(session->config.recorder, now_us, &fault))
        local_player_report(parts->player, NOTICE_WARNING, &fault);
    follow_with_sound(session);
}

void session_tick(Session *session)
{
    const Parts *parts = &session->parts;
    local_player_mark_stale(parts->player, notices_advance(local_player_notices(parts->player), 1));
    if (current_mode(session)->tick)
        follow(session, current_mode(session)->tick(current_state(session), parts));
    if (parts->cabinet && cabinet_tick(parts->cabinet))
        follow(session, parts->rules->after_game);
    follow_with_sound(session);
}

SessionStatus session_status(const Session *session)
{
    const Parts *parts = &session->parts;
    const ModeStatus mode = mode_status(session);
    return (SessionStatus){
        .is_over = session->is_over,
        .is_moving = mode.is_moving,
        .is_steered = mode.is_steered,
        .wants_frame = mode.is_moving || local_player_is_stale(parts->player),
        .wants_ticks = mode.is_moving || mode.wants_ticks || parts->cabinet ||
                       session->input_repeats ||
                       notices_pending(local_player_notices(parts->player)),
        .is_attracting = mode.is_attracting,
        .wants_sleep = mode.is_attracting && cabinet_wants_sleep(parts->cabinet),
        .is_unlocked = !parts->cabinet || cabinet_is_unlocked(parts->cabinet),
    };
}

View session_view(Session *session, const SessionFrame *frame)
{
    const Parts *parts = &session->parts;
    local_player_begin_frame(parts->player, frame);
    View view = current_mode(session)->draw(current_state(session), parts, frame);
    if (parts->cabinet && cabinet_turn(parts->cabinet)->is_under_way && !session->config.world_only)
        cabinet_draw(parts->cabinet, local_player_canvas(parts->player),
                     playthrough_total(parts->playthrough).points);
    local_player_end_frame(parts->player, frame,
                           mode_status(session).is_playing ? session_game(session) : NULL, &view);
    return view;
}

void session_note_shown(Session *session, const SessionFrame *frame)
{
    controls_set_picture(local_player_controls(session->parts.player), frame->width, frame->height,
                         frame->rotation);
}

const Game *session_game(const Session *session)
{
    return playthrough_game(session->parts.playthrough);
}

const Summary *session_earlier(const Session *session)
{
    return playthrough_earlier(session->parts.playthrough);
}

void session_reload(Session *session)
{
    const Transition now = session->current;
    if (!reload_scene(&session->parts) || now.mode == MODE_SET_UP)
        return;
    const bool shows_outcome =
        now.mode == MODE_MENU && (now.screen == SCREEN_GAME_OVER || now.screen == SCREEN_TALLY);
    follow(session, shows_outcome ? go_to(MODE_PLAY) : now); /* a screen borrows from its scene */
}

void session_notify(Session *session, const char *text)
{
    local_player_notify(session->parts.player, NOTICE_PLAIN, text);
}

void session_show_warnings(Session *session, const Diagnostics *diagnostics)
{
    local_player_show_warnings(session->parts.player, diagnostics);
}

bool session_take_screenshot_request(Session *session)
{
    return local_player_take_screenshot_request(session->parts.player) &&
           session_status(session).is_unlocked;
}
