#include "in_hand.h"

#include "cub3d/base/array.h"

/* An encoder's board has twelve buttons or more, and does not say how many are wired. */
enum { SURELY_WIRED_BUTTONS = 6 };

/* MAME's keys for the first player's buttons, in order, then the stick. */
static const InputCode ENCODER_KEYS[] = {
    INPUT_KEY_LEFT_CTRL, INPUT_KEY_LEFT_ALT, INPUT_KEY_SPACE, INPUT_KEY_LEFT_SHIFT, INPUT_KEY_Z,
    INPUT_KEY_X,         INPUT_KEY_UP,       INPUT_KEY_DOWN,  INPUT_KEY_LEFT,       INPUT_KEY_RIGHT,
};

static void describe_keys(ButtonLayout *layout, bool is_encoder)
{
    for (InputCode code = INPUT_KEY_ESCAPE; code < INPUT_MOUSE_LEFT; code++)
        layout->lacks[code] = is_encoder;
    for (int32_t i = 0; i < ARRAY_COUNT(ENCODER_KEYS); i++) {
        layout->lacks[ENCODER_KEYS[i]] = false;
        layout->numbers[ENCODER_KEYS[i]] =
            is_encoder && i < SURELY_WIRED_BUTTONS ? (uint8_t)(i + 1) : 0;
    }
}

/* Without a description, as in a window, a pad is taken to be whole. */
static void describe_controller(ButtonLayout *layout, const Controller *controller)
{
    for (InputCode code = INPUT_PAD_SOUTH; code < INPUT_CODE_COUNT; code++) {
        layout->lacks[code] = controller != NULL;
        layout->numbers[code] = 0;
    }
    for (int32_t i = 0; controller && i < controller->mapping.count; i++) {
        const PadLink *link = &controller->mapping.links[i];
        bool is_doubtful =
            link->code > INPUT_JOY(SURELY_WIRED_BUTTONS) && link->code < INPUT_HALF_AXIS;
        if (!is_doubtful || controller->was_used[link->control])
            layout->lacks[link->code] = false;
        if (controller->source == MAPPING_SET_UP && controller->device.is_guess &&
            link->control < CONTROL_FIRST_AXIS)
            layout->numbers[link->code] = (uint8_t)(link->control + 1);
    }
}

/* A joystick's hat passes for a d-pad, and a plain pad's d-pad for a joystick: only their buttons
 * tell the two apart. */
static void take_controller(InHand *in_hand, const Controller *controller)
{
    describe_controller(&in_hand->layout, controller);
    bool is_pad = pad_mapping_has(&controller->mapping, INPUT_PAD_SOUTH);
    in_hand->family = is_pad ? INPUT_FAMILY_PAD : INPUT_FAMILY_JOYSTICK;
}

static int32_t rank_for_visitors(DeviceKind kind, const Controller *controller)
{
    if (kind == DEVICE_TOUCHSCREEN || kind == DEVICE_TOUCH_PANEL)
        return 3;
    if (controller && controller->device.is_doubtful)
        return 0;
    if (controller)
        return pad_mapping_has(&controller->mapping, INPUT_PAD_SOUTH) ? 1 : 2;
    return kind == DEVICE_KEY_ENCODER ? 2 : 0;
}

void in_hand_offer(InHand *in_hand, const Devices *devices, const Settings *settings,
                   const InputEvent *found)
{
    const Controller *controller = devices_controller(devices, found->device);
    DeviceKind kind = found->description->kind;
    int32_t rank = rank_for_visitors(kind, controller);
    if (!settings->suits_kiosk || in_hand->is_settled || rank <= in_hand->best_rank)
        return;
    in_hand->best_rank = rank;
    if (controller)
        take_controller(in_hand, controller);
    else
        in_hand->family = kind == DEVICE_KEY_ENCODER ? INPUT_FAMILY_KEYBOARD : INPUT_FAMILY_TOUCH;
    if (kind == DEVICE_KEY_ENCODER)
        describe_keys(&in_hand->layout, true);
}

void in_hand_press(InHand *in_hand, const Devices *devices, const Settings *settings,
                   uint32_t device, InputCode code)
{
    const Controller *controller = devices_controller(devices, device);
    in_hand->is_settled = true;
    in_hand->device = device;
    in_hand->family = input_code_family(code);
    /* At a kiosk, Ctrl and Alt come from an encoder, and the keys that walk and use from a
     * keyboard. */
    if (settings->suits_kiosk && (code == INPUT_KEY_LEFT_CTRL || code == INPUT_KEY_LEFT_ALT))
        describe_keys(&in_hand->layout, settings_action(settings, code) != BIND_COUNT);
    else if (code == INPUT_KEY_W || code == INPUT_KEY_E || code == INPUT_KEY_ENTER)
        describe_keys(&in_hand->layout, false);
    else if (code >= INPUT_PAD_SOUTH && controller)
        take_controller(in_hand, controller);
    else if (code >= INPUT_PAD_SOUTH)
        describe_controller(&in_hand->layout, NULL);
}

void in_hand_refresh(InHand *in_hand, const Devices *devices)
{
    const Controller *controller = devices_controller(devices, in_hand->device);
    if (controller &&
        (in_hand->family == INPUT_FAMILY_PAD || in_hand->family == INPUT_FAMILY_JOYSTICK))
        take_controller(in_hand, controller);
}

void in_hand_touch(InHand *in_hand)
{
    in_hand->is_settled = true;
    in_hand->family = INPUT_FAMILY_TOUCH;
}
