/* What the tools paint with, and where they are pointed. */
#ifndef CUB3D_EDIT_BRUSH_H
#define CUB3D_EDIT_BRUSH_H

#include "source.h"

typedef enum {
    PART_FLOOR,
    PART_CEILING,
    PART_STEP,   /* the upright face below a floor */
    PART_LINTEL, /* that above a ceiling */
    PART_WALL,   /* the face of a wall, door, secret or pane */
    PART_THING,
} CellPart;

typedef struct {
    Cell cell;
    CellPart part;
    bool is_in_flight; /* then an upright face has this too: */
    Face looking;      /* the way that one looks to see it */
} Aim;

typedef enum {
    BRUSH_TILE,    /* `text` is a meaning, or "void" */
    BRUSH_SWITCH,  /* a wall that works a new group */
    BRUSH_SPAWN,   /* moves it */
    BRUSH_PICTURE, /* `text` is a path, a colour, "sky", or empty for the scene's usual picture */
} BrushKind;

/* All zero may be freed. */
typedef struct {
    BrushKind kind;
    TextBuffer name, text;
    TextBuffer file; /* of a picture that shows it; or empty */
} Brush;

void brush_free(Brush *brush);
void brush_set(Brush *brush, BrushKind kind, Span name, Span text);
void brush_copy(Brush *brush, const Brush *other);

/* Takes up what is aimed at: in flight, a surface's picture; otherwise what is in the cell. */
void brush_pick_up(Brush *brush, const Source *source, Aim aim);

/* The cell that it would paint. In flight, what stands in a room goes in front of an upright face.
 */
Cell brush_target(const Brush *brush, Aim aim);

/* The cells that a fill from the aim would reach. Empty in the void. */
Region brush_flood(const Brush *brush, const Source *source, Aim aim);

/* Commits. Only the spawn and a switch keep to the one cell `at`. */
void brush_paint(const Brush *brush, Source *source, const Region *region, Cell at, CellPart part);

/* The name of a picture without its folders and ending; any other value whole. */
Span picture_short_name(Span value);

#endif
