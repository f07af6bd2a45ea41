/* Where the crew lived: ivory and teal paint, timber, and what they left behind. */
#include "catalogue.h"
#include "common/noise.h"
#include "relief/fittings.h"

static void trim(Slab *slab)
{
    fit_rail(slab, 7, 16, PAINT(0x3c4a4e), 5);
    fit_rail(slab, 250, 11, PAINT(0x56666a), 5);
    for (int x = 32; x < SIDE; x += 64) {
        fit_rivet(slab, x, 7, 1.8);
        fit_rivet(slab, x, 250, 1.8);
    }
}

/* Two sheets above a ribbed wainscot; `sheets` of 1 leaves the middle free for a fixture. */
static void panelling(Slab *slab, int sheets)
{
    double width = (double)SIDE / sheets;
    slab_fill(slab, IRON, -2.5);
    for (int i = 0; i < sheets; i++) {
        Shape sheet = rounded((i + 0.5) * width, 166, width - 2, 156, 2);
        slab_plate(slab, sheet, PAINT(IVORY), 0, 1.5);
        fit_screws(slab, sheet, 6);
    }
    for (int x = 32; x < SIDE; x += 64) {
        slab_plate(slab, box(x, 48, 62.5, 70), PAINT(TEAL), 1, 1.2);
        for (int rib = -1; rib <= 1; rib++)
            slab_emboss(slab, rounded(x + rib * 17, 48, 9, 48, 4.5), -1.6, 3);
    }
    slab_stencil(slab, box(MIDDLE, 101, ENDLESS, 6), ORANGE);
    slab_stencil(slab, box(MIDDLE, 108, ENDLESS, 2), ORANGE);
    slab_dome(slab, box(MIDDLE, 86, ENDLESS, 9), STEEL, 2, 3.5);
    trim(slab);
}

static void panel(Slab *slab)
{
    panelling(slab, 2);
    for (int x = 64; x < SIDE; x += 128)
        slab_emboss(slab, rounded(x, 172, 100, 100, 9), -1.3, 2.5);
    slab_dome(slab, box(MIDDLE, 234, ENDLESS, 5), PAINT(0xb8b4a4), 2, 2.5);
    for (int x = 40; x < SIDE; x += 85)
        slab_plate(slab, box(x, 234, 5, 11), STEEL, 5, 1);
}

static void timber(Slab *slab)
{
    slab_fill(slab, SHADOW, -2);
    fit_tiles(slab, (Tiling){8, 1, 0, 1.4, 1.4, 1, WOOD(0xc89a64), WOOD(0xbc8a56)});
    for (int x = 32; x < SIDE; x += 64) {
        slab_plate(slab, box(x, 44, 64, 76), WOOD(0x93623c), 3, 0.6);
        slab_emboss(slab, box(x, 47, 48, 48), -2.6, 2.5);
        slab_emboss(slab, box(x, 47, 36, 36), 1.8, 4);
        fit_rivet(slab, x - 16, 232, 1);
        fit_rivet(slab, x + 16, 232, 1);
    }
    slab_dome(slab, box(MIDDLE, 85, ENDLESS, 9), GLAZE(0x6c4428), 3, 3.5);
    fit_rail(slab, 7, 16, GLAZE(0x4a301e), 5);
    fit_rail(slab, 250, 11, GLAZE(0x58381f), 5);
}

static void lockers(Slab *slab)
{
    static const char *const numbers[] = {"11", "12", "13", "14"};
    slab_fill(slab, PAINT(0x3e585c), 0);
    for (int i = 0; i < 4; i++) {
        double x = 32 + 64 * i;
        Material paint = PAINT(i == 2 ? 0xc8843c : 0x6c9c9c);
        slab_plate(slab, box(x, 130, 59, 222), SHADOW, -2, 0.5);
        slab_plate(slab, rounded(x, 130, 56, 219, 2), paint, 2.5, 1.5);
        fit_vent(slab, box(x, 214, 32, 24), paint);
        fit_vent(slab, box(x, 46, 32, 24), paint);
        fit_sign(slab, box(x, 180, 24, 15), IVORY, INK, numbers[i]);
        slab_plate(slab, rounded(x + 17, 128, 12, 34, 3), IRON, 0, 1.5);
        slab_dome(slab, line(x + 17, 118, x + 17, 138, 2.2), CHROME, 3, 2.2);
        slab_emboss(slab, disc(x - 8, 80 + 50 * chance(i, 3), 15), -1.6, 15);
        for (int y = 60; y < 220; y += 70)
            slab_dome(slab, box(x - 28, y, 4, 14), STEEL, 2, 2);
    }
    slab_plate(slab, POLYGON({76, 122}, {100, 125}, {97, 156}, {73, 153}), PAPER, 3.2, 0.5);
    fit_writing(slab, box(87, 140, 16, 20), MATTE(SLATE));
    trim(slab);
}

static void window(Slab *slab)
{
    Shape pane = rounded(MIDDLE, 170, 140, 84, 26);
    panelling(slab, 1);
    slab_plate(slab, rounded(MIDDLE, 170, 168, 112, 40), STEEL, 5, 3);
    slab_plate(slab, rounded(MIDDLE, 170, 147, 91, 29), RUBBER, 2, 1.5);
    slab_plate(slab, pane, LIGHT(0x0e1e3c), -4, 2);
    slab_clip(slab, pane);
    for (int x = 58; x < 200; x += 2) {
        double y = 188 + 11 * sin(x * 0.035);
        slab_shine(slab, rounded(x, y, 12, 30 + 26 * chance(x, 1), 6), 0x38e0a0, 0.11, 9);
        slab_shine(slab, disc(x, 160 + 60 * chance(x, 2), 0.6), GLOW_WHITE, square(chance(x, 3)),
                   0.3);
    }
    slab_coat(slab,
              POLYGON({50, 120}, {50, 150}, {84, 170}, {104, 155}, {122, 163}, {146, 149},
                      {176, 174}, {210, 146}, {210, 120}),
              LIGHT(0x344c74));
    slab_coat(slab, POLYGON({84, 170}, {58, 146}, {80, 153}, {88, 146}), LIGHT(0x7c9cc4));
    slab_coat(slab, POLYGON({176, 174}, {140, 143}, {168, 154}, {180, 147}), LIGHT(0x7c9cc4));
    slab_coat(slab, rounded(110, 122, 260, 44, 22), LIGHT(0x6888b4));
    slab_stain(slab, outline(rounded(MIDDLE, 172, 168, 108, 44), 27), 0xd8e8f8, 0.85, 18);
    slab_unclip(slab);
    for (int i = 0; i < 8; i++)
        fit_bolt(slab, 86 + 28 * (i % 4), i < 4 ? 119.5 : 220.5, 2.2);
}

static void pin_note(Slab *slab, Shape sheet, uint32_t color)
{
    double x = sheet.centre.x, y = sheet.centre.y, w = sheet.half.x, h = sheet.half.y;
    double lean = 4 * chance((int)x, 1) - 2;
    slab_plate(slab,
               POLYGON({x - w - lean, y - h + lean}, {x + w - lean, y - h - lean},
                       {x + w + lean, y + h - lean}, {x - w + lean, y + h + lean}),
               MATTE(color), 3.5 + chance((int)y, 1), 0.5);
    fit_writing(slab, box(x, y - 3, 2 * w - 10, 2 * h - 16), MATTE(0x505a6c));
    slab_dome(slab, disc(x, y + h - 4, 2), GLAZE(RED), 5, 2);
}

static void notices(Slab *slab)
{
    panelling(slab, 1);
    slab_plate(slab, box(MIDDLE, 174, 196, 108), WOOD(0x8a5c34), 5, 2);
    slab_plate(slab, box(MIDDLE, 174, 184, 96), CLOTH(0xb08858), 2, 1);
    pin_note(slab, box(62, 186, 38, 54), 0xece8da);
    pin_note(slab, box(88, 150, 34, 36), 0xecd870);
    pin_note(slab, box(194, 156, 34, 46), 0xb8d4e0);
    pin_note(slab, box(196, 203, 28, 26), 0xe8b0a0);
    slab_plate(slab, box(140, 180, 58, 76), PAPER, 4, 0.5);
    slab_stencil(slab, box(140, 207, 52, 15), RED);
    slab_stencil(slab, label(140, 207, 8, "CURFEW"), WHITE);
    slab_stencil(slab, outline(regular(140, 178, 20, 3, 0), 2.5), INK);
    slab_stencil(slab, label(140, 179, 12, "!"), RED);
    slab_stencil(slab, label(140, 160, 6, "STAY OUT"), INK);
    slab_stencil(slab, label(140, 150, 5.4, "OF SIGHT"), INK);
}

static void emblem(Slab *slab)
{
    panelling(slab, 1);
    slab_plate(slab, disc(MIDDLE, 195, 38), BRASS, 3, 2);
    slab_plate(slab, disc(MIDDLE, 195, 33), GLAZE(0x205c68), 2, 1);
    slab_clip(slab, disc(MIDDLE, 195, 32));
    slab_plate(slab, disc(141, 209, 10), GLAZE(ORANGE), 2.6, 0.8);
    slab_plate(slab, POLYGON({101, 192}, {119, 217}, {130, 202}, {137, 207}, {153, 192}),
               GLAZE(WHITE), 3.4, 1);
    slab_plate(slab, POLYGON({102, 189}, {152, 189}, {140, 176}, {127, 164}, {113, 175}),
               GLAZE(0x78bcc8), 3.4, 1);
    slab_unclip(slab);
    slab_plate(slab, label(MIDDLE, 139, 21, "HALCYON DEEP"), GLAZE(0x28505a), 2, 0.8);
    slab_stencil(slab, label(MIDDLE, 119, 8, "POLAR RESEARCH STATION"), 0x48585c);
}

static void stock_shelf(Slab *slab, int y)
{
    static const uint32_t covers[] = {0xa04434, 0x3c6c88, 0xc8b890, 0x58784c,
                                      0xc08838, 0x585060, 0xd8d4c8};
    int x = 14;
    while (x < 226) {
        int width = 7 + (int)(9 * chance(x, y));
        double height = 32 + 13 * chance(y, x), middle = x + width / 2.0;
        Material cover = MATTE(covers[(int)(COUNT(covers) * chance(x + 1, y))]);
        if (chance(x + 2, y) > 0.14) {
            slab_dome(slab, box(middle, y + height / 2, width - 0.5, height), cover,
                      -4 + 3 * chance(x, 5), 2.5);
            slab_stencil(slab, box(middle, y + height * 0.7, width - 3, 3 + 7 * chance(x, 6)),
                         IVORY);
            slab_stencil(slab, box(middle, y + 5, width - 1, 1), 0xd0b060);
        }
        x += width;
    }
}

static void shelves(Slab *slab)
{
    slab_fill(slab, WOOD(0x6c4c30), -12);
    for (int y = 22; y < 240; y += 57) {
        stock_shelf(slab, y);
        fit_rail(slab, y - 3, 7, GLAZE(0x9c7044), 3);
    }
    slab_plate(slab, box(0, MIDDLE, 22, ENDLESS), WOOD(0xb0804c), 4, 2);
    fit_rail(slab, 7, 16, GLAZE(0x4a301e), 5);
    fit_rail(slab, 250, 11, GLAZE(0x58381f), 5);
}

static void floor_lino(Slab *slab)
{
    slab_fill(slab, STONE(0x504c44), -0.5);
    fit_tiles(slab, (Tiling){4, 4, 0, 1, 1, 0.6, GLAZE(0xccc4ac), GLAZE(0x6c8c88)});
    for (int i = 0; i < 900; i++)
        slab_stain(slab, disc(SIDE * chance(i, 1), SIDE * chance(i, 2), 1.1),
                   i % 2 ? IVORY : 0x404840, 0.4, 0.6);
}

static void floor_boards(Slab *slab)
{
    slab_fill(slab, SHADOW, -1);
    for (int i = 0; i < 16; i++) {
        int board = i / 2;
        double x = 16 + 32 * board, y = 48 * board + MIDDLE * i;
        slab_plate(slab, box(x, y, 31, 127), WOOD(0xb48c60), 0.8, 1);
        for (int nail = 0; nail < 4; nail++)
            slab_plate(slab, disc(x + (nail & 1 ? 9 : -9), y + (nail & 2 ? 58 : -58), 1.1), IRON,
                       0.3, 0.5);
    }
}

static void floor_carpet(Slab *slab)
{
    slab_fill(slab, CLOTH(0x984838), 0);
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        double x = 32 + 64 * i, y = 32 + 64 * row;
        slab_stencil(slab, outline(regular(x, y, 30, 4, 0), 3), 0xc08848);
        slab_stencil(slab, outline(regular(x, y, 18, 4, 0), 4), 0x603028);
        slab_stencil(slab, regular(x, y, 6, 4, 0), 0xc8a878);
        slab_stencil(slab, regular(x + 32, y + 32, 12, 4, 0), 0x406064);
    }
}

static void ceiling(Slab *slab)
{
    slab_fill(slab, PAINT(0xa8a8a0), 2);
    fit_tiles(slab, (Tiling){2, 2, 0, 7, 1.5, -1, MATTE(0xd4cebc), MATTE(0xccc6b4)});
    for (int y = 0; y < SIDE; y += 8)
        for (int x = 0; x < SIDE; x += 8)
            if (x % MIDDLE > 8 && x % MIDDLE < 120 && y % MIDDLE > 8 && y % MIDDLE < 120)
                slab_emboss(slab, disc(x, y, 1.4), -1.6, 1);
    slab_stain(slab, disc(186, 70, 50), 0xa08450, 0.35, 26);
}

static void ceiling_lamp(Slab *slab)
{
    ceiling(slab);
    slab_plate(slab, disc(MIDDLE, MIDDLE, 58), BRASS, 6, 4);
    slab_dome(slab, disc(MIDDLE, MIDDLE, 48), LIGHT(0xf0b868), 6, 8);
    slab_shine(slab, disc(MIDDLE, MIDDLE, 48), 0xfff4e0, 0.8, 34);
    slab_dome(slab, disc(MIDDLE, MIDDLE, 6), BRASS, 14, 5);
}

/* The upper part of the panelling, for tall rooms. */
static void plaster(Slab *slab)
{
    slab_fill(slab, IRON, -2.5);
    for (int x = 64; x < SIDE; x += MIDDLE) {
        Shape sheet = rounded(x, MIDDLE, 126, 254, 2);
        slab_plate(slab, sheet, PAINT(IVORY), 0, 1.5);
        fit_screws(slab, sheet, 6);
        slab_emboss(slab, rounded(x, MIDDLE, 100, 222, 9), -1.3, 2.5);
    }
}

const SurfaceRecipe QUARTERS[] = {
    {"quarters/panel", panel, FACING_WALL, 1, {0.6, 0.5, 0.3, 0, 0}},
    {"quarters/timber", timber, FACING_WALL, 1, {0.55, 0.7, 0, 0, 0}},
    {"quarters/lockers", lockers, FACING_WALL, 1, {0.6, 0.6, 0.35, 0, 0}},
    {"quarters/window", window, FACING_WALL, 1, {0.6, 0.5, 0.35, 0, 0}},
    {"quarters/notices", notices, FACING_WALL, 1, {0.55, 0.45, 0.25, 0, 0}},
    {"quarters/emblem", emblem, FACING_WALL, 1, {0.55, 0.45, 0.3, 0, 0}},
    {"quarters/shelves", shelves, FACING_WALL, 1, {0.3, 0.7, 0, 0, 0}},
    {"quarters/floor_lino", floor_lino, FACING_FLAT, 1, {0.7, 0.8, 0, 0.25, 0}},
    {"quarters/floor_boards", floor_boards, FACING_FLAT, 1, {0.6, 1, 0, 0, 0}},
    {"quarters/floor_carpet", floor_carpet, FACING_FLAT, 1, {0.7, 0.8, 0, 0, 0}},
    {"quarters/ceiling", ceiling, FACING_FLAT, 1, {0.5, 0.3, 0.2, 0, 0}},
    {"quarters/ceiling_lamp", ceiling_lamp, FACING_FLAT, 1, {0.5, 0.3, 0.2, 0, 0}},
    {"quarters/plaster", plaster, FACING_WALL, 1, {0.4, 0.4, 0.2, 0, 0}},
    {0},
};
