/* A thief's tools: decoys, darts, the torch and leaning. */
#include "cub3d/game/appearance.h"

#include "body.h"
#include "breakage.h"
#include "noise.h"
#include "player_rules.h"

static const Fixed HAND_BELOW_EYE = FIXED(0.08);
static const Fixed DECOY_CLEARANCE = FIXED(0.05); /* from a ceiling */

/* False, with an event that says so, if there is none. */
static bool has_stock(Game *game, int32_t count, Stock stock)
{
    if (count == 0)
        player_emit(game, GAME_EVENT_OUT_OF, stock);
    return count > 0;
}

/* Thrown level, it meets level ground after its whole flight, from any height of hand. With no room
 * for another, the first that was thrown is lost. */
static void throw_decoy(Game *game)
{
    const ToolTuning *tools = &TUNING.tools;
    const PlayerPose *pose = &game->player.pose;
    const int32_t ticks = tools->flight_ticks;
    const Fixed z = player_eye_height(pose) - HAND_BELOW_EYE, speed = tools->throw_range / ticks;
    const Fixed level_climb =
        tools->decoy_gravity * (ticks + 1) / 2 - (z - player_feet(pose)) / ticks;
    game->player.inventory.decoys--;
    Decoy *decoy = &game->decoys[game->decoy_count < GAME_MAX_DECOYS ? game->decoy_count++ : 0];
    *decoy = (Decoy){
        .position = player_eye_position(pose),
        .z = z,
        .velocity = vec2_scale(vec2_from_heading(pose->heading), speed),
        .climb = level_climb + fixed_mul(speed, slope_of(pose->pitch)),
    };
    player_emit(game, GAME_EVENT_DECOY_THROWN, 0);
}

/* It drops from whatever upright thing it meets, and glances off a ceiling. */
static void fly(Game *game, Decoy *decoy)
{
    const World *world = game->world;
    decoy->climb = max_i32(decoy->climb - TUNING.tools.decoy_gravity, -TUNING.body.fastest_fall);
    if (!is_zero(decoy->velocity)) {
        Ray ray = ray_between(decoy->position, decoy->z, vec2_add(decoy->position, decoy->velocity),
                              decoy->z, RAY_BODY);
        ray.limit = 2 * FIXED_ONE; /* so that it stops short, where it can be seen */
        if (ray_cast(world, &ray).target != RAY_NOTHING)
            decoy->velocity = (Vec2){0, 0};
    }
    decoy->position = vec2_add(decoy->position, decoy->velocity);
    const Cell cell = cell_of(decoy->position);
    const Fixed floor = world_floor(world, cell);
    const Fixed highest = world_ceiling(world, cell) - DECOY_CLEARANCE;
    if (decoy->z + decoy->climb > highest)
        decoy->climb = min_i32(decoy->climb, 0);
    decoy->z = max_i32(decoy->z + decoy->climb, floor);
    if (decoy->z > floor)
        return;
    decoy->lying_ticks = 1;
    game_emit(game, GAME_EVENT_DECOY_LANDED, (Spot){decoy->position, floor}, 0, 0);
    noise_make(game, decoy->position, TUNING.noise.decoy, NOISE_LURE);
}

static bool is_in_reach(const Game *game, const Decoy *decoy)
{
    const PlayerPose *pose = &game->player.pose;
    return decoy->lying_ticks > TUNING.tools.rattle_ticks &&
           is_within(decoy->position, pose->position, TUNING.tools.pick_up_reach) &&
           decoy->z >= player_feet(pose) - TUNING.body.step && decoy->z <= player_head(pose).z &&
           spot_reaches(game->world, player_head(pose), spot_over(game->world, decoy->position),
                        RAY_SOUND);
}

void decoys_tick(Game *game)
{
    Inventory *inventory = &game->player.inventory;
    for (int32_t i = game->decoy_count - 1; i >= 0; i--) {
        Decoy *decoy = &game->decoys[i];
        decoy->previous_position = decoy->position;
        decoy->previous_z = decoy->z;
        if (decoy->lying_ticks == 0)
            fly(game, decoy);
        else
            count_up(&decoy->lying_ticks);
        if (game->outcome == OUTCOME_PLAYING && inventory->decoys < PLAYER_MAX_TOOLS &&
            is_in_reach(game, decoy)) {
            inventory->decoys++;
            player_emit(game, GAME_EVENT_DECOY_TAKEN, 0);
            *decoy = game->decoys[--game->decoy_count];
        }
    }
}

/* Darts are too few to waste: with no lamp in the sights, none is spent. */
static void douse(Game *game)
{
    const int32_t lamp = game_douse_target(game);
    player_emit(game, lamp >= 0 ? GAME_EVENT_DART : GAME_EVENT_NO_TARGET, 0);
    if (lamp < 0)
        return;
    game->player.inventory.darts--;
    breakage_put_out(game, &game->world->lamps[lamp], GAME_EVENT_LAMP_DOUSED);
}

static bool can_lean(const Game *game, Vec2 lean)
{
    const PlayerPose *pose = &game->player.pose;
    return is_zero(lean) || body_head_fits(game->world, (Spot){vec2_add(pose->position, lean),
                                                               player_eye_height(pose)});
}

/* The head stops at what it meets, and is drawn back from what the body carries it into. */
static void lean(Game *game, uint32_t buttons)
{
    const PlayerTuning *tuning = &TUNING.player;
    PlayerPose *pose = &game->player.pose;
    const int32_t side = !!(buttons & BUTTON_LEAN_RIGHT) - !!(buttons & BUTTON_LEAN_LEFT);
    const Vec2 wanted =
        vec2_scale(rightward_of(vec2_from_heading(pose->heading)), side * tuning->lean_reach);
    const Vec2 moved =
        vec2_add(pose->lean, no_longer_than(vec2_sub(wanted, pose->lean), tuning->lean_speed));
    if (can_lean(game, moved))
        pose->lean = moved;
    while (!can_lean(game, pose->lean))
        pose->lean = (Vec2){pose->lean.x * 7 / 8, pose->lean.y * 7 / 8};
}

void player_use_tools(Game *game, uint32_t pressed)
{
    Player *player = &game->player;
    lean(game, player->held);
    if (pressed & BUTTON_TORCH) {
        player->torch_on = !player->torch_on;
        player_emit(game, GAME_EVENT_TORCH, player->torch_on);
    }
    if (!game->has_combat)
        return;
    if (pressed & BUTTON_THROW && has_stock(game, player->inventory.decoys, STOCK_DECOYS))
        throw_decoy(game);
    if (pressed & BUTTON_DOUSE && has_stock(game, player->inventory.darts, STOCK_DARTS))
        douse(game);
}
