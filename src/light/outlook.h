/* Which cells a viewer may see. It errs toward too many. */
#ifndef LIGHT_OUTLOOK_H
#define LIGHT_OUTLOOK_H

#include "chunks.h"

/* Whether any of a box is within the viewer's angle and range, whatever is in the way. */
bool outlook_includes(const LightViewer *viewer, CellBox box);

/* Wants every cell that may be seen. */
void outlook_want(const LightViewer *viewer, const World *world, Chunks *chunks);

static inline Cell viewer_cell(const LightViewer *viewer)
{
    return (Cell){(int32_t)viewer->x, (int32_t)viewer->y};
}

#endif
