/* From the elements that name colours and pictures to the materials of the scene and its tiles. */
#include <string.h>

#include "materials.h"
#include "paths.h"
#include "report.h"
#include "syntax.h"
#include "values.h"

static const Rgb STAND_IN_COLOR = {128, 128, 128};

static const struct {
    const char *name, *meaning, *example;
} REQUIRED[] = {
    [SLOT_NORTH] = {"NO", "north wall's texture", "./north.png"},
    [SLOT_EAST] = {"EA", "east wall's texture", "./east.png"},
    [SLOT_SOUTH] = {"SO", "south wall's texture", "./south.png"},
    [SLOT_WEST] = {"WE", "west wall's texture", "./west.png"},
    [SLOT_FLOOR] = {"F", "floor's colour", "90,80,70"},
    [SLOT_CEILING] = {"C", "ceiling's colour", "120,160,220"},
};

/* Makes the element's line the current one. Its value is empty if the scene lacks it. */
static Span visit(Parser *parser, Slot slot)
{
    const Element *element = &parser->elements[slot];
    if (element->value.length > 0)
        parser->line = element->place;
    return element->value;
}

/* What is no colour is taken for a path, so that another program's use of the identifier, such as
 * "D 3,4", costs only a warning. */
static MaterialId optional_surface(Parser *parser, Slot slot)
{
    Span value = visit(parser, slot);
    if (value.length == 0)
        return MATERIAL_NONE;
    Rgb color;
    if (value_to_color(value, &color))
        return materials_add_color(parser, color);
    return materials_add_picture(parser, value, slot == SLOT_SPRITE);
}

static MaterialId wall_surface(Parser *parser, Slot slot)
{
    Span value = visit(parser, slot);
    if (value.length == 0)
        return MATERIAL_NONE;
    if (parser->options->strict && !memchr(value.start, ',', value.length))
        return materials_add_picture(parser, value, false);
    if (value_is_color_like(value))
        report_if_strict(parser, parser->line, "a colour for a wall");
    return materials_add(parser, value, false);
}

/* F and C are meant to be colours, so what could be a mistyped one is taken for that. */
static bool names_picture(const Parser *parser, Span value)
{
    Span first;
    Span others;
    int64_t level = 0;
    bool has_comma = span_split(value, ',', &first, &others);
    if (has_comma && span_to_integer(span_trim(first), -INT64_MAX, INT64_MAX, &level))
        return false;
    if (!parser->options->strict && value_is_color_like(value))
        return false;
    char path[PATH_CAPACITY];
    return syntax_has_path(value) || (!has_comma && paths_find(parser, value, PATH_OF_IMAGE, path));
}

/* The value without a fourth number from 0 to 255, or a fourth pair of hex digits; unchanged if it
 * has none. */
static Span without_alpha(Span value)
{
    if (value.length == strlen("0xrrggbbaa") && span_starts_with(value, "0x") &&
        !memchr(value.start, ',', value.length))
        return (Span){value.start, strlen("0xrrggbb")};
    Span color = value;
    while (color.length > 0 && color.start[color.length - 1] != ',')
        color.length--;
    int64_t alpha = 0;
    if (color.length == 0 ||
        !span_to_integer(span_trim(span_skip(value, color.length)), 0, UINT8_MAX, &alpha))
        return value;
    color.length--;
    return value_to_color(color, &(Rgb){0}) ? color : value;
}

/* Programs on MLX42 may write an alpha after their colours. In a plain scene it is a slip, and so
 * it is after one colour alone in a scene that could be ours. */
static void forgive_alpha(Parser *parser)
{
    Span *floor = &parser->elements[SLOT_FLOOR].value;
    Span *ceiling = &parser->elements[SLOT_CEILING].value;
    if (parser->has_foreign_ways ||
        (parser->has_bonus_characters && without_alpha(*floor).length < floor->length &&
         without_alpha(*ceiling).length < ceiling->length)) {
        *floor = without_alpha(*floor);
        *ceiling = without_alpha(*ceiling);
    }
}

/* F or C, unless a dialect's texture covers it. */
static MaterialId plane_surface(Parser *parser, Slot slot, Slot cover)
{
    MaterialId material = MATERIAL_NONE;
    Span value = visit(parser, slot);
    Rgb color;
    if (value.length > 0 && names_picture(parser, value)) {
        report_if_strict(parser, parser->line, "an image for the floor or ceiling");
        material = materials_add_picture(parser, value, false);
    } else if (value.length > 0 && value_read_color(parser, value, &color)) {
        material = materials_add_color(parser, color);
    }
    MaterialId covering = optional_surface(parser, cover);
    return covering != MATERIAL_NONE ? covering : material;
}

static bool has_value(const Parser *parser, Slot slot)
{
    return parser->elements[slot].value.length > 0;
}

static bool has_own_ceiling(const Parser *parser)
{
    return has_value(parser, SLOT_CEILING) || has_value(parser, SLOT_CEILING_TEXTURE);
}

static void report_missing(Parser *parser)
{
    bool replaced[SLOT_COUNT] = {
        [SLOT_FLOOR] = has_value(parser, SLOT_FLOOR_TEXTURE),
        [SLOT_CEILING] = has_own_ceiling(parser) || has_value(parser, SLOT_SKY) ||
                         has_value(parser, SLOT_SPARE_SKY),
    };
    Place place = parser->rows.count > 0 ? parser->rows.items[0] : parser->line;
    for (Slot slot = SLOT_NORTH; slot <= SLOT_CEILING; slot++) {
        if (parser->elements[slot].place.line > 0 || replaced[slot])
            continue;
        Diagnostic *item = report(parser, SEVERITY_ERROR, place, "%s, the %s, is missing",
                                  REQUIRED[slot].name, REQUIRED[slot].meaning);
        report_help(item, "add a line above the map, such as: %s %s", REQUIRED[slot].name,
                    REQUIRED[slot].example);
    }
}

static MaterialId or_stand_in(Parser *parser, MaterialId material)
{
    return material != MATERIAL_NONE ? material : materials_add_color(parser, STAND_IN_COLOR);
}

static void give_usual_picture(const Scene *scene, Tile *tile, MaterialId sprite)
{
    if (tile->texture == MATERIAL_NONE && tile->kind == TILE_DOOR)
        tile->texture = scene->door;
    if (tile->texture == MATERIAL_NONE && tile->kind == TILE_PROP && tile->symbol == '2' &&
        sprite != MATERIAL_NONE) {
        tile->texture = sprite;
        tile->prop.explosive = false;
    }
}

void surfaces_resolve(Parser *parser)
{
    Scene *scene = parser->scene;
    Place last_line = parser->line;
    report_missing(parser);
    forgive_alpha(parser);
    for (int face = 0; face < FACE_COUNT; face++) {
        int shown_on = parser->options->swap_faces || parser->faces_swapped
                           ? (face + FACE_COUNT / 2) % FACE_COUNT
                           : face;
        scene->walls[shown_on] = or_stand_in(parser, wall_surface(parser, (Slot)face));
    }
    scene->floor = or_stand_in(parser, plane_surface(parser, SLOT_FLOOR, SLOT_FLOOR_TEXTURE));
    scene->ceiling = or_stand_in(parser, plane_surface(parser, SLOT_CEILING, SLOT_CEILING_TEXTURE));
    scene->door = optional_surface(parser, SLOT_DOOR);
    scene->sky = optional_surface(parser, SLOT_SKY);
    if (scene->sky == MATERIAL_NONE && !has_own_ceiling(parser))
        scene->sky = optional_surface(parser, SLOT_SPARE_SKY);

    parser->sky_by_default =
        scene->sky != MATERIAL_NONE && !(parser->some_ceiling_is_sky && has_own_ceiling(parser));
    MaterialId sprite = optional_surface(parser, SLOT_SPRITE);
    for (int32_t id = 0; id < scene->tile_count; id++)
        give_usual_picture(scene, &scene->tiles[id], sprite);
    parser->line = last_line;
}
