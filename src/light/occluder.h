/* What shades only some heights, or only some colours: the edge of a floor or of a ceiling, a solid
 * prop, tinted glass. Each is an upright sheet, as one source sees it. Walls, leaves and blocks
 * shade every height, and are the fan's concern. */
#ifndef LIGHT_OCCLUDER_H
#define LIGHT_OCCLUDER_H

#include "source.h"

typedef enum { OCCLUDES_BELOW = 1, OCCLUDES_ABOVE = -1, OCCLUDES_COLORS = 0 } Occlusion;

/* Depths are measured from the source, along `normal`. */
typedef struct {
    Offset left, right; /* toward its ends: length 1 */
    Offset normal;      /* length 1, away from the source */
    float start;        /* the depth at which its shadow is whole */
    float slope;        /* of the shadow's upper or lower edge: height for each cell of depth */
    Occlusion occlusion;
    Rgb tint; /* of glass */
} Occluder;

typedef struct {
    Occluder *items;
    int32_t count;
} Occluders;

/* Some points in one cell, from the source. */
typedef struct {
    const Lanes *x, *y, *z;
    int32_t groups;
    Offset centre;         /* of the cell */
    float lowest, highest; /* of `z`. They are equal on a floor or ceiling */
} Receivers;

/* More than most cells, and most sources, have. */
enum { OCCLUDERS_FEW = 96 };

/* Returns the number that a box of cells has, and lists as many as `room` holds. `in_line` has an
 * entry for each cell of the box, which is 0 where the source cannot shine. */
int32_t occluders_find(const World *world, const LightSource *source, CellBox box,
                       const uint8_t *in_line, Occluders room);

/* Those that may shade the cell round `centre`, copied to `room`; or `all`, if they are too many.
 */
Occluders occluders_before(const Occluders *all, Offset centre, Occluder room[OCCLUDERS_FEW]);

/* Multiplies `weights` by the share of light that arrives. If the result is true, `tint` is what
 * to multiply each channel by as well. */
bool occluders_shade(const Occluders *occluders, const Receivers *points, Lanes *weights,
                     Radiance *tint);

#endif
