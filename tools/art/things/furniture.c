/* Props from the crew's quarters. */
#include "common/noise.h"
#include "things/stage.h"

static void locker(Rig root)
{
    Rig rig = stage_place(root, 17, 20);
    put(rig, IRON, block(vec(0, 2, 0), vec(38, 4, 20), 0.5));
    put(rig, PAINT(TEAL), block(vec(0, 41, 0), vec(41, 75, 22), 0.8));
    cut(rig, PAINT(0x284044), block(vec(10, 41, 3), vec(17, 70, 22), 0));
    put(rig, STEEL, block(vec(10, 64, 0), vec(18, 1, 20), 0));
    put(rig, PAINT(RED), block(vec(9, 68, 5), vec(10, 7, 8), 0.8));
    put(rig, CLOTH(ORANGE), lumpy(limb(vec(9, 54, 4), vec(10, 31, 4), 5.6, 7), 1, 5));
    paint(rig, MATTE(WHITE), block(vec(10, 40, 4), vec(20, 2, 20), 0));
    put(rig, HIDE(0x5c4028), limb(vec(9, 16, 3), vec(9, 9, 4), 3, 3.2));
    join(rig, limb(vec(9, 8.6, 4), vec(8, 8.2, 10), 3, 2.4), 1);
    for (int i = 0; i < 2; i++) {
        Rig door = i ? rig_move(rig_turn(rig_move(rig, 19, 0, 11.4), -122), -9, 0, 0)
                     : rig_move(rig, -10, 0, 11.4);
        put(door, PAINT(TEAL), block(vec(0, 41, 0), vec(18, 71, 1.4), 0.4));
        cut_slots(door, block(vec(0, 65, 0), vec(11, 1, 3), 0), vec(0, 2.3, 0), 4);
        cut_slots(door, block(vec(0, 11, 0), vec(11, 1, 3), 0), vec(0, 2.3, 0), 4);
        paint(door, PAPER, front(box(0, 57, 9, 5), 0, 3, 0));
        paint(door, MATTE(INK), front(label(0, 57, 3.6, "21"), 1, 1, 0));
        put(door, CHROME, block(vec(6, 41, 1.4), vec(1.6, 9, 2), 0.5));
    }
    put(rig, GLAZE(YELLOW), egg(vec(-7, 79, 2), vec(7, 7, 8)));
    keep(rig, block(vec(0, 88.5, 0), vec(40, 20, 40), 0));
    join(rig, plan(disc(-7, 3, 8.6), 79, 1, 0.4), 0.6);
}

static void put_terminal(Rig rig)
{
    put(rig, GLAZE(IVORY), block(vec(0, 1, 0), vec(13, 2, 12), 0.6));
    put(rig, GLAZE(IVORY), front(rounded(0, 11.4, 23, 19, 2), 0, 17, 1.4));
    cut(rig, SHADOW, front(rounded(0, 12.4, 18.6, 13.4, 2), 9, 3, 0));
    cut_slots(rig, block(vec(11.5, 14, -4), vec(1, 7, 0.8), 0), vec(0, 0, 2), 4);
    put(rig, LIGHT(0x0c4424), front(rounded(0, 12.4, 17, 12, 2), 7, 1.6, 0.7));
    paint(rig, LIGHT(GLOW_GREEN), front(label(0, 16, 2.6, "NO LINK"), 8, 3, 0));
    for (int row = 0; row < 4; row++) {
        double width = 5 + 8 * chance(row, 4);
        paint(rig, LIGHT(0x38b860),
              front(box(width / 2 - 6.6, 13 - 1.6 * row, width, 0.6), 8, 3, 0));
    }
    Rig keys = rig_pitch(rig_move(rig, 0, 1.4, 14), 16);
    put(keys, GLAZE(IVORY), block(grey(0), vec(22, 1.8, 7), 0.4));
    for (int key = 0; key < 27; key++) {
        int row = key / 9;
        put(keys, GLAZE(0x50545a),
            block(vec(2.2 * (key % 9 - 4), 1.1, 2 * (row - 1)), vec(1.7, 1, 1.5), 0.2));
    }
    put_lamp(rig, vec(0, 11, 14), GLOW_GREEN, 0.5, 20);
}

static void desk(Rig root)
{
    Rig rig = stage_place(root, 23, 14);
    put(rig_turn(rig, 90), WOOD(0xa87848), block(vec(0, 31, 0), vec(34, 2.6, 68), 0.6));
    put(rig, PAINT(OLIVE), block(vec(20, 16, 0), vec(23, 28, 29), 0.6));
    put(rig, PAINT(OLIVE), block(vec(-10, 22, -12), vec(42, 15, 1), 0));
    for (int i = 0; i < 3; i++) {
        Rig drawer = rig_move(rig, 20, 7.4 + 8.7 * i, i == 1 ? 6 : 0);
        put(drawer, PAINT(OLIVE), block(vec(0, 0, 8), vec(20.6, 7.8, 15), 0.5));
        cut(drawer, SHADOW, block(vec(0, 3, 7), vec(18, 8, 13), 0));
        put(drawer, CHROME, block(vec(0, 1, 16), vec(8, 1.2, 1.6), 0.4));
    }
    for (int i = 0; i < 4; i++) {
        double x = i < 2 ? -31 : 29, z = i % 2 ? 13 : -13;
        put(rig, IRON, block(vec(x, 15, z), vec(2.4, 30, 2.4), 0.4));
        put(rig_turn(rig_move(rig, 20, 32.6 + 1.1 * i, 3), 40 * chance(i, 2)),
            i % 2 ? PAPER : MATTE(i ? RED : SLATE), block(grey(0), vec(12, 1.1, 15), 0.1));
    }
    put_terminal(rig_turn(rig_move(rig, -9, 32.3, -3), -24));
    Rig mug = rig_move(rig, -28, 32.3, 10);
    put(mug, GLAZE(ORANGE), drum(2.4, 0, 5.6, 0.4));
    join(mug, front(outline(disc(-2.8, 3, 1.9), 0.7), 0, 0.8, 0.3), 0);
    cut(mug, SHADOW, drum(1.9, 3, 7, 0));
}

static void chair(Rig root)
{
    Rig rig = stage_place(root, 16, 32), back = rig_pitch(rig_move(rig, 0, 24, -12), -9);
    for (int i = 0; i < 5; i++) {
        Rig spoke = rig_turn(rig, 72 * i);
        put(spoke, STEEL, limb(vec(0, 7, 0), vec(0, 4.8, 14), 1.6, 1));
        put(spoke, RUBBER, side(disc(14, 2, 2), 0, 2.6, 0.6));
    }
    put(rig, CHROME, drum(1.3, 6, 20, 0));
    put(rig, RUBBER, drum(2.1, 5, 13, 0.5));
    put(rig, IRON, block(vec(0, 19.4, -2), vec(14, 2, 20), 0.6));
    put(rig, HIDE(0xb85424), plan(rounded(0, 0, 26, 25, 6), 22.6, 5, 2.3));
    cut(rig, STONE(0xd8c080), lumpy(egg(vec(4, 25.4, 7), vec(4, 1.6, 3)), 0.8, 2));
    put(back, IRON, block(vec(0, 6, -2.4), vec(4, 22, 1.4), 0.4));
    put(back, HIDE(0xb85424), front(rounded(0, 17, 23, 23, 6), 0, 4.6, 2.1));
    for (int seam = 0; seam < 4; seam++)
        cut(back, HIDE(0x582410),
            rod(vec(-13, 10 + 4.6 * seam, 2.5), vec(13, 10 + 4.6 * seam, 2.5), 0.6));
    for (int hand = -1; hand <= 1; hand += 2) {
        put(rig, CHROME, side(outline(rounded(-1, 26, 15, 12, 3), 1.2), 14 * hand, 1.4, 0.5));
        put(rig, RUBBER, block(vec(14 * hand, 32.4, -1), vec(3.4, 1.8, 15), 0.6));
    }
}

static void bed(Rig root)
{
    Rig rig = stage_place(root, 28, 20);
    for (int end = -1; end <= 1; end += 2) {
        put(rig, PAINT(TEAL),
            side(outline(rounded(0, 0, 34, 58 - 10 * end, 6), 2), 40 * end, 2, 0.9));
        keep(rig, block(vec(0, 25, 0), vec(99, 50, 99), 0));
        for (int bar = -1; bar <= 1; bar++)
            put(rig, PAINT(TEAL),
                rod(vec(40 * end, 10, 8 * bar), vec(40 * end, 28 - 5 * end, 8 * bar), 0.6));
    }
    put(rig, IRON, block(vec(0, 11, 0), vec(80, 2.6, 33), 0.5));
    put(rig, CLOTH(IVORY), plan(rounded(0, 0, 77, 31, 4), 15.4, 6.4, 2.6));
    put(rig, CLOTH(WHITE), lumpy(egg(vec(-29, 21, 0), vec(8, 3.6, 12)), 0.5, 5));
    put(rig, CLOTH(0x9c4030), lumpy(block(vec(11, 15, 0), vec(54, 10, 35), 2), 0.7, 7));
    paint(rig, CLOTH(WHITE), block(vec(-14, 15, 0), vec(9, 20, 50), 0));
    for (int stripe = 0; stripe < 2; stripe++)
        paint(rig, CLOTH(YELLOW), block(vec(26 + 4 * stripe, 15, 0), vec(1.6, 20, 50), 0));
    for (int boot = 0; boot < 2; boot++) {
        Rig foot = rig_turn(rig_move(rig, -20 + 8 * boot, 0, 15), 25 * boot - 30);
        put(foot, HIDE(0x5c4028), limb(vec(0, 8, 0), vec(0, 2.6, 0), 2.4, 2.6));
        join(foot, limb(vec(0, 2.4, 0), vec(0, 2, 5), 2.4, 2), 1);
    }
}

static void table(Rig root)
{
    static const uint32_t MUGS[] = {ORANGE, IVORY, TEAL};
    Rig rig = stage_place(root, 31, 16), pot = rig_move(rig, 3, 31.4, -3);
    for (int plank = -1; plank <= 1; plank++)
        put(rig_turn(rig, 90), WOOD(0xb88850),
            block(vec(11.4 * plank, 30, 0), vec(11, 2.8, 76), 0.5));
    put(rig_turn(rig_move(rig, 0, 0, 18), 90), WOOD(0xa87848),
        block(vec(0, 16, 0), vec(9, 2.4, 72), 0.5));
    for (int end = -1; end <= 1; end += 2) {
        put(rig, PAINT(SLATE), side(outline(rounded(0, 14.6, 26, 29, 3), 2.2), 29 * end, 2.4, 0.6));
        put(rig, PAINT(SLATE), side(outline(rounded(14, 7.6, 14, 15, 2), 2), 29 * end, 2.2, 0.6));
    }
    put(pot, STEEL, drum(8, 0, 11, 1));
    put(pot, STEEL, egg(vec(0, 11, 0), vec(8.4, 2, 8.4)));
    put(pot, RUBBER, ball(vec(0, 13.6, 0), 1.4));
    put(pot, RUBBER, plan(outline(rounded(0, 0, 23, 6, 2), 1), 8.6, 1, 0.4));
    for (int i = 0; i < COUNT(MUGS); i++) {
        Rig mug = rig_turn(rig_move(rig, -28 + 27 * i - 12 * (i % 2), 31.4, 9), 70 * i);
        put(mug, GLAZE(MUGS[i]), drum(2.4, 0, 5.6, 0.4));
        join(mug, front(outline(disc(-2.8, 3, 1.9), 0.7), 0, 0.8, 0.3), 0);
        cut(mug, SHADOW, drum(1.9, 3, 7, 0));
    }
}

/* A bough that rises from the rig, with clumps of leaves along it. */
static void put_bough(Rig rig, double span, int seed)
{
    static const uint32_t GREENS[] = {0x78a838, 0x589434, 0x98b840, 0x4c8430, 0xb8b440};
    enum { CLUMPS = 19 };
    put(rig, WOOD(0x584838), limb(grey(0), vec(0, span, 0), 1.4, 0.4));
    for (int i = 0; i < CLUMPS; i++) {
        Vec3 at = vec(36 * (chance(seed, i) - 0.5), span * (0.35 + 0.75 * i / CLUMPS),
                      30 * (chance(i, seed + 40) - 0.4));
        put(rig, MATTE(GREENS[(i + seed) % COUNT(GREENS)]),
            lumpy(ball(at, 3 + 3 * chance(i, seed)), 3.4, 2.6));
    }
}

/* A birch in a tub, 2.5 cells high. */
static void tree(Rig root)
{
    enum { BOUGHS = 20 };
    Rig rig = stage_place(stage_shrink(root, 2.5), 26, 0);
    put(rig, WOOD(0x8c643c), cone(grey(0), vec(0, 24, 0), 21, 25));
    cut(rig, STONE(0x30241a), drum(22, 22, 30, 0));
    put(rig, IRON, hoop(23, 6, 2));
    put(rig, IRON, hoop(25.2, 19, 2));
    put(rig, MATTE(0xe8e4d8), limb(vec(0, 20, 0), vec(4, 110, 0), 6, 4));
    join(rig, limb(vec(4, 110, 0), vec(-2, 215, 0), 4, 1), 1);
    for (int mark = 0; mark < 30; mark++)
        paint(rig, MATTE(INK),
              egg(vec(12 * chance(mark, 1) - 4, 27 + 4.6 * mark, 4),
                  vec(2 + 3 * chance(mark, 2), 0.5 + 0.7 * chance(mark, 3), 6)));
    for (int i = 0; i < BOUGHS; i++) {
        double up = (double)i / BOUGHS;
        Rig fork = rig_turn(rig_move(rig, 4 - 6 * up, 92 + 110 * up, 0), 137.5 * i);
        put_bough(rig_pitch(fork, 62 - 44 * up), 70 - 38 * up, i);
    }
}

/* A frond that rises from the rig and arches toward +z. */
static void put_frond(Rig rig, double lean, double span, uint32_t color)
{
    enum { LINKS = 9 };
    rig = rig_pitch(rig, lean);
    for (int i = 0; i < LINKS; i++) {
        double leaf = 3 + 8 * sin(PI * (i - 1.0) / LINKS), link = span / LINKS;
        put(rig, MATTE(0x607838), limb(grey(0), vec(0, link, 0), 0.5, 0.45));
        for (int hand = -1; i > 1 && hand <= 1; hand += 2)
            put(rig_pitch(rig_roll(rig_mirror(rig, hand), 72 - 6 * i), 22), HIDE(color),
                egg(vec(0, leaf / 2 + 1, 0), vec(1.5, leaf / 2 + 1.5, 0.4)));
        rig = rig_pitch(rig_move(rig, 0, link, 0), 2 + 0.22 * lean + 0.9 * i);
    }
}

static void plant(Rig root)
{
    static const uint32_t greens[] = {0x3c7c30, 0x589434, 0x2c6c38, 0x4c8c3c, 0x9c8c3c};
    Rig rig = stage_place(root, 10, 0);
    put(rig, GLAZE(IVORY), cone(grey(0), vec(0, 20, 0), 8, 11));
    join(rig, hoop(12, 20, 2.6), 0.5);
    cut(rig, STONE(0x30241a), drum(9.6, 19, 24, 0));
    paint(rig, GLAZE(TEAL), drum(14, 11, 15, 0));
    paint(rig, GLAZE(ORANGE), drum(14, 8.6, 9.8, 0));
    for (int i = 0; i < 15; i++)
        put_frond(rig_move(rig_turn(rig, 137.5 * i), 0, 18, 1.5), 1 + 2.1 * i, 56 - 1.7 * i,
                  greens[i < 9 ? i % 4 : i % 5]);
}

const SheetRecipe FURNITURE[] = {
    PROP(locker, 192), PROP(desk, 208),  PROP(chair, 128),           PROP(plant, 192),
    PROP(bed, 256),    PROP(table, 240), LARGE_PROP(tree, 384, 512), {0}};
