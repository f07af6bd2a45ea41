/* The station, and the ice around it. A door's sound lasts as long as its slide. */
#include "cub3d/audio/effects.h"
#include "notation.h"

/* clang-format off */
const Patch STATION_EFFECTS[STATION_EFFECT_COUNT] = {
    /* The latch, the air, the motor, the rollers and the stop. */
    [STATION_DOOR_OPEN] = {.level = 46, .range = 16, .echo = 36, .variation = 3, LAYERS(
        CLICK(55, 0, 1300),
        THUD(40, 0, 100, 130),
        {WAVE_NOISE, 36, {15, 12, 60, 520}, BAND_SLIDE(5600, 2600, 400, 110)},
        {WAVE_SAW, 30, {40, 90, 310, 170}, SLIDE(85, 150, 380), LOW_SLIDE(500, 1300, 380, 260)},
        {WAVE_NOISE, 34, {40, 90, 320, 150}, LOW(300, 120), WOBBLE(55, 0, 55)},
        THUD(42, 490, 72, 220),
        CLANG(10, 490, 260, 380))},
    [STATION_DOOR_SHUT] = {.level = 46, .range = 16, .echo = 40, .variation = 3, LAYERS(
        CLICK(35, 0, 1700),
        {WAVE_SAW, 30, {10, 80, 350, 120}, SLIDE(145, 90, 440), LOW_SLIDE(1200, 500, 440, 260)},
        {WAVE_NOISE, 34, {10, 90, 360, 120}, LOW(300, 120), WOBBLE(55, 0, 55)},
        THUD(75, 490, 56, 340),
        {WAVE_NOISE, 50, {490, 1, 4, 140}, LOW_SLIDE(2200, 400, 90, 90)},
        CLANG(16, 490, 195, 600),
        {WAVE_NOISE, 16, {580, 25, 30, 320}, BAND_SLIDE(3000, 5500, 250, 130)})},
    [STATION_DOOR_LOCKED] = {.level = 38, .range = 10, .echo = 24, LAYERS(
        {WAVE_NOISE, 60, {0, 1, 3, 70}, BAND(950, 300), REPEAT(1, 70, 115, 70)},
        THUD(40, 0, 110, 110),
        {WAVE_SQUARE, 26, {130, 5, 100, 50}, AT(147), LOW(1500, 150), REPEAT(1, 180, 100, 100)},
        {WAVE_SQUARE, 22, {130, 5, 100, 50}, AT(156), LOW(1500, 150), REPEAT(1, 180, 100, 100)})},
    [STATION_DOOR_UNLOCKED] = {.level = 32, .range = 10, .echo = 34, LAYERS(
        {WAVE_SINE, 36, {0, 4, 45, 150}, AT(880), RING(200, 60), REPEAT(1, 95, 150, 100)},
        {WAVE_NOISE, 55, {170, 1, 3, 70}, BAND(1300, 300), REPEAT(2, 60, 88, 100)},
        THUD(50, 290, 95, 190),
        CLANG(15, 290, 390, 400))},
    [STATION_DOOR_BLOCKED] = {.level = 38, .range = 10, .echo = 24, LAYERS(
        THUD(50, 0, 85, 160),
        {WAVE_SAW, 42, {0, 25, 150, 160}, SLIDE(120, 62, 240), LOW(800, 300), WOBBLE(40, 5, 60)},
        {WAVE_SINE, 22, {220, 4, 60, 110}, AT(415), RING(200, 90)})},
    [STATION_DOOR_SEALED] = {.level = 38, .range = 10, .echo = 28, LAYERS(
        THUD(60, 0, 70, 200),
        {WAVE_NOISE, 45, {0, 1, 3, 80}, BAND(700, 300), REPEAT(2, 75, 95, 70)},
        {WAVE_SQUARE, 30, {170, 8, 300, 90}, AT(98), LOW(900, 200), WOBBLE(33, 0, 35)})},
    [STATION_SECRET] = {.level = 42, .range = 16, .echo = 60, LAYERS(
        THUD(75, 0, 48, 520),
        {WAVE_NOISE, 50, {0, 2, 10, 320}, LOW_SLIDE(1800, 250, 200, 90)},
        {WAVE_GRIT, 36, {20, 20, 150, 700}, SLIDE(500, 40, 700), BAND(2600, 200)},
        {WAVE_SINE, 15, {260, 6, 0, 900}, AT(587), RING(400, 60), REPEAT(2, 170, 150, 85)})},
    [STATION_SWITCH_OFF] = {.level = 46, .range = 10, .echo = 40, LAYERS(
        CLICK(80, 0, 1700),
        THUD(55, 22, 80, 170),
        CLANG(12, 22, 460, 220),
        {WAVE_SAW, 26, {30, 10, 100, 900}, SLIDE(100, 34, 650), LOW_SLIDE(1400, 160, 600, 200)})},
    [STATION_SWITCH_ON] = {.level = 46, .range = 10, .echo = 40, LAYERS(
        CLICK(80, 0, 2400),
        THUD(55, 22, 100, 170),
        CLANG(12, 22, 580, 220),
        {WAVE_SAW, 24, {40, 170, 180, 600}, SLIDE(48, 100, 240), LOW_SLIDE(200, 1600, 260, 200)},
        {WAVE_SINE, 9, {130, 1, 0, 80}, AT(2900), RING(137, 100), REPEAT(2, 85, 104, 85)})},

    /* The pop, the arc, and the glass coming down. */
    [STATION_LAMP_BROKEN] = {.level = 50, .range = 22, .echo = 45, .variation = 6, LAYERS(
        THUD(42, 0, 190, 90),
        {WAVE_NOISE, 70, {0, 1, 8, 260}, BAND(5600, 90)},
        {WAVE_SINE, 22, {0, 1, 0, 420}, AT(2650), RING(173, 130)},
        {WAVE_SAW, 34, {15, 5, 120, 220}, AT(100), BAND(2400, 120), WOBBLE(47, 8, 90)},
        {WAVE_GRIT, 70, {120, 120, 180, 900}, SLIDE(110, 18, 900), BAND(4700, 6000)},
        {WAVE_GRIT, 60, {160, 120, 180, 800}, SLIDE(130, 22, 800), BAND(7300, 7000)},
        {WAVE_SINE, 9, {380, 1, 0, 140}, AT(3500), RING(141, 90), REPEAT(3, 125, 109, 65)})},
    [STATION_LAMP_DOUSED] = {.level = 26, .range = 24, .echo = 30, .variation = 6, LAYERS(
        {WAVE_SINE, 30, {40, 1, 0, 110}, AT(3100), RING(173, 80)},
        {WAVE_SAW, 45, {50, 8, 60, 420}, SLIDE(100, 40, 400), BAND_SLIDE(2400, 500, 400, 140)},
        {WAVE_NOISE, 30, {60, 40, 40, 520}, BAND_SLIDE(6500, 3000, 450, 130)})},
    [STATION_PANE_BROKEN] = {.level = 60, .range = 26, .echo = 50, .variation = 6, LAYERS(
        THUD(50, 0, 120, 130),
        {WAVE_NOISE, 85, {0, 1, 25, 480}, BAND_SLIDE(3200, 6200, 300, 70)},
        {WAVE_SINE, 22, {0, 1, 0, 520}, AT(1480), RING(231, 220)},
        {WAVE_GRIT, 80, {40, 60, 350, 1200}, SLIDE(420, 25, 1300), BAND(3400, 4500)},
        {WAVE_GRIT, 70, {80, 80, 350, 1100}, SLIDE(380, 30, 1200), BAND(6100, 6000)},
        {WAVE_NOISE, 40, {330, 3, 15, 260}, BAND(4400, 120), REPEAT(1, 170, 115, 55)})},
    /* The crack, the fireball, the push of air, the long roll, and what comes down after. */
    [STATION_EXPLOSION] = {.level = 115, .range = 48, .echo = 60, .variation = 6, .drive = 240, LAYERS(
        {WAVE_NOISE, 80, {0, 1, 12, 180}, BAND(2400, 40)},
        {WAVE_NOISE, 115, {0, 2, 90, 1200}, LOW_SLIDE(3000, 130, 800, 100)},
        {WAVE_SINE, 105, {0, 2, 70, 900}, SLIDE(130, 33, 260)},
        {WAVE_NOISE, 26, {120, 160, 150, 2400}, LOW(120, 120), WOBBLE(170, 15, 45)},
        {WAVE_GRIT, 16, {350, 150, 250, 1200}, SLIDE(200, 18, 1300), BAND(1900, 300)},
        CLANG(5, 760, 240, 500))},
    /* A rising whoop over clattering feet: the cue to stop it. */
    [STATION_RUN_FOR_ALARM] = {.level = 34, .range = 30, .echo = 45, LAYERS(
        {WAVE_SINE, 60, {0, 15, 130, 60}, SLIDE(620, 1500, 150), RING(100, 140), REPEAT(3, 210, 106, 100)},
        {WAVE_NOISE, 30, {0, 1, 2, 50}, BAND(1800, 250), REPEAT(7, 105, 100, 95)})},
    [STATION_ALARM_ON] = {.level = 40, .echo = 80, LAYERS(
        THUD(70, 0, 55, 500),
        CLANG(26, 0, 180, 900),
        {WAVE_SAW, 36, {60, 200, 500, 600}, SLIDE(110, 440, 700), LOW(1800, 160)})},
    [STATION_ALARM_OFF] = {.level = 26, .echo = 80, LAYERS(
        CLICK(60, 0, 1400),
        {WAVE_SAW, 50, {0, 20, 500, 1700}, SLIDE(440, 70, 1800), LOW_SLIDE(1800, 250, 1800, 160)})},
    [STATION_PANEL_CUT] = {.level = 36, .range = 14, .echo = 30, LAYERS(
        CLICK(90, 0, 3600),
        {WAVE_GRIT, 70, {20, 5, 110, 380}, SLIDE(1500, 90, 400), BAND(4400, 140)},
        {WAVE_SINE, 26, {60, 5, 80, 600}, SLIDE(1100, 130, 550), RING(200, 120)})},
    [STATION_IMPACT] = {.level = 46, .range = 30, .echo = 42, .variation = 16, LAYERS(
        {WAVE_NOISE, 75, {8, 1, 2, 90}, BAND_SLIDE(3400, 1300, 50, 100)},
        THUD(40, 8, 160, 90),
        CLANG(22, 8, 930, 230),
        {WAVE_SINE, 8, {25, 12, 30, 380}, SLIDE(3700, 1500, 330), WOBBLE(14, 2, 40)},
        {WAVE_GRIT, 28, {50, 15, 40, 330}, SLIDE(320, 50, 300), BAND(3800, 200)})},
    [STATION_BOLT_BURST] = {.level = 44, .range = 16, .echo = 42, .variation = 9, LAYERS(
        {WAVE_SINE, 55, {0, 1, 10, 240}, SLIDE(760, 70, 120), RING(147, 320)},
        {WAVE_NOISE, 52, {0, 1, 10, 260}, BAND_SLIDE(5200, 900, 200, 130)},
        {WAVE_GRIT, 45, {30, 10, 70, 480}, SLIDE(1100, 60, 420), BAND(5200, 150)})},

    [STATION_ICE_GROAN] = {.level = 16, .range = 24, .echo = 90, .variation = 25, LAYERS(
        {WAVE_SAW, 90, {0, 700, 600, 1300}, SLIDE(23, 41, 1700), BAND_SLIDE(210, 390, 1700, 700),
         WOBBLE(430, 7, 40)},
        {WAVE_NOISE, 30, {0, 800, 300, 1800}, LOW(110, 120)})},
    /* Ice carries high notes faster than low ones, so a far crack arrives as a falling whistle. */
    [STATION_ICE_CRACK] = {.level = 11, .range = 24, .echo = 110, .variation = 20, LAYERS(
        {WAVE_SINE, 40, {0, 3, 20, 520}, SLIDE(2600, 190, 300), REPEAT(2, 340, 86, 45)},
        {WAVE_NOISE, 55, {160, 40, 0, 1500}, LOW(140, 100)})},
    [STATION_PIPE_KNOCK] = {.level = 10, .range = 24, .echo = 110, .variation = 25, LAYERS(
        {WAVE_SINE, 65, {0, 2, 0, 520}, AT(215), RING(276, 170), REPEAT(2, 270, 100, 62)})},
    [STATION_DRIP] = {.level = 8, .range = 24, .echo = 120, .variation = 18, LAYERS(
        {WAVE_SINE, 80, {0, 2, 0, 110}, SLIDE(850, 1900, 55), REPEAT(2, 820, 94, 80)})},

    [STATION_AIR_DRONE] = {.level = 3, LAYERS(
        {WAVE_NOISE, 70, {0, 300, HOLD_FOR_EVER, 0}, LOW(170, 90), WOBBLE(7300, 15, 25)},
        {WAVE_SINE, 22, {0, 300, HOLD_FOR_EVER, 0}, AT(50), RING(200, 130), WOBBLE(2900, 0, 35)})},
    [STATION_WIND_DRONE] = {.level = 6, .variation = 14, LAYERS(
        {WAVE_NOISE, 75, {0, 600, HOLD_FOR_EVER, 0}, BAND(430, 110), WOBBLE(8900, 38, 65)},
        {WAVE_NOISE, 30, {0, 900, HOLD_FOR_EVER, 0}, BAND(880, 1400), WOBBLE(5300, 17, 90)})},
    [STATION_LAMP_DRONE] = {.level = 6, .range = 5, .echo = 10, LAYERS(
        {WAVE_SAW, 100, {0, 150, HOLD_FOR_EVER, 0}, AT(100), BAND(1500, 70)},
        {WAVE_SINE, 20, {0, 150, HOLD_FOR_EVER, 0}, AT(100), RING(100, 120)})},
    [STATION_GRIND_DRONE] = {.level = 34, .range = 16, .echo = 40, LAYERS(
        {WAVE_NOISE, 65, {0, 90, HOLD_FOR_EVER, 0}, LOW(150, 160), WOBBLE(130, 15, 40)},
        {WAVE_GRIT, 60, {0, 90, HOLD_FOR_EVER, 0}, AT(520), BAND(680, 200), WOBBLE(310, 22, 45)})},
    [STATION_BOLT_DRONE] = {.level = 20, .range = 6, .echo = 15, .variation = 6, LAYERS(
        {WAVE_SINE, 55, {0, 40, HOLD_FOR_EVER, 0}, AT(310), RING(151, 260), WOBBLE(45, 5, 40)},
        {WAVE_GRIT, 45, {0, 40, HOLD_FOR_EVER, 0}, AT(800), BAND(4600, 130)})},
    [STATION_ALARM_DRONE] = {.level = 11, .echo = 110, LAYERS(
        {WAVE_SAW, 70, {0, 700, HOLD_FOR_EVER, 0}, AT(440), BAND(900, 140), WOBBLE(2500, 24, 45)},
        {WAVE_SQUARE, 30, {0, 700, HOLD_FOR_EVER, 0}, AT(523), LOW(1400, 100), WOBBLE(2500, 24, 45)})},
    [STATION_FILE] = {.range = 12, .echo = 30},
};
/* clang-format on */
