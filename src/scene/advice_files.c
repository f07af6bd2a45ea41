/* Warnings on the pictures and sounds that a scene names. */
#include "report.h"

/* By MaterialId. */
typedef struct {
    bool is_shown[MAX_MATERIALS];
    bool is_on_wall[MAX_MATERIALS];
} Uses;

static void mark(bool marks[MAX_MATERIALS], MaterialId id)
{
    if (id != MATERIAL_NONE)
        marks[id] = true;
}

static void mark_tile(Uses *uses, const Tile *tile)
{
    mark(uses->is_shown, tile->texture);
    mark(uses->is_shown, tile->texture_on);
    mark(uses->is_shown, tile->jamb);
    if (tile->enemy.custom)
        mark(uses->is_shown, tile->enemy.custom->sheet);
    if (tile->kind == TILE_WALL || tile->kind == TILE_SECRET)
        mark(uses->is_on_wall, tile->texture);
}

static void find_uses(const Parser *parser, Uses *uses)
{
    const Scene *scene = parser->scene;
    for (Face face = 0; face < FACE_COUNT; face++) {
        mark(uses->is_shown, scene->walls[face]);
        mark(uses->is_on_wall, scene->walls[face]);
    }
    mark(uses->is_shown, scene->sky);
    for (SceneWeapon weapon = 0; weapon < SCENE_WEAPON_COUNT; weapon++)
        mark(uses->is_shown, scene->weapons[weapon].sheet);
    for (int32_t id = 0; id < scene->terrain_count; id++) {
        mark(uses->is_shown, scene->terrains[id].floor);
        mark(uses->is_shown, scene->terrains[id].ceiling);
        mark(uses->is_shown, scene->terrains[id].side);
    }
    for (int32_t id = 0; id < scene->tile_count; id++) {
        if (parser_tile_count(parser, id) > 0)
            mark_tile(uses, &scene->tiles[id]);
    }
}

static void warn_unused(Parser *parser, Place place, Span written)
{
    report_help(report(parser, SEVERITY_WARNING, place,
                       "this picture is unused: nothing in the map shows '%.*s'", QUOTE(written)),
                "'cub3d legend' shows how each character of the map was read");
}

static void warn_of_pictures(Parser *parser)
{
    Uses uses = {0};
    find_uses(parser, &uses);
    for (size_t id = 0; id < parser->scene->material_count; id++) {
        const Material *material = &parser->scene->materials[id];
        const PictureSource *source = &parser->sources.items[id];
        if (material->path && !uses.is_shown[id] && !source->place.in_legend)
            warn_unused(parser, source->place, source->written);
        if (uses.is_on_wall[id] && material->image.has_alpha)
            report_help(report(parser, SEVERITY_WARNING, source->place,
                               "'%.*s' has clear pixels, but one cannot see through a wall, only "
                               "through a pane",
                               QUOTE(source->written)),
                        "for a window or bars, write such as: TILE = pane texture=%.*s",
                        QUOTE(source->written));
    }
    for (int32_t i = 0; i < parser->stray_lines.count; i++) {
        const StrayLine *line = &parser->stray_lines.items[i];
        if (line->is_dialect && line->picture.length > 0 && !line->is_used)
            warn_unused(parser, place_within(line->place, line->picture.start), line->picture);
    }
}

static void warn_of_sounds(Parser *parser)
{
    const Scene *scene = parser->scene;
    for (int32_t id = SOUND_FILE_NONE + 1; id < scene->sound_count; id++) {
        Error error;
        if (!parser->options->check_sound(scene->sounds[id].path, id == scene->music, &error))
            report(parser, SEVERITY_WARNING, parser->sound_places.items[id - 1],
                   "cannot play '%s': %s", scene->sounds[id].path, error.text);
    }
}

void advice_on_files(Parser *parser)
{
    if (parser->options->strict)
        return;
    warn_of_pictures(parser);
    if (parser->options->check_sound)
        warn_of_sounds(parser);
}
