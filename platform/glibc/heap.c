/* Page faults are a third of the first load. So that load keeps even its largest buffers in the
 * heap, to use them again, and asks for huge pages there. Afterwards, what is at least the
 * threshold gets a mapping of its own, and leaves no hole in the heap when it is freed. */
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cub3d/platform/system.h"

enum { FIRST_THRESHOLD = 16 << 20, LATER_THRESHOLD = 64 << 10 };
enum { FIRST_HEAP = 48 << 20, USUAL_PAD = 128 << 10 };

static char *heap_start;

/* It is only advice, so a kernel that refuses it loses nothing. */
static void advise_heap(int advice)
{
    madvise(heap_start, (size_t)((char *)sbrk(0) - heap_start), advice);
}

void system_tune_heap(void)
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, FIRST_THRESHOLD);
    mallopt(M_TRIM_THRESHOLD, 2 * FIRST_HEAP);
    heap_start = sbrk(0);
    mallopt(M_TOP_PAD, FIRST_HEAP);
    void *volatile growth = malloc(FIRST_THRESHOLD / 2);
    free(growth);
    mallopt(M_TOP_PAD, USUAL_PAD);
    advise_heap(MADV_HUGEPAGE);
}

void system_return_free_memory(void)
{
    advise_heap(MADV_NOHUGEPAGE);
    malloc_trim(0);
    mallopt(M_TRIM_THRESHOLD, USUAL_PAD);
    mallopt(M_MMAP_THRESHOLD, LATER_THRESHOLD);
}
