/* Setting a game up from its scene, and taking it down. */
#include <stdlib.h>

#include "alarm.h"
#include "body.h"
#include "player_rules.h"
#include "torches.h"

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
    inventory.decoys = max_i32(inventory.decoys, TUNING.player.starting_decoys);
    inventory.darts = max_i32(inventory.darts, TUNING.player.starting_darts);
    return inventory;
}

bool game_can_start_at(const Scene *scene, Vec2 point)
{
    const Tile *tile = scene_tile_at(scene, fixed_floor(point.x), fixed_floor(point.y));
    const Terrain *terrain = scene_terrain_at(scene, fixed_floor(point.x), fixed_floor(point.y));
    return !tile_is_wall(tile) && tile->kind != TILE_SECRET && tile->kind != TILE_PANE &&
           terrain_headroom(terrain) >= BODY_SNEAKING_HEADROOM;
}

/* A kind with a sheet of its own has no torch in its pictures, so it carries one only if told to.
 */
static EnemyKind own_kind(const SceneEnemy *line)
{
    EnemyKind kind = ENEMY_KINDS[line->like];
    kind.health = line->health ? line->health : kind.health;
    kind.damage = line->damage ? line->damage : kind.damage;
    kind.sight = line->sight ? line->sight : kind.sight;
    kind.has_torch &= line->sheet == MATERIAL_NONE;
    if (line->speed) {
        kind.chase_speed = kind.top_speed = line->speed / TICKS_PER_SECOND;
        kind.patrol_speed = min_i32(kind.patrol_speed, kind.chase_speed / 2);
    }
    return kind;
}

static Enemy make_enemy(const Game *game, Cell cell, const Tile *tile)
{
    const SceneEnemy *custom = tile->enemy.custom;
    const EnemyKind *kind =
        custom ? &game->own_kinds[custom - game->scene->enemies] : &ENEMY_KINDS[tile->enemy.type];
    const Fixed floor = world_floor(game->world, cell);
    const Vec2 position = cell_centre(cell);
    return (Enemy){
        .tile = tile,
        .type = tile->enemy.type,
        .kind = kind,
        .post = cell,
        .position = position,
        .previous_position = position,
        .floor = floor,
        .z = floor,
        .previous_z = floor,
        .heading = angle_wrap(tile->enemy.facing),
        .health = kind->health,
        .state = tile->enemy.patrol_length > 0 ? ENEMY_PATROL : ENEMY_IDLE,
        .wind_up_ticks = percent_of(kind->wind_up_ticks, difficulty_tuning(game)->wind_up_time),
        .goal = position,
    };
}

static void place_thing(Game *game, const Thing *thing)
{
    const Cell cell = thing_cell(thing);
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

/* A start that overlaps a ledge or a lintel is moved in from the edge of its cell. */
static void stand_on_floor(const World *world, PlayerPose *pose)
{
    const Fixed radius = TUNING.player.radius;
    const Cell cell = cell_of(pose->position);
    const Footing footing = body_footing(world, pose->position, radius);
    const Fixed ceiling = world_ceiling(world, cell);
    pose->floor = world_floor(world, cell);
    if (footing.floor != pose->floor ||
        footing.ceiling < min_i32(ceiling, pose->floor + TUNING.body.standing)) {
        const Vec2 centre = cell_centre(cell);
        const Fixed room = FIXED_HALF - radius;
        pose->position = (Vec2){clamp_i32(pose->position.x, centre.x - room, centre.x + room),
                                clamp_i32(pose->position.y, centre.y - room, centre.y + room)};
    }
    pose->crouch = ceiling - pose->floor < TUNING.body.standing ? FIXED_ONE : 0;
}

static void place_player(Game *game)
{
    const GameOptions *options = &game->options;
    Player *player = &game->player;
    player->pose.position = options->has_start ? options->start : cell_centre(game->scene->spawn);
    player->pose.heading =
        angle_wrap(options->has_start ? options->start_heading : game->scene->heading);
    stand_on_floor(game->world, &player->pose);
    player->previous = player->pose;
    player->gait = player->pose.crouch ? GAIT_SNEAK : GAIT_WALK;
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
    torches_list_beams(game);
    torches_measure_light(game);
    for (uint32_t pass = 0; pass < SEEN_PASSES; pass++)
        player_survey(game, pass);
}

static void switch_machinery_off(World *world)
{
    const GroupSet machinery = groups_of_machinery(world->scene);
    for (int32_t i = 0; i < world->switch_count; i++)
        world->switches[i].on &= !machinery.has[world->switches[i].tile->group];
    for (int32_t i = 0; i < world->lamp_count; i++)
        world->lamps[i].on &= !world->lamps[i].tile->alarm;
    world_set_lamp_levels(world, 0);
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
    return game->scratch->crowd.next &&
           (enemies == 1 || far_routes_init(&game->scratch->far_routes, game->world));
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
    for (int32_t i = 0; i < scene->enemy_count; i++)
        game->own_kinds[i] = own_kind(&scene->enemies[i]);
    switch_machinery_off(game->world);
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
    PlayerPose *pose = &game->player.pose;
    pose->floor = body_footing(game->world, pose->position, TUNING.player.radius).floor;
    game->player.previous = *pose;
    game->player.inventory.weapons |= game_default_options().inventory.weapons;
    is_sound &= is_on_the_floor(game, game->player.pose.position);
    for (int32_t i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        enemy->previous_position = enemy->position;
        enemy->floor = body_footing(game->world, enemy->position, TUNING.behaviour.radius).floor;
        enemy->previous_z = enemy->z;
        enemy->waypoint %= max_i32(enemy->tile->enemy.patrol_length, 1);
        is_sound &= is_on_the_floor(game, enemy->position);
    }
    for (Bolt *bolt = game->bolts; bolt < game->bolts + game->bolt_count; bolt++) {
        bolt->previous_position = bolt->position;
        bolt->previous_z = bolt->z;
    }
    for (Decoy *decoy = game->decoys; decoy < game->decoys + game->decoy_count; decoy++) {
        decoy->previous_position = decoy->position;
        decoy->previous_z = decoy->z;
    }
    torches_list_beams(game);
    return is_sound;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    if (game->scratch) {
        free(game->scratch->crowd.next);
        far_routes_free(&game->scratch->far_routes);
    }
    free(game->scratch);
    free(game->seen);
    free(game->notes);
    free(game->hints);
    free(game->items);
    free(game->enemies);
    world_destroy(game->world);
    free(game);
}
