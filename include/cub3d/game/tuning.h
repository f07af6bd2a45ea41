/* With kinds.h, every number that sets how the game plays. Lengths are in cells, times in ticks,
 * and speeds in cells or Angle units a tick. Changing one changes replays: raise GAME_RULES with
 * it. */
#ifndef CUB3D_GAME_TUNING_H
#define CUB3D_GAME_TUNING_H

#include "cub3d/game/game.h"

typedef struct {
    Fixed radius;
    Fixed speeds[GAIT_RUN + 1];
    Fixed aiming_speed; /* the most that aiming allows */
    Fixed acceleration;
    Fixed stride; /* covered by a pair of steps */
    Fixed jump_speed, gravity;
    Fixed standing_eye, sneaking_eye;
    int32_t crouch_ticks, aim_ticks, hurt_ticks;
    Fixed aim_zoom;
    Fixed use_reach;
    Angle use_leeway; /* either side of straight ahead */
    Fixed lean_reach;
    int32_t starting_ammo, starting_decoys, starting_darts;
    int32_t least_carried_health, least_carried_ammo; /* into the next scene */
} PlayerTuning;

typedef struct {
    int32_t raise_ticks, recoil_ticks, flash_ticks;
    Angle running_sway, recoil_sway; /* the most that each throws a shot, either way */
    Fixed aimed_sway;                /* the share that is left when aiming */
    Fixed lamp_radius;
    Angle lamp_pitch; /* looking up by this much puts ceiling lamps in the line of fire */
} GunplayTuning;

typedef struct {
    Fixed range, dark_range; /* on a fully lit player, and on one in no light at all */
    Fixed dark_light;        /* up to this much light counts as dark */
    Fixed full_light;        /* this much light counts as fully lit */
    Fixed cone_cosine;
    Fixed sneaking, hunting;       /* factors on the range */
    Fixed touch_range;             /* an unaware enemy notices a bump */
    Fixed melee_sense;             /* a hunting one knows all that is this close */
    int32_t near_ticks, far_ticks; /* to full suspicion, point blank and at the range's end */
    int32_t fade_ticks;            /* from full suspicion to none */
    int32_t glance_ticks;          /* between looks for what is amiss */
} SightTuning;

typedef struct {
    Fixed running, landing, door, push_wall, glass, alarm; /* how far each carries */
    Fixed shut_door_loss;                                  /* cells of that lost in a shut door */
    Fixed faint_suspicion, clear_suspicion;                /* added by a step; by a door */
} NoiseTuning;

typedef struct {
    Fixed radius;                   /* against walls */
    Fixed spacing;                  /* between centres: two can just pass in a corridor */
    Fixed curious, searching, wary; /* suspicion: to go and look; in a search; the most by ear */
    int32_t startle_ticks, stare_ticks, pursuit_ticks, look_ticks, search_ticks, pause_ticks;
    int32_t searches;
    Fixed search_radius;
    Angle look_sweep;     /* to either side, at each place searched */
    Angle attack_arc;     /* it must face the player this well to wind up */
    Fixed armour_cosine;  /* of the angle either side of ahead that counts as the front */
    int32_t commit_ticks; /* the end of a wind-up, in which it no longer tracks the player */
    int32_t hurt_ticks, steady_ticks, dying_ticks;
    int32_t sidestep_ticks; /* for which a shooter edges one way between shots */
    Fixed bolt_height, bolt_radius;
    int32_t bolt_ticks;
    int32_t spotted_ticks; /* hidden for this long, the player can be seen another time */
} BehaviourTuning;

/* Percentages. */
typedef struct {
    int32_t damage, notice_time, wind_up_time, supplies;
} DifficultyTuning;

typedef struct {
    PlayerTuning player;
    GunplayTuning gunplay;
    SightTuning sight;
    NoiseTuning noise;
    BehaviourTuning behaviour;
    DifficultyTuning difficulties[DIFFICULTY_COUNT];
    WorldPace pace;
} Tuning;

extern const Tuning TUNING;

static inline int32_t percent_of(int32_t value, int32_t percent)
{
    return (value * percent + 50) / 100;
}

static inline const DifficultyTuning *difficulty_tuning(const Game *game)
{
    return &TUNING.difficulties[game->options.difficulty];
}

#endif
