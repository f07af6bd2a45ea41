/* What all the parts of the simulation share. */
#ifndef CUB3D_GAME_RULES_H
#define CUB3D_GAME_RULES_H

#include "cub3d/base/numeric.h"
#include "cub3d/game/game.h"
#include "cub3d/game/tuning.h"
#include "cub3d/world/ray.h"

#include "crowd.h"
#include "far_routes.h"
#include "flood.h"

/* Counters of elapsed ticks stop here, over four hours on. */
enum { LONG_AGO = 1 << 20 };

/* Working memory. No outcome depends on what earlier ticks left in it, so it is not saved. */
struct GameScratch {
    Crowd crowd;
    Flood flood;
    FarRoutes far_routes;
    int32_t route_budget;       /* cells that route planning may still visit in this tick */
    const Enemy *first_in_line; /* has waited longest to plan, and does so whatever the budget */
    Cell dead_end;              /* a goal that the flood found to be out of reach */
    uint16_t dead_end_run;      /* the flood's run that did, if that was in this tick; else 0 */
    Fixed room_ahead;           /* of the player, the way that they are moving */
    bool has_shouted;           /* once a tick is enough */
    bool has_runner;            /* some enemy is on its way to an alarm panel */
};

/* A point in space. */
typedef struct {
    Vec2 at;
    Fixed z;
} Spot;

/* For a game whose saved fields have been set: works out the rest, and checks what no single
 * field's bounds can. */
bool game_resume(Game *game);

static inline void game_emit(Game *game, GameEventKind kind, Spot spot, int32_t subject,
                             int32_t value)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] = (GameEvent){kind, spot.at, subject, value, spot.z};
}

/* Low enough to be inside any cell that a body can enter. */
static inline Spot spot_over(const World *world, Vec2 point)
{
    return (Spot){point, world_floor(world, cell_of(point)) + TUNING.body.middle};
}

static inline Spot spot_in(const World *world, Cell cell)
{
    return spot_over(world, cell_centre(cell));
}

static inline bool spot_reaches(const World *world, Spot from, Spot to, uint32_t mask)
{
    return ray_reaches(world, from.at, from.z, to.at, to.z, mask);
}

static inline Fixed player_feet(const PlayerPose *pose)
{
    return pose->floor + pose->z;
}

static inline Fixed player_height(const PlayerPose *pose)
{
    const BodyTuning *body = &TUNING.body;
    return body->standing - fixed_mul(body->standing - body->sneaking, pose->crouch);
}

static inline Spot player_middle(const PlayerPose *pose)
{
    return (Spot){pose->position, player_feet(pose) + player_height(pose) / 2};
}

static inline Spot player_head(const PlayerPose *pose)
{
    return (Spot){pose->position, player_feet(pose) + player_height(pose) - TUNING.body.crown};
}

static inline void player_emit(Game *game, GameEventKind kind, int32_t value)
{
    game_emit(game, kind, player_middle(&game->player.pose), 0, value);
}

static inline void count_up(int32_t *ticks)
{
    *ticks = min_i32(*ticks + 1, LONG_AGO);
}

static inline void count_down(int32_t *ticks)
{
    *ticks = max_i32(*ticks - 1, 0);
}

/* [0, 1) through something that lasts `duration`. */
static inline Fixed phase_of(int32_t ticks, int32_t duration)
{
    return ticks >= duration ? FIXED_ONE - 1 : ticks * FIXED_ONE / duration;
}

/* Moves towards `target` at a rate that covers 1 in `ticks`. */
static inline Fixed ease(Fixed value, Fixed target, int32_t ticks)
{
    const Fixed step = divide_up(FIXED_ONE, ticks);
    return clamp_i32(target, value - step, value + step);
}

/* What is left a tick later of the gap between where a body is and where it is drawn. */
static inline Fixed settle_lag(Fixed lag)
{
    return fixed_mul(ease(lag, 0, TUNING.body.settle_ticks), TUNING.body.lag_kept);
}

/* By squared distance: no root is taken. */
static inline bool is_within(Vec2 a, Vec2 b, Fixed distance)
{
    const int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y <= (int64_t)distance * distance;
}

static inline Fixed distance_between(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

static inline bool is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

static inline Vec2 rightward_of(Vec2 direction)
{
    return (Vec2){-direction.y, direction.x};
}

static inline Vec2 no_longer_than(Vec2 v, Fixed length)
{
    return is_within(v, (Vec2){0, 0}, length) ? v : vec2_scale(vec2_normalize(v), length);
}

/* How far the player's line of sight rises in a cell. */
static inline Fixed slope_of(Angle pitch)
{
    return fixed_div(angle_sin(pitch), angle_cos(pitch));
}

/* Whether `offset` lies within the angle of that cosine, either side of the heading. */
static inline bool is_in_cone(Angle heading, Vec2 offset, Fixed cosine)
{
    const int64_t ahead = vec2_dot(vec2_from_heading(heading), offset);
    return (ahead >= 0 || cosine < 0) && ahead >= fixed_mul(vec2_length(offset), cosine);
}

/* Moves a walk cycle on by `distance`. True when a foot lands. */
static inline bool advance_stride(Fixed *phase, Fixed distance, Fixed stride)
{
    const Fixed before = *phase;
    *phase = (before + fixed_div(distance, stride)) % FIXED_ONE;
    return before / FIXED_HALF != *phase / FIXED_HALF;
}

#endif
