/* The state of one scene's reading, and its stages in the order that they run. A stage reports each
 * fault and carries on, so that one run finds them all. */
#ifndef CUB3D_SCENE_PARSER_H
#define CUB3D_SCENE_PARSER_H

#include <sys/types.h>

#include "cub3d/base/text.h"
#include "cub3d/scene/outline.h"
#include "cub3d/scene/scene.h"

enum { MAX_MATERIALS = 1024, GROUP_COUNT = UINT8_MAX + 1 };

/* In the order of their headings, a quarter turn apart. */
#define SPAWN_SYMBOLS "NESW"

/* In the cells, until they are settled: any character beyond ASCII. */
enum { SYMBOL_FOREIGN = SCENE_TILE_COUNT - 1 };

/* A spot in the scene's text. All zero stands for the file as a whole. */
typedef struct {
    int32_t line;
    Span text;        /* the whole line; of a row, only its cells */
    const char *at;   /* in `text`, or just past it */
    bool in_legend;   /* the line is legend.txt's */
    bool is_inferred; /* the line is in no file */
} Place;

/* What an element sets. Several spellings may share one. */
typedef enum {
    SLOT_NORTH = FACE_NORTH,
    SLOT_EAST = FACE_EAST,
    SLOT_SOUTH = FACE_SOUTH,
    SLOT_WEST = FACE_WEST,
    SLOT_FLOOR,
    SLOT_CEILING,
    SLOT_FLOOR_TEXTURE,
    SLOT_CEILING_TEXTURE,
    SLOT_SPARE_SKY,
    SLOT_DOOR,
    SLOT_SPRITE,
    SLOT_SKY,
    SLOT_TITLE,
    SLOT_NEXT,
    SLOT_AMBIENT,
    SLOT_FOG,
    SLOT_FACES,
    SLOT_GOAL,
    SLOT_MUSIC,
    SLOT_MANY,    /* the element may come any number of times */
    SLOT_IGNORED, /* likewise, and it means nothing here */
    SLOT_COUNT
} Slot;

typedef struct {
    Place place; /* of its value; line 0 until the element is seen */
    Span value;
} Element;

typedef enum {
    TERRAIN_FLOOR,
    TERRAIN_CEILING,
    TERRAIN_SIDE,
    TERRAIN_BOTTOM,
    TERRAIN_TOP,
    TERRAIN_FIELD_COUNT
} TerrainField;

typedef struct {
    MaterialId material; /* MATERIAL_NONE for the sky */
    bool is_sky;
} CeilingChoice;

/* What one TILE, PUT or AREA line says of the terrain of its cells. */
typedef struct {
    Place place;
    bool sets[TERRAIN_FIELD_COUNT];
    MaterialId floor, side;
    CeilingChoice ceiling;
    Height bottom, top;
    bool is_one_cell; /* an AREA that small gives even a door its height */
    bool is_blamed;   /* an error has been reported at it */
} TerrainChange;

typedef struct {
    Cell first, last;
    TerrainChange change;
} Area;

/* What a TILE or PUT line says. */
typedef struct {
    Tile tile;
    TerrainChange terrain;
    Span enemy_name, patrol;
    bool is_cutout;
} Definition;

/* What the reader knows of a tile, beyond the Tile itself. */
typedef struct {
    bool known;
    bool is_built_in; /* one of our letters, with its usual meaning so far */
    Place declared;   /* by a TILE or PUT line; else line 0 */
    TerrainChange terrain;
    Span enemy_name, patrol;
    int32_t count;    /* of cells where it is written; not kept for void, wall and floor */
    int32_t replaced; /* of those, how many a PUT line has taken */
    Cell first;
} TileInfo;

/* Of the search for a file. */
typedef enum {
    PATH_MISSING,
    PATH_FOUND,
    PATH_FOUND_ABSOLUTE,
    PATH_GUESSED, /* in another folder, or under another extension */
} PathOutcome;

/* Where a picture came from. */
typedef struct {
    Place place;
    Span written;
    PathOutcome outcome;
    dev_t device;
    ino_t inode;
} PictureSource;

typedef struct {
    Place place;
    Span written;
    int32_t frames;
    Fixed fps;
} Animation;

/* A line before the map that is no element of ours. */
typedef struct {
    Place place;
    bool is_dialect; /* a known one, which costs no warning by itself */
    bool is_used;
    Span picture; /* that it names; or empty */
} StrayLine;

/* Grows with LIST_APPEND, and starts zeroed. */
#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

typedef struct {
    Scene *scene;
    const SceneOptions *options;
    Diagnostics *diagnostics;
    bool is_stopped;
    Place line; /* being read; afterwards the last that is not blank */

    Element elements[SLOT_COUNT];
    LIST_OF(StrayLine) stray_lines;
    size_t stray_lines_dropped;
    Place hash_row;          /* the first comment that looks like a row walled with # */
    LIST_OF(TileInfo) infos; /* beside the scene's tiles */
    int32_t tile_capacity, string_capacity, material_capacity;
    LIST_OF(Area) areas;
    int64_t area_cells;
    Span groups[GROUP_COUNT]; /* names, by number */
    bool some_ceiling_is_sky; /* by ceiling=sky */
    bool sky_by_default;
    bool faces_swapped;
    int32_t own_lines;         /* that use this program's extensions */
    int32_t foreign_pictures;  /* unknown lines that name one */
    bool has_bonus_characters; /* in the map, beyond 0 1 N S E W */
    bool has_foreign_ways;     /* which excuse a blank line in the map, or a second spawn */
    char *legend_path;         /* or NULL */

    LIST_OF(PictureSource) sources; /* beside the scene's materials */
    LIST_OF(Place) sound_places;    /* beside its sounds, from the first that is used */
    LIST_OF(Animation) animations;
    LIST_OF(char *) scratch; /* text that spans point into */

    LIST_OF(Place) rows;
    LIST_OF(Place) rows_after_blanks;
    int32_t rows_dropped;    /* past the limit */
    int32_t enclosed_spaces; /* which have become floor */
    int32_t cell_pitch;      /* columns of text from one cell to the next */
} Parser;

static inline Place place_within(Place line, const char *at)
{
    line.at = at;
    return line;
}

static inline TileInfo *parser_info(const Parser *parser, int32_t tile)
{
    return &parser->infos.items[tile];
}

/* Of the cells that hold the tile once the PUT lines are applied. */
static inline int32_t parser_tile_count(const Parser *parser, int32_t tile)
{
    return parser_info(parser, tile)->count - parser_info(parser, tile)->replaced;
}

/* legend_file.c: reads the nearest legend.txt, which the scene may then overrule. */
void legend_file_read(Parser *parser);

/* lines.c: reads the elements and gathers the map's rows. */
void lines_read(Parser *parser, Span text);

/* rows.c: makes the scene's cells. False if there is no map, or too much of it. */
bool rows_to_cells(Parser *parser);

/* inference.c: gives a meaning to the characters that no line declares. False if it was stopped, or
 * out of memory. */
bool inference_run(Parser *parser);

/* lines.c: reports blank lines in the map, and the stray lines that nothing has used. */
void lines_report_faults(Parser *parser);

/* surfaces.c: reports missing elements, and gives the scene and every tile its materials. */
void surfaces_resolve(Parser *parser);

/* symbols.c: finds the spawn, applies the PUT lines, and leaves only known tiles in the cells. */
bool symbols_settle(Parser *parser);

/* closure.c: reports holes. */
bool closure_check(Parser *parser);

/* terrain.c: gives every cell its terrain. False past a limit. */
bool terrain_settle(Parser *parser);

/* things.c: lists the things and their patrols. False past a limit. */
bool things_collect(Parser *parser);

/* decode.c: loads the pictures. False if it was stopped, or could not start. */
bool decode_materials(Parser *parser);

/* advice.c: notes on dialect and warnings on design. */
void advice_on_things(Parser *parser);

/* advice_routes.c: what cannot be reached, or left. */
void advice_on_routes(Parser *parser);

/* advice_files.c: unused or unsuitable pictures, and sounds that will not play. */
void advice_on_files(Parser *parser);

#endif
