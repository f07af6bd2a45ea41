/* The soft edges of shadows. */
#ifndef LIGHT_PENUMBRA_H
#define LIGHT_PENUMBRA_H

#include "field.h"
#include "source.h"

/* The line on which a shadow begins: from a source, past a corner, to whatever stands behind. */
typedef struct {
    Offset along;     /* length 1 */
    Offset toward;    /* length 1, across the line to its lit side */
    float start, end; /* distances from the source */
    float doubt; /* how far into the shadow light may wrongly have got, for each cell of distance */
} ShadowEdge;

/* Whether any edge comes near the cell whose north-west corner is at `corner` from the source. */
bool penumbra_touches(const ShadowEdge *edges, int32_t count, Offset corner);

/* Softens the hard shadows in `seen`, the floor of that cell. Light reaches less than one sample
 * into a shadow, so never past a leaf; the rest of a soft edge is taken from the lit side. */
void penumbra_apply(const ShadowEdge *edges, int32_t count, Offset corner, LightField *seen);

#endif
