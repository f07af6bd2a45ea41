#include "art.h"

#include <stdlib.h>
#include <string.h>

/* The sheets that are to be made for an Art. */
typedef struct {
    Art *art, *previous;
    Scene *scene;
    SheetOrder *orders;
    int32_t count;
    int32_t *readers; /* by MaterialId: how many orders read its image */
} Plan;

/* `old` is the previous art's sheet of the same picture, or NULL. */
static void want(Plan *plan, SheetOrder order, Sheet *old)
{
    if (order.sheet->columns > 0) /* it is wanted already */
        return;
    order.sheet->columns = order.columns;
    if (old && old->columns == order.columns && old->count == order.columns * order.rows) {
        order.sheet->fps = order.material ? order.material->fps : 0;
        plan->art->kept[plan->art->kept_count++] = (KeptSheet){order.sheet, old};
        return;
    }
    plan->orders[plan->count++] = order;
    if (order.material)
        plan->readers[order.material - plan->scene->materials]++;
}

/* The id that a material's picture has in the previous art's scene, or MATERIAL_NONE. */
static MaterialId previous_id(const Plan *plan, MaterialId id)
{
    const Material *material = &plan->scene->materials[id];
    if (!plan->previous || plan->previous->is_flat ||
        material->kept >= plan->previous->scene->material_count)
        return MATERIAL_NONE;
    const char *path = plan->previous->scene->materials[material->kept].path;
    return path && material->path && strcmp(path, material->path) == 0 ? material->kept
                                                                       : MATERIAL_NONE;
}

static void want_material(Plan *plan, MaterialId id, TextureUse use)
{
    if (id == MATERIAL_NONE || plan->art->materials[id].by_use[use].columns > 0)
        return;
    const Material *material = &plan->scene->materials[id];
    const MaterialId old = previous_id(plan, id);
    want(plan,
         (SheetOrder){&plan->art->materials[id].by_use[use], use, material,
                      .columns = material->frames, .rows = 1},
         old != MATERIAL_NONE ? &plan->previous->materials[old].by_use[use] : NULL);
}

static TextureUse use_of_picture(const Tile *tile)
{
    if (tile->kind == TILE_LIGHT || tile->kind == TILE_PROP || pickup_on(tile) != PICKUP_COUNT)
        return TEXTURE_SPRITE;
    return tile->kind == TILE_PANE ? TEXTURE_PANE : TEXTURE_SURFACE;
}

static void want_materials(Plan *plan)
{
    const Scene *scene = plan->scene;
    if (scene->has_sky)
        want_material(plan, scene->sky, TEXTURE_SKY);
    for (Face face = 0; face < FACE_COUNT; face++)
        want_material(plan, scene->walls[face], TEXTURE_SURFACE);
    want_material(plan, scene->door, TEXTURE_SURFACE);
    for (int32_t i = 0; i < scene->terrain_count; i++) {
        want_material(plan, scene->terrains[i].floor, TEXTURE_SURFACE);
        want_material(plan, scene->terrains[i].ceiling, TEXTURE_SURFACE);
        want_material(plan, scene->terrains[i].side, TEXTURE_SURFACE);
    }
    for (const Tile *tile = scene->tiles; tile < scene->tiles + scene->tile_count; tile++) {
        want_material(plan, tile->texture, use_of_picture(tile));
        want_material(plan, tile->texture_on, TEXTURE_SURFACE);
        want_material(plan, tile->jamb, TEXTURE_SURFACE);
    }
}

/* Unless its line says otherwise, a sheet is one row; or, with the shape of a bundled one, laid out
 * as that is. */
static SheetOrder enemy_order(Sheet *sheet, const SceneEnemy *enemy, const Material *material)
{
    const Image *image = &material->image;
    const int32_t views = enemy->views > 0 ? enemy->views : 1;
    const bool is_like_ours = views > 1 && image->width * ENEMY_POSES == image->height * views;
    return (SheetOrder){sheet, TEXTURE_SPRITE, material, .columns = views,
                        .rows = enemy->poses > 0 ? enemy->poses
                                : is_like_ours   ? ENEMY_POSES
                                                 : 1};
}

static void want_figures(Plan *plan)
{
    const Scene *scene = plan->scene;
    Art *previous = plan->previous;
    for (int32_t i = 0; i < scene->enemy_count; i++) {
        const MaterialId id = scene->enemies[i].sheet;
        if (id == MATERIAL_NONE)
            continue;
        const MaterialId old = previous_id(plan, id);
        const bool is_kept = old != MATERIAL_NONE && previous->scene->enemies[i].sheet == old;
        want(plan, enemy_order(&plan->art->enemies[i], &scene->enemies[i], &scene->materials[id]),
             is_kept ? &previous->enemies[i] : NULL);
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const WeaponPicture *picture = own_weapon_picture(scene, weapon);
        if (picture->sheet == MATERIAL_NONE)
            continue;
        const MaterialId old = previous_id(plan, picture->sheet);
        const bool is_kept =
            old != MATERIAL_NONE && own_weapon_picture(previous->scene, weapon)->sheet == old;
        want(plan,
             (SheetOrder){&plan->art->hands[weapon], TEXTURE_SPRITE,
                          &scene->materials[picture->sheet], .columns = picture->frames, .rows = 1},
             is_kept ? &previous->hands[weapon] : NULL);
    }
}

static Model *find_model(const Art *art, const char *name)
{
    for (int32_t i = 0; art && i < art->model_count; i++)
        if (strcmp(art->models[i].name, name) == 0)
            return &art->models[i];
    return NULL;
}

static void want_model(Plan *plan, const Tile *tile)
{
    Art *art = plan->art;
    Model *model = find_model(art, tile->prop.model);
    if (!model) {
        model = &art->models[art->model_count++];
        memcpy(model->name, tile->prop.model, sizeof model->name);
        SheetOrder order = {&model->sheet, TEXTURE_SPRITE, .columns = 1, .rows = 1};
        snprintf(order.name, sizeof order.name, "props/%s", model->name);
        Model *old = find_model(plan->previous, model->name);
        want(plan, order, old ? &old->sheet : NULL);
    }
    art->model_of_tile[tile - plan->scene->tiles] = (int32_t)(model - art->models);
}

static void want_bundled(Plan *plan)
{
    const Scene *scene = plan->scene;
    bool needs[ART_COUNT] = {false};
    bundled_find_needs(scene, needs);
    for (BundledArt id = 0; id < ART_COUNT; id++) {
        Sheet *old = plan->previous ? &plan->previous->bundled[id] : NULL;
        if (needs[id])
            want(plan, bundled_order(&plan->art->bundled[id], id), old);
    }
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++)
        if (thing->tile->kind == TILE_PROP && thing->tile->texture == MATERIAL_NONE)
            want_model(plan, thing->tile);
}

static bool make_sheets(Plan *plan, const char *data_folder, Pool *pool, Error *error)
{
    want_materials(plan);
    want_figures(plan);
    for (SheetOrder *order = plan->orders; order < plan->orders + plan->count; order++) {
        const ptrdiff_t id = order->material - plan->scene->materials;
        if (plan->readers[id] == 1) /* no other thread will be reading it */
            order->spent = &plan->scene->materials[id].image;
    }
    const bool made = sheets_make(plan->orders, plan->count, data_folder, pool, error);
    scene_free_images(plan->scene); /* to make room for the bundled ones */
    if (!made)
        return false;
    plan->count = 0;
    want_bundled(plan);
    return sheets_make(plan->orders, plan->count, data_folder, pool, error);
}

Art *art_create(Scene *scene, Art *previous, const char *data_folder, Pool *pool, Error *error)
{
    const size_t materials = scene->material_count, tiles = (size_t)scene->tile_count;
    const size_t most_sheets =
        TEXTURE_USE_COUNT * materials + SCENE_MAX_ENEMY_KINDS + WEAPON_COUNT + ART_COUNT + tiles;
    Art *art = calloc(1, sizeof *art);
    if (!art) {
        error_no_memory(error);
        return NULL;
    }
    *art = (Art){
        .scene = scene,
        .materials = calloc(materials, sizeof *art->materials),
        .models = calloc(tiles, sizeof *art->models),
        .model_of_tile = calloc(tiles, sizeof *art->model_of_tile),
        .surfaces = calloc(materials, sizeof(Texture *)),
        .panes = calloc(materials, sizeof(Texture *)),
        .kept = calloc(most_sheets, sizeof *art->kept),
    };
    Plan plan = {art,   previous,
                 scene, calloc(most_sheets, sizeof *plan.orders),
                 0,     calloc(materials, sizeof *plan.readers)};
    const bool has_room = art->materials && art->models && art->model_of_tile && art->surfaces &&
                          art->panes && art->kept && plan.orders && plan.readers;
    const bool made =
        has_room ? make_sheets(&plan, data_folder, pool, error) : error_no_memory(error);
    free(plan.readers);
    free(plan.orders);
    if (made)
        return art;
    art_destroy(art);
    return NULL;
}

void art_inherit(Art *art)
{
    for (; art->kept_count > 0; art->kept_count--) {
        const KeptSheet sheet = art->kept[art->kept_count - 1];
        sheet.to->frames = sheet.from->frames;
        sheet.to->count = sheet.from->count;
        *sheet.from = (Sheet){0};
    }
}

static void flatten(Sheet *sheet, TextureUse use, Rgb color)
{
    if (sheet->count == 0)
        return;
    Sheet flat = {0};
    Error error;
    const SheetOrder order = {&flat, use, &(Material){.color = color}, .columns = 1, .rows = 1};
    if (sheets_make(&order, 1, NULL, NULL, &error)) {
        sheet_free(sheet);
        *sheet = flat;
    } else {
        sheet_free(&flat);
    }
}

void art_drop_textures(Art *art)
{
    art->is_flat = true;
    for (size_t id = 0; id < art->scene->material_count; id++) {
        Sheet *sheets = art->materials[id].by_use;
        flatten(&sheets[TEXTURE_SURFACE], TEXTURE_SURFACE, art->scene->materials[id].color);
        flatten(&sheets[TEXTURE_SKY], TEXTURE_SKY, art->scene->materials[id].color);
    }
}

static void free_sheets(Sheet *sheets, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        sheet_free(&sheets[i]);
}

void art_destroy(Art *art)
{
    if (!art)
        return;
    free_sheets(art->bundled, ART_COUNT);
    free_sheets(art->enemies, SCENE_MAX_ENEMY_KINDS);
    free_sheets(art->hands, WEAPON_COUNT);
    for (int32_t i = 0; i < art->model_count; i++)
        sheet_free(&art->models[i].sheet);
    for (size_t id = 0; art->materials && id < art->scene->material_count; id++)
        free_sheets(art->materials[id].by_use, TEXTURE_USE_COUNT);
    free(art->kept);
    free(art->panes);
    free(art->surfaces);
    free(art->model_of_tile);
    free(art->models);
    free(art->materials);
    free(art);
}

void art_animate(Art *art, uint32_t tick)
{
    for (size_t id = 0; id < art->scene->material_count; id++) {
        art->surfaces[id] = sheet_at_tick(&art->materials[id].by_use[TEXTURE_SURFACE], tick);
        art->panes[id] = sheet_at_tick(&art->materials[id].by_use[TEXTURE_PANE], tick);
    }
}

const Sheet *art_for_thing(const Art *art, Cell cell)
{
    const TileId id = scene_tile_id(art->scene, cell.x, cell.y);
    const Tile *tile = &art->scene->tiles[id];
    if (tile->texture != MATERIAL_NONE)
        return &art->materials[tile->texture].by_use[TEXTURE_SPRITE];
    if (tile->kind == TILE_PROP)
        return &art->models[art->model_of_tile[id]].sheet;
    const BundledArt usual = bundled_art_at(art->scene, cell);
    return usual == ART_COUNT ? NULL : &art->bundled[usual];
}

static const Sheet *own_or_bundled(const Art *art, const Sheet *own, BundledArt usual)
{
    return own && own->count > 0 ? own : &art->bundled[usual];
}

const Sheet *art_for_enemy(const Art *art, const TileEnemy *enemy)
{
    const Sheet *own = enemy->custom ? &art->enemies[enemy->custom - art->scene->enemies] : NULL;
    return own_or_bundled(art, own, ART_ENEMY + enemy->type);
}

const Sheet *art_for_hand(const Art *art, Weapon weapon)
{
    return own_or_bundled(art, &art->hands[weapon], ART_HAND + weapon);
}

const Sheet *art_for_sky(const Art *art)
{
    const MaterialId id = art->scene->sky;
    return own_or_bundled(art, id != MATERIAL_NONE ? &art->materials[id].by_use[TEXTURE_SKY] : NULL,
                          ART_SKY);
}
