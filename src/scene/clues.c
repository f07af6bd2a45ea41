#include "clues.h"

#include "cub3d/base/array.h"
#include "paths.h"
#include "values.h"

/* Lines that could stand for an element. */
typedef struct {
    CluePicture faces[FACE_COUNT], wall, door, floor, ceiling;
    CluePicture sprites[8]; /* S, and more lines like it */
    int32_t sprite_count;
} Spares;

static Role lower(Role a, Role b)
{
    return a < b ? a : b;
}

static void keep_first(CluePicture *kept, StrayLine *line, Span path)
{
    if (!kept->line && path.length > 0)
        *kept = (CluePicture){line, path};
}

static void note_clue(HeaderClue *clue, const ForeignLine *line, StrayLine *source)
{
    if (line->is_loose && clue->line > 0)
        return;
    if (clue->line == 0 || clue->is_loose)
        *clue = (HeaderClue){.line = line->place.line,
                             .is_loose = line->is_loose,
                             .stated = ROLE_NONE,
                             .hinted = ROLE_NONE};
    if (line->is_loose) {
        clue->hinted = line->stated != ROLE_NONE ? line->stated : line->hinted;
        keep_first(&clue->picture, source, line->picture);
        return;
    }
    source->is_used |= line->picture.length == 0;
    if (line->picture.length > 0 && (line->stated == ROLE_FLOOR || line->stated == ROLE_CEILING)) {
        keep_first(line->stated == ROLE_FLOOR ? &clue->floor : &clue->ceiling, source,
                   line->picture);
        return;
    }
    clue->stated = lower(clue->stated, line->stated);
    if (!clue->picture.line)
        clue->hinted = line->hinted;
    keep_first(&clue->picture, source, line->picture);
}

static void note_spare(Spares *spares, const ForeignLine *line, StrayLine *source)
{
    const Span value = value_to_color(line->rest, &(Rgb){0}) ? line->rest : line->picture;
    const Role role = line->stated != ROLE_NONE ? line->stated : line->hinted;
    const Face face = foreign_line_face(line);
    if (role == ROLE_WALL || span_is(line->identifier, "1"))
        keep_first(&spares->wall, source, value);
    if (line->symbol && !line->is_loose)
        return;
    if (role == ROLE_DOOR)
        keep_first(&spares->door, source, line->picture);
    else if (face != FACE_COUNT)
        keep_first(&spares->faces[face], source, value);
    else if (line->is_loose && line->stated == ROLE_FLOOR)
        keep_first(&spares->floor, source, value);
    else if (line->is_loose && line->stated == ROLE_CEILING)
        keep_first(&spares->ceiling, source, value);
    else if (!line->symbol && line->identifier.length == 2 && line->identifier.start[0] == 'S' &&
             line->identifier.start[1] != 'K' && line->picture.length > 0 &&
             spares->sprite_count < ARRAY_COUNT(spares->sprites))
        spares->sprites[spares->sprite_count++] = (CluePicture){source, line->picture};
}

static bool has_element(const Parser *parser, Slot slot)
{
    return parser->elements[slot].place.line > 0;
}

static void supply(Parser *parser, Slot slot, CluePicture picture)
{
    if (!picture.line || has_element(parser, slot))
        return;
    picture.line->is_used = true;
    parser->elements[slot] =
        (Element){place_within(picture.line->place, picture.path.start), picture.path};
}

static bool is_found(const Parser *parser, CluePicture picture)
{
    char path[PATH_CAPACITY];
    return picture.line && paths_find(parser, picture.path, PATH_OF_IMAGE, path);
}

/* A slip spoils one or two of the walls' lines; another dialect lacks all four. */
static void supply_elements(Parser *parser, const Spares *spares)
{
    bool has_some_wall = false;
    for (Slot slot = SLOT_NORTH; slot <= SLOT_WEST; slot++)
        has_some_wall |= has_element(parser, slot);
    for (Face face = 0; !has_some_wall && face < FACE_COUNT; face++)
        supply(parser, (Slot)face, spares->faces[face].line ? spares->faces[face] : spares->wall);
    /* Beside N, E and W, the line S is the south wall's. */
    if (!has_some_wall && has_element(parser, SLOT_NORTH) && !has_element(parser, SLOT_SOUTH)) {
        parser->elements[SLOT_SOUTH] = parser->elements[SLOT_SPRITE];
        parser->elements[SLOT_SPRITE] = (Element){0};
    }
    supply(parser, SLOT_DOOR, spares->door);
    const bool is_plain = !parser->has_bonus_characters && has_some_wall;
    if ((!has_element(parser, SLOT_FLOOR) && !is_plain) || is_found(parser, spares->floor))
        supply(parser, SLOT_FLOOR_TEXTURE, spares->floor);
    if (!has_element(parser, SLOT_CEILING) && !is_plain)
        supply(parser, SLOT_CEILING_TEXTURE, spares->ceiling);
}

/* Where S is the picture of 2, lines such as SA and SB are those of the next digits. */
static void deal_sprites(const Parser *parser, const Spares *spares,
                         const int32_t counts[SCENE_TILE_COUNT], HeaderClue clues[SCENE_TILE_COUNT])
{
    for (int32_t i = 0; i < spares->sprite_count && '3' + i <= '9'; i++) {
        const CluePicture picture = spares->sprites[i];
        picture.line->is_used |= parser_info(parser, '3' + i)->declared.line > 0;
        if (counts['3' + i] > 0 && clues['3' + i].line == 0)
            clues['3' + i] = (HeaderClue){.line = picture.line->place.line,
                                          .is_loose = true,
                                          .stated = ROLE_NONE,
                                          .hinted = ROLE_NONE,
                                          .picture = picture};
    }
}

void clues_gather(Parser *parser, const int32_t counts[SCENE_TILE_COUNT],
                  HeaderClue clues[SCENE_TILE_COUNT])
{
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        clues[symbol] = (HeaderClue){.stated = ROLE_NONE, .hinted = ROLE_NONE};
    Spares spares = {0};
    const bool has_sprite = has_element(parser, SLOT_SPRITE);
    for (int32_t i = 0; i < parser->stray_lines.count; i++) {
        StrayLine *source = &parser->stray_lines.items[i];
        const ForeignLine line = foreign_line_read(parser, source->place, counts);
        source->picture = line.picture;
        parser->foreign_pictures += line.picture.length > 0 && !source->is_dialect;
        source->is_used = line.symbol && parser_info(parser, line.symbol)->declared.line > 0;
        if (line.symbol && !(line.is_loose && line.symbol == '2' && has_sprite))
            note_clue(&clues[(uint8_t)line.symbol], &line, source);
        note_spare(&spares, &line, source);
    }
    supply_elements(parser, &spares);
    if (has_sprite)
        deal_sprites(parser, &spares, counts, clues);
}
