/* The cheapest path through cells and moments. A moment is the time of walking one cell, and
 * creeping takes two. */
#include "steal.h"

#include <string.h>

#include "cub3d/base/numeric.h"

enum {
    MOMENTS = 10,
    MOMENT_TICKS = TICKS_PER_SECOND * 2 / 5,
    SIDE = 2 * MOMENTS + 1,
    MAX_NODES = 16384,
    CELLS_LOOKED_AHEAD = 3,
    FIDGET_COST = 4, /* makes waiting better than pacing to and fro */
    NO_PARENT = -1,
};

typedef struct {
    Cell cell;
    int32_t moment;
    Gait gait;
    int32_t spent;
    int32_t parent;
} Node;

/* What has been worked out of one cell at one moment. Each number is one more than its value. */
typedef struct {
    int32_t least_spent;
    int32_t risks[GAIT_RUN];
} Place;

typedef struct {
    const Way *way;
    const int16_t *tolls;
    const Game *game;
    int32_t haste;
    Cell start;
    Forecast forecasts[MOMENTS + 1];
    Place places[MOMENTS + 1][SIDE][SIDE];
    Node nodes[MAX_NODES];
    int32_t heap[MAX_NODES]; /* of the nodes still to be looked at, with the best first */
    int32_t node_count, heap_count;
} Search;

static bool is_better(const Search *search, int32_t one, int32_t other)
{
    const Node *a = &search->nodes[one], *b = &search->nodes[other];
    return a->spent != b->spent ? a->spent < b->spent : a->moment > b->moment;
}

static void push(Search *search, Node node)
{
    const int32_t added = search->node_count++;
    search->nodes[added] = node;
    int32_t hole = search->heap_count++;
    for (; hole > 0 && is_better(search, added, search->heap[(hole - 1) / 2]);
         hole = (hole - 1) / 2)
        search->heap[hole] = search->heap[(hole - 1) / 2];
    search->heap[hole] = added;
}

static int32_t pop(Search *search)
{
    int32_t *heap = search->heap;
    const int32_t best = heap[0], last = heap[--search->heap_count];
    int32_t hole = 0;
    for (int32_t child = 1; child < search->heap_count; child = 2 * hole + 1) {
        child += child + 1 < search->heap_count && is_better(search, heap[child + 1], heap[child]);
        if (!is_better(search, heap[child], last))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return best;
}

static Place *place_of(Search *search, Cell cell, int32_t moment)
{
    return &search->places[moment][cell.y - search->start.y + MOMENTS]
                          [cell.x - search->start.x + MOMENTS];
}

static int32_t risk_at(Search *search, Cell cell, int32_t moment, Gait gait)
{
    int32_t *risk = &place_of(search, cell, moment)->risks[gait];
    if (*risk == 0)
        *risk = 1 + forecast_risk(&search->forecasts[moment], search->game, cell, gait);
    return *risk - 1;
}

/* A step along the way costs nothing; one aside or back costs what it adds to the way. */
static void try_step(Search *search, int32_t parent, Cell to, int32_t link, Gait gait)
{
    const Node from = search->nodes[parent];
    const int32_t index = way_index(search->game, to);
    const int32_t left = search->way->costs[index];
    if (left == WAY_NONE || search->node_count == MAX_NODES)
        return;
    const bool creeps = link > 0 && gait == GAIT_SNEAK;
    const int32_t moment = min_i32(from.moment + 1 + creeps, MOMENTS);
    const int32_t left_before = search->way->costs[way_index(search->game, from.cell)];
    int32_t spent = from.spent + risk_at(search, to, moment, gait);
    if (search->haste == 0)
        spent += link + search->tolls[index];
    else if (link > 0)
        spent += (link + search->tolls[index] + left - left_before) * search->haste / WAY_CELL_COST;
    else if (left > 0)
        spent += search->haste + search->tolls[index];
    if (link > 0 && left >= left_before)
        spent += FIDGET_COST;
    if (creeps)
        spent += search->haste + risk_at(search, from.cell, from.moment + 1, gait);

    Place *place = place_of(search, to, moment);
    if (place->least_spent > 0 && spent + 1 >= place->least_spent)
        return;
    place->least_spent = spent + 1;
    push(search, (Node){to, moment, gait, spent, parent});
}

static void expand(Search *search, int32_t parent)
{
    const Cell cell = search->nodes[parent].cell;
    try_step(search, parent, cell, 0, GAIT_SNEAK);
    for (int32_t direction = 0; direction < WAY_DIRECTIONS; direction++) {
        const int32_t link = search->way->links[way_index(search->game, cell)][direction];
        for (Gait gait = GAIT_SNEAK; gait <= GAIT_WALK && link > 0 && link < WAY_SEALED_COST;
             gait++)
            try_step(search, parent, way_neighbour(cell, direction), link, gait);
    }
}

static Steal first_step_to(const Search *search, int32_t last)
{
    Node path[MOMENTS];
    int32_t count = 0;
    for (int32_t i = last; search->nodes[i].parent != NO_PARENT; i = search->nodes[i].parent)
        path[count++] = search->nodes[i];
    if (count == 0)
        return (Steal){search->start, search->start, search->start, GAIT_SNEAK};
    return (Steal){search->start, path[count - 1].cell,
                   path[max_i32(count - CELLS_LOOKED_AHEAD, 0)].cell, path[count - 1].gait};
}

Steal steal_along(const Way *way, const int16_t *tolls, const Lookout *lookout, const Game *game,
                  int32_t haste)
{
    static Search search; /* too large for the stack; nothing in it outlasts the call */
    search.way = way;
    search.tolls = tolls;
    search.game = game;
    search.haste = haste;
    search.start = way_start(game);
    search.node_count = search.heap_count = 0;
    memset(search.places, 0, sizeof search.places);
    for (int32_t moment = 1; moment <= MOMENTS; moment++)
        forecast_guards(&search.forecasts[moment], lookout, game, moment * MOMENT_TICKS);

    push(&search, (Node){.cell = search.start, .parent = NO_PARENT});
    while (search.heap_count > 0) {
        const int32_t best = pop(&search);
        const Node *node = &search.nodes[best];
        if (node->moment == MOMENTS)
            return first_step_to(&search, best);
        if (node->spent < max_i32(place_of(&search, node->cell, node->moment)->least_spent, 1))
            expand(&search, best);
    }
    return first_step_to(&search, 0);
}
