#include "cub3d/scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "animations.h"
#include "cub3d/base/file.h"
#include "figures.h"
#include "report.h"
#include "tiles.h"

static const char EXTENSION[] = ".cub";

/* Reports an error and returns NULL when out of memory. */
static Parser *parser_create(const char *path, const SceneOptions *options,
                             Diagnostics *diagnostics)
{
    diagnostics->path = strdup(path);
    Parser *parser = calloc(1, sizeof *parser);
    Scene *scene = calloc(1, sizeof *scene);
    if (scene) {
        scene->path = strdup(path);
        scene->spawn = (Cell){-1, -1};
        for (SceneWeapon weapon = 0; weapon < SCENE_WEAPON_COUNT; weapon++)
            scene->weapons[weapon].sheet = MATERIAL_NONE;
    }
    if (!diagnostics->path || !parser || !scene || !scene->path) {
        diagnostics->totals[SEVERITY_ERROR]++;
        diagnostics->is_out_of_memory = true;
        scene_destroy(scene);
        free(parser);
        return NULL;
    }
    parser->scene = scene;
    parser->options = options;
    parser->diagnostics = diagnostics;
    return parser;
}

/* Frees the parser, and its scene too unless the caller is to have it. */
static Scene *parser_finish(Parser *parser, bool has_map)
{
    Scene *scene = parser->scene;
    scene->playable = parser->diagnostics->totals[SEVERITY_ERROR] == 0;
    bool keep = has_map && !parser->diagnostics->is_out_of_memory &&
                (scene->playable || parser->options->keep_unplayable);
    for (int32_t i = 0; i < parser->scratch.count; i++)
        free(parser->scratch.items[i]);
    free(parser->scratch.items);
    free(parser->stray_lines.items);
    free(parser->infos.items);
    free(parser->areas.items);
    free(parser->sources.items);
    free(parser->sound_places.items);
    free(parser->animations.items);
    free(parser->rows.items);
    free(parser->rows_after_blanks.items);
    free(parser);
    if (keep)
        return scene;
    scene_destroy(scene);
    return NULL;
}

static bool has_scene_extension(const Parser *parser)
{
    const char *path = parser->scene->path;
    return path_has_extension(path, EXTENSION) &&
           (!parser->options->strict || strcmp(strrchr(path, '.'), EXTENSION) == 0);
}

static bool is_blank_text(Span text)
{
    LineReader lines = line_reader_start(text);
    for (Span line; line_reader_next(&lines, &line);) {
        if (span_trim(line).length > 0)
            return false;
    }
    return true;
}

/* What makes the file not worth reading line by line, or NULL. */
static const char *whole_file_fault(const Parser *parser, Span text)
{
    if (!has_scene_extension(parser))
        return "the name of a scene must end in .cub";
    if (is_blank_text(text))
        return "the file is empty";
    if (text.length >= 2 && (memcmp(text.start, "\xff\xfe", 2) == 0 ||
                             memcmp(text.start, "\xfe\xff", 2) == 0 || memchr(text.start, '\0', 2)))
        return "the file is UTF-16, or not text: save it as UTF-8";
    return NULL;
}

static bool add_file(Scene *scene, const char *path)
{
    scene->files[scene->file_count] = strdup(path);
    return scene->files[scene->file_count++] != NULL;
}

static bool list_files(Scene *scene, const char *legend_path)
{
    scene->files =
        calloc(2 + 2 * scene->material_count + (size_t)scene->sound_count, sizeof *scene->files);
    bool has_memory = scene->files && add_file(scene, scene->path) &&
                      (!legend_path || add_file(scene, legend_path));
    for (size_t id = 0; has_memory && id < scene->material_count; id++) {
        const Material *material = &scene->materials[id];
        char glow_path[PATH_CAPACITY];
        if (material->path && material->path[0] != '\0')
            has_memory = add_file(scene, material->path);
        if (has_memory && material->image.glow && image_glow_path(glow_path, material->path))
            has_memory = add_file(scene, glow_path);
    }
    for (int32_t id = SOUND_FILE_NONE + 1; has_memory && id < scene->sound_count; id++)
        has_memory = add_file(scene, scene->sounds[id].path);
    return has_memory;
}

/* Returns whether the scene has a map that can be used. */
static bool read_text(Parser *parser, Span text)
{
    const char *fault = whole_file_fault(parser, text);
    if (fault) {
        report(parser, SEVERITY_ERROR, (Place){0}, "%s", fault);
        return false;
    }
    if (!tiles_set_built_in(parser))
        return false;
    legend_file_read(parser);
    lines_read(parser, text);
    bool has_map = rows_to_cells(parser) && inference_run(parser);
    lines_report_faults(parser);
    figures_resolve_types(parser);
    surfaces_resolve(parser);
    has_map = has_map && symbols_settle(parser) && closure_check(parser) &&
              !report_if_stopped(parser) && terrain_settle(parser) && things_collect(parser);
    if (!parser->options->text_only) {
        if (!decode_materials(parser))
            return false;
        animations_apply(parser);
        figures_check_sheets(parser);
    }
    if (has_map && parser->options->advise) {
        advice_on_things(parser);
        advice_on_routes(parser);
        advice_on_files(parser);
    }
    return has_map && (list_files(parser->scene, parser->legend_path) || report_no_memory(parser));
}

Scene *scene_parse(const char *path, const char *text, size_t size, const SceneOptions *options,
                   Diagnostics *diagnostics)
{
    Parser *parser = parser_create(path, options, diagnostics);
    return parser ? parser_finish(parser, read_text(parser, (Span){text, size})) : NULL;
}

Scene *scene_load(const char *path, const SceneOptions *options, Diagnostics *diagnostics)
{
    Parser *parser = parser_create(path, options, diagnostics);
    if (!parser)
        return NULL;
    FileContents file = {0};
    Error error;
    bool has_map = false;
    if (file_read(&file, path, SCENE_MAX_FILE_BYTES, &error))
        has_map = read_text(parser, (Span){file.bytes, file.size});
    else
        report(parser, SEVERITY_ERROR, (Place){0}, "cannot read the scene: %s", error.text);
    free(file.bytes);
    return parser_finish(parser, has_map);
}

void scene_free_images(Scene *scene)
{
    for (size_t id = 0; id < scene->material_count; id++)
        image_free(&scene->materials[id].image);
}

void scene_destroy(Scene *scene)
{
    if (!scene)
        return;
    scene_free_images(scene);
    for (size_t id = 0; id < scene->material_count; id++)
        free(scene->materials[id].path);
    for (size_t i = 0; i < scene->file_count; i++)
        free(scene->files[i]);
    free(scene->files);
    free(scene->materials);
    free(scene->cells);
    free(scene->tiles);
    free(scene->terrains);
    free(scene->terrain_ids);
    free(scene->things);
    free(scene->leak);
    free(scene->path);
    free(scene->put_cells);
    free(scene->sounds);
    free(scene->brief);
    for (int32_t i = 0; i < scene->string_count; i++)
        free(scene->strings[i]);
    free(scene->strings);
    free(scene);
}
