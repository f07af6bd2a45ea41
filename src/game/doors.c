#include "doors.h"

#include "body.h"

void door_reverse(Game *game, Door *door)
{
    door->opening = !door->opening;
    game_emit(game, door->opening ? GAME_EVENT_DOOR_OPEN : GAME_EVENT_DOOR_SHUT,
              cell_centre(door->cell), (int32_t)(door - game->world->doors), 0);
}

bool doorway_is_occupied(const Game *game, const Door *door)
{
    return body_is_in_box(game, door_track_box(door), true);
}

void doors_tick(Game *game)
{
    World *world = game->world;
    for (int32_t i = 0; i < world->door_count; i++) {
        Door *door = &world->doors[i];
        if (!door->opening && door->open > 0 && doorway_is_occupied(game, door))
            door_reverse(game, door);
    }
    world_advance(world, game->tick, TUNING.pace);
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        PushWall *wall = &world->push_walls[i];
        if (wall->travel != wall->previous_travel &&
            body_is_in_box(game, push_wall_box(wall), false))
            world_place_push_wall(world, wall, wall->previous_travel);
    }
}
