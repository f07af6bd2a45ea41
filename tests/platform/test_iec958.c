/* The real speaker and the real alsa-lib, on a device that takes only IEC958 subframes. The plugins
 * are those of a Pi's "sysdefault", with a file in place of the hardware. */
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/platform/sound.h"
#include "unit.h"

enum { PERIODS = 8, PATIENCE_MILLISECONDS = 60000, SAMPLE_SHIFT = 12, PARITY_FROM_BIT = 4 };

static atomic_int periods_made;

static PcmFrame frame_number(int32_t number)
{
    return (PcmFrame){(int16_t)number, (int16_t)(-3 * number)};
}

static void count_frames(void *context, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap)
{
    (void)context, (void)follows_gap;
    for (int32_t i = 0; i < SPEAKER_PERIOD; i++)
        frames[i] = frame_number(periods_made * SPEAKER_PERIOD + i);
    periods_made++;
}

TEST(every_sample_arrives_in_a_subframe_of_even_parity)
{
    FILE *settings = tmpfile(), *tape = tmpfile();
    fprintf(settings,
            "pcm.television { type plug slave.pcm { type iec958 slave {\n"
            "    format IEC958_SUBFRAME_LE\n"
            "    pcm { type file file \"/dev/fd/%d\" format raw slave.pcm { type null } } } } }\n",
            fileno(tape));
    fflush(settings);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(settings));
    setenv("ALSA_CONFIG_PATH", path, 1);

    Error error;
    Speaker *speaker = speaker_create("television", count_frames, NULL, &error);
    speaker_switch(speaker, true);
    for (int32_t waited = 0; periods_made <= PERIODS && waited < PATIENCE_MILLISECONDS; waited++)
        usleep(1000);
    speaker_destroy(speaker);

    static uint32_t subframes[PERIODS * SPEAKER_PERIOD][PCM_CHANNELS];
    assert_int_equal(fread(subframes, sizeof subframes, 1, tape), 1);
    for (int32_t i = SPEAKER_PERIOD; i < PERIODS * SPEAKER_PERIOD; i++) { /* after the fade */
        assert_int_equal((int16_t)(subframes[i][0] >> SAMPLE_SHIFT), frame_number(i).left);
        assert_int_equal((int16_t)(subframes[i][1] >> SAMPLE_SHIFT), frame_number(i).right);
        assert_false(__builtin_parity(subframes[i][0] >> PARITY_FROM_BIT));
    }
    fclose(settings);
    fclose(tape);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_arrives_in_a_subframe_of_even_parity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
