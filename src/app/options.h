/* What the user asked for, on the command line or in the [play] section of the settings. */
#ifndef CUB3D_APP_OPTIONS_H
#define CUB3D_APP_OPTIONS_H

#include <stdio.h>

#include "cub3d/base/file.h"
#include "cub3d/game/game.h"
#include "cub3d/platform/platform.h"
#include "cub3d/scene/scene.h"
#include "cub3d/store/settings.h"

typedef enum {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_CHECK,
    SUBCOMMAND_PLAN,
    SUBCOMMAND_LEGEND,
    SUBCOMMAND_EDIT,
    SUBCOMMAND_BENCH,
    SUBCOMMAND_DOCTOR,
    SUBCOMMAND_HELP,
    SUBCOMMAND_VERSION,
} Subcommand;

enum { SCALE_DEFAULT = -1, SCALE_AUTO = 0, SCALE_MIN = 10, SCALE_FULL = 100 };

/* Strings are borrowed from the command line or the settings; paths are NULL when not given. */
typedef struct {
    Subcommand subcommand;
    const char *scene;         /* the first of `scenes`, or the one in the settings */
    const char *const *scenes; /* check has one or more, plan one, play at most one */
    int32_t scene_count;
    const char *output; /* plan's picture */
    bool strict, swap_faces;
    int32_t threads; /* at least 1 */
    const char *kernels;
    char data_folder[PATH_CAPACITY]; /* holds the bundled maps/ and textures/ */

    PlatformConfig platform;
    int32_t scale; /* percent, SCALE_AUTO or SCALE_DEFAULT */
    float aspect;  /* the picture's width over its height on the glass; 0: the screen's */
    bool has_margin;
    float margin; /* percent of each side */
    bool has_rotation;
    Rotation rotation;
    float fov; /* degrees; 0 leaves it to the settings */
    bool has_smooth;
    SmoothChoice smooth;
    bool no_hud, no_sound, watch;
    bool has_touch_matrix;
    TouchMatrix touch_matrix;
    bool continues, powers_off;
    const char *scenes_folder;
    bool try_screen; /* doctor runs its guided test */

    GameOptions game;
    const char *config, *replay, *record, *screenshot, *state, *wav;
    const char *operator_code; /* NULL for "none" too */
    bool has_operator_code;
    int64_t frames; /* 0: no limit */

    uint64_t given; /* a bit for each option on the command line, which outranks the settings */
} Options;

/* Reads the command line, which it may reorder. An error here is one of usage. */
bool options_parse(Options *options, int argc, char *argv[], Error *error);

/* Sets an option by its long name, as the settings do, unless the command line has. A switch takes
 * yes or no. `value` must outlive the options. */
bool options_set_default(Options *options, const char *name, const char *value, Error *error);

/* Whether the command line has the option of this long name. */
bool options_given(const Options *options, const char *name);

void options_print_help(FILE *stream);

/* How these options say to read a scene. */
static inline SceneOptions options_for_scene(const Options *options, Pool *pool,
                                             const Progress *progress)
{
    return (SceneOptions){.strict = options->strict,
                          .swap_faces = options->swap_faces,
                          .data_folder = options->data_folder,
                          .pool = pool,
                          .progress = progress};
}

#endif
