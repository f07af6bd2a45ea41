/* What an enemy does in each state, and when it gives that up. */
#include "cub3d/game/appearance.h"

#include "alarm.h"
#include "clues.h"
#include "enemy_rules.h"
#include "errands.h"

enum { ROUTE_BUDGET = FLOOD_GOAL_VISITS };

static const Fixed AT_POST = FIXED(0.02);
static const Fixed AT_WAYPOINT = FIXED(0.15);
static const Fixed AT_GOAL = FIXED(0.4);

/* One that has been jostled off its post goes back. */
static void stand_guard(Game *game, Enemy *enemy)
{
    (void)game;
    enemy_turn_to(enemy, enemy->tile->enemy.facing);
    if (enemy->state_ticks >= TUNING.behaviour.look_ticks &&
        !is_within(enemy->position, cell_centre(enemy->post), AT_POST))
        enemy_enter(enemy, ENEMY_PATROL);
}

static void patrol(Game *game, Enemy *enemy)
{
    const TileEnemy *orders = &enemy->tile->enemy;
    const Fixed speed = enemy->kind->patrol_speed;
    if (orders->patrol_length == 0) {
        if (enemy_travel(game, enemy, cell_centre(enemy->post), AT_POST, speed) !=
            TRAVEL_ON_THE_WAY)
            enemy_enter(enemy, ENEMY_IDLE);
        return;
    }
    const Vec2 waypoint = cell_centre(orders->patrol[enemy->waypoint]);
    if (enemy->wait_ticks == 0 &&
        enemy_travel(game, enemy, waypoint, AT_WAYPOINT, speed) == TRAVEL_ON_THE_WAY)
        return;
    if (++enemy->wait_ticks >= TUNING.behaviour.pause_ticks) {
        enemy->waypoint = (enemy->waypoint + 1) % orders->patrol_length;
        enemy_enter(enemy, ENEMY_PATROL);
    }
}

static void give_up(Game *game, Enemy *enemy)
{
    enemy_enter(enemy, ENEMY_PATROL);
    enemy_emit(game, enemy, GAME_EVENT_ENEMY_GAVE_UP);
}

static void stare(Game *game, Enemy *enemy)
{
    const BehaviourTuning *behaviour = &TUNING.behaviour;
    if (enemy->state_ticks >= behaviour->startle_ticks)
        enemy_face(enemy, enemy->goal);
    if (enemy->calm_ticks < behaviour->stare_ticks)
        return;
    if (enemy->suspicion >= behaviour->curious)
        enemy_start_search(game, enemy);
    else if (enemy->suspicion == 0)
        give_up(game, enemy);
}

static Vec2 place_in_view(const Game *game, const Enemy *enemy, Vec2 direction)
{
    const Ray ray = {.origin = enemy->position,
                     .direction = direction,
                     .limit = TUNING.behaviour.search_radius,
                     .fraction = FIXED_ONE,
                     .mask = RAY_BODY,
                     .z = enemy_eye(enemy).z};
    const Fixed distance = max_i32(ray_cast(game->world, &ray).distance - FIXED_HALF, 0);
    return vec2_add(enemy->position, vec2_scale(direction, distance));
}

/* The way that the player was going. Failing that, the furthest of a few places in plain view, so
 * that it tries passages before corners. */
static Vec2 next_place_to_look(Game *game, const Enemy *enemy)
{
    enum { TRIES = 3 };
    Vec2 best = enemy->position;
    if (!is_zero(enemy->trail))
        best = place_in_view(game, enemy, vec2_normalize(enemy->trail));
    if (!is_within(enemy->position, best, FIXED_ONE))
        return best;
    for (int32_t i = 0; i < TRIES; i++) {
        const Angle heading = random_between(&game->random, 0, ANGLE_FULL - 1);
        const Vec2 place = place_in_view(game, enemy, vec2_from_heading(heading));
        if (!is_within(enemy->position, place, vec2_length(vec2_sub(best, enemy->position))))
            best = place;
    }
    return best;
}

/* To the right, across to the left, and back. */
static void look_about(Enemy *enemy)
{
    const int32_t quarter = TUNING.behaviour.look_ticks / 4;
    const Angle step = TUNING.behaviour.look_sweep / quarter;
    const bool rightward = enemy->wait_ticks < quarter || enemy->wait_ticks >= 3 * quarter;
    enemy_turn_to(enemy, enemy->heading + (rightward ? step : -step));
}

static void search(Game *game, Enemy *enemy)
{
    const BehaviourTuning *behaviour = &TUNING.behaviour;
    const EnemyKind *kind = enemy->kind;
    const Fixed brisk =
        game->alarm_ticks > 0 ? kind->chase_speed : (kind->patrol_speed + kind->chase_speed) / 2;
    const Fixed speed = enemy->searches == behaviour->searches ? brisk : kind->patrol_speed;
    if (enemy->errand != ERRAND_NONE) {
        errand_run(game, enemy, brisk);
        return;
    }
    if (enemy->wait_ticks == 0 && enemy->state_ticks < behaviour->search_ticks &&
        enemy_travel(game, enemy, enemy->goal, AT_GOAL, speed) == TRAVEL_ON_THE_WAY)
        return;
    look_about(enemy);
    if (++enemy->wait_ticks < behaviour->look_ticks)
        return;
    if (enemy->searches == 0) {
        give_up(game, enemy);
        return;
    }
    enemy->searches--;
    enemy->goal = next_place_to_look(game, enemy);
    enemy->trail = (Vec2){0, 0};
    enemy_enter(enemy, ENEMY_SEARCH);
}

static void chase(Game *game, Enemy *enemy)
{
    if (enemy->state_ticks % TUNING.alarm.call_ticks <= 1)
        errand_seek_alarm(game, enemy);
    if (enemy->errand == ERRAND_ALARM)
        errand_run(game, enemy, enemy->kind->chase_speed);
    else if (enemy->sees_player)
        enemy_fight(game, enemy);
    else if (enemy_travel(game, enemy, enemy->goal, AT_GOAL, enemy_chase_speed(enemy)) !=
                 TRAVEL_ON_THE_WAY ||
             enemy->calm_ticks >= TUNING.behaviour.pursuit_ticks)
        enemy_start_search(game, enemy);
}

static void reel(Game *game, Enemy *enemy)
{
    (void)game;
    if (enemy->state_ticks >= TUNING.behaviour.hurt_ticks)
        enemy_enter(enemy, ENEMY_CHASE);
}

static const struct {
    const char *name;
    void (*act)(Game *game, Enemy *enemy);
} STATES[ENEMY_STATE_COUNT] = {
    [ENEMY_IDLE] = {"idle", stand_guard},
    [ENEMY_PATROL] = {"patrol", patrol},
    [ENEMY_SUSPICIOUS] = {"suspicious", stare},
    [ENEMY_SEARCH] = {"search", search},
    [ENEMY_CHASE] = {"chase", chase},
    [ENEMY_ATTACK] = {"attack", enemy_attack},
    [ENEMY_HURT] = {"hurt", reel},
    [ENEMY_DEAD] = {"dead", clue_show_wreck},
};

const char *enemy_state_name(EnemyState state)
{
    return STATES[state].name;
}

static void count_sighting(Game *game, bool is_spotted)
{
    if (!is_spotted) {
        count_down(&game->spotted_ticks);
        return;
    }
    if (game->spotted_ticks == 0)
        count_up(&game->tally.times_seen);
    game->spotted_ticks = TUNING.behaviour.spotted_ticks;
}

/* An enemy that asks in vain for a route moves two places up the line, and each moves one back. */
static void prepare_tick(Game *game)
{
    GameScratch *scratch = game->scratch;
    scratch->route_budget = ROUTE_BUDGET;
    scratch->first_in_line = NULL;
    scratch->has_runner = false;
    scratch->dead_end_run = 0;
    int32_t longest = 0;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        count_up(&enemy->state_ticks);
        count_up(&enemy->hunt_ticks);
        count_down(&enemy->cooldown);
        count_down(&enemy->steady_ticks);
        count_down(&enemy->wary_ticks);
        count_down(&enemy->detour_ticks);
        count_down(&enemy->route.barred_ticks);
        count_down(&enemy->route.queued_ticks);
        scratch->has_runner |= enemy->errand == ERRAND_ALARM;
        if (enemy->route.queued_ticks > longest) {
            longest = enemy->route.queued_ticks;
            scratch->first_in_line = enemy;
        }
    }
}

void enemies_tick(Game *game)
{
    prepare_tick(game);
    player_measure_room_ahead(game);
    clues_tick(game);
    const Fixed visibility = player_visibility(&game->player);
    bool is_spotted = false;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->state != ENEMY_DEAD)
            enemy_watch(game, enemy, visibility);
        is_spotted |= enemy->sees_player && enemy_is_hunting(enemy);
        STATES[enemy->state].act(game, enemy);
        enemy->z = enemy->floor - settle_lag(enemy->floor - enemy->z);
    }
    count_sighting(game, is_spotted);
    alarm_tick(game, is_spotted);
}
