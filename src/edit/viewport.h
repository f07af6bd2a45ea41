/* The part of the screen that shows the scene, as a plan or in flight. It moves the workbench's
 * cursor for the keys and the pointer. */
#ifndef CUB3D_EDIT_VIEWPORT_H
#define CUB3D_EDIT_VIEWPORT_H

#include "flight.h"
#include "plan_view.h"
#include "tracing.h"

/* Anyone may read it. */
typedef struct {
    Workbench *bench;
    Cell origin; /* the document's, as the views count cells */
    Preview preview;
    bool is_flying, is_fully_lit;
    PlanView plan;
    Flight flight;
    Cell landing; /* the cursor when the last flight ended */
    Tracing tracing;
    Highlights highlights;

    bool follows_pointer;  /* otherwise the flying view aims at its middle */
    Point pointer;         /* 0 to 1 across the picture */
    Point screen;          /* as last drawn, in canvas units */
    int32_t width, height; /* and in pixels */
} Viewport;

void viewport_open(Viewport *viewport, Workbench *bench, float fov);
void viewport_close(Viewport *viewport);

/* Brings the preview and the views up to date with the text. */
void viewport_refresh(Viewport *viewport);

/* The keys that move. False for any other. */
bool viewport_handle_key(Viewport *viewport, const EditInput *key);

/* Forgets the keys that are held. */
void viewport_let_go(Viewport *viewport);

/* False if the command is not about the view. */
bool viewport_obey(Viewport *viewport, EditCommand command);

/* Both take shares of the picture. A drag pans the plan, or looks round. */
void viewport_point(Viewport *viewport, Point at);
void viewport_drag(Viewport *viewport, Point by);

/* Shows the plan, with the cursor on this cell. */
void viewport_show_cell(Viewport *viewport, Cell cell);

/* In flight, what the cursor points at may have changed with the text. */
void viewport_aim_again(Viewport *viewport);

void viewport_tick(Viewport *viewport);

/* Where play should start. */
GameOptions viewport_game_options(const Viewport *viewport);

/* The world fills the picture; the plan keeps to `box`. */
View viewport_draw(Viewport *viewport, Canvas *canvas, Box box);

#endif
