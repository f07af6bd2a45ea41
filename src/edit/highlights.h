/* The cells that either view marks: faults, links, the selection and the shape under way. */
#ifndef CUB3D_EDIT_HIGHLIGHTS_H
#define CUB3D_EDIT_HIGHLIGHTS_H

#include "cub3d/ui/ink.h"
#include "preview.h"
#include "workbench.h"

enum { MOST_HIGHLIGHTS = 400 };

typedef struct {
    CellRange box;
    Ink ink;
    bool has_rim;  /* otherwise it is only a tint */
    char label[3]; /* a fault's sign or a waypoint's number; or empty */
} Highlight;

/* In the order of drawing. Those that do not fit are left out. */
typedef struct {
    Highlight items[MOST_HIGHLIGHTS];
    int32_t count;
} Highlights;

void highlights_collect(Highlights *highlights, const Workbench *bench, const Preview *preview);

#endif
