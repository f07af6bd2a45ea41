/* The textures that one scene needs: its own, and those of the bundled ones that it uses. */
#ifndef CUB3D_PRESENT_ART_H
#define CUB3D_PRESENT_ART_H

#include "bundled_art.h"
#include "cub3d/game/game.h"

/* What one of a scene's pictures has been made into. */
typedef struct {
    Sheet by_use[TEXTURE_USE_COUNT];
} MaterialSheets;

/* A bundled prop. */
typedef struct {
    char name[TILE_NAME_SIZE];
    Sheet sheet;
} Model;

/* A sheet that is to be taken over from the art before. */
typedef struct {
    Sheet *to, *from;
} KeptSheet;

/* A sheet that the scene has no use for is empty. */
typedef struct {
    const Scene *scene;
    Sheet bundled[ART_COUNT];
    MaterialSheets *materials;                                 /* by MaterialId */
    Sheet enemies[SCENE_MAX_ENEMY_KINDS], hands[WEAPON_COUNT]; /* the scene's own */
    Model *models;
    int32_t model_count;
    int32_t *model_of_tile; /* by TileId, for a prop with no picture of its own */
    /* By MaterialId, the frame that each shows; see art_animate. */
    const Texture **surfaces, **panes;
    KeptSheet *kept;
    int32_t kept_count;
    bool is_flat; /* see art_drop_textures */
} Art;

/* Uses up the scene's images; the scene must outlive the art. Sheets that `previous` (or NULL) has
 * are not made again: art_inherit moves them over, once nothing else can fail. */
Art *art_create(Scene *scene, Art *previous, const char *data_folder, Pool *pool, Error *error);
void art_inherit(Art *art);
void art_destroy(Art *art);

/* Makes room for another scene: this one's surfaces and sky become flat colours. */
void art_drop_textures(Art *art);

/* Brings `surfaces` and `panes` to a tick. */
void art_animate(Art *art, uint32_t tick);

/* The billboard of a light, prop or pick-up; NULL for a light that has no fixture. */
const Sheet *art_for_thing(const Art *art, Cell cell);
/* A column for each view, and a row for each pose. */
const Sheet *art_for_enemy(const Art *art, const TileEnemy *enemy);
const Sheet *art_for_hand(const Art *art, Weapon weapon);
const Sheet *art_for_sky(const Art *art);

#endif
