/* The ray walk against plain geometry, lamps, and long runs of random input. */
#include <math.h>
#include <stdlib.h>

#include "cub3d/game/snapshot.h"
#include "cub3d/world/illumination.h"
#include "cub3d/world/ray.h"
#include "game_fixture.h"
#include "light_fixture.h"
#include "unit.h"

enum { SIDE = 16 };

/* Where a ray first enters a box, by slabs; infinite if it never does. */
static double entry(const double from[2], const double along[2], const double low[2],
                    const double high[2])
{
    double first = 0, last = INFINITY;
    for (int32_t axis = 0; axis < 2; axis++) {
        const double a = (low[axis] - from[axis]) / along[axis];
        const double b = (high[axis] - from[axis]) / along[axis];
        first = fmax(first, fmin(a, b));
        last = fmin(last, fmax(a, b));
    }
    return first <= last ? first : INFINITY;
}

static double first_surface(const World *world, const Ray *ray)
{
    const double from[2] = {in_cells(ray->origin.x), in_cells(ray->origin.y)};
    const double along[2] = {in_cells(ray->direction.x), in_cells(ray->direction.y)};
    double nearest = INFINITY;
    for (int32_t y = 0; y < world->height; y++)
        for (int32_t x = 0; x < world->width; x++)
            if (tile_is_wall(scene_tile_at(world->scene, x, y)))
                nearest =
                    fmin(nearest, entry(from, along, (double[]){x, y}, (double[]){x + 1, y + 1}));
    for (int32_t i = 0; i < world->door_count; i++) {
        const Door *door = &world->doors[i];
        const int32_t axis = door->axis == DOOR_ALONG_X ? 0 : 1;
        double low[2] = {door->cell.x + 0.5, door->cell.y + 0.5}, high[2] = {low[0], low[1]};
        low[axis] += in_cells(door->open) - 0.5;
        high[axis] += 0.5;
        nearest = fmin(nearest, entry(from, along, low, high));
    }
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        const Vec2 corner = push_wall_corner(&world->push_walls[i], FIXED_ONE);
        const double x = in_cells(corner.x), y = in_cells(corner.y);
        nearest = fmin(nearest, entry(from, along, (double[]){x, y}, (double[]){x + 1, y + 1}));
    }
    return nearest;
}

static void set_things_ajar(World *world, Random *random)
{
    for (int32_t i = 0; i < world->door_count; i++)
        world->doors[i].open = random_between(random, 0, FIXED_ONE);
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        PushWall *wall = &world->push_walls[i];
        const Face direction = random_between(random, 0, FACE_COUNT - 1);
        wall->length = world_room_to_push(world, wall, direction);
        wall->direction = direction;
        world_place_push_wall(world, wall, random_between(random, 0, wall->length * FIXED_ONE));
    }
}

static Vec2 random_open_point(const World *world, Random *random)
{
    for (;;) {
        const Vec2 point = {random_between(random, 0, world->width * FIXED_ONE),
                            random_between(random, 0, world->height * FIXED_ONE)};
        const CellKind kind = world_cell(world, fixed_floor(point.x), fixed_floor(point.y));
        if (kind == CELL_OPEN || kind == CELL_DOOR)
            return point;
    }
}

TEST(a_ray_stops_where_geometry_says_among_walls_leaves_and_blocks)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        char *body = random_scene_body(seed, SIDE);
        World *world = trial_start(body, "")->world;
        free(body);
        Random random = {seed};
        set_things_ajar(world, &random);
        for (int32_t i = 0; i < 500; i++) {
            const Vec2 origin = random_open_point(world, &random);
            const Angle heading = random_between(&random, 0, ANGLE_FULL - 1);
            const Ray ray = {origin, vec2_from_heading(heading), RAY_UNLIMITED,
                             .fraction = FIXED_ONE};
            const RayHit hit = ray_cast(world, &ray);
            assert_near(in_cells(hit.distance), first_surface(world, &ray), 0.001);
            assert_near(cells_apart(hit.point, origin), in_cells(hit.distance), 0.001);
        }
    }
}

TEST(no_ray_slips_through_the_point_where_two_walls_touch)
{
    const World *world = trial_start("1111\n1N11\n1101\n1111\n", "")->world;
    assert_false(ray_reaches(world, point_at(1.5, 1.5), 0, point_at(2.5, 2.5), 0, 0));
    assert_false(ray_reaches(world, point_at(2.5, 2.5), 0, point_at(1.5, 1.5), 0, 0));
    assert_false(ray_reaches(world, point_at(1.75, 1.5), 0, point_at(2.25, 2.5), 0, 0));
}

TEST(lamps_add_up_follow_the_formula_and_are_stopped_by_shut_doors)
{
    const Game *game = trial_start("AMBIENT 0,0,30\nTILE r light color=255,0,0 radius=4\n"
                                   "1111111111\n1r0E0DL001\n1111111111\n",
                                   "1");
    const double red = 0.8 / (1 + 0.5 * 4) * pow(1 - pow(2 / 4.0, 4), 2) * 0.2126;
    const double white = 0.8 / (1 + 0.5 * 9) * pow(1 - pow(3 / 6.0, 4), 2) *
                         (0.2126 * 255 + 0.7152 * 230 + 0.0722 * 196) / 255;
    assert_near(in_cells(game->player.light), 0.0722 * 30 / 255 + red, 0.001);
    trial_play("1 use\n30");
    assert_near(in_cells(game->player.light), 0.0722 * 30 / 255 + red + white, 0.001);
    assert_int_equal(trial_start("111\n1N1\n111\n", "1")->player.light, FIXED_ONE);
}

TEST(lamps_flicker_and_pulse_within_bounds)
{
    const World *world = trial_start("TILE f light mode=flicker\nTILE p light mode=pulse\n"
                                     "111111\n1LfpN1\n111111\n",
                                     "")
                             ->world;
    double lowest[3] = {1, 1, 1}, highest[3] = {0};
    for (int32_t tick = 0; tick < 1200; tick++) {
        trial_play("1");
        for (int32_t i = 0; i < 3; i++) {
            lowest[i] = fmin(lowest[i], in_cells(world->lamps[i].level));
            highest[i] = fmax(highest[i], in_cells(world->lamps[i].level));
        }
    }
    for (int32_t i = 0; i < 3; i++) {
        assert_near(lowest[i], i == 0 ? 1 : 0.24, 0.045);
        assert_near(highest[i], 1, 0);
    }
}

/* The lightmap adds soft shadows, dark corners and a bounce, so single points may differ more. */
TEST(the_light_that_enemies_judge_is_close_to_the_lightmap_in_cluttered_rooms)
{
    enum { SCENES = 3, POINTS = 400 };
    double total = 0;
    int32_t far_off = 0;
    for (uint64_t seed = 1; seed <= SCENES; seed++) {
        Lit lit = lit_create_random(seed, SIDE);
        Random random = {seed};
        for (int32_t i = 0; i < POINTS; i++) {
            const Vec2 point = cell_centre(cell_of(random_open_point(lit.world, &random)));
            const Vec2 stand = {point.x + random_between(&random, -FIXED(0.25), FIXED(0.25)),
                                point.y + random_between(&random, -FIXED(0.25), FIXED(0.25))};
            if (world_cell(lit.world, fixed_floor(stand.x), fixed_floor(stand.y)) == CELL_DOOR)
                continue;
            const LightSample seen =
                lightmap_at(lit.lightmap, fixed_to_float(stand.x), fixed_to_float(stand.y));
            const double eye = 0.2126 * light_linear(seen.red) + 0.7152 * light_linear(seen.green) +
                               0.0722 * light_linear(seen.blue);
            const double difference =
                fabs(eye - in_cells(illumination_luminance(lit.world, stand)));
            total += difference;
            far_off += difference > 0.15;
        }
        lit_destroy(&lit);
    }
    print_message("mean difference %.3f; %d points differ by over 0.15\n",
                  total / (SCENES * POINTS), far_off);
    assert_true(total / (SCENES * POINTS) < 0.05);
    assert_in_range(far_off, 0, SCENES * POINTS / 50);
}

static void append_bytes(void *stream, const uint8_t *bytes, size_t size)
{
    fwrite(bytes, 1, size, stream);
}

static Game *copy_through_snapshot(const Game *game)
{
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    snapshot_write(game, append_bytes, stream);
    assert_int_equal(fclose(stream), 0);
    Error error;
    Game *copy = game_create(game->scene, &game->options, &error);
    assert_true(copy && snapshot_read(copy, (const uint8_t *)bytes, size, &error));
    free(bytes);
    return copy;
}

/* The player is kept alive and armed. A twin is put through a snapshot every so often. */
static void play_at_random(uint64_t seed, int32_t ticks, int32_t happened[GAME_EVENT_KIND_COUNT])
{
    char *body =
        (seed % 4 ? random_heights_body : random_scene_body)(seed, SIDE + 4 * (int32_t)(seed % 3));
    Game *games[2] = {trial_start(body, seed % 2 ? "difficulty hard" : "difficulty easy")};
    free(body);
    games[1] = copy_through_snapshot(games[0]);
    Random random = {seed};
    Actions actions = {0};
    for (int32_t tick = 0; tick < ticks; tick++) {
        shuffle_actions(&random, &actions);
        for (int32_t i = 0; i < 2; i++) {
            if (games[i]->player.inventory.health <= 60 && tick < ticks * 9 / 10)
                games[i]->player.inventory.health = 90;
            game_tick(games[i], &actions);
        }
        assert_bodies_apart(games[0]);
        for (int32_t i = 0; i < games[0]->event_count; i++)
            happened[games[0]->events[i].kind]++;
        if (random_between(&random, 1, 150) == 1) {
            assert_int_equal(game_hash(games[1]), game_hash(games[0]));
            game_destroy(games[1]);
            games[1] = copy_through_snapshot(games[0]);
        }
    }
    game_destroy(games[1]);
}

/* `make test-random-input` asks for a million ticks. */
TEST(random_input_puts_nobody_in_a_wall_and_a_restored_game_goes_on_the_same)
{
    enum { SCENE_TICKS = 2000 };
    const char *asked = getenv("CUB3D_SOAK_TICKS");
    const long ticks = asked ? strtol(asked, NULL, 10) : 20000;
    int32_t happened[GAME_EVENT_KIND_COUNT] = {0};
    for (long seed = 1; seed <= ticks / SCENE_TICKS; seed++)
        play_at_random((uint64_t)seed, SCENE_TICKS, happened);

    /* The run is worth little unless it reaches the rules. These scenes have no exit. */
    for (GameEventKind kind = 0; kind < GAME_EVENT_KIND_COUNT; kind++) {
        const bool is_common = kind == GAME_EVENT_DOOR_OPEN || kind == GAME_EVENT_ENEMY_DIED ||
                               kind == GAME_EVENT_BOLT_BURST || kind == GAME_EVENT_PLAYER_HURT;
        if (happened[kind] == 0 && (is_common || (ticks >= 1000000 && kind != GAME_EVENT_EXIT &&
                                                  kind != GAME_EVENT_EXIT_SHUT)))
            fail_msg("no event of kind %d happened", kind);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_where_geometry_says_among_walls_leaves_and_blocks),
        cmocka_unit_test(no_ray_slips_through_the_point_where_two_walls_touch),
        cmocka_unit_test(lamps_add_up_follow_the_formula_and_are_stopped_by_shut_doors),
        cmocka_unit_test(lamps_flicker_and_pulse_within_bounds),
        cmocka_unit_test(the_light_that_enemies_judge_is_close_to_the_lightmap_in_cluttered_rooms),
        cmocka_unit_test(random_input_puts_nobody_in_a_wall_and_a_restored_game_goes_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
