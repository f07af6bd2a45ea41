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

static bool is_scaled(const OutputAxis *axis)
{
    return axis->from_size != axis->to_size;
}

/* The first target pixel whose centre is at or after an edge between pixels of the picture. */
static int32_t target_after(const OutputAxis *axis, int32_t edge)
{
    if (!is_scaled(axis))
        return edge;
    return (2 * edge * axis->to_size + axis->from_size - 1) / (2 * axis->from_size);
}

/* The target pixels that show `count` of the picture's. */
static inline Range target_range(const OutputAxis *axis, int32_t first, int32_t count)
{
    const int32_t edge = axis->reversed ? axis->from_size - first - count : first;
    return (Range){target_after(axis, edge), target_after(axis, edge + count)};
}

/* Where a box of the turned picture goes. Its pixels are still to be given. */
static inline Stream stream_to(const Output *output, Range columns, Range rows)
{
    const Surface *target = &output->target;
    return (Stream){
        .to = target->pixels + rows.first * target->pitch +
              (size_t)columns.first * pixel_format_bytes(target->format),
        .to_pitch = (ptrdiff_t)target->pitch,
        .count = columns.end - columns.first,
        .rows = rows.end - rows.first,
        .format = target->format,
    };
}

/* `lines` are the rows of `box`, which is of the turned picture. With `are_ready`, they are already
 * as wide as the target shows them, and the right way round. */
static void output_lines(const Output *output, PixelBox box, const uint32_t *lines, int32_t pitch,
                         bool are_ready, OutputScratch *scratch)
{
    const Range columns = target_range(&output->x, box.x, box.width);
    const Range rows = target_range(&output->y, box.y, box.height);
    Stream stream = stream_to(output, columns, rows);
    if (are_ready && !is_scaled(&output->y)) {
        stream.from = lines + (output->y.reversed ? (box.height - 1) * pitch : 0);
        stream.from_pitch = output->y.reversed ? -pitch : pitch;
        output->kernels->stream(&stream);
        return;
    }
    for (int32_t y = rows.first; y < rows.end; y += stream.rows) {
        const int32_t line = output->y.map[y];
        stream.from = lines + (line - box.y) * pitch;
        if (!are_ready) {
            output->kernels->stretch(scratch->stretched, stream.from, output->x.map + columns.first,
                                     box.x, stream.count);
            stream.from = scratch->stretched;
        }
        for (stream.rows = 1; y + stream.rows < rows.end && output->y.map[y + stream.rows] == line;)
            stream.rows++;
        output->kernels->stream(&stream);
        stream.to += stream.rows * stream.to_pitch;
    }
}

/* A whole band that needs nothing else done goes straight into the target. */
static void output_turned(const Output *output, const Band *band, OutputScratch *scratch)
{
    const PixelBox box = {band->box.y, band->box.x, band->box.height, band->box.width};
    const bool is_ready = !is_scaled(&output->x);
    uint32_t *lines = scratch->transposed + BLOCK_MARGIN;
    TurnedBlock turn = {(uint8_t *)lines,
                        band->block,
                        BAND_ROWS * sizeof *lines,
                        divide_up(box.height, GROUP) * GROUP,
                        is_ready && output->x.reversed,
                        false};
    if (is_ready && !is_scaled(&output->y) && output->target.format == PIXEL_XRGB8888 &&
        box.width == BAND_ROWS && box.height == turn.count) {
        const Stream to = stream_to(output, target_range(&output->x, box.x, box.width),
                                    target_range(&output->y, box.y, box.height));
        turn.to = to.to + (output->y.reversed ? (to.rows - 1) * to.to_pitch : 0);
        turn.to_pitch = output->y.reversed ? -to.to_pitch : to.to_pitch;
        turn.is_in_target = true;
        output->kernels->turn(&turn);
        return;
    }
    output->kernels->turn(&turn);
    output_lines(output, box, lines + (turn.is_upward ? BAND_ROWS - box.width : 0), BAND_ROWS,
                 is_ready, scratch);
}

void output_band(const Output *output, const Band *band, OutputScratch *scratch)
{
    if (output->transposed)
        output_turned(output, band, scratch);
    else
        output_lines(output, band->box, band->block, BLOCK_PITCH,
                     !is_scaled(&output->x) && !output->x.reversed, scratch);
}
