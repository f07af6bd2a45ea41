/* What changes from tick to tick: leaves and blocks slide, lamps flicker and are switched. */
#include "cells.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/random.h"
#include "push_wall.h"

enum {
    FLICKER_HOLD_TICKS = 4,   /* a level lasts this long */
    FLICKER_SPELL_TICKS = 40, /* a failing lamp is calm or sputters for this long at a time */
    FLICKER_SPELL_ODDS = 3,   /* one spell in so many sputters */
    PULSE_TICKS = 150,
    SWEEP_TICKS = 480, /* of a beam, there and back */
};

static const Fixed FLICKER_LOWEST = FIXED(0.2);
static const Fixed PULSE_LOWEST = FIXED(0.2);

/* The same for one rhythm throughout one period, and unrelated to any other. */
static Random rhythm_dice(int32_t rhythm, uint32_t tick, uint32_t period)
{
    return (Random){(uint64_t)rhythm << 40 | (uint64_t)period << 32 | tick / period};
}

static Fixed flicker_level(int32_t rhythm, uint32_t tick)
{
    Random spell = rhythm_dice(rhythm, tick, FLICKER_SPELL_TICKS);
    if (random_between(&spell, 1, FLICKER_SPELL_ODDS) != 1)
        return FIXED_ONE;
    Random moment = rhythm_dice(rhythm, tick, FLICKER_HOLD_TICKS);
    return random_between(&moment, FLICKER_LOWEST, FIXED_ONE);
}

/* All pulsing lamps keep time, like an alarm, and start at their brightest. */
static Fixed pulse_level(uint32_t tick)
{
    const Fixed wave = angle_cos((Angle)(tick % PULSE_TICKS) * (ANGLE_FULL / PULSE_TICKS));
    return PULSE_LOWEST + fixed_mul(FIXED_ONE - PULSE_LOWEST, (FIXED_ONE + wave) / 2);
}

void world_set_lamp_levels(World *world, uint32_t tick)
{
    world->rhythm_levels[RHYTHM_STEADY] = FIXED_ONE;
    world->rhythm_levels[RHYTHM_PULSE] = pulse_level(tick);
    for (int32_t rhythm = RHYTHM_FIRST_FLICKER; rhythm < RHYTHM_COUNT; rhythm++)
        world->rhythm_levels[rhythm] = flicker_level(rhythm, tick);
    const Fixed swing = angle_sin((Angle)(tick % SWEEP_TICKS) * (ANGLE_FULL / SWEEP_TICKS));
    for (int32_t i = 0; i < world->lamp_count; i++) {
        Lamp *lamp = &world->lamps[i];
        const TileLight *light = &lamp->tile->light;
        if (light->cone > 0)
            lamp->heading = angle_wrap(light->facing + fixed_mul(light->sweep, swing));
        lamp->level = lamp->on && !lamp->broken ? world->rhythm_levels[lamp->rhythm] : 0;
    }
}

void world_flip_switch(World *world, const Switch *flipped)
{
    const uint8_t group = flipped->tile->group;
    if (group == GROUP_NONE)
        return;
    for (int32_t i = 0; i < world->switch_count; i++)
        world->switches[i].on ^= world->switches[i].tile->group == group;
    for (int32_t i = 0; i < world->lamp_count; i++)
        world->lamps[i].on ^= world->lamps[i].tile->group == group;
}

void world_advance(World *world, uint32_t tick, WorldPace pace)
{
    const Fixed door_step = divide_up(FIXED_ONE, pace.door_ticks);
    for (int32_t i = 0; i < world->door_count; i++) {
        Door *door = &world->doors[i];
        door->previous_open = door->open;
        door->open = clamp_i32(door->open + (door->opening ? door_step : -door_step), 0, FIXED_ONE);
    }

    const Fixed block_step = divide_up(FIXED_ONE, pace.push_wall_cell_ticks);
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        PushWall *wall = &world->push_walls[i];
        const Fixed end = fixed_from_int(wall->length);
        wall->previous_travel = wall->travel;
        if (wall->travel < end)
            world_place_push_wall(world, wall, min_i32(wall->travel + block_step, end));
    }
    world_set_lamp_levels(world, tick);
}

bool world_resume(World *world, uint32_t tick)
{
    if (!push_walls_resume(world))
        return false;
    for (int32_t i = 0; i < world->door_count; i++)
        world->doors[i].previous_open = world->doors[i].open;
    for (int32_t i = 0; i < world->pane_count; i++)
        cell_set_kind(world, world->panes[i].cell, world->panes[i].broken ? CELL_OPEN : CELL_PANE);
    world_set_lamp_levels(world, tick);
    return true;
}
