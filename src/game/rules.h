/* What all the parts of the simulation share. */
#ifndef CUB3D_GAME_RULES_H
#define CUB3D_GAME_RULES_H

#include "cub3d/base/numeric.h"
#include "cub3d/game/game.h"
#include "cub3d/game/tuning.h"

#include "crowd.h"
#include "flood.h"

/* Counters of elapsed ticks stop here, over four hours on. */
enum { LONG_AGO = 1 << 20 };

/* Working memory. Nothing in it outlasts a tick, so it is neither hashed nor saved. */
struct GameScratch {
    Crowd crowd;
    Flood flood;
    int32_t route_budget; /* cells that route planning may still visit in this tick */
    bool alarm_raised;    /* one a tick is enough */
};

/* For a game whose saved fields have been set: works out the rest, and checks what no single
 * field's bounds can. */
bool game_resume(Game *game);

static inline void game_emit(Game *game, GameEventKind kind, Vec2 position, int32_t subject,
                             int32_t value)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] =
            (GameEvent){kind, position, subject, value, TUNING.behaviour.bolt_height};
}

static inline void player_emit(Game *game, GameEventKind kind, int32_t value)
{
    game_emit(game, kind, game->player.pose.position, 0, value);
}

static inline void count_up(int32_t *ticks)
{
    *ticks = min_i32(*ticks + 1, LONG_AGO);
}

static inline void count_down(int32_t *ticks)
{
    *ticks = max_i32(*ticks - 1, 0);
}

/* Moves towards `target` at a rate that covers 1 in `ticks`. */
static inline Fixed ease(Fixed value, Fixed target, int32_t ticks)
{
    const Fixed step = divide_up(FIXED_ONE, ticks);
    return clamp_i32(target, value - step, value + step);
}

/* By squared distance: no root is taken. */
static inline bool is_within(Vec2 a, Vec2 b, Fixed distance)
{
    const int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y <= (int64_t)distance * distance;
}

static inline Vec2 rightward_of(Vec2 direction)
{
    return (Vec2){-direction.y, direction.x};
}

/* Whether `offset` lies within the angle of that cosine, either side of the heading. */
static inline bool is_in_cone(Angle heading, Vec2 offset, Fixed cosine)
{
    return vec2_dot(vec2_from_heading(heading), offset) >= fixed_mul(vec2_length(offset), cosine);
}

/* Moves a walk cycle on by `distance`. True when a foot lands. */
static inline bool advance_stride(Fixed *phase, Fixed distance, Fixed stride)
{
    const Fixed before = *phase;
    *phase = (before + fixed_div(distance, stride)) % FIXED_ONE;
    return before / FIXED_HALF != *phase / FIXED_HALF;
}

#endif
