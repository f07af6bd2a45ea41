#include "contacts.h"

#include <stdlib.h>

static const RawContact UNLISTED = {.id = -1, .pressure = 1};

/* A device with many odd axes runs on into these codes; libevdev then gives it no slots. */
bool contacts_are_reported(const struct libevdev *device)
{
    return has_axis(device, ABS_MT_POSITION_X) && has_axis(device, ABS_MT_POSITION_Y) &&
           (libevdev_get_num_slots(device) > 0 || !has_axis(device, ABS_MT_SLOT));
}

/* The kernel leaves out a slot's value that has not changed, so each begins as it now is. */
Contacts contacts_start(const struct libevdev *device)
{
    Contacts contacts = {.has_slots = libevdev_get_num_slots(device) > 0};
    contacts.current = contacts.has_slots ? libevdev_get_current_slot(device) : 0;
    for (unsigned slot = 0; slot < CONTACT_CAPACITY; slot++)
        contacts.raw[slot] = (RawContact){
            .id = -1,
            .x = libevdev_get_slot_value(device, slot, ABS_MT_POSITION_X),
            .y = libevdev_get_slot_value(device, slot, ABS_MT_POSITION_Y),
            .pressure = libevdev_get_slot_value(device, slot, ABS_MT_PRESSURE),
        };
    return contacts;
}

static void take_axis(Contacts *contacts, unsigned code, int32_t value)
{
    if (code == ABS_MT_SLOT)
        contacts->current = value;
    if (code <= ABS_MT_SLOT || contacts->current < 0 || contacts->current >= CONTACT_CAPACITY)
        return;
    RawContact *raw = &contacts->raw[contacts->current];
    if (!contacts->has_slots && !contacts->is_listing)
        *raw = UNLISTED;
    contacts->is_listing = !contacts->has_slots;
    /* Drivers of type A end a contact by giving it no pressure or no size. */
    if (code == ABS_MT_PRESSURE || (code == ABS_MT_TOUCH_MAJOR && !contacts->has_slots)) {
        raw->pressure = value;
        contacts->gives_pressure |= value > 0;
    }
    raw->id = code == ABS_MT_TRACKING_ID ? value : raw->id;
    raw->x = code == ABS_MT_POSITION_X ? value : raw->x;
    raw->y = code == ABS_MT_POSITION_Y ? value : raw->y;
    raw->distance = code == ABS_MT_DISTANCE ? value : raw->distance;
    raw->tool = code == ABS_MT_TOOL_TYPE ? value : raw->tool;
}

/* Those on the glass: not hovering, and no palm. Returns how many. */
static int32_t list_touching(const Contacts *contacts, const struct libevdev *device,
                             Finger touching[INPUT_TOUCH_COUNT])
{
    const struct input_absinfo *across = libevdev_get_abs_info(device, ABS_MT_POSITION_X),
                               *down = libevdev_get_abs_info(device, ABS_MT_POSITION_Y);
    int32_t count = 0, end = contacts->has_slots ? CONTACT_CAPACITY : contacts->current;
    for (int32_t slot = 0; slot < end && count < INPUT_TOUCH_COUNT; slot++) {
        const RawContact *raw = &contacts->raw[slot];
        if ((contacts->has_slots && raw->id < 0) || raw->distance > 0 ||
            raw->tool == MT_TOOL_PALM || (contacts->gives_pressure && raw->pressure == 0))
            continue;
        touching[count++] = (Finger){true, contacts->has_slots ? slot : 0, raw->id,
                                     axis_scaled(across, raw->x, INPUT_POSITION_MAX),
                                     axis_scaled(down, raw->y, INPUT_POSITION_MAX)};
    }
    return count;
}

/* Pairs the fingers of the last report with those of this one, the nearest first, so that contacts
 * without ids keep their fingers in whatever order they are listed. Marks those it takes as up. */
static void follow_fingers(const Finger before[], Finger touching[], int32_t count, Finger after[])
{
    for (;;) {
        int32_t least = INT32_MAX, finger = 0;
        Finger *nearest = NULL;
        for (int32_t i = 0; i < INPUT_TOUCH_COUNT; i++) {
            for (Finger *now = touching; now < touching + count; now++) {
                int32_t distance = abs(now->x - before[i].x) + abs(now->y - before[i].y);
                if (before[i].is_down && !after[i].is_down && now->is_down &&
                    now->slot == before[i].slot && now->id == before[i].id && distance < least) {
                    least = distance;
                    finger = i;
                    nearest = now;
                }
            }
        }
        if (!nearest)
            return;
        after[finger] = *nearest;
        nearest->is_down = false;
    }
}

static void add_finger(EventBatch *batch, InputKind kind, int32_t number, const Finger *finger)
{
    batch_add(batch, (InputEvent){.kind = kind, .finger = number, .x = finger->x, .y = finger->y});
}

static void report(Contacts *contacts, const struct libevdev *device, EventBatch *batch)
{
    Finger touching[INPUT_TOUCH_COUNT], followed[INPUT_TOUCH_COUNT] = {0};
    Finger *fingers = contacts->fingers;
    int32_t count = list_touching(contacts, device, touching);
    follow_fingers(fingers, touching, count, followed);
    for (int32_t i = 0; i < INPUT_TOUCH_COUNT; i++) {
        if (fingers[i].is_down && !followed[i].is_down)
            add_finger(batch, INPUT_TOUCH_UP, i, &fingers[i]);
        else if (fingers[i].is_down &&
                 (fingers[i].x != followed[i].x || fingers[i].y != followed[i].y))
            add_finger(batch, INPUT_TOUCH_MOVE, i, &followed[i]);
        fingers[i] = followed[i];
    }
    for (int32_t i = 0, number = 0; i < count; i++) {
        if (!touching[i].is_down)
            continue;
        while (fingers[number].is_down)
            number++;
        fingers[number] = touching[i];
        add_finger(batch, INPUT_TOUCH_DOWN, number, &touching[i]);
    }
}

void contacts_take(Contacts *contacts, const struct libevdev *device,
                   const struct input_event *event, EventBatch *batch)
{
    if (event->type == EV_ABS)
        take_axis(contacts, event->code, event->value);
    if (event->type != EV_SYN)
        return;
    contacts->current += contacts->is_listing;
    contacts->is_listing = false;
    if (event->code != SYN_REPORT)
        return;
    report(contacts, device, batch);
    if (!contacts->has_slots)
        contacts->current = 0;
}
