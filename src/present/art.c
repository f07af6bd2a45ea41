#include "art.h"

#include <stdlib.h>

#include "cub3d/game/appearance.h"

typedef struct {
    const char *name;
    TextureUse use;
    int32_t columns, rows;
} BundledFile;

static const BundledFile BUNDLED[ART_COUNT] = {
    [ART_SKY] = {"sky/night", TEXTURE_SKY, 1, 1},
    [ART_DOOR + KEY_COLOR_NONE] = {"doors/plain", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_RED] = {"doors/red", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_GREEN] = {"doors/green", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_BLUE] = {"doors/blue", TEXTURE_SURFACE, 1, 1},
    [ART_DOOR + KEY_COLOR_YELLOW] = {"doors/yellow", TEXTURE_SURFACE, 1, 1},
    [ART_JAMB] = {"doors/jamb", TEXTURE_SURFACE, 1, 1},
    [ART_SWITCH_OFF] = {"doors/switch_off", TEXTURE_SURFACE, 1, 1},
    [ART_SWITCH_ON] = {"doors/switch_on", TEXTURE_SURFACE, 1, 1},
    [ART_EXIT] = {"doors/exit", TEXTURE_SURFACE, 1, 1},
    [ART_CEILING_LAMP] = {"lamps/ceiling", TEXTURE_SPRITE, LAMP_FRAMES, 1},
    [ART_STANDING_LAMP] = {"lamps/standing", TEXTURE_SPRITE, LAMP_FRAMES, 1},
    [ART_BOLT] = {"effects/bolt", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
    [ART_SPARK] = {"effects/spark", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
    [ART_SMOKE] = {"effects/smoke", TEXTURE_SPRITE, EFFECT_FRAMES, 1},
};

typedef struct {
    bool bundled[ART_COUNT];
    bool models[SCENE_TILE_COUNT];
    uint8_t *material_uses; /* by MaterialId: a bit for each TextureUse */
} Needs;

static bool is_billboard(const Tile *tile)
{
    return tile->kind == TILE_LIGHT || tile->kind == TILE_PROP || pickup_on(tile) != PICKUP_COUNT;
}

/* What a thing looks like if its scene does not say; ART_COUNT if that is no sheet of BUNDLED. */
static BundledArt default_art(const Scene *scene, Cell cell)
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
    case TILE_LIGHT:
        if (tile->light.fixture == FIXTURE_NONE)
            return ART_COUNT;
        return tile->light.fixture == FIXTURE_STANDING || scene_has_sky_at(scene, cell.x, cell.y)
                   ? ART_STANDING_LAMP
                   : ART_CEILING_LAMP;
    default:
        return ART_COUNT;
    }
}

static void need_material(Needs *needs, MaterialId material, TextureUse use)
{
    if (material != MATERIAL_NONE)
        needs->material_uses[material] |= (uint8_t)(1 << use);
}

static void need_combat(Needs *needs, EnemyType enemy)
{
    needs->bundled[ART_ENEMY + enemy] = true;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        needs->bundled[ART_HAND + weapon] = true;
    needs->bundled[ART_BOLT] = needs->bundled[ART_SPARK] = needs->bundled[ART_SMOKE] = true;
}

static void need_for_thing(Needs *needs, const Scene *scene, const Thing *thing)
{
    const Tile *tile = thing->tile;
    const BundledArt usual = default_art(scene, (Cell){thing->x, thing->y});
    const bool is_plain = tile->texture == MATERIAL_NONE;
    if (is_plain && usual != ART_COUNT)
        needs->bundled[usual] = true;
    if (is_plain && tile->kind == TILE_PROP)
        needs->models[(uint8_t)tile->symbol] = true;
    if (tile_is_switch(tile))
        needs->bundled[ART_SWITCH_OFF] = needs->bundled[ART_SWITCH_ON] = true;
    if (tile->kind == TILE_DOOR)
        needs->bundled[ART_JAMB] = true;
    if (tile->kind == TILE_ENEMY)
        need_combat(needs, tile->enemy.type);
}

static void find_needs(Needs *needs, const Scene *scene)
{
    for (Face face = 0; face < FACE_COUNT; face++)
        need_material(needs, scene->walls[face], TEXTURE_SURFACE);
    need_material(needs, scene->floor, TEXTURE_SURFACE);
    need_material(needs, scene->ceiling, TEXTURE_SURFACE);
    need_material(needs, scene->door, TEXTURE_SURFACE);
    for (const Tile *tile = scene->tiles; tile < scene->tiles + SCENE_TILE_COUNT; tile++) {
        need_material(needs, tile->floor, TEXTURE_SURFACE);
        need_material(needs, tile->ceiling, TEXTURE_SURFACE);
        need_material(needs, tile->texture_on, TEXTURE_SURFACE);
        need_material(needs, tile->jamb, TEXTURE_SURFACE);
        need_material(needs, tile->texture, is_billboard(tile) ? TEXTURE_SPRITE : TEXTURE_SURFACE);
    }
    for (size_t i = 0; i < scene->thing_count; i++)
        need_for_thing(needs, scene, &scene->things[i]);
    needs->bundled[ART_SKY] = scene->has_sky && scene->sky == MATERIAL_NONE;
}

/* These two return how many orders they wrote. */
static int32_t order_materials(SheetOrder *orders, Art *art, Scene *scene, const Needs *needs)
{
    SheetOrder *order = orders;
    for (size_t id = 0; id < scene->material_count; id++) {
        Material *material = &scene->materials[id];
        const SheetOrder *first = order;
        if (scene->has_sky && id == scene->sky)
            *order++ = (SheetOrder){&art->sky, TEXTURE_SKY, .material = material};
        if (needs->material_uses[id] >> TEXTURE_SURFACE & 1)
            *order++ = (SheetOrder){&art->surfaces[id], TEXTURE_SURFACE, .material = material};
        if (needs->material_uses[id] >> TEXTURE_SPRITE & 1)
            *order++ = (SheetOrder){&art->sprites[id], TEXTURE_SPRITE, .material = material};
        if (order == first + 1) /* no other thread will be reading it */
            order[-1].spent = &material->image;
    }
    return (int32_t)(order - orders);
}

/* The sheet of an enemy, weapon or pick-up goes by the name in its row. */
static SheetOrder bundled_order(Sheet *sheet, BundledArt id)
{
    BundledFile file = BUNDLED[id];
    const char *kind = "";
    if (id < ART_HAND) {
        file = (BundledFile){"enemies/", TEXTURE_SPRITE, ENEMY_VIEW_COUNT, ENEMY_ROWS};
        kind = ENEMY_KINDS[id - ART_ENEMY].name;
    } else if (id < ART_HAND + WEAPON_COUNT) {
        file = (BundledFile){"weapons/", TEXTURE_SPRITE, HAND_FRAMES, 1};
        kind = WEAPON_KINDS[id - ART_HAND].name;
    } else if (id >= ART_ITEM && id < ART_ITEM + PICKUP_COUNT) {
        file = (BundledFile){"items/", TEXTURE_SPRITE, 1, 1};
        kind = PICKUP_KINDS[id - ART_ITEM].name;
    }
    SheetOrder order = {sheet, file.use, .columns = file.columns, .rows = file.rows};
    snprintf(order.name, sizeof order.name, "%s%s", file.name, kind);
    return order;
}

static int32_t order_bundled(SheetOrder *orders, Art *art, const Needs *needs)
{
    const Scene *scene = art->scene;
    SheetOrder *order = orders;
    for (BundledArt id = 0; id < ART_COUNT; id++)
        if (needs->bundled[id])
            *order++ = bundled_order(&art->bundled[id], id);
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        if (!needs->models[symbol])
            continue;
        *order = (SheetOrder){&art->models[symbol], TEXTURE_SPRITE, .columns = 1, .rows = 1};
        snprintf((order++)->name, sizeof order->name, "props/%s", scene->tiles[symbol].prop.model);
    }
    return (int32_t)(order - orders);
}

static bool make_sheets(Art *art, Scene *scene, const Art *previous, const char *data_folder,
                        Pool *pool, Error *error)
{
    const size_t materials = art->scene->material_count;
    art->surfaces = calloc(materials, sizeof(Sheet));
    art->sprites = calloc(materials, sizeof(Sheet));
    art->current = calloc(materials, sizeof(Texture *));
    Needs needs = {.material_uses = calloc(materials, 1)};
    SheetOrder *orders = calloc(ART_COUNT + SCENE_TILE_COUNT + 1 + 2 * materials, sizeof *orders);
    bool made = false;
    if (art->surfaces && art->sprites && art->current && needs.material_uses && orders) {
        find_needs(&needs, art->scene);
        for (BundledArt id = 0; previous && id < ART_COUNT; id++)
            needs.bundled[id] &= previous->bundled[id].count == 0;
        made = sheets_make(orders, order_materials(orders, art, scene, &needs), data_folder, pool,
                           error);
        scene_free_images(scene); /* to make room for the bundled ones */
        made = made &&
               sheets_make(orders, order_bundled(orders, art, &needs), data_folder, pool, error);
    } else {
        error_no_memory(error);
    }
    free(orders);
    free(needs.material_uses);
    return made;
}

Art *art_create(Scene *scene, const Art *previous, const char *data_folder, Pool *pool,
                Error *error)
{
    Art *art = calloc(1, sizeof *art);
    if (!art) {
        error_no_memory(error);
        return NULL;
    }
    art->scene = scene;
    if (make_sheets(art, scene, previous, data_folder, pool, error))
        return art;
    art_destroy(art);
    return NULL;
}

void art_inherit(Art *art, Art *previous)
{
    for (BundledArt id = 0; previous && id < ART_COUNT; id++) {
        if (art->bundled[id].count == 0) {
            art->bundled[id] = previous->bundled[id];
            previous->bundled[id] = (Sheet){0};
        }
    }
}

static void flatten(Sheet *sheet, TextureUse use, const Material *material)
{
    if (sheet->count == 0)
        return;
    Sheet flat = {0};
    Error error;
    /* The material has no image any more. */
    if (sheets_make(&(SheetOrder){&flat, use, .material = material}, 1, NULL, NULL, &error)) {
        sheet_free(sheet);
        *sheet = flat;
    } else {
        sheet_free(&flat);
    }
}

void art_drop_textures(Art *art)
{
    const Scene *scene = art->scene;
    for (size_t id = 0; id < scene->material_count; id++)
        flatten(&art->surfaces[id], TEXTURE_SURFACE, &scene->materials[id]);
    if (scene->sky != MATERIAL_NONE)
        flatten(&art->sky, TEXTURE_SKY, &scene->materials[scene->sky]);
}

static void free_sheets(Sheet *sheets, size_t count)
{
    for (size_t i = 0; sheets && i < count; i++)
        sheet_free(&sheets[i]);
}

void art_destroy(Art *art)
{
    if (!art)
        return;
    free_sheets(art->bundled, ART_COUNT);
    free_sheets(art->models, SCENE_TILE_COUNT);
    sheet_free(&art->sky);
    free_sheets(art->surfaces, art->scene->material_count);
    free_sheets(art->sprites, art->scene->material_count);
    free(art->surfaces);
    free(art->sprites);
    free(art->current);
    free(art);
}

void art_animate(Art *art, uint32_t tick)
{
    for (size_t id = 0; id < art->scene->material_count; id++)
        art->current[id] = sheet_at_tick(&art->surfaces[id], tick);
}

const Sheet *art_for_thing(const Art *art, Cell cell)
{
    const Tile *tile = scene_tile_at(art->scene, cell.x, cell.y);
    if (tile->texture != MATERIAL_NONE)
        return &art->sprites[tile->texture];
    if (tile->kind == TILE_PROP)
        return &art->models[(uint8_t)tile->symbol];
    const BundledArt id = default_art(art->scene, cell);
    return id == ART_COUNT ? NULL : &art->bundled[id];
}
