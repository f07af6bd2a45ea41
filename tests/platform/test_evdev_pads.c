/* Pads and joysticks under each driver. For hid-generic, hidinput_configure_usage gives button N of
 * a gamepad the code BTN_SOUTH + N - 1, and every axis reads 0 until the first report. */
#include "evdev_rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FACE_BUTTONS "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_SELECT BTN_START "
#define HAT "ABS_HAT0X=-1:1:0 ABS_HAT0Y=-1:1:0 "
#define Z_PAIR(range) "ABS_Z=" range " ABS_RZ=" range " "
#define R_PAIR(range) "ABS_RX=" range " ABS_RY=" range " "
#define BYTE "0:255:128"
#define ZERO "0:255:0"
#define WORD "-32768:32767:0"

enum { MICROSOFT = 0x045e, SONY = 0x054c, DRAGONRISE = 0x0079, EIGHTBITDO = 0x2dc8, HORI = 0x0f0d };

static bool is_unknown(void)
{
    return controller_is_unknown(devices_controller(rig.devices, rig.node.id));
}

/* Presses hid-generic's buttons from the first, and leaves them down. */
static const char *press_in_order(unsigned first, unsigned count)
{
    char events[512] = "";
    for (unsigned code = first; code < first + count; code++)
        sprintf(events + strlen(events), "%s=1 . ", libevdev_event_code_get_name(EV_KEY, code));
    sprintf(events + strlen(events), ".");
    return send(events);
}

TEST(an_xbox_pad_has_x_on_the_left_and_triggers_that_rest_at_zero)
{
    assert_string_equal(
        plug(MICROSOFT, FACE_BUTTONS HAT STICKS(WORD) R_PAIR(WORD) Z_PAIR("0:1023")), "gamepad");
    assert_false(is_unknown());
    assert_string_equal(send("ABS_RZ=1023 ."), "rt=1000");
    assert_string_equal(send("BTN_A=1 BTN_B=1 BTN_X=1 BTN_Y=1 BTN_TR=1 ."),
                        "+pad-south +pad-east +pad-west +pad-north +pad-right-shoulder");
    assert_string_equal(send("ABS_X=-32768 ABS_RX=16384 ABS_RZ=0 ."), "lx=-1000 rx=500 rt=0");
    assert_string_equal(send("ABS_HAT0Y=-1 . ABS_HAT0Y=1 ."), "+pad-up -pad-up +pad-down");
}

TEST(a_pad_for_android_or_an_xbox_by_bluetooth_counts_with_gaps)
{
    plug(MICROSOFT,
         "gamepad=15 " HAT STICKS(BYTE) Z_PAIR(BYTE) "ABS_GAS=0:1023 ABS_BRAKE=0:1023 KEY_BACK");
    assert_false(is_unknown());
    assert_string_equal(send("ABS_Z=255 ABS_RZ=0 ABS_GAS=1023 KEY_BACK=1 BTN_X=1 BTN_START=1 ."),
                        "rx=1000 ry=-1000 rt=1000 +pad-select +pad-west +pad-start");
}

TEST(a_playstation_pad_names_buttons_by_place_and_reports_triggers_twice)
{
    plug(SONY, FACE_BUTTONS "BTN_TL2 BTN_TR2 " HAT STICKS(BYTE) R_PAIR(BYTE) Z_PAIR(ZERO));
    assert_string_equal(send("BTN_NORTH=1 BTN_WEST=1 ."), "+pad-north +pad-west");
    assert_string_equal(send("BTN_TR2=1 ABS_RZ=51 ABS_RY=255 ."), "rt=200 ry=1000");
}

TEST(an_8bitdo_pad_plays_with_two_sticks_or_none)
{
    plug(EIGHTBITDO, "gamepad=15 " HAT STICKS(BYTE) Z_PAIR(BYTE));
    assert_string_equal(send("ABS_Y=0 ABS_Z=255 BTN_TR2=1 . BTN_TR2=0 ."),
                        "ly=-1000 rx=1000 rt=1000 rt=0");
    /* Here the d-pad is the only stick, so it turns; and with no triggers a shoulder fires. */
    plug(EIGHTBITDO, FACE_BUTTONS STICKS(BYTE));
    assert_string_equal(send("ABS_X=0 BTN_TR=1 BTN_START=1 ."), "axis0=-1000 rt=1000 +pad-start");
}

TEST(hid_generic_counts_in_the_order_of_the_console_that_a_pad_is_for)
{
#define REST                                                                                       \
    " +pad-left-shoulder +pad-right-shoulder lt=1000 rt=1000 +pad-select +pad-start "              \
    "+pad-left-click +pad-right-click"
    const char *playstation = "+pad-west +pad-south +pad-east +pad-north" REST;
    const int makers[] = {HORI, 0x0c12, 0x1532, 0x2c22, 0x3285, SONY, 0x1234};
    for (int32_t i = 0; i < 7; i++) {
        plug(makers[i], "gamepad=14 " HAT STICKS(BYTE) Z_PAIR(BYTE) R_PAIR(ZERO));
        assert_string_equal(press_in_order(BTN_GAMEPAD, 12), playstation);
        assert_int_equal(is_unknown(), makers[i] == 0x1234);
    }
    plug(0x046d, "joystick=12 " HAT STICKS(BYTE) Z_PAIR(BYTE)); /* Logitech's Dual Action */
    assert_string_equal(press_in_order(BTN_JOYSTICK, 12), playstation);
    plug(0x2563, "gamepad=13 " HAT STICKS(BYTE) Z_PAIR(BYTE));
    assert_string_equal(press_in_order(BTN_GAMEPAD, 12),
                        "+pad-north +pad-east +pad-south +pad-west" REST);
    plug(MICROSOFT,
         "gamepad=10 " HAT STICKS("0:65535:32768") R_PAIR("0:65535:32768") Z_PAIR("0:1023"));
    assert_string_equal(press_in_order(BTN_GAMEPAD, 8),
                        "+pad-south +pad-east +pad-west +pad-north +pad-left-shoulder "
                        "+pad-right-shoulder +pad-select +pad-start");
}

TEST(a_pad_opened_before_its_first_report_is_at_rest_wherever_its_triggers_are)
{
    plug(HORI, "gamepad=14 " HAT STICKS(ZERO) Z_PAIR(ZERO) R_PAIR(ZERO));
    assert_string_equal(send("BTN_EAST=1 ABS_X=128 ABS_Y=128 ABS_Z=128 ABS_RZ=128 ."),
                        "+pad-south");
    assert_string_equal(send("ABS_RY=255 . ABS_RY=0 . ABS_Z=0 ."), "rt=1000 rt=0 rx=-1000");

    plug(0x1234, "gamepad=14 " HAT STICKS(ZERO) Z_PAIR(ZERO) R_PAIR(ZERO));
    assert_string_equal(send("ABS_X=128 ABS_Y=128 ABS_RX=128 ABS_RY=128 ."), "");
    assert_string_equal(send("ABS_RZ=255 . ABS_RZ=0 . ABS_RX=0 ."), "rt=1000 rt=0 rx=-1000");

    plug(0x1234, "gamepad=14 " HAT STICKS(WORD) Z_PAIR(WORD) R_PAIR(WORD));
    assert_string_equal(send("ABS_Z=-32768 ABS_RZ=-32768 ."), "");
    assert_string_equal(send("ABS_RZ=32767 ."), "rt=1000");

    /* Triggers where a right stick would be, and a wheel's pedals, which do not rest at 0. */
    plug(0x1234, "gamepad=12 " STICKS(WORD) Z_PAIR(WORD));
    assert_string_equal(send("ABS_Z=-32768 ABS_RZ=-32768 ."), "");
    plug(0x1234, "joystick=12 " STICKS(WORD) Z_PAIR(WORD));
    assert_string_equal(send("ABS_Y=32767 ABS_Z=32767 ."), "");
    plug(0x1234, "joystick=12 " STICKS(WORD) Z_PAIR(WORD));
    assert_string_equal(send("ABS_X=32767 ABS_Y=32767 ."), "axis0=1000 axis1=1000");
}

TEST(a_pedal_or_a_stuck_button_does_nothing_until_it_has_been_seen_at_rest)
{
    plug(0, "joystick=8 " STICKS(ZERO));
    assert_string_equal(send("ABS_X=128 ABS_Y=255 ."), "");
    assert_string_equal(send("ABS_Y=254 . ABS_Y=255 ."), "axis1=0 axis1=0");
    /* It was a stick after all, and somebody was holding it. */
    assert_string_equal(send("ABS_Y=128 . ABS_Y=255 ."), "axis1=0 axis1=1000");
}

TEST(arcade_encoders_have_numbered_buttons_and_axes)
{
    assert_string_equal(plug(DRAGONRISE, "joystick=12 " STICKS(BYTE) "ABS_RX=" BYTE), "joystick");
    assert_true(is_unknown());
    assert_string_equal(send("BTN_TRIGGER=1 BTN_BASE6=1 ABS_X=255 ABS_RX=0 ."),
                        "+joy-1 +joy-12 axis0=1000 axis3=-1000");
    plug(0x16c0, "BTN_TRIGGER " STICKS("-1:1:0")); /* Xin-Mo, which overshoots its own range */
    assert_string_equal(send("ABS_Y=-2 . ABS_Y=0 . ABS_Y=1 ."), "axis1=-1000 axis1=0 axis1=1000");
    plug(MICROSOFT, "KEY_MUTE KEY_VOLUMEUP BTN_TRIGGER " STICKS(ZERO));
    assert_false(is_unknown());
}

TEST(a_mapping_line_numbers_controls_as_sdl_does)
{
    /* Buttons from BTN_JOYSTICK up, then the lower codes. A precise hat is two axes, and no hat. */
    setenv("SDL_GAMECONTROLLERCONFIG",
           "03000000341200000000000000000000,Odd,a:b3,b:b2,x:b0,y:b4,rightx:a2,righty:a3~,"
           "righttrigger:+a4,dpup:h0.1,platform:Linux,",
           1);
    devices_load_mappings(rig.devices, "", "");
    plug(0x1234, "KEY_HOMEPAGE BTN_0 BTN_THUMB BTN_EAST BTN_TRIGGER_HAPPY7 " STICKS(
                     BYTE) "ABS_THROTTLE=" BYTE " ABS_HAT0X=0:255:128:4 ABS_HAT0Y=0:255:128:4 "
                           "ABS_HAT2X=-1:1 ABS_HAT2Y=-1:1");
    assert_false(is_unknown());
    assert_string_equal(
        send("KEY_HOMEPAGE=1 BTN_TRIGGER_HAPPY7=1 BTN_THUMB=1 BTN_0=1 BTN_EAST=1 ."),
        "+pad-south +pad-east +pad-west +pad-north");
    assert_string_equal(send("ABS_THROTTLE=255 ABS_HAT0X=255 ABS_HAT0Y=255 ABS_HAT2Y=-1 ."),
                        "rx=1000 ry=-1000 rt=1000 +pad-up");
}

TEST(a_pads_touchpad_is_no_mouse)
{
    const char *touchpad = "BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER " STICKS("0:1919");
    plug(SONY, touchpad);
    assert_true(roles_is_pads_touchpad(rig.node.device, rig.node.device));
    plug(0x1532, FACE_BUTTONS);
    struct libevdev *pad = rig.node.device;
    rig.node.device = NULL;
    plug(0x1532, touchpad);
    assert_true(roles_is_pads_touchpad(rig.node.device, pad));
    libevdev_set_id_product(rig.node.device, 7); /* the same maker's laptop */
    assert_false(roles_is_pads_touchpad(rig.node.device, pad));
    libevdev_free(pad);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_xbox_pad_has_x_on_the_left_and_triggers_that_rest_at_zero),
        RIG_TEST(a_pad_for_android_or_an_xbox_by_bluetooth_counts_with_gaps),
        RIG_TEST(a_playstation_pad_names_buttons_by_place_and_reports_triggers_twice),
        RIG_TEST(an_8bitdo_pad_plays_with_two_sticks_or_none),
        RIG_TEST(hid_generic_counts_in_the_order_of_the_console_that_a_pad_is_for),
        RIG_TEST(a_pad_opened_before_its_first_report_is_at_rest_wherever_its_triggers_are),
        RIG_TEST(a_pedal_or_a_stuck_button_does_nothing_until_it_has_been_seen_at_rest),
        RIG_TEST(arcade_encoders_have_numbered_buttons_and_axes),
        RIG_TEST(a_mapping_line_numbers_controls_as_sdl_does),
        RIG_TEST(a_pads_touchpad_is_no_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
