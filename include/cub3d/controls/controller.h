/* One pad or joystick: its controls become the game's buttons and axes, by a mapping.
 *
 * A control that is not at rest when the device is found may be a trigger or a pedal that was taken
 * for a stick, or a stuck button. What it reads then counts for nothing, until it has been seen to
 * stay where the mapping has it rest. */
#ifndef CUB3D_CONTROLS_CONTROLLER_H
#define CUB3D_CONTROLS_CONTROLLER_H

#include "cub3d/base/input.h"

/* A later one wins. */
typedef enum {
    MAPPING_DRIVER,
    MAPPING_DATABASE,
    MAPPING_ENVIRONMENT,
    MAPPING_SET_UP,
    MAPPING_SOURCE_COUNT
} MappingSource;

typedef struct {
    int32_t offset;         /* the level that counts for nothing */
    int64_t quiet_since_us; /* INT64_MAX while the control is away from where it should rest */
} LinkRest;

enum { CONTROLLER_EVENT_CAPACITY = 8 }; /* that one control gives rise to */

typedef struct {
    uint32_t id;
    InputDevice device; /* its values are kept up to date */
    PadMapping mapping;
    MappingSource source;
    bool was_used[CONTROL_COUNT];
    LinkRest rests[PAD_LINK_CAPACITY];
    bool is_down[INPUT_HALF_AXIS - INPUT_PAD_SOUTH];
} Controller;

/* Starts afresh, with the present values as those at rest. */
void controller_set_mapping(Controller *controller, const PadMapping *mapping,
                            MappingSource source);

/* Takes an INPUT_CONTROL event, and returns how many it has become. */
int32_t controller_take(Controller *controller, const InputEvent *event,
                        InputEvent out[CONTROLLER_EVENT_CAPACITY]);

/* Whether nothing says what its buttons are. */
bool controller_is_unknown(const Controller *controller);

int32_t controller_buttons_down(const Controller *controller);

/* Whether a stick, a hat or a trigger is pushed, by the present mapping. */
bool controller_is_leaning(const Controller *controller);

#endif
