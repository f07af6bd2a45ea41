#include "session_fixture.h"

#include "unit.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "scene_fixture.h"

enum { COLUMNS = 80, ROWS = 24 };

int desk_set_up(void **state)
{
    Desk *desk = calloc(1, sizeof *desk);
    if (!desk)
        return -1;
    *state = desk;
    snprintf(desk->folder, sizeof desk->folder, "%s/cub3d-test-XXXXXX", P_tmpdir);
    settings_default(&desk->settings);
    desk->config = (SessionConfig){.scene_options.data_folder = ".",
                                   .settings = &desk->settings,
                                   .state_folder = desk->folder,
                                   .has_person = true};
    return mkdtemp(desk->folder) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int desk_tear_down(void **state)
{
    Desk *desk = *state;
    desk_stop(desk);
    const int result = nftw(desk->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(desk);
    return result;
}

DeskPath desk_path(const Desk *desk, const char *name)
{
    DeskPath path;
    assert_true(path_join(path.text, desk->folder, name));
    return path;
}

void desk_write(const Desk *desk, const char *name, const char *text)
{
    Error error;
    assert_true(file_write_atomic(desk_path(desk, name).text, text, strlen(text), &error));
}

void desk_write_scene(const Desk *desk, const char *name, const char *body)
{
    char text[2048];
    snprintf(text, sizeof text, "%s%s", SCENE_FIXTURE_SURFACES, body);
    desk_write(desk, name, text);
}

bool desk_file_has(const Desk *desk, const char *name, const char *text)
{
    Error error;
    FileContents contents;
    const bool has = file_read(&contents, desk_path(desk, name).text, 1 << 20, &error) &&
                     strstr(contents.bytes, text);
    free(contents.bytes);
    return has;
}

bool desk_try_start(Desk *desk, const char *scene_name, Error *error)
{
    desk_stop(desk);
    Diagnostics diagnostics = {0};
    Scene *scene =
        scene_load(desk_path(desk, scene_name).text, &desk->config.scene_options, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(scene);
    const GameOptions options = game_default_options();
    const LevelTools tools = {.data_folder = "."};
    Level *level = level_create(scene, game_create(scene, &options, error), NULL, &tools, error);
    assert_non_null(level);
    desk->session = session_create(&desk->config, level, error);
    return desk->session != NULL;
}

void desk_start(Desk *desk, const char *scene_name)
{
    Error error;
    if (!desk_try_start(desk, scene_name, &error))
        fail_msg("%s", error.text);
}

void desk_stop(Desk *desk)
{
    session_destroy(desk->session);
    desk->session = NULL;
}

void desk_wait(Desk *desk, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        desk->now_us += 1000000 / TICKS_PER_SECOND;
        session_poll(desk->session, desk->now_us);
        session_tick(desk->session);
    }
}

void desk_hold(Desk *desk, InputCode key, int32_t ticks)
{
    session_handle(desk->session,
                   &(InputEvent){.kind = INPUT_PRESS, .code = key, .time_us = desk->now_us});
    desk_wait(desk, ticks);
    session_handle(desk->session,
                   &(InputEvent){.kind = INPUT_RELEASE, .code = key, .time_us = desk->now_us});
}

void desk_press(Desk *desk, InputCode key)
{
    desk_hold(desk, key, 0);
}

bool desk_shows(Desk *desk, const char *text)
{
    TextCell cells[COLUMNS * ROWS];
    TextGrid grid = {cells, COLUMNS, ROWS};
    const SessionFrame frame = {.width = COLUMNS, .height = 2 * ROWS, .grid = &grid};
    session_view(desk->session, &frame);
    session_note_shown(desk->session, &frame);
    /* Runs of blanks become one, so that a wrapped line reads as it was written. */
    char shown[COLUMNS * ROWS + 1] = " ";
    size_t length = 1;
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        const bool is_visible = cells[i].character > ' ' && cells[i].character < 127;
        if (is_visible || shown[length - 1] != ' ')
            shown[length++] = (char)(is_visible ? cells[i].character : ' ');
    }
    return strcasestr(shown, text) != NULL;
}

void desk_choose(Desk *desk, const char *label)
{
    char selected[COLUMNS];
    snprintf(selected, sizeof selected, "> %s", label);
    for (int32_t tries = 0; !desk_shows(desk, selected); tries++) {
        if (tries == ROWS)
            fail_msg("the menu has no \"%s\"", label);
        desk_press(desk, INPUT_KEY_DOWN);
    }
    desk_press(desk, INPUT_KEY_ENTER);
}

const Game *desk_game(const Desk *desk)
{
    return session_game(desk->session);
}
