/* controller FIFO VENDOR CAPABILITY...: a device made through uinput, until this is killed.
 *
 * A capability is a property, a code, "keyboard", or an axis as CODE=MINIMUM:MAXIMUM:VALUE. It
 * prints the device's node, then sends each CODE=VALUE read from the FIFO; "." ends a report,
 * "wait" lasts until the next beat of 8 kHz, and "done" prints itself. */
#include <libevdev/libevdev-uinput.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static int next_number(char **text)
{
    return *text ? (int)strtol(strsep(text, ":"), NULL, 0) : 0;
}

static int enable(struct libevdev *device, char *capability)
{
    const char *name = strsep(&capability, "=");
    if (strcmp(name, "keyboard") == 0) {
        for (unsigned code = KEY_ESC; code <= KEY_DELETE; code++)
            libevdev_enable_event_code(device, EV_KEY, code, NULL);
        return 0;
    }
    if (libevdev_property_from_name(name) >= 0)
        return libevdev_enable_property(device, libevdev_property_from_name(name));
    struct input_absinfo axis = {0};
    axis.minimum = next_number(&capability);
    axis.maximum = next_number(&capability);
    axis.value = next_number(&capability);
    const int type = libevdev_event_type_from_code_name(name);
    return libevdev_enable_event_code(device, type, libevdev_event_code_from_code_name(name),
                                      type == EV_ABS ? &axis : NULL);
}

/* From then on it goes before every other program, as a device's interrupt does. */
static int await_beat(void)
{
    enum { BEAT_NS = 125000 };
    struct timespec now;
    if (sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){.sched_priority = 1}) != 0 ||
        clock_gettime(CLOCK_MONOTONIC, &now) != 0)
        return 1;
    return nanosleep(&(struct timespec){.tv_nsec = BEAT_NS - now.tv_nsec % BEAT_NS}, NULL);
}

static int send_word(const struct libevdev_uinput *uinput, char *word)
{
    if (strcmp(word, "done") == 0)
        return puts(word) < 0;
    if (strcmp(word, "wait") == 0)
        return await_beat();
    const char *name = strcmp(word, ".") == 0 ? "SYN_REPORT" : strsep(&word, "=");
    return libevdev_uinput_write_event(uinput, libevdev_event_type_from_code_name(name),
                                       libevdev_event_code_from_code_name(name),
                                       next_number(&word));
}

int main(int count, char **words)
{
    if (count < 4 || mkfifo(words[1], 0600) != 0)
        return 2;
    struct libevdev *device = libevdev_new();
    libevdev_set_name(device, "Test controller");
    libevdev_set_id_vendor(device, next_number(&words[2]));
    for (int i = 3; i < count; i++)
        if (enable(device, words[i]) != 0)
            return 2;
    struct libevdev_uinput *uinput;
    if (libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED, &uinput) != 0)
        return 1;
    setlinebuf(stdout);
    puts(libevdev_uinput_get_devnode(uinput));

    FILE *fifo = fopen(words[1], "r+"); /* as a writer too, so that it never ends */
    for (char word[64]; fifo && fscanf(fifo, "%63s", word) == 1 && send_word(uinput, word) == 0;)
        continue;
    return 1;
}
