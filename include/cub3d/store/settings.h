/* The player's preferences, and the INI file that keeps them. None changes the simulation. */
#ifndef CUB3D_STORE_SETTINGS_H
#define CUB3D_STORE_SETTINGS_H

#include "cub3d/base/error.h"
#include "cub3d/store/settings_bindings.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_FILE_LIMIT = 256 * 1024, /* bytes */
    SETTINGS_TEXT_SIZE = 200,         /* holds any key or value, since no line is longer */
    SETTINGS_PLAY_CAPACITY = 40,
    SETTINGS_LABEL_CAPACITY = 32,
    SETTINGS_LABEL_SIZE = 41, /* bytes, with the NUL: two fit in an InputName */
    TOUCH_MATRIX_ONE = 10000,
};

/* Indexes Settings.values. A switch is 0 or 1. */
typedef enum {
    SETTING_FOV,           /* degrees */
    SETTING_BRIGHTNESS,    /* percent; 100 leaves the picture as it is */
    SETTING_SMOOTH,        /* a SmoothChoice */
    SETTING_BOB,           /* percent */
    SETTING_FLASH,         /* percent */
    SETTING_MASTER_VOLUME, /* percent, like the next two */
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_CAPTIONS,
    SETTING_MOUSE_SENSITIVITY, /* percent, like the next three */
    SETTING_STICK_SENSITIVITY, /* of turning by keys too */
    SETTING_TOUCH_SENSITIVITY,
    SETTING_DEAD_ZONE,
    SETTING_INVERT_LOOK,
    SETTING_SWAP_MOUSE_BUTTONS,
    SETTING_TOGGLE_RUN,
    SETTING_TOGGLE_SNEAK,
    SETTING_TOGGLE_AIM,
    SETTING_ABSOLUTE_MOUSE, /* an AbsoluteMouseChoice */
    SETTING_IDLE_SECONDS,   /* until a kiosk's game gives way to the attract loop */
    SETTING_SLEEP_SECONDS,  /* until a kiosk's screen sleeps; 0 is never */
    SETTING_TIME_LIMIT,     /* seconds in a kiosk's turn; 0 is no limit */
    SETTING_LIVES,          /* in a kiosk's turn */
    SETTING_COUNT,
} SettingId;

typedef enum { SMOOTH_AUTO, SMOOTH_ON, SMOOTH_OFF } SmoothChoice;

typedef enum {
    ABSOLUTE_MOUSE_AUTO,
    ABSOLUTE_MOUSE_TOUCH,
    ABSOLUTE_MOUSE_POINTER
} AbsoluteMouseChoice;

typedef enum { SETTING_NUMBER, SETTING_SWITCH, SETTING_CHOICE } SettingType;

/* Settings of one group are neighbours in SettingId. The kiosk's are for the operator, not menus.
 */
typedef enum {
    SETTING_GROUP_PICTURE,
    SETTING_GROUP_SOUND,
    SETTING_GROUP_CONTROLS,
    SETTING_GROUP_KIOSK,
} SettingGroup;

typedef struct {
    const char *key;   /* in the file */
    const char *label; /* in a menu */
    const char *help;  /* one sentence */
    SettingGroup group;
    SettingType type;
    int32_t initial, minimum, maximum, step;
    const char *unit;           /* shown after a number; may be empty */
    const char *const *choices; /* for a switch or a choice, the word for each value */
} SettingInfo;

/* A line of [play], left for the option parser. The key is in lower case, with '-' for '_'. */
typedef struct {
    char key[SETTINGS_TEXT_SIZE];
    char value[SETTINGS_TEXT_SIZE];
    int32_t line;
} PlayOption;

/* What an operator calls a button, such as "RED". */
typedef struct {
    InputCode code;
    char text[SETTINGS_LABEL_SIZE];
} ButtonLabel;

/* A touch at x, y, from 0 to 1, is taken to be at Ax + By + C, Dx + Ey + F. */
typedef struct {
    int32_t terms[6]; /* A to F, times TOUCH_MATRIX_ONE */
} TouchMatrix;

#define TOUCH_MATRIX_IDENTITY ((TouchMatrix){{TOUCH_MATRIX_ONE, 0, 0, 0, TOUCH_MATRIX_ONE, 0}})

/* Plain data: copy it by assignment. `fov` and `smooth` are in `values`, never in `play`. */
typedef struct {
    int32_t values[SETTING_COUNT];
    Bindings bindings;
    TouchMatrix touch_matrix;
    bool file_sets_value[SETTING_COUNT], file_sets_binding[BIND_COUNT];
    bool suits_kiosk;
    ButtonLabel labels[SETTINGS_LABEL_CAPACITY];
    int32_t label_count;
    char sound_device[SETTINGS_TEXT_SIZE]; /* an ALSA name; empty to find one */
    PlayOption play[SETTINGS_PLAY_CAPACITY];
    int32_t play_count;
} Settings;

typedef struct {
    char text[24];
} SettingText;

/* Told of a line that was passed over, and why. Lines count from 1. */
typedef void SettingsWarning(void *context, int32_t line, const char *message);

void settings_default(Settings *settings);

/* Where the file has not chosen, takes a cabinet's defaults: full volume, and the keys that
 * keyboard encoders send. Call it after settings_load. */
void settings_suit_kiosk(Settings *settings);

/* Undoes every binding that the file or a menu has made. */
void settings_restore_bindings(Settings *settings);

/* The operator's label for a button, or NULL. */
const char *settings_label(const Settings *settings, InputCode code);

/* Reads "A,B,C,D,E,F". On a fault the matrix stays as it was. */
bool settings_parse_touch_matrix(const char *text, TouchMatrix *matrix, Error *fault);

const SettingInfo *settings_info(SettingId id);

/* Moves a value by a number of steps. A number stops at its ends; the others go round. */
void settings_step(Settings *settings, SettingId id, int32_t steps);

/* A value as a menu shows it: "80%", "on", "auto". */
SettingText settings_value_text(const Settings *settings, SettingId id);

/* Turns a button as pressed into the one that bindings know, and back. They differ when the mouse's
 * buttons are swapped. */
InputCode settings_swapped(const Settings *settings, InputCode code);

/* The action for a button as pressed, or BIND_COUNT. */
BindAction settings_action(const Settings *settings, InputCode code);

/* Reads on/off, yes/no, true/false or 1/0 in any letter case. False if the word is none of them. */
bool settings_parse_switch(const char *word, bool *value);

/* Applies a file's text over what `settings` holds. `warn` may be NULL. */
void settings_parse(Settings *settings, const char *text, size_t length, SettingsWarning *warn,
                    void *context);

/* Applies a file over what `settings` holds, and logs a warning for each bad line. A file that does
 * not exist is an error only if it is `required`. */
bool settings_load(Settings *settings, const char *path, bool required, Error *error);

/* `text` with the values and bindings that differ between `before` and `after` written into it, and
 * every other byte kept. Empty text becomes a whole, commented file. The caller frees the result,
 * which ends in a NUL that `merged_length` leaves out. */
char *settings_merge(const Settings *before, const Settings *after, const char *text, size_t length,
                     size_t *merged_length, Error *error);

/* settings_merge on the file as it is now, so that edits made during play survive. For handing to
 * a background writer. */
char *settings_merge_file(const Settings *before, const Settings *after, const char *path,
                          size_t *merged_length, Error *error);

#endif
