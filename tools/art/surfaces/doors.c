/* Doors, their frame, switches, alarm panels and the exit plate, which belong to every theme. */
#include "catalogue.h"
#include "common/keys.h"
#include "relief/fittings.h"

static void leaf(Slab *slab, Material paint)
{
    slab_fill(slab, IRON, 0);
    slab_plate(slab, chamfered(MIDDLE, 143, 240, 214, 14), SHADOW, -3, 1);
    slab_plate(slab, chamfered(MIDDLE, 143, 234, 208, 13), PAINT(0xa8b0b0), 3, 2.5);
    slab_plate(slab, chamfered(MIDDLE, 166, 176, 132, 18), paint, 0, 3);
    for (int x = 84; x < 200; x += 88) {
        slab_plate(slab, chamfered(x, 70, 80, 40, 7), PAINT(0x808c90), 0, 2.5);
        for (int y = 60; y <= 80; y += 10)
            slab_emboss(slab, rounded(x, y, 62, 6, 3), 2, 2.5);
    }
    for (int y = 60; y < 240; y += 28) {
        fit_bolt(slab, 25, y, 2.8);
        if (y < 110 || y > 180)
            fit_bolt(slab, 231, y, 2.8);
    }
    slab_plate(slab, rounded(230, 144, 18, 62, 5), GUNMETAL, -3, 2);
    slab_dome(slab, line(230, 122, 230, 166, 3.4), CHROME, 3, 3.4);
    fit_rail(slab, 19, 30, IRON, 3);
    fit_hazard(slab, box(MIDDLE, 19, ENDLESS, 24));
}

static void plain(Slab *slab)
{
    Shape pane = rounded(MIDDLE, 192, 104, 38, 14);
    leaf(slab, PAINT(0x648890));
    slab_plate(slab, rounded(MIDDLE, 192, 122, 56, 22), STEEL, 5, 2.5);
    slab_plate(slab, pane, GLASS(0x28444e), -1, 2);
    slab_clip(slab, pane);
    slab_stain(slab, line(92, 160, 124, 224, 12), 0xa0c8d4, 0.35, 6);
    slab_stain(slab, line(118, 160, 150, 224, 4), 0xa0c8d4, 0.3, 3);
    slab_unclip(slab);
    slab_stencil(slab, label(MIDDLE, 144, 15, "KEEP CLEAR"), IVORY);
    fit_lamp(slab, rounded(MIDDLE, 118, 52, 5, 2.5), 0xb0e8ff);
}

static void locked(Slab *slab, Lock lock, uint32_t paint)
{
    leaf(slab, PAINT(paint));
    slab_plate(slab, box(MIDDLE, 172, 176, 16), STEEL, 5, 2);
    slab_plate(slab, disc(MIDDLE, 172, 50), STEEL, 8, 3);
    slab_plate(slab, disc(MIDDLE, 172, 43), GLAZE(0x1c2024), 4, 2);
    slab_plate(slab, outline(lock_symbol(lock, MIDDLE, 172, 28), 6.5), LIGHT(lock_color(lock)), 5,
               1);
    slab_plate(slab, lock_symbol(lock, MIDDLE, 172, 10), LIGHT(lock_color(lock)), 5, 1);
    slab_shine(slab, outline(lock_symbol(lock, MIDDLE, 172, 28), 6.5), GLOW_WHITE, 0.16, 3.2);
    for (int x = 58; x < 200; x += 140) {
        fit_bolt(slab, x, 172, 3.6);
        fit_lamp(slab, rounded(x, 202, 5, 22, 2.5), lock_color(lock));
        fit_lamp(slab, rounded(x, 142, 5, 22, 2.5), lock_color(lock));
    }
    slab_stencil(slab, label(MIDDLE, 112, 10, "KEY REQUIRED"), lock == LOCK_YELLOW ? INK : WHITE);
}

static void red(Slab *slab)
{
    locked(slab, LOCK_RED, 0xb03c30);
}

static void green(Slab *slab)
{
    locked(slab, LOCK_GREEN, 0x3c8c50);
}

static void blue(Slab *slab)
{
    locked(slab, LOCK_BLUE, 0x3864b0);
}

static void yellow(Slab *slab)
{
    locked(slab, LOCK_YELLOW, 0xd8ac30);
}

static void jamb(Slab *slab)
{
    slab_fill(slab, PAINT(0x88949a), 0);
    slab_plate(slab, box(0, MIDDLE, 48, ENDLESS), IRON, 4, 2);
    fit_hazard(slab, box(0, MIDDLE, 40, ENDLESS));
    slab_plate(slab, box(MIDDLE, MIDDLE, 54, ENDLESS), STEEL, 4, 2.5);
    slab_plate(slab, box(MIDDLE, MIDDLE, 24, ENDLESS), RUBBER, -7, 2);
    for (int y = 16; y < SIDE; y += 32) {
        fit_bolt(slab, 109, y, 2.4);
        fit_bolt(slab, 147, y, 2.4);
    }
    for (int x = 62; x < SIDE; x += 132) {
        fit_cover(slab, chamfered(x, 150, 52, 150, 8), PAINT(SLATE), 2);
        fit_lamp(slab, rounded(x, 150, 5, 100, 2.5), 0xb0e8ff);
        fit_vent(slab, box(x, 42, 40, 30), STEEL);
    }
}

/* A wall with two conduits, for a box to hang on. */
static void wired_wall(Slab *slab)
{
    slab_fill(slab, SHADOW, -2);
    fit_tiles(slab, (Tiling){1, 1, 0, 2, 2, 0.5, PAINT(0x98a4a8), STEEL});
    fit_screws(slab, box(MIDDLE, MIDDLE, SIDE, 216), 10);
    fit_pipe_up(slab, 110, 5, STEEL, 2);
    fit_pipe_up(slab, 146, 5, STEEL, 2);
    fit_rail(slab, 7, 16, IRON, 9);
    fit_rail(slab, 250, 11, IRON, 9);
}

static void breaker(Slab *slab, bool on)
{
    double handle = on ? 156 : 96;
    wired_wall(slab);
    slab_plate(slab, chamfered(MIDDLE, 138, 148, 176, 12), IRON, 9, 2);
    fit_hazard(slab, chamfered(MIDDLE, 138, 142, 170, 11));
    fit_cover(slab, chamfered(MIDDLE, 138, 116, 146, 6), PAINT(0xc4c8c0), 3);
    fit_sign(slab, box(MIDDLE, 193, 76, 19), INK, WHITE, "LIGHTS");
    for (int x = 100; x <= 124; x += 24) {
        slab_plate(slab, rounded(x, 126, 9, 76, 4), SHADOW, 6, 1.5);
        slab_dome(slab, line(x, 126, x, handle, 3), CHROME, 14, 3);
    }
    slab_dome(slab, rounded(112, handle, 54, 16, 7), GLAZE(RED), 17, 7);
    slab_stencil(slab, label(162, 168, 8, "ON"), INK);
    slab_stencil(slab, label(162, 86, 8, "OFF"), INK);
    slab_dome(slab, disc(162, on ? 106 : 148, 10), GLASS(0x303838), 11, 4);
    fit_lamp(slab, disc(162, on ? 148 : 106, 9), on ? GLOW_GREEN : GLOW_RED);
}

static void switch_off(Slab *slab)
{
    breaker(slab, false);
}

static void switch_on(Slab *slab)
{
    breaker(slab, true);
}

static void lever(Slab *slab, bool on)
{
    double handle = on ? 190 : 78;
    wired_wall(slab);
    slab_plate(slab, chamfered(MIDDLE, 134, 164, 196, 14), IRON, 9, 2);
    fit_cover(slab, chamfered(MIDDLE, 134, 152, 184, 11), PAINT(YELLOW), 3);
    slab_plate(slab, rounded(MIDDLE, 134, 84, 148, 10), GUNMETAL, 9, 2);
    for (int x = 106; x <= 150; x += 44) {
        slab_plate(slab, rounded(x, 134, 13, 128, 6), SHADOW, 4, 1.5);
        slab_dome(slab, line(x, 134, x, handle, 5), CHROME, 14, 5);
    }
    slab_dome(slab, rounded(MIDDLE, 134, 72, 22, 5), STEEL, 11, 8);
    slab_dome(slab, rounded(MIDDLE, handle, 104, 24, 11), GLAZE(RED), 20, 11);
    for (int x = 69; x < SIDE; x += 118) {
        slab_dome(slab, disc(x, on ? 104 : 164, 9), GLASS(0x303838), 11, 4);
        fit_lamp(slab, disc(x, on ? 164 : 104, 8), on ? GLOW_GREEN : GLOW_RED);
    }
}

static void lever_off(Slab *slab)
{
    lever(slab, false);
}

static void lever_on(Slab *slab)
{
    lever(slab, true);
}

static void shelter(Slab *slab)
{
    slab_fill(slab, IRON, 0);
    slab_plate(slab, rounded(MIDDLE, 140, 240, 220, 44), RUBBER, -2, 1);
    slab_plate(slab, rounded(MIDDLE, 140, 230, 210, 40), PAINT(0x6c8470), 7, 4);
    slab_emboss(slab, outline(rounded(MIDDLE, 140, 200, 180, 28), 3), -2, 1);
    for (int y = 70; y < 220; y += 70) {
        fit_cover(slab, rounded(22, y, 40, 24, 4), IRON, 6);
        slab_dome(slab, rounded(232, y, 44, 15, 6), CHROME, 9, 6);
    }
    slab_plate(slab, disc(MIDDLE, 192, 35), BRASS, 12, 3);
    slab_plate(slab, disc(MIDDLE, 192, 26), LIGHT(0xb86420), 5, 3);
    slab_shine(slab, disc(MIDDLE, 192, 26), 0xffdc98, 0.9, 20);
    fit_sign(slab, box(MIDDLE, 139, 128, 27), IVORY, INK, "SHELTER");
    fit_wheel(slab, MIDDLE, 84, 34, PAINT(RED));
    fit_rail(slab, 14, 24, IRON, 3);
    fit_hazard(slab, box(MIDDLE, 14, ENDLESS, 19));
}

static void shutter(Slab *slab)
{
    slab_fill(slab, SHADOW, -3);
    for (int y = 8; y < SIDE; y += 16)
        slab_dome(slab, box(MIDDLE, y, ENDLESS, 15), y > 128 && y < 176 ? PAINT(RED) : STEEL, 0, 4);
    slab_stencil(slab, label(MIDDLE, 152, 28, "ALARM"), WHITE);
    fit_rail(slab, 15, 30, IRON, 6);
    fit_hazard(slab, box(MIDDLE, 15, ENDLESS, 22));
    slab_plate(slab, box(0, MIDDLE, 28, ENDLESS), IRON, 8, 2);
    for (int y = 48; y < SIDE; y += 48) {
        fit_bolt(slab, 7, y, 2.6);
        fit_bolt(slab, -7, y, 2.6);
    }
}

static void alarm_panel(Slab *slab, Material beacon, Material button)
{
    wired_wall(slab);
    slab_plate(slab, chamfered(MIDDLE, 132, 140, 168, 14), IRON, 9, 2);
    fit_cover(slab, chamfered(MIDDLE, 132, 130, 158, 12), PAINT(RED), 3);
    slab_plate(slab, rounded(MIDDLE, 222, 76, 34, 12), GUNMETAL, 12, 2);
    slab_dome(slab, rounded(MIDDLE, 223, 64, 24, 10), beacon, 12, 6);
    fit_sign(slab, box(MIDDLE, 186, 96, 24), WHITE, RED, "ALARM");
    slab_plate(slab, disc(MIDDLE, 134, 31), STEEL, 15, 2);
    slab_plate(slab, outline(disc(MIDDLE, 134, 27), 4), button, 15, 1);
    slab_dome(slab, disc(MIDDLE, 134, 20), GLAZE(0xe03020), 15, 8);
    fit_vent(slab, box(MIDDLE, 80, 84, 28), STEEL);
}

static void alarm_off(Slab *slab)
{
    alarm_panel(slab, GLASS(0x681410), LIGHT(GLOW_AMBER));
}

static void alarm_on(Slab *slab)
{
    alarm_panel(slab, LIGHT(GLOW_RED), LIGHT(GLOW_RED));
    slab_shine(slab, rounded(MIDDLE, 223, 48, 14, 7), GLOW_WHITE, 0.6, 6);
}

static void alarm_cut(Slab *slab)
{
    static const uint32_t WIRES[] = {YELLOW, TEAL, WHITE, ORANGE};
    alarm_panel(slab, GLASS(0x301410), GLASS(INK));
    slab_stain(slab, disc(MIDDLE, 110, 62), INK, 0.8, 36);
    slab_plate(slab, chamfered(MIDDLE, 112, 96, 100, 8), SHADOW, 2, 2);
    for (int i = 0; i < COUNT(WIRES); i++) {
        double x = 98 + 20 * i, end = 112 + 14 * (i % 3);
        slab_dome(slab, line(x, 158, x + 7 - 5 * i, end, 2.6), GLAZE(WIRES[i]), 6, 2.6);
        slab_dome(slab, disc(x + 7 - 5 * i, end - 3, 2.6), COPPER, 7, 2.6);
        slab_dome(slab, line(x, 66, x + 4 * i - 8, end - 28, 2.6), GLAZE(WIRES[i]), 6, 2.6);
    }
}

static void exit_plate(Slab *slab)
{
    Point centre = {MIDDLE, MIDDLE};
    slab_fill(slab, IRON, 0);
    fit_hazard(slab, box(MIDDLE, MIDDLE, 250, 250));
    slab_plate(slab, chamfered(MIDDLE, MIDDLE, 220, 220, 24), SHADOW, -3, 1);
    slab_plate(slab, chamfered(MIDDLE, MIDDLE, 214, 214, 23), STEEL, 2, 2);
    slab_plate(slab, disc(MIDDLE, MIDDLE, 98), GUNMETAL, -1, 2);
    for (int i = 0; i < 12; i++)
        slab_plate(slab, sector(centre, 80, 93, 30 * i + 3, 30 * i + 27), LIGHT(GLOW_GREEN), 0, 1);
    slab_plate(slab, disc(MIDDLE, MIDDLE, 74), PAINT(0x48685c), 2, 2);
    slab_plate(slab, label(MIDDLE, MIDDLE, 34, "EXIT"), LIGHT(0xb8ffd0), 1, 0.8);
    for (int side = -1; side <= 1; side += 2) {
        slab_plate(slab, regular(MIDDLE, MIDDLE + 46 * side, 15, 3, 90 + 90 * side),
                   LIGHT(GLOW_GREEN), 1, 1);
        fit_bolt(slab, MIDDLE + 84 * side, 44, 4);
        fit_bolt(slab, MIDDLE + 84 * side, 212, 4);
    }
}

#define DOOR_WEATHER                                                                               \
    {                                                                                              \
        0.55, 0.55, 0.35, 0, 0                                                                     \
    }

const SurfaceRecipe DOORS[] = {
    {"doors/plain", plain, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/red", red, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/green", green, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/blue", blue, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/yellow", yellow, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/jamb", jamb, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/switch_off", switch_off, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/switch_on", switch_on, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/alarm_off", alarm_off, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/alarm_on", alarm_on, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/alarm_cut", alarm_cut, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/exit", exit_plate, FACING_FLAT, 1, DOOR_WEATHER},
    {"doors/lever_off", lever_off, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/lever_on", lever_on, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/shelter", shelter, FACING_WALL, 1, DOOR_WEATHER},
    {"doors/shutter", shutter, FACING_WALL, 1, DOOR_WEATHER},
    {0},
};
