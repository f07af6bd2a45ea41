#include "governor.h"

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"

static const Quality LADDER[] = {{100, true}, {100, false}, {85, false}, {75, false}, {60, false},
                                 {50, false}, {40, false},  {33, false}, {25, false}};

enum {
    FULL_SIZE_RUNG = 1,
    LEAST_LEGIBLE_SIDE = 200, /* pixels */
    ENOUGH_MILLIHERTZ = 59000,
    WINDOW_MILLISECONDS = 400,
    LEAST_WINDOW_FRAMES = 4, /* so that one stall decides nothing */
    FIRST_PATIENCE = 4,
    MOST_PATIENCE = 1024,
    TRIAL_WINDOWS = 25, /* a step up that is undone sooner was a mistake */
};

/* Shares of the budget. The gap between them is what stops hunting. */
static const float LATE = 0.92f;
static const float ROOMY = 0.72f;
/* A flip that took this share has missed its vblank: ticks and the driver need time too. A smaller
 * picture cannot mend that if drawing takes only a slight share. */
static const float MISSED = 1.2f;
static const float SLIGHT = 0.25f;

static float relative_cost(int32_t rung)
{
    return (float)(LADDER[rung].percent * LADDER[rung].percent) *
           (LADDER[rung].smooth ? 2.0f : 1.0f);
}

Governor governor_start(void)
{
    return (Governor){.rung = FULL_SIZE_RUNG,
                      .bottom_rung = ARRAY_COUNT(LADDER) - 1,
                      .patience = FIRST_PATIENCE,
                      .windows_since_raise = TRIAL_WINDOWS};
}

void governor_allow_smooth(Governor *governor, bool allowed)
{
    governor->top_rung = allowed ? 0 : FULL_SIZE_RUNG;
    governor->rung = max_i32(governor->rung, governor->top_rung);
}

void governor_fit_display(Governor *governor, int32_t side)
{
    int32_t rung = ARRAY_COUNT(LADDER) - 1;
    while (rung > FULL_SIZE_RUNG && side * LADDER[rung].percent / 100 < LEAST_LEGIBLE_SIDE)
        rung--;
    governor->bottom_rung = rung;
    governor->rung = min_i32(governor->rung, rung);
}

static void judge_window(Governor *governor)
{
    const bool is_late = governor->late_frames * 3 > governor->frames;
    const bool is_roomy = governor->roomy_frames * 10 >= governor->frames * 9;
    governor->roomy_windows = is_roomy ? governor->roomy_windows + 1 : 0;
    governor->windows_since_raise = min_i32(governor->windows_since_raise + 1, TRIAL_WINDOWS);
    if (is_late) {
        if (governor->windows_since_raise < TRIAL_WINDOWS)
            governor->patience = min_i32(governor->patience * 4, MOST_PATIENCE);
        governor->windows_since_raise = TRIAL_WINDOWS;
        governor->rung = min_i32(governor->rung + 1, governor->bottom_rung);
    } else if (governor->roomy_windows >= governor->patience) {
        governor->rung = max_i32(governor->rung - 1, governor->top_rung);
        governor->roomy_windows = 0;
        governor->windows_since_raise = 0;
    }
}

float governor_budget(int32_t refresh_millihertz)
{
    const int32_t refreshes = max_i32(refresh_millihertz / ENOUGH_MILLIHERTZ, 1);
    return refresh_millihertz > 0 ? (float)refreshes * 1e6f / (float)refresh_millihertz : 0;
}

void governor_observe(Governor *governor, float cost, float flip_interval, float budget)
{
    const bool has_missed = flip_interval > MISSED * budget && cost > SLIGHT * budget;
    const int32_t rung = governor->rung;
    governor->frames++;
    governor->late_frames += has_missed || cost > LATE * budget;
    governor->roomy_frames += !has_missed && rung > governor->top_rung &&
                              cost * relative_cost(rung - 1) / relative_cost(rung) < ROOMY * budget;
    governor->elapsed += max_f(cost, budget);
    if (governor->elapsed < WINDOW_MILLISECONDS || governor->frames < LEAST_WINDOW_FRAMES)
        return;
    judge_window(governor);
    governor->elapsed = 0;
    governor->frames = governor->late_frames = governor->roomy_frames = 0;
}

Quality governor_quality(const Governor *governor)
{
    return LADDER[governor->rung];
}
