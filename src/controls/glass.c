#include "glass.h"

#include <math.h>

#include "cub3d/base/numeric.h"

static const float TAP_SLACK = 0.03f; /* of the shorter side */

Spot glass_upright(Rotation rotation, Spot scanned)
{
    switch (rotation) {
    case ROTATION_90:
        return (Spot){scanned.y, 1 - scanned.x};
    case ROTATION_180:
        return (Spot){1 - scanned.x, 1 - scanned.y};
    case ROTATION_270:
        return (Spot){1 - scanned.y, scanned.x};
    default:
        return scanned;
    }
}

Spot glass_scanned(Rotation rotation, Spot upright)
{
    return glass_upright((Rotation)((4 - rotation) % 4), upright);
}

Spot glass_spot(const Glass *glass, const InputEvent *event)
{
    return glass_upright(glass->rotation, (Spot){(float)event->x / INPUT_POSITION_MAX,
                                                 (float)event->y / INPUT_POSITION_MAX});
}

Spot glass_size(const Glass *glass)
{
    return (Spot){max_f(glass->aspect, 1), max_f(1 / glass->aspect, 1)};
}

Spot glass_travel(const Glass *glass, Spot from, Spot to)
{
    Spot size = glass_size(glass);
    return (Spot){(to.x - from.x) * size.x, (to.y - from.y) * size.y};
}

float glass_distance(const Glass *glass, Spot from, Spot to)
{
    Spot travel = glass_travel(glass, from, to);
    return hypotf(travel.x, travel.y);
}

Contact contact_start(uint32_t device, Spot spot)
{
    return (Contact){.is_down = true, .device = device, .start = spot, .now = spot};
}

bool contact_move(Contact *contact, const Glass *glass, Spot spot, Spot *from)
{
    contact->dragged |= glass_distance(glass, contact->start, spot) > TAP_SLACK;
    *from = contact->now;
    if (contact->dragged)
        contact->now = spot;
    return contact->dragged;
}
