#include "progress_meter.h"

#include "cub3d/base/log.h"
#include "cub3d/platform/system.h"

static const int64_t PATIENCE = NANOSECONDS_PER_SECOND / 2;
static const int64_t SCREEN_INTERVAL = NANOSECONDS_PER_SECOND / 10;
static const int64_t LOG_INTERVAL = NANOSECONDS_PER_SECOND;

static void report(void *context, int32_t done, int32_t total)
{
    ProgressMeter *meter = context;
    const int64_t now = system_now();
    /* A load has several tasks, and one that follows another closely is part of the same wait. */
    if (meter->finished != 0 && now - meter->finished > PATIENCE)
        meter->began = now;
    meter->finished = done >= total ? now : 0;
    const int64_t elapsed = now - meter->began;

    Screen *screen = meter->screen;
    const bool has_picture =
        screen && platform_backend_traits(screen->options->platform.backend).has_person;
    if (done >= total || elapsed < PATIENCE ||
        now - meter->last_shown < (has_picture ? SCREEN_INTERVAL : LOG_INTERVAL))
        return;
    meter->last_shown = now;
    system_notify("WATCHDOG=1");
    Error error;
    if (!has_picture)
        log_note("loading: %d%%", (int32_t)((int64_t)done * 100 / total));
    else if (platform_wait(screen->platform, true, 0, &error))
        screen_show_progress(screen, (float)done / (float)total);
}

static bool is_stopped(void *context)
{
    const ProgressMeter *meter = context;
    return meter->screen && platform_status(meter->screen->platform).quit_asked;
}

void progress_meter_start(ProgressMeter *meter)
{
    *meter = (ProgressMeter){.progress = {report, is_stopped, meter}, .began = system_now()};
}
