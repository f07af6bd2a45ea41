#include "cub3d/controls/devices.h"

#include <stdlib.h>

#include "absolute_mouse.h"
#include "cub3d/base/numeric.h"
#include "library.h"

struct Devices {
    const Settings *settings;
    MappingLibrary library;
    Controller controllers[DEVICES_CAPACITY];
    int32_t controller_count;
    AbsoluteMouse mice[DEVICES_CAPACITY];
    int32_t mouse_count;
    InputEvent events[CONTROLLER_EVENT_CAPACITY];
    int32_t event_count, events_taken;
    InputEvent uncalibrated; /* the last that was passed on */
};

Devices *devices_create(const Settings *settings, Error *error)
{
    Devices *devices = calloc(1, sizeof *devices);
    if (devices)
        devices->settings = settings;
    else
        error_no_memory(error);
    return devices;
}

void devices_destroy(Devices *devices)
{
    if (devices)
        library_free(&devices->library);
    free(devices);
}

void devices_load_mappings(Devices *devices, const char *settings_path, const char *state_folder)
{
    library_load(&devices->library, settings_path, state_folder);
}

static void choose_mapping(const Devices *devices, Controller *controller)
{
    PadMapping mapping;
    MappingSource source = library_find(&devices->library, &controller->device, &mapping);
    controller_set_mapping(controller, &mapping, source);
}

bool devices_store_mapping(Devices *devices, const InputDevice *device, const PadMapping *mapping,
                           Error *error)
{
    bool is_kept = library_store(&devices->library, device, mapping, error);
    for (int32_t i = 0; i < devices->controller_count; i++)
        choose_mapping(devices, &devices->controllers[i]);
    return is_kept;
}

/* The count if there is no such one; so too for a mouse. */
static int32_t controller_index(const Devices *devices, uint32_t id)
{
    int32_t index = 0;
    while (index < devices->controller_count && devices->controllers[index].id != id)
        index++;
    return index;
}

static int32_t mouse_index(const Devices *devices, uint32_t id)
{
    int32_t index = 0;
    while (index < devices->mouse_count && devices->mice[index].id != id)
        index++;
    return index;
}

const Controller *devices_controller(const Devices *devices, uint32_t id)
{
    int32_t index = controller_index(devices, id);
    return index < devices->controller_count ? &devices->controllers[index] : NULL;
}

static void add_controller(Devices *devices, const InputEvent *found)
{
    int32_t index = controller_index(devices, found->device);
    if (index == DEVICES_CAPACITY)
        return;
    Controller *controller = &devices->controllers[index];
    if (index == devices->controller_count) {
        *controller = (Controller){.id = found->device};
        devices->controller_count++;
    }
    controller->device = *found->description;
    choose_mapping(devices, controller);
}

static void add_mouse(Devices *devices, const InputEvent *found)
{
    int32_t index = mouse_index(devices, found->device);
    if (index < devices->mouse_count)
        devices->mice[index].is_touching = false;
    else if (index < DEVICES_CAPACITY)
        devices->mice[devices->mouse_count++] =
            (AbsoluteMouse){.id = found->device, .kind = found->description->kind};
}

static void remove_device(Devices *devices, uint32_t id)
{
    int32_t controller = controller_index(devices, id), mouse = mouse_index(devices, id);
    if (controller < devices->controller_count)
        devices->controllers[controller] = devices->controllers[--devices->controller_count];
    if (mouse < devices->mouse_count)
        devices->mice[mouse] = devices->mice[--devices->mouse_count];
}

static int32_t apply_row(const int32_t terms[3], int64_t x, int64_t y)
{
    int64_t sum = terms[0] * x + terms[1] * y + (int64_t)terms[2] * INPUT_POSITION_MAX;
    return clamp_i32((int32_t)(sum / TOUCH_MATRIX_ONE), 0, INPUT_POSITION_MAX);
}

static void calibrate(const TouchMatrix *matrix, InputEvent *event)
{
    int32_t x = event->x, y = event->y;
    event->x = apply_row(matrix->terms, x, y);
    event->y = apply_row(matrix->terms + 3, x, y);
}

static bool is_touch(const InputEvent *event)
{
    return event->kind >= INPUT_TOUCH_DOWN && event->kind <= INPUT_TOUCH_UP;
}

const InputEvent *devices_raw_touch(const Devices *devices)
{
    return devices->event_count > 0 && is_touch(&devices->events[0]) ? &devices->uncalibrated
                                                                     : NULL;
}

void devices_take(Devices *devices, const InputEvent *event)
{
    devices->event_count = devices->events_taken = 0;
    if (event->kind == INPUT_CONTROL) {
        int32_t index = controller_index(devices, event->device);
        if (index < devices->controller_count)
            devices->event_count =
                controller_take(&devices->controllers[index], event, devices->events);
        return;
    }
    if (event->kind == INPUT_DEVICE_FOUND && event->description->kind == DEVICE_CONTROLLER)
        add_controller(devices, event);
    else if (event->kind == INPUT_DEVICE_FOUND && event->description->kind >= DEVICE_ABSOLUTE_MOUSE)
        add_mouse(devices, event);
    else if (event->kind == INPUT_RELEASE_DEVICE)
        remove_device(devices, event->device);

    InputEvent passed = *event;
    int32_t mouse = mouse_index(devices, event->device);
    AbsoluteMouseChoice choice =
        (AbsoluteMouseChoice)devices->settings->values[SETTING_ABSOLUTE_MOUSE];
    if (mouse < devices->mouse_count &&
        !absolute_mouse_take(&devices->mice[mouse], choice, &passed))
        return;
    devices->uncalibrated = passed;
    if (is_touch(&passed))
        calibrate(&devices->settings->touch_matrix, &passed);
    devices->events[devices->event_count++] = passed;
}

bool devices_next(Devices *devices, InputEvent *event)
{
    if (devices->events_taken == devices->event_count)
        return false;
    *event = devices->events[devices->events_taken++];
    return true;
}
