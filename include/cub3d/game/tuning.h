/* With kinds.h, every number that sets how the game plays. Lengths are in cells, times in ticks,
 * and speeds in cells or Angle units a tick. Changing one changes replays: raise GAME_RULES with
 * it. */
#ifndef CUB3D_GAME_TUNING_H
#define CUB3D_GAME_TUNING_H

#include "cub3d/game/game.h"

/* Of the player and enemies alike. */
typedef struct {
    Fixed standing, sneaking; /* the headroom that each needs */
    Fixed step;               /* the highest that is walked up or down */
    Fixed middle;             /* above the floor, where things happen */
    Fixed crown;              /* from the top of the head to the part that is seen */
    Fixed fastest_fall;
    Fixed lag_kept;       /* each tick, of how far the eye trails after a step */
    int32_t settle_ticks; /* and it closes by a cell in this long besides */
} BodyTuning;

typedef struct {
    Fixed radius;
    Fixed speeds[GAIT_RUN + 1];
    Fixed aiming_speed;     /* the most that aiming allows */
    Fixed staggering_speed; /* the most for a while after a blow */
    int32_t stagger_ticks;
    Fixed acceleration;
    Fixed stride; /* covered by a pair of steps */
    Fixed jump_speed, gravity;
    Fixed falling_speed; /* too fast to step up onto anything */
    Fixed standing_eye, sneaking_eye;
    int32_t crouch_ticks, aim_ticks, hurt_ticks;
    Fixed aim_zoom;
    Fixed use_reach;
    Angle use_leeway; /* either side of straight ahead */
    Fixed lean_reach, lean_speed;
    int32_t starting_ammo, starting_decoys, starting_darts;
    int32_t least_carried_health, least_carried_ammo; /* into the next scene */
} PlayerTuning;

typedef struct {
    int32_t raise_ticks, recoil_ticks, flash_ticks;
    Angle running_sway, recoil_sway;     /* the most that each throws a shot, either way */
    Fixed aimed_sway;                    /* the share that is left when aiming */
    Fixed enemy_tallness, lamp_tallness; /* how far off the aim each may be, up or down, a cell */
    Fixed lamp_radius;
    Angle lamp_pitch; /* looking up by this much puts ceiling lamps in the line of fire */
} GunplayTuning;

typedef struct {
    Fixed dark_range; /* on a player in the dark; on one in full light, see EnemyKind */
    Fixed dark_light; /* up to this much light counts as dark */
    Fixed full_light; /* this much light counts as fully lit */
    Fixed cone_cosine;
    Fixed sneaking, leaning, wary, hunting; /* factors on the range */
    Fixed touch_range;                      /* an unaware enemy notices a bump */
    Fixed melee_sense;                      /* a hunting one knows all that is this close */
    int32_t near_ticks, far_ticks; /* to full suspicion, point blank and at the range's end */
    int32_t fade_ticks;            /* from full suspicion to none */
    int32_t glance_ticks;          /* between looks for what is amiss */
    Fixed clue_range;              /* at which an open door or a dead lamp is noticed in the dark */
    int32_t left_open_ticks;       /* after which a door counts as left open */
    Beam torch;
} SightTuning;

typedef struct {
    Fixed running, landing, door, push_wall, lamp, pane, decoy, shout; /* how far each carries */
    Fixed shut_door_loss;                   /* cells of that lost in a shut door */
    Fixed faint_suspicion, clear_suspicion; /* added by a step; by a door */
} NoiseTuning;

typedef struct {
    Fixed radius;                   /* against walls */
    Fixed spacing;                  /* between centres: two can just pass in a corridor */
    Fixed curious, searching, wary; /* suspicion: to go and look; in a search; the most by ear */
    int32_t startle_ticks, stare_ticks, pursuit_ticks, look_ticks, search_ticks, pause_ticks;
    Fixed knee, chest, head; /* the heights at which it can be hit */
    Fixed reach_height;      /* a blow or a hand reaches a floor this far above or below */
    int32_t run_up_ticks;    /* to its top speed */
    int32_t lead_ticks;      /* it heads for where the player will be, up to this far ahead */
    Fixed furthest_lead;
    int32_t wary_ticks;
    int32_t searches;
    Fixed search_radius;
    Angle look_sweep;     /* to either side, at each place searched */
    Angle attack_arc;     /* it must face the player this well to wind up */
    Fixed armour_cosine;  /* of the angle either side of ahead that counts as the front */
    int32_t commit_ticks; /* the end of a wind-up, in which it no longer tracks the player */
    int32_t hurt_ticks, steady_ticks, dying_ticks;
    int32_t sidestep_ticks; /* for which a shooter edges one way between shots */
    Fixed bolt_radius;
    int32_t bolt_ticks;
    int32_t spotted_ticks; /* hidden for this long, the player can be seen another time */
} BehaviourTuning;

typedef struct {
    int32_t ticks;       /* after the player was last seen */
    int32_t press_ticks; /* at a panel or a switch */
    int32_t call_ticks;  /* between calls to where the player is */
    Fixed range;         /* of those */
} AlarmTuning;

typedef struct {
    Fixed throw_range, decoy_gravity, pick_up_reach;
    int32_t flight_ticks;
    int32_t rattle_ticks; /* after landing, before a decoy can be picked up */
    Fixed dart_range, dart_funnel;
    Beam torch;
} ToolTuning;

typedef struct {
    Fixed radius, noise;
    int32_t damage, player_damage; /* at the middle; none at the edge */
    int32_t fuse_ticks;            /* from one barrel to the next */
} BlastTuning;

/* Percentages. */
typedef struct {
    int32_t damage, notice_time, wind_up_time, supplies;
} DifficultyTuning;

typedef struct {
    BodyTuning body;
    PlayerTuning player;
    ToolTuning tools;
    AlarmTuning alarm;
    BlastTuning blast;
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
