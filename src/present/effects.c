#include "effects.h"

#include <math.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"

typedef struct PuffKind {
    BundledArt art; /* ART_COUNT for light alone */
    uint32_t ticks;
    float size;
    float rise, fall; /* in its life it goes up so far steadily, and down ever faster */
    float scatter;    /* and up to so far sideways */
    Rgb color;
    Fixed light_radius, light_intensity;
    uint32_t light_ticks;
} PuffKind;

static const PuffKind MUZZLE = {ART_COUNT, 4, .color = {255, 205, 140}, FIXED(4), FIXED(1.3), 4};
static const PuffKind SPARK = {ART_SPARK, 12, 0.28f, .color = {255, 255, 255}};
static const PuffKind BURST = {ART_SPARK,  16,         0.6f, .color = {255, 225, 170},
                               FIXED(2.5), FIXED(0.9), 6};
static const PuffKind SMOKE = {ART_SMOKE, 50, 0.55f, 0.25f, .color = {255, 255, 255}};
static const PuffKind WISP = {ART_SMOKE, 40, 0.22f, 0.1f, .color = {255, 255, 255}};
static const PuffKind ARC = {ART_SPARK, 30, 0.09f, 0.15f, 0.85f, 0.35f, .color = {150, 200, 255}};
static const PuffKind GLASS = {ART_SHARDS, 26, 0.5f, 0, 0.35f, .color = {255, 255, 255}};
static const PuffKind SHEET_GLASS = {ART_SHARDS, 32, 0.7f, 0, 0.3f, 0.3f, .color = {255, 255, 255}};
static const PuffKind EMBER = {ART_SPARK, 36, 0.12f, 1.6f, 1.8f, 1.2f, .color = {255, 170, 70}};
static const PuffKind BLAST = {ART_BLAST, 28,         1.5f, 0.3f, .color = {255, 200, 130},
                               FIXED(6),  FIXED(2.5), 20};

/* What each event leaves in the air. */
static const struct {
    const PuffKind *main;
    const PuffKind *bits;
    int32_t bit_count;
} PUFFS_OF[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_SHOT] = {&MUZZLE, NULL, 0},
    [GAME_EVENT_IMPACT] = {&SPARK, NULL, 0},
    [GAME_EVENT_ENEMY_HURT] = {&SPARK, NULL, 0},
    [GAME_EVENT_ENEMY_ARMOUR] = {&SPARK, NULL, 0},
    [GAME_EVENT_BOLT_BURST] = {&BURST, NULL, 0},
    [GAME_EVENT_LAMP_BROKEN] = {&GLASS, &WISP, 1},
    [GAME_EVENT_LAMP_DOUSED] = {&WISP, NULL, 0},
    [GAME_EVENT_PANE_BROKEN] = {&SHEET_GLASS, &SHEET_GLASS, 3},
    [GAME_EVENT_PANEL_CUT] = {&WISP, &ARC, 3},
    [GAME_EVENT_EXPLOSION] = {&BLAST, &EMBER, 10},
    [GAME_EVENT_ENEMY_DIED] = {&BURST, &SMOKE, 1},
    [GAME_EVENT_ENEMY_TAKEN_DOWN] = {&SMOKE, NULL, 0},
};

static const Flash BOLT_LIGHT = {
    .color = {255, 120, 60}, .radius = FIXED(2.5), .intensity = FIXED(0.8)};
static const int64_t BOLT_LIGHT_RANGE_SQUARED = FIXED(14 * 14);
enum { MAX_BOLT_LIGHTS = 4, PICK_UP_GLOW_TICKS = 15 };

/* A puff is at most this much of its distance across, so that it never blinds the player. */
static const float LARGEST_LOOK = 0.75f;

static float either_way(Effects *effects, float most)
{
    return (2 * random_fraction(&effects->random) - 1) * most;
}

static void add_puff(Effects *effects, const PuffKind *kind, Vec2 position, Fixed z, uint32_t tick)
{
    Puff *puff = &effects->puffs[effects->oldest];
    *puff = (Puff){kind, position, fixed_to_float(z), .born = tick};
    puff->z += either_way(effects, 0.04f + kind->scatter / 3);
    puff->drift_x = either_way(effects, kind->scatter);
    puff->drift_y = either_way(effects, kind->scatter);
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
    if (event->kind == GAME_EVENT_PICK_UP || event->kind == GAME_EVENT_DECOY_TAKEN)
        effects->pick_up_glow = 1;
    if (!PUFFS_OF[event->kind].main)
        return;
    for (int32_t i = 0; i < PUFFS_OF[event->kind].bit_count; i++)
        add_puff(effects, PUFFS_OF[event->kind].bits, event->position, event->z, game->tick);
    add_puff(effects, PUFFS_OF[event->kind].main, in_front(game, event->position), event->z,
             game->tick);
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
                            const Camera *camera, float fraction, Sprite *out)
{
    for (const Puff *puff = effects->puffs; puff < effects->puffs + EFFECTS_MAX_PUFFS; puff++) {
        const PuffKind *kind = puff->kind;
        if (!kind || kind->art == ART_COUNT)
            continue;
        const float phase =
            ((float)(game->tick - puff->born) + fraction) / (float)(kind->ticks + 1);
        const float x = fixed_to_float(puff->position.x) + puff->drift_x * phase;
        const float y = fixed_to_float(puff->position.y) + puff->drift_y * phase;
        const float size = min_f(kind->size, LARGEST_LOOK * hypotf(x - camera->x, y - camera->y));
        *out++ = (Sprite){
            .x = x,
            .y = y,
            .z = puff->z - size / 2 + (kind->rise - kind->fall * phase) * phase,
            .width = size,
            .height = size,
            .texture = sheet_at_phase(&art->bundled[kind->art], phase),
            .glow = kind->color,
            .opacity = (uint8_t)(UINT8_MAX * (1 - phase * phase)),
        };
    }
    return out;
}

/* Of something at a height, above the floor there. */
static Fixed lift_of(const Game *game, Vec2 position, Fixed z)
{
    return max_i32(z - world_floor(game->world, cell_of(position)), FIXED(0.1));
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
        out[count].lift = lift_of(game, game->bolts[i].position, game->bolts[i].z);
        out[count++].position = game->bolts[i].position;
    }
    for (int32_t i = 0; i < EFFECTS_MAX_PUFFS && count < LIGHT_MAX_FLASHES; i++) {
        const Puff *puff = &effects->puffs[i];
        const uint32_t age = game->tick - puff->born;
        if (!puff->kind || age >= puff->kind->light_ticks || strength <= 0)
            continue;
        const float fade = strength * (1 - (float)age / (float)puff->kind->light_ticks);
        out[count++] = (Flash){puff->position, puff->kind->color, puff->kind->light_radius,
                               (Fixed)((float)puff->kind->light_intensity * fade),
                               lift_of(game, puff->position, (Fixed)(puff->z * FIXED_ONE))};
    }
    return count;
}
