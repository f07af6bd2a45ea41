/* The use key: what it reaches, and what it does to a door, a push wall, a switch or a panel. */
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"

#include "alarm.h"
#include "clues.h"
#include "doors.h"
#include "noise.h"
#include "player_rules.h"

/* Keeps a door exactly two cells away in reach, whatever the rounding of the steps there. */
static const Fixed REACH_SLACK = FIXED(0.05);

typedef struct {
    const World *world;
    Vec2 from, direction;
    Fixed feet;
    int32_t door;
    bool is_out_of_reach; /* the ray has come to a floor too far above or below */
} DoorSearch;

/* One who has walked up to a leaf is inside the door's cell, and may have it ahead or behind. */
static bool lies_ahead(const Door *door, Vec2 from, Vec2 direction)
{
    const Vec2 offset = vec2_sub(cell_centre(door->cell), from);
    const Fixed gap = door->axis == DOOR_ALONG_X ? offset.y : offset.x;
    const Fixed approach = door->axis == DOOR_ALONG_X ? direction.y : direction.x;
    return (approach < 0 ? -gap : gap) >= TUNING.player.radius;
}

/* An open door has no leaf to hit, so its cell stands for it. */
static void note_first_door(void *context, Cell cell)
{
    DoorSearch *search = context;
    search->is_out_of_reach |=
        search->door < 0 && world_cell(search->world, cell.x, cell.y) != CELL_WALL &&
        !cell_equal(cell, cell_of(search->from)) &&
        abs(world_floor(search->world, cell) - search->feet) > TUNING.behaviour.reach_height;
    if (search->door >= 0 || world_cell(search->world, cell.x, cell.y) != CELL_DOOR ||
        !is_within(search->from, cell_centre(cell), TUNING.player.use_reach + REACH_SLACK))
        return;
    const int32_t door = world_door_at(search->world, cell.x, cell.y);
    if (!cell_equal(cell, cell_of(search->from)) ||
        lies_ahead(&search->world->doors[door], search->from, search->direction))
        search->door = door;
}

static UseKind use_of_wall(const Game *game, const Switch *wall)
{
    if (wall->tile->group != GROUP_NONE)
        return switch_holds_alarm(wall) ? USE_NOTHING : USE_SWITCH;
    if (wall->broken || alarm_is_held(game))
        return USE_NOTHING;
    return game->alarm_ticks > 0 ? USE_RESET_ALARM : USE_CUT_PANEL;
}

/* A hand goes where sound does: past props and through bars, but not through glass. */
static UseTarget target_towards(const Game *game, Angle heading)
{
    const World *world = game->world;
    const Vec2 from = game->player.pose.position;
    const Ray ray = {.origin = from,
                     .direction = vec2_from_heading(heading),
                     .limit = TUNING.player.use_reach,
                     .fraction = FIXED_ONE,
                     .mask = RAY_SOUND,
                     .z = player_head(&game->player.pose).z};
    DoorSearch search = {world, from, ray.direction, player_feet(&game->player.pose), -1, false};
    const RayHit hit = ray_trace(world, &ray, note_first_door, &search);
    if (search.is_out_of_reach)
        return (UseTarget){USE_NOTHING, -1, hit.looking};
    if (search.door >= 0 || hit.target == RAY_DOOR)
        return (UseTarget){USE_DOOR, search.door >= 0 ? search.door : hit.index, hit.looking};
    if (hit.target == RAY_PUSH_WALL) {
        const PushWall *wall = &world->push_walls[hit.index];
        if (wall->length == 0 && world_room_to_push(world, wall, hit.looking) > 0)
            return (UseTarget){USE_PUSH_WALL, hit.index, hit.looking};
    }
    const int32_t index =
        hit.target == RAY_WALL ? world_switch_at(world, hit.cell.x, hit.cell.y) : -1;
    return (UseTarget){index < 0 ? USE_NOTHING : use_of_wall(game, &world->switches[index]), index,
                       hit.looking};
}

UseTarget game_use_target(const Game *game)
{
    const PlayerPose *pose = &game->player.pose;
    const Angle offsets[] = {0, -TUNING.player.use_leeway, TUNING.player.use_leeway};
    UseTarget target = {USE_NOTHING, -1, FACE_NORTH};
    for (int32_t i = 0; i < ARRAY_COUNT(offsets) && target.kind == USE_NOTHING; i++)
        target = target_towards(game, pose->heading + offsets[i]);
    return target;
}

static void use_door(Game *game, int32_t index)
{
    Door *door = &game->world->doors[index];
    const Spot place = spot_in(game->world, door->cell);
    const KeyColor key = door->tile->key;
    if (door->locked) {
        door->locked = !(game->player.keys & 1U << key);
        game_emit(game, door->locked ? GAME_EVENT_DOOR_LOCKED : GAME_EVENT_DOOR_UNLOCKED, place,
                  index, key);
        if (door->locked)
            return;
    }
    if (door_is_sealed(game, door)) {
        game_emit(game, GAME_EVENT_DOOR_SEALED, place, index, door_is_held_by_alarm(game, door));
        return;
    }
    if (door->opening && doorway_is_occupied(game, door)) {
        game_emit(game, GAME_EVENT_DOOR_BLOCKED, place, index, 0);
        return;
    }
    door_reverse(game, door);
    if (door->opening)
        clue_leave(game, CLUE_DOOR, door->cell);
    noise_make_unless_sneaking(game, place.at, TUNING.noise.door, NOISE_CLEAR);
}

static void push_wall(Game *game, UseTarget target)
{
    PushWall *wall = &game->world->push_walls[target.index];
    const int32_t room = world_room_to_push(game->world, wall, target.looking);
    wall->direction = target.looking;
    wall->length = room;
    game->tally.secrets++;
    game_emit(game, GAME_EVENT_SECRET, spot_in(game->world, wall->cell), target.index, 0);
    noise_make_unless_sneaking(game, game->player.pose.position, TUNING.noise.push_wall,
                               NOISE_CLEAR);
}

static void flip_switch(Game *game, int32_t index)
{
    const Switch *flipped = &game->world->switches[index];
    const bool was_held = alarm_is_held(game);
    world_flip_switch(game->world, flipped);
    game_emit(game, GAME_EVENT_SWITCH, spot_in(game->world, flipped->cell), index, flipped->on);
    story_read_note(game, flipped->cell);
    if (alarm_is_held(game) && !was_held)
        alarm_raise(game, flipped, game->player.pose.position);
    const World *world = game->world;
    for (const Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++)
        if (lamp->tile->group == flipped->tile->group && !lamp->on && !lamp->broken &&
            lamp->tile->light.on)
            clue_leave(game, CLUE_LAMP, lamp->cell);
}

void player_use(Game *game)
{
    const UseTarget target = game_use_target(game);
    if (target.kind == USE_DOOR)
        use_door(game, target.index);
    else if (target.kind == USE_PUSH_WALL)
        push_wall(game, target);
    else if (target.kind == USE_SWITCH)
        flip_switch(game, target.index);
    else if (target.kind == USE_CUT_PANEL)
        alarm_cut_panel(game, &game->world->switches[target.index]);
    else if (target.kind == USE_RESET_ALARM)
        alarm_end(game);
}
