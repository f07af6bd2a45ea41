/* What each device is holding, with sticks past their dead zone treated as four buttons. */
#ifndef CUB3D_CONTROLS_HELD_H
#define CUB3D_CONTROLS_HELD_H

#include "cub3d/store/settings_bindings.h"

enum {
    HELD_CAPACITY = 64,
    HELD_PAD_CAPACITY = 8,
    HELD_CODES_PER_AXIS = 4, /* both ways of both axes of its stick */
};

typedef struct {
    uint32_t device;
    InputCode code;
    int32_t strength; /* 1 to INPUT_AXIS_FULL */
    bool down;        /* far enough to count as a press */
    bool stale;       /* pressed in another mode */
    bool toggling;    /* its press flipped a toggle, so holding it means nothing */
    int64_t down_since_us;
    InputCode partner;   /* the button that was held first, if the two are a combination */
    BindAction combined; /* what the two then do */
} HeldCode;

typedef struct {
    uint32_t device;
    int32_t values[INPUT_AXIS_COUNT];
} HeldPad;

typedef struct {
    HeldCode codes[HELD_CAPACITY];
    int32_t count;
    HeldPad pads[HELD_PAD_CAPACITY];
    int32_t pad_count;
} Held;

typedef struct {
    InputCode code;
    int32_t strength;
} CodeStrength;

/* Strength 0 lets go. Returns the entry if this made it go down, else NULL. */
HeldCode *held_set(Held *held, uint32_t device, InputCode code, int32_t strength);

/* Records an INPUT_AXIS event, and lists the strengths that it may have changed, for held_set.
 * The dead zone is a circle, as a share of INPUT_AXIS_FULL. */
int32_t held_move_axis(Held *held, const InputEvent *event, int32_t dead_zone,
                       CodeStrength changes[HELD_CODES_PER_AXIS]);

/* The entry for a code that is down on this device, or NULL. */
const HeldCode *held_find(const Held *held, uint32_t device, InputCode code);

bool held_is_down(const Held *held, InputCode code);
bool held_is_stale(const Held *held, InputCode code);

void held_release_device(Held *held, uint32_t device);

#endif
