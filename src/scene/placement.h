/* Where the cells of each character stand in the map, before their meaning is settled. */
#ifndef CUB3D_SCENE_PLACEMENT_H
#define CUB3D_SCENE_PLACEMENT_H

#include "cub3d/scene/scene.h"

/* Each figure counts cells of the character. */
typedef struct {
    int32_t count;
    Cell first;
    int32_t outside;  /* touch the void */
    int32_t exposed;  /* have open floor on some side */
    int32_t touching; /* have a wall, or their like, on some side */
    int32_t framed;   /* have a wall, or their like, on two opposite sides */
    int32_t in_line;  /* continue or turn a line, one cell thick, of their like and of walls */
    int32_t doorways; /* fill a gap of up to three cells between walls, open before and behind */
    int32_t at_rooms; /* of those, open on to more than a corridor */
    int32_t sealing;  /* of those, have floor that the spawn could not reach were all such shut */
    int32_t cut_off;  /* if any is sealing: the cells, of any character, that would then be lost */
} Placement;

/* Takes for walls the characters whose tiles are walls or panes now. Leaves out 0, 1, the spawn
 * and spaces. Of a character that is not `in_question`, gives only `count`, `first` and `outside`.
 * False when out of memory. */
bool placement_survey(Scene *scene, const bool in_question[SCENE_TILE_COUNT],
                      Placement placements[SCENE_TILE_COUNT]);

#endif
