/* Windows, bars and a railing: surfaces that one sees through. */
#include "catalogue.h"
#include "common/noise.h"
#include "relief/fittings.h"

static void open_air(Slab *slab)
{
    slab_fill(slab, IRON, 0);
    slab_thin(slab, box(MIDDLE, MIDDLE, ENDLESS, ENDLESS), 1, 1);
}

static void glazing(Slab *slab, uint32_t color, double clarity)
{
    slab_fill(slab, GLASS(color), 0);
    slab_thin(slab, box(MIDDLE, MIDDLE, ENDLESS, ENDLESS), clarity - 0.14, 1);
    slab_thin(slab, rounded(MIDDLE, MIDDLE, 250, 250, 30), 0.14, 30);
    slab_thin(slab, line(70, 60, 150, 216, 16), -0.09, 10);
    slab_thin(slab, line(112, 56, 186, 200, 5), -0.08, 4);
}

/* Half of each bar lies on the next pane, so that a row of them shares its posts. */
static void frame(Slab *slab)
{
    slab_plate(slab, box(0, MIDDLE, 18, ENDLESS), RUBBER, 1, 1);
    slab_plate(slab, box(MIDDLE, 0, ENDLESS, 18), RUBBER, 1, 1);
    slab_plate(slab, box(0, MIDDLE, 13, ENDLESS), PAINT(0x88949a), 4, 2);
    slab_plate(slab, box(MIDDLE, 0, ENDLESS, 13), PAINT(0x88949a), 4, 2);
    fit_cover(slab, chamfered(0, 0, 30, 30, 9), STEEL, 1);
}

static void window(Slab *slab, uint32_t color, double clarity)
{
    glazing(slab, color, clarity);
    frame(slab);
}

static void glass(Slab *slab)
{
    window(slab, 0xd0e8f0, 0.88);
}

static void glass_red(Slab *slab)
{
    window(slab, 0xf02818, 0.58);
}

static void glass_green(Slab *slab)
{
    window(slab, 0x28e060, 0.58);
}

static void glass_blue(Slab *slab)
{
    window(slab, 0x2868ff, 0.58);
}

/* A star of wedges is knocked out, and shards stay in the frame. */
static void glass_broken(Slab *slab)
{
    enum { SHARDS = 22 };
    Point rim[SHARDS];
    glazing(slab, 0xd0e8f0, 0.7);
    for (int i = 0; i < SHARDS; i++) {
        double bearing = TURN * (i + 0.6 * chance(i, 1)) / SHARDS;
        double to_frame = 122 / greater(fabs(cos(bearing)), fabs(sin(bearing)));
        double out = to_frame * (i % 2 ? 0.98 : 0.56 + 0.26 * chance(i, 2));
        rim[i] = (Point){MIDDLE + out * cos(bearing), MIDDLE + out * sin(bearing)};
    }
    for (int i = 0; i < SHARDS; i++)
        slab_thin(slab, POLYGON({MIDDLE, MIDDLE}, rim[i], rim[(i + 1) % SHARDS]), 1, 0.001);
    for (int i = 0; i < SHARDS; i++) {
        Point next = rim[(i + 1) % SHARDS];
        slab_thin(slab, line(rim[i].x, rim[i].y, next.x, next.y, 1), -0.5, 0.8);
    }
    frame(slab);
}

static void bars(Slab *slab)
{
    open_air(slab);
    for (int x = 16; x < SIDE; x += 32)
        slab_dome(slab, box(x, MIDDLE, 9, ENDLESS), STEEL, 1, 4.5);
    for (int y = 0; y < SIDE; y += 86) {
        fit_rail(slab, y, y == 0 ? 18 : 9, IRON, 7);
        for (int x = 16; x < SIDE; x += 32)
            fit_rivet(slab, x, y, 2.4);
    }
}

/* Waist-high, so that one looks over it. */
static void railing(Slab *slab)
{
    open_air(slab);
    for (int x = 0; x < SIDE; x += MIDDLE)
        slab_dome(slab, line(x, 6, x, 98, 4.5), PAINT(YELLOW), 1, 4.5);
    slab_dome(slab, box(MIDDLE, 56, ENDLESS, 6), STEEL, 1, 3);
    slab_dome(slab, box(MIDDLE, 100, ENDLESS, 10), PAINT(YELLOW), 2, 5);
    slab_plate(slab, box(MIDDLE, 9, ENDLESS, 16), IRON, 7, 1.5);
    fit_hazard(slab, box(MIDDLE, 9, ENDLESS, 11));
}

const SurfaceRecipe PANES[] = {
    {"panes/glass", glass, FACING_WALL, 1, {0.3, 0.4, 0.1, 0, 0}},
    {"panes/glass_red", glass_red, FACING_WALL, 1, {0.3, 0.4, 0.1, 0, 0}},
    {"panes/glass_green", glass_green, FACING_WALL, 1, {0.3, 0.4, 0.1, 0, 0}},
    {"panes/glass_blue", glass_blue, FACING_WALL, 1, {0.3, 0.4, 0.1, 0, 0}},
    {"panes/glass_broken", glass_broken, FACING_WALL, 1, {0.3, 0.4, 0.1, 0, 0}},
    {"panes/bars", bars, FACING_WALL, 1, {0.4, 0.6, 0.6, 0, 0}},
    {"panes/railing", railing, FACING_WALL, 1, {0.4, 0.7, 0.4, 0, 0}},
    {0},
};
