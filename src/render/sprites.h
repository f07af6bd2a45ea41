/* Billboards, and the shadows beneath them. */
#ifndef RENDER_SPRITES_H
#define RENDER_SPRITES_H

#include "picture.h"
#include "visible.h"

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

Texture *sprites_create_shadow(Error *error);

/* Projects and sorts the view's sprites. */
void sprites_place(Sprites *sprites, const Visible *visible, const Frame *frame);

#endif
