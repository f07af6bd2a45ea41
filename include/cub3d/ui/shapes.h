/* Anti-aliased shapes that point somewhere, and fades. They are part of the picture on a terminal
 * too. Lengths are in canvas units, and a bearing is in degrees clockwise from up. */
#ifndef CUB3D_UI_SHAPES_H
#define CUB3D_UI_SHAPES_H

#include "cub3d/ui/draw.h"

/* A part of a circle, `spread` degrees wide in all. */
typedef struct {
    Point centre;
    float radius, bearing, spread;
} Sector;

Point point_at_bearing(Point from, float bearing, float distance);

void draw_arc(Canvas *canvas, Sector sector, float thickness, Ink ink);

/* A beam that fades away towards the rim. */
void draw_cone(Canvas *canvas, Sector sector, Ink ink);

/* An arrowhead whose tip is on the rim. */
void draw_pointer(Canvas *canvas, Sector sector, Ink ink);

void draw_disc(Canvas *canvas, Point centre, float radius, Ink ink);

/* Fills the box with `ink`, in full at one side and easing to nothing at the other. */
void draw_fade(Canvas *canvas, Box box, Align full_side, Ink ink);

/* A plate with a bright `edge` at one side and a tail that fades beyond the other; with
 * ALIGN_CENTRE, a tail at both. A terminal has the plate alone. */
void draw_banner(Canvas *canvas, Box box, Align side, Ink ink, Ink edge);

#endif
