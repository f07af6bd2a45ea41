/* Every kind of session under random input from every device, at random sizes. The sanitizers do
 * much of the checking. CUB3D_MASH_STEPS sets how long each kind gets. */
#include "unit.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/random.h"
#include "session_fixture.h"

enum { QUICK_STEPS = 250, STEPS_BETWEEN_FRAMES = 12, MOST_COLUMNS = 130, MOST_ROWS = 50 };

static const char PORCH[] = "TITLE Porch\nNEXT yard.cub\nBRIEF Go east.\nTILE > exit\n"
                            "TILE n key note=\"A note.\" goal=\"Leave\"\n"
                            "11111\n1>>>1\n1nE>1\n1>>>1\n11111\n";
static const char YARD[] = "TITLE Yard\nAMBIENT 200,200,200\nTILE > exit\nTILE | pane\n"
                           "TILE h enemy type=heavy facing=W\nAREA 1,1 5,3 top=2\n"
                           "1111111\n1>0|0h1\n10E00h1\n1L0D0h1\n1111111\n";

/* Half of all presses are of these, so that menus get worked and levels won. */
static const InputCode FAVOURITES[] = {INPUT_KEY_ENTER, INPUT_KEY_DOWN,   INPUT_KEY_UP,
                                       INPUT_KEY_W,     INPUT_KEY_P,      INPUT_KEY_TAB,
                                       INPUT_KEY_F5,    INPUT_KEY_F9,     INPUT_KEY_RIGHT,
                                       INPUT_PAD_SOUTH, INPUT_MOUSE_LEFT, INPUT_KEY_ESCAPE};

static InputEvent random_event(Random *random)
{
    static const InputKind KINDS[] = {
        INPUT_PRESS,      INPUT_PRESS,      INPUT_PRESS,    INPUT_PRESS,   INPUT_PRESS,
        INPUT_REPEAT,     INPUT_TEXT,       INPUT_AXIS,     INPUT_MOTION,  INPUT_POINTER,
        INPUT_TOUCH_DOWN, INPUT_TOUCH_MOVE, INPUT_TOUCH_UP, INPUT_RELEASE, INPUT_RELEASE_ALL};
    InputEvent event = {.kind = KINDS[random_next(random) % ARRAY_COUNT(KINDS)]};
    const uint32_t pick = random_next(random);
    event.code = pick % 2   ? FAVOURITES[pick / 4 % ARRAY_COUNT(FAVOURITES)]
                 : pick % 4 ? (InputCode)random_between(random, 1, INPUT_KEY_DELETE)
                            : (InputCode)random_between(random, INPUT_MOUSE_LEFT, INPUT_JOY(12));
    event.modifiers = random_next(random) % 8 ? 0 : 1U << random_between(random, 0, 2);
    event.axis = (InputAxis)random_between(random, 0, INPUT_AXIS_RIGHT_Y);
    event.value = event.kind == INPUT_AXIS   ? random_between(random, -1, 1) * INPUT_AXIS_FULL
                  : event.kind == INPUT_TEXT ? random_between(random, ' ', '~')
                                             : 0;
    event.finger = random_between(random, 0, 2);
    const int32_t low = event.kind == INPUT_MOTION ? -200 : 0;
    const int32_t high = event.kind == INPUT_MOTION ? 200 : INPUT_POSITION_MAX;
    event.x = random_between(random, low, high);
    event.y = random_between(random, low, high);
    return event;
}

static void show(Desk *desk, Random *random)
{
    static TextCell cells[MOST_COLUMNS * MOST_ROWS];
    const int32_t columns = random_between(random, 1, MOST_COLUMNS);
    const int32_t rows = random_between(random, 1, MOST_ROWS);
    TextGrid grid = {cells, columns, rows};
    const bool is_terminal = random_next(random) % 2;
    const SessionFrame frame = {.width = is_terminal ? columns : 3 * columns,
                                .height = (is_terminal ? 2 : 6) * rows,
                                .grid = is_terminal ? &grid : NULL};
    session_view(desk->session, &frame);
    session_note_shown(desk->session, &frame);
}

static void mash(Desk *desk, long steps, Random *random)
{
    desk_start(desk, "porch.cub");
    for (long step = 0; step < steps; step++) {
        InputEvent event = random_event(random);
        event.time_us = desk->now_us;
        session_handle(desk->session, &event);
        desk_wait(desk, random_next(random) % 16 ? random_between(random, 0, 3) : 100);
        if (event.kind == INPUT_PRESS && random_next(random) % 8) {
            event.kind = INPUT_RELEASE;
            session_handle(desk->session, &event);
        }
        if (step % STEPS_BETWEEN_FRAMES == 0)
            show(desk, random);
        const SessionStatus status = session_status(desk->session);
        if (desk->config.kind == SESSION_CABINET)
            assert_false(status.is_over || status.is_unlocked);
        if (status.is_over)
            desk_start(desk, "porch.cub");
    }
    desk_stop(desk);
}

static void assert_nothing_is_set_aside_or_half_written(const Desk *desk)
{
    DIR *folder = opendir(desk->folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strstr(entry->d_name, ".kept") || strstr(entry->d_name, ".part"))
            fail_msg("%s is left behind", entry->d_name);
    closedir(folder);
}

static void no_input_breaks_a_session_or_what_it_stores(void **state)
{
    Desk *desk = *state;
    const char *asked = getenv("CUB3D_MASH_STEPS");
    const long steps = asked ? strtol(asked, NULL, 10) : QUICK_STEPS;
    const DeskPath edited = desk_path(desk, "yard.cub");
    const DeskPath settings = desk_path(desk, "cub3d.ini");
    desk->config.edited_path = edited.text;
    desk->config.settings_path = settings.text;
    desk->config.scenes_folder = desk->folder;
    for (SessionKind kind = 0; kind < SESSION_KIND_COUNT; kind++) {
        desk_write_scene(desk, "porch.cub", PORCH);
        desk_write_scene(desk, "yard.cub", YARD);
        settings_default(&desk->settings);
        desk->config.kind = kind;
        mash(desk, steps, &(Random){(uint64_t)steps + kind});
        assert_nothing_is_set_aside_or_half_written(desk);
        Error error;
        assert_true(settings_load(&desk->settings, settings.text, false, &error));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {DESK_TEST(no_input_breaks_a_session_or_what_it_stores)};
    return cmocka_run_group_tests_name("mashing", tests, NULL, NULL);
}
