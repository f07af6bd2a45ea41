#include "doors.h"

#include "body.h"

void door_reverse(Game *game, Door *door)
{
    door->opening = !door->opening;
    game_emit(game, door->opening ? GAME_EVENT_DOOR_OPEN : GAME_EVENT_DOOR_SHUT,
              spot_in(game->world, door->cell), (int32_t)(door - game->world->doors), 0);
}

bool doorway_is_occupied(const Game *game, const Door *door)
{
    return body_is_in_box(game, door_track_box(door), true);
}

bool door_is_held_by_alarm(const Game *game, const Door *door)
{
    return door->tile->alarm && game->alarm_ticks > 0;
}

bool door_is_sealed(const Game *game, const Door *door)
{
    return door->tile->group != GROUP_NONE || door_is_held_by_alarm(game, door);
}

void doors_tick(Game *game)
{
    World *world = game->world;
    bool group_is_on[UINT8_MAX + 1] = {false};
    for (int32_t i = 0; i < world->switch_count; i++)
        group_is_on[world->switches[i].tile->group] |= world->switches[i].on;
    for (Door *door = world->doors; door < world->doors + world->door_count; door++) {
        const bool is_wanted_open = !door_is_sealed(game, door)
                                        ? door->opening
                                        : !door_is_held_by_alarm(game, door) && !door->locked &&
                                              group_is_on[door->tile->group];
        if (door->opening !=
            (is_wanted_open || (door->open > 0 && doorway_is_occupied(game, door))))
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
