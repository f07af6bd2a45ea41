/* The pictures under textures/ that stand for whatever a scene gives no picture of its own. */
#ifndef CUB3D_PRESENT_BUNDLED_ART_H
#define CUB3D_PRESENT_BUNDLED_ART_H

#include "cub3d/game/kinds.h"
#include "cub3d/present/sheet.h"

/* The large sheets come first, so that the threads that load them finish together. */
typedef enum {
    ART_ENEMY,                                   /* plus an EnemyType */
    ART_CLOSE_UP = ART_ENEMY + ENEMY_TYPE_COUNT, /* likewise */
    ART_HAND = ART_CLOSE_UP + ENEMY_TYPE_COUNT,  /* plus a Weapon */
    ART_SKY = ART_HAND + WEAPON_COUNT,
    ART_FALL,                               /* plus an EnemyType */
    ART_DOOR = ART_FALL + ENEMY_TYPE_COUNT, /* plus a KeyColor */
    ART_JAMB = ART_DOOR + KEY_COLOR_COUNT,
    ART_SWITCH_OFF,
    ART_SWITCH_ON,
    ART_ALARM_OFF,
    ART_ALARM_ON,
    ART_ALARM_CUT,
    ART_EXIT,
    ART_GLASS,
    ART_BROKEN_GLASS,
    ART_BARS,
    ART_ITEM, /* plus a Pickup */
    ART_CEILING_LAMP = ART_ITEM + PICKUP_COUNT,
    ART_STANDING_LAMP,
    ART_SEARCHLIGHT,
    ART_DECOY,
    ART_DEBRIS,
    ART_BOLT,
    ART_SPARK,
    ART_SHARDS,
    ART_SMOKE,
    ART_BLAST,
    ART_COUNT,
} BundledArt;

/* How the sheets are laid out; docs/art.md shows them. */
enum { ENEMY_VIEWS = 8, ENEMY_POSES = 9, FALL_FRAMES = 8 };
enum { GUN_REST, GUN_AIM, GUN_FIRE, GUN_RECOIL, GUN_RELOAD, HAND_FRAMES = 6 };
enum { LAMP_ON, LAMP_OFF, LAMP_BROKEN, LAMP_FRAMES };
enum { EFFECT_FRAMES = 4 };

SheetOrder bundled_order(Sheet *sheet, BundledArt id);

/* The frame of a machine's close-ups that stands for one of its sheet, which is then left out;
 * or -1. */
int32_t close_up_of(int32_t frame);

/* What the thing in a cell looks like; ART_COUNT if that is none of these. */
BundledArt bundled_art_at(const Scene *scene, Cell cell);

/* Marks all that a game in the scene may show. */
void bundled_find_needs(const Scene *scene, bool needs[ART_COUNT]);

/* The picture that a scene gives a weapon; its sheet may be MATERIAL_NONE. */
const WeaponPicture *own_weapon_picture(const Scene *scene, Weapon weapon);

#endif
