/* Sparks, smoke and flashes of light that follow the game's events. They are for the eye alone. */
#ifndef CUB3D_PRESENT_EFFECTS_H
#define CUB3D_PRESENT_EFFECTS_H

#include "art.h"
#include "cub3d/base/random.h"
#include "cub3d/render/view.h"

enum { EFFECTS_MAX_PUFFS = 64 };

typedef struct {
    const struct PuffKind *kind; /* NULL in a free slot */
    Vec2 position;
    float z;                /* of its centre */
    float drift_x, drift_y; /* cells in its whole life */
    uint32_t born;          /* tick */
} Puff;

/* Starts zeroed. */
typedef struct {
    Puff puffs[EFFECTS_MAX_PUFFS];
    int32_t oldest;
    Random random;      /* not the game's, so that looks never change a replay */
    float pick_up_glow; /* 1 on taking something, fading to 0 */
    uint32_t ticks_dead;
} Effects;

/* Call after each tick of the game. */
void effects_tick(Effects *effects, const Game *game);

/* Writes at most EFFECTS_MAX_PUFFS sprites, and returns the end of them. */
Sprite *effects_add_sprites(const Effects *effects, const Game *game, const Art *art,
                            const Camera *camera, float fraction, Sprite *out);

/* The moving lights: of the gun, of sparks and of the nearest bolts. Returns how many. `strength`,
 * 0 to 1, softens the sudden ones. */
int32_t effects_flashes(const Effects *effects, const Game *game, float strength,
                        Flash out[LIGHT_MAX_FLASHES]);

#endif
