/* A row for each kind of enemy, weapon and pick-up; the rules, the art and the HUD ask the row.
 * Units are those of tuning.h. Saves and replays know a kind by its `name`, so rows may move. */
#ifndef CUB3D_GAME_KINDS_H
#define CUB3D_GAME_KINDS_H

#include "cub3d/scene/tile.h"

typedef struct {
    const char *name; /* its sheet is textures/enemies/NAME.png */
    int32_t health;
    Fixed sight;         /* how far it sees a fully lit player */
    Fixed target_radius; /* to shots */
    Fixed front_damage;  /* the share that gets through from the front */
    Fixed patrol_speed, chase_speed;
    Fixed top_speed; /* that a long chase works up to */
    bool lunges;     /* keeps coming as it winds up */
    bool has_torch;  /* to search with */
    Angle turn_speed;
    Fixed stride;
    Fixed attack_range;          /* where it starts an attack */
    Fixed reach;                 /* of a blow */
    Fixed arc_cosine;            /* of the angle either side of ahead within which a blow lands */
    Fixed bolt_speed;            /* 0 if it strikes blows instead */
    Fixed keeps_near, keeps_far; /* the distance that a shooter keeps */
    int32_t damage;
    int32_t wind_up_ticks, recover_ticks, cooldown_ticks;
} EnemyKind;

typedef enum { WEAPON_STRIKE, WEAPON_PISTOL, WEAPON_SCATTERGUN, WEAPON_COUNT } Weapon;

typedef struct {
    const char *name;  /* its sheet is textures/weapons/NAME.png */
    const char *title; /* for the HUD */
    bool is_issued;    /* a new game has it */
    int32_t damage;    /* of one pellet */
    int32_t pellets;   /* 0 for a weapon that strikes */
    Angle pellet_gap;
    Fixed range;
    Fixed funnel; /* its half-width for each cell of range, where that is more than the body's */
    int32_t rounds_per_shot, magazine;
    int32_t cycle_ticks, reload_ticks;
    Fixed recoil;
    Fixed noise; /* how far it carries; for the strike, one that does not kill silently */
} WeaponKind;

/* What the player has a number of. */
typedef enum { STOCK_NONE, STOCK_HEALTH, STOCK_AMMO, STOCK_DECOYS, STOCK_DARTS } Stock;

typedef enum {
    PICKUP_DATA,
    PICKUP_RED_KEY,
    PICKUP_GREEN_KEY,
    PICKUP_BLUE_KEY,
    PICKUP_YELLOW_KEY,
    PICKUP_HEALTH,
    PICKUP_AMMO,
    PICKUP_DECOYS,
    PICKUP_DARTS,
    PICKUP_SCATTERGUN,
    PICKUP_COUNT,
} Pickup;

typedef struct {
    const char *name;  /* its picture is textures/items/NAME.png */
    const char *title; /* for the notice */
    TileKind tile;     /* with `key` and `supply`, the tiles that it lies on */
    KeyColor key;      /* that it gives */
    Supply supply;
    bool is_collectible;
    Stock stock;    /* that it adds to; a peaceful game leaves out all that have one */
    int32_t amount; /* where the scene gives none */
    Weapon weapon;  /* that it gives; WEAPON_STRIKE for none */
    float size;     /* the height of its picture; no rule reads it */
    bool hovers;
} PickupKind;

extern const EnemyKind ENEMY_KINDS[ENEMY_TYPE_COUNT];
extern const WeaponKind WEAPON_KINDS[WEAPON_COUNT];
extern const PickupKind PICKUP_KINDS[PICKUP_COUNT];

/* PICKUP_COUNT if the tile is no pick-up. */
Pickup pickup_on(const Tile *tile);

static inline bool weapon_is_gun(Weapon weapon)
{
    return WEAPON_KINDS[weapon].pellets > 0;
}

#endif
