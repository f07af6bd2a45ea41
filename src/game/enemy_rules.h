/* The enemies' share of a tick. Each file calls only those listed above it. */
#ifndef CUB3D_GAME_ENEMY_RULES_H
#define CUB3D_GAME_ENEMY_RULES_H

#include "rules.h"

static inline bool enemy_is_shooter(const Enemy *enemy)
{
    return enemy->kind->bolt_speed > 0;
}

static inline Spot enemy_middle(const Enemy *enemy)
{
    return (Spot){enemy->position, enemy->floor + TUNING.behaviour.chest};
}

/* It also shoots and shines its torch from here. */
static inline Spot enemy_eye(const Enemy *enemy)
{
    return (Spot){enemy->position, enemy->floor + TUNING.body.standing - TUNING.body.crown};
}

static inline void enemy_emit(Game *game, const Enemy *enemy, GameEventKind kind)
{
    game_emit(game, kind, enemy_middle(enemy), (int32_t)(enemy - game->enemies), enemy->type);
}

static inline void enemy_enter(Enemy *enemy, EnemyState state)
{
    enemy->state = state;
    enemy->state_ticks = 0;
    enemy->wait_ticks = 0;
    enemy->stuck_ticks = 0;
}

/* traffic.c: held up, an enemy tries one side for a spell, then the other. */
enum { SIDESTEP_SPELL_TICKS = 40 };
void enemy_step(Game *game, Enemy *enemy, Vec2 step);
void enemy_walk(Game *game, Enemy *enemy, Vec2 target, Fixed speed);
/* Both return how far it has still to turn, either way. */
Angle enemy_turn_to(Enemy *enemy, Angle heading);
Angle enemy_face(Enemy *enemy, Vec2 point);

/* steering.c */
typedef enum { TRAVEL_ON_THE_WAY, TRAVEL_ARRIVED, TRAVEL_BLOCKED } Travel;
Travel enemy_travel(Game *game, Enemy *enemy, Vec2 goal, Fixed near_enough, Fixed speed);

/* alertness.c: what seeing or hearing something does to an enemy. */
void enemy_unsettle(Game *game, Enemy *enemy, Vec2 place, Fixed suspicion);
void enemy_send_to(Game *game, Enemy *enemy, Vec2 place, Fixed suspicion);
void enemy_start_search(Game *game, Enemy *enemy);
void enemy_grow_suspicious(Game *game, Enemy *enemy);

/* senses.c */
Fixed enemy_range_in_light(const Enemy *enemy, Fixed light);
bool enemy_can_see(const Game *game, const Enemy *enemy, Spot spot, Fixed range);
void enemy_watch(Game *game, Enemy *enemy, Fixed visibility);
void enemy_start_chase(Game *game, Enemy *enemy);
/* Where the player will be after so many ticks, if they keep on; never beyond a wall. */
void player_measure_room_ahead(Game *game);
Vec2 player_place_after(const Game *game, int32_t ticks);

/* wounds.c: `source` is where the harm came from. */
void player_wound(Game *game, int32_t usual_damage, Vec2 source);
void enemy_wound(Game *game, Enemy *enemy, int32_t damage, Vec2 source);
void enemy_kill(Game *game, Enemy *enemy, GameEventKind event, Vec2 source);

/* bolts.c */
void bolt_loose(Game *game, const Enemy *enemy, Spot target);
void bolts_tick(Game *game);

/* combat.c */
Fixed enemy_chase_speed(const Enemy *enemy);
void enemy_fight(Game *game, Enemy *enemy);
void enemy_attack(Game *game, Enemy *enemy);

/* behaviour.c: what an enemy does in each state. */
void enemies_tick(Game *game);

#endif
