/* A checked scene: plain data, read-only once loaded. x is the map's column and grows east; y is
 * its row and grows south. Lengths are in cells. */
#ifndef CUB3D_SCENE_SCENE_H
#define CUB3D_SCENE_SCENE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cub3d/base/color.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/pool.h"
#include "cub3d/base/progress.h"
#include "cub3d/image/image.h"
#include "cub3d/scene/diagnostics.h"
#include "cub3d/scene/tile.h"

enum {
    SCENE_MAX_FILE_BYTES = 32 << 20,
    SCENE_MAX_SIDE = 4096,
    SCENE_MAX_IMAGE_BYTES = 1 << 30, /* of all its images together, decoded */
    SCENE_MAX_LIGHTS = 65536,
    SCENE_MAX_THINGS = 65536, /* lights apart */
    SCENE_TILE_COUNT = 128,   /* the first tiles are indexed by their ASCII map character */
    SCENE_MAX_PUTS = 65536 - SCENE_TILE_COUNT,
    SCENE_MAX_AREAS = 65536,
    SCENE_MAX_AREA_CELLS = 1 << 27, /* of all AREA lines together */
    SCENE_MAX_LINE_BYTES = 255,     /* of a title or a goal */
    SCENE_MAX_NOTE_BYTES = 4095,    /* of a note, or of all BRIEF lines together */
    SCENE_MAX_TERRAINS = 65535,
    SCENE_MAX_ENEMY_KINDS = 32,
    SCENE_MAX_SOUND_FILES = 256,
};

/* Which way one looks to see a wall: FACE_NORTH is the NO texture, seen when looking north. */
typedef enum { FACE_NORTH, FACE_EAST, FACE_SOUTH, FACE_WEST, FACE_COUNT } Face;

/* A flat colour or a picture. There is one for each distinct file; a checker stands in for an
 * unreadable one. */
typedef struct {
    char *path;          /* the picture's file, or NULL for a flat colour */
    Rgb color;           /* a flat colour's value; a picture's rough average, for maps */
    Image image;         /* empty for a flat colour, and after scene_free_images */
    int32_t frames;      /* at least 1: side by side, each image.width / frames wide */
    Fixed fps;           /* frames a second; 0 when still */
    Rgb tint;            /* what its translucent pixels let through; white if it has none */
    bool is_stand_in;    /* the checker */
    bool black_is_clear; /* if the file has no alpha */
    /* Under the option `previous`, the same picture's id there: `image` then has its size but no
     * pixels. Otherwise MATERIAL_NONE. */
    MaterialId kept;
} Material;

/* A cell that holds more than wall or floor: a door, secret, switch, light, prop, pick-up, enemy,
 * exit, pane, alarm panel, or floor with a hint, note, goal or sound. */
typedef struct {
    int32_t x, y;
    const Tile *tile; /* in the scene's `tiles` */
} Thing;

/* A file that MUSIC or a sound setting names. It exists, but nobody has read it yet. */
typedef struct {
    char *path;
    int32_t line, column; /* where it is first named, for a warning */
} SoundFile;

/* What a WEAPON line can give another picture. */
typedef enum {
    SCENE_WEAPON_PISTOL,
    SCENE_WEAPON_SCATTERGUN,
    SCENE_WEAPON_STRIKE,
    SCENE_WEAPON_COUNT
} SceneWeapon;

typedef struct {
    MaterialId sheet; /* its frames side by side; MATERIAL_NONE: bundled art */
    int32_t frames;   /* 1 to 6, in the order of the bundled sheet */
    bool is_cutout;   /* the sheet's black has been made clear */
} WeaponPicture;

typedef struct {
    /* The map. What can be reached from the spawn is closed; treat void, and all beyond the edge,
     * as wall. */
    int32_t width, height;
    /* Row-major indices into `tiles`: see scene_tile_id. Under a PUT line, `cells` holds only
     * SYMBOL_WALL or SYMBOL_FLOOR. */
    uint8_t *cells;
    TileId *put_cells; /* 0 where `cells` holds; NULL without PUT lines */
    Tile *tiles;       /* one for each character, then one for each PUT line */
    int32_t tile_count;
    TerrainId *terrain_ids; /* row-major; NULL when every cell has the first terrain */
    Terrain *terrains;      /* all different. The first is the scene's usual one, from 0 to 1 */
    int32_t terrain_count;
    bool has_heights; /* some terrain's bottom is not 0, or its top or roof is not 1 */
    Thing *things;    /* in reading order */
    size_t thing_count;
    Cell spawn;
    Angle heading;

    /* Surfaces. Each Tile and Terrain has these defaults filled in, except for a wall's four faces.
     */
    Material *materials; /* indexed by MaterialId */
    size_t material_count;
    MaterialId walls[FACE_COUNT]; /* never MATERIAL_NONE; already swapped under `swap_faces` */
    MaterialId floor, ceiling;    /* never MATERIAL_NONE */
    MaterialId door;              /* MATERIAL_NONE: bundled art */
    MaterialId sky; /* the panorama over `open_sky` cells; MATERIAL_NONE: bundled art */
    bool has_sky;   /* some cell of the map is open to the sky */

    bool lit;    /* has a light or AMBIENT; otherwise fully bright */
    Rgb ambient; /* linear, 255 is 1; white unless `lit` */
    Rgb fog_color;
    Fixed fog_distance; /* where fog hides everything; 0 for no fog */

    SceneEnemy enemies[SCENE_MAX_ENEMY_KINDS];
    int32_t enemy_count;
    WeaponPicture weapons[SCENE_WEAPON_COUNT];
    SoundFile *sounds;   /* indexed by SoundFileId; the first is unused */
    int32_t sound_count; /* with the unused one; 0 if there are none */
    SoundFileId music;

    char *brief;   /* printable UTF-8, with a newline between its lines; or NULL */
    char *goal;    /* printable UTF-8, or NULL */
    char *path;    /* as given */
    char *title;   /* printable UTF-8, or NULL */
    char *next;    /* path of the scene that the exit leads to, or NULL */
    uint64_t hash; /* of the text, whatever its line endings */
    char **files;  /* to watch: the scene, then the files that it uses, missing images too */
    size_t file_count;
    char **strings; /* the text that the scene and its tiles point to */
    int32_t string_count;

    /* Only under `keep_unplayable` is `playable` ever false. Then the map may be open, the spawn
     * may be -1,-1, and stand-ins take the place of missing surfaces. */
    bool playable;
    Cell *leak; /* a shortest walk from the spawn to the void, whose last cell may lie just off the
                   map; or NULL */
    size_t leak_length;
} Scene;

/* All zero is the way to play a scene. */
typedef struct {
    bool strict;     /* refuse what the 42 subject's mandatory part refuses */
    bool swap_faces; /* swap NO with SO, and WE with EA */
    bool advise;     /* add notes on dialect, and warnings on design such as an exit out of reach */
    bool keep_unplayable;         /* return a refused scene too, provided that it has a map */
    bool text_only;               /* leave the images unread */
    const char *data_folder;      /* the last place where paths are tried, or NULL */
    Pool *pool;                   /* decodes images in parallel, or NULL */
    const Progress *progress;     /* of decoding them, or NULL */
    struct SceneOutline *outline; /* see outline.h: to fill for scene_parse, or NULL */
    const Scene *previous;        /* whose pictures need no decoding again, or NULL */
    /* Under `advise`, these say what only higher layers know. Each may be NULL. */
    bool (*check_sound)(const char *path, bool is_music, Error *error);
    uint32_t (*find_missing_glyph)(const char *text); /* 0 if the font has them all */
} SceneOptions;

/* Reads a scene and its images; NULL if it is refused. Either way `diagnostics`, which starts
 * zeroed, says what was found, and the caller frees it. */
Scene *scene_load(const char *path, const SceneOptions *options, Diagnostics *diagnostics);

/* The same for text in memory. `path` names it in messages and starts the search for its images. */
Scene *scene_parse(const char *path, const char *text, size_t size, const SceneOptions *options,
                   Diagnostics *diagnostics);

/* Decodes a material's picture again, as the scene did. The caller frees it. */
bool scene_read_picture(const Material *material, Image *image, Error *error);

/* Frees the materials' pixels, for when textures have been made of them. */
void scene_free_images(Scene *scene);

void scene_destroy(Scene *scene);

static inline Cell thing_cell(const Thing *thing)
{
    return (Cell){thing->x, thing->y};
}

static inline bool scene_contains(const Scene *scene, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < scene->width && y < scene->height;
}

/* The tile at any position: void beyond the map's edge. */
static inline TileId scene_tile_id(const Scene *scene, int32_t x, int32_t y)
{
    if (!scene_contains(scene, x, y))
        return SYMBOL_VOID;
    const int32_t index = y * scene->width + x;
    return scene->put_cells && scene->put_cells[index] ? scene->put_cells[index]
                                                       : scene->cells[index];
}

static inline const Tile *scene_tile_at(const Scene *scene, int32_t x, int32_t y)
{
    return &scene->tiles[scene_tile_id(scene, x, y)];
}

/* The terrain at any position: the usual one beyond the map's edge. */
static inline const Terrain *scene_terrain_at(const Scene *scene, int32_t x, int32_t y)
{
    return scene->terrain_ids && scene_contains(scene, x, y)
               ? &scene->terrains[scene->terrain_ids[y * scene->width + x]]
               : scene->terrains;
}

static inline bool scene_has_sky_at(const Scene *scene, int32_t x, int32_t y)
{
    return scene_contains(scene, x, y) && scene_terrain_at(scene, x, y)->open_sky;
}

/* Whether the pane in a cell lies along y + 0.5; otherwise it lies along x + 0.5. It joins the
 * walls, panes and doors beside it. */
bool scene_pane_runs_east_west(const Scene *scene, int32_t x, int32_t y);

#endif
