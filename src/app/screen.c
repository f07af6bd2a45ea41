#include "screen.h"

#include <math.h>
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/platform/system.h"
#include "cub3d/ui/menu.h"

/* Of each side: what broadcasters keep their captions clear of. */
static const float OVERSCAN_PERCENT = 5;

Screen screen_start(Platform *platform, Renderer *renderer, const Options *options,
                    const Settings *settings)
{
    return (Screen){platform,     renderer, options, settings, .governor = governor_start(),
                    .fraction = 1};
}

void screen_free(Screen *screen)
{
    free(screen->grid.cells);
    screen->grid = (TextGrid){0};
}

/* A still picture has no rate to hold, so menus stay sharp on the slowest machine. */
static bool is_governed(const Screen *screen, const Session *session)
{
    return screen->options->scale <= SCALE_AUTO &&
           platform_status(screen->platform).refresh_millihertz > 0 &&
           session_status(session).is_moving;
}

static SmoothChoice smooth_choice(const Screen *screen)
{
    return screen->options->has_smooth ? screen->options->smooth
                                       : (SmoothChoice)screen->settings->values[SETTING_SMOOTH];
}

static Quality choose_quality(Screen *screen, const Session *session)
{
    governor_allow_smooth(&screen->governor, smooth_choice(screen) == SMOOTH_AUTO);
    Quality quality = {screen->options->scale > SCALE_AUTO ? screen->options->scale : SCALE_FULL,
                       false};
    if (is_governed(screen, session))
        quality = governor_quality(&screen->governor);
    quality.smooth |= smooth_choice(screen) == SMOOTH_ON;
    return quality;
}

/* NULL where text is drawn in pixels. */
static TextGrid *fit_grid(Screen *screen, const PlatformStatus *display)
{
    const int32_t count = display->text_columns * display->text_rows;
    TextCell *cells =
        count > 0 ? array_reserve(screen->grid.cells, &screen->grid_capacity, count, sizeof *cells)
                  : NULL;
    if (!cells)
        return NULL;
    screen->grid = (TextGrid){cells, display->text_columns, display->text_rows};
    return &screen->grid;
}

static bool is_sideways(Rotation rotation)
{
    return rotation == ROTATION_90 || rotation == ROTATION_270;
}

/* The shape of the display's pixels as a whole, in its own orientation; 0 where they are square. */
static float display_aspect(const Screen *screen, const PlatformStatus *display, Rotation rotation)
{
    const float asked = screen->options->aspect;
    if (asked == 0)
        return display->aspect;
    /* For a turned picture 3:4 and 4:3 can mean only the same glass. */
    const bool is_crosswise = (asked > 1) != (display->width > display->height);
    return is_sideways(rotation) && is_crosswise ? 1 / asked : asked;
}

static float margin(const Screen *screen, const PlatformStatus *display)
{
    if (screen->options->has_margin)
        return screen->options->margin;
    return platform_backend_traits(display->backend).may_overscan ? OVERSCAN_PERCENT : 0;
}

/* Everything is drawn with square pixels, and then stretched over the display's. */
static SessionFrame plan_frame(Screen *screen, const PlatformStatus *display, int32_t percent)
{
    const Rotation rotation =
        screen->options->has_rotation ? screen->options->rotation : display->rotation;
    const float aspect = display_aspect(screen, display, rotation);
    int32_t across = display->width, down = display->height;
    if (aspect > 0) {
        across = min_i32(across, (int32_t)lroundf((float)display->height * aspect));
        down = min_i32(down, (int32_t)lroundf((float)display->width / aspect));
    }
    across = max_i32(across * percent / SCALE_FULL, 1);
    down = max_i32(down * percent / SCALE_FULL, 1);
    return (SessionFrame){
        .width = is_sideways(rotation) ? down : across,
        .height = is_sideways(rotation) ? across : down,
        .rotation = rotation,
        .margin = margin(screen, display),
        .render_share = (float)percent / SCALE_FULL,
        .fraction = screen->fraction,
        .grid = fit_grid(screen, display),
        .stats = &screen->stats,
    };
}

static bool begin_frame(Screen *screen, const SessionFrame *frame, Surface *surface)
{
    const bool sideways = is_sideways(frame->rotation);
    return platform_begin_frame(screen->platform, sideways ? frame->height : frame->width,
                                sideways ? frame->width : frame->height, surface);
}

static void draw(Screen *screen, Session *session, const SessionFrame *frame, Quality quality,
                 const Surface *surface)
{
    View view = session_view(session, frame);
    view.smooth |= quality.smooth;
    renderer_draw(screen->renderer, &view, frame->width, frame->height, frame->rotation, surface);
}

bool screen_show(Screen *screen, Session *session, float fraction)
{
    const PlatformStatus display = platform_status(screen->platform);
    const SessionFrame whole = plan_frame(screen, &display, SCALE_FULL);
    governor_fit_display(&screen->governor, min_i32(whole.width, whole.height));
    const Quality quality = choose_quality(screen, session);
    screen->fraction = fraction;
    const SessionFrame frame = plan_frame(screen, &display, quality.percent);
    Surface surface;
    if (!begin_frame(screen, &frame, &surface))
        return false;

    FrameStats *stats = &screen->stats;
    stats->scale_percent = quality.percent;
    stats->width = frame.width;
    stats->height = frame.height;
    stats->budget = governor_budget(display.refresh_millihertz);
    const int64_t start = system_now();
    draw(screen, session, &frame, quality, &surface);
    const float cost = (float)(system_now() - start) / NANOSECONDS_PER_MILLISECOND;
    platform_present(screen->platform, frame.grid);
    session_note_shown(session, &frame);

    frame_stats_add(stats, cost);
    const int64_t interval = display.flip.is_on_vblank ? display.flip.interval : 0;
    if (is_governed(screen, session))
        governor_observe(&screen->governor, cost, (float)interval / NANOSECONDS_PER_MILLISECOND,
                         stats->budget);
    return true;
}

bool screen_show_painting(Screen *screen, Canvas *canvas, ScreenPainter *paint, void *context)
{
    const PlatformStatus display = platform_status(screen->platform);
    const SessionFrame frame = plan_frame(screen, &display, SCALE_FULL);
    Surface surface;
    if (!begin_frame(screen, &frame, &surface))
        return false;
    canvas_set_margin(canvas, frame.margin);
    canvas_begin(canvas, frame.width, frame.height, frame.grid);
    paint(context, canvas, &frame);
    const View view = {.overlay = canvas_overlay(canvas)};
    renderer_draw(screen->renderer, &view, frame.width, frame.height, frame.rotation, &surface);
    platform_present(screen->platform, frame.grid);
    return true;
}

static void paint_progress(void *progress, Canvas *canvas, const SessionFrame *frame)
{
    (void)frame;
    loading_draw(canvas, *(float *)progress);
}

void screen_show_progress(Screen *screen, float progress)
{
    Error error;
    Canvas *canvas = platform_status(screen->platform).frame_due ? canvas_create(&error) : NULL;
    if (canvas)
        screen_show_painting(screen, canvas, paint_progress, &progress);
    canvas_destroy(canvas);
}

bool screen_capture(Screen *screen, Session *session, Image *image, Error *error)
{
    const PlatformStatus display = platform_status(screen->platform);
    if (display.width == 0)
        return error_set(error, "no frame was drawn, as no display was found");
    if (!image_create(image, display.width, display.height, error))
        return false;
    const Quality quality = choose_quality(screen, session);
    SessionFrame frame = plan_frame(screen, &display, quality.percent);
    frame.grid = NULL;
    const Surface surface = {(uint8_t *)image->pixels, image->width, image->height,
                             (size_t)image->width * sizeof *image->pixels, PIXEL_XRGB8888};
    draw(screen, session, &frame, quality, &surface);
    return true;
}
