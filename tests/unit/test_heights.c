/* Bodies, sight, shots and routes among steps, ledges, ducts, panes and props. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"
#include "game_fixture.h"
#include "unit.h"

enum { SECOND = TICKS_PER_SECOND };

#define PASSAGE "1111111111\n1E00000001\n1111111111\n"
#define TALL "AREA 1,1 8,1 top=4\n"
#define WATCHED "TILE g enemy type=medium facing=W\n1111111111\n1E000000g1\n1111111111\n"

static double x_of(const Game *game)
{
    return in_cells(game->player.pose.position.x);
}

TEST(a_quarter_is_walked_up_and_a_half_is_jumped)
{
    const Game *game = trial_start(TALL "AREA 4,1 8,1 bottom=0.25\n" PASSAGE, "100 forward");
    assert_true(x_of(game) > 6 && game->player.pose.floor == FIXED(0.25));
    game = trial_start(TALL "AREA 4,1 8,1 bottom=0.375\n" PASSAGE, "100 forward");
    assert_near(x_of(game), 3.75, 0.001);
    game = trial_start(TALL "AREA 4,1 8,1 bottom=0.5\n" PASSAGE, "60 forward\n60 forward jump");
    assert_true(x_of(game) > 5 && game->player.pose.floor == FIXED(0.5) &&
                game->player.pose.z == 0);
    game = trial_start(TALL "AREA 4,1 8,1 bottom=0.625\n" PASSAGE, "60 forward\n60 forward jump");
    assert_near(x_of(game), 3.75, 0.001);
}

TEST(the_eye_moves_smoothly_up_and_down_stairs_and_the_feet_never_leave_them)
{
    const Game *game = trial_start(TALL "AREA 3,1 3,1 bottom=0.25\nAREA 4,1 4,1 bottom=0.5\n"
                                        "AREA 5,1 5,1 bottom=0.25\n" PASSAGE,
                                   "");
    double eye = 0.5, highest = 0;
    for (int32_t tick = 0; tick < 3 * SECOND; tick++) {
        trial_play("1 forward");
        assert_near(in_cells(player_eye_height(&game->player.pose)), eye, 0.04);
        eye = in_cells(player_eye_height(&game->player.pose));
        highest = eye > highest ? eye : highest;
        assert_int_equal(game->player.pose.z, 0);
    }
    assert_near(highest, 1, 0.01);
    assert_near(eye, 0.5, 0);
}

TEST(a_drop_of_any_depth_is_fallen_unhurt)
{
    const Game *game =
        trial_start("AREA 1,1 8,1 top=8 bottom=-4\nAREA 1,1 2,1 bottom=7\n" PASSAGE, "60 forward");
    assert_true(game->player.pose.floor == FIXED(-4) && game->player.pose.z > FIXED(10));
    trial_play("120");
    assert_true(game->player.pose.z == 0 && game->player.inventory.health == 100);
    assert_int_equal(trial_events(GAME_EVENT_LAND), 1);
}

TEST(a_duct_is_entered_sneaking_and_the_player_stays_down_until_there_is_room)
{
    const Game *game = trial_start("AREA 3,1 4,1 top=0.375\n" PASSAGE, "60 forward");
    assert_near(x_of(game), 2.75, 0.001);
    trial_play("40 forward sneak\n30 jump\n30 forward run");
    assert_true(x_of(game) > 4 && game->player.gait == GAIT_SNEAK);
    assert_int_equal(game->player.pose.crouch, FIXED_ONE);
    trial_play("90 forward");
    assert_int_equal(game->player.pose.crouch, 0);
    assert_near(x_of(trial_start("AREA 3,1 4,1 top=0.25\n" PASSAGE, "200 forward sneak")), 2.75,
                0.001);
    assert_true(x_of(trial_start("AREA 3,1 4,1 top=0.625\n" PASSAGE, "100 forward")) > 6);
    game = trial_start("AREA 3,1 4,1 top=0.375\n" PASSAGE, "camera 3.5,1.5,90\n9");
    assert_int_equal(game->player.pose.crouch, FIXED_ONE);
}

static bool is_seen(const char *body, const char *lines)
{
    trial_start(body, lines);
    return trial_events(GAME_EVENT_ENEMY_SUSPICIOUS) > 0;
}

TEST(a_low_wall_or_a_crate_hides_only_one_who_crouches)
{
    static const char *const COVER[] = {"AREA 2,1 2,1 bottom=0.5\n" WATCHED,
                                        "PUT 2,1 prop model=crate\n" WATCHED};
    for (int32_t i = 0; i < 2; i++) {
        const Game *game = trial_start(COVER[i], "300 sneak");
        assert_true(game->tally.times_seen == 0 && game->enemies[0].state == ENEMY_IDLE);
        trial_play("120");
        assert_int_equal(game->tally.times_seen, 1);
    }
    assert_false(is_seen("AREA 2,1 2,1 bottom=0.75\n" WATCHED, "300"));
}

TEST(glass_stops_bodies_shots_and_noise_but_not_sight_and_bars_stop_only_bodies)
{
#define TURNED "TILE g enemy type=medium facing=E\n1111111111\n1E000000g1\n1111111111\n"
    assert_true(is_seen("PUT 4,1 pane\n" WATCHED, "1"));
    const Game *game =
        trial_start("PUT 4,1 pane breakable=no\n" TURNED, "1 fire\n90 forward\n1 fire\n9");
    assert_near(x_of(game), 4.22, 0.001);
    assert_true(game->enemies[0].health == 60 && game->enemies[0].state == ENEMY_IDLE);
    game = trial_start("PUT 4,1 pane bars=yes\n" TURNED, "1 fire\n70 forward");
    assert_near(x_of(game), 4.22, 0.001);
    assert_int_equal(game->enemies[0].health, 40);
    game = trial_start("PUT 4,1 pane bars=yes\n" TURNED, "1 turn=180 fire");
    assert_int_equal(game->enemies[0].state, ENEMY_SEARCH);
}

TEST(glass_breaks_with_a_noise_and_is_then_open)
{
    const Game *game = trial_start("PUT 2,1 pane\n" TURNED, "1 melee");
    assert_true(game->world->panes[0].broken && game->enemies[0].state == ENEMY_SEARCH);
    trial_play("40 forward");
    assert_true(x_of(game) > 3);
    game = trial_start("PUT 4,1 pane\n" WATCHED, "240");
    assert_true(game->world->panes[0].broken);
    game = trial_start("PUT 4,1 pane breakable=no\n" WATCHED, "600");
    assert_int_equal(game->player.inventory.health, 100);
}

TEST(shots_and_bolts_go_up_to_a_ledge_and_down_from_it)
{
    static const char *const BODIES[] = {TALL "AREA 8,1 8,1 bottom=2\n" WATCHED,
                                         TALL "AREA 1,1 1,1 bottom=2\n" WATCHED};
    for (int32_t i = 0; i < 2; i++) {
        const Game *game = trial_start(BODIES[i], i ? "1 look=-16 fire" : "1 look=16 fire");
        assert_int_equal(game->enemies[0].health, 40);
        trial_play("150");
        assert_int_equal(game->player.inventory.health, 78);
    }
    const Game *game = trial_start(TALL "AREA 3,1 8,1 bottom=2\n" TURNED, "1 look=16 fire");
    assert_int_equal(game->enemies[0].health, 60);
}

TEST(a_crate_stops_a_shot_up_to_its_height)
{
    const Game *game = trial_start("PUT 3,1 prop model=crate\n" TURNED, "1 fire");
    assert_int_equal(game->enemies[0].health, 60);
    game = trial_start("PUT 3,1 prop model=crate\n" TURNED, "1 look=2.5 fire");
    assert_int_equal(game->enemies[0].health, 40);
}

TEST(fuel_explodes_sets_off_its_neighbours_and_harms_less_further_off)
{
    const Game *game =
        trial_start("PUT 5,1 prop model=barrel\nPUT 7,1 prop model=barrel\n" TURNED, "1 fire\n2");
    assert_true(trial_events(GAME_EVENT_EXPLOSION) == 1 && game->enemies[0].health == 60);
    trial_play("20\n120 forward");
    assert_true(trial_events(GAME_EVENT_EXPLOSION) == 2 && game->enemies[0].state == ENEMY_DEAD);
    assert_true(game->player.inventory.health == 100 && x_of(game) > 7);
    game = trial_start("PUT 2,1 prop model=barrel\n" TURNED, "1 melee\n40");
    assert_int_equal(trial_events(GAME_EVENT_EXPLOSION), 0);
    trial_play("1 fire\n2");
    assert_in_range(game->player.inventory.health, 43, 45); /* 90 * (1 - 1.03 / 2.75) */
}

#define RUSHER "TILE g enemy facing=W\n"

TEST(an_enemy_takes_stairs_keeps_off_drops_and_stays_out_of_ducts)
{
#define LOOP "1111111\n1E000g1\n1011101\n1000001\n1111111\n"
    const Game *game =
        trial_start(RUSHER "AREA 1,1 5,3 top=3\nAREA 4,1 5,1 bottom=0.75\n"
                           "AREA 5,2 5,2 bottom=0.5\nAREA 5,3 5,3 bottom=0.25\n" LOOP,
                    "1 fire");
    double furthest = 0;
    while (game->player.inventory.health == 100 && game->tick < 10 * SECOND) {
        trial_play("1");
        const double y = in_cells(game->enemies[0].position.y);
        furthest = y > furthest ? y : furthest;
    }
    assert_true(game->player.inventory.health < 100 && furthest > 3);
    game = trial_start(RUSHER "AREA 1,1 3,1 top=0.5\nAREA 1,2 1,3 top=0.5\n" LOOP, "600");
    assert_true(game->player.inventory.health == 100 && game->enemies[0].position.x > FIXED(4));
    game = trial_start(RUSHER "AREA 1,1 5,3 top=3\nAREA 1,1 1,1 bottom=1\n" LOOP,
                       "camera 1.7,1.5,90\n600");
    assert_true(game->tally.times_seen > 0 && game->player.inventory.health == 100);
}

TEST(an_enemy_follows_between_two_props_where_the_player_fits)
{
    const Game *game =
        trial_start("TILE t prop model=crate\nTILE Z enemy type=heavy facing=W\n"
                    "111111111\n100t00001\n1E0t000Z1\n1tt000001\n100000001\n111111111\n",
                    "camera 3.5,3.5,315\n50 forward\n600");
    assert_true(x_of(game) < 2.5 && game->player.inventory.health < 100);
}

/* A square hall, split by a wall with a gap at its far end. */
static char *detour(int32_t side)
{
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    fprintf(stream, "PUT %d,2 enemy patrol=%d,2\n", side / 2 - 2, side / 2 + 2);
    for (int32_t y = 0; y < side + 2; y++) {
        for (int32_t x = 0; x < side; x++) {
            const bool is_wall = x == 0 || x == side - 1 || y == 0 || y == side - 1 ||
                                 y == side + 1 || (x == side / 2 && y < side - 3);
            fputc(is_wall ? '1' : x == 1 && y == side ? 'E' : '0', stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    return body;
}

TEST(a_route_is_found_however_far_round_it_goes)
{
    for (int32_t side = 100; side <= 300; side += 200) {
        char *body = detour(side);
        const Game *game = trial_start(body, "");
        free(body);
        /* There and back, at 1.3 cells a second, with a tenth to spare. */
        char ticks[16];
        snprintf(ticks, sizeof ticks, "%d", (int)(2 * side / 1.3 * SECOND * 1.1));
        trial_play(ticks);
        assert_at(game->enemies[0].position, side / 2.0 + 2.5, 2.5, 0.2);
    }
}

enum { MAZE = 14 };

typedef struct {
    char symbols[MAZE][MAZE + 1];
    int32_t bottoms[MAZE][MAZE], tops[MAZE][MAZE]; /* eighths */
    int32_t steps[MAZE][MAZE];                     /* from 1,1, counting that; 0 if out of reach */
} Maze;

static Maze random_maze(Random *random)
{
    Maze maze = {0};
    for (int32_t y = 0; y < MAZE; y++) {
        for (int32_t x = 0; x < MAZE; x++) {
            const bool is_rim = x % (MAZE - 1) == 0 || y % (MAZE - 1) == 0;
            maze.symbols[y][x] = "112|D000000000000000"[is_rim ? 0 : random_between(random, 0, 19)];
            maze.bottoms[y][x] = (x + y) / 2 + random_between(random, -1, 2);
            maze.tops[y][x] = maze.bottoms[y][x] + random_between(random, 4, 20);
        }
    }
    maze.symbols[1][1] = 'g';
    maze.tops[1][1] = 16;
    return maze;
}

/* The rules as the manual gives them, apart from the game's own search. */
static void count_steps(Maze *maze)
{
    Cell queue[MAZE * MAZE] = {{1, 1}};
    maze->steps[1][1] = 1;
    for (int32_t next = 0, count = 1; next < count; next++) {
        const int32_t x = queue[next].x, y = queue[next].y;
        for (Face face = 0; face < FACE_COUNT; face++) {
            const Cell to = cell_step(queue[next], face, 1);
            const int32_t here = maze->bottoms[y][x], there = maze->bottoms[to.y][to.x];
            const int32_t top = min_i32(maze->tops[y][x], maze->tops[to.y][to.x]);
            if (maze->steps[to.y][to.x] > 0 || !strchr("0D", maze->symbols[to.y][to.x]) ||
                abs(here - there) > 2 || top - max_i32(here, there) < 5)
                continue;
            maze->steps[to.y][to.x] = maze->steps[y][x] + 1;
            queue[count++] = to;
        }
    }
}

static const Game *start_maze(const Maze *maze, Cell goal)
{
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    fprintf(stream, "TILE | pane\nTILE g enemy patrol=%d,%d\n", goal.x, goal.y);
    for (int32_t y = 1; y < MAZE - 1; y++)
        for (int32_t x = 1; x < MAZE - 1; x++)
            fprintf(stream, "AREA %d,%d %d,%d bottom=%g top=%g\n", x, y, x, y,
                    maze->bottoms[y][x] / 8.0, maze->tops[y][x] / 8.0);
    for (int32_t y = 0; y < MAZE; y++)
        fprintf(stream, "%s\n", maze->symbols[y]);
    fputs("1N1\n111\n", stream);
    fclose(stream);
    const Game *game = trial_start(body, "");
    free(body);
    return game;
}

TEST(an_enemy_gets_to_the_furthest_cell_that_it_can_in_random_rough_ground)
{
    int32_t long_ways = 0;
    /* Each of the first seeds has a corner where a step and a lintel together leave no room. */
    static const uint64_t AWKWARD[] = {43, 68, 73, 94, 145, 167, 390, 1063};
    for (int32_t trial = 0; trial < 60; trial++) {
        const uint64_t seed = trial < ARRAY_COUNT(AWKWARD) ? AWKWARD[trial] : (uint64_t)trial;
        Maze maze = random_maze(&(Random){seed});
        count_steps(&maze);
        Cell goal = {1, 1};
        for (int32_t i = 0; i < MAZE * MAZE; i++)
            if (maze.steps[i / MAZE][i % MAZE] > maze.steps[goal.y][goal.x] &&
                maze.symbols[i / MAZE][i % MAZE] == '0')
                goal = (Cell){i % MAZE, i / MAZE};
        const uint32_t steps = (uint32_t)maze.steps[goal.y][goal.x];
        const Game *game = start_maze(&maze, goal);
        while (cells_apart(game->enemies[0].position, cell_centre(goal)) > 0.2) {
            if (game->tick > (steps + 3) * 2 * SECOND)
                fail_msg("seed %d: stuck at %.2f,%.2f", (int)seed,
                         in_cells(game->enemies[0].position.x),
                         in_cells(game->enemies[0].position.y));
            trial_play("10");
        }
        long_ways += steps > 15;
    }
    assert_true(long_ways > 15);
}

TEST(guards_that_cannot_get_to_their_waypoint_hold_nobody_up)
{
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    fputs("TILE g enemy patrol=1,44\nTILE h enemy patrol=3,42\n", stream);
    for (int32_t y = 0; y <= 40; y++, fputc('\n', stream))
        for (int32_t x = 0; x <= 40; x++)
            fputc(x % 40 == 0 || y % 40 == 0 ? '1' : y == 2 ? 'g' : '0', stream);
    fputs("10001\n1h101\n11111\n1N1\n111\n", stream);
    fclose(stream);
    const Game *game = trial_start(body, "20");
    free(body);
    assert_true(game->enemies[39].position.y < FIXED(42.2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_is_walked_up_and_a_half_is_jumped),
        cmocka_unit_test(the_eye_moves_smoothly_up_and_down_stairs_and_the_feet_never_leave_them),
        cmocka_unit_test(a_drop_of_any_depth_is_fallen_unhurt),
        cmocka_unit_test(a_duct_is_entered_sneaking_and_the_player_stays_down_until_there_is_room),
        cmocka_unit_test(a_low_wall_or_a_crate_hides_only_one_who_crouches),
        cmocka_unit_test(
            glass_stops_bodies_shots_and_noise_but_not_sight_and_bars_stop_only_bodies),
        cmocka_unit_test(glass_breaks_with_a_noise_and_is_then_open),
        cmocka_unit_test(shots_and_bolts_go_up_to_a_ledge_and_down_from_it),
        cmocka_unit_test(a_crate_stops_a_shot_up_to_its_height),
        cmocka_unit_test(fuel_explodes_sets_off_its_neighbours_and_harms_less_further_off),
        cmocka_unit_test(an_enemy_takes_stairs_keeps_off_drops_and_stays_out_of_ducts),
        cmocka_unit_test(an_enemy_follows_between_two_props_where_the_player_fits),
        cmocka_unit_test(a_route_is_found_however_far_round_it_goes),
        cmocka_unit_test(an_enemy_gets_to_the_furthest_cell_that_it_can_in_random_rough_ground),
        cmocka_unit_test(guards_that_cannot_get_to_their_waypoint_hold_nobody_up),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
