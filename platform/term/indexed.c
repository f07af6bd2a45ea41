#include "indexed.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "cub3d/base/numeric.h"

enum {
    CUBE_FIRST = 16, /* the colours before it vary with the theme */
    GREY_FIRST = 232,
    GREY_COUNT = 24,
    SHADE_STEP = 4, /* colours within this of each other in every channel share a shade */
    SHADE_LEVELS = 256 / SHADE_STEP,
};

/* Ink covers that many quarters of the paper; 0 for a shade not yet worked out. */
typedef struct {
    uint8_t ink, paper, quarters;
} Shade;

struct Indexed {
    Shade shades[SHADE_LEVELS][SHADE_LEVELS][SHADE_LEVELS];
};

/* The colour cube's levels are 0, 95, 135, 175, 215 and 255. This is the step at or below. */
static int32_t cube_step(int32_t channel)
{
    return clamp_i32((channel - 55) / 40, 0, 4);
}

static int32_t cube_level(int32_t step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

/* A colour as its brightness and a point on the colour wheel. */
typedef struct {
    float light, red, blue;
} Tone;

static Tone tone_of(Rgb color)
{
    float light = 0.3f * (float)color.r + 0.59f * (float)color.g + 0.11f * (float)color.b;
    return (Tone){light, (float)color.r - light, (float)color.b - light};
}

/* Shapes show by brightness, and grey is better than a wrong hue: by plain distance, a brown wall
 * breaks into pink and olive. */
static float mismatch(Tone wanted, Tone given)
{
    const float light_weight = 4, hue_weight = 5;
    float light = wanted.light - given.light;
    float red = wanted.red - given.red, blue = wanted.blue - given.blue;
    float turn = wanted.red * given.blue - wanted.blue * given.red;
    float hue = turn * turn / (wanted.red * wanted.red + wanted.blue * wanted.blue + 1);
    return light_weight * light * light + red * red + blue * blue + hue_weight * hue;
}

static Rgb color_at(int32_t index)
{
    if (index >= GREY_FIRST) {
        const uint8_t level = (uint8_t)(8 + 10 * (index - GREY_FIRST));
        return (Rgb){level, level, level};
    }
    const int32_t place = index - CUBE_FIRST;
    return (Rgb){(uint8_t)cube_level(place / 36), (uint8_t)cube_level(place / 6 % 6),
                 (uint8_t)cube_level(place % 6)};
}

static Tone tone_at(int32_t index)
{
    return tone_of(color_at(index));
}

static Tone mix(Tone ink, Tone paper, float share)
{
    return (Tone){paper.light + share * (ink.light - paper.light),
                  paper.red + share * (ink.red - paper.red),
                  paper.blue + share * (ink.blue - paper.blue)};
}

/* The greys are 8, 18, ... 238. */
static uint8_t nearest_grey(float light)
{
    return (uint8_t)(GREY_FIRST + clamp_i32(((int32_t)light - 3) / 10, 0, GREY_COUNT - 1));
}

/* Each of the corner's three bits takes a channel to the step above. */
static uint8_t cube_corner(Rgb color, int32_t corner)
{
    return (uint8_t)(CUBE_FIRST + 36 * (cube_step(color.r) + (corner >> 2)) +
                     6 * (cube_step(color.g) + (corner >> 1 & 1)) + cube_step(color.b) +
                     (corner & 1));
}

uint8_t indexed_nearest(Rgb color)
{
    const Tone wanted = tone_of(color);
    uint8_t best = nearest_grey(wanted.light);
    float least = mismatch(wanted, tone_at(best));
    for (int32_t corner = 0; corner < 8; corner++) {
        const uint8_t index = cube_corner(color, corner);
        const float gap = mismatch(wanted, tone_at(index));
        if (gap < least) {
            least = gap;
            best = index;
        }
    }
    return best;
}

static Tone shade_tone(Shade shade)
{
    return mix(tone_at(shade.ink), tone_at(shade.paper), (float)shade.quarters / 4);
}

/* A font draws a shade as dots, which stand out the more the two colours differ in brightness. */
static float graininess(Shade shade)
{
    const float weight = 0.005f, contrast = tone_at(shade.ink).light - tone_at(shade.paper).light;
    return weight * contrast * contrast;
}

/* What paper must bring to a channel. */
static uint8_t rest_of(int32_t wanted, int32_t ink, int32_t quarters)
{
    return (uint8_t)clamp_i32((4 * wanted - quarters * ink) / (4 - quarters), 0, UINT8_MAX);
}

/* Tries each ink that is not too bright, on the paper that makes up the rest. */
static Shade find_shade(Rgb color)
{
    const Tone wanted = tone_of(color);
    Shade best = {CUBE_FIRST, CUBE_FIRST, 1};
    float least = INFINITY;
    for (uint8_t quarters = 1; quarters <= 2; quarters++) {
        for (int32_t index = CUBE_FIRST; index < GREY_FIRST; index++) {
            const Rgb ink = color_at(index);
            if (tone_of(ink).light * (float)quarters > 4 * wanted.light + SHADE_STEP)
                continue;
            const Rgb rest = {rest_of(color.r, ink.r, quarters), rest_of(color.g, ink.g, quarters),
                              rest_of(color.b, ink.b, quarters)};
            const Shade shade = {(uint8_t)index, indexed_nearest(rest), quarters};
            const float gap = mismatch(wanted, shade_tone(shade)) + graininess(shade);
            if (gap < least) {
                least = gap;
                best = shade;
            }
        }
    }
    return best;
}

static Shade shade_between(Indexed *indexed, Rgb a, Rgb b)
{
    const int32_t red = (a.r + b.r) / 2 / SHADE_STEP, green = (a.g + b.g) / 2 / SHADE_STEP,
                  blue = (a.b + b.b) / 2 / SHADE_STEP, middle = SHADE_STEP / 2;
    Shade *shade = &indexed->shades[red][green][blue];
    if (shade->quarters == 0)
        *shade = find_shade((Rgb){(uint8_t)(red * SHADE_STEP + middle),
                                  (uint8_t)(green * SHADE_STEP + middle),
                                  (uint8_t)(blue * SHADE_STEP + middle)});
    return *shade;
}

Indexed *indexed_create(void)
{
    return calloc(1, sizeof(Indexed));
}

IndexedCell indexed_cell(Indexed *indexed, Rgb top, Rgb bottom)
{
    const float least_gain = 60; /* for which a plain colour is given up */
    const IndexedCell halves = {UPPER_HALF_BLOCK, indexed_nearest(top), indexed_nearest(bottom)};
    const float gap = mismatch(tone_of(top), tone_at(halves.ink)) +
                      mismatch(tone_of(bottom), tone_at(halves.paper));
    const Shade shade = shade_between(indexed, top, bottom);
    const Tone shown = shade_tone(shade);
    const bool is_tint = fabsf(shown.red) + fabsf(shown.blue) >= 1;
    if (!is_tint ||
        mismatch(tone_of(top), shown) + mismatch(tone_of(bottom), shown) + least_gain > gap)
        return halves;
    return (IndexedCell){shade.quarters == 1 ? LIGHT_SHADE : MEDIUM_SHADE, shade.ink, shade.paper};
}
