/* The sound files that a scene names, ready to play. docs/sound.md gives the limits. */
#ifndef CUB3D_AUDIO_SOUND_BANK_H
#define CUB3D_AUDIO_SOUND_BANK_H

#include "cub3d/base/error.h"
#include "cub3d/scene/scene.h"

typedef struct SoundBank SoundBank;

/* Is told "SCENE:LINE:COLUMN: cannot play 'FILE': cause". */
typedef void SoundWarning(void *context, const Error *warning);

/* A file that cannot be played is warned of, and left out. NULL only for want of memory. The bank
 * does not borrow the scene. */
SoundBank *sound_bank_create(const Scene *scene, SoundWarning *warn, void *context);
void sound_bank_destroy(SoundBank *bank);

/* Changes when the scene names other files, or one of them is written. 0 if it names none. */
uint64_t sound_bank_fingerprint(const Scene *scene);

/* Whether a file can be played, for SceneOptions.check_sound. */
bool sound_file_check(const char *path, bool is_music, Error *error);

#endif
