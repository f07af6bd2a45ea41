/* `cub3d legend`: how each character of a map is understood, as TILE lines. */
#include "commands.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/system.h"

static void print_tile(const Tile *tile)
{
    printf("TILE %c ", tile->symbol);
    Span rest = span_of(tile->meaning);
    for (Span part; span_split(rest, '\t', &part, &rest); putchar('\t'))
        span_write_escaped(part, stdout);
    span_write_escaped(rest, stdout);
    printf("  # %s\n", tile->reason);
}

int command_legend(const Options *options)
{
    SceneOptions reading = options_for_scene(options, NULL, NULL);
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(options->scenes[0], &reading, &diagnostics);
    if (!scene)
        diagnostics_print(&diagnostics, stderr, system_wants_color(stderr));
    for (int32_t symbol = 0; scene && symbol < SCENE_TILE_COUNT; symbol++) {
        if (scene->tiles[symbol].is_in_map)
            print_tile(&scene->tiles[symbol]);
    }
    const int status = scene ? STATUS_OK : STATUS_FAILED;
    diagnostics_free(&diagnostics);
    scene_destroy(scene);
    return status;
}
