/* Props from the stores, the plant rooms and the laboratories. */
#include "common/noise.h"
#include "things/stage.h"

/* A dial that faces +z. */
static void put_gauge(Rig rig, double radius)
{
    put(rig, CHROME, front(disc(0, 0, radius), 0, 2.4, 0.4));
    cut(rig, PAPER, front(disc(0, 0, 0.8 * radius), 1.4, 1, 0));
    paint(rig, MATTE(RED),
          front(sector((Point){0, 0}, 0.45 * radius, 0.75 * radius, 30, 110), 1, 1, 0));
    paint(rig, MATTE(INK), front(line(0, 0, -0.4 * radius, 0.5 * radius, 0.25), 1, 1, 0));
}

static void barrel(Rig root)
{
    Rig rig = stage_place(root, 16, 10);
    put(rig, PAINT(0x2c68a0), drum(16, 0, 45, 0.4));
    join(rig, hoop(17, 14, 2), 0.7);
    join(rig, hoop(17, 32, 2), 0.7);
    cut(rig, PAINT(0x2c68a0), drum(15, 43.6, 50, 0));
    paint(rig, PAINT(IVORY), drum(18, 16, 30, 0));
    paint(rig, PAINT(RED), front(regular(0, 23, 6.4, 4, 0), 16, 12, 0));
    paint(rig, PAINT(IVORY),
          front(POLYGON({-2, 21.4}, {0, 19.8}, {2, 21.4}, {1.8, 24.4}, {0.8, 23.4}, {0, 27},
                        {-1, 23.6}, {-1.8, 24.6}),
                16, 12, 0));
    paint(rig, PAINT(WHITE), front(label(0, 38.4, 5, "FUEL"), 16, 16, 0));
    paint(rig, PAINT(WHITE), front(label(0, 7.4, 3, "200 L"), 16, 16, 0));
    put(rig, STEEL, hoop(16.7, 44.8, 1.5));
    put(rig, IRON, hoop(16.7, 0.8, 1.6));
    put(rig, STEEL, plan(regular(7, 6, 2.6, 6, 0), 44.6, 2.4, 0.3));
}

static void put_case(Rig rig, Vec3 size, uint32_t color, const char *text)
{
    double lid = 0.76 * size.y;
    put(rig, PAINT(color), block(vec(0, size.y / 2, 0), size, 1));
    cut(rig, PAINT(color),
        front(chamfered(0, 0.4 * size.y, size.x - 10, 0.5 * size.y, 2), size.z / 2, 2, 0));
    cut(rig, PAINT(color),
        side(chamfered(0, 0.4 * size.y, size.z - 10, 0.5 * size.y, 2), size.x / 2, 2, 0));
    paint(rig, PAINT(IVORY), front(label(0, 0.4 * size.y, 0.105 * size.x, text), size.z / 2, 4, 0));
    put(rig, STEEL, block(vec(0, lid, 0), vec(size.x + 0.8, 2, size.z + 0.8), 0.4));
    paint(rig, SHADOW, block(vec(0, lid, 0), vec(99, 0.5, 99), 0));
    put(rig, STEEL, side(outline(rounded(0, 0.42 * size.y, 11, 5, 1.5), 1), size.x / 2, 1.4, 0.4));
    for (int corner = 0; corner < 8; corner++) {
        Vec3 sign = vec(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        Vec3 offset = multiply(sign, subtract(scale(size, 0.5), grey(1.8)));
        put(rig, IRON, block(add(offset, vec(0, size.y / 2, 0)), grey(4.8), 1));
    }
    for (int hand = -1; hand <= 1; hand += 2)
        put(rig, CHROME,
            block(vec(0.28 * size.x * hand, lid, size.z / 2 + 0.4), vec(3.2, 5.6, 1.6), 0.5));
}

static void crate(Rig root)
{
    Rig rig = stage_place(root, 28, 26);
    for (int i = -1; i <= 1; i++)
        put(rig, WOOD(0x8c6c44), block(vec(20 * i, 1.6, 0), vec(6, 3.2, 38), 0.3));
    put(rig_turn(rig, 90), WOOD(0xa8845c), block(vec(0, 4, 0), vec(39, 1.6, 50), 0.3));
    put_case(rig_move(rig, 0, 5, 0), vec(46, 29, 34), OLIVE, "HALCYON");
    put_case(rig_turn(rig_move(rig, -3, 34.6, 0), -17), vec(32, 18, 24), ORANGE, "CORES");
}

static void put_display(Rig rig)
{
    put(rig, PAINT(0xb4bcc0), block(vec(0, 11, -3), vec(46, 24, 10), 1.6));
    cut(rig, SHADOW, front(rounded(-7, 11, 27, 18.6, 1.5), 2, 2, 0));
    cut(rig, SHADOW, front(disc(14.6, 14.4, 6), 2, 2, 0));
    put(rig, LIGHT(0x0c3448), front(box(-7, 11, 25, 16.6), 1, 0.6, 0));
    paint(rig, LIGHT(GLOW_CYAN), front(label(-7, 16.6, 3, "BORE 4"), 1, 2, 0));
    for (int bar = 0; bar < 9; bar++) {
        double height = 2 + 8 * chance(bar, 6);
        paint(rig, LIGHT(height > 8 ? GLOW_AMBER : 0x38b0d8),
              front(box(-17 + 2.5 * bar, 4 + height / 2, 1.6, height), 1, 2, 0));
    }
    put(rig, LIGHT(0x0c4424), front(disc(14.6, 14.4, 5.2), 1, 0.6, 0));
    paint(rig, LIGHT(0x30a050), front(outline(disc(14.6, 14.4, 3.2), 0.4), 1, 2, 0));
    paint(rig, LIGHT(GLOW_GREEN), front(sector((Point){14.6, 14.4}, 0.1, 5, 20, 55), 1, 2, 0));
    for (int knob = -1; knob <= 1; knob++)
        put(rig, RUBBER, front(disc(14.6 + 4 * knob, 4.4, 1.4), 2, 3, 0.4));
    put_lamp(rig, vec(-6, 10, 9), GLOW_CYAN, 0.6, 26);
}

static void console(Rig root)
{
    static const uint32_t lights[] = {GLOW_AMBER, GLOW_GREEN, GLOW_RED, GLOW_CYAN};
    Rig rig = stage_place(root, 17, 16), panel = rig_pitch(rig_move(rig, 0, 33, 6), 30);
    put(rig, IRON, block(vec(0, 1.5, -2), vec(44, 3, 24), 0.6));
    put(rig, PAINT(SLATE),
        side(POLYGON({-13, 2}, {8, 2}, {8, 22}, {15, 27}, {-4, 38}, {-13, 38}), 0, 42, 0.8));
    cut(rig, PAINT(SLATE), front(outline(box(-9, 13, 18, 16), 0.6), 8, 1.6, 0));
    cut_slots(rig, block(vec(11, 8, 8), vec(13, 1.1, 3), 0), vec(0, 2.5, 0), 5);
    paint(rig, PAINT(YELLOW), front(regular(-9, 12, 4.4, 3, 0), 8, 2, 0));
    paint(rig, PAINT(INK), front(label(-9, 12.4, 3.6, "!"), 8, 2, 0));
    put(panel, PAINT(0xb4bcc0), block(grey(0), vec(47, 2.6, 23), 0.8));
    paint(panel, MATTE(INK), plan(rounded(-6, 1, 30, 16, 1), 1, 2, 0));
    for (int key = 0; key < 28; key++) {
        int row = key / 7;
        put(panel, chance(key, 3) < 0.4 ? LIGHT(lights[key % 4]) : GLAZE(IVORY),
            block(vec(-18 + 4 * (key % 7), 1.5, -4.4 + 3.6 * row), vec(2.7, 1.2, 2.3), 0.3));
    }
    for (int lever = 0; lever < 2; lever++) {
        Vec3 foot = vec(13.6 + 5.4 * lever, 1, 2), knob = add(foot, vec(0, 6, 5 * lever - 3));
        put(panel, CHROME, rod(foot, knob, 0.55));
        put(panel, GLAZE(lever ? RED : INK), ball(knob, 1.6));
    }
    put_display(rig_pitch(rig_move(rig, 0, 39, -5), -8));
}

static void tank(Rig root)
{
    Rig rig = stage_place(root, 17, 0), wheel = rig_pitch(rig_move(rig, 0, 23, 22), 90);
    put(rig, PAINT(WHITE), drum(18, 8, 76, 11));
    join(rig, hoop(18.3, 20, 1), 0.2);
    join(rig, hoop(18.3, 65, 1), 0.2);
    paint(rig, PAINT(TEAL), drum(20, 40, 52, 0));
    paint(rig, PAINT(WHITE), front(label(0, 46, 8, "LN2"), 18, 18, 0));
    paint(rig, PAINT(INK), front(label(0, 35, 3, "KEEP COLD"), 18, 18, 0));
    for (int i = 0; i < 4; i++) {
        Rig leg = rig_turn(rig, 45 + 90 * i);
        put(leg, IRON, side(POLYGON({12, 16}, {18.6, 20}, {20, 0}, {16.6, 0}), 0, 3, 0.4));
        put(leg, IRON, block(vec(0, 0.7, 18), vec(7, 1.4, 7), 0.3));
        put(leg, STEEL, rod(vec(0, 73, 10), vec(0, 84, 10), 0.8));
    }
    put(rig, STEEL, hoop(11, 84, 1.8));
    put(rig, BRASS, drum(3, 75, 82, 0.8));
    put_hose(rig, COPPER, vec(2, 80, 0), vec(21, 62, 3), vec(8, 7, 0), 1.2);
    put(rig, COPPER, limb(vec(21, 62, 3), vec(21, 1, 3), 1.2, 1.2));
    put(rig, SNOW, lumpy(limb(vec(21, 50, 3), vec(21, 30, 3), 1.5, 2), 0.6, 2));
    put_gauge(rig_move(rig, -3, 59, 18.4), 4.2);
    put(wheel, BRASS, drum(1.8, -6, 0, 0.4));
    put(wheel, PAINT(RED), hoop(5.6, 0, 1.4));
    for (int spoke = 0; spoke < 3; spoke++)
        join(rig_turn(wheel, 60 * spoke), rod(vec(-5, 0, 0), vec(5, 0, 0), 0.5), 0.3);
}

static void upright_pipe(Rig root)
{
    Rig rig = stage_place(root, 12, -20), wheel = rig_pitch(rig_move(rig, 0, 44, 17), 90);
    put(rig, PAINT(0x4c8488), drum(7.4, 0, 106, 0));
    paint(rig, PAINT(YELLOW), drum(9, 76, 82, 0));
    join(rig, ball(vec(0, 44, 0), 10), 1.5);
    for (int i = 0; i < 4; i++) {
        static const double FLANGES[] = {1.6, 30, 58, 94};
        put(rig, IRON, drum(11, FLANGES[i] - 1.6, FLANGES[i] + 1.6, 0.5));
        for (int bolt = 0; bolt < 8; bolt++)
            put(rig_turn(rig, 45 * bolt), STEEL,
                plan(regular(0, 9.2, 1.2, 6, 0), FLANGES[i] + 0.6, 4.4, 0.2));
    }
    put(wheel, BRASS, drum(2.4, -9, 0.6, 0.4));
    put(wheel, PAINT(RED), hoop(9.6, 0, 1.8));
    for (int spoke = 0; spoke < 3; spoke++)
        join(rig_turn(wheel, 60 * spoke), rod(vec(-9, 0, 0), vec(9, 0, 0), 0.7), 0.3);
    put(rig, BRASS, rod(vec(0, 68, 0), vec(0, 68, 10), 1));
    put_gauge(rig_move(rig, 0, 68, 10.6), 4.4);
}

static void generator(Rig root)
{
    Rig rig = stage_place(root, 25, 20);
    for (int hand = -1; hand <= 1; hand += 2) {
        put(rig, PAINT(INK), front(outline(rounded(0, 23, 62, 46, 6), 2.4), 14 * hand, 2.4, 1.1));
        put(rig, PAINT(INK), rod(vec(29.6 * hand, 8, -14), vec(29.6 * hand, 8, 14), 1.2));
    }
    put(rig, IRON, block(vec(0, 4, 0), vec(54, 2.6, 26), 0.4));
    put(rig, PAINT(YELLOW), plan(rounded(0, 0, 54, 25, 4), 38, 11, 3));
    paint(rig, PAINT(INK), front(label(0, 37, 3.6, "DIESEL 40"), 12, 6, 0));
    put(rig, CHROME, plan(regular(-14, 2, 3.6, 8, 0), 44.4, 2.6, 0.5));
    put(rig, IRON, block(vec(-14, 16, 0), vec(20, 22, 17), 2));
    for (int fin = 0; fin < 6; fin++)
        put(rig, STEEL, block(vec(-14, 21 + 2 * fin, 1), vec(22, 0.9, 20), 0.3));
    put(rig, PAINT(RED), front(disc(-14, 14, 8.6), 10, 6, 1.6));
    for (int vent = 0; vent < 10; vent++)
        cut(rig_roll(rig_move(rig, -14, 14, 13), 36 * vent), SHADOW,
            block(vec(0, 5, 0), vec(1.3, 3.6, 2), 0));
    put(rig, COPPER, side(disc(0, 14, 8.6), 11, 32, 1.6));
    cut_slots(rig, side(outline(disc(0, 14, 10), 2.4), 0, 1, 0), vec(3, 0, 0), 9);
    put(rig, PAINT(SLATE), block(vec(13, 24, 10), vec(25, 14, 6), 0.8));
    put_gauge(rig_move(rig, 6, 25, 13), 3.8);
    for (int i = 0; i < 3; i++) {
        put(rig, LIGHT(i ? GLOW_GREEN : GLOW_AMBER), ball(vec(14 + 3.8 * i, 27.6, 13), 1.1));
        put(rig, RUBBER, front(disc(14 + 3.8 * i, 21.6, 1.5), 13, 2, 0.4));
    }
    put_hose(rig, MATTE(ORANGE), vec(21.6, 21.6, 14), vec(32, 1, 14), vec(-3, -5, 7), 0.9);
    put(rig, PAINT(RUST), rod(vec(20, 30, -15), vec(20, 52, -15), 3));
    put(rig, IRON, limb(vec(20, 52, -15), vec(23, 58, -15), 1.5, 1.5));
}

/* Something from the lake under the ice. */
static void put_creature(Rig rig)
{
    put(rig, HIDE(0xd0c8a8), egg(vec(0, 7, 0), vec(6, 9, 5.4)));
    for (int i = 0; i < 5; i++)
        join(rig, hoop(6.6 - 0.25 * square(i - 1.5), 2 + 2.8 * i, 1.8), 0.6);
    for (int eye = -1; eye <= 1; eye++)
        put(rig, LIGHT(GLOW_AMBER), ball(vec(2.8 * eye, 3.4 + 2.6 * !eye, 5.6), 1.2));
    for (int arm = 0; arm < 7; arm++) {
        Rig link = rig_pitch(rig_move(rig_turn(rig, 51 * arm), 0, 0, 2.6), -27);
        for (int i = 0; i < 8; i++) {
            put(link, HIDE(0xc8a898),
                limb(grey(0), vec(0, -3.4, 0), 1.5 - 0.15 * i, 1.35 - 0.15 * i));
            link =
                rig_pitch(rig_move(link, 0, -3.4, 0), 24 * sin(1.1 * i + 1.2 * chance(arm, 1)) + 2);
        }
    }
}

static void specimen(Rig root)
{
    Rig rig = stage_place(root, 19, 0);
    put(rig, IRON, drum(19.6, 0, 5, 1));
    put(rig, PAINT(WHITE), drum(18, 4, 19, 1.6));
    paint_stripes(rig, box(0, 7.4, 40, 4), 6);
    cut(rig, LIGHT(0x104028), front(box(0, 14, 15, 5), 19, 6, 0));
    paint(rig, LIGHT(GLOW_GREEN), front(label(0, 14, 3.4, "C-09"), 16, 2, 0));
    put(rig, PAINT(WHITE), drum(18, 73, 83, 2.6));
    for (int vent = -3; vent <= 3; vent++)
        cut(rig_turn(rig, 15 * vent), SHADOW, block(vec(0, 78, 18), vec(1.6, 4, 3), 0));
    put(rig, IRON, drum(10, 82, 88, 1.4));
    for (int hand = -1; hand <= 1; hand += 2) {
        put(rig, CHROME, hoop(17, 46 + 27 * hand, 2.6));
        put(rig, STEEL, rod(vec(16.4 * hand, 18, 4), vec(16.4 * hand, 74, 4), 1.1));
        put_hose(rig, RUBBER, vec(6 * hand, 86, 0), vec(12 * hand, 104, 0), vec(-2 * hand, 0, 0),
                 2);
        put_lamp(rig, vec(5 * hand, 46 + 20 * hand, 12), GLOW_GREEN, 1.2, 40);
    }
    put(rig, FLUID(0x30e890), drum(15, 19, 73, 0));
    put_creature(rig_roll(rig_move(rig, 0, 50, 0), 10));
    for (int i = 0; i < 12; i++)
        put(rig, LIGHT(0xa0ffd0),
            ball(vec(22 * chance(i, 1) - 11, 24 + 46 * chance(i, 2), 8), 0.3 + 0.5 * chance(i, 3)));
}

const SheetRecipe EQUIPMENT[] = {
    PROP(barrel, 128),
    PROP(crate, 176),
    PROP(console, 160),
    PROP(tank, 144),
    PROP(generator, 192),
    {"props/pipe", stage_prop, 112, STAGE_HEIGHT, 1, 1, upright_pipe},
    {"props/specimen", stage_prop, 288, 2 * STAGE_HEIGHT, 1, 1, specimen},
    {0}};
