#include "materials.h"

#include <string.h>
#include <sys/stat.h>

#include "list.h"
#include "paths.h"
#include "values.h"

static MaterialId append(Parser *parser, Rgb color)
{
    Scene *scene = parser->scene;
    if (scene->material_count == MAX_MATERIALS) {
        report(parser, SEVERITY_ERROR, parser->line,
               "more than the limit of %d colours and pictures", MAX_MATERIALS);
        return MATERIAL_NONE;
    }
    const Material material = {
        .color = color, .frames = 1, .tint = {255, 255, 255}, .kept = MATERIAL_NONE};
    parser->sources.count = (int32_t)scene->material_count;
    if (!LIST_APPEND(parser, parser->sources, (PictureSource){0}) ||
        !ARRAY_APPEND(parser, scene->materials, scene->material_count, parser->material_capacity,
                      material))
        return MATERIAL_NONE;
    return (MaterialId)(scene->material_count - 1);
}

MaterialId materials_add_color(Parser *parser, Rgb color)
{
    const Scene *scene = parser->scene;
    for (size_t id = 0; id < scene->material_count; id++) {
        if (!scene->materials[id].path && rgb_pack(scene->materials[id].color) == rgb_pack(color))
            return (MaterialId)id;
    }
    return append(parser, color);
}

PictureSource materials_locate(const Parser *parser, Place place, Span written,
                               char path[PATH_CAPACITY])
{
    PictureSource source = {.place = place, .written = written};
    struct stat status;
    const PathOutcome outcome = paths_find(parser, written, PATH_OF_IMAGE, path);
    if (outcome != PATH_MISSING && stat(path, &status) == 0) {
        source.outcome = outcome;
        source.device = status.st_dev;
        source.inode = status.st_ino;
    }
    return source;
}

static bool is_same_file(const PictureSource *a, const PictureSource *b)
{
    if (a->outcome == PATH_MISSING || b->outcome == PATH_MISSING)
        return spans_are_equal(a->written, b->written);
    return a->device == b->device && a->inode == b->inode;
}

/* A path may hold spaces; but if it leads nowhere, what follows its first word may be a comment, or
 * another program's frames and settings. */
static PictureSource locate_at_start(Parser *parser, Span written, char path[PATH_CAPACITY])
{
    Place place = place_within(parser->line, written.start);
    PictureSource whole = materials_locate(parser, place, written, path);
    Span rest = written;
    Span word = span_next_word(&rest);
    if (whole.outcome != PATH_MISSING || rest.length == 0 || parser->options->strict)
        return whole;
    char word_path[PATH_CAPACITY];
    PictureSource first = materials_locate(parser, place, word, word_path);
    if (first.outcome == PATH_MISSING)
        return whole;
    report(parser, SEVERITY_WARNING, place_within(place, span_trim(rest).start),
           "the text after the path is ignored");
    memcpy(path, word_path, strlen(word_path) + 1);
    return first;
}

MaterialId materials_add_picture(Parser *parser, Span written, bool black_is_clear)
{
    Scene *scene = parser->scene;
    for (size_t id = 0; id < scene->material_count; id++) {
        if (scene->materials[id].path && scene->materials[id].black_is_clear == black_is_clear &&
            spans_are_equal(parser->sources.items[id].written, written))
            return (MaterialId)id;
    }
    char path[PATH_CAPACITY];
    PictureSource source = locate_at_start(parser, written, path);
    paths_remark(parser, source.written, source.outcome, path);
    for (size_t id = 0; id < scene->material_count; id++) {
        if (scene->materials[id].black_is_clear == black_is_clear &&
            materials_show_file(parser, (MaterialId)id, &source))
            return (MaterialId)id;
    }
    MaterialId id = append(parser, (Rgb){0});
    if (id == MATERIAL_NONE)
        return id;
    parser->sources.items[id] = source;
    scene->materials[id].black_is_clear = black_is_clear;
    scene->materials[id].path = strdup(path);
    if (!scene->materials[id].path)
        report_no_memory(parser);
    return id;
}

MaterialId materials_add(Parser *parser, Span text, bool black_is_clear)
{
    if (!value_is_color_like(text))
        return materials_add_picture(parser, text, black_is_clear);
    Rgb color = {0};
    value_read_color(parser, text, &color);
    return materials_add_color(parser, color);
}

bool materials_show_file(const Parser *parser, MaterialId id, const PictureSource *file)
{
    return parser->scene->materials[id].path && is_same_file(&parser->sources.items[id], file);
}
