/* Turns device events into a tick's actions, commands and menu input.
 *
 * Give it each event, and take the commands and menu input that follow before giving it the next,
 * since they may change the mode. */
#ifndef CUB3D_CONTROLS_CONTROLS_H
#define CUB3D_CONTROLS_CONTROLS_H

#include "cub3d/base/error.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/input.h"
#include "cub3d/base/surface.h"
#include "cub3d/controls/devices.h"
#include "cub3d/controls/edit_input.h"
#include "cub3d/controls/layout.h"
#include "cub3d/controls/menu_input.h"
#include "cub3d/controls/touch.h"
#include "cub3d/game/actions.h"
#include "cub3d/store/settings.h"

typedef struct Controls Controls;

typedef enum {
    CONTROLS_PLAY, /* actions and commands; the mode at first */
    CONTROLS_MENU, /* menu input; of the commands, only pause, full map, screenshot and statistics
                    */
    CONTROLS_CAPTURE, /* for rebinding: MENU_RAW, or MENU_BACK for Esc or a touch */
    CONTROLS_EDIT,    /* edit input, whatever the bindings; of the commands, only screenshot */
} ControlsMode;

typedef enum {
    COMMAND_MINIMAP,
    COMMAND_FULL_MAP,
    COMMAND_PAUSE,
    COMMAND_SCREENSHOT,
    COMMAND_STATISTICS,
    COMMAND_QUICK_SAVE,
    COMMAND_QUICK_LOAD,
    COMMAND_QUIT,
} Command;

/* What a player asks for who cannot work the menus yet, or should be told. */
typedef enum {
    REQUEST_NONE,
    REQUEST_OFFER_SET_UP, /* a controller of unknown layout has been plugged in */
    REQUEST_SET_UP_PAD,   /* three of its buttons have been held for two seconds */
    REQUEST_SET_UP_TOUCH, /* in a menu, a finger has been held still for five seconds */
} ControlsRequest;

/* Up and clockwise. */
typedef struct {
    Angle turn, look;
} ViewChange;

/* `settings` must outlive the controls. Changes to it apply at once. */
Controls *controls_create(const Settings *settings, Error *error);
void controls_destroy(Controls *controls);

/* A button held across a change of mode does nothing until it is pressed again; walking goes on.
 * Setting the present mode changes nothing. */
void controls_set_mode(Controls *controls, ControlsMode mode);

/* The size of the upright picture (only its shape matters), and how it is turned on the display. */
void controls_set_picture(Controls *controls, int32_t width, int32_t height, Rotation rotation);

/* For a touchscreen: unarmed, it has no buttons for weapons and tools. */
void controls_set_armed(Controls *controls, bool is_armed);

/* True if the event shows that somebody is there: not for a release or a drifting stick. */
bool controls_handle(Controls *controls, const InputEvent *event);

/* Call it after each run of events, then take what has come of it. It repeats a direction held in a
 * menu, and ends a key's wait for its character in the editor. Returns when to call again, on the
 * events' clock, or INT64_MAX if nothing is held. */
int64_t controls_repeat(Controls *controls, int64_t now_us);

bool controls_next_command(Controls *controls, Command *command);
bool controls_next_menu_input(Controls *controls, MenuInput *input);
bool controls_next_edit_input(Controls *controls, EditInput *input);
ControlsRequest controls_take_request(Controls *controls);

/* The actions of one tick. A press shorter than a tick counts for one. */
Actions controls_tick(Controls *controls);

/* What the next tick will add to the view, for drawing a frame `fraction` (0 to 1) of a tick after
 * the last: all of the mouse's motion so far, and that share of a held key's or stick's. */
ViewChange controls_pending_view(const Controls *controls, float fraction);

/* For prompts: the kind of device last used, and its buttons. In a kiosk, until one is used, it is
 * the first that is plugged in of a touchscreen, a stick, a pad and a keyboard. */
InputFamily controls_last_family(const Controls *controls);
const ButtonLayout *controls_layout(const Controls *controls);

/* NULL unless the last press was on a controller. It lasts until the next event. */
const Controller *controls_last_controller(const Controls *controls);

/* For loading mappings and setting a controller up. */
Devices *controls_devices(Controls *controls);

Rotation controls_rotation(const Controls *controls);

TouchControls controls_touch(const Controls *controls);

#endif
