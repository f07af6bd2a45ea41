/* Which screen follows which: title, levels, pause, tally, game over and the ending. */
#include "cub3d/base/numeric.h"
#include "session_state.h"

enum {
    TICKS_BEFORE_TALLY = 20,
    TICKS_BEFORE_GAME_OVER = 50,

    POINTS_PER_KILL = 100,
    POINTS_PER_COLLECTIBLE = 250,
    POINTS_PER_SECRET = 500,
    POINTS_FOR_EXIT = 1000,
    POINTS_FOR_UNSEEN = 2000,
    POINTS_PER_SECOND_SAVED = 2,
    PAR_SECONDS = 480,
};

/* Only a kiosk counts points. */
static Summary figures_of(const Session *session)
{
    const Game *game = session_game(session);
    Summary figures = summary_of(game);
    if (!session->config.is_kiosk)
        return figures;
    const Tally *tally = &game->tally;
    figures.points = tally->kills * POINTS_PER_KILL + tally->secrets * POINTS_PER_SECRET +
                     tally->collectibles * POINTS_PER_COLLECTIBLE;
    if (game->outcome == OUTCOME_WON)
        figures.points += POINTS_FOR_EXIT +
                          (game->has_combat && tally->times_seen == 0 ? POINTS_FOR_UNSEEN : 0) +
                          max_i32(PAR_SECONDS - figures.seconds, 0) * POINTS_PER_SECOND_SAVED;
    return figures;
}

static void add_level_to_run(Session *session)
{
    const Summary level = figures_of(session);
    summary_add(&session->run, &level);
}

void flow_set_mode(Session *session, Mode mode)
{
    session->mode = mode;
    session->screen_ticks = 0;
    session->is_stale = true;
    controls_set_mode(session->controls, mode == MODE_PLAY ? CONTROLS_PLAY : CONTROLS_MENU);
    if (mode == MODE_MAP)
        maps_open(session->maps, session_game(session));
    archive_write_settings(session->archive);
}

static void open_screen(Session *session, MenuScreen screen, int32_t new_place)
{
    const bool is_about_run = screen == SCREEN_ENDING || screen == SCREEN_INITIALS;
    const MenuContent content = {
        .kiosk = session->config.is_kiosk,
        .can_save = archive_can_save(session->archive),
        .can_load = archive_has(session->archive, archive_latest(session->archive)),
        .has_title = session->config.is_campaign || session->config.is_kiosk,
        .backdrop = sheet_at_tick(&session->backdrop, 0),
        .logo = sheet_at_tick(&session->logo, 0),
        .level_name = session_game(session)->scene->title,
        .figures = is_about_run ? session->run : figures_of(session),
        .scores = &session->kiosk.scores,
        .new_place = new_place,
    };
    session->screen = screen;
    flow_set_mode(session, MODE_MENU);
    menu_open(session->menu, screen, &content);
}

void flow_show(Session *session, MenuScreen screen)
{
    open_screen(session, screen, 0);
}

void flow_show_scores(Session *session, int32_t new_place)
{
    open_screen(session, SCREEN_SCORES, new_place);
}

void flow_save_automatically(Session *session)
{
    const Game *game = session_game(session);
    if (!session->config.no_automatic_saves && session_shows_world(session) &&
        game->outcome != OUTCOME_DEAD)
        stage_save(session, SLOT_AUTOMATIC);
}

void flow_begin_level(Session *session)
{
    flow_set_mode(session, MODE_PLAY);
    notices_show_title(&session->notices, session_game(session)->scene->title);
}

static const char *how_to_move(InputFamily family)
{
    switch (family) {
    case INPUT_FAMILY_PAD:
        return "The left stick walks, and the right stick turns.";
    case INPUT_FAMILY_JOYSTICK:
        return "The stick walks and turns.";
    case INPUT_FAMILY_TOUCH:
        return "Drag on the left to walk, and on the right to turn.";
    default:
        return "{forward} {left} {back} {right} to walk. Turn with the mouse or the arrows.";
    }
}

static void new_game(Session *session, Difficulty difficulty)
{
    GameOptions options = session->first_options;
    options.difficulty = difficulty;
    session->run = (Summary){0};
    if (!stage_enter_first(session, &options) && !stage_restart(session, &options))
        return;
    flow_begin_level(session);
    notices_post(&session->notices, NOTICE_HINT,
                 how_to_move(controls_last_family(session->controls)));
    flow_save_automatically(session);
}

void flow_load(Session *session, SaveSlot slot)
{
    if (!archive_has(session->archive, slot))
        session_notify(session, "There is no saved game");
    else if (stage_restore(session, slot))
        flow_begin_level(session);
    else if (session->mode == MODE_MENU)
        flow_show(session, session->screen); /* it may have nothing left to load */
}

void flow_follow_outcome(Session *session)
{
    const Outcome outcome = session_game(session)->outcome;
    const int32_t delay = outcome == OUTCOME_WON ? TICKS_BEFORE_TALLY : TICKS_BEFORE_GAME_OVER;
    if (outcome == OUTCOME_PLAYING || session->config.replay || ++session->outcome_ticks < delay)
        return;
    if (session->config.recording)
        session->is_over = true;
    else
        flow_show(session, outcome == OUTCOME_WON ? SCREEN_TALLY : SCREEN_GAME_OVER);
}

static void leave_game(Session *session)
{
    if (session->config.is_kiosk)
        kiosk_end_game(session);
    else if (session->config.is_campaign)
        flow_show(session, SCREEN_TITLE);
    else
        session->is_over = true;
}

static void go_to_next_level(Session *session)
{
    const Game *game = session_game(session);
    const char *next = game->scene->next;
    GameOptions options = game->options;
    options.has_start = false;
    options.inventory = game_carried_inventory(game);

    const Summary before = session->run;
    add_level_to_run(session);
    if (next && stage_enter(session, next, &options)) {
        flow_begin_level(session);
        flow_save_automatically(session);
    } else if (next && !session->config.is_kiosk) {
        session->run = before; /* the fault is on screen: mend the scene and go on, or quit */
        flow_show(session, SCREEN_PAUSE);
    } else if (session->config.is_campaign) {
        flow_show(session, SCREEN_ENDING);
    } else {
        leave_game(session);
    }
}

static void retry(Session *session)
{
    const GameOptions options = session_game(session)->options;
    if (session->config.replay || session->config.recording)
        session_notify(session, "A replay holds one attempt: quit and start again");
    else if (stage_restart(session, &options))
        flow_set_mode(session, MODE_PLAY);
}

void flow_choose(Session *session, const MenuResult *result)
{
    switch (result->choice) {
    case CHOICE_NONE:
        break;
    case CHOICE_CONTINUE:
    case CHOICE_LOAD:
        flow_load(session, archive_latest(session->archive));
        break;
    case CHOICE_NEW_GAME:
        new_game(session, result->difficulty);
        break;
    case CHOICE_START:
        new_game(session, session->first_options.difficulty);
        break;
    case CHOICE_SAVE:
        stage_save(session, SLOT_QUICK);
        flow_set_mode(session, MODE_PLAY);
        break;
    case CHOICE_RESUME:
        flow_set_mode(session, MODE_PLAY);
        break;
    case CHOICE_MAP:
        flow_set_mode(session, MODE_MAP);
        break;
    case CHOICE_RESTART:
    case CHOICE_RETRY:
        retry(session);
        break;
    case CHOICE_NEXT:
        if (session->screen == SCREEN_TALLY)
            go_to_next_level(session);
        else
            leave_game(session);
        break;
    case CHOICE_TITLE:
        flow_save_automatically(session);
        add_level_to_run(session);
        leave_game(session);
        break;
    case CHOICE_INITIALS:
        kiosk_enter_score(session);
        break;
    case CHOICE_QUIT:
        session->is_over = true;
        break;
    }
}
