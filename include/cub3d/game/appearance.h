/* What a picture of the game needs beyond its plain fields. Nothing here changes the game. */
#ifndef CUB3D_GAME_APPEARANCE_H
#define CUB3D_GAME_APPEARANCE_H

#include "cub3d/game/game.h"

enum { ENEMY_VIEW_COUNT = 8 };

typedef enum {
    ANIMATION_STAND,
    ANIMATION_WALK,
    ANIMATION_WIND_UP,
    ANIMATION_STRIKE,
    ANIMATION_HURT,
    ANIMATION_DIE,
} EnemyAnimation;

typedef struct {
    EnemyAnimation animation;
    Fixed phase; /* [0, 1): times the number of frames, it picks one. Dying stays on the last */
} EnemyPose;

typedef enum {
    USE_NOTHING,
    USE_DOOR,
    USE_PUSH_WALL,
    USE_SWITCH,
    USE_CUT_PANEL,
    USE_RESET_ALARM
} UseKind;

typedef struct {
    UseKind kind;
    int32_t index; /* into the world's array of that kind; a panel is among the switches */
    Face looking;
} UseTarget;

/* The player `fraction` (0 to 1) of the way from the last tick to this one. */
PlayerPose player_pose_between(const Player *player, Fixed fraction);

/* In the world: 1/2 above the floor standing, lower sneaking, higher in a jump. */
Fixed player_eye_height(const PlayerPose *pose);

/* Off to one side of the body while the player leans. */
static inline Vec2 player_eye_position(const PlayerPose *pose)
{
    return vec2_add(pose->position, pose->lean);
}

/* -1 leaning fully to the left, to 1 to the right. */
Fixed player_lean(const PlayerPose *pose);

/* For the light meter. It counts all that sets how far off enemies see the player: 0 when they see
 * no further than in the dark, and 1 at their whole range. */
Fixed player_visibility(const Player *player);

/* How much nearer things look: 1 from the hip. Divide the tangent of half the view by it. */
Fixed player_zoom(const PlayerPose *pose);

/* [0, 1) through the hand's present action; 0 when ready. */
Fixed player_hand_phase(const Player *player);

/* 1 just after a blow, fading to 0. Player.hurt_bearing says where it came from. */
Fixed player_hurt_strength(const Player *player);

/* 0 when the enemy faces the viewer; k when it is turned 45k degrees clockwise from that, seen
 * from above, so that 2 faces the viewer's left. */
int32_t enemy_view(const Enemy *enemy, Vec2 viewer);

EnemyPose enemy_pose(const Enemy *enemy);

/* What the use key would act on now. A prompt should keep push walls a secret. */
UseTarget game_use_target(const Game *game);

/* The enemy that a strike would now kill silently, or -1. */
int32_t game_takedown_target(const Game *game);

/* The lamp that a dart would now put out, or -1. */
int32_t game_douse_target(const Game *game);

/* 0 calm to 1 hunted: the highest suspicion of any enemy. */
Fixed game_danger(const Game *game);

#endif
