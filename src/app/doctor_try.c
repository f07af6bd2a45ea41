#include "doctor_try.h"

#include <math.h>
#include <stdatomic.h>

#include "cub3d/base/numeric.h"
#include "cub3d/controls/devices.h"
#include "cub3d/platform/sound.h"
#include "cub3d/platform/survey.h"
#include "cub3d/platform/system.h"
#include "cub3d/ui/checkup.h"
#include "screen.h"

enum {
    WAIT_MILLISECONDS = 250,
    LOW_HERTZ = 440,
    HIGH_HERTZ = 660,
    BEEP_FRAMES = PCM_RATE / 2,
    BEEP_LEVEL = INT16_MAX / 4,
};

/* Where there is no clock, there is nobody to wait for either. */
static const float SECONDS_A_FRAME_WITHOUT_CLOCK = 1;

typedef struct {
    atomic_int tone; /* a CheckupTone; the rest is the speaker's thread's */
    int beeping;
    int32_t frame;
} Beeper;

/* Of times in nanoseconds. */
typedef struct {
    int64_t count, total, least, most;
} Timings;

/* Owns whatever is not NULL. */
typedef struct {
    Options options;
    Pool *pool;
    Renderer *renderer;
    Canvas *canvas;
    Checkup *checkup;
    Devices *devices;
    Speaker *speaker;
    Platform *platform;
    Screen screen;
    Beeper beeper;

    PlatformStatus display; /* as it was when last visible */
    Timings flips, draws, delays;
    int64_t late_flips;
    int64_t unshown_event_at, drawn_event_at; /* the oldest of each; 0 for none */
} Trial;

/* Beeps twice a second. Each swells and dies away, so that a change of side makes no click. */
static void beep(void *context, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap)
{
    (void)follows_gap;
    Beeper *beeper = context;
    for (int32_t i = 0; i < SPEAKER_PERIOD;
         i++, beeper->frame = (beeper->frame + 1) % BEEP_FRAMES) {
        if (beeper->frame == 0)
            beeper->beeping = beeper->tone;
        const bool is_left = beeper->beeping == CHECKUP_TONE_LEFT;
        const float turns = (float)beeper->frame / PCM_RATE * (is_left ? LOW_HERTZ : HIGH_HERTZ);
        const float swell = sinf(PI_F * (float)beeper->frame / BEEP_FRAMES);
        const int16_t level = (int16_t)(BEEP_LEVEL * swell * sinf(2 * PI_F * turns));
        frames[i] = (PcmFrame){0};
        if (beeper->beeping != CHECKUP_SILENT)
            *(is_left ? &frames[i].left : &frames[i].right) = level;
    }
}

static void add_timing(Timings *timings, int64_t time)
{
    timings->least = timings->count == 0 ? time : min_i64(timings->least, time);
    timings->most = max_i64(timings->most, time);
    timings->total += time;
    timings->count++;
}

static void note_flip(Trial *trial, const PlatformStatus *display)
{
    const FlipRecord *flip = &display->flip;
    if (flip->count == trial->display.flip.count || flip->interval == 0)
        return;
    const int64_t period = (int64_t)NANOSECONDS_PER_SECOND * 1000 / display->refresh_millihertz;
    add_timing(&trial->flips, flip->interval);
    trial->late_flips += flip->interval > period * 3 / 2;
    if (trial->drawn_event_at != 0)
        add_timing(&trial->delays, flip->shown_at - trial->drawn_event_at);
    trial->drawn_event_at = 0;
}

/* Buttons and touches are shown as play would take them, after any mapping or touch matrix. */
static void take_input(Trial *trial)
{
    for (InputEvent raw; platform_next_event(trial->platform, &raw);) {
        devices_take(trial->devices, &raw);
        for (InputEvent event; devices_next(trial->devices, &event);) {
            checkup_handle(trial->checkup, &event);
            if (event.kind == INPUT_PRESS && trial->unshown_event_at == 0)
                trial->unshown_event_at = raw.time_us * 1000;
        }
    }
}

static void paint(void *checkup, Canvas *canvas, const SessionFrame *frame)
{
    checkup_draw(checkup, canvas, frame->rotation);
}

static void show(Trial *trial)
{
    const int64_t start = system_now();
    if (!screen_show_painting(&trial->screen, trial->canvas, paint, trial->checkup))
        return;
    add_timing(&trial->draws, system_now() - start);
    trial->drawn_event_at = trial->unshown_event_at;
    trial->unshown_event_at = 0;
}

static bool run(Trial *trial, Error *error)
{
    const bool has_clock = platform_backend_traits(trial->options.platform.backend).has_clock;
    for (int64_t last = system_now(); !checkup_is_over(trial->checkup);) {
        if (!platform_wait(trial->platform, true, WAIT_MILLISECONDS, error))
            return false;
        take_input(trial);
        const PlatformStatus display = platform_status(trial->platform);
        if (display.quit_asked)
            break;
        const int64_t now = system_now();
        if (display.visible) {
            note_flip(trial, &display);
            trial->display = display;
            checkup_advance(trial->checkup, has_clock ? (float)(now - last) / NANOSECONDS_PER_SECOND
                                                      : SECONDS_A_FRAME_WITHOUT_CLOCK);
        }
        last = now;
        trial->beeper.tone = (int)checkup_tone(trial->checkup);
        if (trial->speaker) {
            speaker_follow(trial->speaker, &display.screen);
            speaker_switch(trial->speaker, display.visible);
        }
        if (display.frame_due)
            show(trial);
    }
    return true;
}

static bool create(Trial *trial, const Preferences *preferences, Error *error)
{
    const Settings *settings = &preferences->settings;
    const Options *options = &trial->options;
    const Kernels *kernels = kernels_find(options->kernels, error);
    trial->pool = kernels ? pool_create(options->threads, error) : NULL;
    trial->renderer = trial->pool ? renderer_create(kernels, trial->pool, error) : NULL;
    trial->canvas = trial->renderer ? canvas_create(error) : NULL;
    trial->checkup = trial->canvas ? checkup_create(error) : NULL;
    trial->devices = trial->checkup ? devices_create(settings, error) : NULL;
    if (!trial->devices)
        return false;
    devices_load_mappings(trial->devices, preferences->settings_path, preferences->state_folder);
    if (!options->no_sound && platform_backend_traits(options->platform.backend).has_person) {
        trial->speaker = speaker_create(settings->sound_device, beep, &trial->beeper, error);
        if (!trial->speaker)
            return false;
    }
    trial->platform = platform_open(&options->platform, error);
    trial->screen = screen_start(trial->platform, trial->renderer, options, settings);
    return trial->platform != NULL;
}

static void write_timings(const char *name, const Timings *timings, FILE *out)
{
    const double unit = NANOSECONDS_PER_MILLISECOND;
    if (timings->count > 0)
        survey_line(out, 1, "%s: %.2f ms on average, from %.2f to %.2f", name,
                    (double)timings->total / (double)timings->count / unit,
                    (double)timings->least / unit, (double)timings->most / unit);
}

static void write_frames(const Trial *trial, FILE *out)
{
    const PlatformStatus *display = &trial->display;
    fputs("Frames\n", out);
    survey_line(out, 1, "%lld on %s at %dx%d, %.2f Hz", (long long)trial->draws.count,
                platform_backend_name(display->backend), (int)display->width, (int)display->height,
                display->refresh_millihertz / 1000.0);
    write_timings("drawing and handing over", &trial->draws, out);
    write_timings("from flip to flip", &trial->flips, out);
    write_timings("from a press to its flip", &trial->delays, out);
    if (trial->flips.count > 0)
        survey_line(out, 1, "%lld flips came late; the driver %s", (long long)trial->late_flips,
                    display->flip.is_on_vblank ? "times them by vblank" : "reports no vblank");
}

bool doctor_try(const Preferences *preferences, FILE *out)
{
    Trial trial = {.options = preferences->options};
    /* A kiosk's settings would leave no way out. */
    trial.options.platform.kiosk = trial.options.platform.is_appliance = false;
    Error error;
    const bool has_run = create(&trial, preferences, &error) && run(&trial, &error);
    screen_free(&trial.screen);
    platform_close(trial.platform);
    speaker_destroy(trial.speaker);

    fputs("Guided test\n", out);
    if (has_run) {
        checkup_write(trial.checkup, out);
        write_frames(&trial, out);
    } else {
        survey_obstacle(out, &error);
    }
    devices_destroy(trial.devices);
    checkup_destroy(trial.checkup);
    canvas_destroy(trial.canvas);
    renderer_destroy(trial.renderer);
    pool_destroy(trial.pool);
    return has_run;
}
