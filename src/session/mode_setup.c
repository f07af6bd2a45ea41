/* "Set up this controller" and "Tap the crosses". Each ends by itself if nobody answers, since the
 * device in question may be the only one, and unable to work a menu. */
#include "mode.h"

#include "cub3d/base/numeric.h"
#include "cub3d/ui/setup.h"

enum { TOUCH_PATIENCE = 20 * TICKS_PER_SECOND };

typedef struct {
    SetUpSubject subject;
    Transition way_back;
    PadSetup pad;
    TouchSetup touch;
    int32_t touch_ticks_left;
} SetUp;

static Devices *devices_of(const Parts *parts)
{
    return controls_devices(local_player_controls(parts->player));
}

static const Controller *chosen_controller(const SetUp *set_up, const Parts *parts)
{
    bool is_chosen = set_up->pad.stage != PAD_SETUP_CHOOSING;
    return is_chosen ? devices_controller(devices_of(parts), set_up->pad.device) : NULL;
}

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    Controls *controls = local_player_controls(parts->player);
    controls_set_mode(controls, CONTROLS_CAPTURE);
    local_player_notices(parts->player)->count = 0; /* the offer has been taken up */
    *(SetUp *)state = (SetUp){.subject = how.set_up,
                              .way_back = from.mode == MODE_PLAY ? go_to_menu(SCREEN_PAUSE) : from,
                              .pad = pad_setup_start(controls_last_controller(controls)),
                              .touch_ticks_left = TOUCH_PATIENCE};
}

static Transition leave(const SetUp *set_up, const Parts *parts, const char *notice)
{
    local_player_notify(parts->player, NOTICE_PLAIN, notice);
    return set_up->way_back;
}

static Transition give_up(const SetUp *set_up, const Parts *parts)
{
    return leave(set_up, parts, "Nothing was changed");
}

static Transition follow_pad(const SetUp *set_up, const Parts *parts)
{
    const Controller *controller = chosen_controller(set_up, parts);
    if (set_up->pad.stage < PAD_SETUP_DONE)
        return go_to(MODE_SAME);
    if (set_up->pad.stage == PAD_SETUP_ABANDONED || !controller)
        return give_up(set_up, parts);
    Error fault;
    if (devices_store_mapping(devices_of(parts), &controller->device, &set_up->pad.mapping, &fault))
        return leave(set_up, parts, "The controller is set up");
    error_prefix(&fault, "the controller is set up only until the game ends");
    local_player_report(parts->player, NOTICE_WARNING, &fault);
    return set_up->way_back;
}

static Transition handle_pad(SetUp *set_up, const Parts *parts, const InputEvent *event)
{
    const Controller *controller = devices_controller(devices_of(parts), event->device);
    if (controller)
        pad_setup_watch(&set_up->pad, controller);
    else if (event->kind == INPUT_PRESS && event->code >= INPUT_PAD_SOUTH)
        return leave(set_up, parts,
                     "In a window, SDL knows the controller: there is nothing to set up");
    else if (event->kind == INPUT_PRESS && event->code == INPUT_KEY_ENTER)
        pad_setup_skip(&set_up->pad);
    return follow_pad(set_up, parts);
}

static Transition handle_touch(SetUp *set_up, const Parts *parts)
{
    const InputEvent *touch = devices_raw_touch(devices_of(parts));
    if (!touch)
        return go_to(MODE_SAME);
    set_up->touch_ticks_left = TOUCH_PATIENCE;
    if (touch_setup_take(&set_up->touch, touch,
                         controls_rotation(local_player_controls(parts->player)),
                         &parts->config->settings->touch_matrix))
        return leave(set_up, parts, "The touchscreen is set up");
    return go_to(MODE_SAME);
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    SetUp *set_up = state;
    const bool is_touch = set_up->subject == SET_UP_TOUCH;
    /* A touch is MENU_BACK too, with no code. */
    for (MenuInput input; controls_next_menu_input(local_player_controls(parts->player), &input);)
        if (input.kind == MENU_BACK ? !is_touch || input.code != INPUT_NONE
                                    : is_touch && input.code >= INPUT_PAD_SOUTH)
            return give_up(set_up, parts);
    if (!event)
        return go_to(MODE_SAME);
    local_player_mark_stale(parts->player, true);
    return is_touch ? handle_touch(set_up, parts) : handle_pad(set_up, parts, event);
}

static Transition tick(void *state, const Parts *parts)
{
    SetUp *set_up = state;
    if (set_up->subject == SET_UP_TOUCH) {
        local_player_mark_stale(parts->player, --set_up->touch_ticks_left % TICKS_PER_SECOND == 0);
        return set_up->touch_ticks_left > 0 ? go_to(MODE_SAME) : give_up(set_up, parts);
    }
    pad_setup_tick(&set_up->pad, chosen_controller(set_up, parts));
    local_player_mark_stale(parts->player, set_up->pad.ticks % TICKS_PER_SECOND == 0);
    return follow_pad(set_up, parts);
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    const SetUp *set_up = state;
    (void)frame;
    Canvas *canvas = local_player_canvas(parts->player);
    const Controller *controller = chosen_controller(set_up, parts);
    if (set_up->subject == SET_UP_TOUCH)
        setup_draw_touch(canvas, &set_up->touch,
                         divide_up(set_up->touch_ticks_left, TICKS_PER_SECOND));
    else
        setup_draw_pad(canvas, &set_up->pad, controller ? controller->device.name : NULL);
    return (View){.overlay = canvas_overlay(canvas), .smooth = true};
}

static ModeStatus status(const void *state, const Parts *parts)
{
    (void)state, (void)parts;
    return (ModeStatus){.wants_ticks = true};
}

const Mode SET_UP_MODE = {sizeof(SetUp), .enter = enter, .handle = handle,
                          .tick = tick,  .draw = draw,   .status = status};
