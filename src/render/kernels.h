/* The contract of the pixel loops. kernels/scalar.c defines every result to the last bit, and the
 * vector sets match it.
 *
 * Pixels are 0x00RRGGBB. They are composed in a block, one strip wide and one band high, in groups
 * of eight. A factor is Q15, from 0 to FACTOR_ONE. The top byte of a surface's texel is its glow,
 * from 0 to 127; that of a pane's or a picture's is its alpha, which is multiplied in. */
#ifndef RENDER_KERNELS_H
#define RENDER_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cub3d/base/surface.h"
#include "cub3d/light/lightmap.h"
#include "cub3d/render/renderer.h"

enum {
    GROUP_SHIFT = 3,
    GROUP = 1 << GROUP_SHIFT,
    BAND_ROWS = 16,
    STRIP_WIDTH = 512,
    BLOCK_MARGIN = 2 * GROUP, /* pixels before and after each row that may be read and put back */
    BLOCK_PITCH = STRIP_WIDTH + BLOCK_MARGIN,
    CACHE_LINE = 64,
    STRIP_GROUPS = STRIP_WIDTH / GROUP,
};

/* Some of a strip's groups: a bit for each, the leftmost lowest. */
typedef uint64_t GroupSet;
_Static_assert(STRIP_GROUPS == 64, "a set has a bit for each group");

/* Two 16.16 coordinates in one number, so that one addition moves both. */
typedef uint64_t Packed;

enum {
    FACTOR_SHIFT = 15,
    FACTOR_ONE = LIGHT_ONE,
    /* The smooth filter weighs two texels in 64ths. */
    WEIGHT_SHIFT = 6,
    WEIGHT_ONE = 1 << WEIGHT_SHIFT,
    /* Light is interpolated over at most 64 pixels. With its low bits all set at both ends, the
     * step is exact and no channel can overshoot; and 63 still turns every texel black. */
    LIGHT_MAX_INTERVAL_SHIFT = 6,
    LIGHT_LOW_BITS = (1 << LIGHT_MAX_INTERVAL_SHIFT) - 1,
};

/* Fractional bits of texel coordinates. Within a group they are cut to fit 16 bits. */
enum {
    LINE_SHIFT = 18,      /* along a wall's column or a sprite's row: at most a texel a pixel */
    LINE_LANE_SHIFT = 13, /* so a group lies in 8 texels */
    LINE_DROPPED_BITS = LINE_SHIFT - LINE_LANE_SHIFT,
    LINE_BORDER = 8, /* these count from this far before the line, and so are unsigned */
    PLANE_SHIFT = 16,
    PLANE_LANE_SHIFT = 14,
    PLANE_LANE_UNIT = 1 << (PLANE_SHIFT - PLANE_LANE_SHIFT),
    WINDOW_SIDE = 4, /* a group lies in this many texels each way */
    PLANE_MAX_STEP = ((WINDOW_SIDE - 1) << PLANE_LANE_SHIFT) / (GROUP - 1),
};

/* The filter reads one texel further along a line, and so takes shorter steps. */
#define SMOOTH_MAX_STEP 0.85f

/* Work that a loop may leave out. But for the filter, doing it needlessly changes only rounding. */
typedef enum {
    EFFECT_HAZE = 1,
    EFFECT_GLOW = 2,
    EFFECT_SMOOTH = 4,
    EFFECT_FLAT = 8,     /* a plane of one texel */
    EFFECT_OPAQUE = 16,  /* a smooth picture, in whole groups, that hides all behind it */
    EFFECT_RAGGED = 32,  /* squares of wall that some columns have only part of */
    EFFECT_BLEND = 64,   /* a pane */
    EFFECT_WIDE = 128,   /* a group on a plane may lie in more than two lines of its texture */
    EFFECT_SWATCH = 256, /* a wall so near that each of its squares lies in one window */
    EFFECT_EVEN = 512,   /* a square of pane that has one alpha throughout */
} Effect;

/* Fog and screen tint together: a colour becomes colour * keep + add. */
typedef struct {
    uint32_t add;
    int16_t keep;
} Haze;

/* What is done to a lightmap's sample before it is used. */
typedef struct {
    int16_t brightness; /* Q15, signed: light gains brightness * light * (1 - light) */
    int16_t keep;       /* of the haze */
} Grade;

/* Room for the light on one group of pixels. Each kernel set lays out an array of them its own way.
 */
typedef struct {
    _Alignas(CACHE_LINE) LightSample samples[GROUP];
} LightGroup;

/* The evenly spaced points of a floor or ceiling row at which its light is read. */
typedef struct {
    const World *world;
    const Lightmap *lightmap;
    Packed first, step;     /* on the map, y above x: at the screen's left, and to the next */
    int32_t interval_shift; /* log2 of the pixels between them: GROUP_SHIFT to the maximum */
    Grade grade;
    bool has_steps; /* the scene has planes that end where no wall hides their edge */
    bool is_ceiling, is_roof;
    int16_t height; /* in eighths */
} LightPath;

/* How one texel coordinate changes along a row. A group's window starts at its lowest. */
typedef struct {
    uint32_t mask;       /* of whole texels, to repeat the picture */
    uint16_t group_step; /* the fraction of it, to the next group */
    int16_t step;        /* within a group: PLANE_LANE_SHIFT bits, PLANE_MAX_STEP either way */
    uint16_t lead;       /* from the lowest to the first pixel's, with the same bits */
} PlaneAxis;

/* One texture as one row of floor or ceiling shows it. A place on it is `across` above `along`. */
typedef struct {
    const uint32_t *texels;   /* the corner of the border, from which coordinates count */
    Packed place, group_step; /* of the window of the screen's first group, and to the next */
    int32_t pitch;
    uint32_t effects;
    PlaneAxis along, across; /* a line of the texture, and from line to line */
    Haze haze;
} PlaneLook;

/* Whole groups of a pair of rows on a plane. */
typedef struct {
    LightGroup *lights;  /* scratch, for each group of the strip */
    int32_t strip;       /* the screen's column at the start of the block */
    int32_t left, right; /* columns of the block */
    int32_t ahead;       /* from a texel to one that a row further down will need */
} PlaneRun;

/* In `along`, where no mask keeps it, this stops a step back from borrowing from `across`. */
static const uint32_t PLACE_GUARD = 1U << 31;

/* Fractional bits of a place down a wall's light, and those that are left when it is read. */
enum {
    WALL_LIGHT_SHIFT = 24,
    WALL_LIGHT_LANE_SHIFT = 13,
    WALL_LIGHT_DROPPED_BITS = WALL_LIGHT_SHIFT - WALL_LIGHT_LANE_SHIFT
};
_Static_assert(LIGHT_STEPS << WALL_LIGHT_LANE_SHIFT == UINT16_MAX + 1, "a storey fills 16 bits");

/* Rows of the screen; `bottom` is the one after the last. */
typedef struct {
    int32_t top, bottom;
} Rows;

/* The same for each column of a group. */
typedef struct {
    _Alignas(16) int16_t top[GROUP];
    int16_t bottom[GROUP];
} GroupRows;

/* log2 of the rows over which a wall's light is interpolated. */
enum { WALL_LIGHT_MIN_SHIFT = 3, WALL_LIGHT_MAX_SHIFT = 5 };

/* The window that holds a whole square of wall. It moves down at the step of the middle column. */
typedef struct {
    /* The number of each column's first texel in the window, plus SWATCH_BIAS. */
    int16_t firsts[GROUP];
    const uint32_t *texels; /* as in WallGroup, of its first line */
    uint32_t start;
    int32_t pitch;
} WallSwatch;

/* Makes a number's high byte one for which a look-up finds 0, which widens a channel for free. */
enum { SWATCH_BIAS = -0x100 };
enum { MIDDLE_COLUMN = GROUP / 2 };

/* A piece of wall in one group of screen columns. A coordinate is start + row * step, modulo 2^32.
 */
typedef struct {
    _Alignas(CACHE_LINE) GroupRows rows;
    uint32_t start[GROUP];         /* down the texture, with LINE_SHIFT fractional bits */
    uint32_t step[GROUP];          /* at most one texel */
    WallSwatch swatch;             /* with EFFECT_SWATCH */
    const uint32_t *texels[GROUP]; /* LINE_BORDER texels above a column */
    uint32_t last[GROUP];          /* a coordinate past this is off the wall, and is read here */
    uint32_t haze_add[GROUP];      /* Haze.add */
    uint32_t light_start[GROUP];   /* down `light`, with WALL_LIGHT_SHIFT fractional bits */
    uint32_t light_step[GROUP];    /* at most the whole wall */
    int16_t haze_keep[GROUP];      /* Haze.keep */
    int16_t next_line[GROUP];      /* offset of the texture's next column, when smooth */
    uint8_t next_weight[GROUP];    /* of that column */
    Rows touched, covered;         /* by the wall in some column; in every column */
    uint32_t effects;              /* that any column needs */
    int16_t light_shift;
    int16_t panes; /* 0 for a wall; 1 for a pane, and 1 more for each in front of it */
    LightGroup light[LIGHT_SIDE]; /* graded, from the top down */
} WallGroup;
_Static_assert(sizeof(WallGroup) / CACHE_LINE % 2 == 1, "neighbours do not evict each other");

/* What each square of a WallGroup leaves for the one below. Rows share their light in pairs. */
typedef struct {
    LightGroup light, step; /* of the next pair of rows; from pair to pair */
    LightGroup end;         /* where the light's interval ends */
    /* Vector sets find the next square's texels early, so that it need not wait for them. */
    const uint32_t *windows[GROUP];
    uint32_t ramps[GROUP];
    int32_t end_row; /* of that interval; negative before the first */
} WallCarry;

/* Where a piece of wall finds its light. */
typedef struct {
    const LightTile *const *tiles;   /* one for each column */
    Fixed across[GROUP];             /* how far over its tile each lies: below 1 */
    int32_t first_level, last_level; /* the rows of samples that the piece reaches */
    bool is_between_two;             /* all columns lie between the same two columns of samples */
    int16_t brightness;
} LightColumns;

/* Some of a strip's walls, at a row of the screen that is a multiple of eight. */
typedef struct {
    const WallGroup *groups;
    WallCarry *carries;
    GroupSet chosen;
    int32_t row;
} WallSweep;

/* Part of a picture with premultiplied alpha, scaled over rows of the block. */
typedef struct {
    const uint32_t *lines[BAND_ROWS]; /* for each row, LINE_BORDER texels before a line */
    uint8_t next_weight[BAND_ROWS];   /* of the line after it, when smooth */
    int32_t rows;
    int32_t pitch;
    ptrdiff_t glow_offset; /* from a texel to its glowing part */
    int32_t left, right;
    uint32_t position; /* at the first pixel of left's group, with LINE_SHIFT fractional bits */
    uint32_t step;     /* at most one texel */
    const GroupRows *clips;        /* where it shows, from left's group on; NULL for everywhere */
    int32_t top;                   /* the row of the screen that it starts at */
    LightSample light, glow_light; /* with opacity and haze multiplied in */
    uint32_t haze_add;
    int16_t opacity;
    uint32_t effects;
} Blit;

/* A colour laid over a rectangle of the block. */
typedef struct {
    int32_t width, rows;
    uint32_t color;
    int16_t opacity;
    const uint8_t *coverage; /* a byte a pixel, or NULL for all */
    int32_t coverage_pitch;  /* 0 if all rows are alike */
} Paint;

/* Rows of pixels on their way to the target. */
typedef struct {
    uint8_t *to;
    const uint32_t *from;
    ptrdiff_t to_pitch, from_pitch; /* in bytes; in pixels */
    int32_t count, rows;
    PixelFormat format;
} Stream;

/* The columns of a block on their way to becoming rows, of BAND_ROWS pixels each. */
typedef struct {
    uint8_t *to;
    const uint32_t *block;
    ptrdiff_t to_pitch;
    int32_t count;     /* a multiple of GROUP */
    bool is_upward;    /* a row starts with the bottom of its column */
    bool is_in_target; /* and so is not about to be read */
} TurnedBlock;

struct Kernels {
    const char *name;

    /* Lights every interval that the run reaches into; then draws one of its rows, which
     * starts at the block's first column. */
    void (*light_plane)(const LightPath *path, const PlaneRun *run);
    void (*draw_plane)(const PlaneLook *look, const PlaneRun *run, uint32_t *row);

    /* Fills in the group's light. Needs its haze. */
    void (*light_columns)(const LightColumns *columns, WallGroup *walls);
    /* Starts the carries at the sweep's row, within the interval of 2^shift rows that holds it. */
    void (*light_walls)(const WallSweep *sweep, int32_t shift);
    /* Draws a square of 8 by 8 for each group, and moves its carry on. */
    void (*draw_walls)(const WallSweep *sweep, uint32_t effects, uint32_t *first_row);

    void (*blit)(const Blit *blit, uint32_t *first_row);
    void (*paint)(const Paint *paint, uint32_t *corner);

    /* to[i] is from[map[i] - origin], for `count` rounded up to whole groups. The map only rises or
     * only falls, by 0 or 1 a step. */
    void (*stretch)(uint32_t *to, const uint32_t *from, const int32_t *map, int32_t origin,
                    int32_t count);

    /* The two loops that touch the target write each byte once, past the cache if they can. */
    void (*turn)(const TurnedBlock *turn);
    void (*stream)(const Stream *stream);
    /* Makes what this thread has streamed visible to others. */
    void (*flush)(void);
};

extern const Kernels scalar_kernels;
/* A build has at most one of these. */
extern const Kernels avx2_kernels, neon_kernels;

/* The build's vector set if this processor can run it, else NULL. */
const Kernels *vector_kernels(void);

#endif
