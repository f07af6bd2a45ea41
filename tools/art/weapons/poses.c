/* How the weapons are held in each frame. The eye is at the origin. */
#include "catalogue.h"
#include "painted/flare.h"
#include "solid/studio.h"
#include "weapons/arms.h"
#include "weapons/glove.h"

enum { FRAME_WIDTH = 384, FRAME_HEIGHT = 288 };

typedef enum { GUN_REST, GUN_AIM, GUN_FIRE, GUN_RECOIL, GUN_OPEN, GUN_LOAD, FRAME_COUNT } GunFrame;

/* The screen's height at the window, and as shares of that a frame's height and how far right of
 * the middle it is when not aiming. src/present/hand.c places frames by the same shares. */
static const double SCREEN = 46, FRAME_SHARE = 0.56, HIP_SHIFT = 0.24;

typedef struct {
    Vec3 at;
    double turn, pitch, roll;
    double action; /* of the slide, the pump or the arc, from 0 to 1 */
} Hold;

static Studio studio_for(bool aiming)
{
    Vec3 window = vec(aiming ? 0 : HIP_SHIFT * SCREEN, (FRAME_SHARE - 1) / 2 * SCREEN, -50);
    return (Studio){{grey(0), window, FRAME_SHARE * SCREEN}, &SPRITE_LIGHTING, 0.24, 0.36, 3};
}

static Rig held(Rig root, const Hold *hold)
{
    Rig rig = rig_move(root, hold->at.x, hold->at.y, hold->at.z);
    return rig_roll(rig_pitch(rig_turn(rig, hold->turn), hold->pitch), hold->roll);
}

static void shoot_gun(Picture *picture, Frame frame, Rig gun, double muzzle, double flash_radius)
{
    Studio studio = studio_for(frame.column == GUN_AIM);
    if (frame.column == GUN_FIRE) {
        Vec3 flash = rig_to_model(&gun, vec(0, 0, muzzle - 3));
        flare_flame(picture, camera_project(&studio.camera, picture, flash), flash_radius);
        put_lamp(gun, vec(-4, 6, muzzle + 4), GLOW_AMBER, 3, 34);
    }
    studio_shoot(&studio, gun.model, picture);
    picture_bloom(picture, 3, 0.4, false);
}

static void pistol(Picture *picture, Frame frame)
{
    static const Hold holds[FRAME_COUNT] = {
        [GUN_REST] = {{13.4, -7, -47}, -15, 2, 3, 0},
        [GUN_AIM] = {{0, -PISTOL_SIGHT_HEIGHT, -42}, 0, 0, 0, 0},
        [GUN_FIRE] = {{13.4, -7.2, -46}, -15, 1, 3, 0.5},
        [GUN_RECOIL] = {{13.4, -6.6, -44.5}, -14, 14, 7, 1},
        [GUN_OPEN] = {{15, -6.4, -49}, -42, 14, 24, 1},
        [GUN_LOAD] = {{14.4, -6, -50}, -38, 17, 20, 1},
    };
    static const Grip firing = {
        1.55, 2.6, 1.6, {{-2, 3.4, 3.4}, {-2.8, 4.2, 0.2}, {-2.6, 4.2, -2.6}}};
    static const Grip loading = {1.1, 1.8, 0, {{-1, 2, 3.6}, {-1.6, 4.4, 2.4}, {-1.4, 6.4, 1.4}}};
    const Hold *hold = &holds[frame.column];
    Rig gun = held(model_create(), hold), handle = pistol_handle(gun);
    put_pistol(gun, hold->action);
    put_hand(handle, &firing, vec(frame.column == GUN_AIM ? 7 : 16, -40, -22));
    if (frame.column >= GUN_OPEN) {
        Rig magazine = frame.column == GUN_OPEN ? rig_roll(rig_move(handle, -6, -6, -5), 12)
                                                : rig_move(handle, 0, -5, 0);
        put_magazine(magazine);
        put_hand(rig_mirror(rig_move(magazine, 0, -5, 0), -1), &loading, vec(-3, -40, -26));
    }
    shoot_gun(picture, frame, gun, PISTOL_MUZZLE, 84);
}

static void scattergun(Picture *picture, Frame frame)
{
    static const Hold holds[FRAME_COUNT] = {
        [GUN_REST] = {{13.6, -11.4, -38}, -14, 4, 0, 0},
        [GUN_AIM] = {{0, -SCATTERGUN_SIGHT_HEIGHT, -29}, 0, 0, 0, 0},
        [GUN_FIRE] = {{13.2, -12, -36}, -14, 2, 0, 0},
        [GUN_RECOIL] = {{13, -11.8, -35}, -15, 10, 4, 1},
        [GUN_OPEN] = {{17.4, -14.4, -44}, -23, 14, 24, 0},
        [GUN_LOAD] = {{17, -13.8, -44}, -22, 14, 28, 0},
    };
    static const Grip firing = {
        1.7, 2.5, 1.6, {{-1.6, 3.6, 3.4}, {-2.9, 3.8, 0.4}, {-2.8, 3, -2.2}}};
    static const Grip pumping = {2.7, 3.3, 0, {{-2.4, 1.4, 3.2}, {-3.6, 4, 1.4}, {-3.6, 6.6, 0.4}}};
    static const Grip loading = {1, 1, 0, {{-1.4, 2, 2.8}, {-1.6, 4.4, 1.8}, {-1, 6.6, 1.2}}};
    const Hold *hold = &holds[frame.column];
    Rig gun = held(model_create(), hold);
    Vec3 elbow = vec(frame.column == GUN_AIM ? -13 : -2, -36, -44);
    put_scattergun(gun, hold->action);
    put_hand(scattergun_handle(gun), &firing, vec(15, -40, -22));
    if (frame.column >= GUN_OPEN) {
        Rig hand =
            frame.column == GUN_OPEN ? rig_move(gun, -5, -13, -22) : rig_move(gun, -3, -11, -17);
        hand = rig_roll(rig_pitch(hand, -25), 15);
        put_shell(rig_move(hand, 0, 3.6, 0));
        put_hand(rig_mirror(hand, -1), &loading, elbow);
    } else {
        Rig under = rig_pitch(
            rig_roll(rig_move(scattergun_pump(gun, hold->action), 0.5, -1.6, 0), 40), -90);
        put_hand(rig_turn(rig_mirror(under, -1), 180), &pumping, elbow);
    }
    shoot_gun(picture, frame, gun, SCATTERGUN_MUZZLE, 96);
}

/* A blow lands as it begins, so the thrust comes at once and the rest is the way back. */
static void strike(Picture *picture, Frame frame)
{
    static const Hold holds[FRAME_COUNT] = {
        {{18, -24, -56}, -4, -52, -15, 0},   {{13, -19, -64}, -8, -72, -14, 1},
        {{12, -19, -66}, -8, -72, -12, 0.8}, {{13.6, -20, -63}, -8, -68, -14, 0.45},
        {{16, -22, -59}, -6, -61, -15, 0.2}, {{17.4, -23.6, -57}, -5, -55, -15, 0.05},
    };
    static const Grip grip = {1.7, 1.7, 0, {{-1.4, 2, 3.2}, {-2.5, 4.2, 1.2}, {-2.5, 4.8, -1.4}}};
    const Hold *hold = &holds[frame.column];
    Studio studio = studio_for(false);
    Rig prod = held(model_create(), hold);
    Point left =
        camera_project(&studio.camera, picture, rig_to_model(&prod, vec(-2.2, PROD_TIP, 0)));
    Point right =
        camera_project(&studio.camera, picture, rig_to_model(&prod, vec(2.2, PROD_TIP, 0)));
    put_prod(prod, hold->action);
    put_hand(rig_turn(prod, -25), &grip, vec(19, -42, -30));
    studio_shoot(&studio, prod.model, picture);
    flare_arc(picture, left, right, frame.column);
    for (int bolt = 0; bolt < (int)(9 * hold->action); bolt++) {
        double bearing = 2.4 * bolt + frame.column, reach = 46 * hold->action;
        Point from = bolt % 2 ? left : right;
        flare_arc(picture, from,
                  (Point){from.x + reach * cos(bearing), from.y + 0.7 * reach * sin(bearing)},
                  10 * frame.column + bolt);
    }
    picture_bloom(picture, 4, 0.7, false);
}

const SheetRecipe WEAPONS[] = {
    {"weapons/pistol", pistol, FRAME_WIDTH, FRAME_HEIGHT, FRAME_COUNT, 1, NULL},
    {"weapons/scattergun", scattergun, FRAME_WIDTH, FRAME_HEIGHT, FRAME_COUNT, 1, NULL},
    {"weapons/strike", strike, FRAME_WIDTH, FRAME_HEIGHT, FRAME_COUNT, 1, NULL},
    {0},
};
