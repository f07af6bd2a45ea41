/* Visitors for a kiosk on the dummy backend, which has no input. The linker puts these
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

#include "cub3d/controls/controls.h"
#include "cub3d/session/campaign.h"
#include "cub3d/session/session.h"
#include "cub3d/ui/menu.h"

enum { SOAK_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND, TICKS_BETWEEN_PRESSES = TICKS_PER_SECOND / 2 };

typedef enum { ROUND_ATTRACT, ROUND_WINNER, ROUND_LEAVER } RoundPart;

static struct {
    int64_t ticks;
    RoundPart part;
    MenuScreen screen; /* the last to be opened */
    int32_t screen_ticks;
    int32_t demos, levels_won;
    Replay *replay; /* of the level that the winner is in */
    ReplayCursor cursor;
} visit;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
void __real_session_tick(Session *session);
void __wrap_session_tick(Session *session);
Actions __real_controls_tick(Controls *controls);
Actions __wrap_controls_tick(Controls *controls);
void __real_menu_open(Menu *menu, MenuScreen screen, const MenuContent *content);
void __wrap_menu_open(Menu *menu, MenuScreen screen, const MenuContent *content);
Inventory __wrap_game_carried_inventory(const Game *game);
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
    if (visit.screen == SCREEN_ATTRACT && visit.demos > 0 && !session_game(session)->scene->next) {
        press(session, INPUT_PAD_SOUTH);
        visit.part = ROUND_WINNER;
    }
}

static void follow_replay(Session *session)
{
    if (!visit.replay) {
        visit.replay = campaign_open_replay(session_game(session)->scene, NULL);
        visit.cursor = (ReplayCursor){0};
    }
    if (!visit.replay || session_game(session)->outcome == OUTCOME_DEAD) {
        fprintf(stderr, "no replay wins %s\n", session_game(session)->scene->path);
        abort();
    }
    if (visit.ticks % TICKS_BETWEEN_PRESSES == 0)
        press(session, INPUT_KEY_M); /* which also shows that somebody is there */
}

static void win_campaign(Session *session)
{
    const bool is_time_to_press =
        visit.screen_ticks % TICKS_BETWEEN_PRESSES == 1 && visit.screen != SCREEN_TURN_OVER;
    if (session_status(session).is_steered)
        return;
    replay_destroy(visit.replay);
    visit.replay = NULL;
    if (visit.screen == SCREEN_ATTRACT) {
        press(session, INPUT_PAD_SOUTH);
        if (visit.screen == SCREEN_BRIEFING)
            press(session, INPUT_PAD_SOUTH);
        press(session, INPUT_KEY_TAB);
        visit.part = ROUND_LEAVER;
    } else if (is_time_to_press && visit.screen != SCREEN_SCORES) {
        press(session, INPUT_PAD_SOUTH);
    }
}

void __wrap_session_tick(Session *session)
{
    if (visit.part == ROUND_ATTRACT)
        watch_attract_loop(session);
    else if (visit.part == ROUND_WINNER)
        win_campaign(session);
    else if (session_status(session).is_attracting)
        end_round();
    /* A press may have just begun a level, whose replay starts with its first tick. */
    if (visit.part == ROUND_WINNER && session_status(session).is_steered)
        follow_replay(session);
    visit.ticks++;
    visit.screen_ticks++;
    __real_session_tick(session);
}

void __wrap_menu_open(Menu *menu, MenuScreen screen, const MenuContent *content)
{
    visit.screen = screen;
    visit.screen_ticks = 0;
    visit.demos += screen == SCREEN_DEMO;
    visit.levels_won += screen == SCREEN_TALLY;
    __real_menu_open(menu, screen, content);
}

/* A replay starts with nothing carried over from the level before. */
Inventory __wrap_game_carried_inventory(const Game *game)
{
    (void)game;
    return game_default_options().inventory;
}

Actions __wrap_controls_tick(Controls *controls)
{
    Actions actions = __real_controls_tick(controls);
    if (visit.replay)
        replay_next(visit.replay, &visit.cursor, &actions);
    return actions;
}
