#include "moves.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"
#include "cub3d/game/tuning.h"
#include "cub3d/world/ray.h"
#include "way.h"

/* Coarse steps make long runs of equal ticks, and so a short replay. */
enum {
    TURN_STEP = ANGLE_DEGREE / 4,
    TURN_GAIN = 2 * TURN_STEP,
    TURN_MOST = 6 * ANGLE_DEGREE,
    TURN_EASING = 7,
    ON_TARGET = 4 * ANGLE_DEGREE,
};

static const Fixed FIGHTING_RANGE = FIXED(8);
static const Fixed SCATTERGUN_RANGE = FIXED(4);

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

const Enemy *nearest_threat(const Game *game)
{
    const Enemy *nearest = NULL;
    Fixed range = FIGHTING_RANGE;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->state >= ENEMY_CHASE && enemy->state != ENEMY_DEAD &&
            distance_to(game, enemy->position) < range &&
            ray_reaches(game->world, game->player.pose.position,
                        player_eye_height(&game->player.pose), enemy->position,
                        enemy->floor + FIXED_HALF, RAY_SHOT)) {
            nearest = enemy;
            range = distance_to(game, enemy->position);
        }
    }
    return nearest;
}

static bool can_step(const Game *game, Angle bearing)
{
    const PlayerPose *pose = &game->player.pose;
    const Vec2 step = vec2_scale(vec2_from_heading(pose->heading + bearing), FIXED_HALF);
    return way_is_straight(game, vec2_add(pose->position, step));
}

/* Keeps going the same way until something is in it. */
static int32_t sidestep(const Game *game, const Actions *last)
{
    const int32_t side = last->right < 0 ? -1 : 1;
    return (can_step(game, side * ANGLE_QUARTER) ? side : -side) * ACTION_MOVE_FULL;
}

Actions fight(const Game *game, const Actions *last, const Enemy *enemy)
{
    const Player *player = &game->player;
    const Fixed distance = distance_to(game, enemy->position);
    const Fixed reach = enemy->kind->reach;
    const bool is_pressed = distance < reach + FIXED_HALF;
    Actions actions = turn_towards(game, last, enemy->position);
    if (player->inventory.ammo == 0)
        actions.forward = distance > FIXED_ONE ? ACTION_MOVE_FULL : 0;
    else if (is_pressed && can_step(game, ANGLE_HALF))
        actions.forward = -ACTION_MOVE_FULL;
    else if (is_pressed || game->bolt_count > 0)
        actions.right = sidestep(game, last);

    const bool wants_scattergun = inventory_has(&player->inventory, WEAPON_SCATTERGUN) &&
                                  player->inventory.ammo > 1 &&
                                  (distance < SCATTERGUN_RANGE || enemy->type == ENEMY_HEAVY);
    if (wants_scattergun && player->inventory.weapon != WEAPON_SCATTERGUN)
        actions.weapon = SELECT_SCATTERGUN;
    else if (player->inventory.ammo == 1 && player->inventory.weapon != WEAPON_PISTOL)
        actions.weapon = SELECT_PISTOL;
    if (distance > SCATTERGUN_RANGE)
        actions.buttons |= BUTTON_AIM;
    if (abs(bearing_to(game, enemy->position)) < ON_TARGET && player->pose.recoil < FIXED(0.25) &&
        (enemy->type != ENEMY_HEAVY || distance < SCATTERGUN_RANGE))
        actions.buttons |= BUTTON_FIRE;
    return actions;
}
