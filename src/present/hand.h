/* The weapon in the player's hand. */
#ifndef CUB3D_PRESENT_HAND_H
#define CUB3D_PRESENT_HAND_H

#include "art.h"
#include "cub3d/light/lightmap.h"
#include "cub3d/render/overlay.h"

typedef struct {
    const Player *player;
    PlayerPose pose;       /* as drawn in this frame */
    LightSample light;     /* where the player stands */
    float bob;             /* 0 to 1 */
    int32_t width, height; /* of the picture */
} HandView;

/* The art must be of a scene with enemies. */
void hand_draw(const HandView *view, const Art *art, Overlay *overlay);

#endif
