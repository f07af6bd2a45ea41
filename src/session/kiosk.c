/* Unattended play: the attract loop, high scores, going idle, and the operator's code. */
#include <string.h>
#include <strings.h>

#include "cub3d/base/log.h"
#include "cub3d/session/campaign.h"
#include "session_state.h"

enum {
    PAGE_TICKS = 8 * TICKS_PER_SECOND,
    PAN_TICKS = 30 * TICKS_PER_SECOND, /* once round */
    DEMO_TICKS = 45 * TICKS_PER_SECOND,
    UNLOCKED_TICKS = 60 * TICKS_PER_SECOND,
};

bool kiosk_is_attracting(const Session *session)
{
    return session_shows(session, SCREEN_ATTRACT) || session_shows(session, SCREEN_DEMO) ||
           session_shows(session, SCREEN_SCORES);
}

static bool is_idle_for(const Session *session, SettingId seconds)
{
    const int64_t ticks = (int64_t)session_setting(session, seconds) * TICKS_PER_SECOND;
    return ticks > 0 && session->kiosk.idle_ticks >= ticks;
}

/* Each turn of the loop shows the next scene along the exits, and then the first again. */
static void start_demo(Session *session)
{
    Kiosk *kiosk = &session->kiosk;
    GameOptions options = session->first_options;
    options.has_start = false;
    if (!kiosk->next_demo[0] || !stage_enter(session, kiosk->next_demo, &options))
        stage_enter_first(session, &options);
    const Scene *scene = session_game(session)->scene;
    path_join(kiosk->next_demo, "", scene->next ? scene->next : "");

    replay_destroy(kiosk->demo);
    kiosk->demo = campaign_open_replay(scene, &kiosk->skipped);
    kiosk->cursor = (ReplayCursor){0};
    options.peaceful = true; /* nobody attacks a camera that only pans */
    stage_restart(session, kiosk->demo ? &kiosk->demo->options : &options);
    flow_show(session, SCREEN_DEMO);
}

static void tick_demo(Session *session)
{
    Kiosk *kiosk = &session->kiosk;
    Actions actions = {.turn = ANGLE_FULL / PAN_TICKS};
    const bool goes_on = kiosk->demo ? session->screen_ticks < DEMO_TICKS &&
                                           replay_next(kiosk->demo, &kiosk->cursor, &actions)
                                     : session->screen_ticks < PAN_TICKS;
    if (goes_on)
        level_tick(session->level, &actions);
    else
        flow_show(session, kiosk->scores.count > 0 ? SCREEN_SCORES : SCREEN_ATTRACT);
}

/* Nothing of one visitor's game is left for the next. */
static void forget_visitor(Session *session)
{
    session->run = (Summary){0};
    session->notices = (Notices){0};
    session->shows_minimap = session->shows_stats = false;
}

void kiosk_enter_score(Session *session)
{
    const Summary *run = &session->run;
    Score score = {.points = run->points, .levels = run->levels_won, .seconds = run->seconds};
    memcpy(score.initials, menu_initials(session->menu), SCORE_INITIALS);
    const int32_t place = scores_add(&session->kiosk.scores, score);
    forget_visitor(session);
    archive_write_scores(session->archive, &session->kiosk.scores);
    flow_show_scores(session, place + 1);
}

void kiosk_end_game(Session *session)
{
    if (scores_rank(&session->kiosk.scores, session->run.points) >= 0) {
        flow_show(session, SCREEN_INITIALS);
        return;
    }
    forget_visitor(session);
    flow_show(session, SCREEN_ATTRACT);
}

void kiosk_tick(Session *session)
{
    Kiosk *kiosk = &session->kiosk;
    kiosk->idle_ticks++;
    kiosk->unlocked_ticks -= kiosk->unlocked_ticks > 0;
    if (session_shows(session, SCREEN_DEMO)) {
        tick_demo(session);
    } else if (kiosk_is_attracting(session)) {
        if (session->screen_ticks >= PAGE_TICKS && session->screen == SCREEN_ATTRACT)
            start_demo(session);
        else if (session->screen_ticks >= PAGE_TICKS)
            flow_show(session, SCREEN_ATTRACT);
    } else if (is_idle_for(session, SETTING_IDLE_SECONDS)) {
        if (session_shows(session, SCREEN_INITIALS))
            kiosk_enter_score(session);
        forget_visitor(session);
        flow_show(session, SCREEN_ATTRACT);
    }
}

bool kiosk_wants_sleep(const Session *session)
{
    return kiosk_is_attracting(session) && is_idle_for(session, SETTING_SLEEP_SECONDS);
}

static bool completes_code(Kiosk *kiosk, char character, const char *code)
{
    memmove(kiosk->typed, kiosk->typed + 1, OPERATOR_CODE_LIMIT - 1);
    kiosk->typed[OPERATOR_CODE_LIMIT - 1] = character;
    const size_t length = strnlen(code, OPERATOR_CODE_LIMIT);
    return strncasecmp(kiosk->typed + OPERATOR_CODE_LIMIT - length, code, length) == 0;
}

void kiosk_notice_input(Session *session, const InputEvent *event, bool is_deliberate)
{
    Kiosk *kiosk = &session->kiosk;
    if (is_deliberate)
        kiosk->idle_ticks = 0;
    const char *code = session->config.operator_code;
    if (!code || event->kind != INPUT_PRESS || !input_code_character(event->code) ||
        !completes_code(kiosk, input_code_character(event->code), code))
        return;
    kiosk->unlocked_ticks = UNLOCKED_TICKS;
    log_note("unlocked by the operator's code");
    session_notify(session, "Unlocked for a minute: Ctrl+Alt+F2 leads to a login, Ctrl+C quits");
}
