/* The cold store, the tunnels cut in the ice, and the outside. */
#include "catalogue.h"
#include "common/noise.h"
#include "relief/fittings.h"

/* Breaks the surface into leaning facets, `across` by `up` of them, parted by fissures. */
static void fracture(Slab *slab, int across, int up, double lean, double fissure)
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        int x = i % SAMPLES, y = i / SAMPLES;
        Cell cell =
            noise_cell((x + 5 * slab_grain(slab, GRAIN_CLOUDS, x, y, 1)) / SAMPLES,
                       (y + 5 * slab_grain(slab, GRAIN_CLOUDS, x, y, 2)) / SAMPLES, across, up);
        double tilt =
            cell.offset.x * (chance(cell.id, 1) - 0.5) + cell.offset.y * (chance(cell.id, 2) - 0.6);
        double open = ramp(-0.4, 0.6, slab_grain(slab, GRAIN_CLOUDS, x, y, across));
        Sample *sample = &slab->samples[i];
        sample->height += lean * ((tilt + 0.3) * ramp(0, 0.12, cell.border) + cell.border) -
                          fissure * open * ramp(0.04, 0, cell.border);
        sample->color = scale(sample->color, 0.88 + 0.24 * chance(cell.id, 3));
    }
}

/* Old ice: dark where it is clear, pale where it holds air, with cracks at several depths. */
static void clear_ice(Slab *slab, uint32_t deep, uint32_t pale)
{
    Vec3 clear = rgb(deep), cloudy = rgb(pale);
    slab_fill(slab, ICE(pale), 0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        int x = i % SAMPLES, y = i / SAMPLES;
        double clouds = slab_grain(slab, GRAIN_CLOUDS, x, y, 0), air = 0.38 + 0.3 * clouds;
        if (slab->upright)
            air += 0.2 *
                   slab_grain(slab, GRAIN_STREAKS, y + (int)(14 * sin(x * TURN / SAMPLES)), x, 0);
        for (int depth = 0; depth < 14; depth++)
            air +=
                0.09 * (1 - depth / 14.0) * slab_grain(slab, GRAIN_CRACKS, x + depth, y + depth, 0);
        air += 0.3 * saturate(clouds + 0.4) * slab_grain(slab, GRAIN_CRACKS, 2 * y, 2 * x, 1) +
               0.4 * ramp(1, 1.4, slab_grain(slab, GRAIN_GRIT, x, y, 1) + 0.3 * clouds);
        slab->samples[i].color = blend(clear, cloudy, saturate(air));
    }
}

static void icicles(Slab *slab, double top, double longest, double base)
{
    for (int x = 0; x < SIDE; x += 5) {
        double drop = longest * (0.12 + pow(chance(x, slab->seed), 4)), width = 2 + drop / 16;
        slab_dome(slab, POLYGON({x - width, top}, {x + width, top}, {x, top - drop}), ICE(0xc4e0f0),
                  base, width);
    }
}

/* Snow banked along the foot of a wall. */
static void drift(Slab *slab, double depth, double base)
{
    slab_clip(slab, box(MIDDLE, 64, ENDLESS, 128));
    for (int x = 0; x < SIDE; x += 2) {
        double top = depth * (1 + 0.45 * noise_tiled((double)x / SIDE, 0.3, 3, 3, 3, 0.4));
        slab_dome(slab, disc(x, top - 40, 40), SNOW, base, 14);
    }
    slab_unclip(slab);
}

static void ice(Slab *slab)
{
    clear_ice(slab, 0x3884b4, 0xd0ecf8);
    fracture(slab, 4, 3, 20, 1.5);
    fracture(slab, 11, 9, 4, 0);
}

static void rock(Slab *slab)
{
    slab_fill(slab, STONE(0x8c8c94), 0);
    fracture(slab, 3, 5, 22, 4);
    fracture(slab, 7, 12, 6, 1);
    fracture(slab, 19, 27, 1.6, 0);
}

static void crystals(Slab *slab)
{
    rock(slab);
    for (int i = 0; i < 21; i++) {
        static const Point roots[] = {{70, 50}, {184, 128}, {84, 176}};
        Point root = roots[i % 3];
        double angle = 2.4 * chance(i, 4) - 1.2, reach = 62 - 2 * i, width = 4 + reach / 12;
        double run = sin(angle), rise = cos(angle);
        Point neck = {root.x + run * reach * 0.78, root.y + rise * reach * 0.78};
        Shape shard = POLYGON(root, {neck.x - rise * width, neck.y + run * width},
                              {root.x + run * reach, root.y + rise * reach},
                              {neck.x + rise * width, neck.y - run * width});
        slab_plate(slab, shard, ICE(0x58b8e0), 27 + 0.4 * i, width);
        slab_shine(slab, shard, 0x50d8ff, 0.25 + 0.5 * chance(i, 5), width);
        slab_shine(slab, line(root.x, root.y, root.x + run * reach, root.y + rise * reach, 0.8),
                   GLOW_WHITE, 0.5, 0.6);
    }
}

static void insulation(Slab *slab)
{
    slab_fill(slab, RUBBER, -2);
    for (int x = 64; x < SIDE; x += 128) {
        slab_plate(slab, box(x, MIDDLE, 125, ENDLESS), PAINT(0x94acbc), 1, 2);
        for (int rib = -42; rib <= 42; rib += 21)
            slab_emboss(slab, rounded(x + rib, 164, 9, 132, 4), -1.8, 3);
        fit_cover(slab, box(x, 46, 122, 62), STEEL, 1.5);
        for (int y = 110; y < 230; y += 100)
            fit_cover(slab, rounded(x + 64, y, 26, 17, 2), STEEL, 6);
    }
    slab_dome(slab, box(MIDDLE, 82, ENDLESS, 12), PAINT(0x34649c), 3, 5);
    fit_rail(slab, 6, 14, IRON, 5);
    fit_rail(slab, 249, 13, IRON, 7);
}

static void cold_panel(Slab *slab)
{
    insulation(slab);
    icicles(slab, 244, 44, 4);
}

static void ice_cores(Slab *slab)
{
    static const char *const depths[] = {"2210 M", "2480 M", "2750 M", "3020 M"};
    slab_fill(slab, PAINT(0x506478), -10);
    for (int shelf = 0; shelf < 4; shelf++) {
        double y = 196 - 58 * shelf;
        for (int i = 0; i < 4; i++) {
            double x = i & 1 ? 69 : 187, level = y + (i & 2 ? 32 : 13),
                   span = 104 - 20 * chance(i, shelf);
            slab_dome(slab, rounded(x, level, span, 17, 3), ICE(0x9cd0e8), -8, 8);
            for (int band = 0; band < 7; band++)
                slab_stain(slab,
                           box(x + span * 0.9 * (chance(band + 7 * i, shelf) - 0.5), level, 4, 16),
                           band % 2 ? 0x406888 : WHITE, 0.5, 2);
            slab_stencil(slab, box(x - span / 2 + 9, level, 7, 17), shelf == 3 ? RED : ORANGE);
        }
        fit_rail(slab, y - 1, 11, STEEL, 3);
        fit_sign(slab, box(MIDDLE, y - 1, 48, 12), WHITE, INK, depths[shelf]);
    }
    slab_plate(slab, box(0, MIDDLE, 20, ENDLESS), PAINT(0x34649c), 5, 2);
    for (int y = 21; y < 240; y += 58)
        fit_bolt(slab, 0, y, 3);
    fit_rail(slab, 6, 14, IRON, 5);
    fit_rail(slab, 249, 13, IRON, 7);
}

static void corrugated(Slab *slab, uint32_t color)
{
    slab_fill(slab, PAINT(color), 0);
    for (int x = 0; x < SIDE; x += 32) {
        slab_emboss(slab, box(x, MIDDLE, 20, ENDLESS), 4, 5);
        fit_rivet(slab, x, 228, 2.2);
        fit_rivet(slab, x, 70, 2.2);
    }
    fit_rail(slab, 58, 10, PAINT(0x48545c), 7);
    fit_rail(slab, 247, 18, PAINT(0x48545c), 9);
    icicles(slab, 240, 52, 6);
    drift(slab, 24, 2);
    slab_stencil(slab, box(MIDDLE, 150, ENDLESS, 22), IVORY);
}

static void porthole(Slab *slab)
{
    slab_plate(slab, disc(MIDDLE, 150, 50), STEEL, 9, 3);
    slab_plate(slab, disc(MIDDLE, 150, 37), LIGHT(0xb86420), 2, 3);
    slab_shine(slab, disc(MIDDLE, 150, 37), 0xffdc98, 0.8, 28);
    fit_grille(slab, disc(MIDDLE, 150, 37), (Point){SIDE, SIDE}, IRON, 5);
    for (int i = 0; i < 8; i++)
        fit_bolt(slab, MIDDLE + 43 * sin(TURN * i / 8), 150 + 43 * cos(TURN * i / 8), 2.6);
}

static void hull(Slab *slab)
{
    corrugated(slab, 0xd8602c);
}

static void hull_port(Slab *slab)
{
    hull(slab);
    porthole(slab);
}

static void hull_blue(Slab *slab)
{
    corrugated(slab, 0x3878b8);
}

static void hull_blue_port(Slab *slab)
{
    hull_blue(slab);
    porthole(slab);
}

static void floor_snow(Slab *slab)
{
    slab_fill(slab, SNOW, 0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        int x = i % SAMPLES, y = i / SAMPLES;
        double u = (double)x / SAMPLES, v = (double)y / SAMPLES;
        double swell = noise_tiled(u, v, 3, 3, 3, 0.4), wave = TURN * (2 * u + 7 * v) + 4 * swell;
        slab->samples[i].height += 4 * swell + 0.9 * sin(wave + 0.6 * sin(wave)) +
                                   0.4 * slab_grain(slab, GRAIN_BLOTCHES, x, y, 0);
    }
}

static void floor_ice(Slab *slab)
{
    clear_ice(slab, 0x28608c, 0xc0e0f0);
    fracture(slab, 3, 3, 1.5, 1);
}

static void floor_deck(Slab *slab)
{
    slab_fill(slab, SHADOW, -3);
    for (int x = 32; x < SIDE; x += 64) {
        slab_plate(slab, box(x, MIDDLE, 61, 254), METAL(0x8c9ca8), 1, 2);
        for (int y = 16; y < SIDE; y += 16) {
            slab_emboss(slab, rounded(x, y, 46, 10, 5), 1, 2);
            slab_plate(slab, rounded(x, y, 40, 4.6, 2.3), SHADOW, -2, 1);
        }
        fit_screws(slab, box(x, MIDDLE, 61, 254), 5);
    }
}

static void ceiling_ice(Slab *slab)
{
    clear_ice(slab, 0x4890bc, 0xd0ecf8);
    fracture(slab, 6, 6, -16, 0);
}

static void ceiling_coils(Slab *slab)
{
    slab_fill(slab, RUBBER, -2);
    fit_tiles(slab, (Tiling){2, 1, 0, 2, 2, 1, PAINT(0xa4b8c4), PAINT(0x9cb0c0)});
    for (int x = 40; x < 220; x += 6)
        slab_plate(slab, box(x, MIDDLE, 3, 112), STEEL, 5, 1.2);
    for (int y = 92; y < 170; y += 24)
        fit_pipe_across(slab, y, 5, COPPER, 4);
    fit_cover(slab, box(28, MIDDLE, 16, 128), IRON, 9);
    fit_cover(slab, box(226, MIDDLE, 16, 128), IRON, 9);
}

const SurfaceRecipe FROST[] = {
    {"frost/ice", ice, FACING_WALL, 1, {0, 0.6, 0, 0, 0.15}},
    {"frost/rock", rock, FACING_WALL, 1, {0.25, 0.9, 0, 0, 0.2}},
    {"frost/crystals", crystals, FACING_WALL, 1, {0.25, 0.9, 0, 0, 0.15}},
    {"frost/panel", cold_panel, FACING_WALL, 1, {0.35, 0.4, 0.25, 0, 0.5}},
    {"frost/cores", ice_cores, FACING_WALL, 1, {0.2, 0.4, 0.1, 0, 0.25}},
    {"frost/hull", hull, FACING_WALL, 1, {0.45, 0.6, 0.35, 0, 0.3}},
    {"frost/hull_port", hull_port, FACING_WALL, 1, {0.45, 0.6, 0.35, 0, 0.3}},
    {"frost/floor_snow", floor_snow, FACING_FLAT, 1, {0, 0, 0, 0, 0}},
    {"frost/floor_ice", floor_ice, FACING_FLAT, 1, {0, 1, 0, 0, 0.6}},
    {"frost/floor_deck", floor_deck, FACING_FLAT, 1, {0.3, 0.8, 0.2, 0, 0.55}},
    {"frost/ceiling_ice", ceiling_ice, FACING_FLAT, 1, {0, 0.5, 0, 0, 0.35}},
    {"frost/ceiling_coils", ceiling_coils, FACING_FLAT, 1, {0.3, 0.3, 0.2, 0, 0.55}},
    {"frost/hull_blue", hull_blue, FACING_WALL, 1, {0.45, 0.6, 0.35, 0, 0.3}},
    {"frost/hull_blue_port", hull_blue_port, FACING_WALL, 1, {0.45, 0.6, 0.35, 0, 0.3}},
    {0},
};
