#include "cub3d/controls/pad_setup.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/game/game.h"

enum {
    FULL = INPUT_AXIS_FULL,
    RESTING = 300, /* distances from where a control rests */
    MOVED = 600,
    SETTLING_TICKS = TICKS_PER_SECOND / 3,
    SHORT_PATIENCE = 6 * TICKS_PER_SECOND,
    LONG_PATIENCE = 20 * TICKS_PER_SECOND,
};

#define NEGATIVE(axis) INPUT_AXIS_NEGATIVE(INPUT_AXIS_##axis)
#define POSITIVE(axis) INPUT_AXIS_POSITIVE(INPUT_AXIS_##axis)

/* The first answer is the button that skips. The first six buttons are enough to play with. */
static const PadQuestion QUESTIONS[] = {
    {INPUT_PAD_SOUTH, "Use and select", "The bottom button", 0},
    {POSITIVE(RIGHT_TRIGGER), "Fire", "The right trigger", 0},
    {NEGATIVE(LEFT_Y), "Forward", "The left or only stick, up", 0},
    {POSITIVE(LEFT_Y), "Back", "The left or only stick, down", 0},
    {NEGATIVE(LEFT_X), "Left", "The left or only stick, to the left", 0},
    {POSITIVE(LEFT_X), "Right", "The left or only stick, to the right", 0},
    {NEGATIVE(RIGHT_X), "Turn left", "The right stick, to the left", 4},
    {POSITIVE(RIGHT_X), "Turn right", "The right stick, to the right", 0},
    {NEGATIVE(RIGHT_Y), "Look up", "The right stick, up", 2},
    {POSITIVE(RIGHT_Y), "Look down", "The right stick, down", 0},
    {INPUT_PAD_EAST, "Jump and go back", "The right button", 1},
    {INPUT_PAD_NORTH, "Strike", "The top button", 1},
    {INPUT_PAD_LEFT_SHOULDER, "Sneak", "The left shoulder", 1},
    {INPUT_PAD_LEFT_CLICK, "Run", "A click of the left stick", 1},
    {INPUT_PAD_START, "Pause", "Start", 1},
    {INPUT_PAD_SELECT, "Map", "Select", 1},
    {POSITIVE(LEFT_TRIGGER), "Aim", "The left trigger", 1},
    {INPUT_PAD_RIGHT_SHOULDER, "Next weapon", "The right shoulder", 1},
    {INPUT_PAD_WEST, "Reload", "The left button", 1},
    {INPUT_PAD_UP, "D-pad up", "The d-pad, if it is not the stick", 4},
    {INPUT_PAD_DOWN, "D-pad down", "The d-pad, down", 0},
    {INPUT_PAD_LEFT, "D-pad left", "The d-pad, to the left", 0},
    {INPUT_PAD_RIGHT, "D-pad right", "The d-pad, to the right", 0},
};

int32_t pad_setup_question_count(void)
{
    return ARRAY_COUNT(QUESTIONS);
}

const PadQuestion *pad_setup_question(const PadSetup *setup)
{
    return &QUESTIONS[min_i32(setup->question, ARRAY_COUNT(QUESTIONS) - 1)];
}

static void enter(PadSetup *setup, PadSetupStage stage, int32_t patience)
{
    setup->stage = stage;
    setup->ticks = 0;
    setup->patience = patience;
}

PadSetup pad_setup_start(const Controller *controller)
{
    PadSetup setup = {.device = controller ? controller->id : 0};
    if (controller)
        enter(&setup, PAD_SETUP_SETTLING, SHORT_PATIENCE);
    else
        enter(&setup, PAD_SETUP_CHOOSING, LONG_PATIENCE);
    return setup;
}

static void ask(PadSetup *setup, int32_t question)
{
    setup->question = question;
    if (question == ARRAY_COUNT(QUESTIONS))
        enter(setup, PAD_SETUP_DONE, 0);
    else
        enter(setup, PAD_SETUP_ASKING, QUESTIONS[question].skip ? SHORT_PATIENCE : LONG_PATIENCE);
}

void pad_setup_skip(PadSetup *setup)
{
    setup->was_taken = false;
    if (setup->stage == PAD_SETUP_ASKING && pad_setup_question(setup)->skip > 0)
        ask(setup, setup->question + pad_setup_question(setup)->skip);
}

static int32_t travel_of(const PadSetup *setup, const Controller *controller, int32_t control)
{
    return controller->device.values[control] - setup->rests[control];
}

/* An axis that rests at one end is a trigger, and all of its travel counts. */
static PadLink link_for(const PadSetup *setup, int32_t control, int32_t travel)
{
    int32_t to = travel > 0 ? FULL : -FULL;
    return (PadLink){control, abs(setup->rests[control]) > MOVED ? -to : 0, to,
                     pad_setup_question(setup)->code};
}

static void take_answer(PadSetup *setup, PadLink link)
{
    int32_t earlier = 0;
    const PadLink *links = setup->mapping.links;
    while (earlier < setup->mapping.count &&
           (links[earlier].control != link.control || links[earlier].to != link.to))
        earlier++;
    int32_t advance = earlier == 0 ? pad_setup_question(setup)->skip : 0;
    if (earlier == setup->mapping.count) {
        pad_mapping_link(&setup->mapping, link);
        advance = 1;
    }
    setup->was_taken = advance == 0;
    setup->answer = link;
    setup->next_question = setup->question + advance;
    enter(setup, PAD_SETUP_RELEASING, LONG_PATIENCE);
}

/* A trigger may be a button and an axis at once. The one that is slower to return must not answer
 * the next question, so a control counts only once it has rested. */
static void look_for_answer(PadSetup *setup, const Controller *controller)
{
    for (int32_t control = 0; control < CONTROL_COUNT; control++) {
        int32_t travel = travel_of(setup, controller, control);
        bool is_stuck = control < CONTROL_FIRST_AXIS && travel < 0;
        if (is_stuck)
            setup->rests[control] = 0;
        setup->has_rested[control] |= is_stuck || abs(travel) < RESTING;
        if (setup->has_rested[control] && !is_stuck && abs(travel) > MOVED) {
            take_answer(setup, link_for(setup, control, travel));
            return;
        }
    }
}

void pad_setup_watch(PadSetup *setup, const Controller *controller)
{
    if (setup->stage == PAD_SETUP_CHOOSING && controller_buttons_down(controller) > 0)
        *setup = pad_setup_start(controller);
    if (controller->id != setup->device)
        return;
    if (setup->stage == PAD_SETUP_RELEASING) {
        /* A digital stick may jump from one end to the other. */
        int32_t travel = travel_of(setup, controller, setup->answer.control);
        if ((setup->answer.to > 0 ? travel : -travel) >= RESTING)
            return;
        memset(setup->has_rested, 0, sizeof setup->has_rested);
        setup->has_rested[setup->answer.control] = true;
        ask(setup, setup->next_question);
    }
    if (setup->stage == PAD_SETUP_ASKING)
        look_for_answer(setup, controller);
}

/* Something that never comes to rest is taken as it is in the end. */
static void settle(PadSetup *setup, const Controller *controller)
{
    bool is_still = controller_buttons_down(controller) == 0 && !controller_is_leaning(controller);
    setup->still_ticks = is_still ? setup->still_ticks + 1 : 0;
    if (setup->still_ticks < SETTLING_TICKS && setup->ticks < setup->patience)
        return;
    memcpy(setup->rests, controller->device.values, sizeof setup->rests);
    ask(setup, 0);
    look_for_answer(setup, controller);
}

void pad_setup_tick(PadSetup *setup, const Controller *controller)
{
    if (setup->stage >= PAD_SETUP_DONE)
        return;
    bool is_late = ++setup->ticks >= setup->patience;
    bool is_gone = !controller && setup->stage != PAD_SETUP_CHOOSING;
    if (controller && setup->stage == PAD_SETUP_SETTLING)
        settle(setup, controller);
    else if (is_late && !is_gone && setup->stage == PAD_SETUP_ASKING &&
             pad_setup_question(setup)->skip)
        pad_setup_skip(setup);
    else if (is_late || is_gone)
        enter(setup, PAD_SETUP_ABANDONED, 0);
}
