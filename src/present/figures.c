#include "figures.h"

#include <math.h>

#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"
#include "upright.h"

/* Shares of a figure's height. */
static const float SHADOW = 0.3f;
static const float HOP = 0.025f;     /* at each step, where there are no frames of walking */
static const float LUNGE = 0.12f;    /* likewise for an attack */
static const float CRUMPLED = 0.22f; /* what is left of one that has no frames of dying */

/* A dying machine throws sparks in its colour; its last frames have no glow. */
static const Rgb VISOR_COLORS[ENEMY_STATE_COUNT] = {
    [ENEMY_IDLE] = {90, 210, 255},       [ENEMY_PATROL] = {90, 210, 255},
    [ENEMY_SUSPICIOUS] = {255, 220, 60}, [ENEMY_SEARCH] = {255, 150, 30},
    [ENEMY_CHASE] = {255, 45, 30},       [ENEMY_ATTACK] = {255, 70, 45},
    [ENEMY_HURT] = {255, 255, 255},      [ENEMY_DEAD] = {255, 190, 110},
};

/* The row of a sheet that shows each pose. Row 0, standing, serves for those that it lacks. The
 * columns of the row of dying are its frames in turn, and not views. */
typedef struct {
    int32_t walk_rows; /* from row 1 */
    int32_t wind_up, strike, hurt, dying;
} PoseRows;

static PoseRows pose_rows(int32_t rows)
{
    static const PoseRows SHORT_SHEETS[] = {
        {0, 0, 0, 0, 0}, {0, 1, 1, 0, 0}, {0, 1, 1, 0, 2},
        {1, 2, 2, 0, 3}, {2, 3, 3, 0, 4}, {2, 3, 4, 0, 5},
    };
    if (rows <= ARRAY_COUNT(SHORT_SHEETS))
        return SHORT_SHEETS[rows - 1];
    return (PoseRows){rows - 5, rows - 4, rows - 3, rows - 2, rows - 1};
}

static int32_t row_of(PoseRows rows, EnemyPose pose)
{
    switch (pose.animation) {
    case ANIMATION_WALK:
        /* A single frame of walking takes turns with that of standing. */
        return rows.walk_rows == 1 ? fixed_floor(pose.phase * 4) % 2
               : rows.walk_rows    ? 1 + fixed_floor(pose.phase * rows.walk_rows)
                                   : 0;
    case ANIMATION_WIND_UP:
        return rows.wind_up;
    case ANIMATION_STRIKE:
        return rows.strike;
    case ANIMATION_HURT:
        return rows.hurt;
    case ANIMATION_DIE:
        return rows.dying;
    default:
        return 0;
    }
}

/* View 0 faces the viewer, and the others go round clockwise, seen from above. */
static int32_t view_of(const Enemy *enemy, Vec2 viewer, int32_t views)
{
    if (views == ENEMY_VIEW_COUNT)
        return enemy_view(enemy, viewer);
    const Angle turned = enemy->heading - vec2_heading(vec2_sub(viewer, enemy->position));
    return angle_wrap(turned + ANGLE_FULL / views / 2) / (ANGLE_FULL / views);
}

/* A still picture is moved about instead. */
static void mime(Sprite *sprite, EnemyPose pose)
{
    const float phase = fixed_to_float(pose.phase);
    float growth = 1;
    if (pose.animation == ANIMATION_WALK) {
        sprite->z += sprite->height * HOP * fabsf(sinf(phase * 2 * PI_F));
    } else if (pose.animation == ANIMATION_WIND_UP) {
        growth = 1 - LUNGE / 2 * phase;
        sprite->highlight = rgb_dimmed((Rgb){160, 30, 20}, phase);
    } else if (pose.animation == ANIMATION_STRIKE) {
        growth = 1 + LUNGE * (1 - phase);
    } else if (pose.animation == ANIMATION_DIE) {
        sprite->height *= lerp_f(1, CRUMPLED, phase * phase);
        sprite->width *= 1 + CRUMPLED * phase * phase;
        sprite->glow = rgb_dimmed(sprite->glow, 1 - phase);
    }
    sprite->width *= growth;
    sprite->height *= growth;
}

Sprite figure_of(const Enemy *enemy, const Art *art, Vec2 viewer, float fraction)
{
    const Sheet *sheet = art_for_enemy(art, &enemy->tile->enemy);
    const bool is_machine = sheet == &art->bundled[ART_ENEMY + enemy->type];
    const EnemyPose pose = enemy_pose(enemy);
    const PoseRows rows = pose_rows(sheet->count / sheet->columns);
    const int32_t row = row_of(rows, pose);
    const float phase = fixed_to_float(pose.phase);
    const bool is_dying = pose.animation == ANIMATION_DIE && row > 0;
    const int32_t column =
        is_dying ? min_i32(fixed_floor(pose.phase * sheet->columns), sheet->columns - 1)
                 : view_of(enemy, viewer, sheet->columns);
    const int32_t number = row * sheet->columns + column;

    const Texture *frame = sheet->frames[number];
    if (is_dying && is_machine && enemy->fell_forward)
        frame = sheet_at_phase(&art->bundled[ART_FALL + enemy->type], phase);
    else if (!frame)
        frame = art->bundled[ART_CLOSE_UP + enemy->type].frames[close_up_of(number)];

    const SceneEnemy *custom = enemy->tile->enemy.custom;
    const Fixed between = (Fixed)(fraction * FIXED_ONE);
    Sprite sprite =
        upright(frame, point_between_ticks(enemy->previous_position, enemy->position, between),
                between_ticks(enemy->previous_z, enemy->z, between),
                custom && custom->size > 0 ? fixed_to_float(custom->size) : 1);
    sprite.shadow_radius = min_f(SHADOW * sprite.height, 0.5f);
    if (is_machine)
        sprite.glow = VISOR_COLORS[enemy->state];
    if (pose.animation == ANIMATION_HURT)
        sprite.highlight = rgb_dimmed(sprite_white(), 0.5f * (1 - phase));
    if (row == 0 && !(pose.animation == ANIMATION_WALK && rows.walk_rows > 0))
        mime(&sprite, pose);
    return sprite;
}
