/* A square of wall, floor or ceiling being built: a height map with a material at every sample.
 * Lengths and heights are in finished pixels, from the bottom left. Drawing wraps round at every
 * edge, so whatever is built here tiles. */
#ifndef ART_SLAB_H
#define ART_SLAB_H

#include "common/material.h"
#include "common/picture.h"
#include "common/shape.h"
#include "relief/grain.h"

enum { SIDE = 256, MIDDLE = SIDE / 2, OVERSAMPLING = SAMPLES / SIDE };

/* A width that crosses the whole slab and leaves no ends. */
enum { ENDLESS = SIDE + 64 };

/* What the years have done to it, each from 0 to about 1. */
typedef struct {
    double dirt, wear, rust, cracks, frost;
} Weather;

typedef struct {
    double height;
    Vec3 color;
    Vec3 emitted;
    double clarity; /* 0 hides what is behind it, and 1 is a hole */
    Finish finish;
    int piece; /* the drawing step that laid it; each has its own tone and figure */
} Sample;

typedef struct {
    const Grain *grain;
    int seed;
    bool upright; /* a wall, down which things run */
    double phase; /* of an animation, from 0 up to 1 */
    Weather weather;
    int pieces;
    bool clipped;
    Shape clip;
    Sample samples[SAMPLE_COUNT];
    double runoff[SAMPLE_COUNT]; /* kept from the first frame, so that stains stay still */
} Slab;

/* Covers everything, level, at the given height. */
void slab_fill(Slab *slab, Material material, double height);

/* A plate or a recess, sloping from what is there to `height` over `bevel` inside its edge. */
void slab_plate(Slab *slab, Shape shape, Material material, double height, double bevel);

/* A pipe or a knob, whose edge is at height `base`; it passes behind anything higher. */
void slab_dome(Slab *slab, Shape shape, Material material, double base, double radius);

/* Adds to the height and keeps the material. */
void slab_emboss(Slab *slab, Shape shape, double rise, double bevel);

/* Changes the material and keeps the height. */
void slab_coat(Slab *slab, Shape shape, Material material);

/* Makes it see-through, by `clarity` more, over `softness` inside its edge. Whatever is laid over
 * it later is opaque again. */
void slab_thin(Slab *slab, Shape shape, double clarity, double softness);

/* A worn print. */
void slab_stencil(Slab *slab, Shape shape, uint32_t color);

/* A ragged translucent mark that thickens over `softness` inside its edge. */
void slab_stain(Slab *slab, Shape shape, uint32_t color, double opacity, double softness);

/* Adds emitted light that swells over `softness` inside its edge. */
void slab_shine(Slab *slab, Shape shape, uint32_t color, double strength, double softness);

/* Confines drawing to a shape, until slab_unclip. */
void slab_clip(Slab *slab, Shape shape);
void slab_unclip(Slab *slab);

double slab_height(const Slab *slab, double x, double y);

/* One of this slab's shifts of a grain field, at a sample. */
static inline double slab_grain(const Slab *slab, GrainKind kind, int x, int y, int shift)
{
    return grain_at(slab->grain, kind, x, y, slab->seed + shift);
}

/* Fills `bulge` with how far each sample stands above its surroundings within `radius` samples. */
void slab_bulge(const Slab *slab, int radius, double *bulge);

/* Gives each finish its figure, then applies the weather. Call once, after drawing. */
void slab_age(Slab *slab);

/* Shades the slab into a picture SIDE pixels square. */
void slab_bake(const Slab *slab, Picture *picture);

#endif
