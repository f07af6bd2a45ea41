/* Appending to the parser's lists. */
#ifndef CUB3D_SCENE_LIST_H
#define CUB3D_SCENE_LIST_H

#include <stdlib.h>

#include "cub3d/base/array.h"
#include "report.h"

/* Returns the items with room for one more. Out of memory, it reports that and returns them as they
 * were, with `*capacity` still `count`. */
static inline void *list_grow(Parser *parser, void *items, int32_t count, int32_t *capacity,
                              size_t item_size)
{
    void *grown = array_reserve(items, capacity, count + 1, item_size);
    if (!grown)
        report_no_memory(parser);
    return grown ? grown : items;
}

/* These are false when out of memory. */
#define ARRAY_APPEND(parser, items, count, capacity, item)                                         \
    ((items) = list_grow(parser, items, (int32_t)(count), &(capacity), sizeof *(items)),           \
     (int32_t)(count) < (capacity) && ((items)[(count)++] = (item), true))

#define LIST_APPEND(parser, list, item)                                                            \
    ARRAY_APPEND(parser, (list).items, (list).count, (list).capacity, item)

/* Keeps text from malloc until the reading ends. False, and the text is freed, when out of memory.
 */
static inline bool scratch_keep(Parser *parser, char *text)
{
    if (!text)
        return report_no_memory(parser);
    if (LIST_APPEND(parser, parser->scratch, text))
        return true;
    free(text);
    return false;
}

#endif
