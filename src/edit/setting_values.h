/* Steps a setting's value to the next, by what the scene's table says of its type. */
#ifndef CUB3D_EDIT_SETTING_VALUES_H
#define CUB3D_EDIT_SETTING_VALUES_H

#include "cub3d/scene/scene.h"
#include "cub3d/scene/settings.h"

enum { STEPPED_VALUE_SIZE = 48 };

bool setting_can_step(const SceneSetting *setting);
bool setting_is_picture(const SceneSetting *setting);

/* `way` is 1 or -1. Lists go round, and numbers stop at their bounds. `scene` may be NULL. */
void setting_step(const SceneSetting *setting, const Scene *scene, Span value, int32_t way,
                  char out[STEPPED_VALUE_SIZE]);

#endif
