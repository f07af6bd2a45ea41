#include "fight.h"

#include <stdlib.h>

#include "cub3d/game/appearance.h"
#include "cub3d/world/ray.h"
#include "moves.h"

enum { ON_TARGET = 5 * ANGLE_DEGREE, WOBBLE_TICKS = TICKS_PER_SECOND / 2 };

static const Fixed SCATTERGUN_RANGE = FIXED(4);
static const Fixed STEADY_ENOUGH = FIXED(0.25); /* of the recoil */

/* Rounds are wasted on armour. */
static bool shows_armour(const Game *game, const Enemy *enemy)
{
    const Vec2 to_player = vec2_sub(game->player.pose.position, enemy->position);
    return enemy->kind->front_damage < FIXED_ONE &&
           vec2_dot(vec2_from_heading(enemy->heading), to_player) > 0;
}

static bool is_target(const Marksman *marksman, const Game *game, const Enemy *enemy)
{
    const PlayerPose *pose = &game->player.pose;
    const Angle aside = abs(bearing_to(game, enemy->position));
    const bool is_armed = game->player.inventory.ammo > 0;
    const bool is_fair_game = is_hunting(enemy->state) ||
                              (marksman->shoots_first && is_armed && aside < ANGLE_QUARTER / 2);
    return enemy->state != ENEMY_DEAD && is_fair_game && aside <= marksman->arc &&
           !shows_armour(game, enemy) &&
           (is_armed || way_is_straight(game, enemy->position) ||
            distance_to(game, enemy->position) < WEAPON_KINDS[WEAPON_STRIKE].range) &&
           ray_reaches(game->world, pose->position, player_eye_height(pose), enemy->position,
                       enemy->floor + FIXED_HALF, RAY_SHOT);
}

const Enemy *fight_choose(Fight *fight, const Marksman *marksman, const Game *game)
{
    const Enemy *nearest = NULL;
    Fixed range = marksman->range;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const Fixed distance = distance_to(game, enemy->position);
        if (distance < range && is_target(marksman, game, enemy)) {
            nearest = enemy;
            range = distance;
        }
    }
    fight->ticks = nearest ? fight->ticks + 1 : 0;
    if (fight->ticks % WOBBLE_TICKS == 1)
        fight->error = random_between(&fight->random, -marksman->aim_error, marksman->aim_error);
    return fight->ticks > marksman->reaction_ticks ? nearest : NULL;
}

Actions fight_shoot(const Fight *fight, const Game *game, const Actions *last, const Enemy *enemy)
{
    const Player *player = &game->player;
    const Inventory *inventory = &player->inventory;
    const Vec2 offset = vec2_sub(enemy->position, player->pose.position);
    const Vec2 mark =
        vec2_add(player->pose.position, vec2_from_heading(vec2_heading(offset) + fight->error));
    Actions actions = turn_towards(game, last, mark);

    const bool wants_scattergun = inventory_has(inventory, WEAPON_SCATTERGUN) &&
                                  inventory->ammo > 1 && vec2_length(offset) < SCATTERGUN_RANGE;
    if (wants_scattergun && inventory->weapon != WEAPON_SCATTERGUN)
        actions.weapon = SELECT_SCATTERGUN;
    else if (inventory->ammo == 1 && inventory->weapon != WEAPON_PISTOL)
        actions.weapon = SELECT_PISTOL;
    if (abs(bearing_to(game, mark)) < ON_TARGET && player->pose.recoil < STEADY_ENOUGH)
        actions.buttons |= BUTTON_FIRE;
    return actions;
}

static bool can_step(const Game *game, Angle bearing)
{
    const PlayerPose *pose = &game->player.pose;
    const Vec2 step = vec2_scale(vec2_from_heading(pose->heading + bearing), FIXED_HALF);
    return way_is_straight(game, vec2_add(pose->position, step));
}

/* It keeps to one side until something is in the way. */
void fight_sidestep(Actions *actions, const Game *game, const Actions *last)
{
    const int32_t side = last->right < 0 ? -1 : 1;
    if (game->bolt_count > 0 && can_step(game, side * ANGLE_QUARTER))
        actions->right = side * ACTION_MOVE_FULL;
    else if (game->bolt_count > 0 && can_step(game, -side * ANGLE_QUARTER))
        actions->right = -side * ACTION_MOVE_FULL;
}

/* The hunter whose blow would reach the player, or NULL. */
static const Enemy *find_striker(const Game *game)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (is_hunting(enemy->state) &&
            distance_to(game, enemy->position) < enemy->kind->reach + FIXED_HALF)
            return enemy;
    return NULL;
}

void fight_give_ground(Actions *actions, const Game *game, const Actions *last, const Enemy *enemy)
{
    const Fixed distance = distance_to(game, enemy->position);
    const Vec2 here = game->player.pose.position;
    const Enemy *striker = find_striker(game);
    if (game->player.inventory.ammo == 0)
        actions->forward = distance > FIXED_ONE ? ACTION_MOVE_FULL : 0;
    else if (striker && can_step(game, bearing_to(game, striker->position) + ANGLE_HALF))
        move_towards(actions, game, vec2_add(here, vec2_sub(here, striker->position)));
    else if (distance > SCATTERGUN_RANGE)
        actions->buttons |= BUTTON_AIM;
    fight_sidestep(actions, game, last);
}
