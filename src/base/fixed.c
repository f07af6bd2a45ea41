#include "cub3d/base/fixed.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* Series are summed with 30 fractional bits, so that rounding never reaches a Fixed. */
enum { FINE_SHIFT = 30, FINE_ONE = 1 << FINE_SHIFT };
static const int64_t FINE_HALF_PI = 1686629713;

/* Taylor's series to x^11, for 0 to 90 degrees. */
static int64_t fine_sine(Angle angle)
{
    const int64_t x = angle * FINE_HALF_PI / ANGLE_QUARTER;
    const int64_t square = x * x >> FINE_SHIFT;
    int64_t sum = FINE_ONE;
    /* Unrolled, it divides only by constants. */
#pragma GCC unroll 5
    for (uint32_t power = 11; power > 1; power -= 2)
        sum = FINE_ONE - (uint32_t)(square * sum >> FINE_SHIFT) / (power * (power - 1));
    return x * sum >> FINE_SHIFT;
}

/* Gregory's series to x^17, for a slope of 0 to 1. It converges slowly near 1, so a steep slope is
 * measured back from the diagonal. */
static Angle arctangent(int64_t rise, int64_t run)
{
    const bool is_steep = 12 * rise > 5 * run;
    const int64_t x = is_steep ? (run - rise) * FINE_ONE / (run + rise) : rise * FINE_ONE / run;
    const int64_t square = x * x >> FINE_SHIFT;
    int64_t sum = 0;
#pragma GCC unroll 9
    for (int32_t power = 17; power > 0; power -= 2)
        sum = FINE_ONE / power - (square * sum >> FINE_SHIFT);
    const int64_t fine = x * sum >> FINE_SHIFT;
    const Angle angle = (Angle)((fine * ANGLE_QUARTER + FINE_HALF_PI / 2) / FINE_HALF_PI);
    return is_steep ? ANGLE_QUARTER / 2 - angle : angle;
}

Angle angle_wrap(Angle angle)
{
    const Angle remainder = angle % ANGLE_FULL;
    return remainder < 0 ? remainder + ANGLE_FULL : remainder;
}

Angle angle_between(Angle from, Angle to)
{
    return angle_wrap(to - from + ANGLE_HALF) - ANGLE_HALF;
}

Fixed angle_sin(Angle angle)
{
    enum { DROPPED = FINE_SHIFT - FIXED_SHIFT };
    const Angle wrapped = angle_wrap(angle);
    const Angle in_half = wrapped % ANGLE_HALF;
    const int64_t fine = fine_sine(in_half > ANGLE_QUARTER ? ANGLE_HALF - in_half : in_half);
    const Fixed size = (Fixed)((fine + (1 << (DROPPED - 1))) >> DROPPED);
    return wrapped < ANGLE_HALF ? size : -size;
}

Fixed angle_cos(Angle angle)
{
    return angle_sin(angle_wrap(angle) + ANGLE_QUARTER);
}

/* The floating-point root is only a first guess: however it rounds, the result is exact. */
uint32_t integer_sqrt(uint64_t value)
{
    const double guess = sqrt((double)value);
    uint64_t root = guess < UINT32_MAX ? (uint32_t)guess : UINT32_MAX;
    while (root * root > value)
        root--;
    while (value - root * root > 2 * root)
        root++;
    return (uint32_t)root;
}

Fixed vec2_length(Vec2 v)
{
    return (Fixed)integer_sqrt((uint64_t)((int64_t)v.x * v.x) + (uint64_t)((int64_t)v.y * v.y));
}

Vec2 vec2_normalize(Vec2 v)
{
    if (v.x == 0 && v.y == 0)
        return v;
    /* The rounded length of a very short vector is too coarse to divide by. */
    while (abs(v.x) < FIXED_ONE && abs(v.y) < FIXED_ONE)
        v = vec2_add(v, v);
    const Fixed length = vec2_length(v);
    return (Vec2){fixed_div(v.x, length), fixed_div(v.y, length)};
}

Vec2 vec2_from_heading(Angle heading)
{
    return (Vec2){angle_sin(heading), -angle_cos(heading)};
}

Angle vec2_heading(Vec2 v)
{
    const int64_t across = llabs(v.x);
    const int64_t along = llabs(v.y);
    const int64_t longer = across <= along ? along : across;
    if (longer == 0)
        return 0;
    const Angle acute =
        across <= along ? arctangent(across, longer) : ANGLE_QUARTER - arctangent(along, longer);
    const Angle from_north = v.y > 0 ? ANGLE_HALF - acute : acute;
    return angle_wrap(v.x < 0 ? -from_north : from_north);
}
