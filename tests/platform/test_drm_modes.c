/* The rule that picks a mode, and the shape that its picture has on the glass. */
#include <math.h>

#include "cub3d/base/array.h"
#include "fakes/player.h"

enum {
    LACED = DRM_MODE_FLAG_INTERLACE,
    NARROW = DRM_MODE_FLAG_PIC_AR_4_3,
    WIDE = DRM_MODE_FLAG_PIC_AR_16_9,
    MOST_OFFERED = 8,
};

typedef struct {
    int32_t width, height, hertz;
    uint32_t flags;
} Mode;

typedef struct {
    int32_t expected;
    Mode offered[MOST_OFFERED]; /* the first is preferred */
} Case;

static const PlatformConfig DRM = {.backend = BACKEND_DRM};

static void offer(FakeConnector *connector, const Mode *modes)
{
    connector->mode_count = 0;
    for (const Mode *mode = modes; mode < modes + MOST_OFFERED && mode->width; mode++)
        fake_connector_add_mode(connector, mode->width, mode->height, mode->hertz, mode->flags);
}

static void assert_takes(FakeCard *card, PlatformConfig config, int32_t expected)
{
    const drmModeModeInfo *modes = card->connectors[0].modes;
    player_open(config);
    if (memcmp(&card->mode, &modes[expected], sizeof card->mode) != 0)
        fail_msg("a %dx%d screen gets %dx%d@%u", modes->hdisplay, modes->vdisplay,
                 card->mode.hdisplay, card->mode.vdisplay, card->mode.vrefresh);
}

static void assert_cases(const Case *cases, int32_t count)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    for (int32_t i = 0; i < count; i++) {
        offer(&card->connectors[0], cases[i].offered);
        assert_takes(card, DRM, cases[i].expected);
    }
}

TEST(a_4k_television_gets_a_progressive_1080p)
{
    static const Case CASES[] = {
        {2, {{3840, 2160, 30, 0}, {1920, 1080, 60, LACED}, {1920, 1080, 60, 0}}},
        {2, {{3840, 2160, 60, 0}, {1920, 1080, 120, 0}, {1920, 1080, 60, 0}, {1920, 1080, 50, 0}}},
        {3, {{3840, 2160, 60, 0}, {2560, 1440, 60, 0}, {2048, 1152, 60, 0}, {1920, 1080, 60, 0}}},
        {1, {{4096, 2160, 30, 0}, {1920, 1080, 60, 0}}},
        {2, {{1920, 1080, 60, LACED}, {1920, 1080, 24, 0}, {1280, 720, 50, 0}}},
    };
    assert_cases(CASES, ARRAY_COUNT(CASES));
}

TEST(a_screen_of_up_to_1200_lines_keeps_its_own_mode)
{
    static const Case CASES[] = {
        {0, {{1366, 768, 60, 0}, {1920, 1080, 60, 0}}},
        {0, {{1080, 1920, 60, 0}, {640, 480, 60, 0}}},
        {0, {{1920, 1080, 50, 0}, {1920, 1080, 60, 0}}},
        {0, {{1920, 1200, 60, 0}, {1920, 1080, 60, 0}, {1680, 1050, 60, 0}}},
        {0, {{1600, 1200, 60, 0}, {1280, 1024, 60, 0}, {1280, 960, 60, 0}}},
        {0, {{2560, 1080, 60, 0}, {1920, 1080, 60, 0}}},
        {0, {{1920, 480, 60, 0}, {1920, 1080, 60, 0}}},
    };
    assert_cases(CASES, ARRAY_COUNT(CASES));
}

TEST(a_larger_screen_keeps_its_shape)
{
    static const Case CASES[] = {
        {1, {{3440, 1440, 60, 0}, {2560, 1080, 60, 0}, {1920, 1080, 60, 0}}},
        {0, {{3440, 1440, 50, 0}, {1920, 1080, 60, 0}, {1280, 720, 60, 0}}},
        {1, {{5120, 1440, 60, 0}, {3840, 1080, 60, 0}, {2560, 1080, 60, 0}}},
        {2, {{2560, 1600, 60, 0}, {1920, 1080, 60, 0}, {1680, 1050, 60, 0}}},
        {0, {{2560, 1600, 60, 0}, {2560, 1440, 60, 0}, {1920, 1080, 60, 0}}},
        {0, {{2256, 1504, 60, 0}, {1920, 1200, 60, 0}, {720, 480, 60, NARROW}}},
        {0, {{1440, 2560, 60, 0}, {1920, 1080, 60, 0}}},
        {2, {{2048, 1536, 60, 0}, {1280, 1024, 60, 0}, {1280, 960, 60, 0}}},
    };
    assert_cases(CASES, ARRAY_COUNT(CASES));
}

TEST(resolution_comes_before_rates_above_sixty)
{
    static const Case CASES[] = {
        {2, {{1920, 1080, 240, 0}, {1920, 1080, 144, 0}, {1920, 1080, 60, 0}}},
        {0, {{1920, 1080, 240, 0}, {1280, 720, 60, 0}}},
        {2, {{1920, 1080, 165, 0}, {1920, 1080, 50, 0}, {1920, 1080, 60, 0}}},
        {2, {{2560, 1440, 165, 0}, {1920, 1080, 120, 0}, {1920, 1080, 60, 0}}},
    };
    assert_cases(CASES, ARRAY_COUNT(CASES));
}

/* The lists of rp1vec_connector_get_modes for NTSC and for PAL, and one of vc4_vec.c. */
TEST(composite_keeps_its_standard_and_its_height)
{
    static const Case CASES[] = {
        {0,
         {{704, 432, 60, LACED},
          {720, 576, 50, LACED},
          {704, 512, 50, LACED},
          {720, 480, 60, LACED},
          {720, 288, 50, 0},
          {704, 256, 50, 0},
          {720, 240, 60, 0},
          {704, 216, 60, 0}}},
        {0,
         {{704, 512, 50, LACED},
          {720, 576, 50, LACED},
          {720, 480, 60, LACED},
          {704, 432, 60, LACED},
          {720, 288, 50, 0},
          {704, 256, 50, 0},
          {720, 240, 60, 0},
          {704, 216, 60, 0}}},
        {0, {{720, 480, 60, LACED}, {720, 576, 50, LACED}, {720, 288, 50, 0}, {720, 240, 60, 0}}},
        /* Here the shape is no guide, since the progressive mode has the same. */
        {0, {{1440, 480, 60, LACED}, {720, 240, 60, 0}}},
        {0, {{1440, 576, 50, LACED | NARROW}, {1440, 288, 50, NARROW}, {640, 480, 60, 0}}},
    };
    assert_cases(CASES, ARRAY_COUNT(CASES));
}

/* Without an EDID the kernel lists drm_add_modes_noedid's, prefers none, and marks the user's. */
TEST(size_comes_before_the_kernels_video_option_and_that_before_the_screen)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    FakeConnector *connector = &card->connectors[0];
    offer(connector, (Mode[]){{1024, 768, 60, 0}, {800, 600, 60, 0}, {800, 480, 60, 0}, {0}});
    connector->modes[0].type = 0;
    assert_takes(card, DRM, 0);
    connector->modes[2].type = DRM_MODE_TYPE_USERDEF;
    assert_takes(card, DRM, 2);
    assert_true(player_status().aspect == 0);
    assert_takes(card, (PlatformConfig){.backend = BACKEND_DRM, .width = 800, .height = 600}, 1);

    offer(connector, (Mode[]){{1920, 1080, 60, 0}, {2560, 1440, 30, 0}, {720, 240, 60, 0}, {0}});
    for (int32_t named = 1; named <= 2; named++) {
        connector->modes[3 - named].type = 0;
        connector->modes[named].type = DRM_MODE_TYPE_USERDEF;
        assert_takes(card, DRM, named);
    }
}

TEST(the_picture_has_the_shape_of_the_glass)
{
    enum { HDMI = DRM_MODE_CONNECTOR_HDMIA, TUBE = DRM_MODE_CONNECTOR_Composite };
    enum { PANEL = DRM_MODE_CONNECTOR_DSI, VIRTUAL = DRM_MODE_CONNECTOR_VIRTUAL };
    static const struct {
        uint32_t type, width_mm, height_mm;
        Mode offered[3]; /* the last is asked for */
        float expected;  /* 0: square pixels */
    } CASES[] = {
        {TUBE, 0, 0, {{720, 480, 60, LACED}}, 4.f / 3},
        {TUBE, 0, 0, {{720, 576, 50, LACED}}, 4.f / 3},
        {TUBE, 0, 0, {{704, 432, 60, LACED}}, 4.f / 3},
        {TUBE, 0, 0, {{720, 480, 60, LACED}, {720, 240, 60, 0}}, 4.f / 3},
        {HDMI, 0, 0, {{720, 576, 50, 0}}, 4.f / 3},
        {HDMI, 700, 390, {{1920, 1080, 60, WIDE}, {720, 480, 60, NARROW}}, 4.f / 3},
        {HDMI, 0, 0, {{720, 576, 50, WIDE}}, 16.f / 9},
        {HDMI, 920, 518, {{1024, 768, 60, 0}}, 920.f / 518},
        {HDMI, 800, 335, {{3440, 1440, 60, 0}, {1920, 1080, 60, WIDE}}, 3440.f / 1440},
        {HDMI, 0, 0, {{1920, 1080, 60, 0}, {1024, 768, 60, 0}}, 16.f / 9},
        {PANEL, 154, 86, {{800, 480, 60, 0}}, 154.f / 86},
        {PANEL, 0, 0, {{720, 480, 60, 0}}, 0},
        {HDMI, 150, 90, {{1024, 600, 60, 0}}, 0},
        {HDMI, 520, 280, {{1920, 1080, 60, 0}}, 0}, /* 4.5% off */
        {PANEL, 217, 136, {{800, 1280, 60, 0}}, 0}, /* given as it is mounted */
        {HDMI, 1600, 10, {{1920, 1080, 60, 0}}, 0}, /* nonsense */
        {VIRTUAL, 260, 195, {{1024, 768, 60, 0}, {1280, 720, 60, 0}}, 0},
    };
    FakeConnector *connector = &fake_card_add("/dev/dri/card0")->connectors[0];
    for (int32_t i = 0; i < ARRAY_COUNT(CASES); i++) {
        connector->type = CASES[i].type;
        connector->width_mm = CASES[i].width_mm;
        connector->height_mm = CASES[i].height_mm;
        offer(connector, CASES[i].offered);
        const drmModeModeInfo *asked = &connector->modes[connector->mode_count - 1];
        player_open((PlatformConfig){
            .backend = BACKEND_DRM, .width = asked->hdisplay, .height = asked->vdisplay});
        if (fabsf(player_status().aspect - CASES[i].expected) > 0.001f)
            fail_msg("case %d gives %f", (int)i, (double)player_status().aspect);
    }
}

TEST(a_panel_whose_scaler_keeps_shapes_has_square_pixels)
{
    FakeConnector *connector = &fake_card_add("/dev/dri/card0")->connectors[0];
    offer(connector, (Mode[]){{1920, 1080, 60, 0}, {1024, 768, 60, 0}, {0}});
    for (uint64_t scaling = 0; scaling <= SCALING_FULL_ASPECT; scaling++) {
        connector->scaling_mode = scaling;
        player_open((PlatformConfig){.backend = BACKEND_DRM, .width = 1024, .height = 768});
        assert_int_equal(player_status().aspect == 0, scaling >= 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(a_4k_television_gets_a_progressive_1080p),
        PLATFORM_TEST(a_screen_of_up_to_1200_lines_keeps_its_own_mode),
        PLATFORM_TEST(a_larger_screen_keeps_its_shape),
        PLATFORM_TEST(resolution_comes_before_rates_above_sixty),
        PLATFORM_TEST(composite_keeps_its_standard_and_its_height),
        PLATFORM_TEST(size_comes_before_the_kernels_video_option_and_that_before_the_screen),
        PLATFORM_TEST(the_picture_has_the_shape_of_the_glass),
        PLATFORM_TEST(a_panel_whose_scaler_keeps_shapes_has_square_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
