/* What a lightmap of a lit scene keeps in order to rebuild parts of itself. */
#ifndef LIGHT_BUILDER_H
#define LIGHT_BUILDER_H

#include "cub3d/light/lightmap.h"

typedef struct LightBuilder LightBuilder;

/* Notes the world as it stands, and leaves the lightmap, which it borrows, in ambient light. The
 * budget is in bytes. NULL if out of memory. */
LightBuilder *builder_create(Lightmap *lightmap, const World *world, size_t budget);
void builder_destroy(LightBuilder *builder);

/* Bakes outward from the spawn, as far as the budget goes. Returns whether that was everywhere. */
bool builder_bake(LightBuilder *builder, const World *world, Pool *pool, const Progress *progress);

/* See lightmap_update. */
void builder_update(LightBuilder *builder, const World *world, const Flash *flashes,
                    int32_t flash_count, const LightViewer *viewer, Pool *pool);

#endif
