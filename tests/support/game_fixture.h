/* Games played by replay text. There is one trial at a time, and after each of its ticks nobody
 * may be in a wall or in somebody else. */
#ifndef CUB3D_TESTS_GAME_FIXTURE_H
#define CUB3D_TESTS_GAME_FIXTURE_H

#include "cub3d/game/game.h"

/* `body` as for scene_fixture; `lines` is a replay without its first line. The game lasts until the
 * next trial. */
Game *trial_start(const char *body, const char *lines);
void trial_play(const char *lines);

/* Stands still until the enemy is in that state, and gives the ticks that took, or `limit`. */
int32_t trial_wait_for(int32_t enemy, EnemyState state, int32_t limit);

/* How many events of a kind there have been. */
int32_t trial_events(GameEventKind kind);

/* For cmocka, as the group's teardown. */
int trial_end(void **state);

double in_cells(Fixed length);
double cells_apart(Vec2 a, Vec2 b);
Vec2 point_at(double x, double y);

#define assert_near(value, expected, tolerance)                                                    \
    assert_float_equal((float)(value), (float)(expected), (float)(tolerance))
#define assert_at(point, x, y, tolerance)                                                          \
    assert_near(cells_apart(point, point_at(x, y)), 0, tolerance)

/* Fails if a living body overlaps a wall, step, lintel, leaf, pane, block, prop or another body. */
void assert_bodies_apart(const Game *game);

/* A seeded scene body, `side` cells square, with every kind of tile. The caller frees it. */
char *random_scene_body(uint64_t seed, int32_t side);

/* The same with steps, ledges, ducts, panes, alarms and fuel. */
char *random_heights_body(uint64_t seed, int32_t side);

/* Changes a few of the actions, as a restless player would. */
void shuffle_actions(Random *random, Actions *actions);

#endif
