#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/file.h"
#include "cub3d/base/hash.h"
#include "sound_bank_contents.h"

enum { MOST_MIB = 32, MOST_FRAMES = (MOST_MIB << 20) / sizeof(int16_t) }; /* of all clips */

struct SoundBank {
    SoundClip clips[1 + SCENE_MAX_SOUND_FILES]; /* indexed by SoundFileId */
    int32_t frames;                             /* of them all */
    Track *music;
};

/* Marks the files that a tile or an enemy plays; the MUSIC may be one of them too. */
static void find_effects(const Scene *scene, bool is_effect[1 + SCENE_MAX_SOUND_FILES])
{
    for (int32_t i = 0; i < scene->tile_count; i++)
        is_effect[scene->tiles[i].sound] = true;
    for (int32_t i = 0; i < scene->enemy_count; i++)
        for (EnemySound sound = 0; sound < ENEMY_SOUND_COUNT; sound++)
            is_effect[scene->enemies[i].sounds[sound]] = true;
}

static bool add_clip(SoundBank *bank, SoundClip *clip, const char *path, Error *error)
{
    if (bank->frames <= MOST_FRAMES) {
        if (!sound_clip_load(clip, path, error))
            return false;
        bank->frames += clip->frames;
    }
    if (bank->frames <= MOST_FRAMES)
        return true;
    sound_clip_free(clip);
    return error_set(error, "the scene's sounds are over the limit of %d MiB in all; trim some",
                     MOST_MIB);
}

SoundBank *sound_bank_create(const Scene *scene, SoundWarning *warn, void *context)
{
    SoundBank *bank = calloc(1, sizeof *bank);
    bool is_effect[1 + SCENE_MAX_SOUND_FILES] = {false};
    find_effects(scene, is_effect);
    for (int32_t id = SOUND_FILE_NONE + 1; bank && id < scene->sound_count; id++) {
        const SoundFile *file = &scene->sounds[id];
        Error error;
        if ((id == scene->music && !(bank->music = track_open(file->path, &error))) ||
            (is_effect[id] && !add_clip(bank, &bank->clips[id], file->path, &error))) {
            error_prefix(&error, "%s:%d:%d: cannot play '%s'", path_name(scene->path), file->line,
                         file->column, file->path);
            warn(context, &error);
        }
    }
    return bank;
}

void sound_bank_destroy(SoundBank *bank)
{
    if (!bank)
        return;
    for (int32_t id = 0; id <= SCENE_MAX_SOUND_FILES; id++)
        sound_clip_free(&bank->clips[id]);
    track_close(bank->music);
    free(bank);
}

uint64_t sound_bank_fingerprint(const Scene *scene)
{
    if (scene->sound_count == 0)
        return 0;
    bool is_effect[1 + SCENE_MAX_SOUND_FILES] = {false};
    find_effects(scene, is_effect);
    uint64_t hash = hash_integer(hash_bytes(HASH_START, is_effect, sizeof is_effect), scene->music);
    for (int32_t id = SOUND_FILE_NONE + 1; id < scene->sound_count; id++) {
        const char *path = scene->sounds[id].path;
        hash = hash_bytes(hash, path, strlen(path) + 1);
        struct stat status;
        if (stat(path, &status) == 0)
            hash = hash_integer(hash_integer(hash, status.st_ctim.tv_sec), status.st_ctim.tv_nsec);
    }
    return hash;
}

bool sound_file_check(const char *path, bool is_music, Error *error)
{
    SoundClip clip = {0};
    Track *track = is_music ? track_open(path, error) : NULL;
    const bool plays = is_music ? track != NULL : sound_clip_load(&clip, path, error);
    track_close(track);
    sound_clip_free(&clip);
    return plays;
}

const SoundClip *sound_bank_clip(const SoundBank *bank, SoundFileId file)
{
    return bank && bank->clips[file].samples ? &bank->clips[file] : NULL;
}

Track *sound_bank_music(const SoundBank *bank)
{
    return bank ? bank->music : NULL;
}
