/* Colours are put in groups. The group that is served worst by its mean is cut in two across its
 * widest channel until there are enough, and then each colour moves to the nearest mean. */
#include "common/color_table.h"

#include "common/memory.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { ALPHA = 3, OPAQUE = 255, REFINEMENTS = 3 };

/* A group holds only one of these. */
typedef enum { COVER_NONE, COVER_PART, COVER_FULL, COVER_COUNT } Cover;

typedef struct {
    uint8_t color[RGBA]; /* first, so that a pixel can be looked up as a Shade */
    double place[RGBA];  /* premultiplied, as it is seen */
    double weight;
    int group;
} Shade;

typedef struct {
    double weight, sum[RGBA], squares[RGBA];
    Cover cover;
} Group;

static int compare_colors(const void *first, const void *second)
{
    return memcmp(first, second, RGBA);
}

static Cover cover_of(const Shade *shade)
{
    const uint8_t alpha = shade->color[ALPHA];
    return alpha == 0 ? COVER_NONE : alpha == OPAQUE ? COVER_FULL : COVER_PART;
}

/* The different colours, sorted. Each weighs the root of its count, so that a small lamp is not
 * lost in a large wall. */
static Shade *list_shades(const uint8_t *pixels, size_t count, size_t *shade_count)
{
    uint8_t(*sorted)[RGBA] = memcpy(allocate(count, RGBA), pixels, count * RGBA);
    qsort(sorted, count, RGBA, compare_colors);
    Shade *shades = allocate(count, sizeof *shades), *shade = shades;
    for (size_t first = 0, end = 0; first < count; first = end, shade++) {
        while (end < count && compare_colors(sorted[first], sorted[end]) == 0)
            end++;
        memcpy(shade->color, sorted[first], RGBA);
        for (int channel = 0; channel < RGBA; channel++)
            shade->place[channel] =
                shade->color[channel] * (channel == ALPHA ? 1 : shade->color[ALPHA] / 255.0);
        shade->weight = sqrt((double)(end - first));
        shade->group = (int)cover_of(shade);
    }
    free(sorted);
    *shade_count = (size_t)(shade - shades);
    return shades;
}

static void measure(Group groups[TABLE_SIZE], const Shade *shades, size_t count)
{
    memset(groups, 0, TABLE_SIZE * sizeof *groups);
    for (const Shade *shade = shades; shade < shades + count; shade++) {
        Group *group = &groups[shade->group];
        group->cover = cover_of(shade);
        group->weight += shade->weight;
        for (int channel = 0; channel < RGBA; channel++) {
            group->sum[channel] += shade->weight * shade->place[channel];
            group->squares[channel] +=
                shade->weight * shade->place[channel] * shade->place[channel];
        }
    }
}

static double mean_of(const Group *group, int channel)
{
    return group->weight > 0 ? group->sum[channel] / group->weight : 0;
}

/* Moves a part of the worst group to number `fresh`. False if each group is a single colour. */
static bool split(const Group groups[TABLE_SIZE], int fresh, Shade *shades, size_t count)
{
    int worst = -1, across = 0;
    double most = 0.01;
    for (int i = 0; i < fresh; i++) {
        for (int channel = 0; channel < RGBA; channel++) {
            const double error =
                groups[i].squares[channel] - groups[i].sum[channel] * mean_of(&groups[i], channel);
            if (error > most) {
                most = error;
                worst = i;
                across = channel;
            }
        }
    }
    for (Shade *shade = shades; shade < shades + count; shade++)
        if (shade->group == worst && shade->place[across] > mean_of(&groups[worst], across))
            shade->group = fresh;
    return worst >= 0;
}

static void move_to_nearest(const Group groups[TABLE_SIZE], Shade *shade)
{
    double least = INFINITY;
    for (int i = 0; i < TABLE_SIZE; i++) {
        if (groups[i].weight == 0 || groups[i].cover != cover_of(shade))
            continue;
        double distance = 0;
        for (int channel = 0; channel < RGBA; channel++)
            distance += pow(shade->place[channel] - mean_of(&groups[i], channel), 2);
        if (distance < least) {
            least = distance;
            shade->group = i;
        }
    }
}

ColorTable color_table_fit(const uint8_t *pixels, size_t count, uint8_t *indices)
{
    size_t shade_count;
    Shade *shades = list_shades(pixels, count, &shade_count);
    Group groups[TABLE_SIZE];
    ColorTable table = {.count = COVER_COUNT};
    measure(groups, shades, shade_count);
    for (; table.count < TABLE_SIZE && split(groups, table.count, shades, shade_count);
         table.count++)
        measure(groups, shades, shade_count);
    for (int round = 0; round < REFINEMENTS; round++) {
        for (size_t i = 0; i < shade_count; i++)
            move_to_nearest(groups, &shades[i]);
        measure(groups, shades, shade_count);
    }

    for (int i = 0; i < table.count; i++) {
        const double alpha = mean_of(&groups[i], ALPHA);
        for (int channel = 0; alpha > 0 && channel < RGBA; channel++)
            table.colors[i][channel] = (uint8_t)lround(
                channel == ALPHA ? alpha : fmin(255, 255 * mean_of(&groups[i], channel) / alpha));
    }
    for (size_t i = 0; i < count; i++) {
        const Shade *shade =
            bsearch(&pixels[i * RGBA], shades, shade_count, sizeof *shades, compare_colors);
        indices[i] = (uint8_t)shade->group;
    }
    free(shades);
    return table;
}
