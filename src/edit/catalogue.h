/* The brushes on offer. */
#ifndef CUB3D_EDIT_CATALOGUE_H
#define CUB3D_EDIT_CATALOGUE_H

#include "brush.h"

/* All zero is empty. Out of memory, a list is only shorter. */
typedef struct {
    Brush *items;
    int32_t count, capacity;
} Catalogue;

void catalogue_free(Catalogue *catalogue);

/* The brush of the command DO_BRUSH + `number`. */
void catalogue_quick_brush(Brush *brush, int32_t number, const Source *source);

/* Each adds to the list: every kind of thing, in its usual varieties; what the scene's TILE lines
 * define; the bundled pictures of surfaces; the pictures in the scene's folder and two below. */
void catalogue_add_things(Catalogue *catalogue, const Source *source);
void catalogue_add_scene_tiles(Catalogue *catalogue, const Source *source);
void catalogue_add_bundled_pictures(Catalogue *catalogue, const Source *source);
void catalogue_add_folder_pictures(Catalogue *catalogue, const Source *source);

#endif
