/* Brings each device's events to the form that the game knows. A controller's controls become named
 * buttons and axes, a panel that poses as a mouse becomes a touchscreen, and touches go through the
 * touch matrix. Other events pass as they are. */
#ifndef CUB3D_CONTROLS_DEVICES_H
#define CUB3D_CONTROLS_DEVICES_H

#include "cub3d/controls/controller.h"
#include "cub3d/store/settings.h"

enum { DEVICES_CAPACITY = 8 }; /* of controllers, and of absolute mice */

typedef struct Devices Devices;

/* `settings` must outlive it. */
Devices *devices_create(const Settings *settings, Error *error);
void devices_destroy(Devices *devices);

/* Reads SDL's mapping lines from gamecontrollerdb.txt beside the settings file, from
 * SDL_GAMECONTROLLERCONFIG, and from controllers.txt in the state folder. Either path may be empty.
 * What cannot be read costs a warning. Call it before the first event. */
void devices_load_mappings(Devices *devices, const char *settings_path, const char *state_folder);

/* Gives the mapping to this controller and those like it, and keeps it in controllers.txt. If that
 * cannot be written, the mapping holds until the program ends. */
bool devices_store_mapping(Devices *devices, const InputDevice *device, const PadMapping *mapping,
                           Error *error);

/* Take all that one event has become before giving the next. */
void devices_take(Devices *devices, const InputEvent *event);
bool devices_next(Devices *devices, InputEvent *event);

/* If the last event has become a touch: that touch, without the touch matrix. Else NULL. */
const InputEvent *devices_raw_touch(const Devices *devices);

/* NULL for any other device. It lasts until the next event. */
const Controller *devices_controller(const Devices *devices, uint32_t id);

#endif
