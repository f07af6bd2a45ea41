/* The sound of each event. */
#include <math.h>

#include "acoustics.h"
#include "cub3d/audio/hearing.h"
#include "own_sounds.h"

enum { TICKS_BETWEEN_NOISES = 8 * TICKS_PER_SECOND, NOISE_CELLS = 7 };

/* An enemy with a sound of its own makes it once in each round, early or late by chance. */
enum { CALL_ROUND_TICKS = 5 * TICKS_PER_SECOND, CALL_LATEST_TICK = 2 * TICKS_PER_SECOND };

static const float TAKEN_DOWN_GAIN = 0.4f; /* of a cry that nobody else hears */

#define PLAYER(effect) &PLAYER_EFFECTS[effect]
#define TOOL(effect) &TOOL_EFFECTS[effect]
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
    [GAME_EVENT_DOOR_SEALED] = STATION(STATION_DOOR_SEALED),
    [GAME_EVENT_LAMP_DOUSED] = STATION(STATION_LAMP_DOUSED),
    [GAME_EVENT_PANE_BROKEN] = STATION(STATION_PANE_BROKEN),
    [GAME_EVENT_EXPLOSION] = STATION(STATION_EXPLOSION),
    [GAME_EVENT_RUN_FOR_ALARM] = STATION(STATION_RUN_FOR_ALARM),
    [GAME_EVENT_ALARM_ON] = STATION(STATION_ALARM_ON),
    [GAME_EVENT_ALARM_OFF] = STATION(STATION_ALARM_OFF),
    [GAME_EVENT_PANEL_CUT] = STATION(STATION_PANEL_CUT),
    [GAME_EVENT_DECOY_THROWN] = TOOL(TOOL_THROW),
    [GAME_EVENT_DECOY_LANDED] = TOOL(TOOL_DECOY_LANDS),
    [GAME_EVENT_DECOY_TAKEN] = TOOL(TOOL_DECOY_TAKEN),
    [GAME_EVENT_DART] = TOOL(TOOL_DART),
    [GAME_EVENT_NO_TARGET] = TOOL(TOOL_NO_TARGET),
    [GAME_EVENT_OUT_OF] = TOOL(TOOL_NONE_LEFT),
    [GAME_EVENT_IMPACT] = STATION(STATION_IMPACT),
    [GAME_EVENT_BOLT_BURST] = STATION(STATION_BOLT_BURST),
};

static const struct {
    PlayerEffect shot, reload;
} GUN_EFFECTS[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = {PLAYER_PISTOL, PLAYER_PISTOL_RELOAD},
    [WEAPON_SCATTERGUN] = {PLAYER_SCATTERGUN, PLAYER_SCATTERGUN_RELOAD},
};

/* The events that play the `sound` of the tile where they happen, if it has one. */
static const bool PLAYS_TILE_SOUND[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_DOOR_OPEN] = true, [GAME_EVENT_DOOR_SHUT] = true,   [GAME_EVENT_SECRET] = true,
    [GAME_EVENT_SWITCH] = true,    [GAME_EVENT_PANE_BROKEN] = true, [GAME_EVENT_PICK_UP] = true,
    [GAME_EVENT_EXIT] = true,
};

/* What a machine does, and which of a scene's own sounds stands for that. */
static const struct {
    MachineEffect effect;
    EnemySound own; /* ENEMY_SOUND_COUNT for none */
} ENEMY_EVENTS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EVENT_ENEMY_STEP] = {MACHINE_STEP, ENEMY_SOUND_COUNT},
    [GAME_EVENT_ENEMY_SUSPICIOUS] = {MACHINE_SUSPICIOUS, ENEMY_SOUND_IDLE},
    [GAME_EVENT_ENEMY_SEARCH] = {MACHINE_SEARCH, ENEMY_SOUND_IDLE},
    [GAME_EVENT_ENEMY_ALERT] = {MACHINE_ALERT, ENEMY_SOUND_ALERT},
    [GAME_EVENT_ENEMY_GAVE_UP] = {MACHINE_GAVE_UP, ENEMY_SOUND_IDLE},
    [GAME_EVENT_ENEMY_WIND_UP] = {MACHINE_WIND_UP, ENEMY_SOUND_COUNT},
    [GAME_EVENT_ENEMY_ATTACK] = {MACHINE_ATTACK, ENEMY_SOUND_ATTACK},
    [GAME_EVENT_ENEMY_HURT] = {MACHINE_HURT, ENEMY_SOUND_HURT},
    [GAME_EVENT_ENEMY_ARMOUR] = {MACHINE_ARMOUR, ENEMY_SOUND_HURT},
    [GAME_EVENT_ENEMY_DIED] = {MACHINE_DEATH, ENEMY_SOUND_DEATH},
    [GAME_EVENT_ENEMY_TAKEN_DOWN] = {MACHINE_TAKEN_DOWN, ENEMY_SOUND_DEATH},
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
    switch (event->kind) {
    case GAME_EVENT_SHOT:
        return PLAYER(GUN_EFFECTS[event->value].shot);
    case GAME_EVENT_RELOAD:
        return PLAYER(GUN_EFFECTS[event->value].reload);
    case GAME_EVENT_SWITCH:
        return STATION(event->value ? STATION_SWITCH_ON : STATION_SWITCH_OFF);
    case GAME_EVENT_TORCH:
        return TOOL(event->value ? TOOL_TORCH_ON : TOOL_TORCH_OFF);
    default:
        return PLAIN_EVENTS[event->kind];
    }
}

/* A patch with a range comes from its place, and is NULL from too far away. */
static Cue cue_from(const Game *game, const Patch *patch, Vec2 position)
{
    if (patch->range == 0)
        return cue_of(patch);
    return acoustics_in_range(game, patch, position) ? acoustics_place(game, patch, position)
                                                     : cue_of(NULL);
}

static Cue usual_cue(const Game *game, const GameEvent *event)
{
    switch (event->kind) {
    case GAME_EVENT_STEP:
        return footstep(game, (Gait)event->value);
    case GAME_EVENT_PICK_UP:
        return hearing_signal(game, pick_up_signal(game->items[event->subject].pickup));
    case GAME_EVENT_HINT:
        return hearing_signal(game, SIGNAL_HINT);
    case GAME_EVENT_NOTE:
        return hearing_signal(game, SIGNAL_NOTE);
    case GAME_EVENT_GOAL:
        return hearing_signal(game, SIGNAL_GOAL);
    case GAME_EVENT_EXIT:
        return hearing_signal(game, SIGNAL_EXIT);
    case GAME_EVENT_EXIT_SHUT:
        return hearing_signal(game, SIGNAL_EXIT_SHUT);
    default:
        return cue_from(game, patch_of(event), event->position);
    }
}

static Cue enemy_cue(const Game *game, const GameEvent *event)
{
    const Patch *patch = &MACHINE_EFFECTS[event->value][ENEMY_EVENTS[event->kind].effect];
    Cue cue = cue_from(game, patch, event->position);
    cue.file = own_enemy_sound(&game->enemies[event->subject], ENEMY_EVENTS[event->kind].own);
    cue.speaker = 1 + event->subject;
    if (cue.file != SOUND_FILE_NONE && event->kind == GAME_EVENT_ENEMY_TAKEN_DOWN)
        cue.gain = TAKEN_DOWN_GAIN;
    return cue;
}

Cue hearing_event(const Game *game, const GameEvent *event)
{
    if (event->kind >= GAME_EVENT_ENEMY_STEP)
        return enemy_cue(game, event);
    Cue cue = usual_cue(game, event);
    const Cell cell = cell_of(event->position);
    if (PLAYS_TILE_SOUND[event->kind])
        cue.file = scene_tile_at(game->scene, cell.x, cell.y)->sound;
    return cue;
}

static void play_enemy_calls(const Game *game, Mixer *mixer)
{
    for (int32_t i = 0; game->scene->sound_count > 0 && i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        Random random = {(uint64_t)i << 32 | game->tick / CALL_ROUND_TICKS};
        if (enemy->state == ENEMY_DEAD || (int32_t)(game->tick % CALL_ROUND_TICKS) !=
                                              random_between(&random, 1, CALL_LATEST_TICK))
            continue;
        Cue cue = cue_from(game, STATION(STATION_FILE), enemy->position);
        cue.file = own_enemy_sound(enemy, ENEMY_SOUND_IDLE);
        cue.speaker = 1 + i;
        if (cue.patch)
            mixer_play(mixer, &cue);
    }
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
    play_enemy_calls(game, mixer);
    play_station_noise(game, mixer);
}
