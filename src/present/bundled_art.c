#include "bundled_art.h"

#include <stdio.h>

typedef struct {
    const char *name;
    TextureUse use;
    int32_t columns, rows;
} BundledFile;

static const BundledFile FILES[ART_COUNT] = {
    [ART_SKY] = {"sky/night", TEXTURE_SKY, 1, 1},
    [ART_DOOR + KEY_COLOR_NONE] = {"doors/plain", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_RED] = {"doors/red", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_GREEN] = {"doors/green", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_BLUE] = {"doors/blue", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_YELLOW] = {"doors/yellow", TEXTURE_SURFACE, 1, 1},
    [ART_JAMB] = {"doors/jamb", TEXTURE_SURFACE, 1, 1},
    [ART_SWITCH_OFF] = {"doors/switch_off", TEXTURE_SURFACE, 1, 1},
    [ART_SWITCH_ON] = {"doors/switch_on", TEXTURE_SURFACE, 1, 1},
    [ART_ALARM_OFF] = {"doors/alarm_off", TEXTURE_SURFACE, 1, 1},
    [ART_ALARM_ON] = {"doors/alarm_on", TEXTURE_SURFACE, 1, 1},
    [ART_ALARM_CUT] = {"doors/alarm_cut", TEXTURE_SURFACE, 1, 1},
    [ART_EXIT] = {"doors/exit", TEXTURE_SURFACE, 1, 1},
    [ART_GLASS] = {"panes/glass", TEXTURE_PANE, 1, 1},
    [ART_BROKEN_GLASS] = {"panes/glass_broken", TEXTURE_PANE, 1, 1},
    [ART_BARS] = {"panes/bars", TEXTURE_PANE, 1, 1},
    [ART_CEILING_LAMP] = {"lamps/ceiling", TEXTURE_SPRITE, LAMP_FRAMES, 1},
    [ART_STANDING_LAMP] = {"lamps/standing", TEXTURE_SPRITE, LAMP_FRAMES, 1},
    [ART_SEARCHLIGHT] = {"lamps/searchlight", TEXTURE_SPRITE, LAMP_FRAMES, 1},
    [ART_DECOY] = {"items/decoy", TEXTURE_SPRITE, 1, 1},
    [ART_DEBRIS] = {"props/debris", TEXTURE_SPRITE, 1, 1},
    [ART_BOLT] = {"effects/bolt", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
    [ART_SPARK] = {"effects/spark", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
    [ART_SHARDS] = {"effects/shards", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
    [ART_SMOKE] = {"effects/smoke", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
    [ART_BLAST] = {"effects/blast", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
};

enum { CLOSE_UP_COLUMNS = 5, CLOSE_UP_ROWS = 4 };

int32_t close_up_of(int32_t frame)
{
    enum { FIRST_FRONT = 8, FIRST_BACK = 15, WRECK = 19, WALK_ROWS = 4 };
    const int32_t row = frame / ENEMY_VIEWS, view = frame % ENEMY_VIEWS;
    if (row == ENEMY_POSES - 1)
        return view == ENEMY_VIEWS - 1 ? WRECK : -1;
    if (row == 0)
        return view;
    if (view == 0)
        return FIRST_FRONT + row - 1;
    return view == ENEMY_VIEWS / 2 && row <= WALK_ROWS ? FIRST_BACK + row - 1 : -1;
}

static bool has_close_up(int32_t frame)
{
    return close_up_of(frame) >= 0;
}

/* The sheet of an enemy, weapon or pick-up goes by the name in its row. */
SheetOrder bundled_order(Sheet *sheet, BundledArt id)
{
    BundledFile file = FILES[id];
    const char *kind = "";
    if (id < ART_CLOSE_UP) {
        file = (BundledFile){"enemies/", TEXTURE_SPRITE, ENEMY_VIEWS, ENEMY_POSES};
        kind = ENEMY_KINDS[id - ART_ENEMY].name;
    } else if (id < ART_HAND) {
        file = (BundledFile){"closeups/", TEXTURE_SPRITE, CLOSE_UP_COLUMNS, CLOSE_UP_ROWS};
        kind = ENEMY_KINDS[id - ART_CLOSE_UP].name;
    } else if (id < ART_HAND + WEAPON_COUNT) {
        file = (BundledFile){"weapons/", TEXTURE_SPRITE, HAND_FRAMES, 1};
        kind = WEAPON_KINDS[id - ART_HAND].name;
    } else if (id >= ART_FALL && id < ART_FALL + ENEMY_TYPE_COUNT) {
        file = (BundledFile){"falls/", TEXTURE_SPRITE, FALL_FRAMES, 1};
        kind = ENEMY_KINDS[id - ART_FALL].name;
    } else if (id >= ART_ITEM && id < ART_ITEM + PICKUP_COUNT) {
        file = (BundledFile){"items/", TEXTURE_SPRITE, 1, 1};
        kind = PICKUP_KINDS[id - ART_ITEM].name;
    }
    SheetOrder order = {sheet, file.use, .columns = file.columns, .rows = file.rows};
    order.leaves_out = id < ART_CLOSE_UP ? has_close_up : NULL;
    snprintf(order.name, sizeof order.name, "%s%s", file.name, kind);
    return order;
}

BundledArt bundled_art_at(const Scene *scene, Cell cell)
{
    const Tile *tile = scene_tile_at(scene, cell.x, cell.y);
    const Pickup pickup = pickup_on(tile);
    if (pickup != PICKUP_COUNT)
        return ART_ITEM + pickup;
    switch (tile->kind) {
    case TILE_DOOR:
        return ART_DOOR + tile->key;
    case TILE_EXIT:
        return ART_EXIT;
    case TILE_PANE:
        return tile->pane.bars ? ART_BARS : ART_GLASS;
    case TILE_LIGHT:
        if (tile->light.fixture == FIXTURE_NONE)
            return ART_COUNT;
        if (tile->light.fixture == FIXTURE_CEILING && !scene_has_sky_at(scene, cell.x, cell.y))
            return ART_CEILING_LAMP;
        return tile->light.cone > 0 ? ART_SEARCHLIGHT : ART_STANDING_LAMP;
    default:
        return ART_COUNT;
    }
}

const WeaponPicture *own_weapon_picture(const Scene *scene, Weapon weapon)
{
    static const SceneWeapon NAMED[WEAPON_COUNT] = {[WEAPON_STRIKE] = SCENE_WEAPON_STRIKE,
                                                    [WEAPON_PISTOL] = SCENE_WEAPON_PISTOL,
                                                    [WEAPON_SCATTERGUN] = SCENE_WEAPON_SCATTERGUN};
    return &scene->weapons[NAMED[weapon]];
}

static void need_range(bool needs[ART_COUNT], BundledArt first, BundledArt last)
{
    for (BundledArt id = first; id <= last; id++)
        needs[id] = true;
}

static void need_for_enemy(const Scene *scene, const TileEnemy *enemy, bool needs[ART_COUNT])
{
    if (!enemy->custom || enemy->custom->sheet == MATERIAL_NONE)
        needs[ART_ENEMY + enemy->type] = needs[ART_CLOSE_UP + enemy->type] =
            needs[ART_FALL + enemy->type] = true;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        needs[ART_HAND + weapon] = own_weapon_picture(scene, weapon)->sheet == MATERIAL_NONE;
    need_range(needs, ART_DECOY, ART_BLAST);
}

void bundled_find_needs(const Scene *scene, bool needs[ART_COUNT])
{
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        const Tile *tile = thing->tile;
        const BundledArt usual = bundled_art_at(scene, thing_cell(thing));
        if (tile->texture == MATERIAL_NONE && usual != ART_COUNT)
            needs[usual] = true;
        if (tile_is_switch(tile))
            need_range(needs, ART_SWITCH_OFF, ART_SWITCH_ON);
        if (tile->kind == TILE_WALL && tile->alarm)
            need_range(needs, ART_ALARM_OFF, ART_ALARM_CUT);
        needs[ART_JAMB] |= tile->kind == TILE_DOOR;
        needs[ART_BROKEN_GLASS] |= tile->kind == TILE_PANE && tile->pane.breakable;
        if (tile->kind == TILE_ENEMY)
            need_for_enemy(scene, &tile->enemy, needs);
    }
    needs[ART_SKY] = scene->has_sky && scene->sky == MATERIAL_NONE;
}
