/* What checkup.c keeps and checkup_draw.c shows. */
#ifndef CUB3D_UI_CHECKUP_STATE_H
#define CUB3D_UI_CHECKUP_STATE_H

#include "cub3d/ui/checkup.h"
#include "cub3d/ui/draw.h"

typedef enum {
    STEP_SHAPE,
    STEP_COLORS,
    STEP_EDGES,
    STEP_MOTION,
    STEP_LEFT,
    STEP_RIGHT,
    STEP_CONTROLS,
    STEP_COUNT
} Step;

enum { MOST_ANSWERS = 4, NO_ANSWER = -1, PATIENCE_SECONDS = 12 };

typedef struct {
    const char *label;
    const char *advice; /* for the report; NULL where all is well */
} Answer;

typedef struct {
    const char *topic, *question;
    Answer answers[MOST_ANSWERS];
} StepInfo;

extern const StepInfo CHECKUP_STEPS[STEP_COUNT];

/* Places are shares of the upright picture's width and height. */
struct Checkup {
    Step step;
    float seconds, idle_seconds; /* in this step, and since the last input */
    int32_t selected;
    int32_t answers[STEP_COUNT];
    Box answer_boxes[MOST_ANSWERS]; /* as last drawn */
    Rotation rotation;

    uint32_t families_used; /* a bit for each InputFamily */
    bool is_held[INPUT_CODE_COUNT];
    InputCode last_pressed;
    float hold_seconds; /* of that one */
    int32_t axes[INPUT_AXIS_COUNT];
    bool is_touching[INPUT_TOUCH_COUNT], has_pointer;
    Point touches[INPUT_TOUCH_COUNT], pointer;
};

static inline int32_t answer_count(const StepInfo *info)
{
    int32_t count = 0;
    while (count < MOST_ANSWERS && info->answers[count].label)
        count++;
    return count;
}

#endif
