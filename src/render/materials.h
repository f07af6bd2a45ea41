/* Which texture a surface of the world wears. */
#ifndef RENDER_MATERIALS_H
#define RENDER_MATERIALS_H

#include "cub3d/render/view.h"

static inline const Texture *material_or(const View *view, MaterialId material,
                                         const Texture *fallback)
{
    return material != MATERIAL_NONE ? view->materials[material] : fallback;
}

/* The scene's wall stands in for NULL. */
static inline const Texture *texture_or_wall(const View *view, const Texture *texture, Face looking)
{
    return texture ? texture : view->materials[view->world->scene->walls[looking]];
}

/* Of a wall or a push wall. */
static inline const Texture *texture_of_tile(const View *view, const Tile *tile, Face looking)
{
    return texture_or_wall(view, material_or(view, tile->texture, NULL), looking);
}

/* Of a step or a lintel. */
static inline const Texture *texture_of_side(const View *view, const Terrain *terrain, Face looking)
{
    return texture_or_wall(view, material_or(view, terrain->side, NULL), looking);
}

static inline const Texture *texture_of_floor(const View *view, const Tile *tile,
                                              const Terrain *terrain)
{
    const Texture *floor = view->materials[terrain->floor];
    if (tile->kind != TILE_EXIT)
        return floor;
    return material_or(view, tile->texture, view->exit ? view->exit : floor);
}

/* These are NULL where neither the scene nor the view has a picture. */
const Texture *texture_of_door(const View *view, const Tile *tile);
const Texture *texture_of_jamb(const View *view, const Tile *door);
const Texture *texture_of_panel(const View *view, const Tile *tile,
                                Cell cell); /* switch or alarm */
const Texture *texture_of_pane(const View *view, const Pane *pane);

#endif
