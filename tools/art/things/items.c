/* Pick-ups, each in a picture 100 units square. All shine a little, to be found in the dark. */
#include "catalogue.h"
#include "common/keys.h"
#include "solid/studio.h"
#include "weapons/arms.h"

enum { FRAME_SIZE = 128 };

#define ITEM(name)                                                                                 \
    {                                                                                              \
        "items/" #name, shoot_item, FRAME_SIZE, FRAME_SIZE, 1, 1, name                             \
    }

/* The bow of a key has the shape of its lock's symbol. */
static void put_key(Rig root, Lock lock)
{
    Rig rig = rig_turn(rig_move(root, -15, 46, -10), -14);
    uint32_t color = lock_color(lock);
    put(rig, GLAZE(color), front(POLYGON({8, -5}, {8, 5}, {60, 5}, {65, 0}, {60, -5}), 0, 7, 1.6));

    for (int tooth = 0; tooth < 2; tooth++)
        join(rig, block(vec(45 + 11 * tooth, -8, 0), vec(7, 16 + 6 * tooth, 6), 1.4), 0);
    put(rig, CHROME, side(disc(0, 0, 7.4), 30, 4, 1.4));
    put(rig, CHROME, front(outline(lock_symbol(lock, 0, 0, 25), 4), 0, 11, 1.4));
    put(rig, LIGHT(color), front(lock_symbol(lock, 0, 0, 22), 0, 8, 1));
    cut(rig, SHADOW, front(lock_symbol(lock, 0, 0, 10), 0, 20, 0));
    put(rig, CHROME, front(outline(lock_symbol(lock, 0, 0, 11), 2.4), 0, 10, 0.8));
    put_lamp(rig, vec(44, 6, 20), color, 1.6, 60);
}

static void key_red(Rig root)
{
    put_key(root, LOCK_RED);
}

static void key_green(Rig root)
{
    put_key(root, LOCK_GREEN);
}

static void key_blue(Rig root)
{
    put_key(root, LOCK_BLUE);
}

static void key_yellow(Rig root)
{
    put_key(root, LOCK_YELLOW);
}

static void data(Rig root)
{
    Rig rig = rig_roll(rig_turn(rig_move(root, 0, 44, -20), 22), -8);
    put(rig, PAINT(WHITE),
        front(POLYGON({-27, -30}, {27, -30}, {27, 24}, {17, 34}, {-27, 34}), 0, 13, 2));
    cut(rig, SHADOW, front(rounded(0, -4, 45, 25, 4), 7, 6, 0));
    paint(rig, PAINT(ORANGE), front(box(-6, 22, 42, 14), 0, 20, 0));
    paint(rig, PAINT(INK), front(label(-5, 22, 9, "DATA"), 6, 4, 0));
    cut_slots(rig, block(vec(-12, -24, 7), vec(2.4, 6, 3), 0), vec(6, 0, 0), 5);
    for (int hand = -1; hand <= 1; hand += 2) {
        put(rig, LIGHT(0xd070ff), front(outline(disc(11 * hand, -4, 9.4), 4.4), 4.4, 2, 0.6));
        put(rig, CHROME, front(regular(11 * hand, -4, 3.6, 6, 0), 4.4, 3, 0.5));
    }
    put(rig, BRASS, block(vec(0, -33, 0), vec(38, 8, 4), 0.5));
    cut_slots(rig, block(vec(-13.5, -34, 0), vec(1.4, 9, 6), 0), vec(5.4, 0, 0), 6);
    put_lamp(rig, vec(0, -4, 16), 0xd070ff, 0.9, 46);
}

static void health(Rig root)
{
    Rig rig = rig_turn(rig_move(root, 0, -1, -24), 22);
    put(rig, PAINT(WHITE), front(rounded(0, 26, 72, 52, 7), 0, 26, 4));
    cut(rig, SHADOW, front(outline(rounded(0, 26, 76, 56, 8), 3.4), 2, 1.4, 0));
    cut(rig, GLAZE(0x14683c), front(disc(0, 26, 20), 13, 2.4, 0));
    put(rig, LIGHT(0xa0ffc0), front(box(0, 26, 27, 9), 12, 2, 0.5));
    join(rig, front(box(0, 26, 9, 27), 12, 2, 0.5), 0);
    put(rig, RUBBER, front(outline(rounded(0, 53, 32, 20, 6), 4), 0, 6, 1.8));
    for (int hand = -1; hand <= 1; hand += 2) {
        put(rig, PAINT(0x289858), block(vec(28 * hand, 26, 0), vec(7, 54, 28), 2.4));
        put(rig, CHROME, block(vec(28 * hand, 42, 14), vec(5, 9, 2.4), 0.8));
    }
    put_lamp(rig, vec(0, 26, 24), GLOW_GREEN, 0.4, 40);
}

static void ammo(Rig root)
{
    Rig rig = rig_turn(rig_move(root, -4, 0, -30), 20);
    put(rig, PAINT(OLIVE), block(vec(0, 17, 0), vec(62, 34, 30), 1.6));
    join(rig, block(vec(0, 31, 0), vec(64, 3, 32), 0.8), 0);
    cut(rig, SHADOW, block(vec(0, 36, 0), vec(57, 20, 25), 0));
    paint(rig, PAINT(YELLOW), front(label(0, 18, 12, "AMMO"), 15, 3, 0));
    paint(rig, LIGHT(GLOW_AMBER), front(box(0, 6.4, 46, 2.6), 15, 3, 0));
    put(rig_pitch(rig_move(rig, 0, 34, -16), -18), PAINT(OLIVE),
        block(vec(0, 15, 0), vec(63, 30, 3), 1));
    for (int i = 0; i < 14; i++) {
        Rig round = rig_move(rig, 7.6 * (i % 7 - 3), 26, i < 7 ? 7 : -3);
        put(round, BRASS, drum(3.2, 0, 16, 0.5));
        put(round, COPPER, egg(vec(0, 16, 0), vec(2.8, 7.6, 2.8)));
    }
    put_shell(rig_resize(rig_roll(rig_move(root, 39, 27, -10), 180), 4.3));
    put_lamp(rig, vec(0, 52, 22), GLOW_AMBER, 0.8, 44);
}

static void scattergun(Rig root)
{
    Rig gun = rig_pitch(rig_turn(rig_move(root, 27, 20, -12), -90), 12);
    gun = rig_resize(gun, 1.32);
    put_scattergun(gun, 0);
    put_lamp(root, vec(0, 44, 30), GLOW_WHITE, 1.6, 110);
}

/* A wind-up noisemaker: a can with two bells and a key. */
static void decoy(Rig root)
{
    Rig rig = rig_turn(rig_move(root, 0, 0, -24), 18);
    put(rig, PAINT(ORANGE), drum(19, 2, 44, 3));
    cut_slots(rig, block(vec(0, 12, 19), vec(20, 2, 8), 0), vec(0, 5, 0), 3);
    paint(rig, LIGHT(GLOW_CYAN), drum(20, 31, 35, 0));
    put(rig, RUBBER, drum(21, 0, 6, 2));
    put(rig, STEEL, drum(20, 40, 46, 1.5));
    for (int hand = -1; hand <= 1; hand += 2)
        put(rig, BRASS, egg(vec(11 * hand, 50, 0), vec(9, 8, 9)));
    put(rig, CHROME, limb(vec(0, 46, 4), vec(2, 66, 4), 1.2, 2.2));
    put(rig, CHROME, rod(vec(18, 22, 0), vec(28, 22, 0), 2));
    put(rig, CHROME, front(outline(rounded(32, 22, 10, 22, 5), 3), 0, 3, 1));
    put_lamp(rig, vec(0, 33, 30), GLOW_CYAN, 0.5, 40);
}

/* Three darts that short a lamp, in a clip. */
static void darts(Rig root)
{
    Rig rig = rig_turn(rig_move(root, 0, 0, -24), 16);
    put(rig, GUNMETAL, block(vec(0, 8, 0), vec(54, 16, 16), 2));
    paint(rig, PAINT(TEAL), front(box(0, 8, 44, 6), 8, 3, 0));
    for (int i = -1; i <= 1; i++) {
        Rig dart = rig_roll(rig_move(rig, 16 * i, 10, 0), 7 * i);
        put(dart, CHROME, drum(2.4, 0, 30, 0.5));
        put(dart, PAINT(WHITE), front(POLYGON({-7, 7}, {7, 7}, {2, 22}, {-2, 22}), 0, 1.6, 0.5));
        put(dart, LIGHT(0x60a8ff), limb(vec(0, 32, 0), vec(0, 46, 0), 4.4, 4.4));
        put(dart, COPPER, cone(vec(0, 49, 0), vec(0, 64, 0), 3.4, 0.3));
    }
    put_lamp(rig, vec(0, 44, 20), 0x60a8ff, 0.7, 44);
}

static void shoot_item(Picture *picture, Frame frame)
{
    static const Studio studio = {{{0, 130, 400}, {0, 50, 0}, 100}, &SPRITE_LIGHTING, 1.4, 0.48, 3};
    Rig root = model_create();
    frame.build(root);
    studio_shoot(&studio, root.model, picture);
    picture_bloom(picture, 3, 0.4, false);
}

const SheetRecipe ITEMS[] = {
    ITEM(key_red), ITEM(key_green),  ITEM(key_blue), ITEM(key_yellow), ITEM(data), ITEM(health),
    ITEM(ammo),    ITEM(scattergun), ITEM(decoy),    ITEM(darts),      {0}};
