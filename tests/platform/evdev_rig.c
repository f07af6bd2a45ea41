#include "evdev_rig.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Rig rig;
static char *script; /* the events that the kernel has yet to give */
static bool is_resyncing;
static int32_t reports;

int libevdev_grab(struct libevdev *dev, enum libevdev_grab_mode grab)
{
    (void)dev;
    rig.is_grabbed = grab == LIBEVDEV_GRAB;
    return 0;
}

/* The difference after SYN_DROPPED is given only to a reader that asks for it. */
int libevdev_next_event(struct libevdev *device, unsigned flags, struct input_event *event)
{
    assert_int_equal(flags, is_resyncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL);
    char *value = strsep(&script, " ");
    if (!value || strcmp(value, "synced") == 0) {
        is_resyncing = false;
        return -EAGAIN;
    }
    if (strcmp(value, "gone") == 0)
        return -ENODEV;
    const char *name = strcmp(value, ".") == 0 ? "SYN_REPORT" : strsep(&value, "=");
    assert_true(libevdev_event_code_from_code_name(name) >= 0);
    *event = (struct input_event){.type = (uint16_t)libevdev_event_type_from_code_name(name),
                                  .code = (uint16_t)libevdev_event_code_from_code_name(name),
                                  .value = value ? (int32_t)strtol(value, NULL, 10) : 0};
    event->input_event_sec = reports / 4;
    event->input_event_usec = reports % 4 * 250000;
    reports += event->type == EV_SYN && event->code == SYN_REPORT;
    if (event->type == EV_KEY || event->type == EV_ABS)
        libevdev_set_event_value(device, event->type, event->code, event->value);
    is_resyncing |= event->type == EV_SYN && event->code == SYN_DROPPED;
    return is_resyncing ? LIBEVDEV_READ_STATUS_SYNC : LIBEVDEV_READ_STATUS_SUCCESS;
}

int rig_set_up(void **state)
{
    (void)state;
    Error error;
    settings_default(&rig.settings);
    rig.devices = devices_create(&rig.settings, &error);
    return 0;
}

int rig_clean_up(void **state)
{
    (void)state;
    libevdev_free(rig.node.device);
    devices_destroy(rig.devices);
    rig = (Rig){0};
    return 0;
}

static void enable_keys(unsigned first, int32_t count)
{
    for (unsigned code = first; code < first + count; code++)
        libevdev_enable_event_code(rig.node.device, EV_KEY, code, NULL);
}

static void enable(const char *name, char *range)
{
    struct libevdev *device = rig.node.device;
    struct input_absinfo axis = {0};
    int32_t *const fields[] = {&axis.minimum, &axis.maximum, &axis.value, &axis.fuzz};
    for (int32_t i = 0; range && i < 4; i++)
        *fields[i] = (int32_t)strtol(strsep(&range, ":"), NULL, 10);
    int type = libevdev_event_type_from_code_name(name);
    if (strcmp(name, "keyboard") == 0)
        enable_keys(KEY_ESC, KEY_POWER);
    else if (strcmp(name, "gamepad") == 0 || strcmp(name, "joystick") == 0)
        enable_keys(name[0] == 'g' ? BTN_GAMEPAD : BTN_JOYSTICK, axis.minimum);
    else if (libevdev_property_from_name(name) >= 0)
        libevdev_enable_property(device, (unsigned)libevdev_property_from_name(name));
    else
        assert_int_equal(
            libevdev_enable_event_code(device, (unsigned)type,
                                       (unsigned)libevdev_event_code_from_code_name(name),
                                       type == EV_ABS ? &axis : NULL),
            0);
}

const char *plug(int vendor, const char *description)
{
    static RoleNames names;
    devices_take(rig.devices, &(InputEvent){.kind = INPUT_RELEASE_DEVICE});
    libevdev_free(rig.node.device);
    rig.node = (Node){.device = libevdev_new()};
    libevdev_set_id_bustype(rig.node.device, BUS_USB);
    libevdev_set_id_vendor(rig.node.device, vendor);
    char *words = strdupa(description);
    for (char *word; (word = strsep(&words, " ")) && word[0];) {
        const char *name = strsep(&word, "=");
        enable(name, word);
    }
    rig.node.translator = translator_start(rig.node.device);
    EventBatch batch;
    node_announce(&rig.node, &batch);
    devices_take(rig.devices, &batch.events[0]);
    names = roles_names(rig.node.translator.roles);
    return names.text;
}

static void spell(FILE *out, const InputEvent *event)
{
    static const char *const AXES[] = {"lx", "ly", "rx", "ry", "lt", "rt"};
    static const char *const PLACES[] = {[INPUT_POINTER] = "point",
                                         [INPUT_POINTER_ENTER] = "enter",
                                         [INPUT_TOUCH_DOWN] = "down",
                                         [INPUT_TOUCH_MOVE] = "move",
                                         [INPUT_TOUCH_UP] = "up"};
    const double percent = INPUT_POSITION_MAX / 100.0;
    if (event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE)
        fprintf(out, "%c%s ", event->kind == INPUT_PRESS ? '+' : '-',
                input_code_name(event->code).text);
    else if (event->kind == INPUT_AXIS && event->axis < INPUT_AXIS_RAW)
        fprintf(out, "%s=%d ", AXES[event->axis], event->value);
    else if (event->kind == INPUT_AXIS)
        fprintf(out, "axis%d=%d ", (int)event->axis - INPUT_AXIS_RAW, event->value);
    else if (event->kind == INPUT_MOTION)
        fprintf(out, "by(%d,%d) ", event->x, event->y);
    else if (event->kind == INPUT_REPEAT)
        fprintf(out, "*%s ", input_code_name(event->code).text);
    else if (event->kind != INPUT_DEVICE_FOUND)
        fprintf(out, "%s%d(%.0f,%.0f) ", PLACES[event->kind], event->finger, event->x / percent,
                event->y / percent);
}

const char *send(const char *events)
{
    static char told[512];
    script = strdupa(events);
    told[0] = '\0';
    FILE *out = fmemopen(told, sizeof told, "w");
    EventBatch batch;
    NodeResult result;
    while ((result = node_read(&rig.node, &batch)) == NODE_READ) {
        for (int32_t i = 0; i < batch.count; i++) {
            devices_take(rig.devices, &batch.events[i]);
            for (InputEvent event; devices_next(rig.devices, &event);)
                spell(out, &event);
        }
    }
    fputs(result == NODE_GONE ? "gone " : "", out);
    fclose(out);
    script = NULL;
    told[told[0] ? strlen(told) - 1 : 0] = '\0';
    return told;
}
