/* A thief's tools, and a level's switches, exits, goals, notes and hints. */
#include <string.h>

#include "cub3d/game/appearance.h"
#include "game_fixture.h"
#include "unit.h"

enum { SECOND = TICKS_PER_SECOND };

#define DARK "AMBIENT 20,20,20\n"
#define HALL                                                                                       \
    "11111111111111111111\n10000000000000000001\n1E000000000000000001\n"                           \
    "10000000000000000001\n11111111111111111111\n"

TEST(a_decoy_lands_six_cells_ahead_and_draws_those_within_eight_of_it)
{
    static const char *const THROWS[] = {"90 throw", "20 sneak\n70 sneak throw"};
    for (int32_t i = 0; i < 2; i++) {
        const Game *game =
            trial_start(DARK "PUT 15,1 enemy facing=E\nPUT 17,3 enemy facing=E\n" HALL, THROWS[i]);
        assert_true(game->player.inventory.decoys == 2 && game->decoy_count == 1);
        assert_at(game->decoys[0].position, 7.5, 2.5, 0.2);
        assert_true(game->enemies[0].state == ENEMY_SEARCH && game->enemies[1].state == ENEMY_IDLE);
        trial_play("200 sneak");
        assert_at(game->enemies[0].position, 7.5, 2.5, 0.7);
    }
}

#define CELL_BLOCK "1111111\n1E001X1\n1111111\n"

TEST(a_decoy_drops_from_a_wall_and_is_picked_up_again)
{
    const Game *game = trial_start(CELL_BLOCK, "1 throw\n1\n1 throw\n1\n1 throw\n1\n1 throw\n120");
    assert_true(game->player.inventory.decoys == 0 && trial_events(GAME_EVENT_OUT_OF) == 1);
    assert_at(game->decoys[0].position, 3.8, 1.5, 0.2);
    trial_play("60 forward");
    assert_true(game->player.inventory.decoys == 3 && game->decoy_count == 0);
    assert_int_equal(trial_start(HALL, "1 throw")->decoy_count, 0);
}

TEST(a_dart_puts_out_a_far_lamp_without_a_sound_or_a_flash)
{
#define LIT_END DARK "PUT 12,2 light radius=2\nPUT 4,1 enemy facing=N\n" HALL
    const Game *game = trial_start(LIT_END, "1 turn=30 douse\n1 turn=-30");
    assert_true(game->player.inventory.darts == 2 && game_douse_target(game) == 0);
    trial_play("1 douse");
    assert_true(game->world->lamps[0].broken && game->player.inventory.darts == 1);
    assert_int_equal(player_visibility(&game->player), 0);
    trial_play("120");
    assert_int_equal(game->enemies[0].state, ENEMY_IDLE);
    game =
        trial_start(DARK "PUT 12,2 light radius=2\nPUT 18,1 enemy facing=W\n" HALL, "1 douse\n30");
    assert_int_equal(game->enemies[0].state, ENEMY_SEARCH);
}

TEST(tools_are_found_and_made_up_between_levels)
{
    const Game *game =
        trial_start("PUT 2,1 ammo type=darts\nPUT 3,1 ammo type=decoys amount=1\n" CELL_BLOCK,
                    "decoys 0\n60 forward");
    const Inventory *held = &game->player.inventory;
    assert_true(held->darts == 4 && held->decoys == 1 && held->ammo == 24);
    assert_true(game_carried_inventory(game).decoys == 3 &&
                game_carried_inventory(game).darts == 4);
}

TEST(the_players_torch_gives_them_away)
{
    const Game *game = trial_start(DARK "PUT 12,2 enemy facing=W\n" HALL, "60\n1 torch");
    assert_true(game->world->beam_count == 1 && game->enemies[0].sees_player);
    trial_play("1\n1 torch\n1");
    assert_true(game->world->beam_count == 0 && !game->enemies[0].sees_player);
}

TEST(leaning_looks_round_a_corner_and_shows_only_from_near_by)
{
#define CORNER "11111111111\n10000000001\n1N111111111\n11111111111\n"
#define PEEK "camera 1.7,2.28,90\n120 lean-left"
    const Game *game = trial_start("PUT 9,1 enemy facing=W\n" CORNER, PEEK);
    assert_at(player_eye_position(&game->player.pose), 1.7, 1.88, 0.001);
    assert_at(game->player.pose.position, 1.7, 2.28, 0.001);
    assert_true(game_has_seen(game, 9, 1) && game->enemies[0].state == ENEMY_IDLE);
    trial_play("1 lean-left turn=-3 fire\n20");
    assert_true(game->enemies[0].health == 20 && player_lean(&game->player.pose) == 0);
    assert_int_equal(trial_start("PUT 5,1 enemy facing=W\n" CORNER, PEEK)->tally.times_seen, 1);
    game = trial_start(CORNER, "camera 1.5,2.7,90\n60 lean-right");
    assert_in_range(player_eye_position(&game->player.pose).y, FIXED(2.85), FIXED(2.901));
}

TEST(a_switch_works_doors_and_exits_and_each_exit_has_its_own_next)
{
    const char *body =
        "NEXT a.cub\nTILE / wall switch=a\nTILE G door group=a\n"
        "TILE > exit group=a next=b.cub\nTILE < exit\n11/11111\n1<N>0G01\n11111111\n";
    const Game *game = trial_start(body, "1 turn=90\n40 forward\n1 use\n40");
    assert_true(game->outcome == OUTCOME_PLAYING && game->world->doors[0].open == 0);
    assert_true(trial_events(GAME_EVENT_EXIT_SHUT) == 1 &&
                trial_events(GAME_EVENT_DOOR_SEALED) == 1);
    game = trial_start(body, "1 use\n40");
    assert_int_equal(game->world->doors[0].open, FIXED_ONE);
    trial_play("1 use\n40");
    assert_int_equal(game->world->doors[0].open, 0);
    trial_play("1 use\n30 right");
    assert_true(game->outcome == OUTCOME_WON && strstr(game_next_scene(game), "b.cub"));
    game = trial_start(body, "30 left");
    assert_true(game->outcome == OUTCOME_WON && strstr(game_next_scene(game), "a.cub"));
}

TEST(notes_are_read_once_in_order_and_change_the_goal)
{
    const Game *game =
        trial_start("GOAL First\nTILE n floor note=Scrawl\nTILE k key note=Tape goal=Second\n"
                    "TILE / wall switch=a goal=Third\n1111111\n/knnW01\n1111111\n",
                    "");
    assert_string_equal(game_goal(game), "First");
    trial_play("70 forward");
    assert_string_equal(game_goal(game), "Second");
    assert_true(game->notes[2].order == 1 && game->notes[1].order == 2 &&
                game->notes[3].order == 0);
    trial_play("1 use\n70 back");
    assert_string_equal(game_goal(game), "Third");
    assert_true(trial_events(GAME_EVENT_NOTE) == 2 && trial_events(GAME_EVENT_GOAL) == 2);
}

TEST(a_hint_is_not_shown_once_it_has_stopped_being_true)
{
#define LESSON(settings) "PUT 2,2 floor hint=Unseen" settings "\nPUT 8,2 enemy facing=E\n" HALL
    const Game *game = trial_start(LESSON(""), "20 forward");
    assert_true(trial_events(GAME_EVENT_HINT) == 1 && game_hint_holds(game, 0));
    trial_play("1 fire");
    assert_false(game_hint_holds(game, 0));
    trial_start(LESSON(""), "1 fire\n20 forward");
    assert_int_equal(trial_events(GAME_EVENT_HINT), 0);
    trial_start(LESSON(" when=always"), "1 fire\n20 forward");
    assert_int_equal(trial_events(GAME_EVENT_HINT), 1);
    trial_start(LESSON(" about=8,2"), "40 fire aim\n40 forward");
    assert_true(trial_events(GAME_EVENT_ENEMY_DIED) == 1 && trial_events(GAME_EVENT_HINT) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decoy_lands_six_cells_ahead_and_draws_those_within_eight_of_it),
        cmocka_unit_test(a_decoy_drops_from_a_wall_and_is_picked_up_again),
        cmocka_unit_test(a_dart_puts_out_a_far_lamp_without_a_sound_or_a_flash),
        cmocka_unit_test(tools_are_found_and_made_up_between_levels),
        cmocka_unit_test(the_players_torch_gives_them_away),
        cmocka_unit_test(leaning_looks_round_a_corner_and_shows_only_from_near_by),
        cmocka_unit_test(a_switch_works_doors_and_exits_and_each_exit_has_its_own_next),
        cmocka_unit_test(notes_are_read_once_in_order_and_change_the_goal),
        cmocka_unit_test(a_hint_is_not_shown_once_it_has_stopped_being_true),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
