/* cub3d doctor: what this machine offers the game, and what stands in the way. */
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "cub3d/base/log.h"
#include "cub3d/platform/sound.h"
#include "cub3d/platform/survey.h"
#include "cub3d/render/renderer.h"
#include "cub3d/ui/checkup.h"
#include "doctor_try.h"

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

static bool examine(Preferences *preferences, const Options *options, FILE *out)
{
    PlatformConfig *platform = &preferences->options.platform;
    fputs("cub3d " CUB3D_VERSION "\n", out);
    bool can_play = survey_settings(preferences, options, out);
    can_play &= survey_console(platform, out);
    const ScreenIdentity screen = survey_screen(platform);
    speaker_survey(preferences->settings.sound_device, &screen, out); /* play needs no sound */
    can_play &= survey_drawing(&preferences->options, out);

    /* The test is for the machine's own screen, also over SSH. Only DRM has connectors. */
    if (can_play && platform->backend == BACKEND_AUTO)
        platform->backend = screen.connector[0] != '\0' ? BACKEND_DRM : BACKEND_FBDEV;
    if (options->try_screen)
        can_play &= doctor_try(preferences, out);
    fputs(can_play
              ? "\nThe game can play on this machine's own screen.\n"
              : "\nThe game cannot play on this machine's own screen: see each PROBLEM above.\n",
          out);
    return can_play;
}

/* A text console can neither scroll back nor copy, so the report is kept in a file too. */
static void keep_report(Span report, const char *folder)
{
    char path[PATH_CAPACITY];
    if (folder[0] == '\0' || !path_join(path, folder, "doctor.txt"))
        return;
    Error error;
    NewFile file;
    if (new_file_open(&file, path, &error)) {
        checkup_write_anonymously(report, getenv("HOME"), file.stream);
        if (new_file_commit(&file, &error)) {
            log_note("the report is also in %s, to paste into a bug", path);
            return;
        }
    }
    log_warning("%s", error.text);
}

/* The report is held back until the test has given the screen up. */
static bool examine_for_a_bug(Preferences *preferences, const Options *options)
{
    char *text = NULL;
    size_t length = 0;
    FILE *report = open_memstream(&text, &length);
    const bool can_play = report && examine(preferences, options, report);
    if (!report || fclose(report) != 0) {
        log_error("out of memory");
        free(text);
        return false;
    }
    checkup_write_anonymously((Span){text, length}, getenv("HOME"), stdout);
    fflush(stdout);
    keep_report((Span){text, length}, preferences->state_folder);
    free(text);
    return can_play;
}

int command_doctor(const Options *options)
{
    Preferences preferences;
    const bool can_play = options->try_screen ? examine_for_a_bug(&preferences, options)
                                              : examine(&preferences, options, stdout);
    return can_play ? STATUS_OK : STATUS_FAILED;
}
