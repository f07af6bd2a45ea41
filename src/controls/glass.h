/* Places on the screen's glass, as seen on the upright picture. */
#ifndef CUB3D_CONTROLS_GLASS_H
#define CUB3D_CONTROLS_GLASS_H

#include "cub3d/base/surface.h"
#include "cub3d/controls/touch.h"

typedef struct {
    float aspect; /* of the upright picture */
    Rotation rotation;
} Glass;

/* A finger on the glass, or a mouse's button held down. It stays where it landed until it has gone
 * too far for a tap. */
typedef struct {
    bool is_down, dragged;
    uint32_t device;
    TouchSpot start, now;
} Contact;

/* From a place on the display as it is scanned out, and back. */
TouchSpot glass_upright(Rotation rotation, TouchSpot scanned);
TouchSpot glass_scanned(Rotation rotation, TouchSpot upright);

TouchSpot glass_spot(const Glass *glass, const InputEvent *event);

/* The picture's width and height in shorter sides. */
TouchSpot glass_size(const Glass *glass);

/* In shorter sides, so that a length is the same in every direction. */
TouchSpot glass_travel(const Glass *glass, TouchSpot from, TouchSpot to);
float glass_distance(const Glass *glass, TouchSpot from, TouchSpot to);

Contact contact_start(uint32_t device, TouchSpot spot);

/* False while it is still a tap; else `from` is where it was. */
bool contact_move(Contact *contact, const Glass *glass, TouchSpot spot, TouchSpot *from);

#endif
