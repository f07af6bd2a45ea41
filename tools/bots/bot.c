#include "bot.h"

#include <stdlib.h>

#include "cub3d/game/appearance.h"
#include "cub3d/world/ray.h"
#include "moves.h"

enum {
    PAUSE_TICKS = TICKS_PER_SECOND * 3 / 4, /* of a look */
    FACING = 3 * ANGLE_DEGREE,
    WORTH_A_DETOUR = 7 * WAY_CELL_COST,
    HEALTH_WANTED = 75,
    AMMO_WANTED = 24,
    SHOTS_WANTED = 3,
};

const char *const BOT_NAMES[BOT_KIND_COUNT] = {"runner", "fighter", "sneaker", "novice"};

/* clang-format off */
static const Marksman MARKSMEN[BOT_KIND_COUNT] = {
    /*               range       arc                shoots first, reaction, aim error */
    [BOT_RUNNER] =  {FIXED(4),   25 * ANGLE_DEGREE, true,  0,  0},
    [BOT_FIGHTER] = {FIXED(9),   ANGLE_HALF,        true,  18, 6 * ANGLE_DEGREE},
    [BOT_SNEAKER] = {FIXED(3.5), ANGLE_HALF,        false, 18, 6 * ANGLE_DEGREE},
    [BOT_NOVICE] =  {FIXED(7),   ANGLE_HALF,        false, 45, 12 * ANGLE_DEGREE},
};
/* clang-format on */

Scene *bot_load_scene(const char *path, Error *error)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &(SceneOptions){0}, &diagnostics);
    diagnostics_free(&diagnostics);
    if (scene && scene->width * scene->height <= WAY_MAX_CELLS)
        return scene;
    if (scene)
        error_set(error, "%s has more than %d cells", path, WAY_MAX_CELLS);
    else
        error_set(error, "'cub3d check %s' says what is wrong with the scene", path);
    scene_destroy(scene);
    return NULL;
}

static int32_t cost_to(const Bot *bot, const Game *game, Cell cell)
{
    Way way = bot->way;
    way_plan(&way, game, cell, NULL);
    return way.costs[way_index(game, way_start(game))];
}

/* Makes an order the best if it is the cheapest so far. */
static void weigh(const Bot *bot, const Game *game, Order order, Order *best, int32_t *least)
{
    const int32_t cost = cost_to(bot, game, order.cell);
    if (cost < *least) {
        *best = order;
        *least = cost;
    }
}

static bool opens_something(const Scene *scene, uint8_t group)
{
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++)
        if (thing->tile->group == group &&
            (thing->tile->kind == TILE_DOOR || thing->tile->kind == TILE_EXIT))
            return group != GROUP_NONE;
    return false;
}

bool bot_next_objective(Bot *bot, const Game *game, Order *order)
{
    const Scene *scene = game->scene;
    const Thing *end = scene->things + scene->thing_count;
    int32_t least = WAY_NONE;
    way_survey(&bot->way, game);
    for (const Thing *thing = scene->things; thing < end; thing++)
        if (thing->tile->kind == TILE_EXIT && game_group_is_on(game, thing->tile->group))
            weigh(bot, game, (Order){ORDER_GO, {thing->x, thing->y}}, order, &least);
    if (least < WAY_NONE)
        return true;
    for (const Thing *thing = scene->things; thing < end; thing++) {
        const Tile *tile = thing->tile;
        if (tile->kind == TILE_KEY && tile->key != KEY_COLOR_NONE &&
            !(game->player.keys & 1U << tile->key))
            weigh(bot, game, (Order){ORDER_GO, {thing->x, thing->y}}, order, &least);
        if (tile_is_switch(tile) && !game_group_is_on(game, tile->group) &&
            opens_something(scene, tile->group))
            weigh(bot, game, (Order){ORDER_USE, {thing->x, thing->y}}, order, &least);
    }
    return least < WAY_NONE;
}

/* When the alarm has shut every way on, it makes for a panel to reset it. */
static bool find_panel(Bot *bot, const Game *game, Order order)
{
    if (game->alarm_ticks == 0 || cost_to(bot, game, order.cell) < WAY_SEALED_COST)
        return false;
    const World *world = game->world;
    int32_t least = WAY_SEALED_COST;
    for (const Switch *wall = world->switches; wall < world->switches + world->switch_count; wall++)
        if (wall->tile->group == GROUP_NONE && !wall->broken)
            weigh(bot, game, (Order){ORDER_USE, wall->cell}, &bot->detour, &least);
    return least < WAY_SEALED_COST;
}

static bool is_wanted(const Inventory *inventory, const Item *item)
{
    const Stock stock = PICKUP_KINDS[item->pickup].stock;
    return !item->taken && ((stock == STOCK_HEALTH && inventory->health <= HEALTH_WANTED) ||
                            (stock == STOCK_AMMO && inventory->ammo < AMMO_WANTED));
}

static bool find_supplies(Bot *bot, const Game *game)
{
    int32_t least = WORTH_A_DETOUR;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (is_wanted(&game->player.inventory, item) &&
            distance_to(game, cell_centre(item->cell)) < fixed_from_int(least / WAY_CELL_COST))
            weigh(bot, game, (Order){ORDER_GO, item->cell}, &bot->detour, &least);
    return least < WORTH_A_DETOUR;
}

static void plan(Bot *bot, const Game *game, Order order)
{
    way_survey(&bot->way, game);
    bot->has_detour =
        find_panel(bot, game, order) || (bot->has_detour && bot->detour.kind == ORDER_GO);
    bot->order = bot->has_detour ? bot->detour : order;
    if (bot->kind == BOT_SNEAKER)
        sneak_plan(&bot->sneak, &bot->way, game, bot->order.cell);
    else
        way_plan(&bot->way, game, bot->order.cell, NULL);
    bot->is_planned = true;
}

static bool changes_the_way(GameEventKind kind)
{
    return kind == GAME_EVENT_SWITCH || kind == GAME_EVENT_ALARM_ON ||
           kind == GAME_EVENT_ALARM_OFF || kind == GAME_EVENT_EXPLOSION ||
           kind == GAME_EVENT_LAMP_BROKEN || kind == GAME_EVENT_LAMP_DOUSED;
}

static bool is_anything_sliding(const World *world)
{
    for (int32_t i = 0; i < world->push_wall_count; i++)
        if (world->push_walls[i].travel < fixed_from_int(world->push_walls[i].length))
            return true;
    return false;
}

/* Faces the order's cell and, if it is to be used, presses the key once. */
static Actions attend(Bot *bot, const Game *game)
{
    const Vec2 point = cell_centre(bot->order.cell);
    Actions actions = turn_towards(game, &bot->last, point);
    actions.buttons = bot->last.buttons & BUTTON_SNEAK;
    const bool is_facing = abs(bearing_to(game, point)) < FACING;
    if (is_facing && bot->done_ticks == 0 && bot->order.kind == ORDER_USE)
        actions.buttons |= BUTTON_USE;
    bot->done_ticks += is_facing || bot->done_ticks > 0;
    return actions;
}

static Actions travel(Bot *bot, const Game *game)
{
    const bool has_arrived =
        bot->way.costs[way_index(game, cell_of(game->player.pose.position))] == 0;
    if (bot->order.kind == ORDER_LOOK || bot->done_ticks > 0 ||
        (bot->order.kind == ORDER_USE && has_arrived))
        return attend(bot, game);
    if (bot->kind == BOT_SNEAKER)
        return sneak_along(&bot->sneak, &bot->way, game, &bot->last, bot->order.cell);
    return follow_way(&bot->way, game, &bot->last);
}

static Actions run_past(const Bot *bot, const Game *game, Actions actions, const Enemy *enemy)
{
    actions.buttons |= BUTTON_RUN;
    if (actions.forward > 0 && actions.right == 0)
        fight_sidestep(&actions, game, &bot->last);
    if (!enemy)
        return actions;
    const Actions shot = fight_shoot(&bot->fight, game, &bot->last, enemy);
    actions.turn = shot.turn;
    actions.weapon = shot.weapon;
    actions.buttons |= shot.buttons;
    return actions;
}

static Actions decide(Bot *bot, const Game *game)
{
    const Enemy *enemy = fight_choose(&bot->fight, &MARKSMEN[bot->kind], game);
    if (bot->kind == BOT_RUNNER)
        return run_past(bot, game, travel(bot, game), enemy);
    if (enemy) {
        Actions actions = fight_shoot(&bot->fight, game, &bot->last, enemy);
        fight_give_ground(&actions, game, &bot->last, enemy);
        return actions;
    }
    Actions actions = travel(bot, game);
    if (game_takedown_target(game) >= 0)
        actions.buttons |= tap(&bot->last, BUTTON_MELEE);
    if (game->has_combat && game->tick % TICKS_PER_SECOND == 0 && game->player.inventory.ammo > 0 &&
        player_shots_loaded(&game->player) < SHOTS_WANTED)
        actions.buttons |= BUTTON_RELOAD;
    return actions;
}

static bool is_carried_out(const Bot *bot, const Game *game)
{
    const PlayerPose *pose = &game->player.pose;
    if (bot->order.kind == ORDER_GO)
        return cell_equal(cell_of(pose->position), bot->order.cell) && pose->z == 0;
    return bot->done_ticks > (bot->order.kind == ORDER_LOOK ? PAUSE_TICKS : 1) &&
           !is_anything_sliding(game->world);
}

bool bot_play(Bot *bot, Game *game, Order order)
{
    if (bot->kind != BOT_RUNNER && !bot->has_detour && bot->done_ticks == 0 &&
        game->tick % TICKS_PER_SECOND == 0 && find_supplies(bot, game)) {
        bot->has_detour = true;
        bot->is_planned = false;
    }
    if (!bot->is_planned && bot->done_ticks == 0)
        plan(bot, game, order);
    bot->last = decide(bot, game);
    game_tick(game, &bot->last);
    for (int32_t i = 0; i < game->event_count; i++)
        bot->is_planned &= !changes_the_way(game->events[i].kind);
    if (!is_carried_out(bot, game))
        return false;
    const bool was_detour = bot->has_detour;
    bot->is_planned = bot->has_detour = false;
    bot->done_ticks = 0;
    return !was_detour;
}
