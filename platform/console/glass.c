#include "cub3d/platform/glass.h"

#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/device.h"

enum { COMMAND_LINE_CAPACITY = 4096 };

/* Millimetres are rough. No real screen's own pixels are half as wide again as they are tall, but
 * a panel that is mounted on its side may give its size that way round. */
static const float NEARLY_SQUARE = 1.05f, ABSURD = 1.5f;

float glass_mismatch(float shape, float other)
{
    return max_f(shape, other) / min_f(shape, other);
}

float glass_measured_shape(int32_t width, int32_t height, int32_t width_mm, int32_t height_mm)
{
    if (width_mm <= 0 || height_mm <= 0)
        return 0;
    const float shape = (float)width_mm / (float)height_mm;
    return glass_mismatch(shape, (float)width / (float)height) < ABSURD
               ? glass_aspect(shape, width, height)
               : 0;
}

bool glass_is_television_size(int32_t width, int32_t height)
{
    return (width == 720 || width == 1440) &&
           (height == 480 || height == 576 || height == 240 || height == 288);
}

float glass_aspect(float shape, int32_t width, int32_t height)
{
    return shape > 0 && glass_mismatch(shape, (float)width / (float)height) > NEARLY_SQUARE ? shape
                                                                                            : 0;
}

/* What follows `key` and the separator in a list with commas; empty if it is not there. */
static Span find_setting(Span list, const char *key, char separator)
{
    for (bool has_more = true; has_more;) {
        Span item = list, name, value;
        has_more = span_split(list, ',', &item, &list);
        if (span_split(item, separator, &name, &value) && span_is(name, key))
            return value;
    }
    return span_of("");
}

/* The text of the kernel's option for a screen, as in NAME=SCREEN:TEXT, or else for all, as in
 * NAME=TEXT. With no screen, the last option of that name. */
static Span find_option(const char *command_line, const char *name, const char *screen)
{
    Span found = span_of(""), line = found;
    LineReader reader = line_reader_start(span_of(command_line));
    line_reader_next(&reader, &line);
    for (Span word, key, text, target; (word = span_next_word(&line)).length > 0;) {
        if (!span_split(word, '=', &key, &text) || !span_is(key, name))
            continue;
        if (!screen || !span_split(text, ':', &target, &text))
            found = text;
        else if (span_is(target, screen))
            return text;
    }
    return found;
}

/* `names` are in the order of Rotation. Anything else is no turn. */
static Rotation rotation_named(Span name, const char *const names[ROTATION_270 + 1])
{
    return (Rotation)max_i32(span_find(name, names, ROTATION_270 + 1), 0);
}

Rotation glass_text_rotation(void)
{
    static const char *const QUARTERS[] = {"0", "1", "2", "3"};
    char text[COMMAND_LINE_CAPACITY];
    device_read_text("/sys/class/graphics/fbcon/rotate", text, sizeof "0");
    const Rotation present = rotation_named(span_of(text), QUARTERS);
    if (present != ROTATION_0)
        return present;
    /* That file also reads 0 on a quiet boot, until the console has had something to print. */
    device_read_text("/proc/cmdline", text, sizeof text);
    return rotation_named(find_setting(find_option(text, "fbcon", NULL), "rotate", ':'), QUARTERS);
}

Rotation glass_option_rotation(const char *connector)
{
    static const char *const ANTICLOCKWISE[] = {"0", "270", "180", "90"};
    char text[COMMAND_LINE_CAPACITY];
    device_read_text("/proc/cmdline", text, sizeof text);
    return rotation_named(find_setting(find_option(text, "video", connector), "rotate", '='),
                          ANTICLOCKWISE);
}
