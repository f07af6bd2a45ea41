/* What the machines share: a skeleton, its poses, and the layout of their sheets. */
#include "machines/machine.h"

#include "catalogue.h"
#include "common/noise.h"
#include "solid/studio.h"

enum { FRAME_SIZE = 160, DIRECTIONS = 8, WALK_FRAMES = 4 };

/* What is seen at striking range is drawn larger. */
enum { FALL_SIZE = 256, CLOSE_UP_SIZE = 320, CLOSE_UP_COLUMNS = 5, CLOSE_UP_ROWS = 4 };

typedef enum {
    ROW_IDLE,
    ROW_WALK,
    ROW_WIND_UP = ROW_WALK + WALK_FRAMES,
    ROW_STRIKE,
    ROW_HURT,
    ROW_DEATH,
    ROW_COUNT,
} Row;

Skeleton skeleton_pose(Rig root, const Build *build, const Pose *pose)
{
    double buckle = ramp(0, 0.75, pose->fall), topple = square(ramp(0.2, 1, pose->fall));
    double bob = pose->stride * 0.1 * build->pace * square(cos(pose->cycle));
    double height =
        mix(build->hip_height - bob - 3 * pose->wind_up - 4 * pose->strike, build->lying, buckle);
    double advance = -3 * pose->strike - 5 * pose->wind_up - 3 * pose->flinch - 12 * topple;
    double stoop = build->stoop + 4 * pose->stride + 14 * pose->strike - 10 * pose->wind_up -
                   22 * pose->flinch;
    Skeleton skeleton = {.pelvis = rig_move(root, 0, height, advance)};
    Rig waist = rig_turn(skeleton.pelvis, 7 * pose->stride * cos(pose->cycle) + 12 * pose->flinch);
    waist = rig_pitch(waist, mix(stoop, 84, topple));
    skeleton.chest =
        rig_roll(waist, 3 * pose->stride * sin(pose->cycle) + 3 * pose->flinch + 10 * topple);

    for (int i = 0; i < 2; i++) {
        int hand = 2 * i - 1;
        double brace = 0.15 * (1 - pose->stride) + 0.6 * (pose->strike + pose->wind_up);
        double ahead =
            build->pace * (hand * brace - machine_swing(pose, hand)) - (28 + 4 * hand) * topple;
        double lift = pose->stride * 0.5 * build->pace * greater(-hand * sin(pose->cycle), 0);
        double drop = height - build->ankle_height - lift, reach = ahead - advance;
        double slant = -atan2(reach, drop) / DEGREE;
        double bend = build->knee * acos(saturate(norm(reach, drop) / (2 * build->bone))) / DEGREE;
        Rig hip = rig_move(rig_mirror(skeleton.pelvis, hand), build->hip_width, 0, 0);
        skeleton.legs[i].thigh = rig_pitch(hip, slant - bend);
        skeleton.legs[i].shin =
            rig_pitch(rig_move(skeleton.legs[i].thigh, 0, -build->bone, 0), 2 * bend);
        Rig ankle = rig_pitch(rig_move(skeleton.legs[i].shin, 0, -build->bone, 0),
                              -slant - bend + 1.5 * lift + 60 * topple);
        skeleton.legs[i].foot = rig_move(ankle, 0, -build->ankle_height, 0);
    }
    return skeleton;
}

Material machine_visor(const Pose *pose)
{
    return pose->dark ? GLASS(0x14181c) : LIGHT(pose->alarmed ? 0xff2010 : GLOW_WHITE);
}

double machine_swing(const Pose *pose, int hand)
{
    return -hand * pose->stride * cos(pose->cycle);
}

void put_joint(Rig rig, double radius, double width)
{
    put(rig, IRON, side(disc(0, 0, radius), 0, width, 0.6));
    put(rig, CHROME, side(disc(0, 0, 0.45 * radius), 0, width + 1, 0.3));
}

void put_bolts(Rig rig, Vec3 first, Vec3 step, int count)
{
    for (int i = 0; i < count; i++)
        put(rig, STEEL, ball(add_scaled(first, step, i), 0.8));
}

void put_ram(Rig rig, Vec3 from, Vec3 to, double radius)
{
    put(rig, GUNMETAL, rod(from, blend(from, to, 0.55), radius));
    put(rig, CHROME, rod(from, to, 0.55 * radius));
}

static Pose pose_of(Frame frame)
{
    switch (frame.row) {
    case ROW_IDLE:
        return (Pose){0};
    case ROW_WIND_UP:
        return (Pose){.wind_up = 1};
    case ROW_STRIKE:
        return (Pose){.strike = 1};
    case ROW_HURT:
        return (Pose){.flinch = 1};
    case ROW_DEATH: {
        double time = frame.column / (DIRECTIONS - 1.0);
        return (Pose){.flinch = 1.3 * ramp(0.6, 0.1, time),
                      .fall = time,
                      .dark = frame.column == 3 || frame.column > 4};
    }
    default:
        return (Pose){.stride = 1, .cycle = TURN * (frame.row - ROW_WALK) / WALK_FRAMES};
    }
}

/* Sparks that fly out of the chest and fall as `age` goes from 0 to 1. */
static void put_sparks(Rig root, double age)
{
    for (int i = 0; i < 14; i++) {
        Vec3 speed = scale(vec(2 * chance(i, 1) - 1, 1.6 * chance(i, 2) - 0.5, 0.4), 40);
        Vec3 head = add_scaled(vec(0, 52 - 40 * square(age), 16), speed, 0.35 + 0.7 * age);
        Vec3 tail = add_scaled(add(head, vec(0, 6 * age, 0)), speed, -0.18 * (1 - age));
        put(root, LIGHT(GLOW_WHITE), limb(head, tail, 0.5, 0.15));
    }
}

/* A wedge of light from the visor, the way the machine looks. It goes under the model, and fades
 * out as the machine turns its back. */
static void draw_gaze(Picture *picture, const Camera *camera, Vec3 visor, Vec3 ahead)
{
    enum { PUFFS = 12 };
    double strength = 0.16 * ramp(-1, -0.4, ahead.z);
    for (int step = 0; step < PUFFS; step++) {
        double along = (double)step / PUFFS,
               radius = (4 + 9 * along) * picture->height / FRAME_SIZE;
        Point centre = camera_project(camera, picture, add_scaled(visor, ahead, 22 * along));
        for (int y = 0; y < picture->height; y++) {
            for (int x = 0; x < picture->width; x++) {
                double off = norm(x + 0.5 - centre.x, y + 0.5 - centre.y);
                double alpha = strength * (1.6 - 1.5 * along) * ramp(radius, 0.3 * radius, off);
                pixel_cover(picture_at(picture, x, y), (Pixel){.emitted = grey(alpha), alpha});
            }
        }
    }
}

static void shoot_machine(Picture *picture, MachineBuilder *build, Pose pose, double heading)
{
    static const Studio studio = {
        {{0, 46, 460}, {0, 49.6, 0}, 104}, &SPRITE_LIGHTING, 0.9, 0.62, 3};
    Rig root = model_create();
    /* A wreck is seen from above and lies back, so that none of it is below the picture. */
    Rig floor = rig_pitch(rig_move(root, 7 * ramp(0.3, 0.8, pose.fall),
                                   7 * ramp(0.3, 0.8, pose.fall), -50 * pose.fall),
                          16 * pose.fall);
    Rig body = rig_turn(floor, heading);
    Vec3 visor = build(body, &pose);
    if (pose.fall == 0 && pose.flinch == 0)
        draw_gaze(picture, &studio.camera, visor, body.forward);
    if (pose.flinch != 0)
        put_sparks(root, pose.fall * 1.5);
    studio_shoot(&studio, root.model, picture);
    picture_bloom(picture, 2 * picture->height / FRAME_SIZE, 0.3, false);
}

static void draw_machine(Picture *picture, Frame frame, MachineBuilder *build)
{
    Pose pose = pose_of(frame);
    shoot_machine(picture, build, pose,
                  frame.row == ROW_DEATH ? 62 * ramp(-0.2, 0.9, pose.fall)
                                         : 360.0 * frame.column / DIRECTIONS);
}

/* Struck from behind, it pitches forward, away from the viewer. */
static void draw_fall(Picture *picture, Frame frame, MachineBuilder *build)
{
    frame.row = ROW_DEATH;
    Pose pose = pose_of(frame);
    pose.flinch *= -0.6;
    shoot_machine(picture, build, pose, 180 - 56 * ramp(0, 0.9, pose.fall));
}

/* Every view of it standing, then its other poses from the front, its walk from behind, and its
 * wreck. */
static void draw_close_up(Picture *picture, Frame frame, MachineBuilder *build)
{
    enum { FIRST_FRONT = DIRECTIONS, FIRST_BACK = FIRST_FRONT + ROW_HURT, BACK = DIRECTIONS / 2 };
    int number = frame.row * CLOSE_UP_COLUMNS + frame.column;
    if (number < FIRST_FRONT)
        frame = (Frame){number, ROW_IDLE, NULL};
    else if (number < FIRST_BACK)
        frame = (Frame){0, ROW_WALK + number - FIRST_FRONT, NULL};
    else if (number < FIRST_BACK + WALK_FRAMES)
        frame = (Frame){BACK, ROW_WALK + number - FIRST_BACK, NULL};
    else
        frame = (Frame){DIRECTIONS - 1, ROW_DEATH, NULL};
    draw_machine(picture, frame, build);
}

static void light(Picture *picture, Frame frame)
{
    draw_machine(picture, frame, build_rusher);
}

static void medium(Picture *picture, Frame frame)
{
    draw_machine(picture, frame, build_gunner);
}

static void heavy(Picture *picture, Frame frame)
{
    draw_machine(picture, frame, build_heavy);
}

static void light_fall(Picture *picture, Frame frame)
{
    draw_fall(picture, frame, build_rusher);
}

static void medium_fall(Picture *picture, Frame frame)
{
    draw_fall(picture, frame, build_gunner);
}

static void heavy_fall(Picture *picture, Frame frame)
{
    draw_fall(picture, frame, build_heavy);
}

static void light_close_up(Picture *picture, Frame frame)
{
    draw_close_up(picture, frame, build_rusher);
}

static void medium_close_up(Picture *picture, Frame frame)
{
    draw_close_up(picture, frame, build_gunner);
}

static void heavy_close_up(Picture *picture, Frame frame)
{
    draw_close_up(picture, frame, build_heavy);
}

const SheetRecipe ENEMIES[] = {
    {"enemies/light", light, FRAME_SIZE, FRAME_SIZE, DIRECTIONS, ROW_COUNT, NULL},
    {"enemies/medium", medium, FRAME_SIZE, FRAME_SIZE, DIRECTIONS, ROW_COUNT, NULL},
    {"enemies/heavy", heavy, FRAME_SIZE, FRAME_SIZE, DIRECTIONS, ROW_COUNT, NULL},
    {"falls/light", light_fall, FALL_SIZE, FALL_SIZE, DIRECTIONS, 1, NULL},
    {"falls/medium", medium_fall, FALL_SIZE, FALL_SIZE, DIRECTIONS, 1, NULL},
    {"falls/heavy", heavy_fall, FALL_SIZE, FALL_SIZE, DIRECTIONS, 1, NULL},
    {"closeups/light", light_close_up, CLOSE_UP_SIZE, CLOSE_UP_SIZE, CLOSE_UP_COLUMNS,
     CLOSE_UP_ROWS, NULL},
    {"closeups/medium", medium_close_up, CLOSE_UP_SIZE, CLOSE_UP_SIZE, CLOSE_UP_COLUMNS,
     CLOSE_UP_ROWS, NULL},
    {"closeups/heavy", heavy_close_up, CLOSE_UP_SIZE, CLOSE_UP_SIZE, CLOSE_UP_COLUMNS,
     CLOSE_UP_ROWS, NULL},
    {0},
};
