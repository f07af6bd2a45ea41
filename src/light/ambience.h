/* What all the cells of a scene share: ambient light, darkened corners and the tone curve. */
#ifndef LIGHT_AMBIENCE_H
#define LIGHT_AMBIENCE_H

#include "field.h"
#include "layout.h"

/* Walls take less ambient light one way than the other, so that a corner shows in the dark too. */
typedef enum { AMBIENT_FULL, AMBIENT_SHADED, AMBIENT_KINDS } AmbientKind;

/* A pattern (see grid.h) says which edges and corners of a tile another surface meets. */
typedef struct {
    float colors[AMBIENT_KINDS][CHANNEL_COUNT];
    LightField openness[PATTERN_COUNT];            /* 1 in the open, less in a corner */
    LightTile tiles[AMBIENT_KINDS][PATTERN_COUNT]; /* under ambient light alone */
    LightTile under_wall;                          /* all as at the foot of a wall */
} Ambience;

void ambience_init(Ambience *ambience, Rgb color);

static inline AmbientKind ambience_kind_of(const UprightLayout *upright)
{
    return runs_along_x(upright->looking) ? AMBIENT_FULL : AMBIENT_SHADED;
}

/* The pattern of one storey of an upright; -1 if none says where its floor and ceiling are. */
int32_t ambience_storey_pattern(const CellLayout *layout, const UprightLayout *upright,
                                int32_t storey);

/* Its openness, in any case. May use `scratch`. */
const LightField *ambience_storey_openness(const Ambience *ambience, const CellLayout *layout,
                                           const UprightLayout *upright, int32_t storey,
                                           LightField *scratch);

/* Makes samples of the sources' light, plus the ambient. */
void ambience_finish(const Ambience *ambience, const Radiance *radiance, AmbientKind kind,
                     const LightField *openness, LightTile *tile);

#endif
