/* The plan as the editor shows it: scrolled, zoomed, and drawn again only when it changes. */
#ifndef CUB3D_EDIT_PLAN_VIEW_H
#define CUB3D_EDIT_PLAN_VIEW_H

#include "cub3d/ui/draw.h"
#include "highlights.h"

/* All that decides the picture, beside its size. */
typedef struct {
    uint64_t version;
    int32_t left, top, cell_pixels;
    int32_t is_fully_lit;
} PlanPicture;

/* Starts zeroed. */
typedef struct {
    bool is_framed;
    int32_t zoom;
    Point corner;      /* the place in the map, in cells, at the top left of the box */
    bool seeks_cursor; /* the next frame scrolls to it */
    bool keeps_cursor; /* the next frame zooms about it */

    /* As last drawn. */
    Box box;
    Point cell_size; /* in canvas units */
    Image image;
    PlanPicture picture;
} PlanView;

void plan_view_free(PlanView *view);

void plan_view_zoom(PlanView *view, int32_t way);

/* Drags the map by canvas units. */
void plan_view_drag(PlanView *view, Point by);

Cell plan_view_cell_at(const PlanView *view, Point point);

void plan_view_draw(PlanView *view, Canvas *canvas, Box box, const Workbench *bench,
                    const Preview *preview, const Highlights *highlights);

#endif
