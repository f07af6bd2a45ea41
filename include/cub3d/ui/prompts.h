/* What a screen needs in order to say which button to press. */
#ifndef CUB3D_UI_PROMPTS_H
#define CUB3D_UI_PROMPTS_H

#include "cub3d/controls/layout.h"
#include "cub3d/store/settings.h"

typedef struct {
    const Settings *settings;
    InputFamily family;         /* of the device in the player's hands */
    const ButtonLayout *layout; /* of that device; NULL for a US keyboard and a whole controller */
} Prompts;

#endif
