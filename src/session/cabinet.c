#include "cabinet.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/store/score_file.h"
#include "cub3d/ui/turn.h"

enum { UNLOCKED_TICKS = 60 * TICKS_PER_SECOND, COUNTDOWN_SECONDS = 10 };

struct Cabinet {
    const SessionConfig *config;
    LocalPlayer *player;
    Writer *writer;
    Scores scores;
    Turn turn;
    int64_t turn_ticks, idle_ticks;
    int32_t unlocked_ticks;
    char typed[OPERATOR_CODE_LIMIT]; /* the latest keys, newest last */
};

static void store_scores(Cabinet *cabinet)
{
    const char *folder = cabinet->config->state_folder;
    Error fault;
    if (folder && !score_file_sync(&cabinet->scores, folder, cabinet->writer, &fault))
        local_player_report(cabinet->player, NOTICE_WARNING, &fault);
}

Cabinet *cabinet_create(const SessionConfig *config, LocalPlayer *player, Error *error)
{
    Cabinet *cabinet = malloc(sizeof *cabinet);
    if (!cabinet) {
        error_no_memory(error);
        return NULL;
    }
    *cabinet = (Cabinet){.config = config, .player = player, .writer = writer_create(error)};
    if (!cabinet->writer) {
        free(cabinet);
        return NULL;
    }
    store_scores(cabinet);
    return cabinet;
}

void cabinet_destroy(Cabinet *cabinet)
{
    if (!cabinet)
        return;
    writer_wait(cabinet->writer);
    local_player_report_writes(cabinet->player, cabinet->writer);
    writer_destroy(cabinet->writer);
    free(cabinet);
}

const Turn *cabinet_turn(const Cabinet *cabinet)
{
    return &cabinet->turn;
}

const Scores *cabinet_scores(const Cabinet *cabinet)
{
    return &cabinet->scores;
}

void cabinet_begin_turn(Cabinet *cabinet)
{
    cabinet->turn =
        (Turn){.is_under_way = true, .lives = cabinet->config->settings->values[SETTING_LIVES]};
    cabinet->turn_ticks = cabinet->idle_ticks = 0;
}

void cabinet_take_life(Cabinet *cabinet)
{
    cabinet->turn.lives -= cabinet->turn.lives > 0;
}

void cabinet_end_turn(Cabinet *cabinet, const Summary *total)
{
    Turn *turn = &cabinet->turn;
    if (!turn->is_under_way)
        return;
    turn->is_under_way = false;
    turn->total = *total;
    store_scores(cabinet); /* takes in another instance's first, so that the place is right */
    const Score score = {"---", total->points, total->levels_won, total->seconds};
    turn->place = scores_add(&cabinet->scores, score) + 1;
    store_scores(cabinet);
}

void cabinet_sign_score(Cabinet *cabinet, const char *initials)
{
    if (cabinet->turn.place == 0)
        return;
    memcpy(cabinet->scores.entries[cabinet->turn.place - 1].initials, initials, SCORE_INITIALS);
    store_scores(cabinet);
}

/* Rounded up; -1 where the setting is 0, for no limit. */
static int32_t seconds_left(const Cabinet *cabinet, SettingId limit, int64_t ticks_gone)
{
    const int32_t seconds = cabinet->config->settings->values[limit];
    return seconds > 0 ? (int32_t)max_i64(seconds - ticks_gone / TICKS_PER_SECOND, 0) : -1;
}

bool cabinet_tick(Cabinet *cabinet)
{
    Turn *turn = &cabinet->turn;
    local_player_report_writes(cabinet->player, cabinet->writer);
    cabinet->idle_ticks++;
    cabinet->unlocked_ticks -= cabinet->unlocked_ticks > 0;
    if (!turn->is_under_way)
        return false;
    cabinet->turn_ticks++;
    local_player_mark_stale(cabinet->player, cabinet->turn_ticks % TICKS_PER_SECOND == 0 ||
                                                 cabinet->idle_ticks % TICKS_PER_SECOND == 0);
    turn->is_out_of_time = seconds_left(cabinet, SETTING_TIME_LIMIT, cabinet->turn_ticks) == 0;
    turn->is_abandoned = seconds_left(cabinet, SETTING_IDLE_SECONDS, cabinet->idle_ticks) == 0;
    return turn->is_out_of_time || turn->is_abandoned;
}

static bool completes_code(Cabinet *cabinet, char character, const char *code)
{
    memmove(cabinet->typed, cabinet->typed + 1, OPERATOR_CODE_LIMIT - 1);
    cabinet->typed[OPERATOR_CODE_LIMIT - 1] = character;
    const size_t length = strnlen(code, OPERATOR_CODE_LIMIT);
    return strncasecmp(cabinet->typed + OPERATOR_CODE_LIMIT - length, code, length) == 0;
}

void cabinet_notice_input(Cabinet *cabinet, const InputEvent *event, bool is_deliberate)
{
    if (is_deliberate) {
        local_player_mark_stale(cabinet->player, cabinet->idle_ticks >= TICKS_PER_SECOND);
        cabinet->idle_ticks = 0;
    }
    const char *code = cabinet->config->operator_code;
    if (!code || event->kind != INPUT_PRESS || !input_code_character(event->code) ||
        !completes_code(cabinet, input_code_character(event->code), code))
        return;
    cabinet->unlocked_ticks = UNLOCKED_TICKS;
    log_note("unlocked by the operator's code");
    local_player_notify(cabinet->player, NOTICE_PLAIN,
                        "Unlocked for a minute: Ctrl+Alt+F2 leads to a login, Ctrl+C quits");
}

int64_t cabinet_idle_ticks(const Cabinet *cabinet)
{
    return cabinet->idle_ticks;
}

bool cabinet_wants_sleep(const Cabinet *cabinet)
{
    return seconds_left(cabinet, SETTING_SLEEP_SECONDS, cabinet->idle_ticks) == 0;
}

bool cabinet_is_unlocked(const Cabinet *cabinet)
{
    return cabinet->unlocked_ticks > 0;
}

void cabinet_draw(const Cabinet *cabinet, Canvas *canvas, int32_t points)
{
    turn_draw_gauges(canvas,
                     &(TurnGauges){points, cabinet->turn.lives,
                                   seconds_left(cabinet, SETTING_TIME_LIMIT, cabinet->turn_ticks)});
    const int32_t patience = cabinet->config->settings->values[SETTING_IDLE_SECONDS];
    const int32_t left = seconds_left(cabinet, SETTING_IDLE_SECONDS, cabinet->idle_ticks);
    if (left >= 0 && left <= min_i32(COUNTDOWN_SECONDS, patience / 2))
        turn_draw_countdown(canvas, left);
}
