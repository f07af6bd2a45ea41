/* A pad of SDL's own making, through SDL's mapping and ours. */
#include "unit.h"

#include "../../platform/window/events.h"

static Events events;

/* The last event of that kind that SDL has for us. */
static InputEvent last_of(InputKind kind)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        events_translate(&events, NULL, &event);
    InputEvent found = {0};
    for (InputEvent event; events_next(&events, &event);)
        if (event.kind == kind)
            found = event;
    return found;
}

static SDL_Joystick *plug_in(void)
{
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(index >= 0);
    last_of(INPUT_PRESS);
    return SDL_JoystickOpen(index);
}

static int start(void **state)
{
    (void)state;
    return SDL_Init(SDL_INIT_GAMECONTROLLER);
}

static int stop(void **state)
{
    (void)state;
    SDL_Quit();
    return 0;
}

TEST(buttons_go_by_position_and_paddles_are_left_out)
{
    SDL_Joystick *pad = plug_in();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    assert_int_equal(last_of(INPUT_PRESS).code, INPUT_PAD_WEST);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_RELEASED);
    assert_int_equal(last_of(INPUT_RELEASE).code, INPUT_PAD_WEST);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_PADDLE4, SDL_PRESSED);
    assert_int_equal(last_of(INPUT_PRESS).device, 0);
}

TEST(axes_reach_their_ends)
{
    SDL_Joystick *pad = plug_in();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    InputEvent event = last_of(INPUT_AXIS);
    assert_int_equal(event.axis, INPUT_AXIS_RIGHT_Y);
    assert_int_equal(event.value, -INPUT_AXIS_FULL);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    event = last_of(INPUT_AXIS);
    assert_int_equal(event.axis, INPUT_AXIS_RIGHT_TRIGGER);
    assert_int_equal(event.value, INPUT_AXIS_FULL);
}

TEST(an_unplugged_pad_lets_go_of_its_own_buttons)
{
    SDL_Joystick *first = plug_in(), *second = plug_in();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    const uint32_t staying = last_of(INPUT_PRESS).device;
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    const uint32_t leaving = last_of(INPUT_PRESS).device;
    assert_int_not_equal(staying, leaving);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    assert_int_equal(last_of(INPUT_RELEASE_DEVICE).device, leaving);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(buttons_go_by_position_and_paddles_are_left_out, start,
                                        stop),
        cmocka_unit_test_setup_teardown(axes_reach_their_ends, start, stop),
        cmocka_unit_test_setup_teardown(an_unplugged_pad_lets_go_of_its_own_buttons, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
