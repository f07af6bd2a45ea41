/* The surfaces that can be seen from inside a cell, and the order of their tiles: the floor, each
 * upright from its lowest storey up, and last any ceiling. */
#ifndef LIGHT_LAYOUT_H
#define LIGHT_LAYOUT_H

#include "grid.h"

enum {
    SLOT_FLOOR = 0,
    LAYOUT_MAX_STOREYS = (HEIGHT_HIGHEST - HEIGHT_LOWEST) / HEIGHT_ONE,
    LAYOUT_MAX_TILES = 2 + FACE_COUNT * LAYOUT_MAX_STOREYS,
};

/* A wall, a jamb, a leaf, a pane, a face of a sliding block, or a step with its lintel. */
typedef struct {
    Face looking;
    float plane;    /* where it stands, 0 to 1 from the cell's north or west side */
    int32_t line;   /* the row or column of floor samples at its foot */
    uint32_t sides; /* a pattern of the walls that meet it to the left and right */
    int32_t lowest_storey, storey_count;
    int32_t slot; /* of its first tile */
} UprightLayout;

typedef struct {
    Cell cell;
    Height floor, overhead;                  /* heights in eighths; see terrain_overhead */
    uint32_t floor_pattern, ceiling_pattern; /* the neighbours that rise from them */
    const Door *door;                        /* or NULL */
    UprightLayout uprights[FACE_COUNT];
    int32_t upright_count;
    int32_t tiles_below_ceiling, tile_count;
} CellLayout;

/* For a cell that is not solid. */
void layout_find(CellLayout *layout, const World *world, Cell cell);

static inline bool layout_has_ceiling(const CellLayout *layout)
{
    return layout->tile_count > layout->tiles_below_ceiling;
}

/* Whether what one sees looking that way runs west to east. */
static inline bool runs_along_x(Face looking)
{
    return looking == FACE_NORTH || looking == FACE_SOUTH;
}

/* Whether one looks toward smaller coordinates. */
static inline bool looks_back(Face looking)
{
    return looking == FACE_NORTH || looking == FACE_WEST;
}

/* The storey that a height in eighths is in, or at the foot of. */
static inline int32_t storey_of(int32_t height)
{
    return (height - HEIGHT_LOWEST) / HEIGHT_ONE + HEIGHT_LOWEST / HEIGHT_ONE;
}

#endif
