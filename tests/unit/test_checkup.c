/* The doctor's guided test: answers by each kind of device, and what its report leaves out. */
#include "unit.h"

#include <string.h>

#include "cub3d/ui/checkup.h"
#include "ui_fixture.h"

enum { QUESTIONS = 6, REPORT_CAPACITY = 2048 };

static char report[REPORT_CAPACITY];

static Checkup *new_checkup(void)
{
    Error error;
    Checkup *checkup = checkup_create(&error);
    assert_non_null(checkup);
    return checkup;
}

static void hold(Checkup *checkup, InputCode code)
{
    checkup_handle(checkup, &(InputEvent){.kind = INPUT_PRESS, .code = code});
}

static void click(Checkup *checkup, InputCode code)
{
    hold(checkup, code);
    checkup_handle(checkup, &(InputEvent){.kind = INPUT_RELEASE, .code = code});
}

static void push(Checkup *checkup, InputAxis axis, int32_t value)
{
    checkup_handle(checkup, &(InputEvent){.kind = INPUT_AXIS, .axis = axis, .value = value});
}

/* Writes the report, and destroys the checkup. */
static void finish(Checkup *checkup)
{
    FILE *out = fmemopen(report, sizeof report, "w");
    checkup_write(checkup, out);
    fclose(out);
    checkup_destroy(checkup);
}

static void assert_reported(const char *part)
{
    if (!strstr(report, part))
        fail_msg("\"%s\" is not in \"%s\"", part, report);
}

static Checkup *at_the_controls(void)
{
    Checkup *checkup = new_checkup();
    for (int32_t i = 0; i < QUESTIONS; i++)
        click(checkup, INPUT_KEY_1);
    return checkup;
}

TEST(digits_arrows_and_sticks_answer_and_a_fault_gets_its_advice)
{
    Checkup *checkup = new_checkup();
    click(checkup, INPUT_KEY_4);

    click(checkup, INPUT_KEY_RIGHT);
    click(checkup, INPUT_KEY_LEFT);
    click(checkup, INPUT_KEY_ENTER);

    for (int32_t i = 0; i < 3; i++) {
        push(checkup, INPUT_AXIS_RAW, INPUT_AXIS_FULL);
        push(checkup, INPUT_AXIS_RAW, 0);
    }
    click(checkup, INPUT_JOY(7));
    click(checkup, INPUT_KEY_ESCAPE);
    assert_true(checkup_is_over(checkup));
    finish(checkup);
    assert_reported("up? Turned\n    try --rotate");
    assert_reported("different? Greys merge\n");
    assert_reported("whole? Yellow\n    use --margin 10\n");
    assert_reported("piece? No answer\n");
    assert_reported("Controls used: keyboard joystick\n");
}

TEST(a_touch_answers_where_the_turned_picture_shows_the_answer)
{
    UiFixture *ui = ui_create(NULL);
    Checkup *checkup = new_checkup();
    checkup_draw(checkup, ui_begin(ui), ROTATION_90);
    const Cell label = ui_find(ui, "Too tall");
    assert_true(label.x >= 0);
    /* Turned clockwise, the picture's top lies along the display's right edge. */
    checkup_handle(checkup, &(InputEvent){.kind = INPUT_TOUCH_DOWN,
                                          .x = INPUT_POSITION_MAX * (2 * (UI_ROWS - label.y) - 1) /
                                               (2 * UI_ROWS),
                                          .y = INPUT_POSITION_MAX * (label.x + 4) / UI_COLUMNS});
    finish(checkup);
    assert_reported("up? Too tall\n");
    ui_destroy(ui);
}

TEST(left_alone_it_sounds_left_then_right_and_ends_though_a_stick_drifts)
{
    Checkup *checkup = new_checkup();
    char heard[4] = "";
    for (int32_t second = 0; !checkup_is_over(checkup); second++) {
        assert_true(second < 120);
        const CheckupTone tone = checkup_tone(checkup);
        const char side = tone == CHECKUP_TONE_LEFT ? 'L' : 'R';
        if (tone != CHECKUP_SILENT && !strchr(heard, side))
            heard[strlen(heard)] = side;
        push(checkup, INPUT_AXIS_LEFT_X, second % 2 * INPUT_AXIS_FULL / 10);
        checkup_advance(checkup, 1);
    }
    finish(checkup);
    assert_string_equal(heard, "LR");
    assert_reported("Controls used: none\n");
}

TEST(what_is_pressed_is_shown_but_leaves_no_trace_in_the_report)
{
    char first[REPORT_CAPACITY];
    finish(at_the_controls());
    memcpy(first, report, sizeof first);

    UiFixture *ui = ui_create(NULL);
    Checkup *checkup = at_the_controls();
    for (const char *letter = "hunter2"; *letter; letter++)
        click(checkup, input_code_from_character(*letter));
    hold(checkup, INPUT_KEY_LEFT_SHIFT);
    checkup_draw(checkup, ui_begin(ui), ROTATION_0);
    assert_true(ui_shows(ui, "left-shift"));
    checkup_advance(checkup, 1);
    assert_false(checkup_is_over(checkup));
    checkup_advance(checkup, 3);
    assert_true(checkup_is_over(checkup));
    finish(checkup);
    assert_string_equal(report, first);
    ui_destroy(ui);
}

TEST(serial_numbers_addresses_and_the_home_folder_are_left_out)
{
    static const char *const LINES[][2] = {
        {"/dev/input/event3: Pad a4:5e:60:c2:0b:ff (pad)", "/dev/input/event3: Pad [number] (pad)"},
        {"/dev/input/event12: Encoder SN 00481723", "/dev/input/event12: Encoder SN [number]"},
        {"/dev/input/event1: Touch KQ7XZP2M", "/dev/input/event1: Touch [number]"},
        {"sysdefault:CARD=D20731149 (DAC): muted", "sysdefault:CARD=[number] (DAC): muted"},
        {"run `amixer -c D20731149 sset", "run `amixer -c [number] sset"},
        {"/home/ada/.config/cub3d/cub3d.ini", "~/.config/cub3d/cub3d.ini"},
        {"/dev/input/event0: HID 0079:0006 Logitech F310", NULL},
        {"sysdefault:CARD=vc4hdmi0 (bcm2835 HDMI 1)", NULL},
        {"1920x1080@60* 1280x720@50", NULL},
    };
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        FILE *out = fmemopen(report, sizeof report, "w");
        checkup_write_anonymously(span_of(LINES[i][0]), "/home/ada", out);
        fclose(out);
        report[strcspn(report, "\n")] = '\0';
        assert_string_equal(report, LINES[i][LINES[i][1] != NULL]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_arrows_and_sticks_answer_and_a_fault_gets_its_advice),
        cmocka_unit_test(a_touch_answers_where_the_turned_picture_shows_the_answer),
        cmocka_unit_test(left_alone_it_sounds_left_then_right_and_ends_though_a_stick_drifts),
        cmocka_unit_test(what_is_pressed_is_shown_but_leaves_no_trace_in_the_report),
        cmocka_unit_test(serial_numbers_addresses_and_the_home_folder_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
