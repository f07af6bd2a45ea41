#include "field.h"

#define RISING 0.0f, 0.125f, 0.25f, 0.375f, 0.5f, 0.625f, 0.75f, 0.875f, 1.0f
#define NINE(...)                                                                                  \
    __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__,     \
        __VA_ARGS__, __VA_ARGS__

_Static_assert(LIGHT_SIDE == 9, "the tables are written out for nine samples a side");

const LightField FIELD_ACROSS = {{NINE(RISING)}};
const LightField FIELD_DOWN = {{NINE(0.0f), NINE(0.125f), NINE(0.25f), NINE(0.375f), NINE(0.5f),
                                NINE(0.625f), NINE(0.75f), NINE(0.875f), NINE(1.0f)}};
const LightField FIELD_ONES = {{NINE(NINE(1.0f))}};
