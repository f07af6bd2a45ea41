#include "translator.h"

#include <stdio.h>

enum {
    POSITION_ROLES = ROLE_TOUCHSCREEN | ROLE_TOUCHPAD | ROLE_POINTER,
    PAD_ROLES = ROLE_GAMEPAD | ROLE_JOYSTICK,
    KEY_VALUE_REPEAT = 2,
    MOST_COUNTS = 1 << 20,
};

_Static_assert(INPUT_KEY_SPACE == KEY_SPACE && INPUT_KEY_DELETE == KEY_DELETE &&
                   INPUT_MOUSE_LEFT == KEY_CNT,
               "keys keep the kernel's numbers");

Translator translator_start(const struct libevdev *device)
{
    uint32_t roles = roles_of(device);
    Translator translator = {
        .device = device,
        .roles = roles,
        .description = {.kind = roles_device_kind(device),
                        .bus = (uint16_t)libevdev_get_id_bustype(device),
                        .vendor = (uint16_t)libevdev_get_id_vendor(device),
                        .product = (uint16_t)libevdev_get_id_product(device),
                        .version = (uint16_t)libevdev_get_id_version(device),
                        .is_doubtful = roles_may_be_a_ghost(device)},
        .pad = pad_start(device),
        .touch = touch_start(device, roles & POSITION_ROLES),
        .has_contacts = (roles & ROLE_TOUCHSCREEN) && contacts_are_reported(device),
        .contacts = contacts_start(device),
    };
    snprintf(translator.description.name, sizeof translator.description.name, "%s",
             libevdev_get_name(device));
    return translator;
}

void translator_announce(Translator *translator, EventBatch *batch)
{
    if (translator->roles & PAD_ROLES)
        pad_describe(&translator->pad, translator->device, &translator->description);
    batch_add(batch,
              (InputEvent){.kind = INPUT_DEVICE_FOUND, .description = &translator->description});
}

static bool is_key(unsigned code)
{
    return code < BTN_MISC || (code >= KEY_OK && code < BTN_DPAD_UP) ||
           (code > BTN_DPAD_RIGHT && code < BTN_TRIGGER_HAPPY);
}

static void take_button(const struct input_event *event, EventBatch *batch)
{
    /* KEY_OK is the middle of a remote's arrows. */
    InputCode code = event->code == KEY_OK ? INPUT_KEY_ENTER : (InputCode)event->code;
    if (event->code >= BTN_LEFT && event->code <= BTN_EXTRA)
        code = (InputCode)(INPUT_MOUSE_LEFT + event->code - BTN_LEFT);
    else if (!is_key(event->code))
        return;
    if (event->value == KEY_VALUE_REPEAT)
        batch_add(batch, (InputEvent){.kind = INPUT_REPEAT, .code = code});
    else
        batch_add_button(batch, code, event->value != 0);
}

static int32_t add_counts(int32_t sum, int32_t counts)
{
    return clamp_i32(sum + clamp_i32(counts, -MOST_COUNTS, MOST_COUNTS), -MOST_COUNTS, MOST_COUNTS);
}

static void take_motion(Translator *translator, unsigned code, int32_t value, EventBatch *batch)
{
    if (code == REL_X) {
        translator->motion_x = add_counts(translator->motion_x, value);
    } else if (code == REL_Y) {
        translator->motion_y = add_counts(translator->motion_y, value);
    } else if (code == REL_WHEEL && value != 0) {
        InputCode notch = value > 0 ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN;
        batch_add_button(batch, notch, true);
        batch_add_button(batch, notch, false);
    }
}

static void end_report(Translator *translator, EventBatch *batch)
{
    if (translator->motion_x != 0 || translator->motion_y != 0)
        batch_add(batch, (InputEvent){.kind = INPUT_MOTION,
                                      .x = translator->motion_x,
                                      .y = translator->motion_y});
    translator->motion_x = translator->motion_y = 0;
    if ((translator->roles & POSITION_ROLES) && !translator->has_contacts)
        touch_report(&translator->touch, batch);
}

void translator_take(Translator *translator, const struct input_event *event, EventBatch *batch)
{
    const uint32_t roles = translator->roles;
    if (event->type == EV_KEY && event->value == KEY_VALUE_REPEAT && !is_key(event->code))
        return;
    if (roles & PAD_ROLES)
        pad_take(&translator->pad, translator->device, event, &translator->description, batch);
    if (translator->has_contacts)
        contacts_take(&translator->contacts, translator->device, event, batch);
    if ((roles & POSITION_ROLES) &&
        touch_take(&translator->touch, translator->device, event, batch))
        return;
    /* On a device that is only a pad, such keys as Back are among its buttons. */
    if (event->type == EV_KEY && (roles & ~(uint32_t)PAD_ROLES))
        take_button(event, batch);
    else if (event->type == EV_REL)
        take_motion(translator, event->code, event->value, batch);
    else if (event->type == EV_SYN && event->code == SYN_REPORT)
        end_report(translator, batch);
}
