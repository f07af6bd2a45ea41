/* The textures that one scene needs: its own, and those of the bundled ones that it uses. */
#ifndef CUB3D_PRESENT_ART_H
#define CUB3D_PRESENT_ART_H

#include "cub3d/game/game.h"
#include "cub3d/present/sheet.h"

/* The large sheets come first, so that the threads that load them finish together. */
typedef enum {
    ART_ENEMY,                               /* plus an EnemyType */
    ART_HAND = ART_ENEMY + ENEMY_TYPE_COUNT, /* plus a Weapon */
    ART_SKY = ART_HAND + WEAPON_COUNT,
    ART_DOOR, /* plus a KeyColor */
    ART_JAMB = ART_DOOR + KEY_COLOR_COUNT,
    ART_SWITCH_OFF,
    ART_SWITCH_ON,
    ART_EXIT,
    ART_ITEM, /* plus a Pickup */
    ART_CEILING_LAMP = ART_ITEM + PICKUP_COUNT,
    ART_STANDING_LAMP,
    ART_BOLT,
    ART_SPARK,
    ART_SMOKE,
    ART_COUNT,
} BundledArt;

/* How the bundled sheets are laid out; docs/art.md shows them. */
enum {
    ENEMY_ROW_STAND,
    ENEMY_ROW_WALK,
    ENEMY_WALK_ROWS = 4,
    ENEMY_ROW_WIND_UP = 5,
    ENEMY_ROW_STRIKE,
    ENEMY_ROW_HURT,
    ENEMY_ROW_DEATH,
    ENEMY_ROWS
};
enum { GUN_REST, GUN_AIM, GUN_FIRE, GUN_RECOIL, GUN_RELOAD, HAND_FRAMES = 6 };
enum { LAMP_ON, LAMP_OFF, LAMP_BROKEN, LAMP_FRAMES };
enum { EFFECT_FRAMES = 4 };

/* A sheet that the scene has no use for may be empty. */
typedef struct {
    const Scene *scene;
    Sheet bundled[ART_COUNT];
    Sheet models[SCENE_TILE_COUNT]; /* the bundled props, by map character */
    Sheet sky;                      /* the scene's own */
    Sheet *surfaces, *sprites;      /* by MaterialId */
    const Texture **current;        /* the frame that each surface shows; see art_animate */
} Art;

/* Uses up the scene's images; the scene must outlive the art. Bundled sheets that `previous` (or
 * NULL) has are not read again: art_inherit moves them over, once nothing else can fail. */
Art *art_create(Scene *scene, const Art *previous, const char *data_folder, Pool *pool,
                Error *error);
void art_inherit(Art *art, Art *previous);
void art_destroy(Art *art);

/* Makes room for another scene: this one's surfaces and sky become flat colours. */
void art_drop_textures(Art *art);

/* Brings `current` to a tick. */
void art_animate(Art *art, uint32_t tick);

/* The billboard of a light, prop or pick-up; NULL for a light that has no fixture. */
const Sheet *art_for_thing(const Art *art, Cell cell);

#endif
