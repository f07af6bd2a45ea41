#include "materials.h"

const Texture *texture_of_door(const View *view, const Tile *tile)
{
    const Texture *locked = tile->key != KEY_COLOR_NONE ? view->locked_door[tile->key] : NULL;
    return material_or(view, tile->texture, locked ? locked : view->door);
}

const Texture *texture_of_jamb(const View *view, const Tile *door)
{
    return material_or(view, door->jamb, view->jamb);
}

const Texture *texture_of_panel(const View *view, const Tile *tile, Cell cell)
{
    const int32_t index = world_switch_at(view->world, cell.x, cell.y);
    const Switch *panel = index >= 0 ? &view->world->switches[index] : NULL;
    const bool is_alarm = !tile_is_switch(tile);
    if (panel && panel->broken)
        return material_or(view, tile->texture, view->alarm_cut);
    if (!panel || !panel->on)
        return material_or(view, tile->texture, is_alarm ? view->alarm_off : view->switch_off);
    const Texture *lit = is_alarm ? view->alarm_on : view->switch_on;
    return material_or(view, tile->texture_on, material_or(view, tile->texture, lit));
}

const Texture *texture_of_pane(const View *view, const Pane *pane)
{
    const Tile *tile = pane->tile;
    if (pane->broken)
        return tile->pane.bars ? NULL : view->broken_glass;
    if (tile->texture != MATERIAL_NONE)
        return view->pane_materials ? view->pane_materials[tile->texture] : NULL;
    return tile->pane.bars ? view->bars : view->glass;
}
