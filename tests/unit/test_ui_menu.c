/* The menus, worked as a player would with each device, and read back from a terminal. */
#include "unit.h"

#include "cub3d/base/array.h"
#include "cub3d/base/random.h"
#include "cub3d/ui/menu.h"
#include "ui_fixture.h"

#include <string.h>

static const MenuContent AT_HOME = {.can_save = true, .has_save = {true, true}, .has_title = true};

static UiFixture *ui;
static Settings settings;
static Menu *menu;

static int set_up(void **state)
{
    (void)state;
    Error error;
    settings_default(&settings);
    ui = ui_create(NULL);
    menu = menu_create(&settings, &error);
    return menu ? 0 : -1;
}

static int tear_down(void **state)
{
    (void)state;
    menu_destroy(menu);
    ui_destroy(ui);
    return 0;
}

static void open_screen(MenuScreen which, const MenuContent *content)
{
    menu_open(menu, which, content);
    menu_draw(menu, ui_begin(ui), &ui->prompts);
}

static MenuResult give(MenuInput input)
{
    MenuResult result = menu_handle(menu, &input);
    menu_draw(menu, ui_begin(ui), &ui->prompts);
    return result;
}

static MenuResult press(MenuInputKind kind)
{
    return give((MenuInput){.kind = kind});
}

static MenuResult tap(const char *text)
{
    return give(ui_tap(ui, text));
}

/* Moves down until the row with this label is selected. */
static void go_to(const char *label)
{
    char marked[64];
    snprintf(marked, sizeof marked, "> %s  ", label);
    for (int32_t tries = 0; !ui_shows(ui, marked); tries++) {
        assert_true(tries < 2 * BIND_COUNT);
        press(MENU_DOWN);
    }
}

static MenuResult rebind(BindAction action, InputCode code)
{
    go_to(bindings_label(action));
    press(MENU_ACCEPT);
    assert_true(menu_is_capturing(menu));
    return give((MenuInput){.kind = MENU_RAW, .code = code});
}

TEST(the_title_starts_a_game_at_the_chosen_difficulty)
{
    open_screen(SCREEN_TITLE, &(MenuContent){0});
    assert_false(ui_shows(ui, "Continue"));
    press(MENU_ACCEPT);
    assert_int_equal(press(MENU_ACCEPT).difficulty, DIFFICULTY_NORMAL);
    MenuResult result = tap("Hard");
    assert_int_equal(result.choice, CHOICE_NEW_GAME);
    assert_int_equal(result.difficulty, DIFFICULTY_HARD);
    open_screen(SCREEN_TITLE, &AT_HOME);
    assert_int_equal(press(MENU_ACCEPT).choice, CHOICE_CONTINUE);
}

TEST(back_leaves_a_page_and_only_escape_leaves_the_program)
{
    const MenuInput escape = {.kind = MENU_BACK, .code = INPUT_KEY_ESCAPE};
    open_screen(SCREEN_TITLE, &AT_HOME);
    tap("Settings");
    assert_int_equal(give(escape).choice, CHOICE_NONE);
    assert_true(ui_shows(ui, "> Settings"));
    assert_int_equal(give((MenuInput){.kind = MENU_BACK, .code = INPUT_PAD_EAST}).choice,
                     CHOICE_NONE);
    assert_int_equal(give(escape).choice, CHOICE_QUIT);
    open_screen(SCREEN_PAUSE, &AT_HOME);
    assert_int_equal(give(escape).choice, CHOICE_RESUME);
    open_screen(SCREEN_GAME_OVER, &AT_HOME);
    assert_int_equal(press(MENU_ACCEPT).choice, CHOICE_RESTART);
}

TEST(every_setting_can_be_changed_with_directions_alone)
{
    open_screen(SCREEN_PAUSE, &AT_HOME);
    tap("Settings");
    for (SettingId id = 0; settings_info(id)->group != SETTING_GROUP_KIOSK; id++) {
        const SettingInfo *info = settings_info(id);
        go_to(info->label);
        press(info->initial == info->maximum ? MENU_LEFT : MENU_RIGHT);
        assert_int_not_equal(settings.values[id], info->initial);
        assert_true(ui_shows(ui, "SETTINGS"));
    }
}

TEST(a_finger_steps_slides_scrolls_and_goes_back)
{
    const SettingInfo *fov = settings_info(SETTING_FOV);
    open_screen(SCREEN_PAUSE, &AT_HOME);
    tap("Settings");
    tap("\u203A");
    assert_int_equal(settings.values[SETTING_FOV], fov->initial + fov->step);
    MenuInput slide = ui_tap(ui, "\u2501");
    slide = (MenuInput){MENU_DRAG, .x = slide.x - 1.0f / UI_COLUMNS, .y = slide.y, .dx = -0.1f};
    give(slide);
    assert_int_equal(settings.values[SETTING_FOV], fov->minimum);

    const char *last = settings_info(SETTING_TOGGLE_AIM)->label;
    assert_false(ui_shows(ui, last));
    give((MenuInput){.kind = MENU_DRAG, .dy = -0.5f});
    tap(last);
    assert_int_equal(settings.values[SETTING_TOGGLE_AIM], 1);
    tap("\u2039 Back");
    assert_true(ui_shows(ui, "PAUSED"));
}

TEST(every_action_can_be_rebound_and_restored)
{
    Bindings defaults = settings.bindings;
    open_screen(SCREEN_PAUSE, &AT_HOME);
    tap("Controls");
    for (BindAction action = 0; action < BIND_COUNT; action++) {
        InputCode code = INPUT_JOY(20 + action);
        rebind(action, code);
        assert_int_equal(bindings_find(&settings.bindings, code), action);
    }
    go_to("Restore defaults");
    press(MENU_ACCEPT);
    assert_false(bindings_equal(&settings.bindings, &defaults));
    press(MENU_ACCEPT);
    assert_memory_equal(&settings.bindings, &defaults, sizeof defaults);
}

TEST(taking_an_actions_only_key_swaps_the_two)
{
    open_screen(SCREEN_PAUSE, &AT_HOME);
    tap("Controls");
    rebind(BIND_JUMP, INPUT_KEY_P);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_P), BIND_JUMP);
    assert_int_equal(bindings_find(&settings.bindings, INPUT_KEY_SPACE), BIND_PAUSE);
    assert_true(ui_shows(ui, "has moved to Space"));
}

TEST(waiting_for_a_button_runs_out)
{
    open_screen(SCREEN_PAUSE, &AT_HOME);
    tap("Controls");
    press(MENU_ACCEPT);
    assert_false(menu_advance(menu, 1));
    assert_true(menu_advance(menu, 5 * TICKS_PER_SECOND));
    assert_false(menu_is_capturing(menu));
    assert_false(menu_advance(menu, 5 * TICKS_PER_SECOND));
}

TEST(the_tally_gives_time_kills_secrets_and_times_seen)
{
    MenuContent content = {.figures = {.seconds = 185,
                                       .enemy_total = 9,
                                       .secret_total = 3,
                                       .tally = {.kills = 4, .secrets = 1, .times_seen = 27}}};
    open_screen(SCREEN_TALLY, &content);
    const char *const lines[][2] = {
        {"TIME ", "3:05"}, {"KILLS", "4 / 9"}, {"SECRETS", "1 / 3"}, {"TIMES SEEN", "27"}};
    for (int32_t i = 0; i < ARRAY_COUNT(lines); i++) {
        assert_true(ui_shows(ui, lines[i][0]));
        assert_int_equal(ui_find(ui, lines[i][0]).y, ui_find(ui, lines[i][1]).y);
    }
}

TEST(initials_are_entered_by_stick_finger_or_keyboard)
{
    open_screen(SCREEN_INITIALS, &(MenuContent){.kiosk = true});
    const MenuInputKind stick[] = {MENU_UP,   MENU_ACCEPT, MENU_DOWN,
                                   MENU_DOWN, MENU_RIGHT,  MENU_ACCEPT};
    for (int32_t i = 0; i < ARRAY_COUNT(stick); i++)
        assert_int_equal(press(stick[i]).choice, CHOICE_NONE);
    assert_int_equal(press(MENU_ACCEPT).choice, CHOICE_INITIALS);
    assert_string_equal(menu_initials(menu), "B9A");
    tap("8");
    give((MenuInput){.kind = MENU_UP, .code = INPUT_KEY_W});
    assert_int_equal(tap("Done").choice, CHOICE_INITIALS);
    assert_string_equal(menu_initials(menu), "BWA");
}

TEST(any_button_leaves_the_attract_screens)
{
    Scores scores = {{{"ADA", 12500, 3, 754}}, 1};
    for (MenuScreen which = SCREEN_ATTRACT; which <= SCREEN_SCORES; which++) {
        open_screen(which, &(MenuContent){.kiosk = true, .scores = &scores});
        assert_true(ui_shows(ui, "PRESS ANY BUTTON"));
        assert_int_equal(press(MENU_POINTER).choice, CHOICE_NONE);
        assert_int_equal(press(MENU_OTHER).choice, CHOICE_START);
    }
    assert_true(ui_shows(ui, "ADA") && ui_shows(ui, "12500") && ui_shows(ui, "12:34"));
}

static MenuInput random_input(Random *random)
{
    MenuInput input = {.kind = (MenuInputKind)random_between(random, 0, MENU_RAW)};
    input.code = (InputCode)random_between(random, 1, INPUT_KEY_SPACE);
    input.x = random_fraction(random);
    input.y = random_fraction(random);
    input.dx = random_fraction(random) - 0.5f;
    input.dy = random_fraction(random) - 0.5f;
    return input;
}

TEST(random_input_never_changes_the_screen_unreported_nor_frees_a_kiosk)
{
    Random random = {1};
    for (int32_t run = 0; run < 2 * (SCREEN_INITIALS + 1); run++) {
        MenuContent content = AT_HOME;
        content.kiosk = run % 2;
        open_screen((MenuScreen)(run / 2), &content);
        for (int32_t i = 0; i < 400; i++) {
            TextCell cells[ARRAY_COUNT(ui->cells)];
            memcpy(cells, ui->cells, sizeof cells);
            Settings before = settings;
            MenuResult result = give(random_input(&random));
            assert_true(result.redraw || memcmp(cells, ui->cells, sizeof cells) == 0);
            const bool is_unchanged =
                memcmp(before.values, settings.values, sizeof before.values) == 0 &&
                bindings_equal(&before.bindings, &settings.bindings);
            assert_true(!content.kiosk || (is_unchanged && result.choice != CHOICE_QUIT));
        }
    }
}

static void assert_text_is_on_screen(int32_t width, int32_t height)
{
    canvas_begin(ui->canvas, width, height, NULL);
    menu_draw(menu, ui->canvas, &ui->prompts);
    const Overlay *overlay = canvas_overlay(ui->canvas);
    assert_in_range(overlay->count, 10, overlay->capacity - 1);
    for (const OverlayItem *item = overlay->items; item < overlay->items + overlay->count; item++) {
        OverlayBox box = item->box;
        if (item->coverage_pitch > 0) /* a fade may run off the screen */
            assert_true(box.x >= 0 && box.y >= 0 && box.x + box.width <= width &&
                        box.y + box.height <= height);
    }
}

TEST(every_page_fits_every_size_and_survives_absurd_ones)
{
    static const Cell SIZES[] = {{320, 240}, {240, 320}, {641, 479}, {1080, 1920}, {3840, 2160}};
    static const char *const PAGES[] = {"New game", "Settings", "Controls"};
    Scores scores = {.count = SCORES_MAX};
    MenuContent content = AT_HOME;
    content.level_name =
        "A level whose name is far too long for any screen to show the whole of it";
    content.figures = (Summary){100, {1, 1, 1, 1, 1}, 5, 5, SCORE_VALUE_MAX, 1};
    content.scores = &scores;
    for (int32_t page = -ARRAY_COUNT(PAGES); page <= SCREEN_INITIALS; page++) {
        open_screen(page < 0 ? SCREEN_TITLE : (MenuScreen)page, &content);
        if (page < 0)
            tap(PAGES[-page - 1]);
        for (int32_t i = 0; i < ARRAY_COUNT(SIZES); i++)
            assert_text_is_on_screen(SIZES[i].x, SIZES[i].y);
        canvas_begin(ui->canvas, 1, 1, NULL);
        menu_draw(menu, ui->canvas, &ui->prompts);
        canvas_begin(ui->canvas, 1, 2, &(TextGrid){ui->cells, 1, 1});
        menu_draw(menu, ui->canvas, &ui->prompts);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_title_starts_a_game_at_the_chosen_difficulty, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(back_leaves_a_page_and_only_escape_leaves_the_program,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_setting_can_be_changed_with_directions_alone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_finger_steps_slides_scrolls_and_goes_back, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(every_action_can_be_rebound_and_restored, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(taking_an_actions_only_key_swaps_the_two, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(waiting_for_a_button_runs_out, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_tally_gives_time_kills_secrets_and_times_seen, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(initials_are_entered_by_stick_finger_or_keyboard, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(any_button_leaves_the_attract_screens, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            random_input_never_changes_the_screen_unreported_nor_frees_a_kiosk, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_page_fits_every_size_and_survives_absurd_ones, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
