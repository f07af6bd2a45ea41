#include "game_fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"
#include "cub3d/game/tuning.h"
#include "cub3d/store/replay.h"
#include "scene_fixture.h"
#include "unit.h"

static const double ROUNDING = 0.001;

static struct {
    Scene *scene;
    Game *game;
    int32_t events[GAME_EVENT_KIND_COUNT];
} trial;

static Replay *parse(const char *lines)
{
    char *text = NULL;
    const int length = asprintf(&text, "cub3d-replay 1\n%s", lines);
    assert_true(length > 0);
    Error error;
    Replay *replay = replay_parse("trial", text, (size_t)length, &error);
    free(text);
    if (!replay)
        fail_msg("%s", error.text);
    return replay;
}

static void tick(const Actions *actions)
{
    game_tick(trial.game, actions);
    for (int32_t i = 0; i < trial.game->event_count; i++)
        trial.events[trial.game->events[i].kind]++;
    assert_bodies_apart(trial.game);
}

static void play_and_destroy(Replay *replay)
{
    ReplayCursor cursor = {0};
    for (Actions actions; replay_next(replay, &cursor, &actions);)
        tick(&actions);
    replay_destroy(replay);
}

Game *trial_start(const char *body, const char *lines)
{
    trial_end(NULL);
    Error error;
    Replay *replay = parse(lines);
    trial.scene = scene_fixture(body);
    trial.game = game_create(trial.scene, &replay->options, &error);
    assert_non_null(trial.game);
    play_and_destroy(replay);
    return trial.game;
}

void trial_play(const char *lines)
{
    play_and_destroy(parse(lines));
}

int32_t trial_wait_for(int32_t enemy, EnemyState state, int32_t limit)
{
    int32_t ticks = 0;
    for (; ticks < limit && trial.game->enemies[enemy].state != state; ticks++)
        tick(&(Actions){0});
    return ticks;
}

int32_t trial_events(GameEventKind kind)
{
    return trial.events[kind];
}

int trial_end(void **state)
{
    (void)state;
    game_destroy(trial.game);
    scene_destroy(trial.scene);
    memset(&trial, 0, sizeof trial);
    return 0;
}

double in_cells(Fixed length)
{
    return (double)length / FIXED_ONE;
}

double cells_apart(Vec2 a, Vec2 b)
{
    const double x = in_cells(a.x - b.x), y = in_cells(a.y - b.y);
    return sqrt(x * x + y * y);
}

Vec2 point_at(double x, double y)
{
    return (Vec2){(Fixed)lround(x * FIXED_ONE), (Fixed)lround(y * FIXED_ONE)};
}

static double gap_to_box(Vec2 point, double left, double top, double right, double bottom)
{
    const double x = in_cells(point.x), y = in_cells(point.y);
    return hypot(fmax(fmax(left - x, x - right), 0), fmax(fmax(top - y, y - bottom), 0));
}

/* Worked out from the scene's tiles in floating point, apart from the game's own collision code. */
static double gap_to_cell(const World *world, Vec2 point, int32_t x, int32_t y)
{
    const Tile *tile = scene_tile_at(world->scene, x, y);
    if (tile_is_wall(tile))
        return gap_to_box(point, x, y, x + 1, y + 1);
    if (tile->kind == TILE_PANE && !world->panes[world_pane_at(world, x, y)].broken)
        return scene_pane_runs_east_west(world->scene, x, y)
                   ? gap_to_box(point, x, y + 0.5, x + 1, y + 0.5)
                   : gap_to_box(point, x + 0.5, y, x + 0.5, y + 1);
    if (tile->kind == TILE_PROP && tile->prop.solid &&
        !world->props[world_prop_at(world, x, y)].destroyed)
        return cells_apart(point, vec2_cell_centre(x, y)) - in_cells(PROP_RADIUS);
    if (tile->kind != TILE_DOOR)
        return INFINITY;
    const Door *door = &world->doors[world_door_at(world, x, y)];
    const double open = in_cells(door->open);
    return door->axis == DOOR_ALONG_X ? gap_to_box(point, x + open, y + 0.5, x + 1, y + 0.5)
                                      : gap_to_box(point, x + 0.5, y + open, x + 0.5, y + 1);
}

static void assert_clear_of_walls(const Game *game, Vec2 point, Fixed radius)
{
    const World *world = game->world;
    const Cell cell = cell_of(point);
    double gap = INFINITY;
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            const int32_t door =
                world_cell(world, x, y) == CELL_DOOR ? world_door_at(world, x, y) : -1;
            if (door < 0 || world->doors[door].open < FIXED_ONE)
                gap = fmin(gap, gap_to_cell(world, point, x, y));
        }
    }
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        const Vec2 corner = push_wall_corner(&world->push_walls[i], FIXED_ONE);
        const double x = in_cells(corner.x), y = in_cells(corner.y);
        gap = fmin(gap, gap_to_box(point, x, y, x + 1, y + 1));
    }
    if (gap < in_cells(radius) - ROUNDING)
        fail_msg("tick %u: the body at %.3f,%.3f is %.3f from something solid", game->tick,
                 in_cells(point.x), in_cells(point.y), gap);
}

/* A cylinder from `feet` up to `head` meets no floor and no ceiling. */
static void assert_clear_of_heights(const Game *game, Vec2 point, double radius, double feet,
                                    double head)
{
    const Cell cell = cell_of(point);
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            const Terrain *terrain = scene_terrain_at(game->scene, x, y);
            if (gap_to_box(point, x, y, x + 1, y + 1) < radius - ROUNDING &&
                (tile_is_wall(scene_tile_at(game->scene, x, y)) ||
                 feet < terrain->bottom / 8.0 - ROUNDING ||
                 (!terrain->open_sky && head > terrain->top / 8.0 + ROUNDING)))
                fail_msg("tick %u: the body at %.3f,%.3f, from %.3f to %.3f, is inside cell %d,%d",
                         game->tick, in_cells(point.x), in_cells(point.y), feet, head, x, y);
        }
    }
}

static void assert_spaced(const Game *game, Vec2 a, Vec2 b)
{
    if (cells_apart(a, b) < in_cells(TUNING.behaviour.spacing) - ROUNDING)
        fail_msg("tick %u: two bodies at %.3f,%.3f are %.3f apart", game->tick, in_cells(a.x),
                 in_cells(a.y), cells_apart(a, b));
}

void assert_bodies_apart(const Game *game)
{
    assert_clear_of_walls(game, game->player.pose.position, TUNING.player.radius);
    const PlayerPose *pose = &game->player.pose;
    const double feet = in_cells(pose->floor + pose->z), eye = in_cells(player_eye_height(pose));
    assert_clear_of_heights(game, pose->position, 0.25, feet,
                            feet + 0.625 - in_cells(pose->crouch) / 4);
    if (game->outcome == OUTCOME_PLAYING) {
        assert_clear_of_heights(game, player_eye_position(pose), 0.05, eye - 0.02, eye + 0.02);
        assert_clear_of_walls(game, player_eye_position(pose), FIXED(0.05));
    }
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        if (enemy->state == ENEMY_DEAD)
            continue;
        assert_clear_of_walls(game, enemy->position, TUNING.behaviour.radius);
        assert_clear_of_heights(game, enemy->position, 0.21, in_cells(enemy->floor),
                                in_cells(enemy->floor) + 0.625);
        assert_spaced(game, enemy->position, game->player.pose.position);
        for (int32_t j = 0; j < i; j++)
            if (game->enemies[j].state != ENEMY_DEAD)
                assert_spaced(game, enemy->position, game->enemies[j].position);
    }
}

static char random_symbol(Random *random)
{
    static const char RARE[] = "XXYYZgLLfpDDDDDRksssh2222mwK#?";
    const int32_t roll = random_between(random, 0, 179);
    if (roll < (int32_t)strlen(RARE))
        return RARE[roll];
    return roll < 60 ? '1' : '0';
}

char *random_scene_body(uint64_t seed, int32_t side)
{
    Random random = {seed};
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    assert_non_null(stream);
    fputs("AMBIENT 70,70,70\nTILE f light mode=flicker group=a\nTILE p light mode=pulse\n"
          "TILE # wall switch=a\nTILE s secret\nTILE R door key=red\nTILE k key key=red\n"
          "TILE h health\nTILE m ammo\nTILE w weapon\nTILE ? floor hint=Hello\n"
          "TILE g enemy type=medium patrol=ab\n",
          stream);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            char symbol = random_symbol(&random);
            if (x == 0 || y == 0 || x == side - 1 || y == side - 1)
                symbol = '1';
            else if (x == y && x % (side / 4) == 0 && x <= side / 4 * 3)
                symbol = "aNb"[x / (side / 4) - 1];
            fputc(symbol, stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    return body;
}

char *random_heights_body(uint64_t seed, int32_t side)
{
    static const char *const THINGS[] = {"pane",
                                         "pane bars=yes",
                                         "wall alarm=yes",
                                         "door alarm=yes",
                                         "door group=a",
                                         "prop model=barrel",
                                         "enemy torch=yes",
                                         "ammo type=decoys",
                                         "floor note=Read goal=Go"};
    Random random = {~seed};
    char *flat = random_scene_body(seed, side), *body;
    const char *map = flat + strlen(flat) - (size_t)side * (size_t)(side + 1);
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    assert_non_null(stream);
    for (int32_t i = 0; i < 5 * side; i++) {
        const int32_t x = random_between(&random, 1, side - 4),
                      y = random_between(&random, 1, side - 4);
        const int32_t bottom = random_between(&random, -3, 3);
        /* Only plain floor is made a duct, so that nobody starts in one. */
        const bool is_floor = map[y * (side + 1) + x] == '0';
        const int32_t room = random_between(&random, is_floor ? 2 : 5, 14);
        const int32_t reach = room < 5 ? 0 : random_between(&random, 0, 2);
        fprintf(stream, "AREA %d,%d %d,%d bottom=%g top=%g\n", x, y, x + reach, y + reach,
                bottom / 8.0, (bottom + room) / 8.0);
    }
    for (int32_t i = 0; i < side; i++) {
        const int32_t x = random_between(&random, 1, side - 2),
                      y = random_between(&random, 1, side - 2);
        if (map[y * (side + 1) + x] == '0')
            fprintf(stream, "AREA %d,%d %d,%d bottom=0 top=1\nPUT %d,%d %s\n", x, y, x, y, x, y,
                    THINGS[i % ARRAY_COUNT(THINGS)]);
    }
    fputs(flat, stream);
    fclose(stream);
    free(flat);
    return body;
}

static bool one_in(Random *random, int32_t odds)
{
    return random_between(random, 1, odds) == 1;
}

void shuffle_actions(Random *random, Actions *actions)
{
    if (one_in(random, 30)) {
        actions->forward = one_in(random, 4) ? random_between(random, -1000, 1000) : 1000;
        actions->right = one_in(random, 2) ? random_between(random, -1000, 1000) : 0;
    }
    if (one_in(random, 12))
        actions->turn = one_in(random, 3) ? random_between(random, -9000, 9000) : 0;
    actions->look = one_in(random, 40) ? random_between(random, -9000, 9000) : 0;
    actions->weapon = one_in(random, 200) ? random_between(random, 1, SELECT_PREVIOUS) : 0;
    for (uint32_t button = BUTTON_RUN; button <= BUTTON_LEAN_RIGHT; button <<= 1) {
        const bool is_held = actions->buttons & button;
        if (one_in(random, button == BUTTON_RUN     ? 90
                           : is_held                ? 10
                           : button > BUTTON_RELOAD ? 200
                                                    : 50))
            actions->buttons ^= button;
    }
}
