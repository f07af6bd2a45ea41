/* A level's words and ways out: goals, hints and exits. */
#include "enemy_rules.h"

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

bool game_hint_holds(const Game *game, int32_t hint)
{
    (void)hint;
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (enemy_is_hunting(&game->enemies[i]))
            return false;
    return true;
}
