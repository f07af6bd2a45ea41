/* Everything that the tool can make. Each list ends with an entry that has no name. */
#ifndef ART_CATALOGUE_H
#define ART_CATALOGUE_H

#include "relief/slab.h"
#include "solid/model.h"

#include <stddef.h>

typedef enum { FACING_WALL, FACING_FLAT } Facing;

/* A tileable surface, built as a height map. */
typedef struct {
    const char *name; /* its path under textures/, without ".png" */
    void (*build)(Slab *slab);
    Facing facing;
    int frames;
    Weather weather;
} SurfaceRecipe;

/* Which frame of a sheet to draw; row 0 is the top one. */
typedef struct {
    int column, row;
    void (*build)(Rig root); /* the recipe's */
} Frame;

/* Any other picture: a sheet of equal frames. */
typedef struct {
    const char *name;
    void (*draw)(Picture *picture, Frame frame);
    int width, height; /* of a frame */
    int columns, rows;
    void (*build)(Rig root); /* the model, where several recipes share one `draw` */
} SheetRecipe;

extern const SurfaceRecipe QUARTERS[], LABS[], WORKS[], FROST[], DOORS[], PANES[], STEPS[];
extern const SheetRecipe SKIES[], ENEMIES[], WEAPONS[], ITEMS[], LAMPS[], FURNITURE[], EQUIPMENT[],
    LITTER[], OUTDOORS[], EFFECTS[], TITLE[];

#endif
