/* Small copies of pictures, read when they are first shown, a few in each frame. */
#ifndef CUB3D_EDIT_THUMBNAILS_H
#define CUB3D_EDIT_THUMBNAILS_H

#include "brush.h"
#include "cub3d/ui/draw.h"

typedef struct {
    char *path;
    Texture *texture; /* NULL if the file cannot be read */
} Thumbnail;

/* Starts zeroed. */
typedef struct {
    Thumbnail *items;
    int32_t count, capacity;
    int32_t wanted; /* in this frame, and not yet read when it began */
} Thumbnails;

void thumbnails_free(Thumbnails *thumbnails);
void thumbnails_begin_frame(Thumbnails *thumbnails);

/* Whether the last frame left some for the next. */
bool thumbnails_are_pending(const Thumbnails *thumbnails);

/* The brush's picture, colour or sign, in a square. */
void thumbnails_draw_brush(Thumbnails *thumbnails, Canvas *canvas, Box box, const Brush *brush);

/* R,G,B or #RRGGBB. False for anything else. */
bool ink_of_text(Span text, Ink *ink);

#endif
