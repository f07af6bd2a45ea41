/* The shadows of occluders. Their soft edges are linear, and shadows add up, so two that share an
 * end leave no gap between them. */
#include "occluder.h"

#include <math.h>

/* An edge sharper than this would show the grid of samples. It widens with distance. */
static const float EDGE_WIDTH = 0.26f, EDGE_WIDENING = 0.03f;
static const float LEAST_RISE = 0.01f; /* of an edge that runs level with a floor */
static const float FADE_IN = 0.25f;    /* before `start` */

static float dot(Offset a, Offset b)
{
    return a.x * b.x + a.y * b.y;
}

static float cross(Offset a, Offset b)
{
    return a.x * b.y - a.y * b.x;
}

/* The span of heights over which a shadow's upper or lower edge fades. */
static float edge_rise(const Occluder *occluder, const Receivers *points)
{
    if (points->lowest < points->highest)
        return EDGE_WIDTH;
    return max_f(EDGE_WIDTH * fabsf(occluder->slope), LEAST_RISE);
}

/* From a cell's centre to its furthest corner, along the occluder's normal. */
static float half_depth(const Occluder *occluder)
{
    return (fabsf(occluder->normal.x) + fabsf(occluder->normal.y)) / 2;
}

/* On the plan: whether its shadow comes within `margin` of a cell's centre. */
static bool is_before(const Occluder *occluder, Offset centre, float margin)
{
    return cross(occluder->left, centre) >= -margin && cross(centre, occluder->right) >= -margin &&
           dot(centre, occluder->normal) + half_depth(occluder) >= occluder->start + LEAST_RISE;
}

Occluders occluders_before(const Occluders *all, Offset centre, Occluder room[OCCLUDERS_FEW])
{
    const float distance = fabsf(centre.x) + fabsf(centre.y) + 1;
    const float margin = HALF_DIAGONAL + (EDGE_WIDTH + EDGE_WIDENING * distance) / 2;
    Occluders few = {room, 0};
    for (const Occluder *it = all->items; it < all->items + all->count; it++) {
        if (!is_before(it, centre, margin))
            continue;
        if (few.count == OCCLUDERS_FEW)
            return *all;
        room[few.count++] = *it;
    }
    return few;
}

/* By their heights. */
static bool may_shade(const Occluder *occluder, const Receivers *points)
{
    const float depth = dot(points->centre, occluder->normal), half = half_depth(occluder);
    if (occluder->occlusion == OCCLUDES_COLORS)
        return true;
    const float height = occluder->occlusion == OCCLUDES_BELOW ? points->lowest : points->highest;
    return (float)occluder->occlusion * (occluder->slope * depth - height) +
               fabsf(occluder->slope) * half + edge_rise(occluder, points) / 2 >
           0;
}

/* Adds to `hidden` how much of the source the occluder hides from each point. */
static void hide(const Occluder *occluder, const Receivers *points, Lanes *hidden)
{
    const Occluder it = *occluder;
    const float steepness = (float)it.occlusion / edge_rise(occluder, points);
    const float middle = it.occlusion == OCCLUDES_COLORS ? 1 : 0.5f;
    const Receivers at = *points;
    for (int32_t i = 0; i < at.groups; i++) {
        const Lanes x = at.x[i], y = at.y[i];
        const Lanes sharpness = 1 / (EDGE_WIDTH + EDGE_WIDENING * (lanes_abs(x) + lanes_abs(y)));
        const Lanes left = lanes_saturate((it.left.x * y - it.left.y * x) * sharpness + 0.5f);
        const Lanes right = lanes_saturate((it.right.y * x - it.right.x * y) * sharpness + 0.5f);
        const Lanes depth = it.normal.x * x + it.normal.y * y;
        const Lanes behind = lanes_saturate((depth - it.start) * (1 / FADE_IN) + 1);
        const Lanes within = lanes_saturate((it.slope * depth - at.z[i]) * steepness + middle);
        hidden[i] += lanes_positive(left + right - 1) * behind * within;
    }
}

static void add_tint(const Occluder *glass, const Receivers *points, Radiance *tint)
{
    const uint8_t passed[CHANNEL_COUNT] = {glass->tint.b, glass->tint.g, glass->tint.r};
    LightField behind = {0};
    hide(glass, points, behind.lanes);
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
        for (int32_t i = 0; i < points->groups; i++)
            tint->channels[channel].lanes[i] *=
                1 - behind.lanes[i] * (1 - (float)passed[channel] / UINT8_MAX);
}

bool occluders_shade(const Occluders *occluders, const Receivers *points, Lanes *weights,
                     Radiance *tint)
{
    LightField hidden;
    bool is_hidden = false, is_tinted = false;
    for (const Occluder *it = occluders->items; it < occluders->items + occluders->count; it++) {
        if (!may_shade(it, points))
            continue;
        if (it->occlusion == OCCLUDES_COLORS) {
            if (!is_tinted)
                *tint = (Radiance){{FIELD_ONES, FIELD_ONES, FIELD_ONES}};
            is_tinted = true;
            add_tint(it, points, tint);
        } else {
            if (!is_hidden)
                hidden = (LightField){0};
            is_hidden = true;
            hide(it, points, hidden.lanes);
        }
    }
    const int32_t groups = is_hidden ? points->groups : 0;
    for (int32_t i = 0; i < groups; i++) {
        const Lanes seen = lanes_positive(1 - hidden.lanes[i]);
        weights[i] *= seen * seen * (3 - 2 * seen);
    }
    return is_tinted;
}
