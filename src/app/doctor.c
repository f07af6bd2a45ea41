/* cub3d doctor: what this machine offers the game, and what stands in the way. */
#include <stdio.h>

#include "commands.h"
#include "cub3d/platform/sound.h"
#include "cub3d/platform/survey.h"
#include "cub3d/render/renderer.h"
#include "preferences.h"

static bool survey_drawing(const Options *options, FILE *out)
{
    fputs("Drawing\n", out);
    Error obstacle;
    const Kernels *kernels = kernels_find(options->kernels, &obstacle);
    if (!kernels) {
        survey_obstacle(out, &obstacle);
        return false;
    }
    survey_line(out, 1, "%s kernels on %d thread%s", kernels_name(kernels), (int)options->threads,
                options->threads == 1 ? "" : "s");
    return true;
}

/* Play refuses a settings file that it cannot read, and takes its options from one that it can. */
static bool survey_settings(Preferences *preferences, const Options *options, FILE *out)
{
    fputs("Settings\n", out);
    Error obstacle;
    if (!preferences_load(preferences, options, &obstacle)) {
        survey_obstacle(out, &obstacle);
        return false;
    }
    const char *path = preferences->settings_path;
    survey_line(out, 1, "%s", file_is_regular(path) ? path : "the defaults");
    return true;
}

int command_doctor(const Options *options)
{
    Preferences preferences;
    bool can_play = survey_settings(&preferences, options, stdout);
    can_play &= survey_console(&preferences.options.platform, stdout);
    const ScreenIdentity screen = survey_screen(&preferences.options.platform);
    speaker_survey(preferences.settings.sound_device, &screen,
                   stdout); /* play goes on without sound */
    can_play &= survey_drawing(&preferences.options, stdout);
    puts(can_play ? "\nThe game can play on this machine's own screen."
                  : "\nThe game cannot play on this machine's own screen: see each PROBLEM above.");
    return can_play ? STATUS_OK : STATUS_FAILED;
}
