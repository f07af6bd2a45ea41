/* What happens on stepping into a cell: pick-ups, words and exits. */
#include "player_rules.h"

/* Adds what fits and returns how much that was. An amount that the scene gives is kept as it is. */
static int32_t top_up(Game *game, const Item *item)
{
    const PickupKind *kind = &PICKUP_KINDS[item->pickup];
    Inventory *inventory = &game->player.inventory;
    const struct {
        int32_t *count, most;
    } stocks[] = {
        [STOCK_HEALTH] = {&inventory->health, PLAYER_MAX_HEALTH},
        [STOCK_AMMO] = {&inventory->ammo, PLAYER_MAX_AMMO},
        [STOCK_DECOYS] = {&inventory->decoys, PLAYER_MAX_TOOLS},
        [STOCK_DARTS] = {&inventory->darts, PLAYER_MAX_TOOLS},
    };
    if (!stocks[kind->stock].count)
        return 0;
    const int32_t offered = item->tile->amount > 0
                                ? item->tile->amount
                                : percent_of(kind->amount, difficulty_tuning(game)->supplies);
    const int32_t gained = min_i32(offered, stocks[kind->stock].most - *stocks[kind->stock].count);
    *stocks[kind->stock].count += gained;
    return gained;
}

/* What is of no use yet stays where it lies. */
static void take_item(Game *game, int32_t index)
{
    Player *player = &game->player;
    Item *item = &game->items[index];
    const PickupKind *kind = &PICKUP_KINDS[item->pickup];
    const int32_t gained = top_up(game, item);
    const bool is_new_weapon = !inventory_has(&player->inventory, kind->weapon);
    item->taken = kind->stock == STOCK_NONE || gained > 0 || is_new_weapon;
    if (!item->taken)
        return;
    game_emit(game, GAME_EVENT_PICK_UP, spot_in(game->world, item->cell), index, gained);
    story_read_note(game, item->cell);
    game->tally.collectibles += kind->is_collectible;
    if (kind->key != KEY_COLOR_NONE)
        player->keys |= 1U << kind->key;
    if (is_new_weapon) {
        player->inventory.weapons |= 1U << kind->weapon;
        player->loaded[kind->weapon] = WEAPON_KINDS[kind->weapon].magazine;
        player_raise_weapon(game, kind->weapon);
    }
}

/* One who hangs over the edge of a ledge is not in the cell below. */
void player_visit_cell(Game *game)
{
    const Player *player = &game->player;
    const Cell cell = cell_of(player->pose.position);
    if (player_feet(&player->pose) - world_floor(game->world, cell) > TUNING.body.standing)
        return;
    const Tile *tile = scene_tile_at(game->scene, cell.x, cell.y);
    const int32_t item = cell_find(cell, game->items, game->item_count, sizeof(Item));
    if (item >= 0 && !game->items[item].taken)
        take_item(game, item);
    if (pickup_on(tile) == PICKUP_COUNT)
        story_read_note(game, cell);
    story_show_hint(game, cell);

    if (tile->kind == TILE_EXIT && game_group_is_on(game, tile->group)) {
        game->outcome = OUTCOME_WON;
        player_emit(game, GAME_EVENT_EXIT, 0);
    } else if (tile->kind == TILE_EXIT && !cell_equal(cell, cell_of(player->previous.position))) {
        player_emit(game, GAME_EVENT_EXIT_SHUT, 0);
    }
}
