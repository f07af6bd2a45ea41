/* "Set up this controller": asks for each control in turn, and makes a mapping of the answers. It
 * needs nothing but that controller. */
#ifndef CUB3D_CONTROLS_PAD_SETUP_H
#define CUB3D_CONTROLS_PAD_SETUP_H

#include "cub3d/controls/controller.h"

typedef struct {
    InputCode code;
    const char *deed;  /* "Fire" */
    const char *usual; /* where a gamepad has it */
    int32_t skip;      /* how many questions go with it if it is skipped; 0 if it cannot be */
} PadQuestion;

typedef enum {
    PAD_SETUP_CHOOSING, /* waits for a button, to learn which controller is meant */
    PAD_SETUP_SETTLING, /* waits for it to be let go, to learn where its controls rest */
    PAD_SETUP_ASKING,
    PAD_SETUP_RELEASING, /* the question is answered, and the control is still held */
    PAD_SETUP_DONE,
    PAD_SETUP_ABANDONED,
} PadSetupStage;

typedef struct {
    PadSetupStage stage;
    uint32_t device; /* once it is chosen */
    int32_t question;
    int32_t ticks, patience; /* spent in this stage, and allowed */
    bool was_taken;          /* the last answer was a control that already has a meaning */
    PadMapping mapping;

    int32_t rests[CONTROL_COUNT];
    bool has_rested[CONTROL_COUNT]; /* since this question was put */
    int32_t still_ticks;            /* while settling */
    PadLink answer;                 /* while releasing, as is the next */
    int32_t next_question;
} PadSetup;

/* With NULL it asks which controller is meant. */
PadSetup pad_setup_start(const Controller *controller);

/* After each event of any controller. */
void pad_setup_watch(PadSetup *setup, const Controller *controller);

/* Takes the chosen controller, which is NULL if it has gone or none is chosen. */
void pad_setup_tick(PadSetup *setup, const Controller *controller);

/* Does nothing where an answer is needed. */
void pad_setup_skip(PadSetup *setup);

int32_t pad_setup_question_count(void);
const PadQuestion *pad_setup_question(const PadSetup *setup);

#endif
