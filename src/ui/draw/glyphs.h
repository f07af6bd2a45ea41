/* The shapes of the font: every character and symbol as strokes on a small grid. */
#ifndef CUB3D_UI_GLYPHS_H
#define CUB3D_UI_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

#include "strokes.h"

/* Heights of the strokes' centre lines in grid units. The baseline is 0 and y grows upward. */
enum { GLYPH_X_HEIGHT = 10, GLYPH_CAP_HEIGHT = 14 };

/*
 * A path is strokes divided by ';', each a list of "x,y" points; a lone point is a dot. An 'r'
 * before a point rounds that corner, an 's' rounds it slightly and an 'o' as much as will fit.
 */
typedef struct {
    float width; /* grid units between the outermost centre lines */
    const char *path;
    Point stretch;      /* what to multiply the path's x and y by */
    const char *accent; /* NULL, or a second path */
    Point accent_at;    /* where its origin goes */
    bool filled;        /* the strokes are closed outlines of a solid shape */
} GlyphShape;

/* False for a letter that the font lacks, which gets the shape of an empty box. */
bool glyph_shape(uint32_t codepoint, GlyphShape *shape);

#endif
