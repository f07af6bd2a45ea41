#include "terrain_table.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/hash.h"
#include "cub3d/base/numeric.h"
#include "list.h"

static_assert(sizeof(Terrain) == 3 * sizeof(MaterialId) + 4, "compared as bytes, so no padding");

static TerrainId *find_slot(const TerrainTable *table, const Terrain *terrain)
{
    const Terrain *terrains = table->parser->scene->terrains;
    uint32_t index = (uint32_t)hash_bytes(HASH_START, terrain, sizeof *terrain) & table->slot_mask;
    while (table->slots[index] != 0 &&
           memcmp(&terrains[table->slots[index] - 1], terrain, sizeof *terrain) != 0)
        index = (index + 1) & table->slot_mask;
    return &table->slots[index];
}

TerrainTable terrain_table_open(Parser *parser)
{
    enum { MOST_TERRAINS_A_CELL = 3 }; /* as painted, as a wall or opening, and with its roof */
    Scene *scene = parser->scene;
    const int32_t cells = scene->width * scene->height;
    uint32_t slot_count = 2;
    while (slot_count <
           2u * (uint32_t)min_i32(1 + MOST_TERRAINS_A_CELL * cells, SCENE_MAX_TERRAINS))
        slot_count *= 2;
    TerrainTable table = {.parser = parser,
                          .slots = calloc(slot_count, sizeof *table.slots),
                          .slot_mask = slot_count - 1,
                          .capacity = 1};
    scene->terrain_ids = calloc((size_t)cells, sizeof *scene->terrain_ids);
    if (table.slots && scene->terrain_ids)
        *find_slot(&table, scene->terrains) = 1;
    else
        table.failed = !report_no_memory(parser);
    return table;
}

TerrainId terrain_table_add(TerrainTable *table, Terrain terrain)
{
    Parser *parser = table->parser;
    Scene *scene = parser->scene;
    if (table->failed)
        return 0;
    TerrainId *slot = find_slot(table, &terrain);
    if (*slot != 0)
        return (TerrainId)(*slot - 1);
    if (scene->terrain_count == SCENE_MAX_TERRAINS)
        report(parser, SEVERITY_ERROR, parser->rows.items[0],
               "more than the limit of %d different sets of heights and surfaces",
               SCENE_MAX_TERRAINS);
    else if (ARRAY_APPEND(parser, scene->terrains, scene->terrain_count, table->capacity, terrain))
        *slot = (TerrainId)scene->terrain_count;
    table->failed = *slot == 0;
    return table->failed ? 0 : (TerrainId)(*slot - 1);
}

/* `new_ids` starts zeroed, with room for every terrain. */
static void drop_unused(Scene *scene, TerrainId *new_ids)
{
    const int32_t cells = scene->width * scene->height;
    for (int32_t i = 0; i < cells; i++)
        new_ids[scene->terrain_ids[i]] = 1;
    new_ids[0] = 0;
    int32_t count = 1;
    for (int32_t id = 1; id < scene->terrain_count; id++) {
        if (new_ids[id] == 0)
            continue;
        scene->terrains[count] = scene->terrains[id];
        new_ids[id] = (TerrainId)count++;
    }
    for (int32_t i = 0; count < scene->terrain_count && i < cells; i++)
        scene->terrain_ids[i] = new_ids[scene->terrain_ids[i]];
    scene->terrain_count = count;
}

bool terrain_table_close(TerrainTable *table)
{
    Scene *scene = table->parser->scene;
    if (!table->failed) {
        memset(table->slots, 0, (size_t)scene->terrain_count * sizeof *table->slots);
        drop_unused(scene, table->slots);
    }
    if (scene->terrain_count == 1) {
        free(scene->terrain_ids);
        scene->terrain_ids = NULL;
    }
    free(table->slots);
    return !table->failed;
}
