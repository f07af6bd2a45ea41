/* The portable build's speaker, heard through SDL's driver that plays into a file. */
#include "unit.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/platform/sound.h"

enum { LEFT = 9600, RIGHT = -4800, PERIODS = 20 };

static atomic_int periods, gaps;

static void hum(void *context, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap)
{
    (void)context;
    for (int32_t i = 0; i < SPEAKER_PERIOD; i++)
        frames[i] = (PcmFrame){LEFT, RIGHT};
    gaps += follows_gap;
    periods++;
}

TEST(it_opens_nothing_until_switched_on_and_then_fades_in_and_plays)
{
    char path[] = "/tmp/cub3d-sound-XXXXXX";
    close(mkstemp(path));
    unlink(path);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    Error error;
    Speaker *speaker = speaker_create("", hum, NULL, &error);
    assert_non_null(speaker);
    SDL_Delay(30);
    assert_int_not_equal(access(path, F_OK), 0);
    speaker_switch(speaker, true);
    while (periods < PERIODS)
        SDL_Delay(1);
    speaker_destroy(speaker);
    assert_int_equal(gaps, 1);

    FILE *heard = fopen(path, "rb");
    unlink(path);
    assert_non_null(heard);
    int32_t rising = 0, whole = 0;
    for (PcmFrame frame; fread(&frame, sizeof frame, 1, heard) == 1;) {
        assert_int_equal(frame.left, -2 * frame.right);
        rising += whole == 0 && frame.left > 0 && frame.left < LEFT;
        whole += frame.left == LEFT;
    }
    fclose(heard);
    assert_int_equal(rising, SPEAKER_PERIOD - 1);
    assert_true(whole >= PERIODS / 2 * SPEAKER_PERIOD);
}

TEST(with_no_device_it_stays_silent)
{
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    periods = 0;
    Error error;
    Speaker *speaker = speaker_create("", hum, NULL, &error);
    assert_non_null(speaker);
    speaker_switch(speaker, true);
    SDL_Delay(30);
    speaker_destroy(speaker);
    assert_int_equal(periods, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_nothing_until_switched_on_and_then_fades_in_and_plays),
        cmocka_unit_test(with_no_device_it_stays_silent),
    };
    alarm(120); /* the first test would wait for ever on a speaker that never plays */
    return cmocka_run_group_tests(tests, NULL, NULL);
}
