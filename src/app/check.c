/* `cub3d check`: reads scenes as a compiler would, and touches no device. */
#include <stdlib.h>

#include "commands.h"
#include "cub3d/audio/sound_bank.h"
#include "cub3d/base/log.h"
#include "cub3d/platform/system.h"
#include "cub3d/ui/font.h"

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void print_count(size_t scenes, size_t refused, const size_t totals[SEVERITY_COUNT])
{
    size_t errors = totals[SEVERITY_ERROR];
    size_t warnings = totals[SEVERITY_WARNING];
    printf("%zu scene%s: %zu ok, %zu refused; %zu error%s, %zu warning%s\n", scenes, plural(scenes),
           scenes - refused, refused, errors, plural(errors), warnings, plural(warnings));
}

int command_check(const Options *options)
{
    Error error;
    Pool *pool = pool_create(options->threads, &error);
    if (!pool) {
        log_error("%s", error.text);
        return STATUS_FAILED;
    }
    SceneOptions reading = options_for_scene(options, pool, NULL);
    reading.advise = true;
    reading.check_sound = sound_file_check;
    reading.find_missing_glyph = font_first_missing;
    size_t totals[SEVERITY_COUNT] = {0};
    size_t refused = 0;
    for (int32_t i = 0; i < options->scene_count; i++) {
        Diagnostics diagnostics = {0};
        Scene *scene = scene_load(options->scenes[i], &reading, &diagnostics);
        refused += scene == NULL;
        for (int severity = 0; severity < SEVERITY_COUNT; severity++)
            totals[severity] += diagnostics.totals[severity];
        diagnostics_print(&diagnostics, stderr, system_wants_color(stderr));
        diagnostics_free(&diagnostics);
        scene_destroy(scene);
    }
    pool_destroy(pool);
    print_count((size_t)options->scene_count, refused, totals);
    return refused > 0 ? STATUS_FAILED : STATUS_OK;
}
