#include "billboards.h"

#include <math.h>

#include "figures.h"
#include "upright.h"

/* In cells. */
static const float LAMP_SIZE = 1;
static const float BULB_ON_STAND = 0.62f; /* of a standing lamp's picture */
static const float WIDEST_STAND = 0.7f;
static const float KEY_HOVER = 0.1f;
static const float BOLT_SIZE = 0.35f;
static const float DECOY_SIZE = 0.22f;

static const Terrain *terrain_under(const Art *art, Cell cell)
{
    return scene_terrain_at(art->scene, cell.x, cell.y);
}

static Sprite standing_in(const Art *art, Cell cell, const Texture *texture, float height)
{
    return upright(texture, cell_centre(cell), height_to_fixed(terrain_under(art, cell)->bottom),
                   height);
}

static void hang(Sprite *sprite, const Art *art, Cell cell)
{
    sprite->z = height_to_float(terrain_under(art, cell)->top) - sprite->height;
}

static Sprite prop_sprite(const Thing *thing, const Game *game, const Art *art)
{
    const TileProp *prop = &thing->tile->prop;
    const Cell cell = thing_cell(thing);
    if (prop->solid && !world_standing_prop(game->world, cell) && game->has_combat)
        return standing_in(art, cell, art->bundled[ART_DEBRIS].frames[0], 1);
    Sprite sprite = standing_in(art, cell, sheet_at_tick(art_for_thing(art, cell), game->tick),
                                fixed_to_float(prop->size));
    if (prop->hang)
        hang(&sprite, art, cell);
    else
        sprite.shadow_radius = min_f(sprite.width * 0.36f, 0.5f);
    sprite.highlight = rgb_dimmed(sprite_white(), fixed_to_float(prop->glow));
    return sprite;
}

static Sprite lamp_sprite(const Lamp *lamp, const Sheet *sheet, const Art *art, uint32_t tick)
{
    const bool is_bundled = lamp->tile->texture == MATERIAL_NONE;
    const int32_t state = lamp->broken                  ? LAMP_BROKEN
                          : lamp->level > 0 || lamp->on ? LAMP_ON
                                                        : LAMP_OFF;
    Sprite sprite = standing_in(
        art, lamp->cell, is_bundled ? sheet->frames[state] : sheet_at_tick(sheet, tick), LAMP_SIZE);
    const float lift = fixed_to_float(lamp->z) - sprite.z;
    const bool stands = is_bundled && sheet != &art->bundled[ART_CEILING_LAMP];
    if (stands && lift > LAMP_SIZE) {
        /* High in the open, it is a lamp post. */
        sprite.height = lift / BULB_ON_STAND;
        sprite.width = min_f(sprite.width * sprite.height, WIDEST_STAND);
    } else if (!stands && lamp->tile->light.fixture == FIXTURE_CEILING) {
        hang(&sprite, art, lamp->cell);
    }
    /* A bulb looks paler than its light, as it saturates the eye. */
    const Rgb bulb = {(uint8_t)(85 + lamp->color.r * 2 / 3), (uint8_t)(85 + lamp->color.g * 2 / 3),
                      (uint8_t)(85 + lamp->color.b * 2 / 3)};
    sprite.glow = rgb_dimmed(bulb, sqrtf(fixed_to_float(lamp->level)));
    return sprite;
}

static Sprite item_sprite(const Item *item, const Art *art, uint32_t tick, float fraction)
{
    enum { HOVER_TICKS = 150 };
    const PickupKind *kind = &PICKUP_KINDS[item->pickup];
    Sprite sprite = standing_in(art, item->cell,
                                sheet_at_tick(art_for_thing(art, item->cell), tick), kind->size);
    sprite.shadow_radius = sprite.height * 0.4f;
    if (kind->hovers)
        sprite.z += KEY_HOVER + 0.02f * sinf(((float)(tick % HOVER_TICKS) + fraction) *
                                             (2 * PI_F / HOVER_TICKS));
    return sprite;
}

static Sprite bolt_sprite(const Bolt *bolt, const Art *art, Fixed fraction)
{
    Sprite sprite = upright(art->bundled[ART_BOLT].frames[bolt->age / 3 % EFFECT_FRAMES],
                            point_between_ticks(bolt->previous_position, bolt->position, fraction),
                            between_ticks(bolt->previous_z, bolt->z, fraction), BOLT_SIZE);
    sprite.z -= BOLT_SIZE / 2;
    return sprite;
}

/* It winks where it lies, so that it can be found again in the dark. */
static Sprite decoy_sprite(const Decoy *decoy, const Art *art, Fixed fraction)
{
    Sprite sprite =
        upright(art->bundled[ART_DECOY].frames[0],
                point_between_ticks(decoy->previous_position, decoy->position, fraction),
                between_ticks(decoy->previous_z, decoy->z, fraction), DECOY_SIZE);
    sprite.shadow_radius = DECOY_SIZE * 0.4f;
    if (decoy->lying_ticks % TICKS_PER_SECOND < TICKS_PER_SECOND / 4)
        sprite.highlight = rgb_dimmed(sprite_white(), 0.35f);
    return sprite;
}

size_t billboards_capacity(const Scene *scene)
{
    return scene->thing_count + GAME_MAX_BOLTS + GAME_MAX_DECOYS;
}

Sprite *billboards_add(const Game *game, const Art *art, Vec2 viewer, float fraction, Sprite *out)
{
    const Scene *scene = game->scene;
    for (size_t i = 0; i < scene->thing_count; i++)
        if (scene->things[i].tile->kind == TILE_PROP)
            *out++ = prop_sprite(&scene->things[i], game, art);
    for (int32_t i = 0; i < game->world->lamp_count; i++) {
        const Lamp *lamp = &game->world->lamps[i];
        const Sheet *sheet = art_for_thing(art, lamp->cell);
        if (sheet)
            *out++ = lamp_sprite(lamp, sheet, art, game->tick);
    }
    for (int32_t i = 0; i < game->item_count; i++)
        if (!game->items[i].taken)
            *out++ = item_sprite(&game->items[i], art, game->tick, fraction);
    for (int32_t i = 0; i < game->enemy_count; i++)
        *out++ = figure_of(&game->enemies[i], art, viewer, fraction);
    const Fixed between = (Fixed)(fraction * FIXED_ONE);
    for (int32_t i = 0; i < game->bolt_count; i++)
        *out++ = bolt_sprite(&game->bolts[i], art, between);
    for (int32_t i = 0; game->has_combat && i < game->decoy_count; i++)
        *out++ = decoy_sprite(&game->decoys[i], art, between);
    return out;
}
