/* A level's words and ways out: notes, goals, hints and exits. */
#include "alarm.h"
#include "enemy_rules.h"
#include "player_rules.h"

const char *game_goal(const Game *game)
{
    const Note *latest = NULL;
    for (const Note *note = game->notes; note < game->notes + game->note_count; note++)
        if (note->tile->goal && note->order > (latest ? latest->order : 0))
            latest = note;
    return latest ? latest->tile->goal : game->scene->goal;
}

const char *game_next_scene(const Game *game)
{
    const Cell cell = cell_of(game->player.pose.position);
    const char *own = scene_tile_at(game->scene, cell.x, cell.y)->next;
    return own ? own : game->scene->next;
}

bool game_group_is_on(const Game *game, uint8_t group)
{
    const World *world = game->world;
    for (int32_t i = 0; group != GROUP_NONE && i < world->switch_count; i++)
        if (world->switches[i].tile->group == group)
            return world->switches[i].on;
    return group == GROUP_NONE;
}

/* A row of one character across a passage is one note, kept under its first cell. */
void story_read_note(Game *game, Cell cell)
{
    const int32_t found = cell_find(cell, game->notes, game->note_count, sizeof(Note));
    if (found < 0)
        return;
    int32_t first = found, latest = 0;
    for (int32_t i = game->note_count - 1; i >= 0; i--) {
        latest = max_i32(latest, game->notes[i].order);
        if (game->notes[i].tile == game->notes[found].tile)
            first = i;
    }
    Note *note = &game->notes[first];
    if (note->order > 0)
        return;
    note->order = latest + 1;
    if (note->tile->note)
        game_emit(game, GAME_EVENT_NOTE, spot_in(game->world, cell), first, 0);
    if (note->tile->goal)
        game_emit(game, GAME_EVENT_GOAL, spot_in(game->world, cell), first, 0);
}

/* Whether the thing in a cell is as the level had it. */
static bool is_untouched(const Game *game, Cell cell)
{
    const World *world = game->world;
    const Tile *tile = scene_tile_at(game->scene, cell.x, cell.y);
    const int32_t enemy = cell_find(cell, game->enemies, game->enemy_count, sizeof(Enemy));
    const int32_t item = cell_find(cell, game->items, game->item_count, sizeof(Item));
    const int32_t lamp = world_lamp_at(world, cell.x, cell.y);
    const int32_t wall = world_switch_at(world, cell.x, cell.y);
    if (tile->kind == TILE_ENEMY)
        return enemy >= 0 && game->enemies[enemy].state <= ENEMY_PATROL;
    if (pickup_on(tile) != PICKUP_COUNT)
        return item >= 0 && !game->items[item].taken;
    if (tile->kind == TILE_DOOR)
        return !world->doors[world_door_at(world, cell.x, cell.y)].opening;
    if (tile->kind == TILE_PANE || tile->kind == TILE_SECRET)
        return world_cell(world, cell.x, cell.y) != CELL_OPEN;
    if (tile->kind == TILE_PROP && tile->prop.solid)
        return world_standing_prop(world, cell);
    if (lamp >= 0)
        return !world->lamps[lamp].broken && world->lamps[lamp].on == tile->light.on;
    if (wall < 0 || tile->group == GROUP_NONE)
        return wall < 0 || !world->switches[wall].broken;
    if (groups_of_machinery(game->scene).has[tile->group])
        return !world->switches[wall].on;
    bool began_on = false;
    for (int32_t i = 0; i < world->lamp_count; i++)
        began_on |= world->lamps[i].tile->group == tile->group && world->lamps[i].tile->light.on;
    return world->switches[wall].on == began_on;
}

static bool is_unseen(const Game *game)
{
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (enemy_is_hunting(&game->enemies[i]) || game->enemies[i].sees_player)
            return false;
    return true;
}

bool game_hint_holds(const Game *game, int32_t hint)
{
    const Cell cell = game->hints[hint].cell;
    const Tile *tile = scene_tile_at(game->scene, cell.x, cell.y);
    return (tile->hint_time == HINT_ALWAYS || is_unseen(game)) &&
           (!tile->has_subject || is_untouched(game, tile->subject));
}

/* One that does not hold now is kept for when it does. */
void story_show_hint(Game *game, Cell cell)
{
    const int32_t hint = cell_find(cell, game->hints, game->hint_count, sizeof(Hint));
    if (hint < 0 || game->hints[hint].shown || !game_hint_holds(game, hint))
        return;
    const Tile *tile = scene_tile_at(game->scene, cell.x, cell.y);
    for (Hint *other = game->hints; other < game->hints + game->hint_count; other++)
        other->shown |= scene_tile_at(game->scene, other->cell.x, other->cell.y) == tile;
    game_emit(game, GAME_EVENT_HINT, spot_in(game->world, cell), hint, 0);
}
