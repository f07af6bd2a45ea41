/* Touchscreens in each form of the kernel's multi-touch-protocol.rst and event-codes.rst, and the
 * devices that resemble them. */
#include "evdev_rig.h"

#define CONTACTS "ABS_MT_POSITION_X=0:100 ABS_MT_POSITION_Y=0:100 "
#define SLOTS "ABS_MT_SLOT=0:39 ABS_MT_TRACKING_ID=0:65535 "
#define AT(x, y) "ABS_MT_POSITION_X=" #x " ABS_MT_POSITION_Y=" #y " "
#define LISTED(x, y) AT(x, y) "SYN_MT_REPORT=0 "
#define ABSOLUTE_MOUSE "BTN_LEFT BTN_RIGHT " STICKS("0:100")

TEST(a_touchpad_moves_by_strokes_and_never_jumps)
{
    assert_string_equal(
        plug(0, "BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER BTN_TOOL_DOUBLETAP " STICKS("0:1000:0")),
        "touchpad");
    assert_string_equal(send("BTN_TOUCH=1 BTN_TOOL_FINGER=1 ABS_X=0 ABS_Y=0 . ABS_X=1000 . "
                             "BTN_TOUCH=0 . BTN_TOUCH=1 ABS_X=0 . ABS_Y=1000 ."),
                        "by(1500,0) by(0,1000)");
    assert_string_equal(send("BTN_TOOL_DOUBLETAP=1 ABS_X=900 . BTN_LEFT=1 . BTN_TOOL_DOUBLETAP=0 . "
                             "BTN_LEFT=0 . BTN_LEFT=1 ."),
                        "+mouse-right -mouse-right +mouse-left");
}

TEST(slots_follow_each_finger_whatever_their_numbers)
{
    assert_string_equal(plug(0, "INPUT_PROP_DIRECT BTN_TOUCH " STICKS("0:100") SLOTS CONTACTS),
                        "touchscreen");
    assert_string_equal(send("ABS_MT_TRACKING_ID=7 " AT(
                            25, 50) "BTN_TOUCH=1 ABS_X=25 . "
                                    "ABS_MT_SLOT=33 ABS_MT_TRACKING_ID=8 ABS_MT_POSITION_X=75 . "
                                    "ABS_MT_SLOT=0 ABS_MT_POSITION_Y=25 ."),
                        "down0(25,50) down1(75,0) move0(25,25)");
    assert_string_equal(send("ABS_MT_TRACKING_ID=-1 ."), "up0(25,25)");
    assert_string_equal(plug(0, SLOTS CONTACTS), "touchscreen");
    assert_string_equal(send("ABS_MT_TRACKING_ID=812 " AT(1, 2) "."), "down0(1,2)");
}

TEST(a_palm_and_a_hovering_finger_do_not_touch)
{
    plug(0, SLOTS CONTACTS "ABS_MT_DISTANCE=0:9 ABS_MT_PRESSURE=0:255 ABS_MT_TOOL_TYPE=0:2");
    assert_string_equal(send("ABS_MT_TRACKING_ID=1 ABS_MT_DISTANCE=3 " AT(5, 5) "."), "");
    assert_string_equal(send("ABS_MT_DISTANCE=0 . ABS_MT_TOOL_TYPE=2 ."), "down0(5,5) up0(5,5)");
    assert_string_equal(send("ABS_MT_TOOL_TYPE=0 ABS_MT_PRESSURE=40 . ABS_MT_PRESSURE=0 ."),
                        "down0(5,5) up0(5,5)");
}

TEST(listed_contacts_keep_their_fingers_in_any_order)
{
    assert_string_equal(plug(0, "BTN_TOUCH ABS_MT_TOUCH_MAJOR=0:255 " CONTACTS), "touchscreen");
    assert_string_equal(send(LISTED(10, 80) "BTN_TOUCH=1 . " LISTED(90, 50) LISTED(10, 70) "."),
                        "down0(10,80) move0(10,70) down1(90,50)");
    assert_string_equal(send(LISTED(88, 50) ". SYN_MT_REPORT=0 ."),
                        "up0(10,70) move1(88,50) up1(88,50)");
    assert_string_equal(send(LISTED(1, 1) ". BTN_TOUCH=0 ."), "down0(1,1) up0(1,1)");
    assert_string_equal(
        send("ABS_MT_TOUCH_MAJOR=9 " LISTED(2, 2) ". ABS_MT_TOUCH_MAJOR=0 " LISTED(2, 2) "."),
        "down0(2,2) up0(2,2)");
    plug(0, "ABS_MT_TRACKING_ID=0:9 " CONTACTS);
    assert_string_equal(
        send("ABS_MT_TRACKING_ID=0 " LISTED(3, 3) ". ABS_MT_TRACKING_ID=1 " LISTED(4, 4) "."),
        "down0(3,3) up0(3,3) down0(4,4)");
}

TEST(a_single_touch_is_told_by_its_key_or_by_pressure_alone)
{
    assert_string_equal(plug(0, "BTN_TOUCH " STICKS("0:4095")), "touchscreen");
    assert_string_equal(send("BTN_TOUCH=1 ABS_X=4095 . BTN_TOUCH=0 ."), "down0(100,0) up0(100,0)");
    assert_string_equal(plug(0, "ABS_PRESSURE=0:255 " STICKS("0:100")), "touchscreen");
    assert_string_equal(
        send("ABS_X=9 ABS_PRESSURE=80 . ABS_Y=7 ABS_PRESSURE=90 . ABS_PRESSURE=0 ."),
        "down0(9,0) move0(9,7) up0(9,7)");
}

TEST(an_absolute_mouse_is_a_panel_unless_it_moves_without_being_pressed)
{
    plug(0, ABSOLUTE_MOUSE);
    assert_string_equal(send("ABS_X=25 ABS_Y=85 BTN_LEFT=1 . ABS_Y=60 . ABS_Y=59 BTN_LEFT=0 ."),
                        "down0(25,85) move0(25,60) move0(25,59) up0(25,59)");
    assert_string_equal(send("ABS_X=70 . BTN_LEFT=1 . BTN_LEFT=0 ."),
                        "enter0(70,59) down0(70,59) up0(70,59)");
    assert_string_equal(send("ABS_X=71 . ABS_X=72 . BTN_LEFT=1 ."),
                        "enter0(71,59) point0(72,59) enter0(72,59) +mouse-left");
}

TEST(a_makers_id_or_the_setting_settles_what_an_absolute_mouse_is)
{
    const char *click = "ABS_X=1 BTN_LEFT=1 .",
               *hover = "ABS_X=1 . ABS_X=2 . ABS_X=3 . BTN_LEFT=1 .";
    plug(0x0627, ABSOLUTE_MOUSE); /* QEMU's tablet */
    assert_string_equal(send(click), "enter0(1,0) +mouse-left");
    plug(0x0eef, ABSOLUTE_MOUSE);
    assert_string_equal(send(hover), "down0(3,0)");
    rig.settings.values[SETTING_ABSOLUTE_MOUSE] = ABSOLUTE_MOUSE_TOUCH;
    plug(0x0627, ABSOLUTE_MOUSE);
    assert_string_equal(send(hover), "down0(3,0)");
    rig.settings.values[SETTING_ABSOLUTE_MOUSE] = ABSOLUTE_MOUSE_POINTER;
    plug(0x0eef, ABSOLUTE_MOUSE);
    assert_string_equal(send(click), "enter0(1,0) +mouse-left");
}

TEST(the_touch_matrix_exchanges_and_mirrors_axes)
{
    Error error;
    assert_true(settings_parse_touch_matrix("0,-1,1,1,0,0", &rig.settings.touch_matrix, &error));
    plug(0, "BTN_TOUCH " STICKS("0:100"));
    assert_string_equal(send("BTN_TOUCH=1 ABS_X=10 ABS_Y=30 ."), "down0(70,10)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_touchpad_moves_by_strokes_and_never_jumps),
        RIG_TEST(slots_follow_each_finger_whatever_their_numbers),
        RIG_TEST(a_palm_and_a_hovering_finger_do_not_touch),
        RIG_TEST(listed_contacts_keep_their_fingers_in_any_order),
        RIG_TEST(a_single_touch_is_told_by_its_key_or_by_pressure_alone),
        RIG_TEST(an_absolute_mouse_is_a_panel_unless_it_moves_without_being_pressed),
        RIG_TEST(a_makers_id_or_the_setting_settles_what_an_absolute_mouse_is),
        RIG_TEST(the_touch_matrix_exchanges_and_mirrors_axes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
