#include "shading.h"

#include <math.h>
#include <string.h>

/* A wall is one cell high but stands for a room's height, so on it heights count for more. */
static const float HEIGHT_STRETCH = 2.2f;
static const float GRAZING_SHARE = 0.4f; /* of light that only skims a wall */

/* A floor is lit alike however high the lamp hangs, so the foot of a wall must be too: no drop from
 * a source counts for more than this. */
static const float USUAL_DROP = 0.8f;

static const float LEAST_GAP = 1e-4f;   /* a source any nearer lies in an upright's plane */
static const float NEAR_CEILING = 0.6f; /* one further above a source is dimmer */

/* One source on one cell. */
typedef struct {
    Occluders occluders;
    const LightSource *source;
    Offset corner;
    const LightField *seen;
} Shining;

static void accumulate(Radiance *radiance, const float color[CHANNEL_COUNT],
                       const LightField *weight)
{
    const float blue = color[CHANNEL_BLUE], green = color[CHANNEL_GREEN], red = color[CHANNEL_RED];
#pragma GCC unroll 7
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
        const Lanes share = weight->lanes[i];
        radiance->channels[CHANNEL_BLUE].lanes[i] += share * blue;
        radiance->channels[CHANNEL_GREEN].lanes[i] += share * green;
        radiance->channels[CHANNEL_RED].lanes[i] += share * red;
    }
}

/* Where the samples of one tile are, from the source. */
typedef struct {
    LightField x, y, z;
    float lowest, highest;
} Places;

/* Adds the source's light. `weight` would arrive but for the occluders, and is changed. */
static void add_unoccluded(Radiance *radiance, const Shining *shining, const Places *places,
                           LightField *weight)
{
    const Receivers points = {
        places->x.lanes,
        places->y.lanes,
        places->z.lanes,
        FIELD_GROUPS,
        {shining->corner.x + 0.5f, shining->corner.y + 0.5f},
        places->lowest,
        places->highest,
    };
    const float *color = shining->source->color;
    Radiance tint;
    if (!occluders_shade(&shining->occluders, &points, weight->lanes, &tint)) {
        accumulate(radiance, color, weight);
        return;
    }
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
        for (int32_t i = 0; i < FIELD_GROUPS; i++)
            radiance->channels[channel].lanes[i] +=
                weight->lanes[i] * tint.channels[channel].lanes[i] * color[channel];
}

static void place_at_height(Places *places, float z)
{
    places->lowest = places->highest = z;
#pragma GCC unroll 7
    for (int32_t i = 0; i < FIELD_GROUPS; i++)
        places->z.lanes[i] = (Lanes){z, z, z, z};
}

static void light_planes(Radiance *tiles, const CellLayout *layout, const Shining *shining)
{
    const LightSource source = *shining->source;
    Places places;
    LightField weight;
    const bool is_cone = source_is_cone(&source);
    const Offset corner = shining->corner;
    const LightField *seen = shining->seen;
#pragma GCC unroll 3
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
        const Lanes x = places.x.lanes[i] = corner.x + FIELD_ACROSS.lanes[i];
        const Lanes y = places.y.lanes[i] = corner.y + FIELD_DOWN.lanes[i];
        weight.lanes[i] = seen->lanes[i] * source_strength(&source, x, y);
    }
    for (int32_t i = 0; is_cone && i < FIELD_GROUPS; i++) {
        const Lanes x = places.x.lanes[i], y = places.y.lanes[i];
        weight.lanes[i] *=
            source_share_in_cone(&source, x * source.forward.x + y * source.forward.y,
                                 lanes_abs(y * source.forward.x - x * source.forward.y));
    }
    if (!is_cone && layout_has_ceiling(layout)) {
        const float rise = height_to_float(layout->overhead) - source.z;
        const float beyond = max_f(rise - NEAR_CEILING, 0), share = 2 / (2 + beyond * beyond);
        LightField above;
        for (int32_t i = 0; i < FIELD_GROUPS; i++)
            above.lanes[i] = weight.lanes[i] * share;
        place_at_height(&places, rise);
        add_unoccluded(&tiles[layout->tiles_below_ceiling], shining, &places, &above);
    }
    place_at_height(&places, height_to_float(layout->floor) - source.z);
    add_unoccluded(&tiles[SLOT_FLOOR], shining, &places, &weight);
}

/* Gives each column of an upright the value of a floor sample in one row or column. */
static void raise_from_floor(const LightField *floor, Face looking, int32_t line,
                             LightField *raised)
{
    float foot[LIGHT_SIDE];
    for (int32_t i = 0; i < LIGHT_SIDE; i++)
        foot[i] = floor->at[runs_along_x(looking) ? line * LIGHT_SIDE + i : i * LIGHT_SIDE + line];
    raised->lanes[FIELD_GROUPS - 1] = (Lanes){0};
    for (int32_t row = 0; row < LIGHT_SIDE; row++)
        memcpy(&raised->at[row * LIGHT_SIDE], foot, sizeof foot);
}

static Lanes lanes_length(Lanes x, Lanes y)
{
    Lanes length = x * x + y * y;
#pragma GCC unroll 4
    for (int32_t i = 0; i < LANE_COUNT; i++)
        length[i] = sqrtf(length[i]);
    return length;
}

static Lanes felt_rise(Lanes z, float drop_scale)
{
    return lanes_max(z, lanes_at_most(z * -drop_scale, USUAL_DROP));
}

/* What is the same in every storey of an upright. */
typedef struct {
    float gap;          /* from the source to its plane */
    LightField on_plan; /* the square of the distance */
    LightField arrives; /* the share of the source that is in view and in reach */
} UprightPlan;

/* Also sets the places' heights. */
static void weigh_storey(const LightSource *source, const UprightPlan *plan, Places *places,
                         LightField *weight)
{
    const float drop_scale = USUAL_DROP / max_f(source->z - source->floor, USUAL_DROP);
    const float square_on = plan->gap * plan->gap;
    const float falloff = source->falloff, highest = places->highest;
#pragma GCC unroll 3
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
        const Lanes z = places->z.lanes[i] = highest - FIELD_DOWN.lanes[i];
        const Lanes rise = felt_rise(z, drop_scale);
        const Lanes squared =
            plan->on_plan.lanes[i] + rise * rise * (HEIGHT_STRETCH * HEIGHT_STRETCH);
        /* 2 gap^2 / (d^2 + gap^2) follows the cosine of the angle of incidence, without a root. */
        const Lanes sum = squared + square_on;
        const Lanes facing = GRAZING_SHARE * sum + (1 - GRAZING_SHARE) * 2 * square_on;
        weight->lanes[i] =
            plan->arrives.lanes[i] * facing / ((1 + falloff * squared) * sum * (1 + rise * rise));
    }
    /* A cone makes a round spot. */
    for (int32_t i = 0; source_is_cone(source) && i < FIELD_GROUPS; i++) {
        const Lanes x = places->x.lanes[i], y = places->y.lanes[i];
        weight->lanes[i] *=
            source_share_in_cone(source, x * source->forward.x + y * source->forward.y,
                                 lanes_length(y * source->forward.x - x * source->forward.y,
                                              felt_rise(places->z.lanes[i], drop_scale)));
    }
}

static void light_upright(Radiance *tiles, const UprightLayout *upright, const Shining *shining)
{
    const bool along_x = runs_along_x(upright->looking);
    const float start = along_x ? shining->corner.x : shining->corner.y;
    const float gap = (along_x ? shining->corner.y : shining->corner.x) + upright->plane;
    if ((looks_back(upright->looking) ? -gap : gap) <= LEAST_GAP)
        return;
    LightField raised, weight;
    const LightField *seen = shining->seen;
    if (seen != &FIELD_ONES) {
        raise_from_floor(seen, upright->looking, upright->line, &raised);
        seen = &raised;
    }
    Places places;
    LightField *along = along_x ? &places.x : &places.y, *across = along_x ? &places.y : &places.x;
    const LightSource source = *shining->source;
    UprightPlan plan;
    plan.gap = gap;
#pragma GCC unroll 3
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
        const Lanes aside = along->lanes[i] = start + FIELD_ACROSS.lanes[i];
        across->lanes[i] = (Lanes){gap, gap, gap, gap};
        const Lanes on_plan = plan.on_plan.lanes[i] = aside * aside + gap * gap;
        plan.arrives.lanes[i] = seen->lanes[i] * source_window(&source, on_plan);
    }
    for (int32_t storey = 0; storey < upright->storey_count; storey++) {
        places.lowest = (float)(upright->lowest_storey + storey) - source.z;
        places.highest = places.lowest + 1;
        weigh_storey(&source, &plan, &places, &weight);
        add_unoccluded(&tiles[upright->slot + storey], shining, &places, &weight);
    }
}

void shading_add_direct(Radiance *tiles, const CellLayout *layout, const Footprint *footprint,
                        const World *world)
{
    LightField scratch;
    Occluder room[OCCLUDERS_FEW];
    const Offset corner = source_to_cell(&footprint->source, layout->cell);
    const Shining shining = {
        occluders_before(&footprint->occluders, (Offset){corner.x + 0.5f, corner.y + 0.5f}, room),
        &footprint->source, corner, footprint_seen(footprint, world, layout->cell, &scratch)};
    light_planes(tiles, layout, &shining);
    for (int32_t i = 0; i < layout->upright_count; i++)
        light_upright(tiles, &layout->uprights[i], &shining);
}

/* Bends positions across a leaf toward the nearer side, so that a shut door keeps the bounce on
 * each side of it apart. */
static void split_at_leaf(const Door *door, const LightField *position, LightField *split)
{
    const float open = fixed_to_float(door->open);
    for (int32_t i = 0; i < FIELD_SIZE; i++)
        split->at[i] = lerp_f(position->at[i] > 0.5f, position->at[i], open);
}

void shading_set_bounce(Radiance *tiles, const CellLayout *layout,
                        const Lanes bounce[CHANNEL_COUNT])
{
    const LightField *across = &FIELD_ACROSS, *down = &FIELD_DOWN;
    LightField split, floor, raised;
    if (layout->door) {
        const LightField **crossing = layout->door->axis == DOOR_ALONG_X ? &down : &across;
        split_at_leaf(layout->door, *crossing, &split);
        *crossing = &split;
    }
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Lanes corners = bounce[channel];
        for (int32_t i = 0; i < FIELD_GROUPS; i++) {
            const Lanes north = corners[0] + (corners[1] - corners[0]) * across->lanes[i];
            const Lanes south = corners[2] + (corners[3] - corners[2]) * across->lanes[i];
            floor.lanes[i] = north + (south - north) * down->lanes[i];
        }
        tiles[SLOT_FLOOR].channels[channel] = floor;
        if (layout_has_ceiling(layout))
            tiles[layout->tiles_below_ceiling].channels[channel] = floor;
        for (int32_t face = 0; face < layout->upright_count; face++) {
            /* An upright takes the bounce from the far side of the cell, which it faces. */
            const UprightLayout *upright = &layout->uprights[face];
            raise_from_floor(&floor, upright->looking,
                             looks_back(upright->looking) ? LIGHT_STEPS : 0, &raised);
            for (int32_t storey = 0; storey < upright->storey_count; storey++)
                tiles[upright->slot + storey].channels[channel] = raised;
        }
    }
}
