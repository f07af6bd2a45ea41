/* Pictures cut into frames and made ready to draw, many at once. */
#ifndef CUB3D_PRESENT_SHEET_H
#define CUB3D_PRESENT_SHEET_H

#include "cub3d/base/pool.h"
#include "cub3d/render/texture.h"
#include "cub3d/scene/scene.h"

/* Starts zeroed. Frames go in reading order. */
typedef struct {
    Texture **frames;
    int32_t count, columns;
    Fixed fps;
} Sheet;

/* Where a sheet's picture comes from: a scene's material, or else a bundled file. */
typedef struct {
    Sheet *sheet;
    TextureUse use;
    const Material *material;
    Image *spent;                      /* freed as soon as the sheet is made, or NULL */
    char name[TILE_NAME_SIZE * 2];     /* under textures/, without ".png" */
    int32_t columns, rows;             /* of its frames */
    bool (*leaves_out)(int32_t frame); /* those frames stay NULL; may be NULL itself */
} SheetOrder;

/* A bundled file that cannot be read gets a warning and a plain stand-in. On failure, which is for
 * want of memory, the sheets still need sheet_free. */
bool sheets_make(const SheetOrder *orders, int32_t count, const char *data_folder, Pool *pool,
                 Error *error);

void sheet_free(Sheet *sheet);

/* The frame that an animation shows at a tick; NULL if the sheet was never made. */
const Texture *sheet_at_tick(const Sheet *sheet, uint32_t tick);

/* The frame at a phase from 0 to 1, in a sheet that has been made. */
const Texture *sheet_at_phase(const Sheet *sheet, float phase);

#endif
