/* Masks kept by key in one block of memory, so that a frame allocates nothing. */
#ifndef CUB3D_UI_MASK_CACHE_H
#define CUB3D_UI_MASK_CACHE_H

#include "cub3d/ui/font.h"

#include <stddef.h>

typedef struct MaskCache MaskCache;

MaskCache *mask_cache_create(Error *error);
void mask_cache_destroy(MaskCache *cache);

/* Forgets everything once half the room is taken, leaving the other half for a frame's needs. */
void mask_cache_trim(MaskCache *cache);

/* NULL if there is none. No key is 0. */
const Mask *mask_cache_find(const MaskCache *cache, uint64_t key);

/* Keeps a mask with the bounds of `mask`, points `mask` at its cleared bytes and returns them for
 * filling. With no room left it makes `mask` empty and returns NULL. */
uint8_t *mask_cache_add(MaskCache *cache, uint64_t key, Mask *mask);

#endif
