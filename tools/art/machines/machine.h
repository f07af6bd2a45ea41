/* The three guard machines. Each is built standing on the origin and facing +z. */
#ifndef ART_MACHINE_H
#define ART_MACHINE_H

#include "solid/model.h"

typedef struct {
    double stride;  /* 0 standing, 1 walking */
    double cycle;   /* through two paces, in radians */
    double wind_up; /* 0 to 1, as are the next three */
    double strike;
    double flinch;
    double fall;
    bool dark;    /* its lights are out */
    bool alarmed; /* they are red, for a picture that the game does not tint */
} Pose;

/* A machine's proportions, in model units. */
typedef struct {
    double hip_height, hip_width; /* the width is from the middle to one hip */
    double bone;                  /* thigh and shin are equally long */
    double ankle_height;
    double pace;  /* how far a foot travels each way */
    int knee;     /* 1 bends forward, -1 backward */
    double stoop; /* of the chest, in degrees */
    double lying; /* the height of the hips when it has fallen */
} Build;

/* Bones hang down -y from their rigs; a foot's rig is on the floor. Legs are mirror images. */
typedef struct {
    Rig pelvis, chest;
    struct {
        Rig thigh, shin, foot;
    } legs[2];
} Skeleton;

Skeleton skeleton_pose(Rig root, const Build *build, const Pose *pose);

/* White, for the game to tint by alert state, or dead glass. */
Material machine_visor(const Pose *pose);

/* How far forward an arm swings in the walk, from -1 to 1. */
double machine_swing(const Pose *pose, int hand);

/* A hinge along x. */
void put_joint(Rig rig, double radius, double width);

/* A row of `count` bolt heads. */
void put_bolts(Rig rig, Vec3 first, Vec3 step, int count);

/* A hydraulic ram. */
void put_ram(Rig rig, Vec3 from, Vec3 to, double radius);

/* Each returns where its visor is. Nothing on its back shines, so that its heading shows in the
 * dark. */
typedef Vec3 MachineBuilder(Rig root, const Pose *pose);
MachineBuilder build_rusher, build_gunner, build_heavy;

#endif
