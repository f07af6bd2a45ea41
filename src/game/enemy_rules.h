/* The enemies' share of a tick. */
#ifndef CUB3D_GAME_ENEMY_RULES_H
#define CUB3D_GAME_ENEMY_RULES_H

#include "rules.h"

static inline bool enemy_is_gunner(const Enemy *enemy)
{
    return enemy->kind->bolt_speed > 0;
}

static inline bool enemy_is_hunting(const Enemy *enemy)
{
    return enemy->state == ENEMY_CHASE || enemy->state == ENEMY_ATTACK ||
           enemy->state == ENEMY_HURT;
}

static inline void enemy_emit(Game *game, const Enemy *enemy, GameEventKind kind)
{
    game_emit(game, kind, enemy->position, (int32_t)(enemy - game->enemies), enemy->type);
}

static inline void enemy_enter(Enemy *enemy, EnemyState state)
{
    enemy->state = state;
    enemy->state_ticks = 0;
    enemy->wait_ticks = 0;
    enemy->stuck_ticks = 0;
}

/* senses.c: sight, and what seeing or hearing something does to an enemy. */
Fixed player_exposure(const Game *game); /* how far off an unalerted enemy would see them now */
void enemy_watch(Game *game, Enemy *enemy, Fixed exposure);
void enemy_lie_in_view(Game *game, Enemy *corpse);
void enemy_unsettle(Game *game, Enemy *enemy, Vec2 place, Fixed suspicion);
void enemy_send_to(Game *game, Enemy *enemy, Vec2 place);
void enemy_start_search(Game *game, Enemy *enemy);
void enemy_grow_suspicious(Game *game, Enemy *enemy);
void enemy_start_chase(Game *game, Enemy *enemy);

/* behaviour.c: what an enemy does in each state. */
void enemies_tick(Game *game);

/* steering.c */
typedef enum { TRAVEL_ON_THE_WAY, TRAVEL_ARRIVED, TRAVEL_BLOCKED } Travel;
Travel enemy_travel(Game *game, Enemy *enemy, Vec2 goal, Fixed near_enough, Fixed speed);

/* traffic.c: held up, an enemy tries one side for a spell, then the other. */
enum { SIDESTEP_SPELL_TICKS = 40 };
void enemy_step(Game *game, Enemy *enemy, Vec2 step);
/* Both return how far it has still to turn, either way. */
Angle enemy_turn_to(Enemy *enemy, Angle heading);
Angle enemy_face(Enemy *enemy, Vec2 point);
void enemy_walk(Game *game, Enemy *enemy, Vec2 target, Fixed speed);

/* combat.c */
void enemy_fight(Game *game, Enemy *enemy);
void enemy_attack(Game *game, Enemy *enemy);
void enemy_wound(Game *game, Enemy *enemy, int32_t damage);
void enemy_kill(Game *game, Enemy *enemy, GameEventKind event);
void bolts_tick(Game *game);

#endif
