/* What a title screen shows and offers: the game's name and picture, and other scenes to play. */
#ifndef CUB3D_SESSION_TITLE_H
#define CUB3D_SESSION_TITLE_H

#include "cub3d/session/session.h"
#include "cub3d/ui/menu.h"

typedef struct Title Title;

/* The campaign has a logo and a backdrop. Any other first scene has its own name, and is itself the
 * picture. With no scene, the title is empty. */
Title *title_create(const SessionConfig *config, const Scene *first, Error *error);
void title_destroy(Title *title);

/* Fills the name, pictures and scenes, which last as long as the title. */
void title_fill(const Title *title, MenuContent *content);

bool title_has_backdrop(const Title *title);

/* Of one of MenuContent.scenes. */
bool title_scene_path(const Title *title, int32_t index, char out[PATH_CAPACITY]);

#endif
