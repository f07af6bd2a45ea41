#include "glass.h"

#include <math.h>

#include "cub3d/base/numeric.h"

static const float TAP_SLACK = 0.03f; /* of the shorter side */

TouchSpot glass_upright(Rotation rotation, TouchSpot scanned)
{
    switch (rotation) {
    case ROTATION_90:
        return (TouchSpot){scanned.y, 1 - scanned.x};
    case ROTATION_180:
        return (TouchSpot){1 - scanned.x, 1 - scanned.y};
    case ROTATION_270:
        return (TouchSpot){1 - scanned.y, scanned.x};
    default:
        return scanned;
    }
}

TouchSpot glass_scanned(Rotation rotation, TouchSpot upright)
{
    return glass_upright((Rotation)((4 - rotation) % 4), upright);
}

TouchSpot glass_spot(const Glass *glass, const InputEvent *event)
{
    return glass_upright(glass->rotation, (TouchSpot){(float)event->x / INPUT_POSITION_MAX,
                                                      (float)event->y / INPUT_POSITION_MAX});
}

TouchSpot glass_size(const Glass *glass)
{
    return (TouchSpot){max_f(glass->aspect, 1), max_f(1 / glass->aspect, 1)};
}

TouchSpot glass_travel(const Glass *glass, TouchSpot from, TouchSpot to)
{
    TouchSpot size = glass_size(glass);
    return (TouchSpot){(to.x - from.x) * size.x, (to.y - from.y) * size.y};
}

float glass_distance(const Glass *glass, TouchSpot from, TouchSpot to)
{
    TouchSpot travel = glass_travel(glass, from, to);
    return hypotf(travel.x, travel.y);
}

Contact contact_start(uint32_t device, TouchSpot spot)
{
    return (Contact){.is_down = true, .device = device, .start = spot, .now = spot};
}

bool contact_move(Contact *contact, const Glass *glass, TouchSpot spot, TouchSpot *from)
{
    contact->dragged |= glass_distance(glass, contact->start, spot) > TAP_SLACK;
    *from = contact->now;
    if (contact->dragged)
        contact->now = spot;
    return contact->dragged;
}
