/* Pick-ups, the exit and the menus. They are tuned to D, and played in the music's key. */
#include "cub3d/audio/effects.h"
#include "notation.h"

#define CHIME(level, start, hertz, decay)                                                          \
    {                                                                                              \
        WAVE_SINE, level, {start, 2, 0, decay}, AT(hertz), RING(300, 70)                           \
    }

/* clang-format off */
const Patch SIGNAL_EFFECTS[SIGNAL_EFFECT_COUNT] = {
    [SIGNAL_KEY] = {.level = 24, .echo = 45, LAYERS(
        CLICK(45, 0, 3600),
        CHIME(50, 30, 587, 500), CHIME(45, 120, 880, 600), CHIME(45, 210, 1175, 1100))},
    [SIGNAL_COLLECTIBLE] = {.level = 20, .echo = 60, LAYERS(
        CHIME(45, 0, 880, 400), CHIME(42, 60, 1175, 400), CHIME(40, 120, 1319, 500),
        CHIME(40, 180, 1760, 1100),
        {WAVE_GRIT, 22, {100, 80, 100, 600}, AT(90), BAND(7000, 2000)})},
    [SIGNAL_HEALTH] = {.level = 22, .echo = 30, LAYERS(
        CLICK(50, 0, 1900),
        {WAVE_NOISE, 40, {30, 15, 90, 320}, BAND_SLIDE(6500, 3200, 300, 130)},
        {WAVE_SINE, 45, {120, 110, 80, 700}, SLIDE(220, 294, 150), RING(200, 50)},
        {WAVE_SINE, 30, {230, 110, 60, 800}, AT(440), RING(200, 50)})},
    [SIGNAL_AMMO] = {.level = 34, .echo = 20, .variation = 4, LAYERS(
        THUD(45, 0, 140, 110),
        {WAVE_GRIT, 70, {0, 10, 90, 170}, AT(170), BAND(3900, 1100)},
        {WAVE_NOISE, 65, {10, 1, 2, 50}, BAND(1900, 300), REPEAT(1, 130, 140, 120)},
        CLANG(16, 140, 1480, 200))},
    [SIGNAL_WEAPON] = {.level = 28, .echo = 40, LAYERS(
        THUD(60, 0, 85, 240),
        CLANG(24, 0, 420, 320),
        {WAVE_SAW, 36, {80, 90, 220, 1000}, AT(147), LOW_SLIDE(300, 2200, 280, 160)},
        {WAVE_SAW, 28, {80, 90, 220, 1000}, AT(220), LOW_SLIDE(300, 2200, 280, 160)},
        CHIME(28, 330, 587, 1000))},
    [SIGNAL_HINT] = {.level = 11, .echo = 30, LAYERS(
        {WAVE_NOISE, 22, {0, 3, 40, 70}, BAND(2200, 150)},
        {WAVE_SINE, 65, {50, 5, 25, 240}, AT(880), REPEAT(1, 110, 133, 80)})},
    /* A tape drops in, and runs up to speed. */
    [SIGNAL_NOTE] = {.level = 18, .echo = 16, LAYERS(
        CLICK(70, 0, 1500), THUD(35, 0, 170, 70),
        {WAVE_SAW, 24, {60, 60, 160, 200}, SLIDE(147, 587, 220), BAND(1500, 200), WOBBLE(60, 3, 30)},
        {WAVE_NOISE, 12, {60, 120, 250, 500}, BAND(4800, 70)})},
    [SIGNAL_GOAL] = {.level = 18, .echo = 60, LAYERS(
        {WAVE_SAW, 24, {0, 120, 250, 1200}, AT(147), LOW_SLIDE(300, 1200, 400, 90)},
        CHIME(45, 0, 440, 800), CHIME(45, 180, 587, 900), CHIME(38, 360, 880, 1400))},
    [SIGNAL_EXIT_SHUT] = {.level = 20, .echo = 30, LAYERS(
        {WAVE_SQUARE, 40, {0, 6, 110, 160}, AT(294), LOW(1100, 120), REPEAT(1, 200, 71, 100)})},
    [SIGNAL_EXIT] = {.level = 27, .echo = 70, LAYERS(
        THUD(50, 0, 73, 700),
        {WAVE_SAW, 26, {0, 250, 700, 2200}, AT(147), LOW_SLIDE(300, 1600, 800, 90)},
        {WAVE_SAW, 20, {0, 350, 600, 2200}, AT(220), LOW_SLIDE(300, 1600, 800, 90)},
        CHIME(36, 60, 587, 1200), CHIME(34, 220, 880, 1400), CHIME(32, 380, 1175, 1800),
        CHIME(24, 540, 1319, 2200), CHIME(22, 780, 1760, 2600))},
    [SIGNAL_MENU_MOVE] = {.level = 12, .echo = 14, LAYERS(
        CLICK(30, 0, 3000), CHIME(70, 0, 880, 110))},
    [SIGNAL_MENU_ACCEPT] = {.level = 16, .echo = 28, LAYERS(
        CLICK(30, 0, 2400), CHIME(60, 0, 880, 160), CHIME(60, 65, 1175, 380))},
    [SIGNAL_MENU_BACK] = {.level = 14, .echo = 22, LAYERS(
        CLICK(30, 0, 1500), CHIME(60, 0, 587, 150), CHIME(60, 65, 440, 300))},
};
/* clang-format on */
