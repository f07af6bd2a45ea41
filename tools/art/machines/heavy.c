/* The heavy machine: a red hulk behind a plough blade, with pile-driver fists and a bare back. */
#include "machines/machine.h"

#define ARMOUR PAINT(0x9c3826)

static const Build BUILD = {.hip_height = 33,
                            .hip_width = 11.5,
                            .bone = 14,
                            .ankle_height = 7,
                            .pace = 8,
                            .knee = 1,
                            .stoop = 7,
                            .lying = 13};

static void leg(Rig thigh, Rig shin, Rig foot)
{
    put_joint(thigh, 6, 11);
    put(thigh, IRON, block(vec(0, -7, 0), vec(9, 14, 10), 2));
    put_joint(shin, 4.8, 12);
    put(shin, ARMOUR, side(POLYGON({-5, -3}, {4, 3}, {8, 0}, {7, -14}, {-6, -14}), 0, 12.5, 1.8));
    cut_slots(shin, block(vec(0, -10, 8), vec(7, 1.1, 3), 0), vec(0, 2.6, 0), 2);
    put(shin, IRON, block(vec(0, 0, 6.4), vec(9.6, 8, 5), 1.8));
    put_bolts(shin, vec(-2, 0, 8.8), vec(4, 0, 0), 2);
    put_ram(shin, vec(0, 0, -6.5), vec(0, -16, -6.5), 2);
    put(foot, GUNMETAL,
        side(POLYGON({-9, 0}, {-8, 6}, {5, 7.5}, {13, 3.4}, {13.5, 0}), 0, 15, 1.2));
    cut_slots(foot, block(vec(-2.6, 3, 12), vec(1.1, 10, 10), 0), vec(5.2, 0, 0), 2);
}

static void arm(Rig shoulder, const Pose *pose, int hand)
{
    double slack = ramp(0.3, 1, pose->fall);
    double raise =
        2 - 15 * machine_swing(pose, hand) - 62 * pose->wind_up - 46 * pose->strike - 20 * slack;
    Rig upper = rig_roll(rig_pitch(shoulder, raise), -12 + 30 * pose->strike - 2 * pose->flinch);
    Rig fore = rig_pitch(rig_move(upper, 0, -17, 0),
                         -30 - 72 * pose->wind_up - 4 * pose->strike + 30 * slack);
    Rig pauldron = rig_roll(shoulder, 16);
    put(pauldron, ARMOUR, block(vec(1, 4, 0), vec(19, 15, 23), 4.6));
    paint(pauldron, PAINT(IVORY), block(vec(3, 4, 0), vec(3.4, 30, 30), 0));
    cut_slots(pauldron, block(vec(0, 4, -4), vec(30, 30, 0.5), 0), vec(0, 0, 8), 2);
    put(pauldron, IRON, block(vec(2, -3.4, 0), vec(19, 3, 24), 1));
    put_bolts(pauldron, vec(-4, -3.4, 12), vec(4, 0, 0), 4);
    put(pauldron, STEEL, front(outline(rounded(-2, 12, 7, 6, 2), 1), 0, 1.4, 0.4));
    put(upper, GUNMETAL, limb(grey(0), vec(0, -17, 0), 5, 4));
    put_ram(upper, vec(0, -4, 5), vec(0, -17, 4.4), 1.9);
    put_hose(upper, RUBBER, vec(4, -4, 0), vec(5, -19, -2), vec(3.4, 0, 0), 1.2);
    put_joint(fore, 4.8, 11);
    put(fore, ARMOUR, block(vec(0, -9, 0), vec(13, 14, 14), 3.2));
    cut_slots(fore, block(vec(0, -11, 7), vec(6, 1.1, 2), 0), vec(0, 2.5, 0), 3);
    put(fore, GUNMETAL, block(vec(0, -14.6, 0), vec(13.6, 2.6, 14.6), 1));
    put(fore, CHROME, drum(3.6, -21, -14, 0));
    Rig fist = rig_move(fore, 0, -21.5 - 2 * pose->strike, 0);
    put(fist, IRON, block(grey(0), vec(14, 9, 15), 2));
    for (int tooth = -1; tooth <= 1; tooth++)
        put(fist, STEEL,
            side(POLYGON({-7, -2}, {-6, -7}, {3, -6}, {8.6, -8}, {8.6, 2}, {6, 3}), 4.8 * tooth,
                 3.4, 0.6));
}

static void plough(Rig chest)
{
    for (int hand = -1; hand <= 1; hand += 2) {
        Rig half = rig_turn(rig_move(rig_mirror(chest, hand), 0, 0, 19), -20);
        put(half, PAINT(0x8c9498),
            front(POLYGON({0, 33}, {8, 33}, {13, 37}, {22, 35}, {22, 12}, {16, -6}, {0, -10}), -2,
                  4.4, 1));
        paint(half, ARMOUR, front(box(12, 28, 30, 22), 0, 20, 0));
        paint_stripes(half, box(11, 3, 24, 9), 8);
        cut(half, SHADOW, block(vec(12, 16.6, 0.6), vec(30, 0.9, 2), 0));
        cut(half, SHADOW, front(outline(chamfered(11.4, 25, 16, 11, 2), 0.5), 0.2, 1.4, 0));
        if (hand > 0)
            paint(half, PAINT(IVORY), front(label(12, 25, 7, "13"), 0, 4, 0));
        else
            cut_slots(half, block(vec(12, 22.4, 0), vec(11, 1.2, 2), 0), vec(0, 2.6, 0), 3);
        put(half, IRON,
            front(POLYGON({20, 35.6}, {23, 35}, {23, 12}, {16.6, -7}, {14, -7}, {20, 12}), -1.4,
                  5.4, 0.6));
        put_bolts(half, vec(4.6, 14, 0.2), vec(4.2, 0, 0), 4);
        put_bolts(half, vec(4.6, 9.6, 0.2), vec(4, 0, 0), 4);
    }
    put(chest, IRON, block(vec(0, 11.5, 18), vec(3.6, 43, 5), 1.2));
}

/* The weak spot: a reactor in a cage, with nothing over it. */
static void back(Rig chest)
{
    put(chest, GLASS(0x58b0c0), rod(vec(0, 11, -13), vec(0, 29, -13), 5));
    for (int ring = 0; ring < 5; ring++)
        put(rig_move(chest, 0, 10 + 5 * ring, -13), COPPER, drum(6.6, -1.2, 1.2, 0.8));
    for (int hand = -1; hand <= 1; hand += 2) {
        Rig stack = rig_move(chest, 12.5 * hand, 0, -13);
        put(stack, PAINT(YELLOW), drum(4.6, 12, 32, 2.4));
        put(stack, IRON, drum(3, 30, 53, 0.5));
        join(stack, drum(3.9, 42, 50, 0.8), 0);
        put_hose(stack, RUBBER, vec(0, 13, 0), vec(-8 * hand, 2, 5), vec(0, -4, -3), 1.6);
    }
}

Vec3 build_heavy(Rig root, const Pose *pose)
{
    Skeleton body = skeleton_pose(root, &BUILD, pose);
    Rig chest = body.chest, head = rig_pitch(rig_move(chest, 0, 39, 6), -6);
    put(body.pelvis, GUNMETAL, block(grey(0), vec(18, 11, 15), 3));
    put(chest, RUBBER, drum(9, 2, 14, 3));
    put(chest, IRON, block(vec(0, 24, 1), vec(38, 27, 23), 5));
    put(chest, ARMOUR, block(vec(0, 40, -2), vec(25, 15, 17), 5));
    put(head, GUNMETAL, block(vec(0, 0, 2), vec(17, 13, 17), 3));
    paint(head, machine_visor(pose),
          front(POLYGON({-9, 2.6}, {0, 1.2}, {9, 2.6}, {9, 0.4}, {1.1, -1.2}, {1.1, -4.6},
                        {-1.1, -4.6}, {-1.1, -1.2}, {-9, 0.4}),
                10, 11, 0));
    put(head, IRON, block(vec(0, 5.4, 3), vec(19, 4.4, 18), 1.8));
    plough(chest);
    back(chest);
    for (int i = 0; i < 2; i++) {
        leg(body.legs[i].thigh, body.legs[i].shin, body.legs[i].foot);
        arm(rig_move(rig_mirror(chest, 2 * i - 1), 25.5, 33, 0), pose, 2 * i - 1);
    }
    return rig_to_model(&head, vec(0, 0.5, 9));
}
