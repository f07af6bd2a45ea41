#include "cub3d/scene/outline.h"

#include <stdlib.h>

void scene_outline_free(SceneOutline *outline)
{
    free(outline->statements);
    free(outline->rows);
    *outline = (SceneOutline){0};
}
