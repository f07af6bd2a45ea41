/* A session in a folder of its own, worked by keys as a player would. */
#ifndef CUB3D_TESTS_SESSION_FIXTURE_H
#define CUB3D_TESTS_SESSION_FIXTURE_H

#include "cub3d/base/file.h"
#include "cub3d/session/session.h"

typedef struct {
    char folder[PATH_CAPACITY];
    Settings settings;
    SessionConfig config; /* change it before desk_start */
    Session *session;
    int64_t now_us;
} Desk;

/* For cmocka: they make and remove the Desk that is a test's state. */
int desk_set_up(void **state);
int desk_tear_down(void **state);
#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)

typedef struct {
    char text[PATH_CAPACITY];
} DeskPath;

DeskPath desk_path(const Desk *desk, const char *name);
void desk_write(const Desk *desk, const char *name, const char *text);

/* `body` as for scene_fixture. */
void desk_write_scene(const Desk *desk, const char *name, const char *body);

/* Whether the file exists and has the text in it. */
bool desk_file_has(const Desk *desk, const char *name, const char *text);

/* Ends any session, and starts one on the scene. */
void desk_start(Desk *desk, const char *scene_name);
/* The same, where that may fail. */
bool desk_try_start(Desk *desk, const char *scene_name, Error *error);
void desk_stop(Desk *desk);

void desk_wait(Desk *desk, int32_t ticks);
void desk_hold(Desk *desk, InputCode key, int32_t ticks);
void desk_press(Desk *desk, InputCode key);

/* Whether an 80x24 terminal would show the text now, in any letter case. */
bool desk_shows(Desk *desk, const char *text);

/* Moves down a menu to the row that begins with the text, and accepts it. */
void desk_choose(Desk *desk, const char *label);

const Game *desk_game(const Desk *desk);

#endif
