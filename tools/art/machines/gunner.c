/* The medium machine: an upright sentry in white plate, with a bolt cannon for its right arm. */
#include "machines/machine.h"

#define PLATE PAINT(0xc4c8c4)
#define LIVERY PAINT(0x2c5c80)

static const Build BUILD = {.hip_height = 41,
                            .hip_width = 6.8,
                            .bone = 18.6,
                            .ankle_height = 5,
                            .pace = 10,
                            .knee = 1,
                            .stoop = 3,
                            .lying = 9};

static void leg(Rig thigh, Rig shin, Rig foot)
{
    put(thigh, GUNMETAL, limb(grey(0), vec(0, -18, 0), 3.6, 2.4));
    put(thigh, PLATE,
        side(POLYGON({-3, -1}, {4.6, 0}, {5, -8}, {3, -15}, {-2, -14}, {-4, -7}), 0.8, 8, 2));
    paint(thigh, LIVERY, block(vec(5, -7, 0), vec(4, 20, 20), 0));
    cut(thigh, SHADOW, front(outline(chamfered(0, -12, 9, 12, 3), 0.5), 5, 4, 0));
    put(thigh, CLOTH(OLIVE), block(vec(5.6, -6, 0), vec(3.4, 8, 6), 1));
    put_ram(thigh, vec(-3, -3, 1), vec(-3, -17, 1), 1.1);
    put_joint(shin, 3.2, 7);
    put(shin, LIVERY, block(vec(0, 0.5, 3.6), vec(5.6, 7, 3.4), 1.5));
    put(shin, PLATE,
        side(POLYGON({-2, -3}, {3.6, -3.5}, {3.8, -17}, {-1, -16}, {-3.6, -8}), 0, 6.6, 1.8));
    cut_slots(shin, block(vec(0, -13, 4), vec(3, 0.8, 2), 0), vec(0, 1.8, 0), 3);
    put_ram(shin, vec(0, -3, -4), vec(0, -19, -2.6), 1.4);
    put_joint(rig_move(foot, 0, 5, 0), 2.4, 6);
    put(foot, IRON, side(POLYGON({-5, 0}, {-4.5, 3.6}, {3, 4.6}, {9.5, 2}, {10, 0}), 0, 7.6, 0.9));
    paint(foot, RUBBER, block(grey(0), vec(20, 2.4, 30), 0));
}

/* It points down -y, like the forearm that it replaces. */
static void cannon(Rig gun, const Pose *pose)
{
    put(gun, GUNMETAL, block(vec(0, -4, 0), vec(8.4, 19, 10), 2));
    put(gun, LIVERY, block(vec(1, -4, 2.6), vec(8.4, 14, 7), 2));
    put(gun, STEEL, side(disc(-6, -3, 4.4), 0, 7, 1));
    put(gun, machine_visor(pose), rod(vec(0, -13, 0), vec(0, -22, 0), 2));
    for (int coil = 0; coil < 3; coil++)
        put(gun, COPPER, drum(3.8, -16 - 2.8 * coil, -14.2 - 2.8 * coil, 0.7));
    put(gun, IRON, drum(4.6, -28, -22, 1));
    cut(gun, SHADOW, drum(3, -30, -25, 0));
    double charge = 1.3 + 2.4 * pose->wind_up + 3 * pose->strike;
    put(gun, machine_visor(pose), ball(vec(0, -24.5 - charge, 0), charge));
    if (pose->wind_up + pose->strike > 0)
        put_lamp(gun, vec(0, -33, 0), GLOW_WHITE, 1, 20);
    for (int ray = 0; pose->strike > 0 && ray < 7; ray++)
        put(rig_turn(gun, 360.0 * ray / 7), LIGHT(GLOW_WHITE),
            limb(vec(0, -29, 0), vec(9 + 3 * (ray % 2), -35, 0), 2, 0.2));
}

static void claw(Rig fore)
{
    put(fore, PLATE, block(vec(0, -7, 0), vec(6, 11, 6.6), 1.9));
    put(fore, GUNMETAL, block(vec(0, -14, 0), vec(3.6, 5, 5.4), 1));
    for (int finger = -1; finger <= 1; finger++) {
        put(fore, STEEL, limb(vec(0.6, -15, 2 * finger), vec(1, -19, 2.4 * finger), 1, 0.9));
        join(fore, limb(vec(1, -19, 2.4 * finger), vec(-2, -21, 2 * finger), 0.9, 0.6), 0);
    }
}

static void arm(Rig shoulder, const Pose *pose, int hand)
{
    bool armed = hand < 0;
    double aim = armed ? pose->wind_up + pose->strike : 0, slack = ramp(0.3, 1, pose->fall);
    double swing = machine_swing(pose, hand) * (armed ? 8 : 24);
    Rig upper = rig_roll(rig_pitch(shoulder, 4 - swing - 22 * aim - 30 * slack),
                         -9 + 12 * aim - 26 * pose->flinch);
    double elbow = armed ? -62 + 2 * pose->wind_up - 28 * pose->strike : -26;
    Rig fore = rig_pitch(rig_move(upper, 0, -15, 0), mix(elbow, armed ? -120 : 20, slack));
    put(shoulder, LIVERY, block(vec(1.6, 1.6, 0), vec(11, 9.5, 12), 3));
    paint(shoulder, PLATE, block(vec(2, 0, 0), vec(20, 1.6, 20), 0));
    put(rig_roll(shoulder, 20), GUNMETAL, block(vec(3.6, -3, 0), vec(9, 4.6, 10.6), 1.2));
    put_bolts(shoulder, vec(-0.4, 2.8, 5.9), vec(4, 0, 0), 2);
    put(upper, GUNMETAL, limb(grey(0), vec(0, -15, 0), 3, 2.2));
    put_ram(upper, vec(0, -3, 3), vec(0, -14, 2.6), 1.2);
    put_joint(fore, 2.9, 6);
    if (armed)
        cannon(fore, pose);
    else
        claw(fore);
}

static void head(Rig neck, const Pose *pose)
{
    put(neck, RUBBER, drum(3, -3, 3, 1));
    put(neck, GUNMETAL, block(vec(0, 3.4, 1), vec(8, 6, 10), 2));
    cut_slots(neck, block(vec(-1.8, 2, 6), vec(0.8, 2.4, 2), 0), vec(1.8, 0, 0), 3);
    put(neck, PLATE, block(vec(0, 6.6, 0.6), vec(13.6, 11, 15), 3.8));
    keep(neck, block(vec(0, 10, 0), vec(20, 13, 20), 0));
    cut(neck, SHADOW,
        front(POLYGON({-9, 9}, {0, 7.6}, {9, 9}, {9, 4.6}, {2.6, 2}, {-2.6, 2}, {-9, 4.6}), 7, 12,
              0));
    paint(neck, LIVERY, block(vec(0, 14, 0), vec(3, 10, 30), 0));
    put(neck, GLASS(INK), block(vec(0, 6, 0.6), vec(12, 8, 13.4), 3));
    paint(neck, machine_visor(pose),
          front(POLYGON({-9, 8.2}, {0, 6.8}, {9, 8.2}, {9, 6.2}, {0, 4.4}, {-9, 6.2}), 8, 12, 0));
    put_joint(rig_move(neck, 0, 6.4, -1), 2.6, 15);
}

static void torso(Rig chest, const Pose *pose)
{
    put(chest, RUBBER, drum(5.4, 1, 13, 2));
    for (int rib = 0; rib < 3; rib++)
        put(chest, STEEL, block(vec(0, 5 + 2.8 * rib, 3), vec(7 + 1.6 * rib, 2, 6), 0.8));
    put(chest, PLATE,
        front(
            POLYGON({-13, 27}, {-6, 29}, {6, 29}, {13, 27}, {12, 18}, {7, 12}, {-7, 12}, {-12, 18}),
            0, 19, 2));
    keep(chest, side(POLYGON({-7, 10}, {5, 10}, {9.5, 20}, {5, 30}, {-7, 30}), 0, 40, 0));
    cut(chest, GUNMETAL, block(vec(0, 19, 10), vec(6, 9, 5), 1.4));
    cut(chest, SHADOW,
        front(outline(POLYGON({-15, 30}, {15, 30}, {15, 19.6}, {4, 16.6}, {-4, 16.6}, {-15, 19.6}),
                      0.6),
              9, 4, 0));
    paint(chest, PAINT(SLATE),
          front(POLYGON({-15, 19.4}, {-4, 16.4}, {4, 16.4}, {15, 19.4}, {15, 0}, {-15, 0}), 0, 30,
                0));
    paint(chest, PAINT(ORANGE), front(box(-8, 22.6, 5.5, 2.2), 8, 10, 0));
    paint(chest, PAINT(INK), front(label(8, 22.4, 3.6, "07"), 8, 10, 0));
    put(chest, machine_visor(pose), ball(vec(0, 19.6, 7.4), 1.6));
    put(rig_pitch(rig_move(chest, 0, 29, 0), 16), IRON, hoop(7.4, 0, 2.6));
    for (int hand = -1; hand <= 1; hand += 2)
        put_ram(chest, vec(8 * hand, 14, 1), vec(6.6 * hand, 2, 1), 1.3);
    put(chest, PAINT(SLATE), block(vec(0, 21, -10), vec(17, 17, 8), 2));
    cut_slots(chest, block(vec(0, 16, -14), vec(10, 1.1, 2), 0), vec(0, 2.4, 0), 3);
    paint(chest, PAINT(ORANGE), block(vec(0, 25, -14), vec(8, 1.5, 2), 0));
    put(chest, STEEL, limb(vec(6.5, 28, -11), vec(8, 48, -12), 0.8, 0.35));
    put_hose(chest, MATTE(ORANGE), vec(-5, 13, -11), vec(-8, 2, -2), vec(-3, -4, -3), 1.1);
}

Vec3 build_gunner(Rig root, const Pose *pose)
{
    Skeleton body = skeleton_pose(root, &BUILD, pose);
    put(body.pelvis, GUNMETAL, block(vec(0, 1, 0), vec(17, 6, 10), 2));
    put(body.pelvis, LIVERY,
        front(POLYGON({-4.4, 3}, {4.4, 3}, {2.2, -6}, {-2.2, -6}), 0.6, 11.5, 1.2));
    torso(body.chest, pose);
    Rig neck = rig_pitch(rig_move(body.chest, 0, 29.5, 0.5), 8 * pose->wind_up - 14 * pose->flinch);
    head(neck, pose);
    for (int i = 0; i < 2; i++) {
        leg(body.legs[i].thigh, body.legs[i].shin, body.legs[i].foot);
        arm(rig_move(rig_mirror(body.chest, 2 * i - 1), 15.5, 23.5, 0), pose, 2 * i - 1);
    }
    return rig_to_model(&neck, vec(0, 6.4, 6));
}
