/* Any text can be read as mapping lines, and a controller can be worked by what is found. */
#include "fuzz.h"

#include <stdlib.h>

#include "cub3d/controls/controller.h"
#include "cub3d/controls/mappings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Controller controller;
    MappingLine line;
    Error fault;
    if (!mapping_line_read((Span){(const char *)data, size}, &line, &fault) || !line.applies)
        return 0;
    pad_mapping_make_playable(&line.mapping);
    controller = (Controller){0};
    controller_set_mapping(&controller, &line.mapping, MAPPING_DATABASE);
    for (int32_t i = 0; i < 2 * CONTROL_COUNT; i++) {
        const InputEvent event = {.control = i / 2,
                                  .value = i % 2 ? INPUT_AXIS_FULL : -INPUT_AXIS_FULL};
        InputEvent out[CONTROLLER_EVENT_CAPACITY];
        for (int32_t count = controller_take(&controller, &event, out); count-- > 0;)
            assert(abs(out[count].value) <= INPUT_AXIS_FULL && out[count].axis < INPUT_AXIS_COUNT);
    }
    return 0;
}
