/* The play and edit commands: set a run up, and take it down in the order that gives the console
 * back first. */
#include "commands.h"
#include "cub3d/base/log.h"
#include "cub3d/platform/system.h"
#include "first_scene.h"
#include "loop.h"
#include "outputs.h"
#include "preferences.h"
#include "progress_meter.h"

/* Owns whatever is not NULL. */
typedef struct {
    Preferences preferences;
    Pool *pool;
    Renderer *renderer;
    FirstScene first;
    Recorder *recorder;
    Watch *watch;
    Platform *platform;
    Screen screen;
    Sound sound;
    ProgressMeter meter;
    Session *session;
} Run;

static bool create_tools(Run *run, Error *error)
{
    const Options *options = &run->preferences.options;
    const Kernels *kernels = kernels_find(options->kernels, error);
    run->pool = kernels ? pool_create(options->threads, error) : NULL;
    run->renderer = run->pool ? renderer_create(kernels, run->pool, error) : NULL;
    run->watch = run->renderer && options->watch ? watch_create(error) : NULL;
    return run->renderer && (run->watch || !options->watch);
}

static const char *unless_empty(const char *path)
{
    return path[0] ? path : NULL;
}

static SessionConfig session_config(Run *run)
{
    Preferences *preferences = &run->preferences;
    const Options *options = &preferences->options;
    const SessionKind kind = first_scene_session_kind(&run->first, options);
    return (SessionConfig){
        .kind = kind,
        .scene_options = options_for_scene(options, run->pool, &run->meter.progress),
        .settings = &preferences->settings,
        .mixer = run->sound.mixer,
        .settings_path = unless_empty(preferences->settings_path),
        .state_folder = unless_empty(preferences->state_folder),
        .scenes_folder = options->scenes_folder,
        .edited_path = options->scene,
        .replay = run->first.replay,
        .recorder = run->recorder,
        .operator_code = options->operator_code,
        .is_campaign = run->first.is_campaign && kind != SESSION_SCENE,
        .continues = options->continues && kind != SESSION_CABINET && !options->record,
        .has_person = platform_backend_traits(options->platform.backend).has_person,
        .no_automatic_saves = options->watch,
        .world_only = options->no_hud,
        .fov = options->fov,
    };
}

static bool start_session(Run *run, Error *error)
{
    const Options *options = &run->preferences.options;
    FirstScene *first = &run->first;
    run->recorder = options->record ? recorder_create(first->game, options->record, error) : NULL;
    if (options->record && !run->recorder)
        return false;
    if (!sound_open(&run->sound, options, &run->preferences.settings, error))
        return false;
    run->platform = platform_open(&options->platform, error);
    if (!run->platform)
        return false;
    system_notify("READY=1");
    run->screen = screen_start(run->platform, run->renderer, options, &run->preferences.settings);
    run->meter.screen = &run->screen;

    const SessionConfig config = session_config(run);
    const LevelTools tools = {
        .data_folder = options->data_folder, .pool = run->pool, .progress = &run->meter.progress};
    Level *level = !first->scene ? NULL
                   : first_scene_is_bare(first, options)
                       ? level_create_bare(first->scene, first->game, error)
                       : level_create(first->scene, first->game, NULL, &tools, error);
    first->scene = NULL;
    first->game = NULL;
    if (level || config.kind == SESSION_EDITOR)
        run->session = session_create(&config, level, error);
    if (run->session)
        session_show_warnings(run->session, &first->diagnostics);
    else if (progress_is_stopped(&run->meter.progress))
        error_set(error, "stopped while loading");
    return run->session != NULL;
}

static void close_platform(Run *run)
{
    screen_free(&run->screen);
    platform_close(run->platform);
    run->platform = NULL;
}

/* What the player has made is stored first, since giving back a terminal may stall. The outputs
 * come after, so that --state - can be read on it. */
static bool play(Run *run, Error *error)
{
    const Options *options = &run->preferences.options;
    const bool wants_frame = options->screenshot || options->state;
    Image frame = {0};
    bool succeeded = loop_run(&run->screen, &run->sound, run->session, run->watch, error) &&
                     (!wants_frame || screen_capture(&run->screen, run->session, &frame, error));
    system_notify("STOPPING=1");
    session_finish(run->session);
    if (run->recorder && !recorder_finish(run->recorder, error))
        succeeded = false;
    close_platform(run);
    succeeded = succeeded && sound_finish(&run->sound, error) &&
                outputs_write(options, run->session, &frame, error);
    image_free(&frame);
    return succeeded;
}

static void release(Run *run)
{
    close_platform(run);
    session_destroy(run->session);
    sound_close(&run->sound);
    watch_destroy(run->watch);
    recorder_destroy(run->recorder);
    first_scene_free(&run->first);
    renderer_destroy(run->renderer);
    pool_destroy(run->pool);
}

int command_play(const Options *options)
{
    Run run = {0};
    Error error = {""}; /* stays empty if first_scene_read has reported the fault */
    progress_meter_start(&run.meter);
    const bool succeeded =
        preferences_load(&run.preferences, options, &error) &&
        outputs_check(&run.preferences.options, NULL, &error) && create_tools(&run, &error) &&
        (options->subcommand == SUBCOMMAND_EDIT ||
         first_scene_read(&run.first, &run.preferences.options, run.pool, &run.meter.progress)) &&
        outputs_check(&run.preferences.options, run.first.scene, &error) &&
        start_session(&run, &error) && play(&run, &error);
    release(&run);
    if (!succeeded && error.text[0])
        log_error("%s", error.text);
    return succeeded ? STATUS_OK : STATUS_FAILED;
}
