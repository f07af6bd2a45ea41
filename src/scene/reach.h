/* Where the player can get to, and back from; and where enemies can walk. */
#ifndef CUB3D_SCENE_REACH_H
#define CUB3D_SCENE_REACH_H

#include "cub3d/scene/scene.h"

/* What opens the way: keys, and the groups whose switch is within reach. */
typedef struct {
    bool keys[KEY_COLOR_COUNT];
    bool groups[UINT8_MAX + 1];
} Means;

typedef struct {
    const Scene *scene;
    int32_t *marks; /* row-major; what they mean is told below */
    int32_t *queue;
    bool has_weapons; /* so glass breaks and barrels burst */
} Reach;

enum { REACH_NONE, REACH_ONE_WAY, REACH_BOTH_WAYS };

/* The scene has a spawn. False when out of memory; free it either way. */
bool reach_init(Reach *reach, const Scene *scene);
void reach_free(Reach *reach);

static inline int32_t reach_mark(const Reach *reach, Cell cell)
{
    return scene_contains(reach->scene, cell.x, cell.y)
               ? reach->marks[cell.y * reach->scene->width + cell.x]
               : REACH_NONE;
}

/* Marks with REACH_ONE_WAY all that the player can walk, jump, drop and crawl to, adding to `means`
 * whatever comes within reach. */
void reach_explore(Reach *reach, Means *means);

/* Whether any side of the cell is marked. */
bool reach_is_beside(const Reach *reach, Cell cell);

/* After exploring, marks with REACH_BOTH_WAYS the cells that lead to the spawn or to an exit. */
void reach_find_returns(Reach *reach, const Means *means);

/* Marks with REACH_BOTH_WAYS a cell that has REACH_ONE_WAY, and those joined to it. Returns how
 * many. */
int32_t reach_claim_pit(Reach *reach, Cell cell);

/* Gives the cells that each patrolling enemy can walk to a mark of their own, from 1. */
void reach_label_beats(Reach *reach);

#endif
