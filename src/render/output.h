/* The last write: a finished band is turned, enlarged, converted and streamed to the target. */
#ifndef RENDER_OUTPUT_H
#define RENDER_OUTPUT_H

#include "frame.h"

/* How one axis of the target samples one axis of the picture: by nearest pixel. */
typedef struct {
    int32_t from_size, to_size;
    bool reversed;
    int32_t map[RENDERER_MAX_SIDE + GROUP]; /* the last entry is repeated to fill a group */
} OutputAxis;

typedef struct {
    const Kernels *kernels;
    Surface target;
    bool transposed; /* the target's rows are the picture's columns */
    OutputAxis x, y;
} Output;

/* One for each thread. */
typedef struct {
    _Alignas(CACHE_LINE) uint32_t transposed[BLOCK_MARGIN + STRIP_WIDTH * BAND_ROWS + BLOCK_MARGIN];
    uint32_t stretched[RENDERER_MAX_SIDE + GROUP];
} OutputScratch;

/* `output` starts zeroed, and keeps its maps from frame to frame. */
void output_begin(Output *output, const Frame *frame, Rotation rotation, const Surface *target);
void output_band(const Output *output, const Band *band, OutputScratch *scratch);

#endif
