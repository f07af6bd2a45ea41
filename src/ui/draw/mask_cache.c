#include "mask_cache.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { SLOT_BITS = 12, SLOT_COUNT = 1 << SLOT_BITS, CACHE_BYTES = 6 << 20 };

struct MaskCache {
    uint64_t keys[SLOT_COUNT]; /* open addressing; one slot always stays free, to end a search */
    Mask masks[SLOT_COUNT];
    size_t count, used;
    uint8_t bytes[CACHE_BYTES];
};

MaskCache *mask_cache_create(Error *error)
{
    MaskCache *cache = malloc(sizeof *cache);
    if (cache) /* the bytes take no memory until they are used */
        memset(cache, 0, offsetof(MaskCache, bytes));
    else
        error_no_memory(error);
    return cache;
}

void mask_cache_destroy(MaskCache *cache)
{
    free(cache);
}

void mask_cache_trim(MaskCache *cache)
{
    if (cache->count < SLOT_COUNT / 2 && cache->used < CACHE_BYTES / 2)
        return;
    memset(cache->keys, 0, sizeof cache->keys);
    cache->count = cache->used = 0;
}

static size_t slot_for(const MaskCache *cache, uint64_t key)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15u;
    size_t slot = (size_t)(key * golden_ratio >> (64 - SLOT_BITS));
    while (cache->keys[slot] && cache->keys[slot] != key)
        slot = (slot + 1) % SLOT_COUNT;
    return slot;
}

const Mask *mask_cache_find(const MaskCache *cache, uint64_t key)
{
    size_t slot = slot_for(cache, key);
    return cache->keys[slot] ? &cache->masks[slot] : NULL;
}

uint8_t *mask_cache_add(MaskCache *cache, uint64_t key, Mask *mask)
{
    size_t size = (size_t)mask->width * (size_t)mask->height;
    if (cache->count + 1 >= SLOT_COUNT || size > CACHE_BYTES - cache->used) {
        *mask = (Mask){0};
        return NULL;
    }
    uint8_t *bytes = memset(cache->bytes + cache->used, 0, size);
    size_t slot = slot_for(cache, key);
    mask->coverage = bytes;
    cache->keys[slot] = key;
    cache->masks[slot] = *mask;
    cache->count++;
    cache->used += size;
    return bytes;
}
