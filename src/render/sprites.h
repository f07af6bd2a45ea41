/* Billboards, and the shadows beneath them. */
#ifndef RENDER_SPRITES_H
#define RENDER_SPRITES_H

#include "picture.h"

/* Furthest first. */
typedef struct {
    Picture pictures[RENDERER_MAX_SPRITES];
    int32_t count;
} PictureList;

typedef struct {
    float depth;
    float centre; /* on the screen */
    const Sprite *sprite;
} SpriteInView;

typedef struct {
    Texture *shadow; /* owned */
    SpriteInView nearest[RENDERER_MAX_SPRITES];
    PictureList bodies, shadows;
} Sprites;

/* The pictures of a list that reach into one part of the screen. */
typedef struct {
    const Picture *pictures[RENDERER_MAX_SPRITES];
    int32_t count;
    Rows rows; /* that any of them reaches */
} PictureChoice;

Texture *sprites_create_shadow(Error *error);

/* Projects and sorts the view's sprites. */
void sprites_place(Sprites *sprites, const Frame *frame);

/* Needs the frame's depths, to leave out what walls hide. */
void pictures_choose(PictureChoice *choice, const PictureList *list, const Frame *frame,
                     PixelBox area);
void pictures_draw(const PictureChoice *choice, const Frame *frame, const Band *band);

#endif
