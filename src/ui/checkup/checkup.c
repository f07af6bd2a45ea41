/* The steps of the guided test, and the answers to them. */
#include "checkup_state.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"

enum { PUSHED = INPUT_AXIS_FULL / 2, MOUSE_COUNTS_ACROSS = 1500 };

static const float FINISHING_HOLD_SECONDS = 3;

#define TURN_IT "try --rotate 90, 180 or 270"
#define NAME_THE_SHAPE "measure the picture, and give that as --aspect WIDTH:HEIGHT"
#define SEE_SOUND "see Sound above"

const StepInfo CHECKUP_STEPS[STEP_COUNT] = {
    [STEP_SHAPE] = {"Shape",
                    "Is the circle round, with its arrow pointing up?",
                    {{"Yes", NULL},
                     {"Too wide", NAME_THE_SHAPE},
                     {"Too tall", NAME_THE_SHAPE},
                     {"Turned", TURN_IT}}},
    [STEP_COLORS] = {"Colours",
                     "Are the colours as named, and all eight greys different?",
                     {{"Yes", NULL},
                      {"Colours wrong", "the driver's pixel format is not what it says"},
                      {"Greys merge", "look at the screen's HDMI black level or RGB range"}}},
    [STEP_EDGES] = {"Edges",
                    "Which is the outermost frame that you see whole?",
                    {{"White", NULL},
                     {"Green", NULL},
                     {"Yellow", "use --margin 10"},
                     {"Red", "use --margin 15"}}},
    [STEP_MOTION] = {"Motion",
                     "Does the bar glide in one piece?",
                     {{"Yes", NULL},
                      {"It breaks", "the screen tears: see what play would use, above"},
                      {"It jerks", "see the flips below, and try a smaller --size"}}},
    [STEP_LEFT] = {"Low tone",
                   "Where does the low tone come from?",
                   {{"Left", NULL},
                    {"Both sides", "the speaker is mono"},
                    {"Right", "left and right are exchanged"},
                    {"No sound", SEE_SOUND}}},
    [STEP_RIGHT] = {"High tone",
                    "Where does the high tone come from?",
                    {{"Left", "left and right are exchanged"},
                     {"Both sides", "the speaker is mono"},
                     {"Right", NULL},
                     {"No sound", SEE_SOUND}}},
    [STEP_CONTROLS] = {"Controls",
                       "Press, push and touch everything. To finish, hold a button or wait.",
                       {{NULL, NULL}}},
};

Checkup *checkup_create(Error *error)
{
    Checkup *checkup = malloc(sizeof *checkup);
    if (!checkup) {
        error_no_memory(error);
        return NULL;
    }
    *checkup = (Checkup){.selected = NO_ANSWER, .pointer = {0.5f, 0.5f}};
    for (int32_t step = 0; step < STEP_COUNT; step++)
        checkup->answers[step] = NO_ANSWER;
    return checkup;
}

void checkup_destroy(Checkup *checkup)
{
    free(checkup);
}

static void finish_step(Checkup *checkup, int32_t answer)
{
    checkup->answers[checkup->step++] = answer;
    checkup->selected = NO_ANSWER;
    checkup->seconds = checkup->idle_seconds = 0;
    checkup->last_pressed = INPUT_NONE;
}

static void select_next(Checkup *checkup, int32_t direction)
{
    const int32_t count = answer_count(&CHECKUP_STEPS[checkup->step]);
    if (count > 0)
        checkup->selected =
            checkup->selected == NO_ANSWER ? 0 : (checkup->selected + count + direction) % count;
}

static int32_t answer_at(const Checkup *checkup, Point place)
{
    for (int32_t i = 0; i < answer_count(&CHECKUP_STEPS[checkup->step]); i++) {
        if (box_contains(checkup->answer_boxes[i], place))
            return i;
    }
    return NO_ANSWER;
}

static void choose_at(Checkup *checkup, Point place)
{
    const int32_t answer = answer_at(checkup, place);
    if (answer != NO_ANSWER)
        finish_step(checkup, answer);
}

static void confirm(Checkup *checkup)
{
    if (checkup->selected == NO_ANSWER)
        select_next(checkup, 1);
    else
        finish_step(checkup, checkup->selected);
}

/* Any button of a controller chooses, since the test must work on one that is not yet set up. */
static void answer_by_button(Checkup *checkup, InputCode code)
{
    const InputFamily family = input_code_family(code);
    const int32_t digit = (int32_t)code - INPUT_KEY_1;
    if (code == INPUT_KEY_LEFT || code == INPUT_KEY_UP || code == INPUT_PAD_LEFT ||
        code == INPUT_PAD_UP)
        select_next(checkup, -1);
    else if (code == INPUT_KEY_RIGHT || code == INPUT_KEY_DOWN || code == INPUT_PAD_RIGHT ||
             code == INPUT_PAD_DOWN)
        select_next(checkup, 1);
    else if (digit >= 0 && digit < answer_count(&CHECKUP_STEPS[checkup->step]))
        finish_step(checkup, digit);
    else if (family == INPUT_FAMILY_MOUSE)
        choose_at(checkup, checkup->pointer);
    else if (family != INPUT_FAMILY_KEYBOARD || code == INPUT_KEY_ENTER ||
             code == INPUT_KEY_KEYPAD_ENTER || code == INPUT_KEY_SPACE)
        confirm(checkup);
}

static void note_use(Checkup *checkup, InputFamily family)
{
    checkup->families_used |= 1u << family;
    checkup->idle_seconds = 0;
}

static void press(Checkup *checkup, InputCode code)
{
    note_use(checkup, input_code_family(code));
    if (!checkup->is_held[code])
        checkup->hold_seconds = 0;
    checkup->is_held[code] = true;
    checkup->last_pressed = code;
    if (code == INPUT_KEY_ESCAPE)
        checkup->step = STEP_COUNT;
    else if (checkup->step != STEP_CONTROLS)
        answer_by_button(checkup, code);
}

static int32_t direction_of(int32_t axis_value)
{
    return (axis_value > PUSHED) - (axis_value < -PUSHED);
}

/* A stick that only drifts does not count as use, or the test would never pass by itself. */
static void push(Checkup *checkup, InputAxis axis, int32_t value)
{
    const int32_t direction = direction_of(value);
    if (direction != 0 && direction != direction_of(checkup->axes[axis])) {
        note_use(checkup, input_code_family(INPUT_AXIS_POSITIVE(axis)));
        select_next(checkup, direction);
    }
    checkup->axes[axis] = value;
}

static Point upright_place(const Checkup *checkup, const InputEvent *event)
{
    Point place = {(float)event->x / INPUT_POSITION_MAX, (float)event->y / INPUT_POSITION_MAX};
    for (int32_t quarter = 0; quarter < (int32_t)checkup->rotation; quarter++)
        place = (Point){place.y, 1 - place.x};
    return place;
}

static void point_at(Checkup *checkup, Point place)
{
    note_use(checkup, INPUT_FAMILY_MOUSE);
    checkup->has_pointer = true;
    checkup->pointer = (Point){clamp_f(place.x, 0, 1), clamp_f(place.y, 0, 1)};
    checkup->selected = answer_at(checkup, checkup->pointer);
}

static void touch(Checkup *checkup, const InputEvent *event)
{
    note_use(checkup, INPUT_FAMILY_TOUCH);
    checkup->is_touching[event->finger] = event->kind != INPUT_TOUCH_UP;
    if (event->kind != INPUT_TOUCH_UP)
        checkup->touches[event->finger] = upright_place(checkup, event);
    if (event->kind == INPUT_TOUCH_DOWN)
        choose_at(checkup, checkup->touches[event->finger]);
}

void checkup_handle(Checkup *checkup, const InputEvent *event)
{
    if (checkup_is_over(checkup))
        return;
    switch (event->kind) {
    case INPUT_PRESS:
        press(checkup, event->code);
        break;
    case INPUT_RELEASE:
        checkup->is_held[event->code] = false;
        break;
    case INPUT_AXIS:
        push(checkup, event->axis, event->value);
        break;
    case INPUT_MOTION:
        point_at(checkup, (Point){checkup->pointer.x + (float)event->x / MOUSE_COUNTS_ACROSS,
                                  checkup->pointer.y + (float)event->y / MOUSE_COUNTS_ACROSS});
        break;
    case INPUT_POINTER:
    case INPUT_POINTER_ENTER:
        point_at(checkup, upright_place(checkup, event));
        break;
    case INPUT_TOUCH_DOWN:
    case INPUT_TOUCH_MOVE:
    case INPUT_TOUCH_UP:
        touch(checkup, event);
        break;
    case INPUT_RELEASE_DEVICE:
    case INPUT_RELEASE_ALL:
        memset(checkup->is_held, 0, sizeof checkup->is_held);
        memset(checkup->axes, 0, sizeof checkup->axes);
        memset(checkup->is_touching, 0, sizeof checkup->is_touching);
        break;
    default:
        break;
    }
}

void checkup_advance(Checkup *checkup, float seconds)
{
    if (checkup_is_over(checkup))
        return;
    checkup->seconds += seconds;
    checkup->idle_seconds += seconds;
    checkup->hold_seconds += seconds;
    const bool is_finishing = checkup->step == STEP_CONTROLS &&
                              checkup->is_held[checkup->last_pressed] &&
                              checkup->hold_seconds >= FINISHING_HOLD_SECONDS;
    if (is_finishing || checkup->idle_seconds >= PATIENCE_SECONDS)
        finish_step(checkup, NO_ANSWER);
}

bool checkup_is_over(const Checkup *checkup)
{
    return checkup->step == STEP_COUNT;
}

CheckupTone checkup_tone(const Checkup *checkup)
{
    if (checkup->step == STEP_LEFT)
        return CHECKUP_TONE_LEFT;
    return checkup->step == STEP_RIGHT ? CHECKUP_TONE_RIGHT : CHECKUP_SILENT;
}

void checkup_write(const Checkup *checkup, FILE *out)
{
    static const char *const FAMILIES[] = {[INPUT_FAMILY_KEYBOARD] = "keyboard",
                                           [INPUT_FAMILY_MOUSE] = "mouse",
                                           [INPUT_FAMILY_PAD] = "pad",
                                           [INPUT_FAMILY_JOYSTICK] = "joystick",
                                           [INPUT_FAMILY_TOUCH] = "touch"};
    for (int32_t step = 0; step < STEP_CONTROLS; step++) {
        const StepInfo *info = &CHECKUP_STEPS[step];
        const Answer answer = checkup->answers[step] == NO_ANSWER
                                  ? (Answer){"No answer", NULL}
                                  : info->answers[checkup->answers[step]];
        fprintf(out, "  %s: %s %s\n", info->topic, info->question, answer.label);
        if (answer.advice)
            fprintf(out, "    %s\n", answer.advice);
    }
    fputs(checkup->families_used ? "  Controls used:" : "  Controls used: none", out);
    for (int32_t family = 0; family < ARRAY_COUNT(FAMILIES); family++) {
        if (checkup->families_used >> family & 1)
            fprintf(out, " %s", FAMILIES[family]);
    }
    fputc('\n', out);
}
