/* The HUD, notices and captions, read back from a terminal while a real game is played. */
#include "unit.h"

#include "cub3d/base/text.h"
#include "cub3d/ui/hud.h"
#include "cub3d/ui/ink.h"
#include "cub3d/ui/notices.h"
#include "ui_fixture.h"

#include <string.h>

/* The enemy is walled in, to the east of the player. */
#define GUARDED                                                                                    \
    "TILE m enemy type=light\n"                                                                    \
    "111111\n"                                                                                     \
    "1N01m1\n"                                                                                     \
    "111111\n"
#define LOCKED_DOOR                                                                                \
    "TILE R door key=red\nTILE r key key=red\nTILE h floor hint=\"Mind the gap\"\n"                \
    "1111111\n"                                                                                    \
    "1rhER01\n"                                                                                    \
    "1111111\n"

static void play(UiFixture *ui, Notices *notices, int32_t ticks, Actions actions)
{
    for (int32_t i = 0; i < ticks; i++) {
        game_tick(ui->game, &actions);
        notices_advance(notices, 1);
        notices_observe(notices, ui->game, true);
    }
    hud_draw(ui_begin(ui), ui->game, angle_to_degrees(ui->game->player.pose.heading), &ui->prompts);
    notices_draw(notices, ui->canvas, ui->game, &ui->prompts);
}

static void show(UiFixture *ui, const Notices *notices)
{
    notices_draw(notices, ui_begin(ui), ui->game, &ui->prompts);
}

TEST(a_scene_without_enemies_has_no_combat_hud)
{
    UiFixture *ui = ui_create("111\n1N1\n111\n");
    canvas_begin(ui->canvas, 1280, 720, NULL);
    hud_draw(ui->canvas, ui->game, 0, &ui->prompts);
    assert_int_equal(canvas_overlay(ui->canvas)->count, 0);
    ui_destroy(ui);
}

TEST(gauges_show_health_rounds_and_each_keys_shape)
{
    UiFixture *ui = ui_create(GUARDED);
    Player *player = &ui->game->player;
    player->inventory.health = 73;
    player->inventory.ammo = 41;
    player->keys = 1 << KEY_COLOR_GREEN | 1 << KEY_COLOR_YELLOW;
    hud_draw(ui_begin(ui), ui->game, 0, &ui->prompts);
    assert_true(ui_shows(ui, " 73 ") && ui_shows(ui, "41") && ui_shows(ui, "PISTOL"));
    assert_true(ui_shows(ui, "\u25CF") && ui_shows(ui, "\u25C6"));
    assert_false(ui_shows(ui, "\u25B2") || ui_shows(ui, "\u25A0"));
    ui_destroy(ui);
}

TEST(a_mark_points_at_the_enemy_and_changes_shape_on_alert)
{
    UiFixture *ui = ui_create(GUARDED);
    Enemy *enemy = &ui->game->enemies[0];
    enemy->suspicion = FIXED_HALF;
    hud_draw(ui_begin(ui), ui->game, 0, &ui->prompts);
    assert_true(ui_find(ui, "?").x > UI_COLUMNS / 2 + 5);
    enemy->suspicion = FIXED_ONE;
    hud_draw(ui_begin(ui), ui->game, 90, &ui->prompts);
    assert_false(ui_shows(ui, "?"));
    assert_in_range(ui_find(ui, "!").y, 1, UI_ROWS / 2 - 3);
    ui_destroy(ui);
}

TEST(the_meter_counts_a_shots_flash_and_chips_show_tools_torch_and_alarm)
{
    UiFixture *ui = ui_create("AMBIENT 0,0,0\n" GUARDED);
    Notices notices = {0};
    play(ui, &notices, 30, (Actions){0});
    assert_true(ui_shows(ui, "DARK") && ui_shows(ui, "DECOYS 3"));
    assert_false(ui_shows(ui, "ALARM") || ui_shows(ui, "TORCH"));
    play(ui, &notices, 2, (Actions){.buttons = BUTTON_FIRE});
    assert_true(ui_shows(ui, "LIT"));
    ui->game->alarm_ticks = 12 * TICKS_PER_SECOND;
    ui->game->player.torch_on = true;
    ui->game->player.inventory.darts = 7;
    play(ui, &notices, 0, (Actions){0});
    assert_true(ui_shows(ui, "ALARM 12") && ui_shows(ui, "TORCH") && ui_shows(ui, "DARTS 7"));
    ui_destroy(ui);
}

TEST(no_banner_covers_a_mark_in_any_direction)
{
    UiFixture *ui = ui_create(GUARDED);
    Notices notices = {0};
    notices_show_title(&notices, "A title that goes right across the middle of the screen");
    char text[200] = "";
    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = i % 6 == 5 ? ' ' : 'w';
    for (text[0] = 'a'; text[0] < 'd'; text[0]++)
        notices_post(&notices, NOTICE_HINT, text);
    ui->game->enemies[0].suspicion = FIXED_HALF;
    for (int32_t heading = 0; heading < 360; heading += 10) {
        hud_draw(ui_begin(ui), ui->game, (float)heading, &ui->prompts);
        notices_draw(&notices, ui->canvas, ui->game, &ui->prompts);
        assert_true(ui_shows(ui, "?") && ui_shows(ui, "awwww"));
    }
    ui_destroy(ui);
}

TEST(a_hint_is_taken_down_once_a_guard_gives_chase)
{
    UiFixture *ui = ui_create("TILE m enemy facing=90\nTILE h floor hint=\"It has not seen "
                              "you\"\n111111\n1Eh1m1\n111111\n");
    Notices notices = {0};
    play(ui, &notices, 60, (Actions){.forward = ACTION_MOVE_FULL, .buttons = BUTTON_SNEAK});
    assert_true(ui_shows(ui, "It has not seen you"));
    ui->game->enemies[0].state = ENEMY_CHASE;
    ui->game->enemies[0].suspicion = FIXED_ONE;
    notices_observe(&notices, ui->game, false);
    show(ui, &notices);
    assert_false(ui_shows(ui, "It has not seen you"));
    ui_destroy(ui);
}

TEST(damage_shows_on_the_side_that_it_came_from)
{
    UiFixture *ui = ui_create(GUARDED);
    ui->game->player.hurt_ticks = 20;
    ui->game->player.hurt_bearing = 270 * ANGLE_DEGREE;
    canvas_begin(ui->canvas, 640, 480, NULL);
    hud_draw(ui->canvas, ui->game, 0, &ui->prompts);
    int32_t red[2] = {0};
    for (int32_t x = 0; x < 640; x++)
        red[x / 320] += overlay_coverage(canvas_overlay(ui->canvas), x, 240, INK_DANGER);
    assert_true(red[0] > UINT8_MAX);
    assert_int_equal(red[1], 0);
    ui_destroy(ui);
}

TEST(a_locked_door_is_explained_from_first_try_to_opening)
{
    UiFixture *ui = ui_create(LOCKED_DOOR);
    Notices notices = {0};
    play(ui, &notices, 1, (Actions){.buttons = BUTTON_USE});
    assert_true(ui_shows(ui, "Locked \u25B2") && ui_shows(ui, "needs the red key"));
    play(ui, &notices, 60, (Actions){.forward = -ACTION_MOVE_FULL});
    assert_true(ui_shows(ui, "Mind the gap") && ui_shows(ui, "Took the red key"));
    play(ui, &notices, 50, (Actions){.forward = ACTION_MOVE_FULL});
    assert_true(ui_shows(ui, " E  Unlock"));
    play(ui, &notices, 1, (Actions){.buttons = BUTTON_USE});
    assert_true(ui_shows(ui, "Door opens \u2191"));
    play(ui, &notices, 30, (Actions){.turn = 3 * ANGLE_DEGREE});
    assert_true(ui_shows(ui, "Door opens \u2190"));
    ui_destroy(ui);
}

TEST(a_hint_names_the_button_of_the_device_in_use)
{
    UiFixture *ui = ui_create(NULL);
    Notices notices = {0};
    notices_post(&notices, NOTICE_HINT, "{Sneak}, then {use}. {aim} {nothing} {fire");
    show(ui, &notices);
    assert_true(ui_shows(ui, "C, then E. Q or Left click {nothing} {fire"));
    bindings_replace(&ui->settings.bindings, BIND_USE, INPUT_KEY_TAB);
    show(ui, &notices);
    assert_true(ui_shows(ui, "C, then Tab."));
    ui->prompts.family = INPUT_FAMILY_PAD;
    show(ui, &notices);
    assert_true(ui_shows(ui, "LB, then Bottom button."));
    ui->prompts.family = INPUT_FAMILY_TOUCH;
    show(ui, &notices);
    assert_true(ui_shows(ui, "Sneak, then Tap."));
    ui_destroy(ui);
}

TEST(a_push_wall_gets_no_prompt)
{
    UiFixture *ui = ui_create("TILE s secret\n"
                              "111111\n"
                              "1Es001\n"
                              "111111\n");
    hud_draw(ui_begin(ui), ui->game, 90, &ui->prompts);
    for (int32_t i = 0; i < UI_ROWS * UI_COLUMNS; i++)
        assert_int_equal(ui->cells[i].character, 0);
    ui_destroy(ui);
}

TEST(users_text_is_only_ever_text)
{
    UiFixture *ui = ui_create(NULL);
    Notices notices = {0};
    notices_post(&notices, NOTICE_PLAIN, "%s%n \x1b[2J \xC2\x9B \xFF \u4E2D e\u0301 caf\u00E9");
    show(ui, &notices);
    assert_true(ui_shows(ui, "%s%n ?[2J ? ? ? \u00E9 caf\u00E9"));
    ui_destroy(ui);
}

TEST(long_text_wraps_between_words_and_loses_none)
{
    UiFixture *ui = ui_create(GUARDED);
    Notices notices = {0};
    char text[NOTICE_TEXT_SIZE] = "", word[20];
    for (int i = 0; i < 40; i++)
        snprintf(text + strlen(text), sizeof word, "word%02d ", i);
    notices_post(&notices, NOTICE_WARNING, text);
    show(ui, &notices);
    for (int i = 0; i < 40; i++) {
        snprintf(word, sizeof word, "word%02d", i);
        assert_true(ui_shows(ui, word));
    }
    ui_destroy(ui);
}

TEST(text_past_the_limit_is_cut_between_characters)
{
    UiFixture *ui = ui_create(NULL);
    Notices notices = {0};
    char text[3 * NOTICE_TEXT_SIZE] = "x";
    for (int32_t i = 0; i < NOTICE_TEXT_SIZE; i++)
        character_to_utf8(0xE9, text + 1 + 2 * i);
    notices_post(&notices, NOTICE_PLAIN, text);
    show(ui, &notices);
    assert_true(ui_shows(ui, "\u00E9\u2026"));
    ui_destroy(ui);
}

TEST(notices_wait_their_turn_and_a_pinned_one_stays)
{
    UiFixture *ui = ui_create(NULL);
    Notices notices = {0};
    notices_pin(&notices, "broken");
    const char *texts[] = {"one", "two", "one", "six", "ten"};
    for (int32_t i = 0; i < 5; i++)
        notices_post(&notices, NOTICE_PLAIN, texts[i]);
    assert_int_equal(notices.count, 4);
    assert_false(notices_advance(&notices, TICKS_PER_SECOND));
    show(ui, &notices);
    assert_true(ui_shows(ui, "six") && !ui_shows(ui, "ten"));
    assert_true(notices_advance(&notices, 60 * TICKS_PER_SECOND));
    show(ui, &notices);
    assert_true(ui_shows(ui, "ten") && !ui_shows(ui, "six"));
    assert_true(notices_advance(&notices, 60 * TICKS_PER_SECOND));
    assert_false(notices_pending(&notices));
    show(ui, &notices);
    assert_true(ui_shows(ui, "broken"));
    ui_destroy(ui);
}

TEST(statistics_cover_only_the_latest_frames)
{
    UiFixture *ui = ui_create(NULL);
    FrameStats stats = {.scale_percent = 75, .width = 1440, .height = 810};
    frame_stats_add(&stats, 99);
    for (int32_t i = 0; i < FRAME_HISTORY; i++)
        frame_stats_add(&stats, i % 2 ? 1 : 4);
    frame_stats_draw(&stats, ui_begin(ui));
    assert_true(ui_shows(ui, "2.50 ms") && ui_shows(ui, "4.00 ms"));
    assert_true(ui_shows(ui, "75%"));
    ui_destroy(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_without_enemies_has_no_combat_hud),
        cmocka_unit_test(gauges_show_health_rounds_and_each_keys_shape),
        cmocka_unit_test(a_mark_points_at_the_enemy_and_changes_shape_on_alert),
        cmocka_unit_test(the_meter_counts_a_shots_flash_and_chips_show_tools_torch_and_alarm),
        cmocka_unit_test(no_banner_covers_a_mark_in_any_direction),
        cmocka_unit_test(a_hint_is_taken_down_once_a_guard_gives_chase),
        cmocka_unit_test(damage_shows_on_the_side_that_it_came_from),
        cmocka_unit_test(a_locked_door_is_explained_from_first_try_to_opening),
        cmocka_unit_test(a_hint_names_the_button_of_the_device_in_use),
        cmocka_unit_test(a_push_wall_gets_no_prompt),
        cmocka_unit_test(users_text_is_only_ever_text),
        cmocka_unit_test(long_text_wraps_between_words_and_loses_none),
        cmocka_unit_test(text_past_the_limit_is_cut_between_characters),
        cmocka_unit_test(notices_wait_their_turn_and_a_pinned_one_stays),
        cmocka_unit_test(statistics_cover_only_the_latest_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
