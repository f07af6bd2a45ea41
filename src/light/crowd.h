/* Hundreds of wide lamps that overlap cost far more than they show. There, those of one kind in a
 * square of 4x4 plain cells are lit as one broad lamp. */
#ifndef LIGHT_CROWD_H
#define LIGHT_CROWD_H

#include "source.h"

enum { CROWD_SQUARE = 4, CROWD_MAX_MERGED = CROWD_SQUARE * CROWD_SQUARE };

typedef struct {
    const Lightmap *lightmap;
    const World *world;
    uint8_t *wide_lamps; /* how many stand in each chunk */
} LampCrowd;

/* False if out of memory. */
bool crowd_init(LampCrowd *crowd, const Lightmap *lightmap, const World *world);
void crowd_free(LampCrowd *crowd);

/* The first of the lamps that one is merged with, which may be itself. */
int32_t crowd_leader(const LampCrowd *crowd, int32_t index);

/* One source with the light of those that shine. From afar it is their very sum. */
LightSource crowd_merge(const World *world, const Lamp *const *members, int32_t count);

#endif
