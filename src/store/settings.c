/* The table of settings, and what menus do with it. */
#include "cub3d/store/settings.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"

enum { SECONDS_A_DAY = 24 * 60 * 60, KIOSK_VOLUME = 100, LARGEST_TOUCH_TERM = 100 };

static const char *const SWITCH_WORDS[] = {"off", "on"};
static const char *const SMOOTH_WORDS[] = {"auto", "on", "off"};
static const char *const ABSOLUTE_MOUSE_WORDS[] = {"auto", "touch", "pointer"};

/* Keyboard encoders send MAME's keys. Buttons 3 and 4, Space and Shift, already jump and run. */
static const struct {
    InputCode code;
    BindAction action;
} ENCODER_BUTTONS[] = {
    {INPUT_KEY_LEFT_CTRL, BIND_FIRE},
    {INPUT_KEY_LEFT_ALT, BIND_USE},
    {INPUT_KEY_Z, BIND_SNEAK},
    {INPUT_KEY_X, BIND_MELEE},
};

#define NUMBER(group, initial, minimum, maximum, step, unit)                                       \
    SETTING_GROUP_##group, SETTING_NUMBER, initial, minimum, maximum, step, unit, NULL
#define SWITCH(group) SETTING_GROUP_##group, SETTING_SWITCH, 0, 0, 1, 1, "", SWITCH_WORDS
#define CHOICE(group, words)                                                                       \
    SETTING_GROUP_##group, SETTING_CHOICE, 0, 0, ARRAY_COUNT(words) - 1, 1, "", words

static const SettingInfo TABLE[SETTING_COUNT] = {
    [SETTING_FOV] = {"fov", "Field of view",
                     "Degrees across a 4:3 picture; wider screens see more.",
                     NUMBER(PICTURE, 60, 30, 120, 5, "\xc2\xb0")},
    [SETTING_BRIGHTNESS] = {"brightness", "Brightness",
                            "Changes the picture, not what enemies see.",
                            NUMBER(PICTURE, 100, 50, 200, 10, "%")},
    [SETTING_SMOOTH] = {"smooth", "Smooth textures",
                        "Filters near surfaces; auto does where there is time.",
                        CHOICE(PICTURE, SMOOTH_WORDS)},
    [SETTING_BOB] = {"bob", "View bob", "How much the view sways with each step.",
                     NUMBER(PICTURE, 100, 0, 100, 10, "%")},
    [SETTING_FLASH] = {"flash", "Flashes", "How strongly shots and hits light the screen.",
                       NUMBER(PICTURE, 100, 0, 100, 10, "%")},
    [SETTING_MASTER_VOLUME] = {"volume", "Volume", "The loudness of everything.",
                               NUMBER(SOUND, 80, 0, 100, 5, "%")},
    [SETTING_EFFECTS_VOLUME] = {"effects-volume", "Effects",
                                "The loudness of steps, doors, shots and enemies.",
                                NUMBER(SOUND, 100, 0, 100, 5, "%")},
    [SETTING_MUSIC_VOLUME] = {"music-volume", "Music", "The loudness of the music.",
                              NUMBER(SOUND, 70, 0, 100, 5, "%")},
    [SETTING_CAPTIONS] = {"captions", "Captions", "Names each sound on the screen.", SWITCH(SOUND)},
    [SETTING_MOUSE_SENSITIVITY] = {"mouse-sensitivity", "Mouse speed",
                                   "How far a mouse or touchpad turns the view.",
                                   NUMBER(CONTROLS, 100, 10, 500, 10, "%")},
    [SETTING_STICK_SENSITIVITY] = {"stick-sensitivity", "Stick and key speed",
                                   "How fast a stick or key turns the view.",
                                   NUMBER(CONTROLS, 100, 20, 300, 10, "%")},
    [SETTING_TOUCH_SENSITIVITY] = {"touch-sensitivity", "Touch speed",
                                   "How far a drag on a touchscreen turns the view.",
                                   NUMBER(CONTROLS, 100, 20, 300, 10, "%")},
    [SETTING_DEAD_ZONE] = {"dead-zone", "Dead zone", "How far a stick leans before it counts.",
                           NUMBER(CONTROLS, 20, 0, 60, 5, "%")},
    [SETTING_INVERT_LOOK] = {"invert-look", "Invert look",
                             "Pushing the mouse or stick forward looks down.", SWITCH(CONTROLS)},
    [SETTING_SWAP_MOUSE_BUTTONS] = {"swap-mouse-buttons", "Swap mouse buttons",
                                    "The left and right buttons change places in play.",
                                    SWITCH(CONTROLS)},
    [SETTING_TOGGLE_RUN] = {"toggle-run", "Toggle run",
                            "One press starts running and the next stops it.", SWITCH(CONTROLS)},
    [SETTING_TOGGLE_SNEAK] = {"toggle-sneak", "Toggle sneak",
                              "One press starts sneaking and the next stops it.", SWITCH(CONTROLS)},
    [SETTING_TOGGLE_AIM] = {"toggle-aim", "Toggle aim",
                            "One press starts aiming and the next stops it.", SWITCH(CONTROLS)},
    [SETTING_ABSOLUTE_MOUSE] = {"absolute-mouse", "Absolute mouse",
                                "Some touchscreens pose as one; auto tells them from tablets.",
                                CHOICE(CONTROLS, ABSOLUTE_MOUSE_WORDS)},
    [SETTING_IDLE_SECONDS] = {"idle-seconds", "Idle time",
                              "A game left alone this long gives way to the attract loop.",
                              NUMBER(KIOSK, 60, 1, SECONDS_A_DAY, 10, " s")},
    [SETTING_SLEEP_SECONDS] = {"sleep-seconds", "Screen sleep",
                               "The screen sleeps after this long without input; 0 is never.",
                               NUMBER(KIOSK, 1800, 0, SECONDS_A_DAY, 60, " s")},
    [SETTING_TIME_LIMIT] = {"time-limit", "Time limit", "A turn ends after this long; 0 is never.",
                            NUMBER(KIOSK, 300, 0, SECONDS_A_DAY, 30, " s")},
    [SETTING_LIVES] = {"lives", "Lives", "A turn ends when this many are lost.",
                       NUMBER(KIOSK, 3, 1, 99, 1, "")},
};

void settings_default(Settings *settings)
{
    *settings = (Settings){.touch_matrix = TOUCH_MATRIX_IDENTITY};
    for (int32_t id = 0; id < SETTING_COUNT; id++)
        settings->values[id] = TABLE[id].initial;
    bindings_default(&settings->bindings);
}

static void bind_encoder_keys(Settings *settings)
{
    for (int32_t i = 0; i < ARRAY_COUNT(ENCODER_BUTTONS); i++) {
        BindAction owner = bindings_find(&settings->bindings, ENCODER_BUTTONS[i].code);
        bool is_spoken_for = owner != BIND_COUNT && settings->file_sets_binding[owner];
        if (!is_spoken_for && !settings->file_sets_binding[ENCODER_BUTTONS[i].action])
            bindings_add(&settings->bindings, ENCODER_BUTTONS[i].action, ENCODER_BUTTONS[i].code);
    }
}

void settings_suit_kiosk(Settings *settings)
{
    settings->suits_kiosk = true;
    if (!settings->file_sets_value[SETTING_MASTER_VOLUME])
        settings->values[SETTING_MASTER_VOLUME] = KIOSK_VOLUME;
    bind_encoder_keys(settings);
}

void settings_restore_bindings(Settings *settings)
{
    bindings_default(&settings->bindings);
    memset(settings->file_sets_binding, 0, sizeof settings->file_sets_binding);
    if (settings->suits_kiosk)
        bind_encoder_keys(settings);
}

const char *settings_label(const Settings *settings, InputCode code)
{
    for (int32_t i = settings->label_count - 1; i >= 0; i--)
        if (settings->labels[i].code == code)
            return settings->labels[i].text;
    return NULL;
}

bool settings_parse_touch_matrix(const char *text, TouchMatrix *matrix, Error *fault)
{
    static const char SEPARATORS[] = ", \t";
    const int32_t limit = LARGEST_TOUCH_TERM * TOUCH_MATRIX_ONE;
    TouchMatrix read;
    bool good = true;
    const char *rest = text;
    for (int32_t i = 0; good && i < ARRAY_COUNT(read.terms); i++) {
        rest += strspn(rest, SEPARATORS);
        Span number = {rest, strcspn(rest, SEPARATORS)};
        good = span_to_scaled(number, TOUCH_MATRIX_ONE, -limit, limit, &read.terms[i]);
        rest += number.length;
    }
    if (!good || rest[strspn(rest, SEPARATORS)] != '\0')
        return error_set(
            fault, "touch-matrix takes six numbers from -%d to %d, such as 0,1,0,1,0,0, not '%s'",
            LARGEST_TOUCH_TERM, LARGEST_TOUCH_TERM, text);
    if ((int64_t)read.terms[0] * read.terms[4] == (int64_t)read.terms[1] * read.terms[3])
        return error_set(
            fault, "touch-matrix %s would put every touch on one line; 1,0,0,0,1,0 changes nothing",
            text);
    *matrix = read;
    return true;
}

const SettingInfo *settings_info(SettingId id)
{
    return &TABLE[id];
}

void settings_step(Settings *settings, SettingId id, int32_t steps)
{
    const SettingInfo *info = &TABLE[id];
    int32_t value = settings->values[id] + steps * info->step;
    int32_t choices = info->maximum + 1;
    if (info->type == SETTING_NUMBER)
        settings->values[id] = clamp_i32(value, info->minimum, info->maximum);
    else
        settings->values[id] = (value % choices + choices) % choices;
}

SettingText settings_value_text(const Settings *settings, SettingId id)
{
    SettingText shown;
    if (TABLE[id].type == SETTING_NUMBER)
        snprintf(shown.text, sizeof shown.text, "%d%s", settings->values[id], TABLE[id].unit);
    else
        snprintf(shown.text, sizeof shown.text, "%s", TABLE[id].choices[settings->values[id]]);
    return shown;
}

InputCode settings_swapped(const Settings *settings, InputCode code)
{
    bool is_main_button = code == INPUT_MOUSE_LEFT || code == INPUT_MOUSE_RIGHT;
    if (!is_main_button || !settings->values[SETTING_SWAP_MOUSE_BUTTONS])
        return code;
    return code == INPUT_MOUSE_LEFT ? INPUT_MOUSE_RIGHT : INPUT_MOUSE_LEFT;
}

BindAction settings_action(const Settings *settings, InputCode code)
{
    return bindings_find(&settings->bindings, settings_swapped(settings, code));
}

bool settings_parse_switch(const char *word, bool *value)
{
    static const char *const WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    int32_t index = span_find(span_of(word), WORDS, ARRAY_COUNT(WORDS));
    if (index >= 0)
        *value = index % 2 == 1;
    return index >= 0;
}
