/* Stands where the speaker would, in a build without alsa-lib. */
#include "cub3d/platform/sound.h"

#include <stdlib.h>

#include "cub3d/platform/survey.h"

struct Speaker {
    bool is_on;
};

Speaker *speaker_create(const char *device, SpeakerSource *source, void *context, Error *error)
{
    (void)device, (void)source, (void)context;
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker)
        error_no_memory(error);
    return speaker;
}

void speaker_destroy(Speaker *speaker)
{
    free(speaker);
}

void speaker_switch(Speaker *speaker, bool on)
{
    speaker->is_on = on;
}

void speaker_follow(Speaker *speaker, const ScreenIdentity *screen)
{
    (void)speaker, (void)screen;
}

void speaker_survey(const char *device, const ScreenIdentity *screen, FILE *out)
{
    (void)device, (void)screen;
    fputs("Sound\n", out);
    survey_line(out, 1, "this build has none: for sound, build again with `make deps all`");
}
