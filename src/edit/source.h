/* A scene's text together with what it says and where. The scene reader is the only judge of that:
 * after each batch of splices the text is read again, without its pictures.
 *
 * An edit queues splices and commits them, as often as it needs. Its first failure is remembered,
 * and makes every later commit do nothing; revision.h then takes the whole edit back. */
#ifndef CUB3D_EDIT_SOURCE_H
#define CUB3D_EDIT_SOURCE_H

#include "cub3d/scene/outline.h"
#include "document.h"
#include "region.h"

/* Stands in `symbols` for any character that is not visible ASCII. */
enum { SYMBOL_OTHER = SCENE_TILE_COUNT - 1 };

/* A PUT or AREA line. */
typedef struct {
    const OutlineLine *line;
    CellRange box;
    Span corners[2]; /* as written; a PUT line has one */
    Span rest;       /* a PUT line's meaning, or an AREA line's settings */
} PlacedLine;

/* What is known of one map character. */
typedef struct {
    const OutlineLine *line; /* its TILE line, or NULL */
    Span meaning;            /* in that line; otherwise as the reader understands it */
    int32_t count;           /* in the map */
    bool is_waypoint;        /* some patrol names it */
} SymbolUse;

/* Anyone may read it. Its spans and pointers last until the text next changes. */
typedef struct {
    Document *document;
    const char *path;     /* borrowed */
    SceneOptions options; /* as for play */
    uint64_t version;     /* goes up whenever the text is read */

    SceneOutline outline;
    Diagnostics diagnostics;
    Scene *scene;   /* NULL if the text has no map that can be read */
    Region symbols; /* the map as written, from 0,0 */
    SymbolUse uses[SCENE_TILE_COUNT];
    PlacedLine *puts;  /* in reading order of their cells, then of the file */
    PlacedLine *areas; /* in the order of the file */
    int32_t put_count, area_count;
    Span line_end; /* as the file has them */

    bool is_authors[SCENE_TILE_COUNT]; /* its TILE line was not written by a tool */
    bool has_failed;
    Error failure;
} Source;

/* On failure it still needs source_close. */
bool source_open(Source *source, const char *path, Span text, const SceneOptions *options,
                 Error *error);
void source_close(Source *source);

/* Call after changing the document directly. */
void source_read(Source *source);

/* Queues a splice, and frees the replacement. */
void source_splice(Source *source, Span old, TextBuffer *replacement);

/* Applies the queue, and returns whether the edit is still sound. */
bool source_commit(Source *source);

/* The same, for splices that move the map. */
bool source_commit_moved(Source *source, Cell shift);

/* Both return false. */
bool source_fail(Source *source, const char *cause);
bool source_fail_for_memory(Source *source);

/* Any cell will do for these; beyond the map is void. */
uint8_t source_symbol(const Source *source, Cell cell);
const PlacedLine *source_put(const Source *source, Cell cell); /* the one that counts, or NULL */
Span source_meaning(const Source *source, Cell cell);
TileKind source_kind(const Source *source, Cell cell); /* a space that is enclosed is floor */
bool source_is_beside_void(const Source *source, Cell cell);

bool symbol_is_spawn(uint8_t symbol);

/* Walls, and what stands in them. */
static inline bool kind_is_upright(TileKind kind)
{
    return kind == TILE_WALL || kind == TILE_DOOR || kind == TILE_SECRET || kind == TILE_PANE;
}

#endif
