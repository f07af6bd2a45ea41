/* Follows which device the player is using, so that prompts can name its buttons. */
#ifndef CUB3D_CONTROLS_IN_HAND_H
#define CUB3D_CONTROLS_IN_HAND_H

#include "cub3d/controls/devices.h"
#include "cub3d/controls/layout.h"

/* Starts as zeros. */
typedef struct {
    InputFamily family;
    ButtonLayout layout;
    uint32_t device;   /* of the last press */
    bool is_settled;   /* something has been pressed */
    int32_t best_rank; /* of the devices found until then */
} InHand;

/* In a kiosk, takes a device that has just been found if it suits visitors better. */
void in_hand_offer(InHand *in_hand, const Devices *devices, const Settings *settings,
                   const InputEvent *found);

void in_hand_press(InHand *in_hand, const Devices *devices, const Settings *settings,
                   uint32_t device, InputCode code);

/* For when a controller's mapping may have changed. */
void in_hand_refresh(InHand *in_hand, const Devices *devices);

void in_hand_touch(InHand *in_hand);

#endif
