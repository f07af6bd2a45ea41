/* What guards notice and do about it: torches, clues, alarms, pursuit, and kinds of a scene's own.
 */
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/game/appearance.h"
#include "game_fixture.h"
#include "unit.h"

enum { SECOND = TICKS_PER_SECOND };

#define DARK "AMBIENT 20,20,20\n"
/* The player is at 1.5,2.5. */
#define HALL                                                                                       \
    "111111111111111111111111\n100000000000000000000001\n1E0000000000000000000001\n"               \
    "100000000000000000000001\n111111111111111111111111\n"

static bool happens_within(GameEventKind kind, int32_t ticks)
{
    const int32_t before = trial_events(kind);
    while (ticks-- > 0 && trial_events(kind) == before)
        trial_play("1");
    return trial_events(kind) > before;
}

TEST(light_is_judged_by_luminance_and_a_flash_counts)
{
    const Game *game = trial_start("AMBIENT 0,100,0\n" HALL, "1");
    assert_near(in_cells(game->player.light), 0.7152 * 100 / 255, 0.001);
    game = trial_start("AMBIENT 0,0,100\nPUT 22,1 enemy\n" HALL, "1");
    assert_near(in_cells(game->player.light), 0.0722 * 100 / 255, 0.001);
    assert_int_equal(player_visibility(&game->player), 0);
    trial_play("1 fire");
    assert_int_equal(player_visibility(&game->player), FIXED_ONE);
    trial_play("30");
    assert_int_equal(player_visibility(&game->player), 0);
}

TEST(a_torch_or_a_searchlight_shows_the_player_to_everyone)
{
#define FAR_WATCHER "PUT 11,3 enemy type=heavy facing=W\n"
    trial_start(DARK FAR_WATCHER "PUT 4,2 enemy facing=W\n" HALL, "120");
    assert_int_equal(trial_events(GAME_EVENT_ENEMY_SUSPICIOUS), 0);
    const Game *game = trial_start(DARK FAR_WATCHER "PUT 4,2 enemy facing=W torch=yes\n" HALL, "1");
    assert_true(in_cells(game->player.light) > 0.25 + 20 / 255.0 && game->enemies[1].sees_player);
    game = trial_start(DARK FAR_WATCHER
                       "PUT 4,2 light cone=30 facing=S sweep=90 intensity=3 radius=8\n" HALL,
                       "30");
    assert_int_equal(game->enemies[0].state, ENEMY_IDLE);
    assert_true(happens_within(GAME_EVENT_ENEMY_SUSPICIOUS, 3 * SECOND));
}

/* The switch is seen from the player's place only, and the guard has its back to the lamp. */
#define MESS                                                                                       \
    DARK "TILE / wall switch=a\nTILE U light group=a radius=4\nTILE g enemy facing=E\n"            \
         "1111111111111111\n/"                                                                     \
         "W00000000U00g01\n1011111111111111\n1000000000000001\n1111111111111111\n"

TEST(a_guard_notices_the_lights_go_out_comes_with_a_torch_and_puts_them_on)
{
    const Game *game = trial_start(MESS, "1 use\n40 left\n120 back");
    assert_true(game->enemies[0].state == ENEMY_SEARCH && game->enemies[0].torch_on);
    assert_true(game->world->beam_count == 1 && !game->world->lamps[0].on);
    assert_true(happens_within(GAME_EVENT_SWITCH, 10 * SECOND));
    assert_true(game->world->lamps[0].on);
    assert_at(game->enemies[0].position, 1.5, 1.5, 0.4);
}

TEST(lights_that_no_guard_could_see_go_out_unnoticed)
{
    const Game *game = trial_start(DARK "TILE / wall switch=a\nTILE U light group=a\n"
                                        "11111111\n/W0U1X01\n11111111\n",
                                   "1 use\n600");
    assert_true(game->enemies[0].state == ENEMY_IDLE && !game->world->lamps[0].on);
}

TEST(a_door_left_open_is_noticed_and_one_shut_again_is_not)
{
#define LOBBY DARK "TILE g enemy facing=W\n1111111111\n1ED0000g01\n1111111111\n"
    const Game *game = trial_start(LOBBY, "1 sneak use\n240 sneak");
    assert_int_equal(game->enemies[0].state, ENEMY_IDLE);
    assert_true(happens_within(GAME_EVENT_ENEMY_SEARCH, 2 * SECOND));
    trial_start(LOBBY, "1 sneak use\n120 sneak\n1 sneak use");
    assert_false(happens_within(GAME_EVENT_ENEMY_SEARCH, 10 * SECOND));
}

TEST(one_struck_from_behind_falls_forward)
{
    const Game *game = trial_start("PUT 2,2 enemy facing=E\n" HALL, "1 melee");
    assert_true(game->enemies[0].state == ENEMY_DEAD && game->enemies[0].fell_forward);
    game = trial_start("PUT 5,2 enemy facing=W\n" HALL, "25 fire");
    assert_true(game->enemies[0].state == ENEMY_DEAD && !game->enemies[0].fell_forward);
}

/* Glass keeps the player, at 1.5,1.5, safe and in view of the first guard. The second is far off
 * round a corner. The player has a panel to the north, and a door to a dark cupboard. */
#define STATION                                                                                    \
    DARK "TILE ! wall alarm=yes\nTILE g enemy facing=W\nTILE | pane breakable=no\n"                \
         "TILE U light on=no radius=3\nTILE A door alarm=yes\nTILE V light radius=2\n"             \
         "1!1111111!1111111111\n1VN|00g000000000000U1\n1A111111111111111101\n"                     \
         "10111111111111111101\n101111111111111111X1\n11111111111111111111\n"
#define START "camera 1.5,1.5,180\n"

TEST(one_that_is_sure_raises_the_alarm_which_lights_shuts_and_calls)
{
    const Game *game = trial_start(STATION, START "1 use");
    assert_true(happens_within(GAME_EVENT_RUN_FOR_ALARM, 2 * SECOND));
    assert_true(game->world->doors[0].opening && game->enemies[1].state == ENEMY_IDLE);
    assert_true(happens_within(GAME_EVENT_ALARM_ON, 3 * SECOND));
    assert_at(game->enemies[0].position, 9.5, 1.5, 0.4);
    trial_play("40\n1 use\n300");
    assert_true(game->world->lamps[1].on && game->world->doors[0].open == 0);
    assert_int_equal(trial_events(GAME_EVENT_DOOR_SEALED), 1);
    assert_true(game->enemies[1].position.x < FIXED(12) && game->enemies[1].wary_ticks > 0);
}

TEST(an_alarm_lasts_while_the_player_is_seen_and_can_be_reset_or_waited_out)
{
    const Game *game = trial_start(STATION, START "3600");
    assert_true(game->alarm_ticks > 0 && trial_events(GAME_EVENT_ALARM_OFF) == 0);
    trial_play("1 turn=180 use");
    assert_true(game->alarm_ticks == 0 && !game->world->lamps[1].on);

    game = trial_start(STATION, START "1 use");
    assert_true(happens_within(GAME_EVENT_RUN_FOR_ALARM, 2 * SECOND));
    trial_play("80 forward");
    assert_true(happens_within(GAME_EVENT_ALARM_ON, 3 * SECOND));
    assert_false(happens_within(GAME_EVENT_ALARM_OFF, 29 * SECOND));
    assert_true(happens_within(GAME_EVENT_ALARM_OFF, 2 * SECOND));
    trial_play("1 turn=180\n40 forward\n1 use\n40");
    assert_true(game->world->doors[0].open == FIXED_ONE && game->enemies[1].wary_ticks > 0);
}

TEST(no_alarm_sounds_if_the_panel_is_cut_or_the_runner_stopped)
{
#define OFFICE "PUT 1,0 wall alarm=yes\nPUT 12,1 enemy facing=W\n" HALL
    trial_start(OFFICE, "camera 1.5,1.5,0\n1 use");
    assert_int_equal(trial_events(GAME_EVENT_PANEL_CUT), 1);
    assert_false(happens_within(GAME_EVENT_RUN_FOR_ALARM, 5 * SECOND));
    trial_start(OFFICE, "camera 1.5,3.5,0\n1 fire");
    assert_int_equal(trial_events(GAME_EVENT_PANEL_CUT), 1);
    trial_start(OFFICE, "camera 3.5,1.5,90");
    assert_true(happens_within(GAME_EVENT_RUN_FOR_ALARM, 2 * SECOND));
    trial_play("60 fire aim");
    assert_false(happens_within(GAME_EVENT_ALARM_ON, 10 * SECOND));
}

TEST(a_switch_that_is_an_alarm_starts_off_and_sounds_it_for_good)
{
    const Game *game = trial_start(DARK "TILE / wall switch=a alarm=yes\nTILE ! wall alarm=yes\n"
                                        "TILE U light group=a\nTILE G door group=a\n"
                                        "1/111111\n!NUG01X1\n11111111\n",
                                   "60");
    assert_true(game->world->lamps[0].on && game->world->doors[0].open == 0);
    trial_play("1 use\n1\n1 use\n1\n1 turn=-90 use\n2400");
    assert_true(game->alarm_ticks > 0 && !game->world->lamps[0].on);
    assert_int_equal(game->world->doors[0].open, FIXED_ONE);
}

TEST(the_light_kind_runs_down_a_sprinter)
{
#define ROW "000000000000000000000000000000000000000000000000000000000000"
#define WALL "111111111111111111111111111111111111111111111111111111111111"
    const Game *game = trial_start("PUT 1,1 enemy facing=E\n1" WALL "11\n1" ROW "E1\n1" WALL "11\n",
                                   "camera 4.5,1.5,90");
    trial_wait_for(0, ENEMY_CHASE, 2 * SECOND);
    trial_play("600 forward run");
    assert_true(game->player.inventory.health < 100 && game->player.pose.position.x < FIXED(60));
}

TEST(a_chaser_heads_for_where_the_player_is_going)
{
#define WIDE "100000000000000000000001\n"
    const Game *game = trial_start(
        "PUT 8,7 enemy facing=N\n111111111111111111111111\n1E0000000000000000000001\n" WIDE WIDE
            WIDE WIDE WIDE WIDE "111111111111111111111111\n",
        "camera 8.5,1.5,90");
    trial_wait_for(0, ENEMY_CHASE, 2 * SECOND);
    trial_play("30 forward");
    const Enemy *enemy = game->enemies;
    const Angle at_player = vec2_heading(vec2_sub(game->player.pose.position, enemy->position));
    assert_true(angle_between(at_player, enemy->heading) > 15 * ANGLE_DEGREE);
}

TEST(a_shooter_leads_a_player_who_keeps_on)
{
    const Game *game =
        trial_start("PUT 12,7 enemy type=medium "
                    "facing=N\n111111111111111111111111\n1E0000000000000000000001\n" WIDE WIDE WIDE
                        WIDE WIDE WIDE "111111111111111111111111\n",
                    "camera 9.5,1.5,90");
    trial_wait_for(0, ENEMY_ATTACK, 2 * SECOND);
    trial_play("100 forward");
    assert_int_equal(game->player.inventory.health, 78);
}

TEST(a_scenes_own_kind_has_its_own_figures_and_the_rest_of_what_it_is_like)
{
#define ZOMBIE                                                                                     \
    "ENEMY zombie like=light health=70 speed=1 damage=7 sight=5\nPUT 7,2 enemy type=zombie "       \
    "facing=W\n" HALL
    const Game *game = trial_start(ZOMBIE, "120");
    assert_true(game->enemies[0].state == ENEMY_IDLE && game->enemies[0].health == 70);
    game = trial_start(ZOMBIE, "camera 3,2.5,90");
    trial_wait_for(0, ENEMY_CHASE, 2 * SECOND);
    trial_play("180");
    assert_at(game->enemies[0].position, 4.5, 2.5, 0.05);
    assert_true(happens_within(GAME_EVENT_PLAYER_HURT, 2 * SECOND));
    assert_int_equal(game->player.inventory.health, 93);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_is_judged_by_luminance_and_a_flash_counts),
        cmocka_unit_test(a_torch_or_a_searchlight_shows_the_player_to_everyone),
        cmocka_unit_test(a_guard_notices_the_lights_go_out_comes_with_a_torch_and_puts_them_on),
        cmocka_unit_test(lights_that_no_guard_could_see_go_out_unnoticed),
        cmocka_unit_test(a_door_left_open_is_noticed_and_one_shut_again_is_not),
        cmocka_unit_test(one_struck_from_behind_falls_forward),
        cmocka_unit_test(one_that_is_sure_raises_the_alarm_which_lights_shuts_and_calls),
        cmocka_unit_test(an_alarm_lasts_while_the_player_is_seen_and_can_be_reset_or_waited_out),
        cmocka_unit_test(no_alarm_sounds_if_the_panel_is_cut_or_the_runner_stopped),
        cmocka_unit_test(a_switch_that_is_an_alarm_starts_off_and_sounds_it_for_good),
        cmocka_unit_test(the_light_kind_runs_down_a_sprinter),
        cmocka_unit_test(a_chaser_heads_for_where_the_player_is_going),
        cmocka_unit_test(a_shooter_leads_a_player_who_keeps_on),
        cmocka_unit_test(a_scenes_own_kind_has_its_own_figures_and_the_rest_of_what_it_is_like),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
