/* Props of the camp on the ice. */
#include "common/noise.h"
#include "things/stage.h"

/* A lattice with a beacon, 4 cells high. */
static void mast(Rig root)
{
    enum { BAYS = 10, BAY = 36 };
    Rig rig = stage_place(stage_shrink(root, 4), 34, 20),
        dish = rig_turn(rig_move(rig, 14, 262, 16), -40);
    for (int face = 0; face < 3; face++) {
        Rig leg = rig_turn(rig, 120 * face);
        put(leg, CONCRETE, block(vec(26, 3, 15), vec(13, 6, 13), 1));
        for (int bay = 0; bay < BAYS; bay++) {
            double low = 26 - 2.1 * bay, high = low - 2.1, y = 4 + BAY * bay;
            Vec3 foot = vec(low, y, 0.577 * low), head = vec(high, y + BAY, 0.577 * high);
            put(leg, PAINT(bay / 2 % 2 ? WHITE : RED), limb(foot, head, 1.9, 1.9));
            put(leg, STEEL, rod(foot, vec(-high, head.y, head.z), 0.9));
            put(leg, STEEL, rod(head, vec(-high, head.y, head.z), 0.9));
        }
    }
    put(dish, PAINT(WHITE), egg(grey(0), vec(16, 16, 7)));
    cut(dish, PAINT(WHITE), egg(vec(0, 0, 5), vec(16, 16, 8)));
    put(dish, IRON, limb(vec(0, 0, -12), vec(0, 0, 12), 1.2, 0.8));
    for (int i = 0; i < 3; i++)
        put(rig, STEEL,
            rod(vec(-22 + 3 * i, 312 + 14 * i, 6), vec(22 - 3 * i, 312 + 14 * i, 6), 0.8));
    put(rig, IRON, drum(7, 362, 372, 1));
    put(rig, LIGHT(GLOW_RED), limb(vec(0, 375, 0), vec(0, 382, 0), 5.4, 5.4));
    put_lamp(rig, vec(0, 372, 18), GLOW_RED, 2, 70);
}

/* A radome on its drum, 2 cells high. */
static void dome(Rig root)
{
    Rig rig = stage_place(stage_shrink(root, 2), 62, 0), globe = rig_move(rig, 0, 118, 0);
    put(rig, PAINT(SLATE), drum(56, 0, 66, 2));
    paint(rig, PAINT(ORANGE), drum(60, 44, 56, 0));
    cut(rig, PAINT(0x48545c), front(rounded(-12, 21, 24, 38, 4), 56, 10, 0));
    for (int rib = 0; rib < 6; rib++)
        put(rig_turn(rig, 38 + 60 * rib), IRON, block(vec(0, 33, 56), vec(4, 66, 4), 0.6));
    put(rig, IRON, hoop(61, 66, 5));
    put(globe, GLAZE(WHITE), ball(grey(0), 76));
    keep(globe, drum(80, -52, 80, 0));
    for (int seam = 0; seam < 6; seam++)
        paint(rig_turn(globe, 12 + 30 * seam), MATTE(SLATE), block(grey(0), vec(1, 160, 160), 0));
    for (int seam = -1; seam <= 2; seam++)
        paint(globe, MATTE(SLATE), drum(80, 29 * seam - 0.5, 29 * seam + 0.5, 0));
    put(globe, SNOW, lumpy(egg(vec(-3, 62, 0), vec(45, 17, 45)), 2, 12));
}

/* A pole with a pennant and a lantern, that marks a way over the snow. */
static void flag(Rig root)
{
    Rig rig = stage_place(root, 10, 0);
    put(rig, SNOW, lumpy(egg(grey(0), vec(10, 4, 9)), 0.8, 5));
    keep(rig, drum(20, 0, 10, 0));
    put(rig, PAINT(INK), drum(0.9, 0, 82, 0));
    for (int band = 0; band < 4; band++)
        paint(rig, PAINT(WHITE), drum(2, 10 + 14 * band, 17 + 14 * band, 0));
    put(rig, CLOTH(0xe04028),
        lumpy(front(POLYGON({0, 78}, {-27, 67}, {0, 60}), 0, 1.6, 0.3), 0.7, 6));
    put(rig, IRON, drum(3, 80, 82, 0.4));
    put(rig, LIGHT(0xffd890), drum(2.5, 82, 88, 0.8));
    put(rig, IRON, cone(vec(0, 88, 0), vec(0, 91, 0), 3.8, 1));
    put_lamp(rig, vec(-2, 82, 7), 0xffa040, 1, 30);
}

/* A signal rocket on its stand, with the box that fires it. */
static void flare(Rig root)
{
    Rig rig = stage_place(root, 20, 15), rocket = rig_roll(rig_move(rig, -3, 22, 0), 9);
    for (int i = 0; i < 3; i++) {
        Rig leg = rig_turn(rig, 60 + 120 * i);
        put(leg, PAINT(YELLOW), rod(vec(0, 22, 2), vec(0, 1, 19), 1.3));
        put(leg, IRON, plan(disc(0, 19, 3), 0.8, 1.6, 0.4));
    }
    put(rocket, IRON, drum(7, -3, 0, 0.6));
    put(rocket, STEEL, block(vec(-6, 24, -2), vec(1.8, 50, 2.4), 0.3));
    put(rocket, GUNMETAL, cone(grey(0), vec(0, 6, 0), 4, 2.4));
    put(rocket, PAINT(WHITE), drum(4.8, 5, 56, 0.6));
    paint(rocket, PAINT(RED), drum(6, 20, 26, 0));
    paint(rig_roll(rig_move(rocket, 0, 41, 0), -90), PAINT(INK),
          front(label(0, 0, 5, "FLARE"), 5, 8, 0));
    put(rocket, PAINT(RED), egg(vec(0, 56, 0), vec(5.2, 15, 5.2)));
    keep(rocket, drum(8, 55, 80, 0));
    for (int fin = 0; fin < 4; fin++)
        put(rig_turn(rocket, 25 + 90 * fin), PAINT(RED),
            front(POLYGON({4, 20}, {12, 9}, {12, 2}, {4, 7}), 0, 0.9, 0.3));
    put(rig, PAINT(OLIVE), block(vec(19, 6, 6), vec(14, 12, 10), 0.8));
    put(rig, LIGHT(GLOW_RED), ball(vec(19, 12, 7), 2.6));
    put(rig, LIGHT(GLOW_AMBER), block(vec(19, 6.6, 11), vec(8, 2, 0.6), 0));
    put_hose(rig, MATTE(ORANGE), vec(13, 8, 6), vec(-1, 20, 3), vec(-3, -7, 3), 0.6);
    put_lamp(rig, vec(17, 17, 10), GLOW_RED, 0.9, 30);
}

static void put_track(Rig rig)
{
    put(rig, RUBBER, front(outline(rounded(0, 16, 150, 30, 15), 4), 0, 24, 1));
    for (int cleat = -8; cleat <= 8; cleat++)
        for (int run = 0; run < 2; run++)
            put(rig, IRON, block(vec(7.6 * cleat, 1 + 30 * run, 0), vec(2.6, 2.4, 26), 0.4));
    for (int wheel = -2; wheel <= 2; wheel++) {
        put(rig, GUNMETAL, front(disc(29 * wheel, 16, 11), 0, 20, 1.4));
        put(rig, PAINT(YELLOW), front(disc(29 * wheel, 16, 5), 0, 23, 0.8));
    }
}

/* A tracked carrier, 1.25 cells high. */
static void snowcat(Rig root)
{
    Rig rig = stage_place(stage_shrink(root, 1.25), 78, 26);
    put_track(rig_move(rig, 0, 0, 32));
    put_track(rig_move(rig, 0, 0, -32));
    put(rig, IRON, block(vec(0, 30, 0), vec(140, 16, 44), 2));
    put(rig, PAINT(ORANGE),
        front(POLYGON({-70, 36}, {74, 36}, {74, 62}, {54, 68}, {42, 104}, {-66, 104}, {-70, 98}), 0,
              76, 3));
    paint(rig, PAINT(IVORY), block(vec(0, 55, 0), vec(200, 13, 100), 0));
    paint(rig, PAINT(INK), front(label(-24, 55, 8, "HALCYON 2"), 38, 4, 0));
    cut(rig, SHADOW, front(outline(rounded(22, 70, 40, 60, 4), 1), 38, 2, 0));
    for (int pane = 0; pane < 3; pane++)
        cut(rig, GLASS(0x284858), front(rounded(20 - 34 * pane, 84, 27, 22, 4), 38, 3, 0));
    cut(rig_roll(rig_move(rig, 48, 86, 0), -18.4), GLASS(0x284858),
        side(rounded(0, 0, 62, 26, 4), 0, 3, 0));
    cut_slots(rig, block(vec(74, 42, 0), vec(4, 1.8, 30), 0), vec(0, 4, 0), 4);
    for (int hand = -1; hand <= 1; hand += 2) {
        put(rig, CHROME, side(disc(26 * hand, 50, 6), 75, 4, 1));
        put(rig, GLASS(0xf0e8c0), egg(vec(77, 50, 26 * hand), vec(1.6, 4.6, 4.6)));
    }
    put(rig, SNOW, lumpy(block(vec(-16, 105, 0), vec(98, 7, 68), 3), 1.6, 12));
    put(rig, LIGHT(GLOW_AMBER), limb(vec(34, 105, 22), vec(34, 112, 22), 3.6, 3.6));
    put(rig, IRON, rod(vec(-73, 40, 26), vec(-73, 118, 26), 2));
}

const SheetRecipe OUTDOORS[] = {
    LARGE_PROP(mast, 192, 768), LARGE_PROP(dome, 416, 512),    PROP(flag, 160),
    PROP(flare, 176),           LARGE_PROP(snowcat, 496, 320), {0},
};
