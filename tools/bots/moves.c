#include "moves.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"
#include "cub3d/game/tuning.h"

/* Coarse steps make long runs of equal ticks, and so a short replay. */
enum {
    TURN_STEP = ANGLE_DEGREE / 4,
    TURN_GAIN = 2 * TURN_STEP,
    TURN_MOST = 6 * ANGLE_DEGREE,
    TURN_EASING = 7,
    CELLS_AHEAD = 4,
};

static const Fixed KEY_SHARE =
    FIXED(0.38); /* the sine of half the angle between two ways of going */
static const Fixed TAKE_OFF = FIXED(0.95); /* from the middle of a ledge's cell */
static const Fixed AT_DOOR = FIXED(0.9);
static const Fixed WIDE_ENOUGH = FIXED(0.7);

Fixed distance_to(const Game *game, Vec2 point)
{
    return vec2_length(vec2_sub(point, game->player.pose.position));
}

Angle bearing_to(const Game *game, Vec2 point)
{
    const PlayerPose *pose = &game->player.pose;
    return angle_between(pose->heading, vec2_heading(vec2_sub(point, pose->position)));
}

Actions turn_towards(const Game *game, const Actions *last, Vec2 point)
{
    const Angle bearing = bearing_to(game, point);
    const Angle rounding = bearing < 0 ? -TURN_STEP / 2 : TURN_STEP / 2;
    const Angle eased = (bearing / TURN_EASING + rounding) / TURN_STEP * TURN_STEP;
    const Angle most = min_i32(abs(last->turn) + TURN_GAIN, TURN_MOST);
    return (Actions){.turn = clamp_i32(eased, -most, most),
                     .look = clamp_i32(-game->player.pose.pitch, -TURN_GAIN, TURN_GAIN)};
}

static int32_t key_for(Fixed share)
{
    return share > KEY_SHARE ? ACTION_MOVE_FULL : share < -KEY_SHARE ? -ACTION_MOVE_FULL : 0;
}

void move_towards(Actions *actions, const Game *game, Vec2 point)
{
    const Angle bearing = bearing_to(game, point);
    actions->forward = key_for(angle_cos(bearing));
    actions->right = key_for(angle_sin(bearing));
}

static Actions open_door(const Game *game, const Actions *last, int32_t index)
{
    const Door *door = &game->world->doors[index];
    const Vec2 middle = cell_centre(door->cell);
    Actions actions = turn_towards(game, last, middle);
    if (distance_to(game, middle) > AT_DOOR)
        move_towards(&actions, game, middle);
    const UseTarget target = game_use_target(game);
    if (target.kind == USE_DOOR && target.index == index && !door->opening)
        actions.buttons = tap(last, BUTTON_USE);
    return actions;
}

Actions step_into(const Game *game, const Actions *last, Cell next, Vec2 gaze)
{
    const World *world = game->world;
    const PlayerPose *pose = &game->player.pose;
    const int32_t door = world_door_at(world, next.x, next.y);
    if (door >= 0 && world->doors[door].open < WIDE_ENOUGH)
        return open_door(game, last, door);

    Actions actions = turn_towards(game, last, gaze);
    move_towards(&actions, game, cell_centre(next));
    const Fixed floor = world_floor(world, next);
    const Fixed ceiling =
        min_i32(world_ceiling(world, next), world_ceiling(world, cell_of(pose->position)));
    if (ceiling - max_i32(floor, pose->floor) < TUNING.body.standing)
        actions.buttons |= BUTTON_SNEAK;
    if (floor - pose->floor > TUNING.body.step && distance_to(game, cell_centre(next)) < TAKE_OFF)
        actions.buttons |= tap(last, BUTTON_JUMP);
    return actions;
}

Actions follow_way(const Way *way, const Game *game, const Actions *last)
{
    const Cell next = way_next(way, game, way_start(game));
    Cell cell = next, furthest = next;
    for (int32_t i = 1; i < CELLS_AHEAD; i++) {
        cell = way_next(way, game, cell);
        if (way_is_straight(game, cell_centre(cell)))
            furthest = cell;
    }
    if (cell_equal(furthest, next))
        return step_into(game, last, next, cell_centre(next));
    Actions actions = turn_towards(game, last, cell_centre(furthest));
    move_towards(&actions, game, cell_centre(furthest));
    return actions;
}
