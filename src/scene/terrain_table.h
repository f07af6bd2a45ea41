/* Keeps one copy of each distinct terrain while a scene's cells are given theirs. */
#ifndef CUB3D_SCENE_TERRAIN_TABLE_H
#define CUB3D_SCENE_TERRAIN_TABLE_H

#include "parser.h"

/* The `roof` of a wall whose height is left to its neighbours, until roofs_settle has run. */
enum { ROOF_UNDECIDED = INT8_MIN };

typedef struct {
    Parser *parser;
    TerrainId *slots; /* a hash table of ids plus one */
    uint32_t slot_mask;
    int32_t capacity; /* of the scene's terrains */
    bool failed;      /* out of memory or past the limit, which has been reported */
} TerrainTable;

/* Starts with every cell on the scene's first terrain. */
TerrainTable terrain_table_open(Parser *parser);

/* The terrain's id, or 0 once the table has failed. Moves the scene's terrains. */
TerrainId terrain_table_add(TerrainTable *table, Terrain terrain);

/* Drops the terrains that no cell has, and frees the table. False if it failed. */
bool terrain_table_close(TerrainTable *table);

#endif
