#include "billboards.h"

#include <math.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"

static const Rgb WHITE = {255, 255, 255};

/* In cells. */
static const float LAMP_SIZE = 1;
static const float KEY_HOVER = 0.1f;
static const float BOLT_SIZE = 0.35f;
static const float ENEMY_SHADOW = 0.3f;

/* A dying machine throws sparks in its colour; its last frames have no glow. */
static const Rgb VISOR_COLORS[ENEMY_STATE_COUNT] = {
    [ENEMY_IDLE] = {90, 210, 255},       [ENEMY_PATROL] = {90, 210, 255},
    [ENEMY_SUSPICIOUS] = {255, 220, 60}, [ENEMY_SEARCH] = {255, 150, 30},
    [ENEMY_CHASE] = {255, 45, 30},       [ENEMY_ATTACK] = {255, 70, 45},
    [ENEMY_HURT] = {255, 255, 255},      [ENEMY_DEAD] = {255, 190, 110},
};

/* Standing on the floor, as wide as its picture's shape makes it. */
static Sprite upright(const Texture *texture, Vec2 position, float height)
{
    return (Sprite){
        .x = fixed_to_float(position.x),
        .y = fixed_to_float(position.y),
        .width = height * (float)texture_width(texture) / (float)texture_height(texture),
        .height = height,
        .texture = texture,
        .glow = WHITE,
        .opacity = UINT8_MAX,
    };
}

static Vec2 between(Vec2 previous, Vec2 present, float fraction)
{
    return vec2_add(previous,
                    vec2_scale(vec2_sub(present, previous), (Fixed)(fraction * FIXED_ONE)));
}

static Rgb dimmed(Rgb color, float level)
{
    return (Rgb){(uint8_t)((float)color.r * level), (uint8_t)((float)color.g * level),
                 (uint8_t)((float)color.b * level)};
}

static Sprite prop_sprite(const Thing *thing, const Art *art, uint32_t tick)
{
    const TileProp *prop = &thing->tile->prop;
    Sprite sprite = upright(sheet_at_tick(art_for_thing(art, (Cell){thing->x, thing->y}), tick),
                            vec2_cell_centre(thing->x, thing->y), fixed_to_float(prop->size));
    sprite.z = prop->hang ? 1 - sprite.height : 0;
    sprite.shadow_radius = prop->hang ? 0 : min_f(sprite.width * 0.36f, 0.5f);
    sprite.highlight = dimmed(WHITE, fixed_to_float(prop->glow));
    return sprite;
}

static Sprite lamp_sprite(const Lamp *lamp, const Sheet *sheet, uint32_t tick)
{
    const bool is_bundled = lamp->tile->texture == MATERIAL_NONE;
    const int32_t state = lamp->broken ? LAMP_BROKEN : lamp->on ? LAMP_ON : LAMP_OFF;
    Sprite sprite = upright(is_bundled ? sheet->frames[state] : sheet_at_tick(sheet, tick),
                            lamp->position, LAMP_SIZE);
    /* A bulb looks paler than its light, as it saturates the eye. */
    const Rgb bulb = {(uint8_t)(85 + lamp->color.r * 2 / 3), (uint8_t)(85 + lamp->color.g * 2 / 3),
                      (uint8_t)(85 + lamp->color.b * 2 / 3)};
    sprite.glow = dimmed(bulb, sqrtf(fixed_to_float(lamp->level)));
    return sprite;
}

static Sprite item_sprite(const Item *item, const Art *art, uint32_t tick, float fraction)
{
    enum { HOVER_TICKS = 150 };
    const PickupKind *kind = &PICKUP_KINDS[item->pickup];
    Sprite sprite = upright(sheet_at_tick(art_for_thing(art, item->cell), tick),
                            cell_centre(item->cell), kind->size);
    sprite.shadow_radius = sprite.height * 0.4f;
    if (kind->hovers)
        sprite.z = KEY_HOVER + 0.02f * sinf(((float)(tick % HOVER_TICKS) + fraction) *
                                            (2 * PI_F / HOVER_TICKS));
    return sprite;
}

static const Texture *enemy_frame(const Enemy *enemy, const Sheet *sheet, Vec2 viewer)
{
    static const int32_t FIRST_ROW[] = {
        [ANIMATION_STAND] = ENEMY_ROW_STAND,     [ANIMATION_WALK] = ENEMY_ROW_WALK,
        [ANIMATION_WIND_UP] = ENEMY_ROW_WIND_UP, [ANIMATION_STRIKE] = ENEMY_ROW_STRIKE,
        [ANIMATION_HURT] = ENEMY_ROW_HURT,       [ANIMATION_DIE] = ENEMY_ROW_DEATH,
    };
    const EnemyPose pose = enemy_pose(enemy);
    int32_t row = FIRST_ROW[pose.animation];
    if (pose.animation == ANIMATION_DIE)
        return sheet_at_phase(sheet, row * ENEMY_VIEW_COUNT, ENEMY_VIEW_COUNT,
                              fixed_to_float(pose.phase));
    if (pose.animation == ANIMATION_WALK)
        row += fixed_floor(pose.phase * ENEMY_WALK_ROWS);
    return sheet->frames[row * ENEMY_VIEW_COUNT + enemy_view(enemy, viewer)];
}

static Sprite enemy_sprite(const Enemy *enemy, const Art *art, Vec2 viewer, float fraction)
{
    Sprite sprite = upright(enemy_frame(enemy, &art->bundled[ART_ENEMY + enemy->type], viewer),
                            between(enemy->previous_position, enemy->position, fraction), 1);
    sprite.glow = VISOR_COLORS[enemy->state];
    sprite.shadow_radius = ENEMY_SHADOW;
    if (enemy->state == ENEMY_HURT)
        sprite.highlight = dimmed(WHITE, 0.5f * (1 - fixed_to_float(enemy_pose(enemy).phase)));
    return sprite;
}

static Sprite bolt_sprite(const Bolt *bolt, const Art *art, float fraction)
{
    Sprite sprite = upright(art->bundled[ART_BOLT].frames[bolt->age / 3 % EFFECT_FRAMES],
                            between(bolt->previous_position, bolt->position, fraction), BOLT_SIZE);
    sprite.z =
        lerp_f(fixed_to_float(bolt->previous_z), fixed_to_float(bolt->z), fraction) - BOLT_SIZE / 2;
    return sprite;
}

size_t billboards_capacity(const Scene *scene)
{
    return scene->thing_count + GAME_MAX_BOLTS;
}

Sprite *billboards_add(const Game *game, const Art *art, float fraction, Sprite *out)
{
    const Scene *scene = game->scene;
    for (size_t i = 0; i < scene->thing_count; i++)
        if (scene->things[i].tile->kind == TILE_PROP)
            *out++ = prop_sprite(&scene->things[i], art, game->tick);
    for (int32_t i = 0; i < game->world->lamp_count; i++) {
        const Lamp *lamp = &game->world->lamps[i];
        const Sheet *sheet = art_for_thing(art, lamp->cell);
        if (sheet)
            *out++ = lamp_sprite(lamp, sheet, game->tick);
    }
    for (int32_t i = 0; i < game->item_count; i++)
        if (!game->items[i].taken)
            *out++ = item_sprite(&game->items[i], art, game->tick, fraction);
    for (int32_t i = 0; i < game->enemy_count; i++)
        *out++ = enemy_sprite(&game->enemies[i], art, game->player.pose.position, fraction);
    for (int32_t i = 0; i < game->bolt_count; i++)
        *out++ = bolt_sprite(&game->bolts[i], art, fraction);
    return out;
}
