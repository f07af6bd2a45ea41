/* From the geometry of a piece of wall to the texels and light that the kernels draw it with. */
#ifndef RENDER_WALLS_H
#define RENDER_WALLS_H

#include "frame.h"

/* Upright surface in a group of columns. In each column it lies within one repeat of a picture and
 * one storey of light. Even a column with no rows is described. */
typedef struct {
    GroupRows rows;
    float depth[GROUP];
    float scale[GROUP];                          /* pixels to a cell of height */
    float approach[GROUP];                       /* the ray's direction towards the face */
    float u[GROUP], light_across[GROUP];         /* over the picture and the tile: about 0 to 1 */
    float picture_top[GROUP], storey_top[GROUP]; /* above the eye */
    float picture_height[GROUP];
    const Texture *textures[GROUP];
    const LightTile *tiles[GROUP];
    Rows touched;
    uint32_t columns; /* a bit for each that is taken */
    int32_t panes;    /* see WallGroup */
    bool is_mixed;    /* its columns are of more than one face */
} WallPiece;

void walls_set_up(WallGroup *group, const WallPiece *piece, const Frame *frame);

#endif
