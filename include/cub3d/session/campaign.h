/* Finding and opening scenes: the bundled campaign is maps/NN-name.cub, led on by NEXT. */
#ifndef CUB3D_SESSION_CAMPAIGN_H
#define CUB3D_SESSION_CAMPAIGN_H

#include "cub3d/base/file.h"
#include "cub3d/base/log.h"
#include "cub3d/scene/scene.h"
#include "cub3d/store/replay.h"

/* The campaign's first level whose name sorts after that of `after`, which may be "". */
bool campaign_level_after(char out[PATH_CAPACITY], const char *data_folder, const char *after);

bool campaign_has_level(const char *data_folder, const char *path);

/* The first scene from `path` on that loads, or NULL. One that does not is logged, and skipped for
 * its NEXT or, in the campaign, for the following level. If none loads, `refusal`, which starts
 * zeroed, holds the faults of the first. It and `logged` may be NULL. */
Scene *campaign_open_playable(const char *path, const SceneOptions *options, LogMemory *logged,
                              Diagnostics *refusal);

/* NAME.replay beside NAME.cub, if there is one and it was made for this scene; else NULL. */
Replay *campaign_open_replay(const Scene *scene, LogMemory *logged);

/* The same for an attract loop, which prefers NAME.demo.replay. */
Replay *campaign_open_demo(const Scene *scene, LogMemory *logged);

#endif
