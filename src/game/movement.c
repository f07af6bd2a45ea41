/* Turning, walking, running, crawling, climbing, jumping and falling. */
#include "cub3d/game/appearance.h"

#include "body.h"
#include "noise.h"
#include "player_rules.h"

static const Fixed EYE_CLEARANCE = FIXED(0.04); /* from the floor and the ceiling */

static void look_around(PlayerPose *pose, const Actions *actions)
{
    const Angle turn = clamp_i32(actions->turn, -ACTION_TURN_LIMIT, ACTION_TURN_LIMIT);
    const Angle look = clamp_i32(actions->look, -ACTION_TURN_LIMIT, ACTION_TURN_LIMIT);
    pose->heading = angle_wrap(pose->heading + turn);
    pose->pitch = clamp_i32(pose->pitch + look, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
}

/* With no room to stand, the player stays crouched. */
static Gait gait_of(const Player *player, uint32_t buttons, Fixed ceiling)
{
    if (buttons & BUTTON_SNEAK || ceiling - player_feet(&player->pose) < TUNING.body.standing)
        return GAIT_SNEAK;
    return (buttons & BUTTON_RUN) && player->pose.aim == 0 ? GAIT_RUN : GAIT_WALK;
}

static Fixed stick_share(int32_t thousandths)
{
    return clamp_i32(thousandths, -ACTION_MOVE_FULL, ACTION_MOVE_FULL) * FIXED_ONE /
           ACTION_MOVE_FULL;
}

static Vec2 wanted_velocity(const Player *player, const Actions *actions)
{
    const Vec2 ahead = vec2_from_heading(player->pose.heading);
    const Vec2 wish = vec2_add(vec2_scale(ahead, stick_share(actions->forward)),
                               vec2_scale(rightward_of(ahead), stick_share(actions->right)));
    Fixed speed = TUNING.player.speeds[player->gait];
    if (player->pose.aim > 0)
        speed = min_i32(speed, TUNING.player.aiming_speed);
    if (player->hurt_ticks > TUNING.player.hurt_ticks - TUNING.player.stagger_ticks)
        speed = min_i32(speed, TUNING.player.staggering_speed);
    return vec2_scale(no_longer_than(wish, FIXED_ONE), speed);
}

static void land(Game *game)
{
    game->player.climb = 0;
    player_emit(game, GAME_EVENT_LAND, 0);
    noise_make_unless_sneaking(game, game->player.pose.position, TUNING.noise.landing, NOISE_FAINT);
}

/* The feet go up or down a step at once, and the eye follows. Over a deeper drop they stay where
 * they are, to fall. */
static void follow_ground(Game *game)
{
    PlayerPose *pose = &game->player.pose;
    const Footing footing = body_footing(game->world, pose->position, TUNING.player.radius);
    const bool was_airborne = pose->z > 0;
    pose->z += pose->floor - footing.floor;
    pose->floor = footing.floor;
    if (pose->z <= 0 || (!was_airborne && pose->z <= TUNING.body.step)) {
        pose->eye_lag -= pose->z;
        pose->z = 0;
        if (was_airborne)
            land(game);
    }
    pose->eye_lag = settle_lag(pose->eye_lag);
    const Fixed eye = player_eye_height(pose);
    pose->eye_lag +=
        eye - max_i32(min_i32(eye, footing.ceiling - EYE_CLEARANCE), footing.floor + EYE_CLEARANCE);
}

static void walk(Game *game, const Actions *actions)
{
    Player *player = &game->player;
    PlayerPose *pose = &player->pose;
    const Vec2 change = vec2_sub(wanted_velocity(player, actions), player->velocity);
    player->velocity =
        vec2_add(player->velocity, no_longer_than(change, TUNING.player.acceleration));
    if (!is_zero(player->velocity))
        pose->position = body_slide(game, NULL, player->velocity);
    follow_ground(game);

    const Fixed distance = vec2_length(vec2_sub(pose->position, player->previous.position));
    pose->pace = min_i32(fixed_div(distance, TUNING.player.speeds[GAIT_RUN]), FIXED_ONE);
    if (pose->z > 0 || !advance_stride(&pose->stride, distance, TUNING.player.stride))
        return;
    player_emit(game, GAME_EVENT_STEP, player->gait);
    if (player->gait == GAIT_RUN)
        noise_make(game, pose->position, TUNING.noise.running, NOISE_FAINT);
}

static void jump_and_fall(Game *game, uint32_t pressed, Fixed ceiling)
{
    Player *player = &game->player;
    if (player->pose.z == 0) {
        if (!(pressed & BUTTON_JUMP))
            return;
        player->climb = TUNING.player.jump_speed;
        player_emit(game, GAME_EVENT_JUMP, 0);
    }
    const Fixed highest = ceiling - player->pose.floor - player_height(&player->pose);
    player->climb = max_i32(player->climb - TUNING.player.gravity, -TUNING.body.fastest_fall);
    player->pose.z = max_i32(min_i32(player->pose.z + player->climb, highest), 0);
    if (player->pose.z == 0)
        land(game);
    else if (player->pose.z == highest)
        player->climb = min_i32(player->climb, 0);
}

void player_move(Game *game, const Actions *actions, uint32_t pressed)
{
    Player *player = &game->player;
    const Fixed ceiling =
        body_footing(game->world, player->pose.position, TUNING.player.radius).ceiling;
    look_around(&player->pose, actions);
    player->gait = gait_of(player, actions->buttons, ceiling);
    player->pose.crouch = ease(player->pose.crouch, player->gait == GAIT_SNEAK ? FIXED_ONE : 0,
                               TUNING.player.crouch_ticks);
    jump_and_fall(game, pressed, ceiling);
    walk(game, actions);
}
