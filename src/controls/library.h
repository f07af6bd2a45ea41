/* The mapping lines at hand, by where they come from. */
#ifndef CUB3D_CONTROLS_LIBRARY_H
#define CUB3D_CONTROLS_LIBRARY_H

#include "cub3d/base/file.h"
#include "cub3d/controls/controller.h"

/* Starts as zeros. */
typedef struct {
    FileContents texts[MAPPING_SOURCE_COUNT];
    char set_up_path[PATH_CAPACITY]; /* empty if set-ups cannot be kept */
} MappingLibrary;

void library_load(MappingLibrary *library, const char *settings_path, const char *state_folder);
void library_free(MappingLibrary *library);

/* The device's mapping: its driver's, unless a line fits it. */
MappingSource library_find(const MappingLibrary *library, const InputDevice *device,
                           PadMapping *mapping);

/* Replaces the device's line among the set-ups, and writes their file. */
bool library_store(MappingLibrary *library, const InputDevice *device, const PadMapping *mapping,
                   Error *error);

#endif
