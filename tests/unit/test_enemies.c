/* What enemies see and hear, how they get about, and how each kind fights. */
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"
#include "game_fixture.h"
#include "unit.h"

enum { SECOND = TICKS_PER_SECOND };

/* The enemy `e` stands at 3.5,3.5, and its TILE line is to come first. */
#define HALL                                                                                       \
    "11111111111111111111\n"                                                                       \
    "10000000000000000001\n"                                                                       \
    "10000000000000000001\n"                                                                       \
    "100e00000000000000W1\n"                                                                       \
    "10000000000000000001\n"                                                                       \
    "10000000000000000001\n"                                                                       \
    "10000000000000000001\n"                                                                       \
    "10000000000000000001\n"                                                                       \
    "11111111111111111111\n"
#define LIGHT "TILE e enemy type=light facing=E\n"
#define MEDIUM "TILE e enemy type=medium facing=E\n"
#define HEAVY "TILE e enemy type=heavy facing=E\n"
#define AWAY "TILE e enemy type=light facing=W\n"
#define DARK "AMBIENT 26,26,26\n"

static bool is_noticed(const char *body, const char *lines)
{
    trial_start(body, lines);
    return trial_events(GAME_EVENT_ENEMY_SUSPICIOUS) + trial_events(GAME_EVENT_ENEMY_SEARCH) > 0;
}

TEST(an_enemy_keeps_its_place_and_heading_until_disturbed)
{
    const Game *game = trial_start("1111111\n10XYZ01\n1000001\n1E00001\n1111111\n", "600");
    for (int32_t i = 0; i < 3; i++) {
        assert_int_equal(game->enemies[i].type, i);
        assert_int_equal(game->enemies[i].state, ENEMY_IDLE);
        assert_int_equal(game->enemies[i].heading, 0);
        assert_at(game->enemies[i].position, 2.5 + i, 1.5, 0);
    }
}

TEST(sight_reaches_thirteen_cells_within_sixty_degrees_either_side)
{
    assert_true(is_noticed(LIGHT HALL, "camera 16.45,3.5,0\n1"));
    assert_false(is_noticed(LIGHT HALL, "camera 16.55,3.5,0\n300"));
    assert_true(is_noticed(LIGHT HALL, "camera 5.560,6.929,0\n1"));    /* 4 cells at 59 degrees */
    assert_false(is_noticed(LIGHT HALL, "camera 5.439,6.998,0\n300")); /* at 61 */
    assert_true(is_noticed(LIGHT HALL, "camera 4.530,1.786,0\n1"));    /* 2 cells at -59 */
    assert_false(is_noticed(LIGHT HALL, "camera 4.470,1.751,0\n300"));
    assert_false(is_noticed(LIGHT HALL, "camera 2.5,3.5,0\n300"));
}

TEST(walls_and_shut_doors_block_sight)
{
    assert_false(is_noticed(LIGHT "1111111\n1e010W1\n1000001\n1111111\n", "300"));
    assert_false(is_noticed(LIGHT "1111111\n1e0D0W1\n1111111\n", "300"));
    assert_true(is_noticed(LIGHT "1111111\n1e0D0W1\n1111111\n", "1 sneak use\n30 sneak"));
}

TEST(darkness_shortens_the_range_and_sneaking_helps_except_in_full_light)
{
    assert_false(is_noticed(DARK LIGHT HALL, "camera 7.5,3.5,0\n600"));
    assert_true(is_noticed(DARK LIGHT HALL, "camera 5.5,3.5,0\n1"));
    assert_false(is_noticed(DARK LIGHT HALL, "camera 5.5,3.5,0\n600 sneak"));
    /* A light of 0.425 is half way from dark to full: 7.9 cells, or 6.2 sneaking. */
    assert_true(is_noticed("AMBIENT 108,108,108\n" LIGHT HALL, "camera 11.3,3.5,0\n1"));
    assert_false(is_noticed("AMBIENT 108,108,108\n" LIGHT HALL, "camera 11.5,3.5,0\n300"));
    assert_false(is_noticed("AMBIENT 108,108,108\n" LIGHT HALL, "camera 9.8,3.5,0\n300 sneak"));
    trial_start(LIGHT HALL, "camera 15.5,3.5,0\n120 sneak");
    assert_int_equal(trial_events(GAME_EVENT_ENEMY_ALERT), 1);
}

TEST(a_lit_player_four_cells_ahead_is_chased_within_two_seconds)
{
    static const char *const BODIES[] = {LIGHT "11111111\n1e000W01\n11111111\n",
                                         HEAVY "11111111\n1e000WL1\n11111111\n",
                                         MEDIUM "11111111\n1e0L0W01\n11111111\n"};
    static const char *const LINES[] = {"difficulty easy", "difficulty normal", "difficulty hard"};
    for (int32_t body = 0; body < ARRAY_COUNT(BODIES); body++) {
        int32_t slower = 2 * SECOND;
        for (int32_t i = 0; i < ARRAY_COUNT(LINES); i++) {
            trial_start(BODIES[body], LINES[i]);
            trial_wait_for(0, ENEMY_SUSPICIOUS, 1);
            int32_t ticks = 1;
            for (; trial_events(GAME_EVENT_ENEMY_ALERT) == 0 && ticks < slower; ticks++)
                trial_play("1");
            assert_in_range(ticks, SECOND / 3, slower - 1);
            slower = ticks;
        }
    }
}

TEST(a_glimpse_is_forgotten_and_a_longer_look_is_followed_up)
{
    const Game *game = trial_start(LIGHT HALL, "camera 16,3.5,270\n10\n20 back");
    const Enemy *enemy = game->enemies;
    const Fixed highest = enemy->suspicion;
    assert_int_equal(enemy->state, ENEMY_SUSPICIOUS);
    trial_play("20 back");
    assert_in_range(enemy->suspicion, 1, highest - 1);
    trial_play("180");
    assert_int_equal(enemy->state, ENEMY_IDLE);
    assert_at(enemy->position, 3.5, 3.5, 0);

    game = trial_start(LIGHT HALL, "camera 16,3.5,270\n55\n120 back");
    assert_int_equal(game->enemies[0].state, ENEMY_SEARCH);
    assert_int_equal(game->tally.times_seen, 0);
}

TEST(a_shot_carries_twelve_cells_and_draws_those_who_hear_it)
{
    assert_false(is_noticed(AWAY HALL, "camera 16.5,3.5,90\n1 fire\n60"));
    const Game *game = trial_start(DARK AWAY HALL, "camera 15.5,3.5,90\n1 fire\n60 right\n60 back");
    assert_int_equal(game->enemies[0].state, ENEMY_SEARCH);
    game = trial_start(DARK AWAY HALL, "camera 14.5,1.5,90\n1 fire\n150 forward right");
    trial_play("180");
    assert_at(game->enemies[0].position, 14.5, 1.5, 0.45);
}

TEST(noise_goes_round_corners_but_not_through_walls)
{
    assert_false(is_noticed("11111\n1X1E1\n11111\n", "1 fire\n60"));
    assert_false(is_noticed("1111\n1X11\n11E1\n1111\n", "1 fire\n60"));
    assert_true(is_noticed("11111\n1X1E1\n10101\n10101\n10001\n11111\n", "1 fire"));
    assert_false(is_noticed("11111\n1X1E1\n10101\n10101\n10101\n10101\n10101\n10001\n11111\n",
                            "1 fire\n60"));
}

TEST(a_shut_door_halves_how_far_a_shot_carries)
{
    assert_true(is_noticed("111111111\n1X000D0E1\n111111111\n", "1 fire"));
    assert_false(is_noticed("1111111111\n1X0000D0E1\n1111111111\n", "1 fire"));
    assert_true(is_noticed("1111111111\n1X0000D0W1\n1111111111\n",
                           "1 sneak use\n40 sneak\n1 turn=180 fire"));
}

TEST(running_and_doors_are_heard_and_walking_and_sneaking_are_not)
{
    assert_true(is_noticed(AWAY HALL, "camera 8.5,3.5,270\n30 forward run"));
    assert_false(is_noticed(AWAY HALL, "camera 14.5,3.5,270\n45 forward run"));
    assert_false(is_noticed(AWAY HALL, "camera 8.5,3.5,270\n80 forward"));
    assert_false(is_noticed(AWAY HALL, "camera 8.5,3.5,270\n300 forward run sneak jump"));
    assert_true(is_noticed(AWAY "11111111\n1e00D0W1\n11111111\n", "1 use"));
    assert_false(is_noticed(AWAY "11111111\n1e00D0W1\n11111111\n", "1 use sneak\n60"));
}

#define ROOMS(door)                                                                                \
    DARK "TILE R door key=red\n"                                                                   \
         "111111111111111\n"                                                                       \
         "1X0" door "00000000001\n"                                                                \
         "100101111111101\n"                                                                       \
         "1111E1111111101\n"                                                                       \
         "111101111111101\n"                                                                       \
         "111100000000001\n"                                                                       \
         "111111111111111\n"

TEST(a_searcher_opens_doors_looks_about_gives_up_and_goes_home)
{
    const Game *game = trial_start(ROOMS("D"), "1 fire\n40 right\n180 forward right\n60 forward");
    const Enemy *enemy = game->enemies;
    assert_int_equal(game->world->doors[0].open, FIXED_ONE);
    assert_int_equal(enemy->state, ENEMY_SEARCH);
    assert_in_range(trial_wait_for(0, ENEMY_PATROL, 30 * SECOND), 2 * SECOND, 20 * SECOND);
    assert_in_range(trial_wait_for(0, ENEMY_IDLE, 30 * SECOND), 1, 20 * SECOND);
    trial_play("60");
    assert_at(enemy->position, 1.5, 1.5, 0.03);
    assert_int_equal(enemy->heading, 0);
}

TEST(a_locked_door_holds_an_enemy)
{
    const Game *game = trial_start(ROOMS("R"), "1 fire\n1");
    assert_int_equal(game->enemies[0].state, ENEMY_SEARCH);
    assert_in_range(trial_wait_for(0, ENEMY_IDLE, 60 * SECOND), 1, 30 * SECOND);
    assert_int_equal(game->world->doors[0].open, 0);
}

TEST(a_chaser_goes_to_where_it_last_saw_the_player_and_then_the_way_they_went)
{
    const Game *game = trial_start(HEAVY "111111111\n1e00000S1\n111111101\n111111101\n111111101\n"
                                         "111111101\n111111101\n1111111D1\n111111101\n111111111\n",
                                   "90\n50 forward run\n1 use\n45 forward run\n"
                                   "1 turn=180 use sneak");
    const Enemy *enemy = game->enemies;
    assert_in_range(trial_wait_for(0, ENEMY_SEARCH, 10 * SECOND), 1, 4 * SECOND);
    trial_play("90");
    assert_at(enemy->position, 7.5, 2.1, 0.6);
    trial_play("360");
    assert_true(in_cells(enemy->position.y) > 4);
    assert_int_equal(game->tally.times_seen, 1);
}

TEST(a_patrol_visits_its_waypoints_in_order_and_passes_others_in_a_corridor)
{
    const Game *game = trial_start("TILE g enemy patrol=ba\nTILE h enemy type=heavy patrol=ab\n"
                                   "111111111111111\n1ag00Y00D00hb11\n111111111111111\n"
                                   "1N1111111111111\n111111111111111\n",
                                   "0");
    int32_t laps[3] = {0};
    for (int32_t tick = 0; tick < 120 * SECOND; tick++) {
        trial_play("1");
        for (int32_t i = 0; i < 3; i += 2) {
            const double end = (laps[i] + i / 2) % 2 ? 1.5 : 12.5;
            laps[i] += cells_apart(game->enemies[i].position, point_at(end, 1.5)) < 0.2;
        }
    }
    /* 11 cells and a pause take them 9.5 and 15 seconds, unless the first is behind the second. */
    assert_in_range(laps[0], 6, 13);
    assert_in_range(laps[2], 6, 8);
}

/* The player has fired, and is spirited away to the spawn, which is walled in. */
static void assert_all_come_and_go_home(Game *game)
{
    enum { MOST = 32 };
    const Vec2 shot = game->player.pose.position;
    game->player.pose.position = cell_centre(game->scene->spawn);
    bool is_awaited[MOST];
    assert_in_range(game->enemy_count, 1, MOST);
    for (int32_t i = 0; i < game->enemy_count; i++)
        is_awaited[i] = game->enemies[i].state != ENEMY_IDLE && game->enemies[i].health > 0;
    for (int32_t tick = 0; tick < 15 * SECOND; tick += 5) {
        trial_play("5");
        for (int32_t i = 0; i < game->enemy_count; i++)
            is_awaited[i] &= cells_apart(game->enemies[i].position, shot) > 2.5;
    }
    trial_play("3600");
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        assert_false(is_awaited[i]);
        assert_int_equal(enemy->state, ENEMY_IDLE);
        assert_at(enemy->position, enemy->post.x + 0.5, enemy->post.y + 0.5, 0.03);
    }
}

TEST(a_crowd_files_through_a_gap_and_goes_home_again)
{
    static const char *const SHOTS[] = {"camera 8.3,1.5,90\n1 fire", "camera 8.5,4.5,90\n1 fire"};
    for (int32_t i = 0; i < ARRAY_COUNT(SHOTS); i++) {
        Game *game = trial_start("1111111111111\n1XYZ1000001N1\n1ZXY000000111\n1YZX100000111\n"
                                 "1XXX100000111\n1111111111111\n",
                                 SHOTS[i]);
        assert_int_equal(trial_events(GAME_EVENT_ENEMY_SEARCH), 12);
        assert_all_come_and_go_home(game);
    }
}

TEST(guards_in_single_file_pass_one_another_on_the_way_home)
{
    assert_all_come_and_go_home(trial_start("1111111111111\n1XYZXYX0001N1\n1111111110111\n"
                                            "1111110000001\n1111110000001\n1111111111111\n",
                                            "camera 9.5,3.5,90\n1 fire"));
    assert_int_equal(trial_events(GAME_EVENT_ENEMY_GAVE_UP), 6);
}

TEST(a_player_in_the_corner_of_a_prop_s_cell_can_be_reached)
{
    static const char *const CORNERS[] = {"camera 5.92,2.92,0\n1 fire\n400",
                                          "camera 5.08,2.08,0\n1 fire\n400"};
    for (int32_t i = 0; i < ARRAY_COUNT(CORNERS); i++) {
        trial_start(LIGHT "111111111\n1000000N1\n1e0002001\n100000001\n111111111\n", CORNERS[i]);
        assert_true(trial_events(GAME_EVENT_PLAYER_HURT) > 0);
    }
}

TEST(a_blow_follows_a_wind_up_and_needs_the_player_close_and_in_line)
{
    static const struct {
        const char *lines;
        int32_t health;
    } ANSWERS[] = {{"30", 80}, {"30 back run", 80}, {"14\n16 right run", 100}};
    for (int32_t i = 0; i < ARRAY_COUNT(ANSWERS); i++) {
        const Game *game = trial_start(LIGHT HALL, "camera 7.5,3.5,270");
        assert_true(trial_wait_for(0, ENEMY_ATTACK, 3 * SECOND) < 3 * SECOND);
        assert_int_equal(enemy_pose(game->enemies).animation, ANIMATION_WIND_UP);
        assert_int_equal(game->player.inventory.health, 100);
        trial_play(ANSWERS[i].lines);
        assert_int_equal(trial_events(GAME_EVENT_ENEMY_ATTACK), 1);
        assert_int_equal(game->player.inventory.health, ANSWERS[i].health);
    }
}

TEST(a_gunner_keeps_its_distance_and_its_bolts_can_be_dodged)
{
    for (int32_t dodges = 0; dodges <= 1; dodges++) {
        const Game *game = trial_start(MEDIUM HALL, "camera 8.5,3.5,270");
        trial_wait_for(0, ENEMY_ATTACK, 3 * SECOND);
        trial_play("42"); /* the bolt has flown for 0.15 s */
        assert_int_equal(game->bolt_count, 1);
        trial_play(dodges ? "15 left\n30" : "45");
        assert_int_equal(game->player.inventory.health, dodges ? 100 : 78);
        assert_true(cells_apart(game->enemies[0].position, game->player.pose.position) > 4);
    }
    const Game *game = trial_start(MEDIUM HALL, "camera 4.5,3.5,270\n240");
    assert_true(cells_apart(game->enemies[0].position, game->player.pose.position) > 2);
}

TEST(a_bolt_stops_at_a_door_shut_in_time)
{
    const Game *game = trial_start(MEDIUM "1111111111\n1e00000DW1\n1111111111\n", "1 use");
    trial_wait_for(0, ENEMY_ATTACK, 5 * SECOND);
    trial_play("33\n1 use\n70");
    assert_int_equal(trial_events(GAME_EVENT_BOLT_BURST), 1);
    assert_int_equal(game->player.inventory.health, 100);
}

TEST(a_heavy_is_slow_and_armoured_in_front_only)
{
    const Game *game = trial_start(HEAVY HALL, "camera 10.5,3.5,270\n1 fire");
    assert_int_equal(game->enemies[0].health, 115);
    assert_int_equal(game->enemies[0].state, ENEMY_CHASE);
    trial_play("120");
    assert_at(game->enemies[0].position, 3.5 + 1.45 + 2.2, 3.5, 0.06);

    game = trial_start(HEAVY HALL, "camera 1.5,3.5,90\n1 fire");
    assert_int_equal(game->enemies[0].health, 100);
    assert_int_equal(game->enemies[0].state, ENEMY_HURT);
}

TEST(one_who_reacts_in_a_third_of_a_second_gets_behind_a_heavy_unhurt)
{
    const Game *game = trial_start(HEAVY HALL, "camera 8.5,4.5,270");
    trial_wait_for(0, ENEMY_ATTACK, 10 * SECOND);
    trial_play("20\n1 turn=8\n60 left run turn=3.4\n5\n1 fire");
    assert_int_equal(trial_events(GAME_EVENT_ENEMY_ATTACK), 1);
    assert_int_equal(game->player.inventory.health, 100);
    assert_int_equal(game->enemies[0].health, 100);
}

TEST(harder_games_hurt_more_and_death_is_final)
{
    static const char *const LINES[] = {"difficulty easy\ncamera 4.5,3.5,0",
                                        "difficulty normal\ncamera 4.5,3.5,0",
                                        "difficulty hard\ncamera 4.5,3.5,0"};
    static const int32_t DAMAGE[] = {14, 40, 60};
    for (int32_t i = 0; i < ARRAY_COUNT(LINES); i++) {
        const Game *game = trial_start(HEAVY HALL, LINES[i]);
        trial_play("120");
        assert_int_equal(game->player.inventory.health, 100 - DAMAGE[i]);
        assert_int_equal(game->player.hurt_bearing, 270 * ANGLE_DEGREE);
        trial_play("1500\n60 forward fire turn=1");
        assert_int_equal(game->outcome, OUTCOME_DEAD);
        assert_int_equal(game->player.inventory.health, 0);
        assert_int_equal(game->player.inventory.ammo, 24);
        assert_at(game->player.pose.position, 4.5, 3.5, 0);
    }
}

TEST(one_that_is_sure_calls_those_in_earshot)
{
    const Game *game =
        trial_start("TILE w enemy facing=W\n" LIGHT
                    "111111111111111111111\n1w000000w000000e000W1\n111111111111111111111\n",
                    "70");
    assert_int_equal(game->enemies[0].state, ENEMY_IDLE);
    assert_int_not_equal(game->enemies[1].state, ENEMY_IDLE);
}

TEST(a_wreck_is_found_in_the_light_and_missed_in_the_dark)
{
#define WATCHED "TILE w enemy facing=E\n11111111\n1w0000X1\n111111N1\n11111111\n"
    assert_true(is_noticed(WATCHED, "1 melee\n60"));
    assert_int_equal(trial_events(GAME_EVENT_ENEMY_TAKEN_DOWN), 1);
    assert_false(is_noticed(DARK WATCHED, "1 melee\n300"));
}

TEST(the_view_of_an_enemy_is_the_nearest_of_eight)
{
    for (Angle heading = 0; heading < ANGLE_FULL; heading += 7 * ANGLE_DEGREE) {
        for (int32_t turned = -22; turned < 338; turned++) {
            const Enemy enemy = {.position = point_at(50, 50), .heading = heading};
            const Vec2 towards = vec2_from_heading(heading - turned * ANGLE_DEGREE);
            const Vec2 viewer = vec2_add(enemy.position, vec2_scale(towards, FIXED(3)));
            assert_int_equal(enemy_view(&enemy, viewer), (turned + 22) / 45);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_keeps_its_place_and_heading_until_disturbed),
        cmocka_unit_test(sight_reaches_thirteen_cells_within_sixty_degrees_either_side),
        cmocka_unit_test(walls_and_shut_doors_block_sight),
        cmocka_unit_test(darkness_shortens_the_range_and_sneaking_helps_except_in_full_light),
        cmocka_unit_test(a_lit_player_four_cells_ahead_is_chased_within_two_seconds),
        cmocka_unit_test(a_glimpse_is_forgotten_and_a_longer_look_is_followed_up),
        cmocka_unit_test(a_shot_carries_twelve_cells_and_draws_those_who_hear_it),
        cmocka_unit_test(noise_goes_round_corners_but_not_through_walls),
        cmocka_unit_test(a_shut_door_halves_how_far_a_shot_carries),
        cmocka_unit_test(running_and_doors_are_heard_and_walking_and_sneaking_are_not),
        cmocka_unit_test(a_searcher_opens_doors_looks_about_gives_up_and_goes_home),
        cmocka_unit_test(a_locked_door_holds_an_enemy),
        cmocka_unit_test(a_chaser_goes_to_where_it_last_saw_the_player_and_then_the_way_they_went),
        cmocka_unit_test(a_patrol_visits_its_waypoints_in_order_and_passes_others_in_a_corridor),
        cmocka_unit_test(a_crowd_files_through_a_gap_and_goes_home_again),
        cmocka_unit_test(guards_in_single_file_pass_one_another_on_the_way_home),
        cmocka_unit_test(a_player_in_the_corner_of_a_prop_s_cell_can_be_reached),
        cmocka_unit_test(a_blow_follows_a_wind_up_and_needs_the_player_close_and_in_line),
        cmocka_unit_test(a_gunner_keeps_its_distance_and_its_bolts_can_be_dodged),
        cmocka_unit_test(a_bolt_stops_at_a_door_shut_in_time),
        cmocka_unit_test(a_heavy_is_slow_and_armoured_in_front_only),
        cmocka_unit_test(one_who_reacts_in_a_third_of_a_second_gets_behind_a_heavy_unhurt),
        cmocka_unit_test(harder_games_hurt_more_and_death_is_final),
        cmocka_unit_test(one_that_is_sure_calls_those_in_earshot),
        cmocka_unit_test(a_wreck_is_found_in_the_light_and_missed_in_the_dark),
        cmocka_unit_test(the_view_of_an_enemy_is_the_nearest_of_eight),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
