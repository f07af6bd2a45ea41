/* One edit from start to end: it happens whole, as one step of undo, or not at all. */
#ifndef CUB3D_EDIT_REVISION_H
#define CUB3D_EDIT_REVISION_H

#include "source.h"

typedef enum {
    REVISION_JOINS = 1 << 0,          /* it is part of the step before, as along a stroke */
    REVISION_REFUSES_ERRORS = 1 << 1, /* it fails if it gives the scene a new error */
    REVISION_IS_TYPED = 1 << 2,       /* the author wrote these bytes: nothing is tidied */
} RevisionFlag;

typedef enum { REVISION_FAILED, REVISION_EMPTY, REVISION_MADE } RevisionResult;

typedef struct {
    Source *source;
    uint32_t flags;
    TextBuffer text;                       /* as it was */
    TextBuffer readings[SCENE_TILE_COUNT]; /* of the characters in use that had no TILE line */
    bool was_waypoint[SCENE_TILE_COUNT];
    bool had_blank_floor;
    uint64_t errors[DIAGNOSTICS_MAX_LISTED]; /* hashes of their messages */
    int32_t error_count;
} Revision;

void revision_begin(Revision *revision, Source *source, uint32_t flags);

/* Commits what is queued, and tidies up: TILE lines that a tool added and nothing uses go, as do
 * waypoints that no patrol names; spaces that have become floor are written as floor, unless the
 * author leaves floor blank; and a character that would now be read in another way gets a
 * line that keeps its meaning. */
RevisionResult revision_end(Revision *revision, Error *error);

/* A whole revision that replaces a part of the text with what the author typed. */
RevisionResult revision_type(Source *source, Span old, Span replacement, Error *error);

/* False if there is no such step. */
bool revision_undo(Source *source);
bool revision_redo(Source *source);

#endif
