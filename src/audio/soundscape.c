/* What goes on sounding between events, and how much danger the music should tell of. */
#include "acoustics.h"
#include "cub3d/audio/hearing.h"
#include "cub3d/base/numeric.h"
#include "own_sounds.h"

enum {
    MOST_NEAREST = 3,
    MOST_MACHINES = 3,
    MOST_LAMPS = 2,
    MOST_BOLTS = 2,
    MOST_PUSH_WALLS = 1,
    MOST_LOOPS = 3,
    WARY_CELLS = 6,    /* an unaware machine within this starts the heartbeat */
    HUNTED_CELLS = 24, /* one that hunts from further away does not count */
    LOW_HEALTH = 35,
};

static const float ALARM_DANGER = 0.7f;
static const float INDOOR_WIND = 0.3f, INDOOR_WIND_MUFFLE = 0.75f;

typedef struct {
    const Patch *patch;
    Vec2 position;
    int32_t source;
    float gain;
    SoundFileId file;
} Hum;

/* The few hums of one sort that are nearest to the player, nearest first. */
typedef struct {
    int32_t limit, count;
    Hum hums[MOST_NEAREST + 1];
} Nearest;

static int64_t distance_squared(const Game *game, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, game->player.pose.position);
    return vec2_dot(offset, offset);
}

static void consider(Nearest *nearest, const Game *game, Hum hum)
{
    if (!acoustics_in_range(game, hum.patch, hum.position))
        return;
    const int64_t distance = distance_squared(game, hum.position);
    int32_t place = nearest->count;
    for (; place > 0 && distance < distance_squared(game, nearest->hums[place - 1].position);
         place--)
        nearest->hums[place] = nearest->hums[place - 1];
    nearest->hums[place] = hum;
    nearest->count = min_i32(nearest->count + 1, nearest->limit);
}

static void add_nearest(Soundscape *soundscape, const Game *game, const Nearest *nearest)
{
    for (const Hum *hum = nearest->hums; hum < nearest->hums + nearest->count; hum++) {
        Drone drone = {acoustics_place(game, hum->patch, hum->position), hum->source};
        drone.cue.gain = hum->gain;
        drone.cue.file = hum->file;
        soundscape->drones[soundscape->drone_count++] = drone;
    }
}

static void add_machines(Soundscape *soundscape, const Game *game)
{
    Nearest machines = {.limit = MOST_MACHINES}, bolts = {.limit = MOST_BOLTS};
    for (int32_t i = 0; i < game->enemy_count; i++) {
        const Enemy *enemy = &game->enemies[i];
        if (enemy->state != ENEMY_DEAD &&
            own_enemy_sound(enemy, ENEMY_SOUND_IDLE) == SOUND_FILE_NONE)
            consider(&machines, game,
                     (Hum){&MACHINE_EFFECTS[enemy->type][MACHINE_DRONE], enemy->position, i,
                           1 + fixed_to_float(enemy->suspicion) / 2, SOUND_FILE_NONE});
    }
    for (int32_t i = 0; i < game->bolt_count; i++)
        consider(&bolts, game,
                 (Hum){&STATION_EFFECTS[STATION_BOLT_DRONE], game->bolts[i].position, i, 1,
                       SOUND_FILE_NONE});
    add_nearest(soundscape, game, &machines);
    add_nearest(soundscape, game, &bolts);
}

/* A lamp buzzes as it shines, and a failing one the most. */
static void add_fittings(Soundscape *soundscape, const Game *game)
{
    const World *world = game->world;
    Nearest lamps = {.limit = MOST_LAMPS}, walls = {.limit = MOST_PUSH_WALLS};
    for (int32_t i = 0; i < world->lamp_count; i++) {
        const Lamp *lamp = &world->lamps[i];
        const TileLight *light = &lamp->tile->light;
        if (lamp->on && !lamp->broken && light->fixture != FIXTURE_NONE &&
            lamp->tile->sound == SOUND_FILE_NONE)
            consider(&lamps, game,
                     (Hum){&STATION_EFFECTS[STATION_LAMP_DRONE], lamp->position, i,
                           fixed_to_float(lamp->level) * (light->mode == LIGHT_FLICKER ? 1 : 0.25f),
                           SOUND_FILE_NONE});
    }
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        const PushWall *wall = &world->push_walls[i];
        if (wall->travel != wall->previous_travel)
            consider(&walls, game,
                     (Hum){&STATION_EFFECTS[STATION_GRIND_DRONE], cell_centre(wall->cell), i, 1,
                           SOUND_FILE_NONE});
    }
    add_nearest(soundscape, game, &lamps);
    add_nearest(soundscape, game, &walls);
}

/* How loudly a thing's `sound` goes on by itself: 0 for those that play it only when used. */
static float loop_gain(const World *world, const Thing *thing)
{
    const Cell cell = thing_cell(thing);
    switch (thing->tile->kind) {
    case TILE_FLOOR:
        return 1;
    case TILE_WALL:
        return tile_is_switch(thing->tile) || thing->tile->alarm ? 0 : 1;
    case TILE_PROP:
        return !thing->tile->prop.solid || world_standing_prop(world, cell) ? 1 : 0;
    case TILE_LIGHT:
        return fixed_to_float(world->lamps[world_lamp_at(world, cell.x, cell.y)].level);
    default:
        return 0;
    }
}

static void add_loops(Soundscape *soundscape, const Game *game)
{
    const Scene *scene = game->scene;
    Nearest loops = {.limit = MOST_LOOPS};
    for (int32_t i = 0; scene->sound_count > 0 && i < (int32_t)scene->thing_count; i++) {
        const Thing *thing = &scene->things[i];
        const float gain =
            thing->tile->sound != SOUND_FILE_NONE ? loop_gain(game->world, thing) : 0;
        if (gain > 0)
            consider(&loops, game,
                     (Hum){&STATION_EFFECTS[STATION_FILE], vec2_cell_centre(thing->x, thing->y), i,
                           gain, thing->tile->sound});
    }
    add_nearest(soundscape, game, &loops);
}

/* It is heard everywhere. The first panel that has a `sound` gives it that. */
static void add_siren(Soundscape *soundscape, const World *world)
{
    Drone siren = {.cue = cue_of(&STATION_EFFECTS[STATION_ALARM_DRONE])};
    for (int32_t i = 0; i < world->switch_count && siren.cue.file == SOUND_FILE_NONE; i++)
        if (world->switches[i].tile->alarm)
            siren.cue.file = world->switches[i].tile->sound;
    soundscape->drones[soundscape->drone_count++] = siren;
}

/* Two winds, one to each side, so that the gusts wander. */
static void add_wind(Soundscape *soundscape, float sky)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        Drone wind = {cue_of(&STATION_EFFECTS[STATION_WIND_DRONE]), side};
        wind.cue.gain = lerp_f(INDOOR_WIND, 1, sky);
        wind.cue.muffle = INDOOR_WIND_MUFFLE * (1 - sky);
        wind.cue.pan = 0.8f * (float)side;
        soundscape->drones[soundscape->drone_count++] = wind;
    }
}

static float threat_of(const Enemy *enemy, float distance)
{
    if (enemy_is_hunting(enemy))
        return 0.82f;
    if (enemy->state == ENEMY_SEARCH)
        return 0.56f;
    if (enemy->state == ENEMY_SUSPICIOUS)
        return lerp_f(0.3f, 0.55f, fixed_to_float(enemy->suspicion));
    return 0.3f * (1 - distance / WARY_CELLS);
}

/* The worst threat sets it. A second attacker, or low health in a fight, adds the rest. */
static float danger_of(const Game *game)
{
    if (game->outcome != OUTCOME_PLAYING)
        return 0;
    float danger = game->alarm_ticks > 0 ? ALARM_DANGER : 0;
    int32_t fighting = 0;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->state == ENEMY_DEAD ||
            distance_squared(game, enemy->position) > fixed_from_int(HUNTED_CELLS * HUNTED_CELLS))
            continue;
        const Fixed distance = vec2_length(vec2_sub(enemy->position, game->player.pose.position));
        danger = max_f(danger, threat_of(enemy, fixed_to_float(distance)));
        fighting += enemy_is_hunting(enemy);
    }
    const bool is_dire = fighting > 1 || (fighting && game->player.inventory.health <= LOW_HEALTH);
    return is_dire ? 1 : danger;
}

int32_t hearing_key(const Game *game)
{
    return (int32_t)(game->scene->hash % 6) - 2;
}

static Soundscape around_player(const Game *game)
{
    return (Soundscape){.listener = game->player.pose.position,
                        .heading = game->player.pose.heading,
                        .key = hearing_key(game)};
}

Soundscape hearing_interlude(const Game *game)
{
    Soundscape soundscape = around_player(game);
    soundscape.room = 0.8f;
    add_wind(&soundscape, 0);
    return soundscape;
}

Soundscape hearing_soundscape(const Game *game)
{
    _Static_assert(4 + MOST_LOOPS + MOST_MACHINES + MOST_BOLTS + MOST_LAMPS + MOST_PUSH_WALLS <=
                       SOUNDSCAPE_MAX_DRONES,
                   "the air, two winds, the siren and the hums must fit");
    Soundscape soundscape = around_player(game);
    const Surroundings surroundings = acoustics_surroundings(game->world, soundscape.listener);
    soundscape.room = surroundings.room;
    soundscape.danger = danger_of(game);

    Drone air = {.cue = cue_of(&STATION_EFFECTS[STATION_AIR_DRONE])};
    air.cue.gain = 1 - 0.7f * surroundings.sky;
    soundscape.drones[soundscape.drone_count++] = air;
    add_wind(&soundscape, surroundings.sky);
    add_machines(&soundscape, game);
    add_fittings(&soundscape, game);
    add_loops(&soundscape, game);
    if (game->alarm_ticks > 0)
        add_siren(&soundscape, game->world);
    return soundscape;
}
