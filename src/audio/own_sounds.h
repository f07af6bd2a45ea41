/* Which of a scene's files an enemy plays. */
#ifndef CUB3D_AUDIO_OWN_SOUNDS_H
#define CUB3D_AUDIO_OWN_SOUNDS_H

#include "cub3d/game/enemy.h"

/* Its tile's `sound` comes before its kind's. That one also serves when it has none for an alert,
 * so that a thing which groans never beeps. */
static inline SoundFileId own_enemy_sound(const Enemy *enemy, EnemySound sound)
{
    const SceneEnemy *kind = enemy->tile->enemy.custom;
    if (sound == ENEMY_SOUND_COUNT)
        return SOUND_FILE_NONE;
    const SoundFileId named = kind ? kind->sounds[sound] : SOUND_FILE_NONE;
    if (sound != ENEMY_SOUND_IDLE && (sound != ENEMY_SOUND_ALERT || named != SOUND_FILE_NONE))
        return named;
    if (enemy->tile->sound != SOUND_FILE_NONE)
        return enemy->tile->sound;
    return kind ? kind->sounds[ENEMY_SOUND_IDLE] : SOUND_FILE_NONE;
}

#endif
