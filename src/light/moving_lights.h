/* Beams, sweeping lamps and flashes: traced again whenever they move, and with no bounce. */
#ifndef LIGHT_MOVING_LIGHTS_H
#define LIGHT_MOVING_LIGHTS_H

#include "chunks.h"
#include "footprint.h"

enum { MOVING_MAX_LIGHTS = LIGHT_MAX_BEAMS + LIGHT_MAX_FLASHES };

/* Starts zeroed. */
typedef struct {
    Footprint *footprints[MOVING_MAX_LIGHTS]; /* NULL where the heap had no room */
    int32_t count;
    bool is_disturbed[MOVING_MAX_LIGHTS];
} MovingLights;

/* Notes that something in these cells has moved. */
void moving_lights_disturb(MovingLights *lights, CellBox cells);

/* Replaces those that have changed, and marks the cells that they leave and reach. `viewer` may be
 * NULL. */
void moving_lights_update(MovingLights *lights, const World *world, const Flash *flashes,
                          int32_t flash_count, const LightViewer *viewer, Chunks *chunks);

#endif
