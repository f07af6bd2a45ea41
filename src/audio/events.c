/* The sound of each event. */
#include <math.h>

#include "acoustics.h"
#include "cub3d/audio/hearing.h"

enum { TICKS_BETWEEN_NOISES = 8 * TICKS_PER_SECOND, NOISE_CELLS = 7 };

#define PLAYER(effect) &PLAYER_EFFECTS[effect]
#define STATION(effect) &STATION_EFFECTS[effect]

/* The events that always sound the same. Those whose patch has a range come from their place. */
static const Patch *const PLAIN_EVENTS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_JUMP] = PLAYER(PLAYER_JUMP),
    [GAME_EVENT_LAND] = PLAYER(PLAYER_LAND),
    [GAME_EVENT_PLAYER_HURT] = PLAYER(PLAYER_HURT),
    [GAME_EVENT_PLAYER_DIED] = PLAYER(PLAYER_DEATH),
    [GAME_EVENT_SWING] = PLAYER(PLAYER_SWING),
    [GAME_EVENT_WEAPON_RAISED] = PLAYER(PLAYER_RAISE),
    [GAME_EVENT_DOOR_OPEN] = STATION(STATION_DOOR_OPEN),
    [GAME_EVENT_DOOR_SHUT] = STATION(STATION_DOOR_SHUT),
    [GAME_EVENT_DOOR_LOCKED] = STATION(STATION_DOOR_LOCKED),
    [GAME_EVENT_DOOR_UNLOCKED] = STATION(STATION_DOOR_UNLOCKED),
    [GAME_EVENT_DOOR_BLOCKED] = STATION(STATION_DOOR_BLOCKED),
    [GAME_EVENT_SECRET] = STATION(STATION_SECRET),
    [GAME_EVENT_LAMP_BROKEN] = STATION(STATION_LAMP_BROKEN),
    [GAME_EVENT_IMPACT] = STATION(STATION_IMPACT),
    [GAME_EVENT_BOLT_BURST] = STATION(STATION_BOLT_BURST),
};

static const struct {
    PlayerEffect shot, reload;
} GUN_EFFECTS[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = {PLAYER_PISTOL, PLAYER_PISTOL_RELOAD},
    [WEAPON_SCATTERGUN] = {PLAYER_SCATTERGUN, PLAYER_SCATTERGUN_RELOAD},
};

static const MachineEffect MACHINE_EVENTS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_ENEMY_STEP] = MACHINE_STEP,
    [GAME_EVENT_ENEMY_SUSPICIOUS] = MACHINE_SUSPICIOUS,
    [GAME_EVENT_ENEMY_SEARCH] = MACHINE_SEARCH,
    [GAME_EVENT_ENEMY_ALERT] = MACHINE_ALERT,
    [GAME_EVENT_ENEMY_GAVE_UP] = MACHINE_GAVE_UP,
    [GAME_EVENT_ENEMY_WIND_UP] = MACHINE_WIND_UP,
    [GAME_EVENT_ENEMY_ATTACK] = MACHINE_ATTACK,
    [GAME_EVENT_ENEMY_HURT] = MACHINE_HURT,
    [GAME_EVENT_ENEMY_ARMOUR] = MACHINE_ARMOUR,
    [GAME_EVENT_ENEMY_DIED] = MACHINE_DEATH,
    [GAME_EVENT_ENEMY_TAKEN_DOWN] = MACHINE_TAKEN_DOWN,
};

Cue hearing_signal(const Game *game, SignalEffect signal)
{
    Cue cue = cue_of(&SIGNAL_EFFECTS[signal]);
    cue.pitch = exp2f((float)hearing_key(game) / 12);
    return cue;
}

static SignalEffect pick_up_signal(Pickup pickup)
{
    const PickupKind *kind = &PICKUP_KINDS[pickup];
    if (kind->stock == STOCK_NONE)
        return kind->is_collectible ? SIGNAL_COLLECTIBLE : SIGNAL_KEY;
    if (weapon_is_gun(kind->weapon))
        return SIGNAL_WEAPON;
    return kind->stock == STOCK_HEALTH ? SIGNAL_HEALTH : SIGNAL_AMMO;
}

/* Under the sky the ground is snow. The feet fall a little to either side. */
static Cue footstep(const Game *game, Gait gait)
{
    static const PlayerEffect ON_DECK[] = {PLAYER_SNEAK, PLAYER_WALK, PLAYER_RUN};
    static const float GAIN_ON_SNOW[] = {0.35f, 1, 1.6f};
    const PlayerPose *pose = &game->player.pose;
    const Cell cell = cell_of(pose->position);
    Cue cue = cue_of(PLAYER(ON_DECK[gait]));
    if (scene_has_sky_at(game->scene, cell.x, cell.y)) {
        cue.patch = PLAYER(PLAYER_SNOW_STEP);
        cue.gain = GAIN_ON_SNOW[gait];
    }
    cue.pan = pose->stride < FIXED_HALF ? -0.15f : 0.15f;
    return cue;
}

static const Patch *patch_of(const GameEvent *event)
{
    if (event->kind >= GAME_EVENT_ENEMY_STEP)
        return &MACHINE_EFFECTS[event->value][MACHINE_EVENTS[event->kind]];
    if (event->kind == GAME_EVENT_SHOT)
        return PLAYER(GUN_EFFECTS[event->value].shot);
    if (event->kind == GAME_EVENT_RELOAD)
        return PLAYER(GUN_EFFECTS[event->value].reload);
    if (event->kind == GAME_EVENT_SWITCH)
        return STATION(event->value ? STATION_SWITCH_ON : STATION_SWITCH_OFF);
    return PLAIN_EVENTS[event->kind];
}

Cue hearing_event(const Game *game, const GameEvent *event)
{
    if (event->kind == GAME_EVENT_STEP)
        return footstep(game, (Gait)event->value);
    if (event->kind == GAME_EVENT_PICK_UP)
        return hearing_signal(game, pick_up_signal(game->items[event->subject].pickup));
    if (event->kind == GAME_EVENT_HINT || event->kind == GAME_EVENT_EXIT)
        return hearing_signal(game, event->kind == GAME_EVENT_HINT ? SIGNAL_HINT : SIGNAL_EXIT);
    const Patch *patch = patch_of(event);
    if (!patch || patch->range == 0)
        return cue_of(patch);
    return acoustics_in_range(game, patch, event->position)
               ? acoustics_place(game, patch, event->position)
               : cue_of(NULL);
}

/* Drawn from the tick's number, so that a replay sounds the same each time. */
static void play_station_noise(const Game *game, Mixer *mixer)
{
    Random random = {game->scene->hash + game->tick};
    if (random_between(&random, 1, TICKS_BETWEEN_NOISES) != 1)
        return;
    Cue cue = cue_of(STATION(random_between(&random, STATION_ICE_GROAN, STATION_DRIP)));
    const Vec2 direction = vec2_from_heading(random_between(&random, 0, ANGLE_FULL - 1));
    cue.is_placed = true;
    cue.position =
        vec2_add(game->player.pose.position, vec2_scale(direction, fixed_from_int(NOISE_CELLS)));
    cue.muffle = 0.4f;
    mixer_play(mixer, &cue);
}

/* A scattergun's pellets make many events of a kind; together they are one sound. */
static bool is_repeated(const Game *game, int32_t index)
{
    const GameEvent *event = &game->events[index];
    for (int32_t i = 0; i < index; i++)
        if (game->events[i].kind == event->kind && game->events[i].subject == event->subject)
            return true;
    return false;
}

void hearing_play_tick(const Game *game, Mixer *mixer)
{
    for (int32_t i = 0; i < game->event_count; i++) {
        const Cue cue = is_repeated(game, i) ? cue_of(NULL) : hearing_event(game, &game->events[i]);
        if (cue.patch)
            mixer_play(mixer, &cue);
    }
    play_station_noise(game, mixer);
}
