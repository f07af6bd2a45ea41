/* The light machine: a yellow mantis on backward knees, with a scythe for each hand. */
#include "machines/machine.h"

#define SHELL PAINT(0xd49c24)

static const Build BUILD = {.hip_height = 38,
                            .hip_width = 7.5,
                            .bone = 20,
                            .ankle_height = 5,
                            .pace = 13,
                            .knee = -1,
                            .stoop = 28,
                            .lying = 8};

static void leg(Rig thigh, Rig shin, Rig foot)
{
    put_joint(thigh, 4, 5);
    put(thigh, GUNMETAL, limb(vec(0, 0, 0), vec(0, -20, 0), 2.2, 1.6));
    put(thigh, SHELL,
        side(POLYGON({-3, 3}, {4, 4}, {6, -3}, {2, -17}, {-2, -16}, {-4.5, -4}), 1.5, 5.5, 1.4));
    paint(thigh, PAINT(INK), block(vec(0, -9, 0), vec(20, 2.2, 20), 0));
    put_hose(thigh, RUBBER, vec(-2, -2, 2), vec(-2, -19, 1), vec(-1.6, 0, 2), 0.7);
    put_joint(shin, 3, 5);
    put(shin, PAINT(INK), side(POLYGON({-3, -3}, {2.6, -3}, {2, -13}, {-1.6, -11}), 0, 4.6, 1));
    paint(shin, SHELL, block(vec(0, -5, 0), vec(9, 2, 12), 0));
    put(shin, STEEL,
        side(POLYGON({-1.5, 6}, {2.2, 0}, {1, -20}, {-1, -20}, {-2.4, -4}), 0, 2.8, 0.6));
    put_ram(shin, vec(0, -2, 3.4), vec(0, -17, 1.6), 1.2);
    put_joint(rig_move(foot, 0, 5, 0), 2, 3.6);
    for (int toe = -1; toe <= 1; toe++)
        put(rig_turn(foot, toe ? 26 * toe : 180), IRON,
            side(POLYGON({-1, 5.5}, {4.5, 4.4}, {toe ? 10 : 7, 0}, {4, 1.6}, {-1, 2.6}), 0, 2,
                 0.5));
}

static void arm(Rig shoulder, const Pose *pose, int hand)
{
    double slack = ramp(0.3, 1, pose->fall);
    double raise =
        -36 - 14 * machine_swing(pose, hand) - 92 * pose->wind_up - 42 * pose->strike - 70 * slack;
    double spread = 24 - 9 * pose->wind_up - 18 * pose->strike + 10 * pose->flinch;
    Rig upper = rig_roll(rig_pitch(shoulder, raise), -spread);
    Rig fore = rig_pitch(rig_move(upper, 0, -14, 0),
                         -105 + 55 * pose->wind_up + 75 * pose->strike + 60 * slack);
    Rig blade = rig_pitch(rig_turn(rig_move(fore, 0, -11, 0), 38),
                          108 - 78 * pose->wind_up - 10 * pose->strike);
    put(shoulder, GUNMETAL, ball(grey(0), 3.4));
    put(upper, SHELL, front(POLYGON({-2, 3}, {7, 9}, {5, -2}, {2, -7}, {-1, -5}), 0, 7, 1));
    paint(upper, PAINT(INK), block(vec(3, 6, 0), vec(14, 7, 12), 0));
    put_ram(upper, vec(0, -2, 0), vec(0, -14, 0), 2);
    put_joint(fore, 2.4, 4);
    put(fore, SHELL, limb(vec(0, -2, 0), vec(0, -9, 0), 2.2, 2.9));
    put_joint(blade, 2.6, 3.6);
    put(blade, METAL(0xf0f4f8),
        side(POLYGON({-1, 6}, {3.4, 0}, {5, -9}, {3.8, -18}, {-3.5, -29}, {-0.6, -17}, {-0.6, -9},
                     {-2.6, -7}, {-2, -1}),
             0, 1.3, 0.6));
    paint(blade, GUNMETAL,
          side(POLYGON({0, 7}, {7, 0}, {7, -19}, {3, -18}, {3, -9}, {1, -2}), 0, 4, 0));
}

static void head(Rig neck, const Pose *pose)
{
    put(neck, PAINT(0x30343a),
        side(POLYGON({-7, 2}, {-3, 5.4}, {5, 4}, {12, -2}, {4, -4}, {-4, -3}), 0, 15, 1));
    keep(neck,
         front(POLYGON({-7.5, 3.5}, {-3, 6}, {3, 6}, {7.5, 3.5}, {2, -4.5}, {-2, -4.5}), 0, 40, 0));
    keep(neck,
         plan(POLYGON({-5, -8}, {5, -8}, {7.6, 2}, {1.4, 13}, {-1.4, 13}, {-7.6, 2}), 0, 40, 0));
    paint(neck, SHELL, block(vec(0, 7, 0), vec(4, 10, 30), 0));
    paint(neck, machine_visor(pose),
          front(POLYGON({-8, 3.6}, {0, 0.6}, {8, 3.6}, {8, 1.4}, {0, -1.8}, {-8, 1.4}), 7, 15, 0));
    for (int hand = -1; hand <= 1; hand += 2) {
        put(neck, IRON, limb(vec(4 * hand, 4, -2), vec(9 * hand, 13, -11), 0.9, 0.3));
        put(neck, STEEL, limb(vec(3 * hand, -3, 4), vec(1.2 * hand, -7, 10), 1.1, 0.3));
    }
}

static void torso(Rig chest)
{
    for (int rib = 0; rib < 4; rib++)
        put(chest, rib % 2 ? STEEL : RUBBER,
            drum(3.2 + 0.3 * rib, 2 + 2.4 * rib, 4.4 + 2.4 * rib, 0.9));
    put(chest, GUNMETAL, egg(vec(0, 17, 0), vec(8, 8, 6)));
    put(chest, SHELL,
        front(POLYGON({-11, 24}, {11, 24}, {9, 16}, {2.5, 9}, {-2.5, 9}, {-9, 16}), 0.5, 15, 1.5));
    keep(chest,
         plan(POLYGON({-12, -1}, {-5, -7}, {5, -7}, {12, -1}, {9, 4}, {0, 8}, {-9, 4}), 16, 30, 0));
    cut_slots(chest, block(vec(0, 14, 8), vec(9, 1, 6), 0), vec(0, 2.4, 0), 3);
    paint(chest, PAINT(INK), block(vec(0, 17, -8), vec(7, 20, 8), 0));
    for (int fin = 0; fin < 3; fin++)
        put(rig_move(chest, 0, 22 - 5 * fin, -6), STEEL,
            side(POLYGON({0, 2}, {-7 + fin, 5}, {0, -2.5}), 0, 1.2, 0.4));
    for (int hand = -1; hand <= 1; hand += 2)
        put(chest, COPPER, limb(vec(4.6 * hand, 15, -6.4), vec(5 * hand, 20, -6.4), 0.8, 0.8));
    for (int hand = -1; hand <= 1; hand += 2)
        put_ram(chest, vec(6 * hand, 14, 1), vec(4.6 * hand, 2, 0), 1.2);
    put(chest, RUBBER, limb(vec(0, 23, 0), vec(0, 29, 3), 2.6, 2));
}

Vec3 build_rusher(Rig root, const Pose *pose)
{
    Skeleton body = skeleton_pose(root, &BUILD, pose);
    put(body.pelvis, GUNMETAL, block(grey(0), vec(11, 7, 8), 2));
    put(rig_pitch(body.pelvis, -14), SHELL, limb(vec(0, 1, -6), vec(0, 2, -17), 4.4, 1.4));
    cut_slots(body.pelvis, block(vec(0, 4, -8), vec(12, 8, 0.9), 0), vec(0, 0, -3), 3);
    torso(body.chest);
    Rig neck = rig_pitch(rig_move(body.chest, 0, 30, 3), -26 - 16 * pose->flinch - 20 * pose->fall);
    head(rig_resize(neck, 1.12), pose);
    for (int i = 0; i < 2; i++) {
        leg(body.legs[i].thigh, body.legs[i].shin, body.legs[i].foot);
        arm(rig_move(rig_mirror(body.chest, 2 * i - 1), 11.5, 21, 0), pose, 2 * i - 1);
    }
    return rig_to_model(&neck, vec(0, 0.5, 8));
}
