#include "cub3d/session/campaign.h"

#include <dirent.h>
#include <fnmatch.h>
#include <string.h>

#include "cub3d/base/log.h"

/* Broken scenes may name each other in a ring. */
enum { MOST_SKIPS = 32 };

static const char LEVEL_PATTERN[] = "[0-9][0-9]-*.cub";

bool campaign_level_after(char out[PATH_CAPACITY], const char *data_folder, const char *after)
{
    char folder[PATH_CAPACITY];
    DIR *listing = path_join(folder, data_folder, "maps") ? opendir(folder) : NULL;
    if (!listing)
        return false;
    char best[PATH_CAPACITY] = "";
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *name = entry->d_name;
        if (fnmatch(LEVEL_PATTERN, name, 0) == 0 && strcmp(name, path_name(after)) > 0 &&
            (best[0] == '\0' || strcmp(name, best) < 0))
            snprintf(best, sizeof best, "%s", name);
    }
    closedir(listing);
    return best[0] != '\0' && path_join(out, folder, best);
}

bool campaign_has_level(const char *data_folder, const char *path)
{
    char folder[PATH_CAPACITY];
    char bundled[PATH_CAPACITY];
    return fnmatch(LEVEL_PATTERN, path_name(path), 0) == 0 &&
           path_join(folder, data_folder, "maps") && path_join(bundled, folder, path_name(path)) &&
           file_is_same(path, bundled);
}

/* Moves `path` on from a scene that was refused, which may be NULL. */
static bool skip(char path[PATH_CAPACITY], const Scene *refused, const char *data_folder)
{
    if (refused && refused->next)
        return path_join(path, "", refused->next);
    return strncmp(path, data_folder, strlen(data_folder)) == 0 &&
           fnmatch(LEVEL_PATTERN, path_name(path), 0) == 0 &&
           campaign_level_after(path, data_folder, path);
}

Scene *campaign_open_playable(const char *path, const SceneOptions *options, LogMemory *logged,
                              Diagnostics *refusal)
{
    SceneOptions lenient = *options;
    lenient.keep_unplayable = true;
    Diagnostics first = {0};
    Scene *found = NULL;
    char tried[PATH_CAPACITY];
    bool has_more = path_join(tried, "", path);
    for (int32_t skips = 0; has_more && !found && skips < MOST_SKIPS; skips++) {
        Diagnostics later = {0};
        Diagnostics *faults = skips == 0 ? &first : &later;
        Scene *scene = scene_load(tried, &lenient, faults);
        if (scene && scene->playable) {
            found = scene;
        } else {
            log_warning_once(
                logged, "skipped %s: %s", tried,
                diagnostic_in_words(faults, diagnostics_first(faults, SEVERITY_ERROR)).text);
            has_more = skip(tried, scene, options->data_folder);
            scene_destroy(scene);
        }
        diagnostics_free(&later);
    }
    if (refusal && !found)
        *refusal = first;
    else
        diagnostics_free(&first);
    return found;
}

static Replay *open_beside(const Scene *scene, const char *extension, LogMemory *logged)
{
    char path[PATH_CAPACITY];
    const int stem = (int)(strlen(scene->path) - strlen(".cub"));
    if (snprintf(path, sizeof path, "%.*s%s", stem, scene->path, extension) >= PATH_CAPACITY ||
        !file_is_regular(path))
        return NULL;
    Error error;
    Replay *replay = replay_load(path, &error);
    if (replay && replay_matches(replay, scene, &error))
        return replay;
    log_warning_once(logged, "skipped a replay: %s", error.text);
    replay_destroy(replay);
    return NULL;
}

Replay *campaign_open_replay(const Scene *scene, LogMemory *logged)
{
    return open_beside(scene, ".replay", logged);
}

Replay *campaign_open_demo(const Scene *scene, LogMemory *logged)
{
    Replay *demo = open_beside(scene, ".demo.replay", logged);
    return demo ? demo : campaign_open_replay(scene, logged);
}
