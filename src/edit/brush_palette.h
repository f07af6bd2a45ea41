/* Pages of thumbnails to choose a brush or a picture from. */
#ifndef CUB3D_EDIT_BRUSH_PALETTE_H
#define CUB3D_EDIT_BRUSH_PALETTE_H

#include "catalogue.h"
#include "thumbnails.h"
#include "widgets.h"

typedef enum { SHELF_THINGS, SHELF_SCENE, SHELF_BUNDLED, SHELF_FOLDER, SHELF_COUNT } Shelf;

/* Starts zeroed, and remembers its place from one opening to the next. */
typedef struct {
    Catalogue shelves[SHELF_COUNT];
    List lists[SHELF_COUNT];
    List tabs; /* chooses the shelf */
    bool pictures_only;
} BrushPalette;

void brush_palette_open(BrushPalette *palette, const Source *source, bool pictures_only);
void brush_palette_free(BrushPalette *palette);

/* The brush that the key has chosen, or NULL. It lasts until the palette is opened again. */
const Brush *brush_palette_handle(BrushPalette *palette, const EditInput *key);

void brush_palette_draw(BrushPalette *palette, Widgets *widgets, Box room, Thumbnails *thumbnails);

#endif
