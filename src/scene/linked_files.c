#include "linked_files.h"

#include <stdlib.h>
#include <string.h>

#include "list.h"
#include "paths.h"
#include "values.h"

static SoundFileId add_sound(Parser *parser, Place place, const char *path)
{
    Scene *scene = parser->scene;
    if (scene->sound_count > SCENE_MAX_SOUND_FILES) {
        report(parser, SEVERITY_ERROR, place, "more than the limit of %d sound files",
               SCENE_MAX_SOUND_FILES);
        return SOUND_FILE_NONE;
    }
    if (!scene->sounds) {
        scene->sounds = calloc(1 + SCENE_MAX_SOUND_FILES, sizeof *scene->sounds);
        scene->sound_count = scene->sounds != NULL;
    }
    char *kept = value_keep(parser, scene->sounds ? strdup(path) : NULL);
    if (!kept || !scene->sounds || !LIST_APPEND(parser, parser->sound_places, place))
        return SOUND_FILE_NONE;
    scene->sounds[scene->sound_count] = (SoundFile){kept, place.line, place_column(place)};
    return (SoundFileId)scene->sound_count++;
}

SoundFileId linked_sound(Parser *parser, Span written)
{
    const Place place = place_within(parser->line, written.start);
    char path[PATH_CAPACITY];
    const PathOutcome outcome = paths_find(parser, written, PATH_OF_SOUND, path);
    paths_remark(parser, written, outcome, path);
    if (outcome == PATH_MISSING) {
        paths_explain(parser, report(parser, SEVERITY_WARNING, place,
                                     "cannot find the sound '%.*s'", QUOTE(written)));
        return SOUND_FILE_NONE;
    }
    const Scene *scene = parser->scene;
    for (int32_t id = SOUND_FILE_NONE + 1; id < scene->sound_count; id++) {
        if (strcmp(scene->sounds[id].path, path) == 0)
            return (SoundFileId)id;
    }
    return add_sound(parser, place, path);
}

char *linked_scene(Parser *parser, Span written)
{
    char path[PATH_CAPACITY];
    const PathOutcome outcome = paths_find(parser, written, PATH_OF_SCENE, path);
    paths_remark(parser, written, outcome, path);
    if (outcome == PATH_MISSING) {
        const Place place = place_within(parser->line, written.start);
        paths_explain(parser, report(parser, SEVERITY_WARNING, place,
                                     "cannot find the next scene '%.*s'", QUOTE(written)));
    }
    return value_keep(parser, strdup(path));
}
