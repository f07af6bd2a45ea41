/* Finding the thing in a cell. Each kind is kept in reading order. */
#include <stdlib.h>

#include "cub3d/world/world.h"

static int compare_reading_order(const void *first, const void *second)
{
    const Cell *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

int32_t cell_find(Cell cell, const void *items, int32_t count, size_t item_size)
{
    const char *found = bsearch(&cell, items, count, item_size, compare_reading_order);
    return found ? (int32_t)((found - (const char *)items) / item_size) : -1;
}

int32_t world_door_at(const World *world, int32_t x, int32_t y)
{
    return cell_find((Cell){x, y}, world->doors, world->door_count, sizeof(Door));
}

int32_t world_switch_at(const World *world, int32_t x, int32_t y)
{
    return cell_find((Cell){x, y}, world->switches, world->switch_count, sizeof(Switch));
}

int32_t world_lamp_at(const World *world, int32_t x, int32_t y)
{
    return cell_find((Cell){x, y}, world->lamps, world->lamp_count, sizeof(Lamp));
}

int32_t world_pane_at(const World *world, int32_t x, int32_t y)
{
    return cell_find((Cell){x, y}, world->panes, world->pane_count, sizeof(Pane));
}

int32_t world_prop_at(const World *world, int32_t x, int32_t y)
{
    return cell_find((Cell){x, y}, world->props, world->prop_count, sizeof(SolidProp));
}

const SolidProp *world_standing_prop(const World *world, Cell cell)
{
    if (!(world_marked_cell(world, cell.x, cell.y) & CELL_HAS_PROP))
        return NULL;
    const SolidProp *prop = &world->props[world_prop_at(world, cell.x, cell.y)];
    return prop->destroyed ? NULL : prop;
}
