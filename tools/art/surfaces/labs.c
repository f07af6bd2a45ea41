/* The laboratories: white tile and enamel, cyan light, and machines still running. */
#include "catalogue.h"
#include "common/noise.h"
#include "relief/fittings.h"

enum { ENAMEL = 0xd2dadc, CLINICAL_BLUE = 0x3c80a8 };

static void trim(Slab *slab)
{
    fit_rail(slab, 8, 18, METAL(0x7c868c), 5);
    fit_rail(slab, 250, 11, METAL(0x8c969c), 5);
    for (int x = 32; x < SIDE; x += 64)
        fit_rivet(slab, x, 8, 2);
}

static void tiles(Slab *slab)
{
    slab_fill(slab, STONE(0x9c9c94), -0.6);
    fit_tiles(slab, (Tiling){8, 16, 0.5, 1.3, 1.8, 1, GLAZE(0xe0e6e2), GLAZE(0xd6e0de)});
    slab_clip(slab, box(MIDDLE, 40, ENDLESS, 80));
    fit_tiles(slab, (Tiling){8, 16, 0.5, 1.3, 1.8, 1, GLAZE(0x6ca8a4), GLAZE(0x62a09e)});
    slab_unclip(slab);
    for (int x = 0; x < SIDE; x += 32)
        slab_dome(slab, box(x, 84, 31, 8), GLAZE(0x28505c), 1, 2.5);
    trim(slab);
}

static void broken_tiles(Slab *slab)
{
    static const Point lost[] = {{112, 168}, {144, 168}, {96, 152},  {128, 152},
                                 {160, 152}, {144, 136}, {128, 184}, {176, 136},
                                 {64, 56},   {48, 40},   {208, 200}};
    tiles(slab);
    for (int i = 0; i < COUNT(lost); i++) {
        slab_plate(slab, box(lost[i].x, lost[i].y, 33, 17), STONE(0x989080), -2, 0.5);
        for (int comb = -1; comb <= 1; comb++)
            slab_emboss(slab, rounded(lost[i].x, lost[i].y + 4.5 * comb, 28, 3, 1.5), 0.9, 1.5);
    }
}

static void cladding(Slab *slab)
{
    slab_fill(slab, GUNMETAL, -3);
    slab_plate(slab, chamfered(MIDDLE, 160, 232, 164, 12), PAINT(ENAMEL), 1, 2);
    for (int x = 69; x < SIDE; x += 118)
        fit_cover(slab, chamfered(x, 43, 114, 46, 5), PAINT(0x9cacb4), 4);
    slab_plate(slab, box(0, MIDDLE, 20, ENDLESS), STEEL, 4, 3);
    for (int y = 28; y < 240; y += 20)
        slab_plate(slab, rounded(0, y, 5, 11, 2.5), SHADOW, 1, 1);
    fit_rail(slab, 72, 10, GUNMETAL, 4);
    for (int x = 64; x < SIDE; x += 128)
        fit_lamp(slab, rounded(x, 72, 104, 3, 1.5), GLOW_CYAN);
    trim(slab);
}

static void panel(Slab *slab)
{
    cladding(slab);
    slab_emboss(slab, box(MIDDLE, 160, 2, 164), -2, 1);
    for (int x = 70; x < SIDE; x += 116) {
        slab_emboss(slab, chamfered(x, 148, 88, 100, 10), -1.6, 2);
        fit_screws(slab, box(x, 148, 88, 100), 11);
        fit_vent(slab, box(x, 221, 64, 13), PAINT(ENAMEL));
    }
    slab_stencil(slab, box(MIDDLE, 87, 228, 7), CLINICAL_BLUE);
}

static void warning(Slab *slab)
{
    Point centre = {MIDDLE, 174};
    cladding(slab);
    slab_plate(slab, regular(MIDDLE, 174, 58, 3, 0), PAINT(YELLOW), 2.4, 1);
    slab_stencil(slab, outline(regular(MIDDLE, 174, 53, 3, 0), 3), INK);
    for (int lobe = 0; lobe < 3; lobe++)
        slab_stencil(slab, sector(centre, 6, 21, 30 + 120 * lobe, 90 + 120 * lobe), INK);
    slab_stencil(slab, disc(centre.x, centre.y, 3.6), INK);
    fit_sign(slab, box(MIDDLE, 124, 164, 26), RED, WHITE, "QUARANTINE");
    slab_stencil(slab, label(MIDDLE, 98, 8, "SUITS BEYOND THIS POINT"), 0x405058);
}

static void monitor(Slab *slab, Shape glass, uint32_t ground)
{
    double x = glass.centre.x, y = glass.centre.y;
    slab_plate(slab, rounded(x, y, 2 * glass.half.x + 12, 2 * glass.half.y + 12, 5),
               GLAZE(0x40484e), 6, 2);
    slab_plate(slab, glass, GLASS(0x101c20), 2, 2);
    slab_shine(slab, glass, ground, 1, 14);
}

static void trace(Slab *slab, double y, int beats, uint32_t color)
{
    Point last = {0};
    for (int x = 30; x <= 134; x++) {
        double t = TURN * (x / 52.0 + slab->phase);
        Point next = {x, y + 10 * sin(beats * t) * (0.55 + 0.45 * sin(t))};
        if (x > 30)
            slab_coat(slab, line(last.x, last.y, next.x, next.y, 0.7), LIGHT(color));
        last = next;
    }
}

static void keyboard(Slab *slab)
{
    fit_cover(slab, box(MIDDLE, 104, 216, 38), PAINT(SLATE), 3);
    for (int key = 0; key < 42; key++) {
        int row = key / 14;
        slab_plate(slab, rounded(38 + key % 14 * 9, 95 + row * 9, 7.6, 7.6, 1),
                   GLAZE(key % 13 ? IVORY : ORANGE), 7, 1.5);
    }
    fit_gauge(slab, 182, 104, 10);
    fit_gauge(slab, 212, 104, 10);
}

static void screens(Slab *slab)
{
    Point radar = {194, 203};
    cladding(slab);
    monitor(slab, rounded(82, 182, 112, 92, 6), 0x0c4450);
    for (int i = 0; i < 6; i++) {
        slab_shine(slab, box(37 + 18 * i, 176, 0.8, 64), GLOW_CYAN, 0.15, 0.2);
        slab_shine(slab, box(82, 146 + 12 * i, 102, 0.8), GLOW_CYAN, 0.15, 0.2);
    }
    slab_coat(slab, label(76, 218, 7, "BORE 4 SEISMIC"), LIGHT(GLOW_CYAN));
    trace(slab, 192, 3, GLOW_CYAN);
    trace(slab, 160, 5, GLOW_AMBER);
    monitor(slab, rounded(radar.x, radar.y, 72, 50, 6), 0x0c4020);
    for (int ring = 1; ring <= 3; ring++)
        slab_coat(slab, outline(disc(radar.x, radar.y, 7 * ring), 0.7), LIGHT(0x38b860));
    for (int tail = 1; tail <= 4; tail++)
        slab_shine(slab, sector(radar, 0, 21, 360 * slab->phase - 18 * tail, 360 * slab->phase),
                   GLOW_GREEN, 0.13, 0.5);
    monitor(slab, rounded(194, 150, 72, 28, 4), 0x402408);
    fit_writing(slab, box(194, 151, 60, 17), LIGHT(GLOW_AMBER));
    keyboard(slab);
}

static void rack_unit(Slab *slab, int x, int y)
{
    static const uint32_t colors[] = {GLOW_GREEN, GLOW_GREEN, GLOW_CYAN, GLOW_AMBER, GLOW_RED};
    double kind = chance(x, y);
    Material face = kind < 0.35 ? METAL(0x98a0a8) : PAINT(0x505a64);
    fit_cover(slab, box(x, y, 108, 23), face, 5);
    if (kind > 0.6) {
        fit_vent(slab, box(x - 16, y, 50, 12), face);
    } else {
        for (int bay = 0; bay < 4; bay++) {
            slab_plate(slab, box(x - 36 + 14 * bay, y, 12, 17), GLAZE(0x343a40), 3, 1);
            slab_plate(slab, box(x - 36 + 14 * bay, y - 4, 8, 2), STEEL, 4.5, 0.6);
        }
    }
    for (int i = 0; i < 8; i++) {
        bool on = chance(x + i, y + (int)(slab->phase * 16)) > 0.4;
        uint32_t color = colors[(int)(COUNT(colors) * chance(x + i, -y))];
        slab_plate(slab, box(x + 21 + i % 4 * 6.5, y + (i < 4 ? 4 : -4), 3.6, 3),
                   on ? LIGHT(color) : GLASS(0x202828), 2, 0.5);
    }
}

static void servers(Slab *slab)
{
    slab_fill(slab, SHADOW, -4);
    for (int x = 64; x < SIDE; x += 128) {
        for (int y = 31; y < 240; y += 25)
            rack_unit(slab, x, y);
        slab_plate(slab, box(x + 64, MIDDLE, 16, ENDLESS), PAINT(0x78848c), 4, 2);
        for (int y = 24; y < 244; y += 8)
            slab_plate(slab, box(x + 64, y, 3, 3), SHADOW, 2, 0.5);
    }
    fit_cable(slab, (Point){30, 182}, (Point){76, 134}, 34, GLAZE(YELLOW), 5);
    fit_cable(slab, (Point){158, 106}, (Point){204, 82}, 30, GLAZE(CLINICAL_BLUE), 5);
    trim(slab);
}

static void vat(Slab *slab, int x)
{
    Shape glass = box(x, 138, 76, 150);
    slab_dome(slab, box(x, MIDDLE, 76, ENDLESS), LIGHT(0x0a3828), -6, 14);
    slab_clip(slab, glass);
    slab_shine(slab, box(x, 110, 80, 290), 0x48e8a0, 0.7, 40);
    for (int i = 0; i < 22; i++) {
        double bend = x + 11 * sin(i * 0.3 + x), y = 176 - 4.2 * i, girth = 13 - 0.5 * i;
        slab_stain(slab, disc(bend, y, girth), 0x143428, 0.8, 4);
        if (i % 3 == 0)
            slab_stain(slab, line(bend - 2 * girth, y - 9, bend, y, 1.6), 0x143428, 0.8, 1);
        if (i % 3 == 1)
            slab_stain(slab, line(bend + 2 * girth, y - 9, bend, y, 1.6), 0x143428, 0.8, 1);
    }
    for (int i = 0; i < 24; i++) {
        int step = i / 6;
        double y = 64 + 38 * (step + slab->phase) - 38 * chance(i % 6, x);
        slab_shine(
            slab,
            outline(disc(x - 28 + 11 * (i % 6) + 2 * sin(y * 0.2), y, 1.3 + chance(i % 6, 2)), 0.9),
            0xc8ffe8, 0.5, 0.3);
    }
    slab_shine(slab, rounded(x - 25, 140, 7, 134, 3), GLOW_WHITE, 0.3, 3);
    slab_unclip(slab);
    for (int y = 42; y < SIDE; y += 190) {
        slab_clip(slab, box(x, y, 96, 46));
        slab_dome(slab, box(x, y, 90, 120), STEEL, -2, 15);
        slab_unclip(slab);
        for (int bolt = -30; bolt <= 30; bolt += 20)
            fit_bolt(slab, x + bolt, y < MIDDLE ? 57 : 217, 2.2);
    }
    fit_sign(slab, box(x, 36, 46, 15), IVORY, INK, x < MIDDLE ? "C-07" : "C-08");
}

static void vats(Slab *slab)
{
    slab_fill(slab, PAINT(0x8c9ca4), -6);
    for (int x = 64; x < SIDE; x += 128) {
        vat(slab, x);
        fit_pipe_up(slab, x + 58, 4, COPPER, -2);
        fit_pipe_up(slab, x + 70, 4, PAINT(CLINICAL_BLUE), -2);
    }
    trim(slab);
}

static void floor_tiles(Slab *slab)
{
    slab_fill(slab, STONE(0x686c68), -0.5);
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        slab_plate(slab, chamfered(32 + 64 * i, 32 + 64 * row, 62.5, 62.5, 10), GLAZE(0xc0c8c8), 1,
                   1.4);
        slab_plate(slab, regular(64 * i, 64 * row, 9.6, 4, 0), GLAZE(0x34687c), 1, 1.2);
    }
}

static void floor_panels(Slab *slab)
{
    slab_fill(slab, GUNMETAL, -2);
    for (int i = 0; i < 4; i++) {
        int x = i & 1 ? 64 : 192, y = i & 2 ? 64 : 192;
        Shape plate = chamfered(x, y, 124, 124, 7);
        slab_plate(slab, plate, PAINT(0x98a6ae), 1, 1.6);
        fit_screws(slab, plate, 10);
        slab_emboss(slab, chamfered(x, y, 94, 94, 6), -0.8, 1);
        for (int stud = 0; stud < 49; stud++) {
            int row = stud / 7;
            slab_emboss(slab, disc(x - 36 + stud % 7 * 12, y - 36 + row * 12, 3.8), 0.9, 1.2);
        }
    }
    fit_lamp(slab, regular(MIDDLE, MIDDLE, 4, 4, 0), GLOW_CYAN);
}

static void ceiling(Slab *slab)
{
    slab_fill(slab, IRON, -2);
    fit_tiles(slab, (Tiling){2, 2, 0, 3, 2, 1, PAINT(ENAMEL), PAINT(0xc4ced2)});
    for (int i = 0; i < 4; i++) {
        int x = i & 1 ? 64 : 192, y = i & 2 ? 64 : 192;
        fit_screws(slab, box(x, y, 124, 124), 7);
        slab_emboss(slab, chamfered(x, y, 96, 96, 10), -1.5, 3);
    }
}

static void ceiling_vent(Slab *slab)
{
    ceiling(slab);
    fit_vent(slab, box(64, 192, 64, 64), STEEL);
    slab_dome(slab, disc(192, 64, 8), BRASS, 0, 5);
}

static void ceiling_lamp(Slab *slab)
{
    ceiling(slab);
    slab_plate(slab, box(MIDDLE, MIDDLE, 176, 84), STEEL, 5, 3);
    slab_plate(slab, box(MIDDLE, MIDDLE, 162, 70), LIGHT(0x8cacc0), 2, 1);
    for (int y = 108; y < 150; y += 20)
        slab_shine(slab, rounded(MIDDLE, y, 158, 18, 9), 0xf4fcff, 1, 7);
    fit_grille(slab, box(MIDDLE, MIDDLE, 162, 70), (Point){27, 0}, CHROME, 3);
}

static void plain(Slab *slab)
{
    Shape sheet = chamfered(MIDDLE, MIDDLE, 252, 252, 9);
    slab_fill(slab, GUNMETAL, -3);
    slab_plate(slab, sheet, PAINT(ENAMEL), 1, 2);
    slab_emboss(slab, box(MIDDLE, MIDDLE, 220, 2), -1.5, 1);
    slab_emboss(slab, outline(chamfered(MIDDLE, MIDDLE, 222, 222, 10), 2), -1.5, 1);
    fit_screws(slab, sheet, 10);
}

const SurfaceRecipe LABS[] = {
    {"labs/tiles", tiles, FACING_WALL, 1, {0.6, 0.4, 0.3, 0.4, 0}},
    {"labs/tiles_broken", broken_tiles, FACING_WALL, 1, {0.75, 0.4, 0.45, 0.8, 0}},
    {"labs/panel", panel, FACING_WALL, 1, {0.45, 0.4, 0.2, 0, 0}},
    {"labs/warning", warning, FACING_WALL, 1, {0.5, 0.45, 0.25, 0, 0}},
    {"labs/screens", screens, FACING_WALL, 4, {0.45, 0.4, 0.15, 0, 0}},
    {"labs/servers", servers, FACING_WALL, 4, {0.3, 0.4, 0, 0, 0}},
    {"labs/vats", vats, FACING_WALL, 4, {0.45, 0.4, 0.25, 0, 0}},
    {"labs/floor_tiles", floor_tiles, FACING_FLAT, 1, {0.6, 0.7, 0, 0.35, 0}},
    {"labs/floor_panels", floor_panels, FACING_FLAT, 1, {0.55, 0.55, 0.1, 0, 0}},
    {"labs/ceiling", ceiling_vent, FACING_FLAT, 1, {0.4, 0.2, 0.2, 0, 0}},
    {"labs/ceiling_lamp", ceiling_lamp, FACING_FLAT, 1, {0.4, 0.2, 0.2, 0, 0}},
    {"labs/plain", plain, FACING_WALL, 1, {0.3, 0.3, 0.1, 0, 0}},
    {0},
};
