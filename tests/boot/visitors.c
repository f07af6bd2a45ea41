/* Visitors for a kiosk on the dummy backend, which has no input. The linker puts these two
 * functions in front of the program's own.
 *
 * A round is the attract loop through every level, one visitor who wins the campaign by its replays
 * and enters initials, and one who opens the map and walks away. A line after each round says what
 * the process holds. The run ends with the first round past two hours. */
#include <dirent.h>
#include <inttypes.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../../src/session/session_state.h"
#include "cub3d/session/campaign.h"

enum { SOAK_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND, TICKS_BETWEEN_PRESSES = TICKS_PER_SECOND / 2 };

typedef enum { ROUND_ATTRACT, ROUND_WINNER, ROUND_LEAVER } RoundPart;

static struct {
    int64_t ticks;
    RoundPart part;
    int32_t demos, levels_won;
    Replay *replay; /* of the level that the winner is in */
    ReplayCursor cursor;
} visit;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
void __real_session_tick(Session *session);
void __wrap_session_tick(Session *session);
Actions __real_controls_tick(Controls *controls);
Actions __wrap_controls_tick(Controls *controls);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

static int32_t count_entries(const char *path)
{
    DIR *folder = opendir(path);
    int32_t count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder)
        closedir(folder);
    return count;
}

static long resident_bytes(void)
{
    char line[128];
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file || !fgets(line, sizeof line, file))
        abort();
    fclose(file);
    char *after_total = NULL;
    (void)strtol(line, &after_total, 10);
    return strtol(after_total, NULL, 10) * sysconf(_SC_PAGESIZE);
}

static void end_round(void)
{
    const struct mallinfo2 heap = mallinfo2();
    fprintf(stderr,
            "round ticks=%" PRId64 " demos=%d won=%d heap=%zu resident=%ld descriptors=%d "
            "threads=%d\n",
            visit.ticks, visit.demos, visit.levels_won, heap.uordblks + heap.hblkhd,
            resident_bytes(), count_entries("/proc/self/fd"), count_entries("/proc/self/task"));
    visit.part = ROUND_ATTRACT;
    visit.demos = visit.levels_won = 0;
    if (visit.ticks >= SOAK_TICKS)
        raise(SIGTERM);
}

static void press(Session *session, InputCode code)
{
    InputEvent event = {.kind = INPUT_PRESS, .code = code};
    session_handle(session, &event);
    event.kind = INPUT_RELEASE;
    session_handle(session, &event);
}

static void watch_attract_loop(Session *session)
{
    if (session->screen_ticks != 0)
        return;
    visit.demos += session_shows(session, SCREEN_DEMO);
    if (session_shows(session, SCREEN_ATTRACT) && visit.demos > 0 && !session->kiosk.next_demo[0]) {
        press(session, INPUT_PAD_SOUTH);
        visit.part = ROUND_WINNER;
    }
}

/* A replay starts with nothing carried over from the level before. */
static void begin_replay(Session *session)
{
    visit.replay = campaign_open_replay(session_game(session)->scene, NULL);
    visit.cursor = (ReplayCursor){0};
    if (!visit.replay || !stage_restart(session, &visit.replay->options))
        abort();
}

static void win_campaign(Session *session)
{
    const bool is_time_to_press = session->screen_ticks % TICKS_BETWEEN_PRESSES == 1;
    if (session->mode == MODE_PLAY) {
        if (!visit.replay)
            begin_replay(session);
        if (is_time_to_press && session_game(session)->tick < visit.replay->tick_count)
            press(session, INPUT_KEY_M); /* which also shows that somebody is there */
        return;
    }
    visit.levels_won += visit.replay && session_shows(session, SCREEN_TALLY);
    replay_destroy(visit.replay);
    visit.replay = NULL;
    if (session_shows(session, SCREEN_GAME_OVER)) {
        fprintf(stderr, "the replay of %s loses\n", session_game(session)->scene->path);
        abort();
    }
    if (kiosk_is_attracting(session)) {
        press(session, INPUT_PAD_SOUTH);
        press(session, INPUT_KEY_TAB);
        visit.part = ROUND_LEAVER;
    } else if (is_time_to_press) {
        press(session, INPUT_PAD_SOUTH);
    }
}

void __wrap_session_tick(Session *session)
{
    if (visit.part == ROUND_ATTRACT)
        watch_attract_loop(session);
    else if (visit.part == ROUND_WINNER)
        win_campaign(session);
    else if (kiosk_is_attracting(session))
        end_round();
    visit.ticks++;
    __real_session_tick(session);
}

Actions __wrap_controls_tick(Controls *controls)
{
    Actions actions = __real_controls_tick(controls);
    if (visit.replay)
        replay_next(visit.replay, &visit.cursor, &actions);
    return actions;
}
