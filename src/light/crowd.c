#include "crowd.h"

#include <stdlib.h>

#include "chunks.h"

enum { CROWDED = 400 }; /* wide lamps within the reach of one */
static const Fixed WIDE = FIXED(12);

static bool is_wide(const Lamp *lamp)
{
    return lamp->radius >= WIDE && lamp->tile->light.cone == 0;
}

bool crowd_init(LampCrowd *crowd, const Lightmap *lightmap, const World *world)
{
    *crowd = (LampCrowd){lightmap, world, calloc((size_t)chunks_total(lightmap), 1)};
    for (int32_t i = 0; crowd->wide_lamps && i < world->lamp_count; i++)
        if (is_wide(&world->lamps[i]))
            crowd->wide_lamps[chunks_number(lightmap, world->lamps[i].cell)]++;
    return crowd->wide_lamps != NULL;
}

void crowd_free(LampCrowd *crowd)
{
    free(crowd->wide_lamps);
}

static bool is_crowded(const LampCrowd *crowd, CellBox reach)
{
    const CellBox covering = chunks_covering(crowd->lightmap, reach);
    int32_t count = 0;
    for (int32_t y = covering.top; y < covering.bottom; y++)
        for (int32_t x = covering.left; x < covering.right; x++)
            count += crowd->wide_lamps[y * crowd->lightmap->chunks_across + x];
    return count > CROWDED;
}

static bool is_plain_between(const World *world, Cell a, Cell b)
{
    for (int32_t y = min_i32(a.y, b.y); y <= max_i32(a.y, b.y); y++)
        for (int32_t x = min_i32(a.x, b.x); x <= max_i32(a.x, b.x); x++)
            if (world_marked_cell(world, x, y) != CELL_OPEN)
                return false;
    return true;
}

static bool are_alike(const Lamp *a, const Lamp *b)
{
    return is_wide(b) && a->radius == b->radius && a->falloff == b->falloff && a->z == b->z &&
           a->rhythm == b->rhythm;
}

/* The first lamp of its kind in the square, in reading order. */
static int32_t first_alike(const World *world, const Lamp *lamp, CellBox square)
{
    for (Cell cell = {.y = square.top};; cell.y++) {
        for (cell.x = square.left; cell.x < square.right; cell.x++) {
            const int32_t found = world_lamp_at(world, cell.x, cell.y);
            if (found >= 0 && are_alike(lamp, &world->lamps[found]))
                return found;
        }
    }
}

int32_t crowd_leader(const LampCrowd *crowd, int32_t index)
{
    const World *world = crowd->world;
    const Lamp *lamp = &world->lamps[index];
    const Cell corner = {lamp->cell.x - lamp->cell.x % CROWD_SQUARE,
                         lamp->cell.y - lamp->cell.y % CROWD_SQUARE};
    const CellBox square = {corner.x, corner.y, corner.x + CROWD_SQUARE, corner.y + CROWD_SQUARE};
    if (!is_wide(lamp) || !is_crowded(crowd, cell_box_grown(square, fixed_floor(lamp->radius))))
        return index;
    const int32_t leader = first_alike(world, lamp, square);
    return is_plain_between(world, lamp->cell, world->lamps[leader].cell) ? leader : index;
}

LightSource crowd_merge(const World *world, const Lamp *const *members, int32_t count)
{
    LightSource merged = source_from_lamp(world, members[0]);
    Vec2 sum = {0, 0};
    for (int32_t i = 0; i < count; i++)
        sum = vec2_add(sum, vec2_sub(members[i]->position, members[0]->position));
    const Vec2 middle = vec2_add(members[0]->position, (Vec2){sum.x / count, sum.y / count});
    if (is_plain_between(world, members[0]->cell, cell_of(middle)))
        merged.position = middle;

    /* Their mean of 1 / (1 + falloff d^2) is near 1 / (1 + falloff (d^2 + spread)). */
    float spread = 0;
    for (int32_t i = 0; i < count; i++) {
        const Vec2 offset = vec2_sub(members[i]->position, merged.position);
        spread += fixed_to_float((Fixed)vec2_dot(offset, offset)) / (float)count;
    }
    const float softening = 1 / (1 + merged.falloff * spread);
    merged.falloff *= softening;
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
        merged.color[channel] = 0;
    for (int32_t i = 0; i < count; i++) {
        const LightSource member = source_from_lamp(world, members[i]);
        for (int32_t channel = 0; channel < CHANNEL_COUNT && members[i]->level > 0; channel++)
            merged.color[channel] += member.color[channel] * softening;
    }
    return merged;
}
