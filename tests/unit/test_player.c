/* Moving, doors, keys, secrets, pick-ups and weapons. */
#include <math.h>
#include <stdio.h>

#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"
#include "game_fixture.h"
#include "unit.h"

/* The player stands at 1.5,1.5 and faces east. */
#define ROOM "1111111111\n1E00000001\n1000000001\n1000000001\n1000000001\n1111111111\n"

/* The enemy stands at 13.5,4.5 with its back to the west. */
#define RANGE(type)                                                                                \
    "TILE e enemy facing=E type=" type "\n"                                                        \
    "1111111111111111\n1E00000000000001\n1000000000000001\n1000000000000001\n1000000000000e01\n"   \
    "1000000000000001\n1000000000000001\n1111111111111111\n"

/* An enemy that is walled in, so that the player is armed. */
#define ARMED "1X1\n111\n"

static double distance_walked(const char *lines)
{
    return cells_apart(trial_start(ROOM, lines)->player.pose.position, point_at(1.5, 1.5));
}

TEST(a_second_covers_three_cells_at_a_walk_and_five_at_a_run)
{
    assert_near(distance_walked("60 forward\n10"), 3, 0.01);
    assert_near(distance_walked("60 forward run\n10"), 5, 0.01);
    assert_near(distance_walked("60 forward sneak\n10"), 1.6, 0.02);
    assert_near(distance_walked("60 forward run aim\n10"), 2, 0.02);
    assert_near(distance_walked("60 move=0.5,0\n10"), 1.5, 0.02);
    assert_near(distance_walked("60 forward back"), 0, 0);
}

TEST(diagonals_are_no_faster_and_right_is_clockwise_of_ahead)
{
    const Game *game = trial_start(ROOM, "60 forward right\n10");
    assert_at(game->player.pose.position, 1.5 + 3 / sqrt(2), 1.5 + 3 / sqrt(2), 0.01);
    game = trial_start(ROOM, "30 turn=3\n20 forward\n5\n20 left\n10");
    assert_int_equal(game->player.pose.heading, 180 * ANGLE_DEGREE);
    assert_at(game->player.pose.position, 2.5, 2.5, 0.01);
}

TEST(the_body_slides_along_walls_and_stops_in_corners)
{
    const Game *game = trial_start(ROOM, "1 turn=-45\n120 forward\n10");
    assert_at(game->player.pose.position, 1.5 + 6 / sqrt(2), 1.25, 0.01);
    trial_play("300 forward run");
    assert_at(game->player.pose.position, 8.75, 1.25, 0.001);
}

TEST(nobody_slips_between_walls_that_touch_at_a_corner)
{
    for (int32_t heading = 90; heading <= 180; heading += 5) {
        char lines[80];
        snprintf(lines, sizeof lines, "camera 1.5,1.5,%d\n90 forward run jump", heading);
        const Game *game = trial_start("1111\n1N11\n1101\n1111\n", lines);
        assert_true(cell_equal(cell_of(game->player.pose.position), (Cell){1, 1}));
    }
}

TEST(a_start_against_a_wall_is_kept_until_the_player_moves)
{
    Game *game = trial_start(ROOM, "camera 1.001,1,315");
    game_tick(game, &(Actions){0});
    assert_at(game->player.pose.position, 1.001, 1, 0.0001);
    for (int32_t i = 0; i < 5; i++)
        game_tick(game, &(Actions){.forward = -ACTION_MOVE_FULL});
    assert_bodies_apart(game);
}

TEST(a_jump_rises_and_falls_once_and_stays_under_the_ceiling)
{
    const Game *game = trial_start(ROOM, "16 jump");
    assert_near(in_cells(game->player.pose.z), 2.3 * 2.3 / (2 * 0.14 * 60), 0.03);
    assert_true(player_eye_height(&game->player.pose) < FIXED(0.9));
    trial_play("60 jump");
    assert_int_equal(game->player.pose.z, 0);
    assert_int_equal(trial_events(GAME_EVENT_LAND), 1);
}

TEST(sneaking_lowers_the_eye_and_looking_has_limits)
{
    const Game *game = trial_start(ROOM, "10 look=1");
    assert_int_equal(player_eye_height(&game->player.pose), FIXED_HALF);
    assert_int_equal(game->player.pose.pitch, 10 * ANGLE_DEGREE);
    trial_play("20 sneak look=-30");
    assert_near(in_cells(player_eye_height(&game->player.pose)), 0.33, 0.001);
    assert_int_equal(game->player.pose.pitch, -PLAYER_MAX_PITCH);
}

TEST(a_pose_between_ticks_takes_the_short_way_round_north)
{
    const Game *game = trial_start(ROOM, "camera 3.5,3.5,350\n1 turn=20");
    assert_int_equal(player_pose_between(&game->player, FIXED(0.25)).heading, 355 * ANGLE_DEGREE);
    assert_int_equal(player_pose_between(&game->player, FIXED(0.75)).heading, 5 * ANGLE_DEGREE);
}

#define PASSAGE "11111111\n1E0D0001\n11111111\n"

static double door_after(const char *lines)
{
    return in_cells(trial_start(PASSAGE, lines)->world->doors[0].open);
}

TEST(a_door_takes_half_a_second_and_stays_as_it_was_left)
{
    assert_near(door_after("1 use\n14"), 0.5, 0.001);
    assert_near(door_after("1 use\n29"), 1, 0);
    assert_near(door_after("3600 use"), 1, 0);
    assert_near(door_after("1 use\n60\n1 use\n14"), 0.5, 0.001);
    assert_near(door_after("1 use\n9\n1 use\n600"), 0, 0);
}

TEST(use_reaches_two_cells_and_only_ahead)
{
    assert_near(door_after("camera 1.3,1.5,90\n1 use\n30"), 0, 0);
    assert_near(door_after("camera 2.5,1.5,270\n1 use\n30"), 0, 0);
    assert_near(door_after("camera 2.5,1.5,0\n1 use\n30"), 0, 0);
    assert_near(door_after("camera 4.5,1.3,250\n1 use\n30"), 1, 0);
}

TEST(a_shut_door_stops_the_player_who_can_open_and_shut_it_from_there)
{
    const Game *game = trial_start(PASSAGE, "120 forward run");
    assert_at(game->player.pose.position, 3.22, 1.5, 0.001);
    assert_near(door_after("120 forward\n10\n1 use\n40\n1 use\n40"), 0, 0);
    assert_int_equal(trial_events(GAME_EVENT_DOOR_SHUT), 1);
    game = trial_start(PASSAGE, "120 forward\n1 use\n120 forward");
    assert_near(in_cells(game->player.pose.position.x), 6.75, 0.001);
}

TEST(a_door_never_shuts_on_a_body)
{
    for (int32_t ticks = 36; ticks <= 44; ticks += 2) {
        char lines[80];
        snprintf(lines, sizeof lines, "1 use\n%d forward\n5\n1 use\n40\n1 turn=180 use\n40", ticks);
        assert_near(door_after(lines), 1, 0);
    }
    assert_near(door_after("1 use\n30 forward\n1 use forward\n8 forward\n60"), 1, 0);
    assert_int_equal(trial_events(GAME_EVENT_DOOR_OPEN), 2);

    Game *game = trial_start("11111111\n1E0D0X01\n11111111\n", "1 use sneak\n30");
    game->enemies[0].position = point_at(3.5, 1.5);
    trial_play("1 fire\n18\n1 fire\n1 use\n60");
    assert_int_equal(game->enemies[0].state, ENEMY_DEAD);
    assert_int_equal(game->world->doors[0].open, FIXED_ONE);
    assert_int_equal(trial_events(GAME_EVENT_DOOR_BLOCKED), 1);
}

TEST(a_locked_door_needs_the_key_of_its_colour)
{
    const Game *game =
        trial_start("TILE R door key=red\nTILE r key key=red\nTILE b key key=blue\nTILE > exit\n"
                    "11111111\n1rKbER>1\n11111111\n",
                    "1 use\n20 back\n1 use\n40");
    assert_int_equal(game->player.keys, 1 << KEY_COLOR_BLUE);
    assert_int_equal(trial_events(GAME_EVENT_DOOR_LOCKED), 2);
    assert_int_equal(game->world->doors[0].open, 0);
    trial_play("60 back\n60 forward\n1 use\n120 forward");
    assert_int_equal(game->player.keys, 1 << KEY_COLOR_BLUE | 1 << KEY_COLOR_RED);
    assert_int_equal(game->tally.collectibles, 1);
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_at(game->player.pose.position, 6, 1.5, 0.05);
}

TEST(a_secret_slides_back_two_cells_or_as_far_as_it_can)
{
    static const struct {
        const char *body;
        double stop;
    } SECRETS[] = {
        {"TILE s secret\n11111111\n1Es00001\n11111111\n", 3.75},
        {"TILE s secret\n11111111\n1Es01111\n11111111\n", 2.75},
        {"TILE s secret\n11111111\n1Es0K001\n11111111\n", 2.75},
        {"TILE s secret\n11111111\n1Es11111\n11111111\n", 1.75},
    };
    for (int32_t i = 0; i < ARRAY_COUNT(SECRETS); i++) {
        const Game *game = trial_start(SECRETS[i].body, "1 use\n120 forward\n1 use\n120 forward");
        assert_at(game->player.pose.position, SECRETS[i].stop, 1.5, 0.001);
        assert_int_equal(game->tally.secrets, SECRETS[i].stop > 2);
    }
}

TEST(a_switch_works_the_lamps_of_its_group_and_a_hint_shows_once)
{
    const Game *game = trial_start("TILE # wall switch=a\nTILE a light group=a\n"
                                   "TILE ? floor hint=Hello\n111111\n1??aE#\n111111\n",
                                   "1");
    const double lamp = (0.2126 * 255 + 0.7152 * 230 + 0.0722 * 196) / 255 * 0.8 / 1.5 *
                        pow(1 - pow(1 / 6.0, 4), 2);
    assert_near(in_cells(game->player.light), 26 / 255.0 + lamp, 0.001);
    trial_play("1 use");
    assert_near(in_cells(game->player.light), 26 / 255.0, 0.001);
    trial_play("1\n1 use\n90 back\n90 forward\n90 back");
    assert_true(game->world->lamps[0].on);
    assert_int_equal(trial_events(GAME_EVENT_HINT), 1);
}

TEST(supplies_are_taken_only_when_they_are_of_use)
{
#define SUPPLIES "TILE h health\nTILE a ammo\nTILE w weapon\n11111111\n1Ehhaw01\n11111111\n" ARMED
    const Game *game = trial_start(SUPPLIES, "health 80\n120 forward");
    assert_int_equal(game->player.inventory.health, 100);
    assert_false(game->items[1].taken);
    assert_int_equal(game->player.inventory.ammo, 24 + 8 + 12);
    assert_int_equal(game->player.inventory.weapon, WEAPON_SCATTERGUN);
    game = trial_start(SUPPLIES, "difficulty hard\nhealth 10\nammo 90\n120 forward");
    assert_int_equal(game->player.inventory.health, 10 + 2 * 19);
    assert_int_equal(game->player.inventory.ammo, 99);
}

TEST(nobody_starts_the_next_scene_nearly_dead_or_unarmed)
{
    Inventory carried = game_carried_inventory(trial_start(ROOM, "health 3\nammo 50\nscattergun"));
    assert_true(carried.health == 60 && carried.ammo == 50 &&
                inventory_has(&carried, WEAPON_SCATTERGUN));
    carried = game_carried_inventory(trial_start(ROOM, "health 75\nammo 0"));
    assert_true(carried.health == 75 && carried.ammo == 12 &&
                !inventory_has(&carried, WEAPON_SCATTERGUN));
}

TEST(without_enemies_there_is_no_weapon)
{
    trial_start(ROOM, "1 fire\n1 melee");
    assert_int_equal(trial_events(GAME_EVENT_SHOT) + trial_events(GAME_EVENT_SWING), 0);
    const Game *game = trial_start(SUPPLIES, "peaceful\n120 forward fire");
    assert_int_equal(game->enemy_count + game->item_count + trial_events(GAME_EVENT_SHOT), 0);
}

static int32_t damage_from(const char *body, double distance, double off, const char *lines)
{
    char all[120];
    snprintf(all, sizeof all, "scattergun\ncamera %g,4.5,%g\n%s", 13.5 - distance, 90 + off, lines);
    static const int32_t HEALTH[ENEMY_TYPE_COUNT] = {40, 60, 120};
    const Enemy *enemy = trial_start(body, all)->enemies;
    return HEALTH[enemy->type] - enemy->health;
}

TEST(the_funnel_is_tight_close_up_and_wider_than_the_body_at_range)
{
    static const char *const BODIES[] = {RANGE("light"), RANGE("medium"), RANGE("heavy")};
    for (int32_t i = 0; i < ARRAY_COUNT(BODIES); i++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            assert_int_equal(damage_from(BODIES[i], 2, side * 7, "1 fire"), 20);
            assert_int_equal(damage_from(BODIES[i], 2, side * 15, "1 fire"), 0);
            assert_int_equal(damage_from(BODIES[i], 10, side * 3, "1 fire"), 20);
            assert_int_equal(damage_from(BODIES[i], 10, side * 12, "1 fire"), 0);
        }
        assert_int_equal(damage_from(BODIES[i], 2, 180, "1 fire"), 0);
    }
}

TEST(the_nearest_takes_the_hit_and_none_passes_a_wall_or_a_shut_door)
{
    const Game *game = trial_start("11111111\n1Y00Y0W1\n11111111\n", "1 fire");
    assert_int_equal(game->enemies[0].health, 60);
    assert_int_equal(game->enemies[1].health, 40);
    static const char *const COVERED[] = {"111111\n1Y01W1\n111111\n", "111111\n1Y0DW1\n111111\n"};
    for (int32_t i = 0; i < ARRAY_COUNT(COVERED); i++) {
        game = trial_start(COVERED[i], "1 fire");
        assert_int_equal(game->enemies[0].health, 60);
        assert_int_equal(trial_events(GAME_EVENT_IMPACT), 1);
    }
    game = trial_start("111\n1Y1\n1D1\n1N1\n111\n", "camera 1.5,2.78,0\n0");
    assert_int_equal(game->world->doors[0].open, FIXED_ONE); /* a start in a doorway opens it */
    game = trial_start("111\n1Y1\n1D1\n1N1\n111\n", "30 forward\n1 melee");
    assert_int_equal(game->enemies[0].health, 60);
}

TEST(a_strike_from_behind_kills_the_unaware_silently)
{
    assert_int_equal(damage_from(RANGE("heavy"), 1.24, 0, "1 melee"), 120);
    assert_int_equal(damage_from(RANGE("heavy"), 1.26, 0, "1 melee"), 0);
    assert_int_equal(damage_from(RANGE("medium"), -1, 180, "1 melee"), 20);
    assert_int_equal(damage_from(RANGE("heavy"), 1, 0, "1 fire\n1 melee"), 40);

    const Game *game = trial_start("111111\n1X0X01\n100N01\n111111\n", "1 melee\n300");
    assert_int_equal(game->enemies[1].state, ENEMY_DEAD);
    assert_int_equal(game->enemies[0].state, ENEMY_IDLE);
}

TEST(the_scattergun_is_deadly_close_up_and_weak_at_range)
{
    assert_int_equal(damage_from(RANGE("heavy"), 2, 0, "holding 3\n1 fire"), 7 * 13);
    assert_int_equal(damage_from(RANGE("heavy"), 10, 0, "holding 3\n1 fire"), 3 * 13);
}

TEST(aiming_zooms_and_steadies)
{
    int32_t hits[2] = {0};
    for (int32_t aims = 0; aims <= 1; aims++) {
        for (int32_t seed = 1; seed <= 20; seed++) {
            char lines[80];
            snprintf(lines, sizeof lines, "seed %d\n10 forward %s\n1 fire forward %s", seed,
                     aims ? "aim" : "run", aims ? "aim" : "run");
            hits[aims] += damage_from(RANGE("heavy"), 11, 3, lines) > 0;
        }
    }
    assert_in_range(hits[0], 5, 16);
    assert_int_equal(hits[1], 20);
    assert_int_equal(player_zoom(&trial_start(ROOM, "10 aim")->player.pose), FIXED(1.6));
}

TEST(the_pistol_holds_eight_then_reloads_and_strikes_when_empty)
{
    const Game *game = trial_start(ROOM ARMED, "ammo 10\n200 fire");
    assert_int_equal(trial_events(GAME_EVENT_SHOT), 8);
    assert_int_equal(game->player.hand, HAND_RELOADING);
    trial_play("60 fire");
    assert_int_equal(game->player.inventory.ammo, 0);
    assert_int_equal(trial_events(GAME_EVENT_SHOT), 10);
    assert_int_equal(trial_events(GAME_EVENT_SWING), 1);
}

TEST(a_reload_asked_for_during_a_shot_follows_it)
{
    const Game *game = trial_start(ROOM ARMED, "1 fire\n1 reload\n90");
    assert_int_equal(player_shots_loaded(&game->player), 8);
    trial_play("1 reload\n1 fire\n120");
    assert_int_equal(player_shots_loaded(&game->player), 7);
}

TEST(only_weapons_that_are_owned_can_be_picked)
{
    const Game *game = trial_start(ROOM ARMED, "1 weapon=3");
    assert_int_equal(game->player.inventory.weapon, WEAPON_PISTOL);
    trial_play("1 weapon=next\n20 fire");
    assert_int_equal(game->player.inventory.weapon, WEAPON_STRIKE);
    assert_int_equal(trial_events(GAME_EVENT_SWING), 1);
    game = trial_start(ROOM ARMED, "scattergun\n2 weapon=previous\n20 fire");
    assert_int_equal(game->player.inventory.ammo, 22);
}

TEST(a_lamp_can_be_shot_out_but_does_not_shield_an_enemy)
{
    const Game *game = trial_start("111111\n1E0L01\n111111\n" ARMED, "1 fire\n20");
    assert_true(game->world->lamps[0].broken);
    assert_near(in_cells(game->player.light), 26 / 255.0, 0.001);
    game = trial_start("111111\n1E0LY1\n111111\n", "1 fire");
    assert_false(game->world->lamps[0].broken);
    assert_int_equal(game->enemies[0].health, 40);
    trial_play("40 look=0.2\n1 fire");
    assert_true(game->world->lamps[0].broken);
}

TEST(the_map_remembers_only_what_has_been_in_view)
{
    const Game *game = trial_start(PASSAGE, "10");
    assert_true(game_has_seen(game, 2, 0) && game_has_seen(game, 3, 1));
    assert_false(game_has_seen(game, 4, 1) || game_has_seen(game, 0, 1));
    trial_play("1 use\n40\n10 turn=18");
    assert_true(game_has_seen(game, 7, 1) && game_has_seen(game, 0, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_covers_three_cells_at_a_walk_and_five_at_a_run),
        cmocka_unit_test(diagonals_are_no_faster_and_right_is_clockwise_of_ahead),
        cmocka_unit_test(the_body_slides_along_walls_and_stops_in_corners),
        cmocka_unit_test(nobody_slips_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(a_start_against_a_wall_is_kept_until_the_player_moves),
        cmocka_unit_test(a_jump_rises_and_falls_once_and_stays_under_the_ceiling),
        cmocka_unit_test(sneaking_lowers_the_eye_and_looking_has_limits),
        cmocka_unit_test(a_pose_between_ticks_takes_the_short_way_round_north),
        cmocka_unit_test(a_door_takes_half_a_second_and_stays_as_it_was_left),
        cmocka_unit_test(use_reaches_two_cells_and_only_ahead),
        cmocka_unit_test(a_shut_door_stops_the_player_who_can_open_and_shut_it_from_there),
        cmocka_unit_test(a_door_never_shuts_on_a_body),
        cmocka_unit_test(a_locked_door_needs_the_key_of_its_colour),
        cmocka_unit_test(a_secret_slides_back_two_cells_or_as_far_as_it_can),
        cmocka_unit_test(a_switch_works_the_lamps_of_its_group_and_a_hint_shows_once),
        cmocka_unit_test(supplies_are_taken_only_when_they_are_of_use),
        cmocka_unit_test(nobody_starts_the_next_scene_nearly_dead_or_unarmed),
        cmocka_unit_test(without_enemies_there_is_no_weapon),
        cmocka_unit_test(the_funnel_is_tight_close_up_and_wider_than_the_body_at_range),
        cmocka_unit_test(the_nearest_takes_the_hit_and_none_passes_a_wall_or_a_shut_door),
        cmocka_unit_test(a_strike_from_behind_kills_the_unaware_silently),
        cmocka_unit_test(the_scattergun_is_deadly_close_up_and_weak_at_range),
        cmocka_unit_test(aiming_zooms_and_steadies),
        cmocka_unit_test(the_pistol_holds_eight_then_reloads_and_strikes_when_empty),
        cmocka_unit_test(a_reload_asked_for_during_a_shot_follows_it),
        cmocka_unit_test(only_weapons_that_are_owned_can_be_picked),
        cmocka_unit_test(a_lamp_can_be_shot_out_but_does_not_shield_an_enemy),
        cmocka_unit_test(the_map_remembers_only_what_has_been_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
