/* SDL's mapping lines, which say what a controller's buttons and axes are:
 * GUID,NAME,a:b1,leftx:a0,dpup:h0.1,platform:Linux, */
#ifndef CUB3D_CONTROLS_MAPPINGS_H
#define CUB3D_CONTROLS_MAPPINGS_H

#include "cub3d/base/error.h"
#include "cub3d/base/input.h"
#include "cub3d/base/text.h"

typedef struct {
    uint8_t bytes[16];
} Guid;

typedef struct {
    bool applies;           /* false for a comment, a blank line, or a line for another system */
    Guid guid;              /* without its checksum */
    uint16_t name_checksum; /* 0 if the line is for a device of any name */
    PadMapping mapping;
} MappingLine;

/* Fields that the game has no use for are passed over. */
bool mapping_line_read(Span text, MappingLine *line, Error *fault);

/* One line, with its end, for this device alone. */
void mapping_line_write(FILE *out, const InputDevice *device, const PadMapping *mapping);

typedef enum { FIT_NONE, FIT_OTHER_VERSION, FIT_MODEL, FIT_MODEL_AND_NAME } MappingFit;

MappingFit mapping_line_fit(const MappingLine *line, const InputDevice *device);

/* Finds the last of the lines that fit the device best, if they fit at least so well. */
bool mappings_find(Span text, const InputDevice *device, MappingFit least, PadMapping *mapping);

#endif
