/* Everything that one frame shows, as plain data that the renderer only reads.
 * Lengths are in cells: x grows east, y south and z up, from the usual floor at 0.
 * In an optional setting, zero or NULL means "off". */
#ifndef CUB3D_RENDER_VIEW_H
#define CUB3D_RENDER_VIEW_H

#include "cub3d/base/color.h"
#include "cub3d/light/lightmap.h"
#include "cub3d/render/clearings.h"
#include "cub3d/render/overlay.h"
#include "cub3d/render/texture.h"
#include "cub3d/world/world.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float x, y;
    float heading;    /* compass degrees: 0 north, 90 east */
    float fov;        /* degrees across a 4:3 picture of the same height, 1 to 170 */
    float eye_height; /* its z; kept inside its cell, unless it is over a roof */
    float pitch;      /* degrees up, -60 to 60: the horizon moves down by focal length * tan */
} Camera;

/* A picture that always faces the camera. Floors and ceilings hide what sinks into them. */
typedef struct {
    float x, y;
    float z;                /* of its bottom edge */
    float width, height;    /* of the whole texture, clear margins included */
    float shadow_radius;    /* of a soft shadow on the floor beneath it */
    const Texture *texture; /* a TEXTURE_SPRITE */
    Rgb glow;               /* what lights its glowing texels; white shows them as painted */
    uint8_t opacity;        /* 255 is solid */
    Rgb highlight;          /* added to the light that falls on it, as when it is hit */
} Sprite;

typedef struct {
    Rgb color;
    float distance; /* the depth at which nothing but fog is left */
} Fog;

typedef struct {
    Camera camera;
    const World *world;         /* NULL draws the overlay on black */
    const Lightmap *lightmap;   /* of that world */
    const Clearings *clearings; /* of that world: optional, and only for speed */
    float tick_fraction;        /* 0 shows doors and push walls as at the last tick, 1 as at this */

    /* A texture for each MaterialId of the scene, at its current frame. Those that walls, doors,
     * floors and ceilings use are TEXTURE_SURFACE; the others are not read. */
    const Texture *const *materials;
    const Texture *const *pane_materials; /* likewise, as TEXTURE_PANE, for those of panes */
    /* Surfaces for what the scene gives no material. Where one is NULL, a wall's stands in. */
    const Texture *door;           /* a door without a lock */
    const Texture *locked_door[8]; /* indexed by the scene's key colour */
    const Texture *jamb;
    const Texture *switch_off, *switch_on;
    const Texture *alarm_off, *alarm_on, *alarm_cut;
    const Texture *glass, *broken_glass, *bars; /* TEXTURE_PANE; NULL is not drawn */
    const Texture *exit; /* the floor of an exit cell; NULL leaves the floor as it is */
    const Texture *sky;  /* a TEXTURE_SKY for open cells; NULL is black */

    const Sprite *sprites; /* in any order; the nearest RENDERER_MAX_SPRITES that show are drawn */
    size_t sprite_count;

    Fog fog;
    float brightness; /* -1 to 1: darkens or lifts the shadows. Full light stays as it is */
    bool smooth;      /* filter near surfaces and overlay images, instead of showing texels */
    Rgb tint;         /* laid over the world, beneath the overlay */
    uint8_t tint_opacity;
    const Overlay *overlay;
} View;

#endif
