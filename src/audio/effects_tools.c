/* A thief's tools. Those in the hand are quiet, as they are to the machines. */
#include "cub3d/audio/effects.h"
#include "notation.h"

/* clang-format off */
const Patch TOOL_EFFECTS[TOOL_EFFECT_COUNT] = {
    [TOOL_THROW] = {.level = 18, .echo = 12, .variation = 8, LAYERS(
        CLICK(45, 0, 2900),
        {WAVE_NOISE, 75, {30, 70, 0, 300}, BAND_SLIDE(700, 2300, 260, 260), WOBBLE(70, 10, 50)})},
    /* Two bounces, a rattle, and the chirps that draw the machines. */
    [TOOL_DECOY_LANDS] = {.level = 46, .range = 24, .echo = 55, .variation = 5, LAYERS(
        {WAVE_SINE, 42, {0, 1, 0, 190}, AT(760), RING(141, 260), REPEAT(2, 130, 106, 55)},
        {WAVE_NOISE, 55, {0, 1, 2, 60}, BAND(2400, 220), REPEAT(2, 130, 110, 55)},
        {WAVE_GRIT, 40, {300, 10, 60, 260}, SLIDE(60, 220, 300), BAND(3300, 900)},
        {WAVE_SINE, 30, {420, 4, 50, 90}, SLIDE(1320, 1760, 60), REPEAT(3, 190, 100, 90)})},
    [TOOL_DECOY_TAKEN] = {.level = 20, .echo = 16, LAYERS(
        CLICK(60, 0, 2200),
        CLANG(18, 0, 760, 110),
        {WAVE_SINE, 35, {70, 4, 30, 110}, SLIDE(1760, 1320, 60)})},
    [TOOL_DART] = {.level = 20, .echo = 14, .variation = 5, LAYERS(
        THUD(40, 0, 210, 60),
        {WAVE_NOISE, 85, {0, 3, 15, 150}, BAND_SLIDE(1700, 5200, 110, 200)})},
    [TOOL_NO_TARGET] = {.level = 12, .echo = 10, LAYERS(
        {WAVE_SINE, 70, {0, 4, 35, 70}, AT(392), RING(200, 60), REPEAT(1, 90, 84, 100)})},
    [TOOL_NONE_LEFT] = {.level = 22, .echo = 10, .variation = 4, LAYERS(
        {WAVE_NOISE, 60, {0, 12, 10, 90}, LOW(900, 90), REPEAT(1, 140, 90, 80)},
        CLICK(35, 10, 1300))},
    [TOOL_TORCH_OFF] = {.level = 20, .echo = 12, LAYERS(
        CLICK(80, 0, 3100), CLICK(55, 45, 2000))},
    [TOOL_TORCH_ON] = {.level = 20, .echo = 12, LAYERS(
        CLICK(55, 0, 2000), CLICK(80, 45, 3400),
        {WAVE_SINE, 7, {50, 60, 0, 380}, SLIDE(2600, 5200, 300)})},
};
/* clang-format on */
