/* "Tap the crosses": finds the touch matrix from where four taps are reported. */
#ifndef CUB3D_CONTROLS_TOUCH_SETUP_H
#define CUB3D_CONTROLS_TOUCH_SETUP_H

#include "cub3d/base/surface.h"
#include "cub3d/controls/touch.h"
#include "cub3d/store/settings.h"

enum { TOUCH_CROSS_COUNT = 4 };

/* Starts as zeros. */
typedef struct {
    int32_t tapped;  /* how many crosses */
    bool has_failed; /* the last four taps did not fit together, so it has begun again */
    TouchSpot taps[TOUCH_CROSS_COUNT]; /* 0 to 1, as the panel reports them */
    int32_t samples;                   /* of the tap under way; 0 while no finger is down */
} TouchSetup;

/* On the upright picture. */
TouchSpot touch_setup_cross(int32_t index);

/* Takes a touch that no matrix has been applied to. True, with the matrix, after the last cross. */
bool touch_setup_take(TouchSetup *setup, const InputEvent *touch, Rotation rotation,
                      TouchMatrix *matrix);

#endif
