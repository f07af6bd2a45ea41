/* The reactor and its plant: concrete, brick, riveted steel, pipes and rust. */
#include "catalogue.h"
#include "common/noise.h"
#include "relief/fittings.h"

static void girder(Slab *slab, double y, double width, double height)
{
    fit_rail(slab, y, width, PAINT(0x667074), height);
    slab_emboss(slab, box(MIDDLE, y, ENDLESS, width - 7), -3, 1.2);
    for (int x = 16; x < SIDE; x += 32)
        fit_rivet(slab, x, y, 2.4);
}

static void trim(Slab *slab)
{
    girder(slab, 9, 19, 7);
    girder(slab, 247, 17, 7);
}

static void cast_slabs(Slab *slab)
{
    slab_fill(slab, STONE(0x78746c), -2);
    fit_tiles(slab, (Tiling){2, 2, 0, 2, 2.5, 0.5, CONCRETE, STONE(0xb2aea4)});
}

static void concrete(Slab *slab)
{
    cast_slabs(slab);
    for (int x = 26; x < SIDE; x += x % MIDDLE == 26 ? 76 : 52)
        for (int y = 102; y < 230; y += 56)
            slab_plate(slab, disc(x, y, 4.4), STONE(0x686058), -4, 2.5);
    slab_stencil(slab, box(MIDDLE, 40, ENDLESS, 64), 0x6c8470);
    slab_stencil(slab, box(MIDDLE, 77, ENDLESS, 7), YELLOW);
    trim(slab);
}

static void sector_sign(Slab *slab)
{
    concrete(slab);
    slab_stencil(slab, label(MIDDLE, 180, 70, "B2"), 0xb03c28);
    slab_stencil(slab, label(MIDDLE, 116, 16, "REACTOR"), INK);
}

static void brick(Slab *slab)
{
    static const uint32_t clays[] = {0xac6448, 0xa05840, 0xb87454, 0x94543e,
                                     0xb06c4c, 0x80503e, 0xbc8464};
    slab_fill(slab, STONE(0xa8a090), -1);
    for (int row = 0; row < 16; row++) {
        for (int column = 0; column < 6; column++) {
            double x = (column + 0.5 * row) * SIDE / 6 + chance(row, column), y = 8 + 16 * row;
            Material clay = STONE(clays[(int)(COUNT(clays) * chance(column, row + 20))]);
            slab_plate(slab, rounded(x, y, 40, 13.4, 1.6), clay, 0.8 + 1.6 * chance(column, row),
                       1.6);
            slab_emboss(slab, regular(x + 40 * chance(row, column + 9) - 20, y + 6, 4, 5, x), -1.4,
                        2);
        }
    }
    slab_stain(slab, rounded(70, 60, 170, 90, 40), 0xd0ccc0, 0.22, 50);
    trim(slab);
}

static void plates(Slab *slab)
{
    slab_fill(slab, SHADOW, -2);
    fit_tiles(slab, (Tiling){2, 2, 0.5, 1.4, 1.6, 1, PAINT(0x8c9c98), PAINT(0x98a098)});
    for (int along = 8; along < SIDE; along += 16) {
        fit_rivet(slab, along, 120, 2.3);
        fit_rivet(slab, along, 136, 2.3);
        for (int side = -8; side <= 8; side += 16) {
            fit_rivet(slab, (along < MIDDLE ? 0 : 64) + side, along, 2.3);
            fit_rivet(slab, (along < MIDDLE ? 128 : 192) + side, along, 2.3);
        }
    }
    trim(slab);
}

static void pipes(Slab *slab)
{
    cast_slabs(slab);
    for (int x = 10; x < SIDE; x += 128)
        slab_plate(slab, box(x, MIDDLE, 12, ENDLESS), IRON, 4, 1.5);
    fit_pipe_across(slab, 220, 6, COPPER, 6);
    fit_pipe_across(slab, 203, 6, STEEL, 6);
    fit_pipe_across(slab, 162, 22, PAINT(0xb8b4a4), 4);
    fit_pipe_across(slab, 106, 13, PAINT(0xb04830), 6);
    fit_pipe_across(slab, 56, 17, PAINT(0x4c8488), 5);
    slab_stencil(slab, label(MIDDLE, 163, 11, "STEAM >>"), INK);
    slab_stencil(slab, label(MIDDLE, 57, 9, "COOLANT"), WHITE);
    trim(slab);
}

static void valves(Slab *slab)
{
    plates(slab);
    fit_pipe_up(slab, 62, 21, PAINT(0xc8a038), 3);
    fit_pipe_up(slab, 126, 8, COPPER, 4);
    fit_pipe_up(slab, 150, 8, STEEL, 4);
    fit_pipe_up(slab, 202, 15, PAINT(0x4c8488), 3);
    slab_dome(slab, rounded(62, 116, 56, 52, 14), IRON, 8, 20);
    fit_wheel(slab, 62, 116, 32, PAINT(RED));
    fit_gauge(slab, 202, 150, 17);
    fit_wheel(slab, 150, 84, 18, PAINT(RED));
}

static void fan(Slab *slab)
{
    Shape housing = chamfered(MIDDLE, MIDDLE, 212, 206, 16);
    plates(slab);
    slab_plate(slab, housing, PAINT(0x78848c), 5, 2);
    for (int corner = 0; corner < 4; corner++)
        fit_bolt(slab, corner & 1 ? 44 : 212, corner & 2 ? 46 : 210, 5);
    fit_fan(slab, 84, 0xff8c30);
}

static void core(Slab *slab)
{
    Shape port = chamfered(MIDDLE, 138, 140, 164, 22);
    plates(slab);
    slab_plate(slab, chamfered(MIDDLE, 138, 176, 196, 32), IRON, 7, 3);
    slab_plate(slab, port, LIGHT(0x501004), -9, 4);
    slab_clip(slab, port);
    slab_shine(slab, port, 0xff5810, 0.55 + 0.15 * sin(TURN * slab->phase), 44);
    for (int x = 86; x < 180; x += 28) {
        slab_dome(slab, box(x, MIDDLE, 15, ENDLESS), LIGHT(0xf06410), -8, 7);
        for (int y = 56; y < 222; y += 2)
            slab_shine(slab, box(x, y, 15, 10), 0xffe8a0,
                       0.3 * square(0.6 + 0.4 * sin(y * 0.07 + x - TURN * slab->phase)), 6);
        for (int y = 74; y < 220; y += 43)
            slab_dome(slab, box(x, y, 20, 9), GUNMETAL, -2, 4);
    }
    slab_unclip(slab);
    fit_grille(slab, port, (Point){28, 0}, GUNMETAL, 3);
    for (int y = 84; y < 200; y += 27) {
        fit_bolt(slab, 49, y, 3.4);
        fit_bolt(slab, 207, y, 3.4);
    }
    fit_rail(slab, 29, 18, IRON, 4);
    fit_hazard(slab, box(MIDDLE, 29, ENDLESS, 15));
}

static void switchgear(Slab *slab)
{
    Material cabinet = PAINT(0x94a48c);
    brick(slab);
    for (int x = 52; x < 120; x += 22)
        fit_pipe_up(slab, x, 4, STEEL, 4);
    fit_pipe_up(slab, 196, 5, IRON, 4);
    slab_plate(slab, rounded(78, 134, 108, 140, 4), cabinet, 13, 2.5);
    slab_emboss(slab, outline(rounded(78, 134, 96, 128, 3), 1.6), -2, 0.8);
    fit_gauge(slab, 56, 172, 12);
    fit_gauge(slab, 98, 172, 12);
    fit_sign(slab, box(78, 136, 72, 20), YELLOW, INK, "6600 V");
    fit_vent(slab, box(78, 96, 64, 26), cabinet);
    slab_plate(slab, rounded(196, 146, 60, 78, 3), PAINT(SLATE), 12, 2);
    fit_screws(slab, box(196, 146, 60, 78), 6);
    fit_lamp(slab, disc(184, 168, 4), GLOW_RED);
    fit_lamp(slab, disc(208, 168, 4), GLOW_GREEN);
    for (int x = 181; x < 215; x += 15) {
        slab_plate(slab, box(x, 136, 7, 28), SHADOW, 9, 1);
        slab_dome(slab, box(x, 128 + x % 2 * 14, 9, 8), GLAZE(RED), 13, 3);
    }
    fit_cable(slab, (Point){132, 90}, (Point){180, 107}, 36, RUBBER, 5);
}

static void shaft(Slab *slab)
{
    slab_fill(slab, SHADOW, -3);
    fit_tiles(slab, (Tiling){2, 1, 0, 2, 2, 0, STONE(0x84888a), STONE(0x7c8286)});
    for (int x = 0; x < SIDE; x += MIDDLE) {
        for (int rib = 40; rib < 100; rib += 24)
            slab_emboss(slab, box(x + rib, MIDDLE, 10, ENDLESS), -2.5, 3);
        slab_plate(slab, box(x, MIDDLE, 34, ENDLESS), PAINT(0x566268), 9, 2);
        slab_emboss(slab, box(x, MIDDLE, 22, ENDLESS), -4, 1.5);
        for (int y = 16; y < SIDE; y += 32)
            fit_rivet(slab, x, y, 2.6);
    }
    girder(slab, 0, 16, 6);
}

static void reactor(Slab *slab)
{
    slab_fill(slab, LIGHT(0x04202c), -12);
    for (int x = 32; x < SIDE; x += 64) {
        slab_shine(slab, box(x, MIDDLE, 62, ENDLESS), 0x1088c0, 0.5, 26);
        slab_dome(slab, box(x, MIDDLE, 22, ENDLESS), LIGHT(0x28c0f0), -10, 10);
        slab_shine(slab, box(x, MIDDLE, 18, ENDLESS), 0xe0ffff, 0.9, 9);
        for (int y = 64; y < SIDE; y += MIDDLE)
            slab_dome(slab, box(x, y, 30, 12), GUNMETAL, -2, 5);
    }
    for (int x = 0; x < SIDE; x += 64) {
        slab_plate(slab, box(x, MIDDLE, x % MIDDLE ? 6 : 16, ENDLESS), IRON, 5, 2);
        for (int y = 32; y < SIDE && x % MIDDLE == 0; y += 32)
            fit_rivet(slab, x, y, 2.4);
    }
    fit_rail(slab, MIDDLE, 7, IRON, 6);
    girder(slab, 0, 26, 9);
}

/* Deep and still, with the net of light that ripples throw. */
static void floor_water(Slab *slab)
{
    slab_fill(slab, GLASS(0x1c6470), 0);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        double u = (double)(i % SAMPLES) / SAMPLES, v = floor((double)i / SAMPLES) / SAMPLES;
        double swell = noise_tiled(u, v, 4, 4, 2, 0.4), sway = noise_tiled(v, u, 5, 5, 2, 0.4);
        double net =
            square(ramp(0.22, 0, noise_cell(u + 0.05 * swell, v + 0.05 * sway, 5, 5).border));
        Sample *sample = &slab->samples[i];
        sample->height += 3 * swell;
        sample->color = blend(sample->color, rgb(0x68c8c8), 0.3 * net * ramp(-0.7, 0.6, sway));
        sample->emitted = scale(sample->color, 0.1);
    }
}

static void floor_tread(Slab *slab)
{
    slab_fill(slab, SHADOW, -2);
    fit_tiles(slab, (Tiling){1, 1, 0, 2, 1.5, 1, METAL(0xa0a4a4), STEEL});
    for (int row = 1; row < 16; row++) {
        for (int column = 1; column < 16; column++) {
            double x = 16 * column, y = 16 * row, lean = (row + column) % 2 ? 4.6 : -4.6;
            slab_emboss(slab, line(x - 4.6, y - lean, x + 4.6, y + lean, 2.3), 1.5, 2);
        }
    }
    fit_screws(slab, box(MIDDLE, MIDDLE, SIDE, SIDE), 7);
}

static void grating(Slab *slab, Shape opening, double pitch)
{
    fit_grille(slab, opening, (Point){pitch, 2 * pitch}, STEEL, 0);
    slab_plate(slab, outline(opening, 5), METAL(0x90969a), 2.5, 1.2);
}

static void floor_grate(Slab *slab)
{
    slab_fill(slab, STONE(0x5c5850), -16);
    fit_pipe_up(slab, 70, 11, PAINT(0xb04830), -16);
    fit_pipe_up(slab, 100, 7, COPPER, -16);
    fit_pipe_up(slab, 190, 13, PAINT(0x4c8488), -17);
    for (int i = 0; i < 4; i++)
        grating(slab, box(i & 1 ? 64 : 192, i & 2 ? 64 : 192, 127, 127), 8);
}

static void floor_coolant(Slab *slab)
{
    Shape well = chamfered(MIDDLE, MIDDLE, 196, 196, 20);
    floor_tread(slab);
    slab_plate(slab, chamfered(MIDDLE, MIDDLE, 228, 228, 29), IRON, 3, 1.5);
    fit_hazard(slab, chamfered(MIDDLE, MIDDLE, 222, 222, 27));
    slab_plate(slab, well, LIGHT(0x04484c), -10, 2);
    slab_shine(slab, well, 0x10c8c0, 0.55, 40);
    slab_clip(slab, well);
    for (int i = 0; i < 44; i++) {
        double age = fmod(slab->phase + chance(i, 3), 1);
        Shape ripple = disc(30 + 196 * chance(i, 1), 30 + 196 * chance(i, 2), 5 + 24 * age);
        slab_shine(slab, outline(ripple, 7), 0xa0fff0, 0.3 * sin(PI * age), 3.5);
    }
    slab_unclip(slab);
    grating(slab, well, 16);
}

static void floor_concrete(Slab *slab)
{
    slab_fill(slab, STONE(0x605c54), -1.5);
    fit_tiles(slab, (Tiling){1, 1, 0, 2, 2, 0.5, STONE(0xa09c94), CONCRETE});
    slab_stain(slab, disc(84, 170, 44), 0x484440, 0.35, 36);
    slab_stain(slab, disc(190, 60, 24), 0x585048, 0.3, 20);
}

static void beams(Slab *slab)
{
    slab_plate(slab, box(0, MIDDLE, 26, ENDLESS), PAINT(0x667074), 13, 1.5);
    fit_rail(slab, 0, 30, PAINT(0x74807c), 15);
    for (int along = 8; along < SIDE; along += 16) {
        fit_rivet(slab, along, 9, 2.2);
        fit_rivet(slab, along, -9, 2.2);
    }
}

static void decking(Slab *slab)
{
    slab_fill(slab, METAL(0xa8aca8), 0);
    for (int x = 16; x < SIDE; x += 32)
        slab_emboss(slab, box(x, MIDDLE, 19, ENDLESS), 3.5, 4);
}

static void ceiling(Slab *slab)
{
    decking(slab);
    fit_pipe_across(slab, 84, 9, PAINT(0xb04830), 3);
    fit_pipe_across(slab, 108, 5, COPPER, 4);
    fit_pipe_across(slab, 186, 4, RUBBER, 4);
    beams(slab);
}

static void ceiling_fan(Slab *slab)
{
    decking(slab);
    beams(slab);
    fit_fan(slab, 78, 0xc8dcf0);
}

const SurfaceRecipe WORKS[] = {
    {"works/concrete", concrete, FACING_WALL, 1, {0.7, 0.7, 0.5, 0.5, 0}},
    {"works/sign", sector_sign, FACING_WALL, 1, {0.7, 0.7, 0.5, 0.5, 0}},
    {"works/brick", brick, FACING_WALL, 1, {0.6, 0.7, 0.4, 0.2, 0}},
    {"works/plates", plates, FACING_WALL, 1, {0.6, 0.6, 0.65, 0, 0}},
    {"works/pipes", pipes, FACING_WALL, 1, {0.5, 0.5, 0.5, 0.4, 0}},
    {"works/valves", valves, FACING_WALL, 1, {0.5, 0.5, 0.5, 0, 0}},
    {"works/switchgear", switchgear, FACING_WALL, 1, {0.55, 0.55, 0.4, 0.2, 0}},
    {"works/fan", fan, FACING_WALL, 4, {0.55, 0.55, 0.5, 0, 0}},
    {"works/core", core, FACING_WALL, 4, {0.55, 0.55, 0.5, 0, 0}},
    {"works/floor_tread", floor_tread, FACING_FLAT, 1, {0.65, 0.9, 0.45, 0, 0}},
    {"works/floor_grate", floor_grate, FACING_FLAT, 1, {0.3, 0.9, 0.4, 0, 0}},
    {"works/floor_concrete", floor_concrete, FACING_FLAT, 1, {0.6, 0.8, 0, 0.55, 0}},
    {"works/floor_coolant", floor_coolant, FACING_FLAT, 4, {0.55, 0.7, 0.4, 0, 0}},
    {"works/ceiling", ceiling, FACING_FLAT, 1, {0.5, 0.4, 0.5, 0, 0}},
    {"works/ceiling_fan", ceiling_fan, FACING_FLAT, 4, {0.5, 0.4, 0.5, 0, 0}},
    {"works/shaft", shaft, FACING_WALL, 1, {0.6, 0.6, 0.5, 0.3, 0}},
    {"works/reactor", reactor, FACING_WALL, 1, {0.3, 0.5, 0.2, 0, 0}},
    {"works/floor_water", floor_water, FACING_FLAT, 1, {0, 0, 0, 0, 0}},
    {0},
};
