/* Which of several screens shows the game, which way up, and what happens to the others. */
#include "cub3d/base/array.h"
#include "fakes/player.h"

static const PlatformConfig DRM = {.backend = BACKEND_DRM};

static bool is_lit(const FakeConnector *connector)
{
    return fake_connector_crtc(connector) >= 0;
}

/* The console lights every connected screen (drm_client_connectors_enabled). */
static FakeCard *add_two_screens(uint32_t first_type, uint32_t second_type)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->connectors[0].type = first_type;
    card->connectors[1].type = second_type;
    fake_connector_plug(&card->connectors[1], 800, 600);
    card->connectors[1].console_crtc = 0;
    return card;
}

TEST(a_screen_that_was_plugged_in_comes_before_a_built_in_one_and_that_before_composite)
{
    static const uint32_t PAIRS[][2] = {
        {DRM_MODE_CONNECTOR_eDP, DRM_MODE_CONNECTOR_DisplayPort},
        {DRM_MODE_CONNECTOR_LVDS, DRM_MODE_CONNECTOR_VGA},
        {DRM_MODE_CONNECTOR_DSI, DRM_MODE_CONNECTOR_HDMIA},
        {DRM_MODE_CONNECTOR_Composite, DRM_MODE_CONNECTOR_DPI},
    };
    FakeCard *card = add_two_screens(0, 0);
    for (int32_t i = 0; i < ARRAY_COUNT(PAIRS); i++) {
        card->connectors[0].type = PAIRS[i][0];
        card->connectors[1].type = PAIRS[i][1];
        player_open(DRM);
        assert_plays_on(card, 800, 600);
    }
}

TEST(a_headset_is_passed_over)
{
    FakeCard *card = add_two_screens(DRM_MODE_CONNECTOR_eDP, DRM_MODE_CONNECTOR_HDMIA);
    card->connectors[1].non_desktop = 1;
    player_open(DRM);
    assert_plays_on(card, 640, 480);
    assert_int_equal(card->node.opens, 1);
}

TEST(the_other_screens_are_dark_until_closing_on_every_card)
{
    FakeCard *card = add_two_screens(DRM_MODE_CONNECTOR_eDP, DRM_MODE_CONNECTOR_HDMIA);
    FakeCard *other = fake_card_add("/dev/dri/card1");
    other->connectors[0].type = DRM_MODE_CONNECTOR_DSI;
    player_open(DRM);
    assert_plays_on(card, 800, 600);
    assert_false(is_lit(&card->connectors[0]) || is_lit(&other->connectors[0]));
    platform_set_asleep(player.platform, true);
    assert_false(is_lit(&card->connectors[0]) || is_lit(&card->connectors[1]));
    player_close();
    assert_true(card->connectors[0].was_lit_at_closing && card->connectors[1].was_lit_at_closing &&
                other->connectors[0].was_lit_at_closing);

    player_open((PlatformConfig){.backend = BACKEND_DRM, .device = "/dev/dri/card0"});
    assert_true(is_lit(&other->connectors[0]));
}

TEST(docking_moves_the_game_and_undocking_brings_it_back)
{
    FakeCard *laptop = fake_card_add("/dev/dri/card0");
    laptop->connectors[0].type = DRM_MODE_CONNECTOR_eDP;
    FakeCard *dock = fake_card_add("/dev/dri/card1");
    fake_connector_unplug(&dock->connectors[0]);
    player_open(DRM);
    for (FakeCard *card = laptop; card; card = card == laptop ? dock : NULL) {
        fake_connector_plug(&card->connectors[1], 1280, 720);
        player_play(SECONDS(2));
        assert_plays_on(card, 1280, 720);
        fake_connector_unplug(&card->connectors[1]);
        player_play(SECONDS(2));
        assert_plays_on(laptop, 640, 480);
    }
}

TEST(a_screen_is_chosen_by_name_and_waited_for)
{
    FakeCard *card = add_two_screens(DRM_MODE_CONNECTOR_DSI, DRM_MODE_CONNECTOR_HDMIA);
    fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    player_open((PlatformConfig){.screen = "dsi-1"});
    assert_plays_on(card, 640, 480);
    assert_string_equal(player_status().screen.connector, "DSI-1");
    player_open((PlatformConfig){.device = "DSI-1"});
    assert_plays_on(card, 640, 480);

    fake_connector_unplug(&card->connectors[1]);
    player_open((PlatformConfig){.screen = "HDMI-A-1"});
    assert_int_equal(player_play(SECONDS(30)), 0);
    assert_contains(player_log(), "no display is connected to HDMI-A-1");
    fake_connector_plug(&card->connectors[1], 800, 600);
    player_play(SECONDS(2));
    assert_plays_on(card, 800, 600);
}

TEST(an_unknown_name_is_refused_with_the_choices_but_darkens_no_kiosk)
{
    FakeCard *card = add_two_screens(DRM_MODE_CONNECTOR_DSI, DRM_MODE_CONNECTOR_HDMIA);
    fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    assert_string_equal(player_refusal((PlatformConfig){.screen = "HDMI-1"}),
                        "there is no connector HDMI-1: give --screen one of DSI-1 HDMI-A-1");
    assert_contains(player_refusal((PlatformConfig){.backend = BACKEND_FBDEV, .screen = "DSI-1"}),
                    "--screen needs the drm backend");
    player_open((PlatformConfig){.screen = "HDMI-1", .kiosk = true});
    assert_plays_on(card, 800, 600);
}

TEST(the_status_says_which_screen_sound_should_follow)
{
    FakeCard *card = add_two_screens(DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTOR_HDMIA);
    memcpy(card->connectors[1].maker_and_product, "\x4c\x2d\x01\x02", 4);
    player_open((PlatformConfig){.screen = "HDMI-A-2"});
    const ScreenIdentity screen = player_status().screen;
    assert_true(screen.carries_sound && screen.port == 1 && screen.model == 0x4c2d0102);
    card->connectors[1].type = DRM_MODE_CONNECTOR_VGA;
    player_open((PlatformConfig){.screen = "VGA-1"});
    assert_false(player_status().screen.carries_sound);
}

TEST(a_screen_swapped_during_sleep_gets_its_own_mode)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    FakeConnector *connector = &card->connectors[0];
    connector->is_polled = true;
    for (int32_t wakes_slowly = 0; wakes_slowly < 2; wakes_slowly++) {
        fake_connector_plug(connector, 640, 480);
        player_open(DRM);
        platform_set_asleep(player.platform, true);
        fake_connector_plug(connector, 1280, 720);
        fake_connector_add_mode(connector, 640, 480, 60, 0); /* every television has this too */
        connector->connection = wakes_slowly ? DRM_MODE_DISCONNECTED : DRM_MODE_CONNECTED;
        player_play(SECONDS(30));
        platform_set_asleep(player.platform, false);
        connector->connection = DRM_MODE_CONNECTED;
        player_play(wakes_slowly ? SECONDS(2) : SECONDS(1) / 4);
        assert_int_equal(player_status().width, 1280);
        assert_plays_on(card, 1280, 720);
    }
}

TEST(waking_on_the_same_screen_keeps_the_card_open)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    player_open(DRM);
    platform_set_asleep(player.platform, true);
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    platform_set_asleep(player.platform, false);
    card->connectors[0].connection = DRM_MODE_CONNECTED;
    player_play(SECONDS(2));
    const int32_t probes = card->probes;
    player_play(SECONDS(5));
    assert_true(card->node.opens == 1 && card->probes == probes);
}

TEST(what_a_desktop_left_over_the_picture_is_cleared)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->overlay_shows = true;
    for (int32_t id = PROPERTY_HDR_METADATA; id < PROPERTY_END; id++)
        card->color_properties[id] = 7;
    player_open(DRM);
    assert_false(card->overlay_shows);
    for (int32_t id = PROPERTY_HDR_METADATA; id < PROPERTY_END; id++)
        assert_int_equal(card->color_properties[id], 0);

    card->has_legacy_gamma_alone = card->is_gamma_tinted = true;
    player_open(DRM);
    assert_false(card->is_gamma_tinted);
}

/* rotate= counts anticlockwise and adds to the panel's orientation (drm_client_rotation); fbcon
 * counts quarter turns clockwise, and shows 0 where the plane does the turning. */
TEST(the_picture_follows_the_consoles_rotation)
{
    enum { UPSIDE_DOWN = 1, RIGHT_SIDE_UP = 3 };
    static const struct {
        const char *command_line, *fbcon_rotate;
        uint64_t orientation;
        Rotation expected;
    } CASES[] = {
        {"quiet\n", "1\n", 0, ROTATION_90},
        {"quiet fbcon=font:6x8,rotate:3\n", "0\n", 0, ROTATION_270},
        {"fbcon=rotate:3\n", "2\n", 0, ROTATION_180},
        {"video=HDMI-A-1:640x480M@60,rotate=90\n", "3\n", 0, ROTATION_270},
        {"video=HDMI-A-1:640x480@60,rotate=180,reflect_x quiet\n", "0\n", 0, ROTATION_180},
        {"video=HDMI-A-1:rotate=270\n", NULL, 0, ROTATION_90},
        {"video=640x480,rotate=180\n", "0\n", 0, ROTATION_180},
        {"video=HDMI-A-10:640x480,rotate=180 video=HDMI-A-1:640x480\n", "0\n", 0, ROTATION_0},
        {"video=HDMI-A-1:640x480,rotate=180\n", "0\n", UPSIDE_DOWN, ROTATION_0},
        {"quiet\n", "1\n", RIGHT_SIDE_UP, ROTATION_90},
        {"fbcon=rotate:3\n", "3\n", RIGHT_SIDE_UP, ROTATION_270},
        {"fbcon=rotate:9 video=HDMI-A-1:rotate=45\n", "x\n", 0, ROTATION_0},
    };
    FakeCard *card = fake_card_add("/dev/dri/card0");
    for (int32_t i = 0; i < ARRAY_COUNT(CASES); i++) {
        fake_machine.command_line = CASES[i].command_line;
        fake_machine.fbcon_rotate = CASES[i].fbcon_rotate;
        card->connectors[0].orientation = CASES[i].orientation;
        player_open(DRM);
        if (player_status().rotation != CASES[i].expected)
            fail_msg("case %d turns by %d", (int)i, (int)player_status().rotation * 90);
    }
}

TEST(a_television_is_not_turned_with_a_handhelds_own_panel)
{
    FakeCard *card = add_two_screens(DRM_MODE_CONNECTOR_eDP, DRM_MODE_CONNECTOR_HDMIA);
    card->connectors[0].orientation = 3;
    fake_machine.fbcon_rotate = "1\n";
    player_open(DRM);
    assert_plays_on(card, 800, 600);
    assert_int_equal(player_status().rotation, ROTATION_0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(
            a_screen_that_was_plugged_in_comes_before_a_built_in_one_and_that_before_composite),
        PLATFORM_TEST(a_headset_is_passed_over),
        PLATFORM_TEST(the_other_screens_are_dark_until_closing_on_every_card),
        PLATFORM_TEST(docking_moves_the_game_and_undocking_brings_it_back),
        PLATFORM_TEST(a_screen_is_chosen_by_name_and_waited_for),
        PLATFORM_TEST(an_unknown_name_is_refused_with_the_choices_but_darkens_no_kiosk),
        PLATFORM_TEST(the_status_says_which_screen_sound_should_follow),
        PLATFORM_TEST(a_screen_swapped_during_sleep_gets_its_own_mode),
        PLATFORM_TEST(waking_on_the_same_screen_keeps_the_card_open),
        PLATFORM_TEST(what_a_desktop_left_over_the_picture_is_cleared),
        PLATFORM_TEST(the_picture_follows_the_consoles_rotation),
        PLATFORM_TEST(a_television_is_not_turned_with_a_handhelds_own_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
