/* Poses and phases for drawing. The queries that follow a rule sit beside that rule. */
#include "cub3d/game/appearance.h"

#include <stdlib.h>

#include "enemy_rules.h"

PlayerPose player_pose_between(const Player *player, Fixed fraction)
{
    const PlayerPose *was = &player->previous, *is = &player->pose;
    const Angle turn = angle_between(was->heading, is->heading);
    const Fixed strode = (is->stride - was->stride + FIXED_ONE) % FIXED_ONE;
    return (PlayerPose){
        .position = point_between_ticks(was->position, is->position, fraction),
        .floor = between_ticks(was->floor, is->floor, fraction),
        .eye_lag = between_ticks(was->eye_lag, is->eye_lag, fraction),
        .lean = point_between_ticks(was->lean, is->lean, fraction),
        .z = between_ticks(was->z, is->z, fraction),
        .crouch = between_ticks(was->crouch, is->crouch, fraction),
        .heading = angle_wrap(was->heading + fixed_mul(turn, fraction)),
        .pitch = between_ticks(was->pitch, is->pitch, fraction),
        .aim = between_ticks(was->aim, is->aim, fraction),
        .recoil = between_ticks(was->recoil, is->recoil, fraction),
        .stride = (was->stride + fixed_mul(strode, fraction)) % FIXED_ONE,
        .pace = between_ticks(was->pace, is->pace, fraction),
    };
}

Fixed player_eye_height(const PlayerPose *pose)
{
    const PlayerTuning *tuning = &TUNING.player;
    return pose->floor + pose->z - pose->eye_lag + tuning->standing_eye -
           fixed_mul(tuning->standing_eye - tuning->sneaking_eye, pose->crouch);
}

Fixed player_lean(const PlayerPose *pose)
{
    const Fixed aside = (Fixed)vec2_cross(vec2_from_heading(pose->heading), pose->lean);
    return clamp_i32(fixed_div(aside, TUNING.player.lean_reach), -FIXED_ONE, FIXED_ONE);
}

Fixed player_zoom(const PlayerPose *pose)
{
    return FIXED_ONE + fixed_mul(TUNING.player.aim_zoom - FIXED_ONE, pose->aim);
}

Fixed player_hurt_strength(const Player *player)
{
    const int32_t full = TUNING.player.hurt_ticks;
    return min_i32(player->hurt_ticks, full) * FIXED_ONE / full;
}

int32_t enemy_view(const Enemy *enemy, Vec2 viewer)
{
    const int64_t tan_of_half_a_view = FIXED(0.41421356);
    const Vec2 to_viewer = vec2_sub(viewer, enemy->position);
    const Vec2 facing = vec2_from_heading(enemy->heading);
    const int64_t towards = vec2_dot(to_viewer, facing);
    const int64_t clockwise = vec2_cross(to_viewer, facing);

    int32_t eighths = towards > 0 ? 1 : 3;
    if (llabs(clockwise) * FIXED_ONE <= llabs(towards) * tan_of_half_a_view)
        eighths = towards >= 0 ? 0 : 4;
    else if (llabs(towards) * FIXED_ONE <= llabs(clockwise) * tan_of_half_a_view)
        eighths = 2;
    return (clockwise < 0 ? ENEMY_VIEW_COUNT - eighths : eighths) % ENEMY_VIEW_COUNT;
}

EnemyPose enemy_pose(const Enemy *enemy)
{
    const int32_t ticks = enemy->state_ticks;
    if (enemy->state == ENEMY_DEAD)
        return (EnemyPose){ANIMATION_DIE, phase_of(ticks, TUNING.behaviour.dying_ticks)};
    if (enemy->state == ENEMY_HURT)
        return (EnemyPose){ANIMATION_HURT, phase_of(ticks, TUNING.behaviour.hurt_ticks)};
    if (enemy->state != ENEMY_ATTACK)
        return enemy->has_moved ? (EnemyPose){ANIMATION_WALK, enemy->stride}
                                : (EnemyPose){ANIMATION_STAND, 0};
    if (ticks < enemy->wind_up_ticks)
        return (EnemyPose){ANIMATION_WIND_UP, phase_of(ticks, enemy->wind_up_ticks)};
    return (EnemyPose){ANIMATION_STRIKE,
                       phase_of(ticks - enemy->wind_up_ticks, enemy->kind->recover_ticks)};
}

Fixed game_danger(const Game *game)
{
    Fixed danger = 0;
    for (int32_t i = 0; i < game->enemy_count; i++)
        danger = max_i32(danger, game->enemies[i].suspicion);
    return danger;
}
