#include "breakage.h"

#include "alarm.h"
#include "clues.h"
#include "enemy_rules.h"
#include "noise.h"

void breakage_put_out(Game *game, Lamp *lamp, GameEventKind event)
{
    lamp->broken = true;
    game_emit(game, event, (Spot){lamp->position, lamp->z}, (int32_t)(lamp - game->world->lamps),
              0);
    if (lamp->on)
        clue_leave(game, CLUE_LAMP, lamp->cell);
    if (event == GAME_EVENT_LAMP_BROKEN)
        noise_make(game, lamp->position, TUNING.noise.lamp, NOISE_CLEAR);
}

static void break_pane(Game *game, Pane *pane)
{
    if (!pane->tile->pane.breakable || pane->broken)
        return;
    world_break_pane(game->world, pane);
    game_emit(game, GAME_EVENT_PANE_BROKEN, spot_in(game->world, pane->cell),
              (int32_t)(pane - game->world->panes), 0);
    noise_make(game, cell_centre(pane->cell), TUNING.noise.pane, NOISE_ALARMING);
}

static void light_fuse(Game *game, const SolidProp *prop, int32_t ticks)
{
    for (int32_t i = 0; i < game->fuse_count; i++)
        if (cell_equal(game->fuses[i].cell, prop->cell))
            return;
    if (prop->tile->prop.explosive && game->fuse_count < GAME_MAX_FUSES)
        game->fuses[game->fuse_count++] = (Fuse){prop->cell, ticks};
}

void breakage_strike(Game *game, const RayHit *hit, bool is_shot)
{
    World *world = game->world;
    if (hit->target == RAY_PANE)
        break_pane(game, &world->panes[hit->index]);
    if (hit->target == RAY_PROP && is_shot)
        light_fuse(game, &world->props[hit->index], 0);
    const int32_t panel =
        hit->target == RAY_WALL ? world_switch_at(world, hit->cell.x, hit->cell.y) : -1;
    if (panel >= 0 && panel_is_live(&world->switches[panel]))
        alarm_cut_panel(game, &world->switches[panel]);
}

/* 1 at the blast, to 0 at its edge or behind cover. */
static Fixed force_at(const Game *game, Spot blast, Spot spot)
{
    const Fixed radius = TUNING.blast.radius;
    if (!is_within(blast.at, spot.at, radius) || !spot_reaches(game->world, blast, spot, RAY_SHOT))
        return 0;
    const Fixed distance =
        vec2_length((Vec2){distance_between(blast.at, spot.at), spot.z - blast.z});
    return max_i32(FIXED_ONE - fixed_div(distance, radius), 0);
}

/* A pane would stop a ray to its own middle, so the ray ends just short of that. */
static void wreck_cell(Game *game, Spot blast, Cell cell)
{
    World *world = game->world;
    Spot spot = spot_in(world, cell);
    const SolidProp *prop = world_standing_prop(world, cell);
    if (prop && force_at(game, blast, spot) > 0)
        light_fuse(game, prop, TUNING.blast.fuse_ticks);
    const int32_t lamp = world_lamp_at(world, cell.x, cell.y);
    if (lamp >= 0 && lamp_can_break(&world->lamps[lamp]) &&
        force_at(game, blast, (Spot){spot.at, world->lamps[lamp].z}) > 0)
        breakage_put_out(game, &world->lamps[lamp], GAME_EVENT_LAMP_BROKEN);
    spot.at = vec2_add(spot.at, vec2_scale(vec2_sub(blast.at, spot.at), FIXED(0.05)));
    if (world_cell(world, cell.x, cell.y) == CELL_PANE && force_at(game, blast, spot) > 0)
        break_pane(game, &world->panes[world_pane_at(world, cell.x, cell.y)]);
}

static void explode(Game *game, Cell cell)
{
    const BlastTuning *tuning = &TUNING.blast;
    const int32_t index = world_prop_at(game->world, cell.x, cell.y);
    if (index < 0 || game->world->props[index].destroyed)
        return;
    game->world->props[index].destroyed = true;
    const Spot blast = spot_in(game->world, cell);
    game_emit(game, GAME_EVENT_EXPLOSION, blast, index, 0);

    const Fixed on_player = force_at(game, blast, player_head(&game->player.pose));
    if (fixed_mul(tuning->player_damage, on_player) > 0)
        player_wound(game, fixed_mul(tuning->player_damage, on_player), blast.at);
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const int32_t damage = fixed_mul(tuning->damage, force_at(game, blast, enemy_eye(enemy)));
        if (enemy->state != ENEMY_DEAD && damage > 0)
            enemy_wound(game, enemy, damage, blast.at);
    }
    const int32_t reach = fixed_floor(tuning->radius);
    for (int32_t y = cell.y - reach; y <= cell.y + reach; y++)
        for (int32_t x = cell.x - reach; x <= cell.x + reach; x++)
            wreck_cell(game, blast, (Cell){x, y});
    noise_make(game, blast.at, tuning->noise, NOISE_ALARMING);
}

void breakage_tick(Game *game)
{
    for (int32_t i = game->fuse_count - 1; i >= 0; i--) {
        const Fuse fuse = game->fuses[i];
        if (game->fuses[i].ticks-- > 0)
            continue;
        game->fuses[i] = game->fuses[--game->fuse_count];
        explode(game, fuse.cell);
    }
}
