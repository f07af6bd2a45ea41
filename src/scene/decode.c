/* Holds a scene's pictures to the limits, decodes them in parallel, and reports those that fail. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/numeric.h"
#include "paths.h"
#include "report.h"

enum { CHECKER_SIDE = 64, CHECKER_SQUARE = 8, AVERAGE_SAMPLES = 32, ALPHA_SHIFT = 24 };
enum { BATCH_BYTES = 32 << 20 }; /* of decoded pixels, between reports of progress */

static const uint32_t CHECKER_COLORS[] = {0xff505058, 0xffa0a0a8};
static const uint32_t OPAQUE_BLACK = 0xff000000;

typedef struct {
    Material *material;
    PictureSource *source;
    size_t bytes;     /* 0 if its header has already ruled it out */
    bool is_required; /* no checker may stand in: if it is unreadable, the scene is refused */
    Error error;
} DecodeJob;

static void clear_black(Image *image)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        if (image->pixels[i] == OPAQUE_BLACK) {
            image->pixels[i] = 0;
            image->has_alpha = true;
        }
    }
}

bool scene_read_picture(const Material *material, Image *image, Error *error)
{
    if (!image_load(image, material->path, error))
        return false;
    if (material->black_is_clear && !image->has_alpha)
        clear_black(image);
    return true;
}

static bool make_checker(Image *image)
{
    Error error;
    if (!image_create(image, CHECKER_SIDE, CHECKER_SIDE, &error))
        return false;
    for (int32_t y = 0; y < CHECKER_SIDE; y++) {
        for (int32_t x = 0; x < CHECKER_SIDE; x++)
            image->pixels[y * CHECKER_SIDE + x] =
                CHECKER_COLORS[(x / CHECKER_SQUARE + y / CHECKER_SQUARE) % 2];
    }
    return true;
}

static Rgb rough_average(const Image *image)
{
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    uint32_t total = 0;
    for (int32_t y = 0; y < image->height; y += divide_up(image->height, AVERAGE_SAMPLES)) {
        for (int32_t x = 0; x < image->width; x += divide_up(image->width, AVERAGE_SAMPLES)) {
            uint32_t pixel = image->pixels[y * image->width + x];
            uint32_t weight = pixel >> ALPHA_SHIFT;
            Rgb color = rgb_unpack(pixel);
            red += color.r * weight;
            green += color.g * weight;
            blue += color.b * weight;
            total += weight;
        }
    }
    return total == 0
               ? (Rgb){0}
               : (Rgb){(uint8_t)(red / total), (uint8_t)(green / total), (uint8_t)(blue / total)};
}

/* The mean share of light that passes the pixels which are not opaque: their hue at full
 * brightness, and the more of it the denser they are. Dark smoke gives no colour. */
static Rgb rough_tint(const Image *image)
{
    enum { OPAQUE_FROM = 240, DARKEST_HUE = 32 };
    int32_t sums[3] = {0};
    int32_t count = 0;
    for (int32_t y = 0; y < image->height; y += divide_up(image->height, AVERAGE_SAMPLES)) {
        for (int32_t x = 0; x < image->width; x += divide_up(image->width, AVERAGE_SAMPLES)) {
            const uint32_t pixel = image->pixels[y * image->width + x];
            const int32_t alpha = (int32_t)(pixel >> ALPHA_SHIFT);
            if (alpha >= OPAQUE_FROM)
                continue;
            const Rgb color = rgb_unpack(pixel);
            const int32_t levels[] = {color.r, color.g, color.b};
            const int32_t peak = max_i32(max_i32(color.r, color.g), color.b);
            const int32_t density = peak < DARKEST_HUE ? 0 : min_i32(alpha * 5 / 2, UINT8_MAX);
            for (int32_t i = 0; i < 3; i++) {
                const int32_t linear = UINT8_MAX * levels[i] * levels[i] / max_i32(peak * peak, 1);
                sums[i] += UINT8_MAX - density * (UINT8_MAX - linear) / UINT8_MAX;
            }
            count++;
        }
    }
    return count == 0 ? (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX}
                      : (Rgb){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count),
                              (uint8_t)(sums[2] / count)};
}

static void decode_one(void *context, int32_t index, int32_t worker)
{
    (void)worker;
    DecodeJob *job = (DecodeJob *)context + index;
    Image *image = &job->material->image;
    job->material->is_stand_in =
        job->bytes == 0 || !scene_read_picture(job->material, image, &job->error);
    if (job->material->is_stand_in && !make_checker(image))
        return;
    job->material->color = rough_average(image);
    job->material->tint = rough_tint(image);
}

/* A picture that was missing before is tried again. */
static bool keep_from(const Scene *previous, Material *material)
{
    for (size_t id = 0; previous && id < previous->material_count; id++) {
        const Material *old = &previous->materials[id];
        if (!old->path || old->is_stand_in || old->black_is_clear != material->black_is_clear ||
            strcmp(old->path, material->path) != 0)
            continue;
        material->image = (Image){.width = old->image.width,
                                  .height = old->image.height,
                                  .has_alpha = old->image.has_alpha};
        material->color = old->color;
        material->tint = old->tint;
        material->kept = (MaterialId)id;
        return true;
    }
    return false;
}

/* False if the picture is past a limit. */
static bool measure(Parser *parser, DecodeJob *job, int64_t *total_bytes)
{
    const PictureSource *source = job->source;
    if (image_measure(job->material->path, &job->bytes, &job->error) == IMAGE_OVER_LIMIT) {
        report(parser, SEVERITY_ERROR, source->place, "cannot use '%.*s': %s",
               QUOTE(source->written), job->error.text);
        return false;
    }
    bool had_room = *total_bytes <= SCENE_MAX_IMAGE_BYTES;
    *total_bytes += (int64_t)job->bytes;
    if (had_room && *total_bytes > SCENE_MAX_IMAGE_BYTES)
        report(parser, SEVERITY_ERROR, source->place,
               "with this one, the decoded images pass the limit of %d GiB",
               SCENE_MAX_IMAGE_BYTES >> 30);
    return *total_bytes <= SCENE_MAX_IMAGE_BYTES;
}

static void report_outcome(Parser *parser, const DecodeJob *job)
{
    const PictureSource *source = job->source;
    const Severity severity = job->is_required ? SEVERITY_ERROR : SEVERITY_WARNING;
    const char *stand_in = job->is_required ? "" : "; a checker stands in";
    struct stat status;
    if (!job->material->image.pixels ||
        (job->material->is_stand_in && error_is_no_memory(&job->error))) {
        report_no_memory(parser);
    } else if (!job->material->is_stand_in) {
        if (job->material->image.padded)
            report(parser, SEVERITY_WARNING, source->place,
                   "'%.*s' has short rows or unknown colours, which were filled in",
                   QUOTE(source->written));
    } else if (lstat(job->material->path, &status) == 0) {
        Diagnostic *item =
            report(parser, severity, source->place, "cannot read the texture '%.*s': %s%s",
                   QUOTE(source->written), job->error.text, stand_in);
        report_help(item, "it was found at '%s'", job->material->path);
    } else {
        paths_explain(parser,
                      report(parser, severity, source->place, "cannot find the texture '%.*s'%s",
                             QUOTE(source->written), stand_in));
    }
}

/* In batches, since progress can only be reported between runs of the pool. It goes up to a half,
 * as making textures of the pictures takes about as long again. False if stopped. */
static bool decode_all(Parser *parser, DecodeJob *jobs, int32_t count)
{
    const SceneOptions *options = parser->options;
    /* Nothing may be printed before the "Error" of a refusal. */
    bool may_be_refused = options->strict || parser->diagnostics->totals[SEVERITY_ERROR] > 0;
    for (int32_t i = 0; i < count; i++)
        may_be_refused |= jobs[i].is_required;
    const Progress *progress = may_be_refused ? NULL : options->progress;
    for (int32_t first = 0, end = 0; first < count; first = end) {
        if (report_if_stopped(parser))
            return false;
        size_t bytes = 0;
        while (end < count && (bytes < BATCH_BYTES || end - first < pool_size(options->pool)))
            bytes += jobs[end++].bytes;
        pool_run(options->pool, decode_one, jobs + first, end - first);
        if (bytes >= BATCH_BYTES)
            progress_report(progress, end, 2 * count);
    }
    progress_report(progress, 1, 1);
    return true;
}

bool decode_materials(Parser *parser)
{
    Scene *scene = parser->scene;
    DecodeJob *jobs = calloc(scene->material_count + 1, sizeof *jobs);
    if (!jobs)
        return report_no_memory(parser);
    int32_t count = 0;
    int64_t total_bytes = 0;
    bool within_limits = true;
    for (size_t id = 0; id < scene->material_count; id++) {
        if (!scene->materials[id].path ||
            keep_from(parser->options->previous, &scene->materials[id]))
            continue;
        DecodeJob *job = &jobs[count++];
        job->material = &scene->materials[id];
        job->source = &parser->sources.items[id];
        within_limits &= measure(parser, job, &total_bytes);
        /* A folder may be a path cut short, but nobody means a FIFO or a device. */
        job->is_required =
            parser->options->strict || (job->bytes == 0 && file_is_special(job->material->path));
    }
    for (int32_t i = 0; !within_limits && i < count; i++)
        jobs[i].bytes = 0;
    const bool is_done = decode_all(parser, jobs, count);
    for (int32_t i = 0; is_done && i < count; i++) {
        if (within_limits || jobs[i].source->outcome == PATH_MISSING)
            report_outcome(parser, &jobs[i]);
    }
    free(jobs);
    return is_done;
}
