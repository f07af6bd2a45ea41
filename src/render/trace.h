/* Finding what each column of the picture shows, by walking its ray across the grid. */
#ifndef RENDER_TRACE_H
#define RENDER_TRACE_H

#include "bundle.h"

/* Fills in `visible` for the groups from `first` up to `end`. `tracer` is scratch. */
void trace_groups(Tracer *tracer, Visible *visible, const Frame *frame, int32_t first, int32_t end);

#endif
