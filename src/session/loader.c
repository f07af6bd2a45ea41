#include "loader.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/session/campaign.h"

struct Loader {
    const SceneOptions *options;
    bool skips_refused;
    LocalPlayer *player;
    LogMemory skipped; /* an attract loop meets the same broken files in each round */
};

Loader *loader_create(const SceneOptions *options, bool skips_refused, LocalPlayer *player,
                      Error *error)
{
    Loader *loader = malloc(sizeof *loader);
    if (loader)
        *loader = (Loader){.options = options, .skips_refused = skips_refused, .player = player};
    else
        error_no_memory(error);
    return loader;
}

void loader_destroy(Loader *loader)
{
    free(loader);
}

static Game *start_game(Loader *loader, const Scene *scene, const LevelOrder *order, Error *error)
{
    if (!order->save) {
        GameOptions options = order->options;
        options.has_start = options.has_start && game_can_start_at(scene, options.start);
        return game_create(scene, &options, error);
    }
    bool has_restarted = false;
    Game *game = save_restore(order->save, scene, &has_restarted, error);
    if (game && has_restarted) {
        Error news;
        error_set(&news,
                  "%s has changed since the game was saved, so the level starts again. You keep "
                  "what you brought to it",
                  path_name(scene->path));
        local_player_report(loader->player, NOTICE_WARNING, &news);
    }
    return game;
}

/* Two levels' pictures at once would be the peak of memory. The old ones go before the new are
 * read, but not for a scene that is going to be refused. */
static void make_room(const Loader *loader, Level *level, const char *path)
{
    SceneOptions options = *loader->options;
    options.text_only = true;
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &options, &diagnostics);
    if (scene)
        level_drop_textures(level);
    scene_destroy(scene);
    diagnostics_free(&diagnostics);
}

static Scene *read_scene(Loader *loader, const char *path, Error *error)
{
    if (loader->skips_refused) {
        error_set(error, "no scene from %s on can be played", path);
        return campaign_open_playable(path, loader->options, &loader->skipped, NULL);
    }
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, loader->options, &diagnostics);
    if (scene)
        local_player_show_warnings(loader->player, &diagnostics);
    else
        *error = diagnostic_in_words(&diagnostics, diagnostics_first(&diagnostics, SEVERITY_ERROR));
    diagnostics_free(&diagnostics);
    return scene;
}

static bool load_scene(Loader *loader, Level **level, const LevelOrder *order, Error *error)
{
    make_room(loader, *level, order->path);
    Scene *scene = read_scene(loader, order->path, error);
    Game *game = scene ? start_game(loader, scene, order, error) : NULL;
    if (!game) {
        scene_destroy(scene);
        return false;
    }
    const SceneOptions *options = loader->options;
    const LevelTools tools = {
        .data_folder = options->data_folder, .pool = options->pool, .progress = options->progress};
    Level *next = level_create(scene, game, *level, &tools, error);
    if (!next)
        return false;
    level_destroy(*level);
    *level = next;
    return true;
}

bool loader_load(Loader *loader, Level **level, const LevelOrder *order, Error *error)
{
    const Scene *loaded = level_game(*level)->scene;
    if (order->reads_afresh || level_is_bare(*level) ||
        (strcmp(order->path, loaded->path) != 0 && !file_is_same(order->path, loaded->path)))
        return load_scene(loader, level, order, error);
    Game *game = start_game(loader, loaded, order, error);
    if (game)
        level_replace_game(*level, game);
    return game != NULL;
}
