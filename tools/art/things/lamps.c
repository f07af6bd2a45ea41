/* Light fittings. What shines is white, for the game to give it the lamp's colour. */
#include "things/stage.h"

enum { FRAME_WIDTH = 128 };

typedef enum { LAMP_ON, LAMP_OFF, LAMP_BROKEN, LAMP_STATES } LampState;

/* A glass in a cage, which reach `length` down from the rig. */
static void put_bulb(Rig rig, LampState state, double radius, double length)
{
    put(rig, state == LAMP_ON ? LIGHT(GLOW_WHITE) : GLASS(0x98a4a8),
        limb(grey(0), vec(0, radius - length, 0), radius, radius));
    if (state == LAMP_BROKEN) {
        cut(rig, SHADOW, lumpy(block(vec(0, -3 - length, 0), vec(30, 2 * length, 30), 0), 2.2, 2));
        put(rig, COPPER, limb(grey(0), vec(1, -0.6 * length, 0), 0.7, 0.25));
    }
    for (int bar = 0; bar < 3; bar++) {
        Rig cage = rig_turn(rig, 30 + 60 * bar);
        put(cage, RUBBER,
            front(outline(rounded(0, 0, 2 * radius + 2.6, 2 * length + 2.6, radius), 0.6), 0, 0.6,
                  0.25));
        keep(cage, block(vec(0, -length, 0), vec(30, 2 * length, 30), 0));
    }
    put(rig, RUBBER, hoop(radius + 1.4, -0.5 * length, 0.6));
}

static void shoot(Rig rig, LampState state, Picture *picture)
{
    stage_shoot(rig.model, picture);
    if (state == LAMP_ON)
        picture_bloom(picture, 13, 0.8, false);
}

static void ceiling(Picture *picture, Frame frame)
{
    LampState state = (LampState)frame.column;
    Rig mount = rig_move(model_create(), 0, 100, 0);
    Rig shade = rig_pitch(rig_roll(mount, state == LAMP_BROKEN ? 13 : 0), -9);
    put(mount, IRON, drum(5, -1.8, 1, 0.7));
    put(shade, STEEL, drum(0.8, -6, 0, 0));
    put(shade, BRASS, drum(3, -8, -4.4, 1));
    put(shade, PAINT(TEAL), egg(vec(0, -14.6, 0), vec(14, 7.6, 14)));
    keep(shade, drum(20, -14, 0, 0));
    cut(shade, state == LAMP_ON ? LIGHT(0xe8e8e8) : GLAZE(IVORY),
        egg(vec(0, -14.8, 0), vec(13.2, 6.8, 13.2)));
    put(shade, STEEL, hoop(14.6, -14, 1.1));
    put_bulb(rig_move(shade, 0, -12.4, 0), state, 4, 9);
    if (state == LAMP_ON)
        put_lamp(shade, vec(0, -20, 9), GLOW_WHITE, 0.8, 22);
    shoot(mount, state, picture);
}

static void standing(Picture *picture, Frame frame)
{
    LampState state = (LampState)frame.column;
    Rig rig = stage_place(model_create(), 9, 0);
    Rig head = rig_roll(rig_move(rig, 0, 66, 0), state == LAMP_BROKEN ? 24 : 0);
    for (int i = 0; i < 3; i++) {
        Rig leg = rig_turn(rig, 52 + 120 * i);
        put(leg, PAINT(YELLOW), rod(vec(0, 27, 1.6), vec(0, 1, 16), 1.1));
        put(leg, STEEL, rod(vec(0, 11, 0), vec(0, 13, 9), 0.5));
        put(leg, RUBBER, limb(vec(0, 3, 15), vec(0, 1.4, 16), 1.4, 1.5));
    }
    put(rig, PAINT(YELLOW), drum(1.6, 10, 46, 0.3));
    put(rig, CHROME, drum(1, 46, 66, 0));
    put(rig, RUBBER, drum(2.8, 25, 29, 0.6));
    put(rig, RUBBER, drum(2.3, 44, 47.6, 0.6));
    put(rig, PAINT(SLATE), block(vec(0, 36, 2.6), vec(7, 9, 4.6), 0.8));
    paint(rig, PAINT(RED), front(disc(0, 37, 1.4), 5, 2, 0));
    put_hose(rig, RUBBER, vec(2, 65, 0), vec(3, 38, 2), vec(5, -4, 0), 0.55);
    put(head, PAINT(YELLOW), drum(6.6, -1, 4.4, 1.6));
    put(head, PAINT(YELLOW), cone(vec(0, 18.4, 0), vec(0, 22, 0), 9, 4));
    put(head, STEEL, front(outline(disc(0, 23, 3), 0.7), 0, 0.7, 0.3));
    put_bulb(rig_roll(rig_move(head, 0, 4.4, 0), 180), state, 4.6, 14);
    if (state == LAMP_ON)
        put_lamp(head, vec(0, 10, 10), GLOW_WHITE, 1.2, 40);
    shoot(rig, state, picture);
}

/* A drum on a tripod, whose lens is as high as the standing lamp's bulb. */
static void searchlight(Picture *picture, Frame frame)
{
    LampState state = (LampState)frame.column;
    Rig rig = stage_place(model_create(), 10, 0), yoke = rig_turn(rig_move(rig, 0, 66, 0), 24);
    Rig barrel = rig_pitch(yoke, state == LAMP_BROKEN ? 30 : 8);
    for (int i = 0; i < 3; i++) {
        Rig leg = rig_turn(rig, 52 + 120 * i);
        put(leg, PAINT(SLATE), rod(vec(0, 42, 2), vec(0, 1, 17), 1.4));
        put(leg, STEEL, rod(vec(0, 20, 0), vec(0, 20, 10), 0.6));
        put(leg, IRON, plan(disc(0, 17, 2.8), 0.8, 1.6, 0.4));
    }
    put(rig, IRON, drum(2, 18, 50, 0.3));
    put(rig, GUNMETAL, drum(5, 41, 47, 1));
    put(yoke, PAINT(YELLOW), front(outline(rounded(0, 0, 32, 38, 8), 2), 0, 4, 0.6));
    keep(yoke, block(vec(0, -9, 0), vec(40, 24, 10), 0));
    put(yoke, CHROME, rod(vec(-17.4, 0, 0), vec(17.4, 0, 0), 1.6));
    put(barrel, PAINT(OLIVE), front(disc(0, 0, 12.6), -1, 20, 2.4));
    for (int fin = 0; fin < 3; fin++)
        put(barrel, IRON, front(disc(0, 0, 13.2), -8 + 2.2 * fin, 0.8, 0.3));
    put(barrel, STEEL, front(outline(disc(0, 0, 13.6), 2.2), 10, 3, 0.8));
    put(barrel, state == LAMP_ON ? LIGHT(GLOW_WHITE) : GLASS(0x98a4a8),
        egg(vec(0, 0, 9.4), vec(11.6, 11.6, 2.4)));
    if (state == LAMP_BROKEN)
        cut(barrel, SHADOW, lumpy(ball(vec(1, 1, 12), 8), 3, 2.6));
    for (int bar = -1; bar <= 1; bar++)
        put(barrel, RUBBER, rod(vec(-11, 5.4 * bar, 12), vec(11, 5.4 * bar, 12), 0.35));
    put_hose(rig, RUBBER, vec(4, 58, -8), vec(2, 30, 0), vec(7, -4, 0), 0.7);
    shoot(rig, state, picture);
}

const SheetRecipe LAMPS[] = {
    {"lamps/ceiling", ceiling, FRAME_WIDTH, STAGE_HEIGHT, LAMP_STATES, 1, NULL},
    {"lamps/standing", standing, FRAME_WIDTH, STAGE_HEIGHT, LAMP_STATES, 1, NULL},
    {"lamps/searchlight", searchlight, FRAME_WIDTH, STAGE_HEIGHT, LAMP_STATES, 1, NULL},
    {0},
};
