#include "effects.h"

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"

typedef struct PuffKind {
    BundledArt art; /* ART_COUNT for light alone */
    uint32_t ticks;
    float size, rise; /* cells; it rises so far in its life */
    Rgb color;
    Fixed light_radius, light_intensity;
    uint32_t light_ticks;
} PuffKind;

static const PuffKind MUZZLE = {ART_COUNT, 4, 0, 0, {255, 205, 140}, FIXED(4), FIXED(1.3), 4};
static const PuffKind SPARK = {ART_SPARK, 12, 0.28f, 0, {255, 255, 255}, 0, 0, 0};
static const PuffKind BURST = {ART_SPARK, 16, 0.6f, 0, {255, 225, 170}, FIXED(2.5), FIXED(0.9), 6};
static const PuffKind SMOKE = {ART_SMOKE, 50, 0.55f, 0.25f, {255, 255, 255}, 0, 0, 0};

static const Flash BOLT_LIGHT = {
    .color = {255, 120, 60}, .radius = FIXED(2.5), .intensity = FIXED(0.8)};
static const int64_t BOLT_LIGHT_RANGE_SQUARED = FIXED(14 * 14);
enum { MAX_BOLT_LIGHTS = 4, PICK_UP_GLOW_TICKS = 15 };

static const float CHEST_HEIGHT = 0.45f;
static const float LAMP_HEIGHT = 0.82f;

static void add_puff(Effects *effects, const PuffKind *kind, Vec2 position, float z, uint32_t tick)
{
    const float scatter = (random_fraction(&effects->random) - 0.5f) * 0.08f;
    effects->puffs[effects->oldest] = (Puff){kind, position, z + scatter, tick};
    effects->oldest = (effects->oldest + 1) % EFFECTS_MAX_PUFFS;
}

/* A little toward the player, so that a spark is drawn in front of what it struck. */
static Vec2 in_front(const Game *game, Vec2 position)
{
    const Vec2 toward = vec2_normalize(vec2_sub(game->player.pose.position, position));
    return vec2_add(position, vec2_scale(toward, FIXED(0.1)));
}

static void follow_event(Effects *effects, const Game *game, const GameEvent *event)
{
    const uint32_t tick = game->tick;
    switch (event->kind) {
    case GAME_EVENT_SHOT:
        add_puff(effects, &MUZZLE, game->player.pose.position, CHEST_HEIGHT, tick);
        break;
    case GAME_EVENT_IMPACT:
    case GAME_EVENT_ENEMY_HURT:
    case GAME_EVENT_ENEMY_ARMOUR:
        add_puff(effects, &SPARK, in_front(game, event->position), CHEST_HEIGHT, tick);
        break;
    case GAME_EVENT_BOLT_BURST:
        add_puff(effects, &BURST, event->position, CHEST_HEIGHT, tick);
        break;
    case GAME_EVENT_LAMP_BROKEN:
        add_puff(effects, &BURST, in_front(game, event->position), LAMP_HEIGHT, tick);
        break;
    case GAME_EVENT_ENEMY_DIED:
        add_puff(effects, &BURST, in_front(game, event->position), CHEST_HEIGHT, tick);
        add_puff(effects, &SMOKE, event->position, CHEST_HEIGHT, tick);
        break;
    case GAME_EVENT_ENEMY_TAKEN_DOWN:
        add_puff(effects, &SMOKE, event->position, CHEST_HEIGHT, tick);
        break;
    case GAME_EVENT_PICK_UP:
        effects->pick_up_glow = 1;
        break;
    default:
        break;
    }
}

void effects_tick(Effects *effects, const Game *game)
{
    effects->pick_up_glow = max_f(effects->pick_up_glow - 1.0f / PICK_UP_GLOW_TICKS, 0);
    effects->ticks_dead += game->outcome == OUTCOME_DEAD;
    for (Puff *puff = effects->puffs; puff < effects->puffs + EFFECTS_MAX_PUFFS; puff++)
        if (puff->kind && game->tick - puff->born >= puff->kind->ticks)
            puff->kind = NULL;
    for (int32_t i = 0; game->has_combat && i < game->event_count; i++)
        follow_event(effects, game, &game->events[i]);
}

Sprite *effects_add_sprites(const Effects *effects, const Game *game, const Art *art,
                            float fraction, Sprite *out)
{
    for (const Puff *puff = effects->puffs; puff < effects->puffs + EFFECTS_MAX_PUFFS; puff++) {
        const PuffKind *kind = puff->kind;
        if (!kind || kind->art == ART_COUNT)
            continue;
        const float phase =
            ((float)(game->tick - puff->born) + fraction) / (float)(kind->ticks + 1);
        *out++ = (Sprite){
            .x = fixed_to_float(puff->position.x),
            .y = fixed_to_float(puff->position.y),
            .z = puff->z - kind->size / 2 + kind->rise * phase,
            .width = kind->size,
            .height = kind->size,
            .texture = sheet_at_phase(&art->bundled[kind->art], 0, EFFECT_FRAMES, phase),
            .glow = kind->color,
            .opacity = (uint8_t)(UINT8_MAX * (1 - phase * phase)),
        };
    }
    return out;
}

int32_t effects_flashes(const Effects *effects, const Game *game, float strength,
                        Flash out[LIGHT_MAX_FLASHES])
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->bolt_count && count < MAX_BOLT_LIGHTS; i++) {
        const Vec2 away = vec2_sub(game->bolts[i].position, game->player.pose.position);
        if (vec2_dot(away, away) > BOLT_LIGHT_RANGE_SQUARED)
            continue;
        out[count] = BOLT_LIGHT;
        out[count++].position = game->bolts[i].position;
    }
    for (int32_t i = 0; i < EFFECTS_MAX_PUFFS && count < LIGHT_MAX_FLASHES; i++) {
        const Puff *puff = &effects->puffs[i];
        const uint32_t age = game->tick - puff->born;
        if (!puff->kind || age >= puff->kind->light_ticks || strength <= 0)
            continue;
        const float fade = strength * (1 - (float)age / (float)puff->kind->light_ticks);
        out[count++] = (Flash){puff->position, puff->kind->color, puff->kind->light_radius,
                               (Fixed)((float)puff->kind->light_intensity * fade)};
    }
    return count;
}
