/* Setting a game up from its scene, and taking it down. */
#include <stdlib.h>

#include "cub3d/world/illumination.h"

#include "player_rules.h"

GameOptions game_default_options(void)
{
    Inventory inventory = {
        .health = PLAYER_MAX_HEALTH,
        .ammo = TUNING.player.starting_ammo,
        .decoys = TUNING.player.starting_decoys,
        .darts = TUNING.player.starting_darts,
        .weapon = WEAPON_PISTOL,
    };
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        inventory.weapons |= (uint32_t)WEAPON_KINDS[weapon].is_issued << weapon;
    return (GameOptions){
        .seed = GAME_DEFAULT_SEED, .difficulty = DIFFICULTY_NORMAL, .inventory = inventory};
}

Inventory game_carried_inventory(const Game *game)
{
    Inventory inventory = game->player.inventory;
    inventory.health = max_i32(inventory.health, TUNING.player.least_carried_health);
    inventory.ammo = max_i32(inventory.ammo, TUNING.player.least_carried_ammo);
    return inventory;
}

bool game_can_start_at(const Scene *scene, Vec2 point)
{
    const Tile *tile = scene_tile_at(scene, fixed_floor(point.x), fixed_floor(point.y));
    return !tile_is_wall(tile) && tile->kind != TILE_SECRET;
}

static Enemy make_enemy(const Game *game, Cell cell, const Tile *tile)
{
    const EnemyKind *kind = &ENEMY_KINDS[tile->enemy.type];
    const Vec2 position = cell_centre(cell);
    return (Enemy){
        .tile = tile,
        .type = tile->enemy.type,
        .kind = kind,
        .post = cell,
        .position = position,
        .previous_position = position,
        .heading = angle_wrap(tile->enemy.facing),
        .health = kind->health,
        .state = tile->enemy.patrol_length > 0 ? ENEMY_PATROL : ENEMY_IDLE,
        .wind_up_ticks = percent_of(kind->wind_up_ticks, difficulty_tuning(game)->wind_up_time),
        .goal = position,
    };
}

static void place_thing(Game *game, const Thing *thing)
{
    const Cell cell = {thing->x, thing->y};
    const Tile *tile = thing->tile;
    const Pickup pickup = pickup_on(tile);
    if (tile->kind == TILE_ENEMY && !game->options.peaceful)
        game->enemies[game->enemy_count++] = make_enemy(game, cell, tile);
    if (pickup != PICKUP_COUNT &&
        (PICKUP_KINDS[pickup].stock == STOCK_NONE || !game->options.peaceful)) {
        game->items[game->item_count++] = (Item){cell, tile, pickup, false};
        game->tally.collectible_total += PICKUP_KINDS[pickup].is_collectible;
    }
    if (tile->hint[0] != '\0')
        game->hints[game->hint_count++] = (Hint){cell, false};
    if (tile->note || tile->goal)
        game->notes[game->note_count++] = (Note){cell, tile, 0};
}

static void place_player(Game *game)
{
    const GameOptions *options = &game->options;
    Player *player = &game->player;
    player->pose.position = options->has_start ? options->start : cell_centre(game->scene->spawn);
    player->pose.heading =
        angle_wrap(options->has_start ? options->start_heading : game->scene->heading);
    player->previous = player->pose;
    player->gait = GAIT_WALK;
    player->inventory = options->inventory;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        player->loaded[weapon] = WEAPON_KINDS[weapon].magazine;

    const Cell cell = cell_of(player->pose.position);
    const int32_t doorway = world_door_at(game->world, cell.x, cell.y);
    if (doorway >= 0) {
        Door *door = &game->world->doors[doorway];
        door->open = door->previous_open = FIXED_ONE;
        door->opening = true;
        door->locked = false;
    }
    player->light = illumination_at(game->world, player->pose.position);
    for (uint32_t pass = 0; pass < SEEN_PASSES; pass++)
        player_survey(game, pass);
}

static bool allocate_parts(Game *game)
{
    const Scene *scene = game->scene;
    size_t enemies = 1; /* a spare, as calloc may answer a request for none with NULL */
    for (size_t i = 0; i < scene->thing_count; i++)
        enemies += scene->things[i].tile->kind == TILE_ENEMY;
    game->enemies = calloc(enemies, sizeof(Enemy));
    game->items = calloc(scene->thing_count + 1, sizeof(Item));
    game->hints = calloc(scene->thing_count + 1, sizeof(Hint));
    game->notes = calloc(scene->thing_count + 1, sizeof(Note));
    game->seen = calloc(seen_word_count(game->world), sizeof(uint32_t));
    game->scratch = calloc(1, sizeof(GameScratch));
    if (!game->enemies || !game->items || !game->hints || !game->notes || !game->seen ||
        !game->scratch)
        return false;
    game->scratch->crowd.next = calloc(enemies, sizeof(int32_t));
    return game->scratch->crowd.next;
}

Game *game_create(const Scene *scene, const GameOptions *options, Error *error)
{
    if (options->has_start && !game_can_start_at(scene, options->start)) {
        error_set(error, "cannot start in column %d, row %d: it is not a floor cell",
                  fixed_floor(options->start.x), fixed_floor(options->start.y));
        return NULL;
    }
    Game *game = calloc(1, sizeof *game);
    if (game) {
        game->scene = scene;
        game->world = world_create(scene, error);
    }
    if (!game || !game->world || !allocate_parts(game)) {
        game_destroy(game);
        error_no_memory(error);
        return NULL;
    }
    game->options = *options;
    game->random = (Random){options->seed};
    for (size_t i = 0; i < scene->thing_count; i++)
        place_thing(game, &scene->things[i]);
    game->has_combat = game->enemy_count > 0;
    place_player(game);
    return game;
}

static bool is_on_the_floor(const Game *game, Vec2 point)
{
    return world_cell(game->world, fixed_floor(point.x), fixed_floor(point.y)) != CELL_WALL;
}

bool game_resume(Game *game)
{
    bool is_sound = world_resume(game->world, game->tick);
    game->player.previous = game->player.pose;
    game->player.inventory.weapons |= game_default_options().inventory.weapons;
    is_sound &= is_on_the_floor(game, game->player.pose.position);
    for (int32_t i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        enemy->previous_position = enemy->position;
        enemy->waypoint %= max_i32(enemy->tile->enemy.patrol_length, 1);
        is_sound &= is_on_the_floor(game, enemy->position);
    }
    for (Bolt *bolt = game->bolts; bolt < game->bolts + game->bolt_count; bolt++) {
        bolt->previous_position = bolt->position;
        bolt->previous_z = bolt->z;
    }
    return is_sound;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    if (game->scratch)
        free(game->scratch->crowd.next);
    free(game->scratch);
    free(game->seen);
    free(game->notes);
    free(game->hints);
    free(game->items);
    free(game->enemies);
    world_destroy(game->world);
    free(game);
}
