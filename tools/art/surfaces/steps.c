/* The sides of steps, ledges and lintels. Each is built of courses an eighth of a cell high, so
 * that a face of any height shows whole ones. */
#include "catalogue.h"
#include "common/noise.h"
#include "relief/fittings.h"

enum { COURSES = 8, COURSE = SIDE / COURSES };

static void metal(Slab *slab)
{
    slab_fill(slab, PAINT(SLATE), 0);
    for (int y = 0; y < SIDE; y += COURSE) {
        for (int x = 32; x < SIDE; x += 64) {
            slab_plate(slab, rounded(x, y + 13, 38, 6, 3), SHADOW, -3, 1);
            fit_rivet(slab, x + 32, y + 13, 2.2);
        }
        fit_rail(slab, y + 28, 7, STEEL, 4);
    }
}

static void hazard(Slab *slab)
{
    slab_fill(slab, IRON, 0);
    for (int y = 0; y < SIDE; y += COURSE) {
        fit_hazard(slab, box(MIDDLE, y + 14, ENDLESS, 20));
        fit_rail(slab, y + 29, 5, STEEL, 3);
    }
}

static void concrete(Slab *slab)
{
    slab_fill(slab, STONE(0x5c5a54), -2);
    fit_tiles(slab, (Tiling){2, COURSES, 0.5, 2, 3, 2, CONCRETE, STONE(0xa09c94)});
}

static void timber(Slab *slab)
{
    slab_fill(slab, WOOD(0x7c5634), 0);
    for (int y = 0; y < SIDE; y += COURSE) {
        slab_plate(slab, box(MIDDLE, y + 12, ENDLESS, 23), WOOD(0x8c643c), 1, 1);
        slab_dome(slab, box(MIDDLE, y + 28, ENDLESS, 8), WOOD(0xb08450), 1, 4);
        for (int x = 24; x < SIDE; x += MIDDLE)
            fit_rivet(slab, x, y + 12, 1.6);
    }
}

/* A bank, packed in layers by the wind. */
static void snow(Slab *slab)
{
    slab_fill(slab, SNOW, 0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        int x = i % SAMPLES, y = i / SAMPLES;
        double u = (double)x / SAMPLES, v = (double)y / SAMPLES;
        double wave = TURN * COURSES * v + 2.5 * noise_tiled(u, v, 3, 5, 3, 0.4);
        Sample *sample = &slab->samples[i];
        sample->height += 1.8 * sin(wave + 0.7 * sin(wave)) + 3 * noise_tiled(u, v, 4, 6, 3, 0.5) +
                          0.5 * slab_grain(slab, GRAIN_BLOTCHES, x, y, 0);
        sample->color = blend(sample->color, rgb(0x98b4d8), 0.3 * ramp(0, -1, sin(wave)));
    }
}

const SurfaceRecipe STEPS[] = {
    {"steps/metal", metal, FACING_WALL, 1, {0.5, 0.6, 0.4, 0, 0}},
    {"steps/hazard", hazard, FACING_WALL, 1, {0.5, 0.7, 0.3, 0, 0}},
    {"steps/concrete", concrete, FACING_WALL, 1, {0.6, 0.6, 0, 0.4, 0}},
    {"steps/timber", timber, FACING_WALL, 1, {0.4, 0.5, 0, 0, 0}},
    {"steps/snow", snow, FACING_WALL, 1, {0, 0, 0, 0, 0}},
    {0},
};
