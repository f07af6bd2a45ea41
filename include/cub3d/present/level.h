/* A scene made ready to play: its art, its light and a game in it, and the View of that game. */
#ifndef CUB3D_PRESENT_LEVEL_H
#define CUB3D_PRESENT_LEVEL_H

#include "cub3d/game/game.h"
#include "cub3d/render/view.h"

typedef struct Level Level;

/* What loading borrows. */
typedef struct {
    const char *data_folder;
    Pool *pool;               /* or NULL */
    const Progress *progress; /* or NULL */
} LevelTools;

/* How one frame looks at the game. */
typedef struct {
    int32_t width, height; /* of the upright picture */
    float fraction;        /* of the way from the last tick to this one */
    /* A live player's view leads the ticks by `turn` and `look`. A replay's is interpolated. */
    bool is_live;
    Angle turn, look;
    float fov;            /* degrees, before aiming narrows it */
    float bob, flash;     /* strengths, 0 to 1 */
    bool world_only;      /* no weapon, bob or screen effect */
    const Camera *camera; /* in place of the player's eye, or NULL */
} Viewpoint;

/* Takes the scene and the game made from it, even when it fails. On success it has also taken what
 * art it could from `previous`, the pictures that the scene kept from that one's included;
 * `previous` may be NULL and is then fit only to be destroyed. */
Level *level_create(Scene *scene, Game *game, Level *previous, const LevelTools *tools,
                    Error *error);
void level_destroy(Level *level);

/* The same at once, with no art or light, to wait behind a title picture. It cannot be viewed. */
Level *level_create_bare(Scene *scene, Game *game, Error *error);
bool level_is_bare(const Level *level);

/* Makes room for another level. Should that fail, this one still plays, in flat colours. */
void level_drop_textures(Level *level);

const Game *level_game(const Level *level);

/* Takes another game of the same scene, as for a retry; art and light are kept. */
void level_replace_game(Level *level, Game *game);

void level_tick(Level *level, const Actions *actions);

/* The camera that level_view would give. */
Camera level_camera(const Level *level, const Viewpoint *viewpoint);

/* Brings the light up to date and describes the frame, adding the weapon in hand to `overlay`. What
 * the View points to lasts until the level next changes. */
View level_view(Level *level, const Viewpoint *viewpoint, Overlay *overlay);

#endif
