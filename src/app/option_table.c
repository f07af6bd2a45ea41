#include "option_table.h"

#include <ctype.h>

#include "cub3d/base/array.h"
#include "cub3d/base/text.h"
#include "cub3d/render/renderer.h"
#include "cub3d/session/session.h"
#include "cub3d/ui/canvas.h"

enum { NARROWEST_FOV = 10, WIDEST_FOV = 170, LONGEST_ASPECT = 8, THOUSANDTHS = 1000 };

static bool read_backend(Options *options, const char *value, Error *error)
{
    for (BackendKind kind = BACKEND_AUTO; kind < BACKEND_COUNT; kind++) {
        if (span_is(span_of(value), platform_backend_name(kind))) {
            options->platform.backend = kind;
            return true;
        }
    }
    return error_set(error, "use auto, drm, fbdev, window, term or dummy");
}

static bool read_size(Options *options, const char *value, Error *error)
{
    Span across;
    Span down;
    int64_t width = 0;
    int64_t height = 0;
    const Span text = span_of(value);
    if (!(span_split(text, 'x', &across, &down) || span_split(text, 'X', &across, &down)) ||
        !span_to_integer(span_trim(across), 1, RENDERER_MAX_SIDE, &width) ||
        !span_to_integer(span_trim(down), 1, RENDERER_MAX_SIDE, &height))
        return error_set(error, "use a size such as 1280x720, each side from 1 to %d",
                         RENDERER_MAX_SIDE);
    options->platform.width = (int32_t)width;
    options->platform.height = (int32_t)height;
    return true;
}

static bool read_aspect(Options *options, const char *value, Error *error)
{
    if (span_is(span_of(value), "auto")) {
        options->aspect = 0;
        return true;
    }
    Span across;
    Span down;
    int32_t width = 0;
    int32_t height = 0;
    if (!span_split(span_of(value), ':', &across, &down) ||
        !span_to_scaled(span_trim(across), THOUSANDTHS, 1, INT32_MAX / LONGEST_ASPECT, &width) ||
        !span_to_scaled(span_trim(down), THOUSANDTHS, 1, INT32_MAX / LONGEST_ASPECT, &height) ||
        width > height * LONGEST_ASPECT || height > width * LONGEST_ASPECT)
        return error_set(error, "use a shape such as 4:3 or 2.35:1, from 1:%d to %d:1",
                         LONGEST_ASPECT, LONGEST_ASPECT);
    options->aspect = (float)width / (float)height;
    return true;
}

static Span without_percent_sign(const char *value)
{
    Span text = span_of(value);
    if (text.length > 0 && value[text.length - 1] == '%')
        text.length--;
    return span_trim(text);
}

static bool read_margin(Options *options, const char *value, Error *error)
{
    int32_t margin = 0;
    if (!span_to_scaled(without_percent_sign(value), THOUSANDTHS, 0,
                        CANVAS_WIDEST_MARGIN * THOUSANDTHS, &margin))
        return error_set(error, "use a percentage from 0 to %d", CANVAS_WIDEST_MARGIN);
    options->has_margin = true;
    options->margin = (float)margin / THOUSANDTHS;
    return true;
}

static bool read_scale(Options *options, const char *value, Error *error)
{
    const Span text = without_percent_sign(value);
    int64_t percent = SCALE_AUTO;
    if (!span_is(text, "auto") && !span_to_integer(text, SCALE_MIN, SCALE_FULL, &percent))
        return error_set(error, "use auto, or a percentage from %d to %d", SCALE_MIN, SCALE_FULL);
    options->scale = (int32_t)percent;
    return true;
}

static bool read_rotation(Options *options, const char *value, Error *error)
{
    static const char *const DEGREES[] = {"0", "90", "180", "270"};
    const int32_t found = span_find(span_of(value), DEGREES, ARRAY_COUNT(DEGREES));
    if (found < 0)
        return error_set(error, "use 0, 90, 180 or 270");
    options->has_rotation = true;
    options->rotation = (Rotation)found;
    return true;
}

static bool read_fov(Options *options, const char *value, Error *error)
{
    Angle fov = 0;
    if (!span_to_scaled(span_of(value), ANGLE_DEGREE, NARROWEST_FOV * ANGLE_DEGREE,
                        WIDEST_FOV * ANGLE_DEGREE, &fov))
        return error_set(error, "use degrees from %d to %d", NARROWEST_FOV, WIDEST_FOV);
    options->fov = angle_to_degrees(fov);
    return true;
}

static bool read_smooth(Options *options, const char *value, Error *error)
{
    const int32_t found =
        span_find(span_of(value), settings_info(SETTING_SMOOTH)->choices, SMOOTH_OFF + 1);
    if (found < 0)
        return error_set(error, "use auto, on or off");
    options->has_smooth = true;
    options->smooth = (SmoothChoice)found;
    return true;
}

static bool read_threads(Options *options, const char *value, Error *error)
{
    int64_t threads = 0;
    if (!span_to_integer(span_of(value), 1, POOL_MAX_THREADS, &threads))
        return error_set(error, "use a number from 1 to %d", POOL_MAX_THREADS);
    options->threads = (int32_t)threads;
    return true;
}

static bool read_kernels(Options *options, const char *value, Error *error)
{
    static const char *const NAMES[] = {"auto", "scalar", "avx2", "neon"};
    const int32_t found = span_find(span_of(value), NAMES, ARRAY_COUNT(NAMES));
    if (found < 0)
        return error_set(error, "use auto, scalar, avx2 or neon");
    options->kernels = NAMES[found];
    return true;
}

static bool read_camera(Options *options, const char *value, Error *error)
{
    Span x;
    Span y;
    Span heading;
    Vec2 start;
    Angle angle = 0;
    if (!span_split(span_of(value), ',', &x, &y) || !span_split(y, ',', &y, &heading) ||
        !span_to_scaled(span_trim(x), FIXED_ONE, INT32_MIN, INT32_MAX, &start.x) ||
        !span_to_scaled(span_trim(y), FIXED_ONE, INT32_MIN, INT32_MAX, &start.y) ||
        !span_to_scaled(span_trim(heading), ANGLE_DEGREE, INT32_MIN, INT32_MAX, &angle))
        return error_set(error, "use column, row and compass heading, such as 2.5,1.5,90");
    options->game.has_start = true;
    options->game.start = start;
    options->game.start_heading = angle_wrap(angle);
    return true;
}

static bool read_difficulty(Options *options, const char *value, Error *error)
{
    return difficulty_from_name(span_of(value), &options->game.difficulty) ||
           error_set(error, "use easy, normal or hard");
}

static bool read_frames(Options *options, const char *value, Error *error)
{
    return span_to_integer(span_of(value), 1, INT64_MAX, &options->frames) ||
           error_set(error, "use a whole number from 1 up");
}

/* A code that no keys can spell would lock the operator out. */
static bool read_operator_code(Options *options, const char *value, Error *error)
{
    size_t length = 0;
    while (isalnum((unsigned char)value[length]))
        length++;
    if (length == 0 || length > OPERATOR_CODE_LIMIT || value[length] != '\0')
        return error_set(error, "use 1 to %d letters from a to z and digits", OPERATOR_CODE_LIMIT);
    options->has_operator_code = true;
    options->operator_code = span_is(span_of(value), "none") ? NULL : value;
    return true;
}

static bool read_touch_matrix(Options *options, const char *value, Error *error)
{
    const bool is_read = settings_parse_touch_matrix(value, &options->touch_matrix, error);
    options->has_touch_matrix |= is_read;
    return is_read;
}

#define KEPT_IN(member) .offset = offsetof(Options, member)

const OptionInfo OPTION_TABLE[] = {
    {"backend", "NAME", "auto, drm, fbdev, window, term or dummy", .read = read_backend,
     .heading = "Picture"},
    {"device", "PATH", "the DRM card or framebuffer to use", KEPT_IN(platform.device)},
    {"screen", "NAME", "the connector to use, as doctor names it: HDMI-A-2",
     KEPT_IN(platform.screen)},
    {"size", "WxH", "display mode, window size or dummy frame (1280x720)", .read = read_size},
    {"aspect", "W:H", "the picture's shape on the glass, such as 4:3", .read = read_aspect},
    {"margin", "PERCENT", "keep text and gauges this far from each edge", .read = read_margin},
    {"scale", "auto|PERCENT", "render size; auto holds the refresh rate", .read = read_scale},
    {"rotate", "DEG", "turn the picture clockwise: 0, 90, 180 or 270", .read = read_rotation},
    {"fov", "DEG", "field of view across a 4:3 picture (60)", .read = read_fov},
    {"smooth", "auto|on|off", "filter near surfaces; auto if there is time", .read = read_smooth},
    {"no-hud", NULL, "the world alone: no weapon, map, text or effect", KEPT_IN(no_hud)},
    {"threads", "N", "threads that draw (one for each core)", .read = read_threads},
    {"kernels", "NAME", "auto, scalar, avx2 or neon", .read = read_kernels},

    {"difficulty", "NAME", "easy, normal or hard", .read = read_difficulty, .heading = "Play"},
    {"continue", NULL, "start from the latest save", KEPT_IN(continues)},
    {"peaceful", NULL, "no enemies", KEPT_IN(game.peaceful)},
    {"no-sound", NULL, "silence", KEPT_IN(no_sound)},
    {"touch-matrix", "A,B,C,D,E,F", "mend a touchscreen's axes, as in libinput",
     .read = read_touch_matrix},
    {"scenes", "FOLDER", "offer its scenes on the title screen", KEPT_IN(scenes_folder)},
    {"power-off", NULL, "a home console: Quit reads Power off", KEPT_IN(powers_off)},
    {"kiosk", NULL, "unattended: attract loop, a turn for each visitor", KEPT_IN(platform.kiosk)},
    {"operator-code", "WORD", "typed on a kiosk, unlocks it; none locks it fully",
     .read = read_operator_code},
    {"config", "FILE", "another settings file", KEPT_IN(config)},

    {"strict", NULL, "refuse what the 42 subject's mandatory part refuses", KEPT_IN(strict),
     .heading = "Scenes"},
    {"swap-faces", NULL, "swap NO with SO, and WE with EA", KEPT_IN(swap_faces)},
    {"watch", NULL, "reload the scene and its images when they are saved", KEPT_IN(watch)},
    {"camera", "X,Y,DEG", "start here instead of at the spawn", .read = read_camera},
    {"output", "FILE.png", "where plan writes its picture; also -o", KEPT_IN(output)},

    {"replay", "FILE", "take input from a replay, and end with it", KEPT_IN(replay),
     .heading = "Recording"},
    {"record", "FILE", "write input to a replay", KEPT_IN(record)},
    {"frames", "N", "stop after N frames", .read = read_frames},
    {"screenshot", "FILE.png", "write the last frame", KEPT_IN(screenshot)},
    {"state", "FILE", "write the final state; - is standard output", KEPT_IN(state)},
    {"wav", "FILE", "write the sound, on the dummy backend", KEPT_IN(wav)},

    {"try", NULL, "test the screen, sound and controls", KEPT_IN(try_screen), .heading = "Doctor"},
};

const int32_t OPTION_COUNT = ARRAY_COUNT(OPTION_TABLE);

_Static_assert(ARRAY_COUNT(OPTION_TABLE) <= OPTION_CAPACITY, "each option needs a bit");
