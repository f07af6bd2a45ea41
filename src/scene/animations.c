#include "animations.h"

#include <string.h>

#include "list.h"
#include "materials.h"
#include "setting_reader.h"
#include "syntax.h"

enum { DEFAULT_FPS = 8, BUNDLED_FRAMES = 4 };

static const SceneSetting SETTINGS[] = {
    {"frames", 1, offsetof(Animation, frames), SETTING_UP_TO(INTEGER, 1, 256), "", "Side by side"},
    {"fps", 1, offsetof(Animation, fps), SETTING_RANGE(NUMBER, 0, 60, 1), "8", "Frames a second"},
};

/* Each holds BUNDLED_FRAMES square frames. */
static const struct {
    const char *name;
    int32_t fps;
} BUNDLED[] = {
    {"labs/screens.png", 4},        {"labs/servers.png", 3},       {"labs/vats.png", 4},
    {"works/core.png", 6},          {"works/ceiling_fan.png", 16}, {"works/fan.png", 16},
    {"works/floor_coolant.png", 6},
};

/* Takes the path, which may hold spaces, from before the first setting. */
static Span take_animated_path(Span *rest)
{
    Span path = *rest;
    Span after;
    if (span_split(*rest, '=', &path, &after)) {
        path = span_trim(path);
        while (path.length > 0 && path.start[path.length - 1] != ' ' &&
               path.start[path.length - 1] != '\t')
            path.length--;
    }
    *rest = span_skip(*rest, path.length);
    return syntax_unquote(span_trim(path));
}

void animations_read(Parser *parser, Span value)
{
    static const SettingTable TABLE = {SETTINGS, ARRAY_COUNT(SETTINGS), 1, "ANIMATE"};
    Animation animation = {.place = place_within(parser->line, value.start),
                           .fps = fixed_from_int(DEFAULT_FPS)};
    animation.written = take_animated_path(&value);
    const size_t errors_before = parser->diagnostics->totals[SEVERITY_ERROR];
    setting_table_read(parser, &TABLE, value, &animation);
    if (parser->diagnostics->totals[SEVERITY_ERROR] > errors_before)
        return;
    if (animation.written.length == 0 || animation.frames == 0)
        report_help(report(parser, SEVERITY_ERROR, animation.place,
                           "ANIMATE needs a picture and its number of frames"),
                    "for example: ANIMATE textures/fan.png frames=4 fps=8");
    else if (parser->animations.count == MAX_MATERIALS)
        report(parser, SEVERITY_ERROR, animation.place, "more than the limit of %d ANIMATE lines",
               MAX_MATERIALS);
    else
        (void)LIST_APPEND(parser, parser->animations, animation);
}

static void give_frames(Parser *parser, const Animation *animation, Material *material)
{
    if (material->image.width % animation->frames != 0) {
        report(parser, SEVERITY_WARNING, animation->place,
               "a width of %d pixels does not divide into %d frames; the picture stays still",
               material->image.width, animation->frames);
        return;
    }
    material->frames = animation->frames;
    material->fps = animation->frames > 1 ? animation->fps : 0;
}

/* Told by name and shape, so that a copy of the textures folder moves too. */
static void animate_if_bundled(Material *material)
{
    if (!material->path || material->image.width != BUNDLED_FRAMES * material->image.height)
        return;
    const size_t length = strlen(material->path);
    for (int32_t i = 0; i < ARRAY_COUNT(BUNDLED); i++) {
        const size_t name_length = strlen(BUNDLED[i].name);
        if (length >= name_length &&
            strcmp(material->path + length - name_length, BUNDLED[i].name) == 0) {
            material->frames = BUNDLED_FRAMES;
            material->fps = fixed_from_int(BUNDLED[i].fps);
        }
    }
}

void animations_apply(Parser *parser)
{
    Scene *scene = parser->scene;
    for (size_t id = 0; id < scene->material_count; id++)
        animate_if_bundled(&scene->materials[id]);
    for (int32_t i = 0; i < parser->animations.count; i++) {
        const Animation *animation = &parser->animations.items[i];
        char path[PATH_CAPACITY];
        const PictureSource file =
            materials_locate(parser, animation->place, animation->written, path);
        bool used = false;
        for (size_t id = 0; id < scene->material_count; id++) {
            if (!materials_show_file(parser, (MaterialId)id, &file))
                continue;
            used = true;
            if (!scene->materials[id].is_stand_in)
                give_frames(parser, animation, &scene->materials[id]);
        }
        if (!used)
            report(parser, SEVERITY_WARNING, animation->place, "nothing in the scene shows '%.*s'",
                   QUOTE(animation->written));
    }
}
