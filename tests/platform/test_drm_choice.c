/* Which card, connector, mode and format the DRM backend takes. */
#include <errno.h>

#include "cub3d/base/array.h"
#include "fakes/player.h"

static const PlatformConfig DRM = {.backend = BACKEND_DRM};

TEST(a_render_only_card_is_skipped_in_either_order)
{
    FakeCard *cards[] = {fake_card_add("/dev/dri/card0"), fake_card_add("/dev/dri/card1")};
    for (int32_t v3d = 0; v3d < 2; v3d++) {
        player_close();
        cards[v3d]->render_only = true;
        cards[1 - v3d]->render_only = false;
        player_open(DRM);
        assert_plays_on(cards[1 - v3d], 640, 480);
        assert_int_equal(cards[v3d]->node.descriptor, -1);
    }
}

TEST(a_panel_on_a_third_card_with_a_strange_driver_is_found)
{
    fake_card_add("/dev/dri/card0")->render_only = true;
    fake_connector_unplug(&fake_card_add("/dev/dri/card1")->connectors[0]);
    FakeCard *panel = fake_card_add("/dev/dri/card2");
    panel->driver = "drm-rp1-dsi";
    fake_connector_plug(&panel->connectors[0], 800, 480);
    player_open(DRM);
    assert_plays_on(panel, 800, 480);
}

TEST(simpledrm_comes_last_unless_it_is_named)
{
    FakeCard *firmware = fake_card_add("/dev/dri/card0");
    firmware->driver = "simpledrm";
    FakeCard *real = fake_card_add("/dev/dri/card1");
    real->connectors[0].console_crtc = -1;
    player_open(DRM);
    assert_plays_on(real, 640, 480);
    player_open((PlatformConfig){.backend = BACKEND_DRM, .device = "/dev/dri/card0"});
    assert_plays_on(firmware, 640, 480);
}

TEST(a_card_that_cannot_be_opened_does_not_hide_one_that_can)
{
    fake_card_add("/dev/dri/card0")->node.open_errno = EACCES;
    FakeCard *card = fake_card_add("/dev/dri/card1");
    player_open(DRM);
    assert_plays_on(card, 640, 480);
}

TEST(the_consoles_connector_and_crtc_are_reused)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_plug(&card->connectors[1], 800, 600);
    player_open(DRM);
    assert_plays_on(card, 640, 480);
    assert_int_equal(card->crtc, CRTC_ID + 1);
}

TEST(an_idle_connector_gets_a_crtc_that_can_drive_it)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_unplug(&card->connectors[0]);
    fake_connector_plug(&card->connectors[1], 800, 600);
    card->connectors[1].possible_crtcs = 2;
    player_open(DRM);
    assert_plays_on(card, 800, 600);
    assert_int_equal(card->crtc, CRTC_ID + 1);
    assert_int_equal(card->connector, CONNECTOR_ID + 1);
}

TEST(composite_serves_until_something_is_really_connected)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->connectors[0].connection = DRM_MODE_UNKNOWNCONNECTION;
    card->connectors[0].mode_count = 0;
    fake_connector_add_mode(&card->connectors[0], 720, 576, 50, DRM_MODE_FLAG_INTERLACE);
    player_open(DRM);
    assert_plays_on(card, 720, 576);
    assert_in_range(player_status().refresh_millihertz, 49990, 50000);
    fake_connector_plug(&card->connectors[1], 1280, 720);
    player_play(SECONDS(2));
    assert_plays_on(card, 1280, 720);
}

TEST(a_size_is_taken_exactly_or_refused_with_the_choices)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_add_mode(&card->connectors[0], 2560, 1440, 30, 0);
    fake_connector_add_mode(&card->connectors[0], 2560, 1440, 60, 0);
    player_open((PlatformConfig){.backend = BACKEND_DRM, .width = 2560, .height = 1440});
    assert_plays_on(card, 2560, 1440);
    assert_int_equal(card->mode.vrefresh, 60);

    PlatformConfig odd = {.backend = BACKEND_DRM, .width = 123, .height = 45};
    assert_string_equal(player_refusal(odd),
                        "HDMI-A-1 has no mode of 123x45: give --size one of 640x480 2560x1440");
    odd.kiosk = true;
    player_open(odd);
    assert_plays_on(card, 640, 480);
}

TEST(a_mode_that_the_driver_refuses_gives_way_to_a_smaller)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_add_mode(&card->connectors[0], 320, 240, 60, 0);
    card->widest_mode = 400;
    player_open(DRM);
    assert_plays_on(card, 320, 240);
    assert_contains(player_log(), "using 320x240");
    card->widest_mode = 100;
    assert_contains(player_refusal(DRM), "cannot show 640x480");
}

TEST(a_padded_pitch_does_not_shear_the_picture)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_plug(&card->connectors[0], 1366, 768);
    card->pitch_alignment = 64;
    player_open(DRM);
    assert_plays_on(card, 1366, 768);
    assert_int_equal(player.surface.pitch, 5504);
}

TEST(an_spi_panel_gets_a_format_without_alpha_and_sixty_frames_a_second)
{
    static const struct {
        uint32_t other_format;
        bool lists_no_planes;
        PixelFormat expected;
    } CASES[] = {{DRM_FORMAT_XRGB8888, false, PIXEL_XRGB8888},
                 {DRM_FORMAT_XBGR8888, false, PIXEL_XBGR8888},
                 {DRM_FORMAT_ARGB8888, false, PIXEL_RGB565},
                 {0, false, PIXEL_RGB565},
                 {0, true, PIXEL_RGB565}};
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->connectors[0].mode_count = 0;
    fake_connector_add_mode(&card->connectors[0], 320, 240, 0, 0);
    card->connectors[0].modes[0].clock = 1;
    card->formats[0] = 0;
    for (int32_t i = 0; i < ARRAY_COUNT(CASES); i++) {
        card->formats[2] = CASES[i].other_format;
        card->lists_no_planes = CASES[i].lists_no_planes;
        player_open(DRM);
        assert_plays_on(card, 320, 240);
        assert_int_equal(player.surface.format, CASES[i].expected);
        assert_in_range(player_play(SECONDS(10)), 600, 604);
    }
}

/* The kernel turns its console counter-clockwise for "Left Side Up" (drm_client_rotation). */
TEST(a_panels_orientation_is_reported_and_not_applied_twice)
{
    static const Rotation EXPECTED[] = {ROTATION_0, ROTATION_180, ROTATION_270, ROTATION_90};
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_plug(&card->connectors[0], 720, 1280);
    for (int32_t i = 0; i < ARRAY_COUNT(EXPECTED); i++) {
        card->connectors[0].orientation = (uint64_t)i;
        card->plane_rotation = DRM_MODE_ROTATE_180;
        player_open(DRM);
        assert_plays_on(card, 720, 1280);
        assert_int_equal(player_status().rotation, EXPECTED[i]);
        assert_int_equal(card->plane_rotation, DRM_MODE_ROTATE_0);
    }
}

TEST(too_little_memory_costs_a_buffer_and_then_the_size)
{
    enum { LARGE = 640 * 480 * 4, SMALL = 320 * 240 * 4 };
    static const struct {
        size_t budget;
        int32_t width, buffers;
    } CASES[] = {
        {2 * LARGE, 640, 2}, {2 * LARGE - 1, 640, 1}, {LARGE - 1, 320, 2}, {SMALL, 320, 1}};
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_add_mode(&card->connectors[0], 320, 240, 60, 0);
    for (int32_t i = 0; i < ARRAY_COUNT(CASES); i++) {
        card->memory_budget = CASES[i].budget;
        card->dirties = 0;
        player_open(DRM);
        assert_plays_on(card, CASES[i].width, CASES[i].width * 3 / 4);
        assert_int_equal(fake_card_buffer_count(card), CASES[i].buffers);
        assert_int_equal(card->dirties > 0, CASES[i].buffers == 1);
        player_close();
        assert_int_equal(card->memory_budget, CASES[i].budget);
    }
    card->memory_budget = SMALL - 1;
    assert_contains(player_refusal(DRM), "raise the cma- size");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(a_render_only_card_is_skipped_in_either_order),
        PLATFORM_TEST(a_panel_on_a_third_card_with_a_strange_driver_is_found),
        PLATFORM_TEST(simpledrm_comes_last_unless_it_is_named),
        PLATFORM_TEST(a_card_that_cannot_be_opened_does_not_hide_one_that_can),
        PLATFORM_TEST(the_consoles_connector_and_crtc_are_reused),
        PLATFORM_TEST(an_idle_connector_gets_a_crtc_that_can_drive_it),
        PLATFORM_TEST(composite_serves_until_something_is_really_connected),
        PLATFORM_TEST(a_size_is_taken_exactly_or_refused_with_the_choices),
        PLATFORM_TEST(a_mode_that_the_driver_refuses_gives_way_to_a_smaller),
        PLATFORM_TEST(a_padded_pitch_does_not_shear_the_picture),
        PLATFORM_TEST(an_spi_panel_gets_a_format_without_alpha_and_sixty_frames_a_second),
        PLATFORM_TEST(a_panels_orientation_is_reported_and_not_applied_twice),
        PLATFORM_TEST(too_little_memory_costs_a_buffer_and_then_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
