/* A frame is two rounds of jobs: finding what each group of columns shows; then drawing its strips,
 * band by band. Strips and bands are fixed, so how they are shared out changes no pixel. */
#include "cub3d/render/renderer.h"

#include <stdlib.h>

#include "clips.h"
#include "output.h"
#include "overlay_draw.h"
#include "planes.h"
#include "sprites.h"
#include "trace.h"
#include "walls_draw.h"

enum {
    TRACE_JOBS_PER_THREAD = 8,
    FEW_SPRITES = 8,
    MOST_JOBS = (RENDERER_MAX_SIDE / STRIP_WIDTH + 1) * (RENDERER_MAX_SIDE / BAND_ROWS + 1),
};

/* What one thread writes to. */
typedef struct {
    _Alignas(CACHE_LINE) uint32_t block[BLOCK_MARGIN + BAND_ROWS * BLOCK_PITCH];
    OutputScratch output;
    ItemRange items[AREA_MAX_ROWS / BAND_ROWS];
    Tracer tracer;
    PlaneBrush planes;
    WallBrush walls;
    PictureChoice bodies, shadows;
    RenderProfile profile;
    int64_t lap_start;
} Worker;

struct Renderer {
    void *allocation;
    Pool *pool;
    RenderClock clock;
    int32_t trace_jobs;
    PixelBox areas[MOST_JOBS]; /* of the drawing jobs */
    Frame frame;
    Output output;
    Visible visible;
    Sky sky;
    Sprites sprites;
    Worker workers[];
};

Renderer *renderer_create(const Kernels *kernels, Pool *pool, Error *error)
{
    /* With calloc, the room for sizes that are never drawn takes no memory. */
    uint8_t *allocation =
        calloc(1, CACHE_LINE + sizeof(Renderer) + pool_size(pool) * sizeof(Worker));
    if (!allocation) {
        error_no_memory(error);
        return NULL;
    }
    Renderer *renderer = (Renderer *)(allocation + -(uintptr_t)allocation % CACHE_LINE);
    renderer->allocation = allocation;
    renderer->pool = pool;
    renderer->frame.kernels = kernels;
    renderer->sprites.shadow = sprites_create_shadow(error);
    if (!renderer->sprites.shadow) {
        free(allocation);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    texture_destroy(renderer->sprites.shadow);
    free(renderer->allocation);
}

static Worker *start_job(Renderer *renderer, int32_t worker_index)
{
    Worker *worker = &renderer->workers[worker_index];
    if (renderer->clock)
        worker->lap_start = renderer->clock();
    return worker;
}

static void end_lap(const Renderer *renderer, Worker *worker, RenderStage stage)
{
    if (!renderer->clock)
        return;
    const int64_t now = renderer->clock();
    worker->profile.time[stage] += now - worker->lap_start;
    worker->lap_start = now;
}

static void trace_job(void *context, int32_t index, int32_t worker_index)
{
    Renderer *renderer = context;
    Worker *worker = start_job(renderer, worker_index);
    const int32_t jobs = renderer->trace_jobs, groups = renderer->visible.groups;
    if (index == 0)
        sky_set_up(&renderer->sky, &renderer->frame);
    trace_groups(&worker->tracer, &renderer->visible, &renderer->frame, groups * index / jobs,
                 groups * (index + 1) / jobs);
    end_lap(renderer, worker, RENDER_STAGE_RAYS);
}

static void set_up_world(Renderer *renderer)
{
    const int32_t threads = pool_size(renderer->pool);
    renderer->trace_jobs = threads == 1 ? 1 : threads * TRACE_JOBS_PER_THREAD;
    visible_begin(&renderer->visible, renderer->frame.width);
    pool_run(renderer->pool, trace_job, renderer, renderer->trace_jobs);
    Worker *worker = start_job(renderer, 0);
    sprites_place(&renderer->sprites, &renderer->visible, &renderer->frame);
    end_lap(renderer, worker, RENDER_STAGE_RAYS);
}

static void draw_world(const Renderer *renderer, Worker *worker, const Band *band)
{
    const Frame *frame = &renderer->frame;
    planes_draw(&worker->planes, &renderer->sky, frame, band);
    pictures_draw(&worker->shadows, frame, band, 0, MAX_PANES_DEEP);
    end_lap(renderer, worker, RENDER_STAGE_PLANES);
    walls_draw(&worker->walls, frame, band, 0);
    end_lap(renderer, worker, RENDER_STAGE_WALLS);
    /* From the back: the sprites behind each depth of panes, then those panes. */
    for (int32_t panes = worker->walls.panes_deep; panes > 0; panes--) {
        pictures_draw(&worker->bodies, frame, band, panes, panes);
        walls_draw(&worker->walls, frame, band, panes);
    }
    pictures_draw(&worker->bodies, frame, band, 0, 0);
    end_lap(renderer, worker, RENDER_STAGE_SPRITES);
}

static void fill_band(const Band *band, uint32_t color)
{
    for (int32_t y = 0; y < band->box.height; y++)
        block_fill(band->block + y * BLOCK_PITCH, band->box.width, color);
}

static void prepare_world(const Renderer *renderer, Worker *worker, PixelBox area)
{
    const Visible *visible = &renderer->visible;
    const PictureList *bodies = &renderer->sprites.bodies, *shadows = &renderer->sprites.shadows;
    planes_begin(&worker->planes, visible, area);
    walls_begin(&worker->walls, visible, area);
    pictures_choose(&worker->bodies, bodies->pictures, bodies->count, visible, &renderer->frame,
                    area);
    pictures_choose(&worker->shadows, shadows->pictures, shadows->count, visible, &renderer->frame,
                    area);
}

static void draw_job(void *context, int32_t index, int32_t worker_index)
{
    Renderer *renderer = context;
    Worker *worker = start_job(renderer, worker_index);
    const Frame *frame = &renderer->frame;
    const PixelBox area = renderer->areas[index];
    if (frame->view->world)
        prepare_world(renderer, worker, area);
    overlay_find_ranges(frame->view->overlay, area, worker->items);

    /* Half a block leaves more of the cache for textures. But a turned one must fill cache lines,
     * and each sprite, or letter of a menu, costs something for each band. */
    const bool is_crowded =
        !frame->view->world || frame->veil || worker->bodies.count > FEW_SPRITES;
    const int32_t rows = renderer->output.transposed || is_crowded ? BAND_ROWS : BAND_ROWS / 2;
    for (int32_t y = area.y; y < box_bottom(area); y += rows) {
        const ItemRange *items = &worker->items[(y - area.y) / BAND_ROWS];
        const Band band = {box_overlap((PixelBox){area.x, y, area.width, rows}, area),
                           worker->block + BLOCK_MARGIN};
        if (frame->view->world)
            draw_world(renderer, worker, &band);
        else
            fill_band(&band, frame->veil_haze.add);
        if (items->end > 0) {
            overlay_draw(frame, &band, *items);
            end_lap(renderer, worker, RENDER_STAGE_OVERLAY);
        }
        output_band(&renderer->output, &band, &worker->output);
        end_lap(renderer, worker, RENDER_STAGE_OUTPUT);
    }
    frame->kernels->flush();
}

/* Large jobs first, which cost less to start; then ever smaller, so that threads end together. */
static int32_t plan_jobs(PixelBox *areas, int32_t width, int32_t height, int32_t threads)
{
    const int32_t bands = divide_up(height, BAND_ROWS);
    int32_t left = bands * divide_up(width, STRIP_WIDTH);
    int32_t count = 0;
    for (int32_t x = 0; x < width; x += STRIP_WIDTH) {
        for (int32_t band = 0, taken; band < bands; band += taken, left -= taken) {
            const int32_t share = threads == 1 ? bands : max_i32(left / (2 * threads), 1);
            taken = min_i32(min_i32(share, bands - band), AREA_MAX_ROWS / BAND_ROWS);
            areas[count++] =
                box_overlap((PixelBox){x, band * BAND_ROWS, STRIP_WIDTH, taken * BAND_ROWS},
                            (PixelBox){0, 0, width, height});
        }
    }
    return count;
}

void renderer_draw(Renderer *renderer, const View *view, int32_t width, int32_t height,
                   Rotation rotation, const Surface *target)
{
    frame_begin(&renderer->frame, view, width, height);
    output_begin(&renderer->output, &renderer->frame, rotation, target);

    if (view->world)
        set_up_world(renderer);
    pool_run(renderer->pool, draw_job, renderer,
             plan_jobs(renderer->areas, width, height, pool_size(renderer->pool)));
}

void renderer_start_profile(Renderer *renderer, RenderClock clock)
{
    renderer->clock = clock;
    for (int32_t i = 0; clock && i < pool_size(renderer->pool); i++)
        renderer->workers[i].profile = (RenderProfile){0};
}

RenderProfile renderer_profile(const Renderer *renderer)
{
    RenderProfile sum = {0};
    for (int32_t i = 0; i < pool_size(renderer->pool); i++) {
        for (int32_t stage = 0; stage < RENDER_STAGE_COUNT; stage++)
            sum.time[stage] += renderer->workers[i].profile.time[stage];
    }
    return sum;
}

const char *render_stage_name(RenderStage stage)
{
    static const char *const names[RENDER_STAGE_COUNT] = {"rays",    "walls",   "planes",
                                                          "sprites", "overlay", "output"};
    return names[stage];
}
