/* Outlines of faces and cells, laid over the flying view as one mask. */
#ifndef CUB3D_EDIT_TRACING_H
#define CUB3D_EDIT_TRACING_H

#include "cub3d/ui/draw.h"
#include "flight.h"
#include "highlights.h"

/* Starts zeroed. Keep it until the frame is drawn. */
typedef struct {
    uint8_t *coverage;
    int32_t width, height;
    CellRange used; /* in pixels */
} Tracing;

void tracing_free(Tracing *tracing);

/* Marks the aim's face, and the floors of the highlights. Out of memory, it draws nothing. */
void tracing_draw(Tracing *tracing, Canvas *canvas, const Lens *lens, const Scene *scene, Aim aim,
                  const Highlights *highlights);

#endif
