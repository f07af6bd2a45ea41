#include "cub3d/game/kinds.h"

#include "units.h"

/* clang-format off */
const EnemyKind ENEMY_KINDS[ENEMY_TYPE_COUNT] = {
    /* Soon faster than a sprint, but frail: stand and shoot, or lose it in the dark. */
    [ENEMY_LIGHT] = {
        .name = "light",
        .health = 40, .sight = FIXED(13), .has_torch = true,
        .target_radius = FIXED(0.28), .front_damage = FIXED(1),
        .patrol_speed = CELLS_A_SECOND(1.3), .chase_speed = CELLS_A_SECOND(3.5),
        .top_speed = CELLS_A_SECOND(6.2), .lunges = true,
        .turn_speed = DEGREES_A_SECOND(420), .stride = FIXED(1.5),
        .attack_range = FIXED(0.85), .reach = FIXED(1.2), .arc_cosine = FIXED(0.8),
        .damage = 20,
        .wind_up_ticks = SECONDS(0.4), .recover_ticks = SECONDS(0.35),
        .cooldown_ticks = SECONDS(0.25),
    },
    /* Keeps its distance: change course to dodge the bolt, or break the line. */
    [ENEMY_MEDIUM] = {
        .name = "medium",
        .health = 60, .sight = FIXED(13), .has_torch = true,
        .target_radius = FIXED(0.3), .front_damage = FIXED(1),
        .patrol_speed = CELLS_A_SECOND(1.1), .chase_speed = CELLS_A_SECOND(2.4),
        .top_speed = CELLS_A_SECOND(3.2),
        .turn_speed = DEGREES_A_SECOND(240), .stride = FIXED(1.4),
        .attack_range = FIXED(11), .bolt_speed = CELLS_A_SECOND(9),
        .keeps_near = FIXED(2.5), .keeps_far = FIXED(5),
        .damage = 22,
        .wind_up_ticks = SECONDS(0.55), .recover_ticks = SECONDS(0.3),
        .cooldown_ticks = SECONDS(0.9),
    },
    /* Turns slowly and is long getting over a blow: draw one, and get behind it. */
    [ENEMY_HEAVY] = {
        .name = "heavy",
        .health = 120, .sight = FIXED(13), .has_torch = true,
        .target_radius = FIXED(0.4), .front_damage = FIXED(0.25),
        .patrol_speed = CELLS_A_SECOND(0.8), .chase_speed = CELLS_A_SECOND(1.45),
        .top_speed = CELLS_A_SECOND(2.2),
        .turn_speed = DEGREES_A_SECOND(80), .stride = FIXED(1.3),
        .attack_range = FIXED(1.4), .reach = FIXED(1.9), .arc_cosine = FIXED(0.6),
        .damage = 40,
        .wind_up_ticks = SECONDS(0.75), .recover_ticks = SECONDS(0.9),
        .cooldown_ticks = SECONDS(0.3),
    },
};

const WeaponKind WEAPON_KINDS[WEAPON_COUNT] = {
    [WEAPON_STRIKE] = {
        .name = "strike", .title = "Strike", .is_issued = true,
        .damage = 20, .range = FIXED(1.25), .funnel = FIXED(0.8),
        .cycle_ticks = SECONDS(0.45), .noise = FIXED(4),
    },
    [WEAPON_PISTOL] = {
        .name = "pistol", .title = "Pistol", .is_issued = true,
        .damage = 20, .pellets = 1, .range = FIXED(40), .funnel = FIXED(0.08),
        .rounds_per_shot = 1, .magazine = 8,
        .cycle_ticks = SECONDS(0.3), .reload_ticks = SECONDS(1),
        .recoil = FIXED(0.7), .noise = FIXED(12),
    },
    [WEAPON_SCATTERGUN] = {
        .name = "scattergun", .title = "Scattergun",
        .damage = 13, .pellets = 7, .pellet_gap = 2200,
        .range = FIXED(14), .funnel = FIXED(0.04),
        .rounds_per_shot = 2, .magazine = 4,
        .cycle_ticks = SECONDS(0.8), .reload_ticks = SECONDS(1.5),
        .recoil = FIXED(1), .noise = FIXED(12),
    },
};

#define SMALL .size = 0.34f
#define KEY(color) TILE_KEY, .key = (color), SMALL, .hovers = true

const PickupKind PICKUP_KINDS[PICKUP_COUNT] = {
    [PICKUP_DATA] =       {"data", "Data", KEY(KEY_COLOR_NONE), .is_collectible = true},
    [PICKUP_RED_KEY] =    {"key_red", "Red key", KEY(KEY_COLOR_RED)},
    [PICKUP_GREEN_KEY] =  {"key_green", "Green key", KEY(KEY_COLOR_GREEN)},
    [PICKUP_BLUE_KEY] =   {"key_blue", "Blue key", KEY(KEY_COLOR_BLUE)},
    [PICKUP_YELLOW_KEY] = {"key_yellow", "Yellow key", KEY(KEY_COLOR_YELLOW)},
    [PICKUP_HEALTH] =     {"health", "Health", TILE_HEALTH, .stock = STOCK_HEALTH, .amount = 25, SMALL},
    [PICKUP_AMMO] =       {"ammo", "Ammunition", TILE_AMMO, .stock = STOCK_AMMO, .amount = 8, SMALL},
    [PICKUP_DECOYS] =     {"decoy", "Decoys", TILE_AMMO, .supply = SUPPLY_DECOYS,
                           .stock = STOCK_DECOYS, .amount = 2, SMALL},
    [PICKUP_DARTS] =      {"darts", "Darts", TILE_AMMO, .supply = SUPPLY_DARTS,
                           .stock = STOCK_DARTS, .amount = 2, SMALL},
    [PICKUP_SCATTERGUN] = {"scattergun", "Scattergun", TILE_WEAPON, .stock = STOCK_AMMO, .amount = 12,
                           .weapon = WEAPON_SCATTERGUN, .size = 0.55f},
};
/* clang-format on */

Pickup pickup_on(const Tile *tile)
{
    Pickup pickup = 0;
    while (pickup < PICKUP_COUNT &&
           (PICKUP_KINDS[pickup].tile != tile->kind || PICKUP_KINDS[pickup].key != tile->key ||
            PICKUP_KINDS[pickup].supply != tile->supply))
        pickup++;
    return pickup;
}
