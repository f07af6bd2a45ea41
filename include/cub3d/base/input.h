/* What a player does to a device, in terms that no backend owns. */
#ifndef CUB3D_BASE_INPUT_H
#define CUB3D_BASE_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    INPUT_AXIS_FULL = 1000,     /* an axis pushed all the way */
    INPUT_POSITION_MAX = 65535, /* the display's right or bottom edge */
    INPUT_TOUCH_COUNT = 10,     /* fingers that are told apart */
    INPUT_JOY_BUTTON_COUNT = 56,
    INPUT_RAW_AXIS_COUNT = 16,
    INPUT_NAME_SIZE = 92,         /* holds any code's name, or the labels of two */
    INPUT_TYPING_KEY_COUNT = 128, /* no key beyond these types a character */
};

/* Axes run from -INPUT_AXIS_FULL (left, up) to INPUT_AXIS_FULL; triggers from 0. Sticks are pairs,
 * x then y. A device that is not laid out as a two-stick pad reports numbered, raw axes. */
typedef enum {
    INPUT_AXIS_LEFT_X,
    INPUT_AXIS_LEFT_Y,
    INPUT_AXIS_RIGHT_X,
    INPUT_AXIS_RIGHT_Y,
    INPUT_AXIS_LEFT_TRIGGER,
    INPUT_AXIS_RIGHT_TRIGGER,
    INPUT_AXIS_RAW,
    INPUT_AXIS_COUNT = INPUT_AXIS_RAW + INPUT_RAW_AXIS_COUNT,
} InputAxis;

/* Anything that can be bound to an action. A key is a place on the keyboard, named as on a US one
 * and numbered as Linux numbers it; keys not listed here keep their number too. */
typedef enum {
    INPUT_NONE,
    INPUT_KEY_ESCAPE = 1,
    INPUT_KEY_1,
    INPUT_KEY_2,
    INPUT_KEY_3,
    INPUT_KEY_4,
    INPUT_KEY_5,
    INPUT_KEY_6,
    INPUT_KEY_7,
    INPUT_KEY_8,
    INPUT_KEY_9,
    INPUT_KEY_0,
    INPUT_KEY_MINUS,
    INPUT_KEY_EQUAL,
    INPUT_KEY_BACKSPACE,
    INPUT_KEY_TAB,
    INPUT_KEY_Q,
    INPUT_KEY_W,
    INPUT_KEY_E,
    INPUT_KEY_R,
    INPUT_KEY_T,
    INPUT_KEY_Y,
    INPUT_KEY_U,
    INPUT_KEY_I,
    INPUT_KEY_O,
    INPUT_KEY_P,
    INPUT_KEY_LEFT_BRACKET,
    INPUT_KEY_RIGHT_BRACKET,
    INPUT_KEY_ENTER,
    INPUT_KEY_LEFT_CTRL,
    INPUT_KEY_A,
    INPUT_KEY_S,
    INPUT_KEY_D,
    INPUT_KEY_F,
    INPUT_KEY_G,
    INPUT_KEY_H,
    INPUT_KEY_J,
    INPUT_KEY_K,
    INPUT_KEY_L,
    INPUT_KEY_SEMICOLON,
    INPUT_KEY_APOSTROPHE,
    INPUT_KEY_GRAVE,
    INPUT_KEY_LEFT_SHIFT,
    INPUT_KEY_BACKSLASH,
    INPUT_KEY_Z,
    INPUT_KEY_X,
    INPUT_KEY_C,
    INPUT_KEY_V,
    INPUT_KEY_B,
    INPUT_KEY_N,
    INPUT_KEY_M,
    INPUT_KEY_COMMA,
    INPUT_KEY_PERIOD,
    INPUT_KEY_SLASH,
    INPUT_KEY_RIGHT_SHIFT,
    INPUT_KEY_LEFT_ALT = 56,
    INPUT_KEY_SPACE,
    INPUT_KEY_CAPS_LOCK,
    INPUT_KEY_F1,
    INPUT_KEY_F2,
    INPUT_KEY_F3,
    INPUT_KEY_F4,
    INPUT_KEY_F5,
    INPUT_KEY_F6,
    INPUT_KEY_F7,
    INPUT_KEY_F8,
    INPUT_KEY_F9,
    INPUT_KEY_F10,
    INPUT_KEY_KEYPAD_MINUS = 74,
    INPUT_KEY_KEYPAD_PLUS = 78,
    INPUT_KEY_F11 = 87,
    INPUT_KEY_F12,
    INPUT_KEY_KEYPAD_ENTER = 96,
    INPUT_KEY_RIGHT_CTRL,
    INPUT_KEY_RIGHT_ALT = 100,
    INPUT_KEY_HOME = 102,
    INPUT_KEY_UP,
    INPUT_KEY_PAGE_UP,
    INPUT_KEY_LEFT,
    INPUT_KEY_RIGHT,
    INPUT_KEY_END,
    INPUT_KEY_DOWN,
    INPUT_KEY_PAGE_DOWN,
    INPUT_KEY_INSERT,
    INPUT_KEY_DELETE,
    INPUT_KEY_PAUSE = 119, /* this and the rest are on remote controls too */
    INPUT_KEY_MENU = 139,
    INPUT_KEY_BACK = 158,
    INPUT_KEY_PLAY_PAUSE = 164,
    INPUT_KEY_EXIT = 174,
    INPUT_KEY_SELECT = 0x161,
    INPUT_KEY_CHANNEL_UP = 0x192,
    INPUT_KEY_CHANNEL_DOWN,
    INPUT_KEY_CONTEXT_MENU = 0x1b6,
    INPUT_KEY_ROOT_MENU = 0x26a,

    INPUT_MOUSE_LEFT = 0x300, /* the first code that is not a key */
    INPUT_MOUSE_RIGHT,
    INPUT_MOUSE_MIDDLE,
    INPUT_MOUSE_SIDE,
    INPUT_MOUSE_EXTRA,
    INPUT_WHEEL_UP, /* a notch is a press and a release */
    INPUT_WHEEL_DOWN,

    INPUT_PAD_SOUTH, /* face buttons go by position, whatever is printed on them */
    INPUT_PAD_EAST,
    INPUT_PAD_WEST,
    INPUT_PAD_NORTH,
    INPUT_PAD_LEFT_SHOULDER,
    INPUT_PAD_RIGHT_SHOULDER,
    INPUT_PAD_SELECT,
    INPUT_PAD_START,
    INPUT_PAD_HOME,
    INPUT_PAD_LEFT_CLICK,
    INPUT_PAD_RIGHT_CLICK,
    INPUT_PAD_UP,
    INPUT_PAD_DOWN,
    INPUT_PAD_LEFT,
    INPUT_PAD_RIGHT,

    INPUT_JOY_BUTTON, /* the first numbered button of a joystick or arcade encoder */
    INPUT_HALF_AXIS = INPUT_JOY_BUTTON + INPUT_JOY_BUTTON_COUNT, /* see INPUT_AXIS_NEGATIVE */
    INPUT_CODE_COUNT = INPUT_HALF_AXIS + 2 * INPUT_AXIS_COUNT,
} InputCode;

/* The codes for pushing an axis one way or the other, and for a button numbered from 1. */
#define INPUT_AXIS_NEGATIVE(axis) ((InputCode)(INPUT_HALF_AXIS + 2 * (axis)))
#define INPUT_AXIS_POSITIVE(axis) ((InputCode)(INPUT_HALF_AXIS + 2 * (axis) + 1))
#define INPUT_JOY(number) ((InputCode)(INPUT_JOY_BUTTON - 1 + (number)))

typedef enum {
    INPUT_MODIFIER_SHIFT = 1 << 0,
    INPUT_MODIFIER_ALT = 1 << 1,
    INPUT_MODIFIER_CTRL = 1 << 2,
    INPUT_MODIFIER_ALT_GR = 1 << 3, /* the right Alt key, along with INPUT_MODIFIER_ALT */
} InputModifier;

enum {
    CONTROLLER_BUTTON_CAPACITY = 96,
    CONTROLLER_AXIS_CAPACITY = 24,
    CONTROLLER_HAT_CAPACITY = 4,
    PAD_LINK_CAPACITY = 128,
};

/* A controller's controls are numbered as SDL numbers them, each kind from its own start. A hat is
 * two axes, x then y. Axes run from -INPUT_AXIS_FULL to INPUT_AXIS_FULL, and buttons from 0. */
enum {
    CONTROL_FIRST_BUTTON = 0,
    CONTROL_FIRST_AXIS = CONTROLLER_BUTTON_CAPACITY,
    CONTROL_FIRST_HAT = CONTROL_FIRST_AXIS + CONTROLLER_AXIS_CAPACITY,
    CONTROL_COUNT = CONTROL_FIRST_HAT + 2 * CONTROLLER_HAT_CAPACITY,
};

/* As the control goes from one value to the other, `code` goes from let go to fully pressed. */
typedef struct {
    int32_t control, from, to;
    InputCode code;
} PadLink;

/* What a controller's controls mean. Several may be linked to one code. */
typedef struct {
    PadLink links[PAD_LINK_CAPACITY];
    int32_t count;
} PadMapping;

typedef enum {
    DEVICE_KEYBOARD,    /* or a mouse, a touchpad or a remote control */
    DEVICE_KEY_ENCODER, /* a cabinet's buttons, which pose as a keyboard */
    DEVICE_CONTROLLER,
    DEVICE_TOUCHSCREEN,
    DEVICE_ABSOLUTE_MOUSE, /* one of the next two; only its behaviour will tell */
    DEVICE_TABLET,
    DEVICE_TOUCH_PANEL, /* it reports a finger as a pointer and its left button */
} DeviceKind;

typedef struct {
    DeviceKind kind;
    char name[128]; /* as the device gives it */
    uint16_t bus, vendor, product, version;

    /* For a controller. */
    int32_t values[CONTROL_COUNT]; /* as they are now */
    PadMapping mapping;            /* by what its driver reports */
    bool is_guess;                 /* its driver and maker do not settle the mapping */
    bool is_doubtful;              /* part of a keyboard or mouse, which may only claim to be one */
} InputDevice;

typedef enum {
    INPUT_PRESS,         /* code, modifiers; never an automatic repeat, except with `timed` */
    INPUT_REPEAT,        /* code, modifiers: a held key's automatic repeat */
    INPUT_TEXT,          /* value: the character that the press or repeat just before has typed */
    INPUT_KEY_LAYOUT,    /* code, value: the character that this key types without modifiers */
    INPUT_RELEASE,       /* code; may come without a press */
    INPUT_AXIS,          /* axis, value */
    INPUT_MOTION,        /* x, y: a mouse's or touchpad's movement in counts, right and down */
    INPUT_POINTER,       /* x, y: an absolute pointer has moved there; value: 1 if pressed */
    INPUT_POINTER_ENTER, /* x, y: it has appeared there, without travelling */
    INPUT_TOUCH_DOWN,    /* finger, x, y: a position */
    INPUT_TOUCH_MOVE,
    INPUT_TOUCH_UP,
    INPUT_DEVICE_FOUND, /* description: it comes again when more is known, or after a pause */
    INPUT_CONTROL,      /* control, value: on a described controller. controls/devices.h maps it */
    INPUT_RELEASE_DEVICE, /* the device is gone: let go of all that it held */
    INPUT_RELEASE_ALL,    /* input goes elsewhere for now: let go of everything */
} InputKind;

/* Positions run from 0 to INPUT_POSITION_MAX across the display as it is scanned out, before the
 * picture is rotated. */
typedef struct {
    InputKind kind;
    uint32_t device; /* tells devices apart, identical ones too */
    int64_t time_us; /* on the monotonic clock */
    InputCode code;
    InputAxis axis;
    int32_t value;
    int32_t finger; /* 0 to INPUT_TOUCH_COUNT - 1 */
    int32_t x, y;
    uint32_t modifiers;             /* InputModifier bits */
    int32_t control;                /* 0 to CONTROL_COUNT - 1 */
    const InputDevice *description; /* lasts until the next event is taken */
    bool timed; /* a terminal's key: its release is a guess, and repeats come as presses */
} InputEvent;

typedef enum {
    INPUT_FAMILY_KEYBOARD,
    INPUT_FAMILY_MOUSE,
    INPUT_FAMILY_PAD,
    INPUT_FAMILY_JOYSTICK,
    INPUT_FAMILY_TOUCH, /* which has no codes */
} InputFamily;

typedef struct {
    char text[INPUT_NAME_SIZE];
} InputName;

InputFamily input_code_family(InputCode code);

/* The name used in the settings file: "w", "left-shift", "mouse-left", "pad-south",
 * "left-stick-up", "joy-3", "axis-3+", "key-183". */
InputName input_code_name(InputCode code);

/* The code with this name, in any letter case, or INPUT_NONE. */
InputCode input_code_from_name(const char *name, size_t length);

/* What the key types on a US keyboard without Shift, or 0. */
char input_code_character(InputCode code);

/* The same with Shift. */
char input_code_shifted_character(InputCode code);

/* The key that types this ASCII character on a US keyboard, with Shift or without, or INPUT_NONE.
 */
InputCode input_code_from_character(char character);

/* The capital of a letter of the Latin-1, Greek or Cyrillic alphabets; else the character itself.
 */
uint32_t input_capital_of(uint32_t character);

/* The position of the middle of a pixel or a cell, of which the display has `count` that way. They
 * are counted from 0, and one outside the display stands for the nearest. */
int32_t input_position_of(int32_t index, int32_t count);

/* Does nothing to a mapping that is full. */
void pad_mapping_link(PadMapping *mapping, PadLink link);

/* Links a control's travel to the two halves of an axis. */
void pad_mapping_link_axis(PadMapping *mapping, int32_t control, int32_t from, int32_t to,
                           InputAxis axis);

bool pad_mapping_has(const PadMapping *mapping, InputCode code);

/* Lets a pad with few controls turn and fire: a lone stick becomes a joystick's, and without a
 * right trigger another button takes its place. */
void pad_mapping_make_playable(PadMapping *mapping);

#endif
