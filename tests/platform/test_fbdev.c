/* The framebuffer backend. */
#include <errno.h>

#include "cub3d/base/array.h"
#include "fakes/player.h"

enum { UNTOUCHED = 0xa5 };

static const PlatformConfig FBDEV = {.backend = BACKEND_FBDEV};

static void assert_plays(const FakeFramebuffer *framebuffer)
{
    player_open(FBDEV);
    assert_in_range(player_play(SECONDS(1)), 60, 62);
    assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame));
}

TEST(every_depth_and_colour_order_is_drawn_right)
{
    static const struct {
        uint32_t bits;
        struct fb_bitfield red, green, blue;
    } LAYOUTS[] = {
        {32, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}},  {32, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}},
        {32, {24, 8, 0}, {16, 8, 0}, {8, 8, 0}}, {24, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}},
        {24, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}},  {16, {11, 5, 0}, {5, 6, 0}, {0, 5, 0}},
        {16, {0, 5, 0}, {5, 6, 0}, {11, 5, 0}},  {16, {10, 5, 0}, {5, 5, 0}, {0, 5, 0}},
    };
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 33, 21, 32);
    for (int32_t i = 0; i < ARRAY_COUNT(LAYOUTS); i++) {
        framebuffer->variable.bits_per_pixel = LAYOUTS[i].bits;
        framebuffer->variable.red = LAYOUTS[i].red;
        framebuffer->variable.green = LAYOUTS[i].green;
        framebuffer->variable.blue = LAYOUTS[i].blue;
        assert_plays(framebuffer);
    }
}

TEST(the_line_length_is_honoured_and_its_padding_left_alone)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 480, 800, 16);
    fake_framebuffer_resize(framebuffer, 1024, 800);
    memset(framebuffer->node.bytes, UNTOUCHED, 1024 * 800);
    assert_plays(framebuffer);
    player_close();
    for (int32_t i = 0; i < 1024 * 800; i++)
        assert_int_equal(framebuffer->node.bytes[i], i % 1024 < 960 ? 0 : UNTOUCHED);
}

TEST(offsets_and_memory_that_starts_within_a_page_are_honoured)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    fake_framebuffer_resize(framebuffer, 512, 64);
    framebuffer->variable.xoffset = 8;
    framebuffer->variable.yoffset = 16;
    framebuffer->fixed.smem_start = 0x3e000200;
    assert_plays(framebuffer);
}

static FakeFramebuffer *add_two_pages(void)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    fake_framebuffer_resize(framebuffer, 256, 96);
    framebuffer->fixed.ypanstep = 1;
    return framebuffer;
}

TEST(with_room_for_two_pages_the_visible_one_is_never_drawn_in)
{
    const FakeFramebuffer *framebuffer = add_two_pages();
    assert_plays(framebuffer);
    do {
        player_draw();
        assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame - 1));
        platform_present(player.platform, NULL);
    } while (player.frame < 70 || framebuffer->variable.yoffset == 0);
    assert_int_equal(framebuffer->vsync_waits, player.frame);
    player_close();
    assert_int_equal(framebuffer->variable.yoffset, 0);
}

TEST(a_second_page_that_is_not_in_the_memory_is_not_used)
{
    FakeFramebuffer *framebuffer = add_two_pages();
    framebuffer->fixed.smem_len -= 1;
    assert_plays(framebuffer);
    assert_int_equal(framebuffer->pans, 0);
}

TEST(frames_go_on_when_panning_starts_to_fail)
{
    FakeFramebuffer *framebuffer = add_two_pages();
    assert_plays(framebuffer);
    framebuffer->pan_errno = EINVAL;
    player_draw();
    platform_present(player.platform, NULL);
    assert_int_equal(player_pause(SECONDS(1)), 1);
    assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame));
}

TEST(what_cannot_be_drawn_on_is_refused_with_the_cause)
{
    assert_contains(player_refusal(FBDEV), "no /dev/fb0");
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    assert_contains(
        player_refusal((PlatformConfig){.backend = BACKEND_FBDEV, .width = 640, .height = 480}),
        "is 64x48");
    framebuffer->fixed.smem_len -= 1;
    assert_contains(player_refusal(FBDEV), "fits its memory");
    framebuffer->variable.bits_per_pixel = 8;
    assert_contains(player_refusal(FBDEV), "fbset");
    framebuffer->node.open_errno = EACCES;
    assert_contains(player_refusal(FBDEV), "usermod -aG video");
}

TEST(a_framebuffer_hidden_by_a_drm_master_is_refused)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    memcpy(framebuffer->fixed.id, "i915drmfb", sizeof "i915drmfb");
    framebuffer->pan_errno = EBUSY;
    assert_contains(player_refusal(FBDEV), "desktop");
}

TEST(a_change_of_mode_is_followed)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    assert_plays(framebuffer);
    framebuffer->variable.xres = 40;
    player_play(SECONDS(2));
    assert_int_equal(player_status().width, 40);
    assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame));
}

TEST(sleep_blanks_the_screen_until_waking_or_closing)
{
    const FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    assert_plays(framebuffer);
    platform_set_asleep(player.platform, true);
    assert_true(framebuffer->blanked);
    platform_set_asleep(player.platform, false);
    assert_int_equal(player_pause(SECONDS(1)), 1);
    assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame));
    platform_set_asleep(player.platform, true);
    player_close();
    assert_false(framebuffer->blanked);
}

/* The "dummy values" of efifb.c and vesafb.c, which come to 76 Hz. */
TEST(the_firmwares_made_up_timings_are_not_believed)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 1024, 768, 32);
    struct fb_var_screeninfo *screen = &framebuffer->variable;
    screen->pixclock = 10000000 / screen->xres * 1000 / screen->yres;
    screen->left_margin = screen->hsync_len = (screen->xres / 8) & 0xf8;
    screen->right_margin = 32;
    screen->upper_margin = 16;
    screen->lower_margin = screen->vsync_len = 4;
    assert_plays(framebuffer);

    screen->pixclock = 12699; /* VESA's 1024x768 at 75 Hz */
    screen->left_margin = 176;
    screen->right_margin = 16;
    screen->hsync_len = 96;
    screen->upper_margin = 28;
    screen->lower_margin = 1;
    screen->vsync_len = 3;
    player_open(FBDEV);
    assert_int_equal(player_status().refresh_millihertz / 1000, 75);
}

TEST(one_page_changes_only_in_one_pass_after_the_frame_is_drawn)
{
    const FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    assert_plays(framebuffer);
    player_draw();
    assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame - 1));
    platform_present(player.platform, NULL);
    assert_true(screen_shows(fake_framebuffer_screen(framebuffer), player.frame));
}

TEST(it_follows_the_consoles_rotation_and_the_shape_of_the_glass)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add("/dev/fb0", 800, 480, 16);
    fake_machine.fbcon_rotate = "3\n";
    framebuffer->variable.width = framebuffer->variable.height = UINT32_MAX; /* not known */
    player_open(FBDEV);
    assert_true(player_status().rotation == ROTATION_270 && player_status().aspect == 0);
    framebuffer->variable.width = 160;
    framebuffer->variable.height = 80;
    player_open(FBDEV);
    assert_true(player_status().aspect == 2);

    fake_framebuffer_add("/dev/fb1", 720, 480, 16);
    player_open((PlatformConfig){.backend = BACKEND_FBDEV, .device = "/dev/fb1"});
    assert_true(player_status().aspect == 4.f / 3);
}

TEST(a_kiosk_takes_a_pcs_firmware_framebuffer_without_waiting_for_a_driver)
{
    FakeFramebuffer *firmware = fake_framebuffer_add("/dev/fb0", 64, 48, 32);
    memcpy(firmware->fixed.id, "EFI VGA", sizeof "EFI VGA");
    player_open((PlatformConfig){.kiosk = true});
    assert_true(player_status().frame_due && fake_machine.now == 0);
    firmware->node.gone = true;
    FakeCard *card = fake_card_add("/dev/dri/card0");
    player_play(SECONDS(2));
    assert_plays_on(card, 640, 480);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(every_depth_and_colour_order_is_drawn_right),
        PLATFORM_TEST(the_line_length_is_honoured_and_its_padding_left_alone),
        PLATFORM_TEST(offsets_and_memory_that_starts_within_a_page_are_honoured),
        PLATFORM_TEST(with_room_for_two_pages_the_visible_one_is_never_drawn_in),
        PLATFORM_TEST(a_second_page_that_is_not_in_the_memory_is_not_used),
        PLATFORM_TEST(frames_go_on_when_panning_starts_to_fail),
        PLATFORM_TEST(what_cannot_be_drawn_on_is_refused_with_the_cause),
        PLATFORM_TEST(a_framebuffer_hidden_by_a_drm_master_is_refused),
        PLATFORM_TEST(a_change_of_mode_is_followed),
        PLATFORM_TEST(sleep_blanks_the_screen_until_waking_or_closing),
        PLATFORM_TEST(the_firmwares_made_up_timings_are_not_believed),
        PLATFORM_TEST(one_page_changes_only_in_one_pass_after_the_frame_is_drawn),
        PLATFORM_TEST(it_follows_the_consoles_rotation_and_the_shape_of_the_glass),
        PLATFORM_TEST(a_kiosk_takes_a_pcs_firmware_framebuffer_without_waiting_for_a_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
