#include "output.h"

typedef struct {
    int32_t first, end;
} Range;

static void set_axis(OutputAxis *axis, int32_t from_size, int32_t to_size, bool reversed)
{
    if (axis->from_size == from_size && axis->to_size == to_size && axis->reversed == reversed)
        return;
    axis->from_size = from_size;
    axis->to_size = to_size;
    axis->reversed = reversed;
    for (int32_t i = 0; i < to_size + GROUP; i++) {
        const int32_t under = (2 * min_i32(i, to_size - 1) + 1) * from_size / (2 * to_size);
        axis->map[i] = reversed ? from_size - 1 - under : under;
    }
}

void output_begin(Output *output, const Frame *frame, Rotation rotation, const Surface *target)
{
    output->kernels = frame->kernels;
    output->target = *target;
    output->transposed = rotation == ROTATION_90 || rotation == ROTATION_270;
    set_axis(&output->x, output->transposed ? frame->height : frame->width, target->width,
             rotation == ROTATION_90 || rotation == ROTATION_180);
    set_axis(&output->y, output->transposed ? frame->width : frame->height, target->height,
             rotation == ROTATION_180 || rotation == ROTATION_270);
}

static bool is_plain(const OutputAxis *axis)
{
    return !axis->reversed && axis->from_size == axis->to_size;
}

/* The first target pixel whose centre is at or after an edge between pixels of the picture. */
static int32_t target_after(const OutputAxis *axis, int32_t edge)
{
    return (2 * edge * axis->to_size + axis->from_size - 1) / (2 * axis->from_size);
}

/* The target pixels that show `count` of the picture's. */
static Range target_range(const OutputAxis *axis, int32_t first, int32_t count)
{
    const int32_t edge = axis->reversed ? axis->from_size - first - count : first;
    return (Range){target_after(axis, edge), target_after(axis, edge + count)};
}

/* The bytes of the target's `columns`, from a line whose first pixel is number `origin`. */
static const uint8_t *finish_line(const Output *output, const uint32_t *line, int32_t origin,
                                  Range columns, OutputScratch *scratch)
{
    const int32_t count = columns.end - columns.first;
    if (!is_plain(&output->x)) {
        output->kernels->stretch(scratch->stretched, line, output->x.map + columns.first, origin,
                                 count);
        line = scratch->stretched;
    }
    if (output->target.format == PIXEL_XRGB8888)
        return (const uint8_t *)line;
    output->kernels->convert((uint8_t *)scratch->converted, line, count, output->target.format);
    return (const uint8_t *)scratch->converted;
}

void output_band(const Output *output, const Band *band, OutputScratch *scratch)
{
    PixelBox box = band->box;
    const uint32_t *lines = band->block;
    int32_t pitch = BLOCK_PITCH;
    if (output->transposed) {
        output->kernels->transpose(scratch->transposed + BLOCK_MARGIN, band->block, box.width);
        box = (PixelBox){box.y, box.x, box.height, box.width};
        lines = scratch->transposed + BLOCK_MARGIN;
        pitch = BAND_ROWS;
    }
    const Range columns = target_range(&output->x, box.x, box.width);
    const Range rows = target_range(&output->y, box.y, box.height);
    const size_t pixel_size = pixel_format_bytes(output->target.format);
    Stream stream = {
        .to =
            output->target.pixels + rows.first * output->target.pitch + columns.first * pixel_size,
        .to_pitch = output->target.pitch,
        .size = (columns.end - columns.first) * pixel_size,
    };
    if (is_plain(&output->x) && is_plain(&output->y) && output->target.format == PIXEL_XRGB8888) {
        stream.from = (const uint8_t *)lines;
        stream.from_pitch = pitch * sizeof *lines;
        stream.rows = box.height;
        output->kernels->stream(&stream);
        return;
    }
    for (int32_t y = rows.first; y < rows.end; y += stream.rows) {
        const int32_t line = output->y.map[y];
        stream.from = finish_line(output, lines + (line - box.y) * pitch, box.x, columns, scratch);
        for (stream.rows = 1; y + stream.rows < rows.end && output->y.map[y + stream.rows] == line;)
            stream.rows++;
        output->kernels->stream(&stream);
        stream.to += stream.rows * stream.to_pitch;
    }
}
