/* A driver made for a pad (xpad, hid-playstation, hid-nintendo) gives each button the code that
 * names it. hid-generic only counts: button N gets the Nth code, and what that is depends on the
 * console or phone that the pad was made for. */
#include "pad_layout.h"

#include <stdlib.h>

#include "cub3d/base/array.h"

enum { FULL = INPUT_AXIS_FULL, CODES_IN_A_BLOCK = 16, NO_AXIS = ABS_MAX };

#define LEFT_TRIGGER INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_TRIGGER)
#define RIGHT_TRIGGER INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_TRIGGER)
#define SHOULDERS INPUT_PAD_LEFT_SHOULDER, INPUT_PAD_RIGHT_SHOULDER
#define TRIGGERS_TO_START LEFT_TRIGGER, RIGHT_TRIGGER, INPUT_PAD_SELECT, INPUT_PAD_START
#define CLICKS INPUT_PAD_LEFT_CLICK, INPUT_PAD_RIGHT_CLICK

typedef enum {
    ORDER_NUMBERED,    /* a joystick or an arcade encoder */
    ORDER_BY_LETTER,   /* BTN_X is Xbox's X, on the left. Pads for Android count in this order */
    ORDER_BY_PLACE,    /* the same code, as BTN_NORTH, is the top button */
    ORDER_PLAYSTATION, /* wired pads for the Switch too */
    ORDER_CLOCKWISE,
    ORDER_XBOX,
} ButtonOrder;

/* The meaning of each code of the block; the rest keep their numbers. */
static const InputCode MEANINGS[][CODES_IN_A_BLOCK] = {
    [ORDER_BY_LETTER] = {INPUT_PAD_SOUTH, INPUT_PAD_EAST, INPUT_NONE, INPUT_PAD_WEST,
                         INPUT_PAD_NORTH, INPUT_NONE, SHOULDERS, TRIGGERS_TO_START, INPUT_PAD_HOME,
                         CLICKS},
    [ORDER_BY_PLACE] = {INPUT_PAD_SOUTH, INPUT_PAD_EAST, INPUT_NONE, INPUT_PAD_NORTH,
                        INPUT_PAD_WEST, INPUT_NONE, SHOULDERS, TRIGGERS_TO_START, INPUT_PAD_HOME,
                        CLICKS},
    [ORDER_PLAYSTATION] = {INPUT_PAD_WEST, INPUT_PAD_SOUTH, INPUT_PAD_EAST, INPUT_PAD_NORTH,
                           SHOULDERS, TRIGGERS_TO_START, CLICKS, INPUT_PAD_HOME},
    [ORDER_CLOCKWISE] = {INPUT_PAD_NORTH, INPUT_PAD_EAST, INPUT_PAD_SOUTH, INPUT_PAD_WEST,
                         SHOULDERS, TRIGGERS_TO_START, CLICKS, INPUT_PAD_HOME},
    [ORDER_XBOX] = {INPUT_PAD_SOUTH, INPUT_PAD_EAST, INPUT_PAD_WEST, INPUT_PAD_NORTH, SHOULDERS,
                    INPUT_PAD_SELECT, INPUT_PAD_START, CLICKS, INPUT_PAD_HOME},
};

/* Makers most of whose pads on hid-generic count in one order. */
static const struct {
    uint16_t vendor;
    ButtonOrder order;
} MAKERS[] = {
    {0x046d, ORDER_PLAYSTATION}, /* Logitech */
    {0x054c, ORDER_PLAYSTATION}, /* Sony */
    {0x0738, ORDER_PLAYSTATION}, /* Mad Catz */
    {0x0c12, ORDER_PLAYSTATION}, /* Zeroplus, in Brook's boards */
    {0x0e6f, ORDER_PLAYSTATION}, /* PDP */
    {0x0f0d, ORDER_PLAYSTATION}, /* Hori */
    {0x146b, ORDER_PLAYSTATION}, /* Bigben */
    {0x1532, ORDER_PLAYSTATION}, /* Razer */
    {0x20d6, ORDER_PLAYSTATION}, /* PowerA */
    {0x2c22, ORDER_PLAYSTATION}, /* Qanba */
    {0x3285, ORDER_PLAYSTATION}, /* Nacon */
    {0x145f, ORDER_CLOCKWISE},   /* Trust */
    {0x2563, ORDER_CLOCKWISE},   /* ShanWan */
    {0x2dc8, ORDER_BY_LETTER},   /* 8BitDo */
};

typedef struct {
    unsigned first, second;
} AxisPair;

static const AxisPair LEFT_STICK = {ABS_X, ABS_Y}, Z_PAIR = {ABS_Z, ABS_RZ},
                      R_PAIR = {ABS_RX, ABS_RY}, PEDALS = {ABS_BRAKE, ABS_GAS},
                      NO_PAIR = {NO_AXIS, NO_AXIS};

typedef struct {
    unsigned first_button; /* of the block: BTN_GAMEPAD or BTN_JOYSTICK */
    unsigned counted;      /* how many buttons hid-generic has counted; 0 under another driver */
    ButtonOrder order;
    AxisPair right_stick, triggers;
} ButtonsAndAxes;

static bool has_pair(const struct libevdev *device, AxisPair pair)
{
    return pair.first != NO_AXIS && has_axis(device, pair.first) && has_axis(device, pair.second);
}

/* Other drivers leave gaps among the codes: few pads have a C and a Z, and none has all. */
static unsigned buttons_counted(const struct libevdev *device, unsigned first)
{
    unsigned count = 0;
    while (count < CODES_IN_A_BLOCK && has_key(device, first + count))
        count++;
    for (unsigned i = count; i < CODES_IN_A_BLOCK; i++)
        if (has_key(device, first + i))
            return 0;
    return count > BTN_C - BTN_GAMEPAD ? count : 0;
}

/* A pad's two sticks are alike, and its triggers often have another range. */
static bool may_be_stick(const struct libevdev *device, AxisPair pair)
{
    return has_pair(device, pair) &&
           libevdev_get_abs_minimum(device, pair.first) ==
               libevdev_get_abs_minimum(device, ABS_X) &&
           libevdev_get_abs_maximum(device, pair.first) == libevdev_get_abs_maximum(device, ABS_X);
}

static int32_t lean_of(const struct libevdev *device, AxisPair pair)
{
    return abs(axis_position(device, pair.first)) + abs(axis_position(device, pair.second));
}

/* If both pairs may be it, the driver's habit decides, unless that pair rests in a corner, as
 * triggers do, and the other does not. */
static AxisPair find_right_stick(const struct libevdev *device, bool is_counted)
{
    AxisPair usual = is_counted ? Z_PAIR : R_PAIR, other = is_counted ? R_PAIR : Z_PAIR;
    if (!may_be_stick(device, other))
        return may_be_stick(device, usual) ? usual : has_pair(device, R_PAIR) ? R_PAIR : NO_PAIR;
    bool is_other = !may_be_stick(device, usual) ||
                    (lean_of(device, usual) > FULL * 19 / 10 && lean_of(device, other) < FULL / 2);
    return is_other ? other : usual;
}

static AxisPair find_triggers(const struct libevdev *device, AxisPair right_stick)
{
    const AxisPair candidates[] = {PEDALS, Z_PAIR, R_PAIR};
    for (int32_t i = 0; i < ARRAY_COUNT(candidates); i++)
        if (has_pair(device, candidates[i]) && candidates[i].first != right_stick.first)
            return candidates[i];
    return NO_PAIR;
}

static ButtonOrder makers_order(const struct libevdev *device)
{
    for (int32_t i = 0; i < ARRAY_COUNT(MAKERS); i++)
        if (MAKERS[i].vendor == libevdev_get_id_vendor(device))
            return MAKERS[i].order;
    return ORDER_NUMBERED;
}

/* ORDER_NUMBERED if nothing settles it. */
static ButtonOrder known_order(const struct libevdev *device, const ButtonsAndAxes *layout)
{
    const int vendor = libevdev_get_id_vendor(device);
    const unsigned count = layout->counted;
    const ButtonOrder makers = makers_order(device);
    if (layout->first_button == BTN_JOYSTICK) { /* some two-stick pads call themselves joysticks */
        bool is_pad = count >= 12 && count <= 14 && layout->right_stick.first == ABS_Z &&
                      has_axis(device, ABS_HAT0X);
        return is_pad ? makers : ORDER_NUMBERED;
    }
    if (count == 0)
        return vendor == VENDOR_SONY || vendor == VENDOR_NINTENDO ? ORDER_BY_PLACE
                                                                  : ORDER_BY_LETTER;
    if (layout->triggers.first == ABS_BRAKE && count >= 12)
        return ORDER_BY_LETTER;
    if (layout->triggers.first == ABS_Z && count <= 11)
        return ORDER_XBOX;
    return count >= 10 || makers == ORDER_BY_LETTER ? makers : ORDER_NUMBERED;
}

/* The commonest order among pads with that many buttons. */
static ButtonOrder guessed_order(const ButtonsAndAxes *layout)
{
    if (layout->first_button == BTN_JOYSTICK)
        return ORDER_NUMBERED;
    if (layout->counted >= 15)
        return ORDER_BY_LETTER;
    return layout->counted >= 10 ? ORDER_PLAYSTATION : ORDER_XBOX;
}

static InputCode button_meaning(const struct libevdev *device, const ButtonsAndAxes *layout,
                                unsigned code)
{
    static const InputCode HAT[] = {INPUT_PAD_LEFT, INPUT_PAD_RIGHT, INPUT_PAD_UP, INPUT_PAD_DOWN};
    const bool is_pad = layout->order != ORDER_NUMBERED;
    if (code >= BTN_JOYSTICK && code < BTN_DIGI) {
        unsigned index = code % CODES_IN_A_BLOCK;
        InputCode meaning =
            code - index == layout->first_button ? MEANINGS[layout->order][index] : INPUT_NONE;
        /* A trigger's button goes down at the lightest touch, so its axis serves instead. On
         * hid-generic, though, the button may be all that moves. */
        bool repeats_an_axis =
            meaning >= INPUT_HALF_AXIS && layout->counted == 0 && layout->triggers.first != NO_AXIS;
        return repeats_an_axis ? INPUT_NONE : meaning ? meaning : INPUT_JOY(index + 1);
    }
    if (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT)
        return (InputCode)(INPUT_PAD_UP + code - BTN_DPAD_UP);
    if (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY4 && is_pad &&
        !has_axis(device, ABS_HAT0X) && !has_key(device, BTN_DPAD_UP)) /* xpad's wireless d-pad */
        return HAT[code - BTN_TRIGGER_HAPPY1];
    if (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40)
        return INPUT_JOY(CODES_IN_A_BLOCK + 1 + code - BTN_TRIGGER_HAPPY1);
    return code == KEY_BACK && is_pad ? INPUT_PAD_SELECT : INPUT_NONE; /* Xbox, by Bluetooth */
}

static InputAxis axis_meaning(const ButtonsAndAxes *layout, unsigned code)
{
    const AxisPair pairs[] = {layout->right_stick.first == NO_AXIS ? NO_PAIR : LEFT_STICK,
                              layout->right_stick, layout->triggers};
    for (int32_t i = 0; layout->order != ORDER_NUMBERED && i < ARRAY_COUNT(pairs); i++)
        if (code == pairs[i].first || code == pairs[i].second)
            return (InputAxis)(2 * i + (code == pairs[i].second));
    return (InputAxis)(INPUT_AXIS_RAW + code);
}

static void link_axes(const ButtonsAndAxes *layout, const Numbering *numbering, PadMapping *mapping)
{
    for (unsigned code = 0; code < INPUT_RAW_AXIS_COUNT; code++) {
        InputAxis axis = axis_meaning(layout, code);
        int32_t control = numbering->axes[code];
        if (control == NO_CONTROL)
            continue;
        if (axis == INPUT_AXIS_LEFT_TRIGGER || axis == INPUT_AXIS_RIGHT_TRIGGER)
            pad_mapping_link(mapping, (PadLink){control, -FULL, FULL, INPUT_AXIS_POSITIVE(axis)});
        else
            pad_mapping_link_axis(mapping, control, -FULL, FULL, axis);
    }
    int32_t hat = numbering->axes[ABS_HAT0X];
    if (hat < CONTROL_FIRST_HAT || hat == NO_CONTROL)
        return;
    pad_mapping_link(mapping, (PadLink){hat, 0, -FULL, INPUT_PAD_LEFT});
    pad_mapping_link(mapping, (PadLink){hat, 0, FULL, INPUT_PAD_RIGHT});
    pad_mapping_link(mapping, (PadLink){hat + 1, 0, -FULL, INPUT_PAD_UP});
    pad_mapping_link(mapping, (PadLink){hat + 1, 0, FULL, INPUT_PAD_DOWN});
}

void pad_layout_find(const struct libevdev *device, const Numbering *numbering,
                     InputDevice *description)
{
    ButtonsAndAxes layout = {.first_button =
                                 roles_of(device) & ROLE_GAMEPAD ? BTN_GAMEPAD : BTN_JOYSTICK};
    layout.counted = buttons_counted(device, layout.first_button);
    layout.right_stick = find_right_stick(device, layout.counted > 0);
    layout.triggers = find_triggers(device, layout.right_stick);
    layout.order = known_order(device, &layout);
    description->is_guess = layout.order == ORDER_NUMBERED;
    if (description->is_guess)
        layout.order = guessed_order(&layout);

    description->mapping = (PadMapping){0};
    link_axes(&layout, numbering, &description->mapping);
    for (unsigned code = 0; code < KEY_CNT; code++) {
        InputCode meaning = button_meaning(device, &layout, code);
        if (numbering->keys[code] != NO_CONTROL && meaning != INPUT_NONE)
            pad_mapping_link(&description->mapping,
                             (PadLink){numbering->keys[code], 0, FULL, meaning});
    }
}
