#include "cub3d/controls/touch_setup.h"

#include <math.h>

#include "cub3d/base/array.h"
#include "glass.h"

/* Shares of the screen. */
static const float INSET = 0.15f;
static const float LARGEST_MISS = 0.04f;  /* of any tap, once the best matrix is applied */
static const float FINGERS_ERROR = 0.03f; /* within it, a panel is taken to be exact */
static const float LEAST_SPREAD = 1e-4f;  /* taps over a tenth of the panel's range each way */

/* Where a tap belongs along one axis is a x + b y + c. */
typedef struct {
    float a, b, c;
} MatrixRow;

TouchSpot touch_setup_cross(int32_t index)
{
    return (TouchSpot){index == 1 || index == 2 ? 1 - INSET : INSET,
                       index >= 2 ? 1 - INSET : INSET};
}

static float largest_miss(MatrixRow row, const TouchSpot taps[], const float wanted[])
{
    float miss = 0;
    for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++)
        miss = fmaxf(miss, fabsf(row.a * taps[i].x + row.b * taps[i].y + row.c - wanted[i]));
    return miss;
}

/* Least squares about the taps' centre, which belongs at the middle of the screen. */
static bool fit_row(const TouchSpot taps[], const float wanted[], MatrixRow *row)
{
    TouchSpot mean = {0, 0};
    for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++)
        mean = (TouchSpot){mean.x + taps[i].x / TOUCH_CROSS_COUNT,
                           mean.y + taps[i].y / TOUCH_CROSS_COUNT};
    float xx = 0, xy = 0, yy = 0, xw = 0, yw = 0;
    for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++) {
        const float x = taps[i].x - mean.x, y = taps[i].y - mean.y;
        xx += x * x;
        xy += x * y;
        yy += y * y;
        xw += x * wanted[i];
        yw += y * wanted[i];
    }
    const float spread = xx * yy - xy * xy;
    if (spread < LEAST_SPREAD)
        return false;
    row->a = (xw * yy - yw * xy) / spread;
    row->b = (yw * xx - xw * xy) / spread;
    row->c = 0.5f - row->a * mean.x - row->b * mean.y;
    return largest_miss(*row, taps, wanted) <= LARGEST_MISS;
}

/* Most panels are only turned or mirrored, and more exact than the finger that tests them. */
static bool find_row(const TouchSpot taps[], const float wanted[], int32_t terms[3])
{
    static const MatrixRow EXACT[] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 1}, {0, -1, 1}};
    MatrixRow row;
    if (!fit_row(taps, wanted, &row))
        return false;
    for (int32_t i = 0; i < ARRAY_COUNT(EXACT); i++)
        if (largest_miss(EXACT[i], taps, wanted) <= FINGERS_ERROR)
            row = EXACT[i];
    terms[0] = (int32_t)lroundf(row.a * TOUCH_MATRIX_ONE);
    terms[1] = (int32_t)lroundf(row.b * TOUCH_MATRIX_ONE);
    terms[2] = (int32_t)lroundf(row.c * TOUCH_MATRIX_ONE);
    return true;
}

static bool find_matrix(const TouchSpot taps[], Rotation rotation, TouchMatrix *matrix)
{
    float across[TOUCH_CROSS_COUNT], down[TOUCH_CROSS_COUNT];
    for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++) {
        const TouchSpot cross = glass_scanned(rotation, touch_setup_cross(i));
        across[i] = cross.x;
        down[i] = cross.y;
    }
    TouchMatrix found;
    if (!find_row(taps, across, found.terms) || !find_row(taps, down, found.terms + 3))
        return false;
    *matrix = found;
    return true;
}

/* A resistive panel trembles, so a tap is the mean of its reports. */
bool touch_setup_take(TouchSetup *setup, const InputEvent *touch, Rotation rotation,
                      TouchMatrix *matrix)
{
    if (touch->finger != 0 || (touch->kind != INPUT_TOUCH_DOWN && setup->samples == 0))
        return false;
    TouchSpot *tap = &setup->taps[setup->tapped];
    if (touch->kind != INPUT_TOUCH_UP) {
        setup->samples = touch->kind == INPUT_TOUCH_DOWN ? 1 : setup->samples + 1;
        tap->x += ((float)touch->x / INPUT_POSITION_MAX - tap->x) / (float)setup->samples;
        tap->y += ((float)touch->y / INPUT_POSITION_MAX - tap->y) / (float)setup->samples;
        return false;
    }
    setup->samples = 0;
    if (++setup->tapped < TOUCH_CROSS_COUNT)
        return false;
    const bool is_found = find_matrix(setup->taps, rotation, matrix);
    *setup = (TouchSetup){.has_failed = !is_found};
    return is_found;
}
