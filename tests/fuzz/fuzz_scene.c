/* Fuzzes the scene reader, and holds what it returns to the promises of scene.h. */
#include <unistd.h>

#include "cub3d/scene/scene.h"
#include "fuzz.h"

__attribute__((no_sanitize("coverage", "undefined"))) static void check_harmless(const char *text)
{
    for (; text && *text; text++)
        assert((unsigned char)*text >= ' ' || *text == '\n');
}

static void check_material(const Scene *scene, MaterialId id, bool optional)
{
    assert(id < scene->material_count || (optional && id == MATERIAL_NONE));
}

static void check_pictures(const Scene *scene)
{
    for (size_t id = 0; id < scene->material_count; id++) {
        const Material *material = &scene->materials[id];
        assert(!material->path == !material->image.pixels);
        assert(material->frames >= 1 && material->image.width % material->frames == 0);
    }
}

static void check_thing(const Scene *scene, const Thing *thing)
{
    const Tile *tile = thing->tile;
    assert(scene_tile_at(scene, thing->x, thing->y) == tile);
    check_material(scene, tile->texture, true);
    check_harmless(tile->hint);
    check_harmless(tile->note);
    check_harmless(tile->goal);
    for (int32_t i = 0; i < tile->enemy.patrol_length; i++) {
        const Cell stop = tile->enemy.patrol[i];
        assert(!tile_blocks_the_way(scene_tile_at(scene, stop.x, stop.y)));
    }
    assert(!tile->enemy.custom || tile->enemy.custom < scene->enemies + scene->enemy_count);
}

static void check_playable(const Scene *scene)
{
    assert(!tile_blocks_the_way(scene_tile_at(scene, scene->spawn.x, scene->spawn.y)));
    for (int face = 0; face < FACE_COUNT; face++)
        check_material(scene, scene->walls[face], false);
    for (int32_t i = 0; i < scene->width * scene->height; i++) {
        assert(scene->cells[i] < SCENE_TILE_COUNT);
        assert(!scene->put_cells || scene->put_cells[i] < scene->tile_count);
        assert(!scene->terrain_ids || scene->terrain_ids[i] < scene->terrain_count);
    }
    for (int32_t id = 0; id < scene->terrain_count; id++) {
        const Terrain *terrain = &scene->terrains[id];
        assert(terrain->bottom <= terrain->top && terrain->top <= terrain->roof);
        check_material(scene, terrain->floor, false);
        check_material(scene, terrain->ceiling, false);
        check_material(scene, terrain->side, true);
    }
    for (size_t i = 0; i < scene->thing_count; i++)
        check_thing(scene, &scene->things[i]);
    check_harmless(scene->title);
    check_harmless(scene->goal);
    check_harmless(scene->brief);
}

static bool is_accepted(const uint8_t *data, size_t size, bool strict, bool text_only)
{
    const SceneOptions options = {
        .strict = strict, .advise = true, .keep_unplayable = true, .text_only = text_only};
    Diagnostics diagnostics = {0};
    Scene *scene =
        scene_parse("/nowhere/fuzz.cub", (const char *)data, size, &options, &diagnostics);
    bool accepted = scene && scene->playable;
    assert(accepted == !diagnostics_first(&diagnostics, SEVERITY_ERROR));
    for (size_t i = 0; i < diagnostics.count; i++) {
        check_harmless(diagnostics.items[i].message);
        check_harmless(diagnostics.items[i].excerpt);
        check_harmless(diagnostics.items[i].help);
    }
    if (accepted)
        check_playable(scene);
    if (accepted && !text_only)
        check_pictures(scene);
    if (scene && scene->leak) {
        Cell end = scene->leak[scene->leak_length - 1];
        assert(!accepted && scene_tile_at(scene, end.x, end.y)->kind == TILE_VOID);
    }
    diagnostics_free(&diagnostics);
    scene_destroy(scene);
    return accepted;
}

/* A scene in a folder that does not exist has no folders above it, so the search for its images
 * stays among the test data: that is quick, and the same on every machine. */
int LLVMFuzzerInitialize(__attribute__((unused)) int *count, __attribute__((unused)) char ***words)
{
    const int status = chdir("tests/data/scenes");
    assert(status == 0);
    return status;
}

/* Pictures, which have fuzzers of their own, and --strict take their turn by the input's length. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { TURNS = 16 };
    const bool text_only = size % TURNS != 0;
    const bool plays = is_accepted(data, size, false, text_only);
    if (size % TURNS <= 1)
        assert(!is_accepted(data, size, true, text_only) || plays);
    return 0;
}
