#include "cub3d/present/sheet.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "cub3d/base/file.h"
#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/world/world.h"

/* Each holds a decoded sheet beside its frames, so more would raise the peak of memory. */
enum { MOST_MAKERS = 4 };

static const Rgb STAND_IN = {128, 128, 128};

typedef struct {
    const SheetOrder *orders;
    const char *data_folder;
    atomic_bool out_of_memory;
    atomic_flag warned;
} SheetBatch;

/* Gives back the memory of the rows from `height` down. */
static void drop_rows(Image *image, int32_t height)
{
    uint32_t *pixels =
        realloc(image->pixels, (size_t)image->width * (size_t)height * sizeof *pixels);
    if (pixels) {
        image->pixels = pixels;
        image->height = height;
    }
}

/* An empty image gives frames of a flat colour. They are cut from the last row up, so that a
 * bundled image can shrink as they grow: the two together are the peak of memory. A material's is
 * left whole, since other orders may be reading it. */
static bool cut_frames(const SheetOrder *order, Image *image)
{
    const Rgb flat = order->material ? order->material->color : STAND_IN;
    const int32_t columns = order->columns, rows = order->rows;
    Sheet *sheet = order->sheet;
    sheet->columns = columns;
    sheet->frames = calloc((size_t)columns * (size_t)rows, sizeof(Texture *));
    if (!sheet->frames)
        return false;
    sheet->count = columns * rows;
    const int32_t width = image->width / columns;
    const int32_t height = image->height / rows;
    const bool is_flat = !image->pixels || width == 0 || height == 0;
    for (int32_t i = sheet->count - 1; i >= 0; i--) {
        const TextureRegion region = {i % columns * width, i / columns * height, width, height};
        if (!order->leaves_out || !order->leaves_out(i)) {
            Error error;
            sheet->frames[i] = is_flat ? texture_create_flat(flat, order->use, &error)
                                       : texture_create(image, &region, order->use, &error);
            if (!sheet->frames[i])
                return false;
        }
        if (!order->material && !is_flat && region.x == 0 && region.y > 0)
            drop_rows(image, region.y);
    }
    return true;
}

static bool make_bundled(SheetBatch *batch, const SheetOrder *order)
{
    char path[PATH_CAPACITY + sizeof order->name + sizeof "/textures/.png"];
    snprintf(path, sizeof path, "%s/textures/%s.png", batch->data_folder, order->name);
    Image image;
    Error error;
    const bool is_read = image_load(&image, path, &error);
    if (!is_read && error_is_no_memory(&error))
        return false;
    if (!is_read && !atomic_flag_test_and_set(&batch->warned))
        log_warning("%s: %s; keep textures/ beside the program, or run 'make install'", path,
                    error.text);
    const bool made = cut_frames(order, &image);
    image_free(&image);
    return made;
}

static bool make_from_material(const SheetOrder *order)
{
    const Material *material = order->material;
    order->sheet->fps = material->fps;
    /* A picture that was kept from the scene before may now be put to a new use. */
    Image again = {0};
    Error error;
    if (material->path && !material->image.pixels &&
        !scene_read_picture(material, &again, &error) && error_is_no_memory(&error))
        return false;
    Image image = again.pixels ? again : material->image;
    const bool made = cut_frames(order, &image);
    image_free(&again);
    if (order->spent)
        image_free(order->spent);
    return made;
}

static void make_sheet(void *context, int32_t index, int32_t worker)
{
    (void)worker;
    SheetBatch *batch = context;
    const SheetOrder *order = &batch->orders[index];
    if (!(order->material ? make_from_material(order) : make_bundled(batch, order)))
        batch->out_of_memory = true;
}

bool sheets_make(const SheetOrder *orders, int32_t count, const char *data_folder, Pool *pool,
                 Error *error)
{
    SheetBatch batch = {orders, data_folder, .warned = ATOMIC_FLAG_INIT};
    pool_run_limited(pool, MOST_MAKERS, make_sheet, &batch, count);
    return !batch.out_of_memory || error_no_memory(error);
}

void sheet_free(Sheet *sheet)
{
    for (int32_t i = 0; i < sheet->count; i++)
        texture_destroy(sheet->frames[i]);
    free(sheet->frames);
    *sheet = (Sheet){0};
}

const Texture *sheet_at_tick(const Sheet *sheet, uint32_t tick)
{
    if (sheet->count <= 1)
        return sheet->count ? sheet->frames[0] : NULL;
    return sheet->frames[(int64_t)tick * sheet->fps / TICKS_PER_SECOND / FIXED_ONE % sheet->count];
}

const Texture *sheet_at_phase(const Sheet *sheet, float phase)
{
    return sheet->frames[clamp_i32((int32_t)(phase * (float)sheet->count), 0, sheet->count - 1)];
}
