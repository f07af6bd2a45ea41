/* The words and settings of tiles. */
#ifndef CUB3D_SCENE_TILE_SETTINGS_H
#define CUB3D_SCENE_TILE_SETTINGS_H

#include "parser.h"

extern const char *const TILE_KIND_NAMES[TILE_KIND_COUNT];
extern const char *const ENEMY_TYPE_NAMES[ENEMY_TYPE_COUNT];

/* A tile of that kind with no settings. */
Definition tile_settings_default(TileKind kind);

/* The rest of the current TILE or PUT line, after the kind. */
Definition tile_settings_read(Parser *parser, TileKind kind, Span rest);

/* The rest of the current AREA line, after its corners. */
TerrainChange tile_settings_read_area(Parser *parser, Span rest);

#endif
