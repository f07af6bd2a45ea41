/* All the memory that light may use, set aside once, so that no frame asks the system for any and
 * there is one budget. Pages that were never needed are never touched. Any thread may call it. */
#ifndef LIGHT_HEAP_H
#define LIGHT_HEAP_H

#include <stddef.h>

typedef struct LightHeap LightHeap;

/* `size` is in bytes, and under 4 GiB. NULL if out of memory. */
LightHeap *heap_create(size_t size);

/* Frees whatever is still taken too. */
void heap_destroy(LightHeap *heap);

/* Aligned to 16 bytes. NULL if there is no room. */
void *heap_take(LightHeap *heap, size_t size);

/* NULL is harmless. */
void heap_give_back(LightHeap *heap, void *memory);

/* The share that is taken, 0 to 1. Not while another thread takes or gives. */
float heap_fullness(const LightHeap *heap);

#endif
