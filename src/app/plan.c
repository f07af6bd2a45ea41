/* cub3d plan: a picture of a scene from above, even of one that does not play. */
#include "cub3d/plan/plan.h"

#include "commands.h"
#include "cub3d/base/log.h"
#include "cub3d/platform/system.h"
#include "outputs.h"
#include "progress_meter.h"

/* In bytes: more than play has, since a plan shows all of a large scene at once. */
enum { PLAN_LIGHT_BUDGET = 512 << 20 };

static bool write_plan(const Scene *scene, const char *path, const SceneOptions *tools,
                       Error *error)
{
    Image image = {0};
    World *world = world_create(scene, error);
    Lightmap *lightmap = world ? lightmap_create_within(PLAN_LIGHT_BUDGET, world, tools->pool,
                                                        tools->progress, error)
                               : NULL;
    const bool written = lightmap && plan_draw(&image, world, lightmap, error) &&
                         image_write_png(&image, path, error);
    image_free(&image);
    lightmap_destroy(lightmap);
    world_destroy(world);
    return written;
}

static int plan_scene(const Options *options, Pool *pool)
{
    ProgressMeter meter;
    progress_meter_start(&meter);
    SceneOptions reading = options_for_scene(options, pool, &meter.progress);
    reading.keep_unplayable = true;
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(options->scenes[0], &reading, &diagnostics);
    diagnostics_print(&diagnostics, stderr, system_wants_color(stderr));
    diagnostics_free(&diagnostics);
    if (!scene)
        return STATUS_FAILED;
    scene_free_images(scene);
    Error error;
    const bool written = outputs_check(options, scene, &error) &&
                         write_plan(scene, options->output, &reading, &error);
    if (!written)
        log_error("%s", error.text);
    else if (!scene->playable)
        log_note("the scene does not play, but its plan is in %s", options->output);
    scene_destroy(scene);
    return written ? STATUS_OK : STATUS_FAILED;
}

int command_plan(const Options *options)
{
    Error error;
    if (!outputs_check(options, NULL, &error)) {
        log_error("%s", error.text);
        return STATUS_FAILED;
    }
    Pool *pool = pool_create(options->threads, &error);
    if (!pool) {
        log_error("%s", error.text);
        return STATUS_FAILED;
    }
    const int status = plan_scene(options, pool);
    pool_destroy(pool);
    return status;
}
