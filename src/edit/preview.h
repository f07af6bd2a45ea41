/* The text as the game would load it, with its pictures, its light and check's faults. */
#ifndef CUB3D_EDIT_PREVIEW_H
#define CUB3D_EDIT_PREVIEW_H

#include "cub3d/present/level.h"
#include "source.h"

/* An error or a warning. */
typedef struct {
    const Diagnostic *diagnostic;
    bool has_cell; /* it lies in the map, or in a line about a part of the map */
    Cell cell;
} Fault;

/* Starts zeroed. Anyone may read it. */
typedef struct {
    uint64_t version;  /* of the source that it shows */
    bool is_fully_lit; /* whatever the scene says of light and fog */
    Level *level;      /* NULL if the map has no cell to stand in */
    Diagnostics diagnostics;
    Fault faults[2 * DIAGNOSTICS_MAX_LISTED]; /* errors first */
    int32_t fault_count;
} Preview;

/* Does nothing if it is up to date. Pictures that it already has are not read again. On failure
 * there is no level. */
bool preview_update(Preview *preview, const Source *source, bool is_fully_lit, Error *error);
void preview_free(Preview *preview);

/* The first at this cell, or NULL. */
const Fault *preview_fault_at(const Preview *preview, Cell cell);

/* The open cell nearest to this one; false if there is none. */
bool scene_find_standing_room(const Scene *scene, Cell near, Cell *found);

/* A level of its own to play, from at or near a place; NULL if the scene is refused. */
Level *preview_make_trial(const Source *source, GameOptions options, Error *error);

#endif
