/* A rectangle of the map, lifted out to be put down elsewhere. */
#ifndef CUB3D_EDIT_CLIP_H
#define CUB3D_EDIT_CLIP_H

#include "source.h"

/* All zero is empty. It is the scene as it was, so later edits leave it whole. */
typedef struct {
    Source source;
    CellRange box;
    Cell origin; /* the document's, when it was taken */
} Clip;

bool clip_take(Clip *clip, const Source *source, CellRange box, Error *error);
void clip_free(Clip *clip);

static inline bool clip_is_empty(const Clip *clip)
{
    return !clip->source.document;
}

/* Each commits the clip with its first corner at `corner`. Its void covers nothing. One cell brings
 * only its thing; more bring their heights, surfaces and patrols. A copy has no spawn. */
void clip_paste(const Clip *clip, Source *source, Cell corner);

/* The source must not have changed since the clip was taken. */
void clip_move(const Clip *clip, Source *source, Cell corner);

#endif
