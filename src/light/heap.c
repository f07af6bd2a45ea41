#include "heap.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { GRAIN = 64, SIZE_CLASSES = 32 };

/* Blocks lie end to end, and no two free ones touch. */
typedef struct HeapBlock {
    _Alignas(16) uint32_t size; /* with this header */
    uint32_t size_before;       /* 0 for the first */
    bool is_free;
    struct HeapBlock *next, *previous; /* among the free blocks of its class */
} HeapBlock;

struct LightHeap {
    pthread_mutex_t lock;
    size_t size, taken;
    HeapBlock *free[SIZE_CLASSES]; /* by the highest bit of their size */
    HeapBlock first;               /* the rest follow it */
};

static int32_t class_of(uint32_t size)
{
    return SIZE_CLASSES - 1 - __builtin_clz(size);
}

static HeapBlock *block_at(HeapBlock *block, int64_t bytes_on)
{
    return (HeapBlock *)(void *)((char *)block + bytes_on);
}

static void unlist(LightHeap *heap, HeapBlock *block)
{
    *(block->previous ? &block->previous->next : &heap->free[class_of(block->size)]) = block->next;
    if (block->next)
        block->next->previous = block->previous;
    block->is_free = false;
}

static void make_free(LightHeap *heap, HeapBlock *block, uint32_t size, uint32_t size_before)
{
    HeapBlock **list = &heap->free[class_of(size)];
    *block = (HeapBlock){.size = size, .size_before = size_before, .is_free = true, .next = *list};
    if (*list)
        (*list)->previous = block;
    *list = block;
    block_at(block, size)->size_before = size;
}

LightHeap *heap_create(size_t size)
{
    size -= size % GRAIN;
    LightHeap *heap = aligned_alloc(_Alignof(LightHeap), sizeof *heap + size);
    if (!heap)
        return NULL;
    *heap = (LightHeap){.size = size};
    pthread_mutex_init(&heap->lock, NULL);
    HeapBlock *first = block_at((HeapBlock *)(void *)heap, offsetof(LightHeap, first));
    *block_at(first, (int64_t)size) = (HeapBlock){0}; /* never free, so it ends the row */
    make_free(heap, first, (uint32_t)size, 0);
    return heap;
}

void heap_destroy(LightHeap *heap)
{
    if (heap)
        pthread_mutex_destroy(&heap->lock);
    free(heap);
}

/* Sizes recur, so the first of its own class often fits. Any of a higher class does. */
static HeapBlock *find_block(const LightHeap *heap, uint32_t size)
{
    for (int32_t i = class_of(size); i < SIZE_CLASSES; i++)
        if (heap->free[i] && heap->free[i]->size >= size)
            return heap->free[i];
    return NULL;
}

void *heap_take(LightHeap *heap, size_t size)
{
    const uint32_t needed = (uint32_t)((size + sizeof(HeapBlock) + GRAIN - 1) / GRAIN * GRAIN);
    pthread_mutex_lock(&heap->lock);
    HeapBlock *block = find_block(heap, needed);
    if (block) {
        unlist(heap, block);
        if (block->size > needed)
            make_free(heap, block_at(block, needed), block->size - needed, needed);
        block->size = needed;
        heap->taken += needed;
    }
    pthread_mutex_unlock(&heap->lock);
    return block ? block + 1 : NULL;
}

void heap_give_back(LightHeap *heap, void *memory)
{
    if (!memory)
        return;
    pthread_mutex_lock(&heap->lock);
    HeapBlock *block = (HeapBlock *)memory - 1, *after = block_at(block, block->size);
    HeapBlock *before = block_at(block, -(int64_t)block->size_before);
    uint32_t size = block->size;
    heap->taken -= size;
    if (after->is_free) {
        unlist(heap, after);
        size += after->size;
    }
    if (before->is_free) {
        unlist(heap, before);
        size += before->size;
        block = before;
    }
    make_free(heap, block, size, block->size_before);
    pthread_mutex_unlock(&heap->lock);
}

float heap_fullness(const LightHeap *heap)
{
    return (float)heap->taken / (float)heap->size;
}
