/* One step of a walk among others: queueing, passing and shouldering through. */
#include <stdlib.h>

#include "body.h"
#include "enemy_rules.h"

enum {
    HELD_UP_TICKS = 3,
    ONCOMING = 120 * ANGLE_DEGREE,
    QUEUE_PATIENCE = 4, /* a wait in a queue counts for this many times less than being stuck */
};

static const Fixed ELBOW_REACH = FIXED(0.04); /* these two are on top of the spacing */
static const Fixed QUEUE_GAP = FIXED(0.1);
static const Fixed ABREAST = FIXED(0.15); /* no further ahead than this, another is alongside */

typedef struct {
    Vec2 course; /* of length 1 */
    Fixed pace;
} TrafficWalk;

/* Who is in a walker's way. */
typedef struct {
    const Enemy *leader;  /* going the same way, ahead of it */
    const Enemy *blocker; /* standing about or coming the other way */
} Hindrance;

Angle enemy_turn_to(Enemy *enemy, Angle heading)
{
    const Angle rate = enemy->kind->turn_speed;
    const Angle wanted = angle_between(enemy->heading, angle_wrap(heading));
    const Angle turn = clamp_i32(wanted, -rate, rate);
    enemy->heading = angle_wrap(enemy->heading + turn);
    return abs(wanted - turn);
}

Angle enemy_face(Enemy *enemy, Vec2 point)
{
    return enemy_turn_to(enemy, vec2_heading(vec2_sub(point, enemy->position)));
}

void enemy_step(Game *game, Enemy *enemy, Vec2 step)
{
    const Vec2 from = enemy->position;
    const bool is_long = !is_within(step, (Vec2){0, 0}, BODY_LONGEST_STEP);
    for (int32_t part = 0; part <= is_long; part++) {
        enemy->position = body_slide(game, enemy, is_long ? vec2_scale(step, FIXED_HALF) : step);
        enemy->floor = body_footing(game->world, enemy->position, TUNING.behaviour.radius).floor;
    }
    const Fixed distance = vec2_length(vec2_sub(enemy->position, from));
    enemy->has_moved |= distance > 0;
    if (advance_stride(&enemy->stride, distance, enemy->kind->stride))
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_STEP);
}

static bool is_beside(const Enemy *a, const Enemy *b, Fixed gap)
{
    return a != b && is_within(a->position, b->position, TUNING.behaviour.spacing + gap);
}

static bool stands_about(const Enemy *enemy)
{
    return enemy->state == ENEMY_IDLE || enemy->state == ENEMY_SUSPICIOUS ||
           enemy->state == ENEMY_ATTACK || enemy->wait_ticks > 0 ||
           (enemy->state == ENEMY_CHASE && enemy->sees_player && enemy_is_shooter(enemy));
}

static bool is_on_the_right(const Enemy *enemy, const Enemy *other, Vec2 course)
{
    return vec2_cross(course, vec2_sub(other->position, enemy->position)) > 0;
}

static Vec2 away_from(const Enemy *enemy, const Enemy *other)
{
    return vec2_normalize(vec2_sub(enemy->position, other->position));
}

/* Towards the side that it is on already. */
static void shoulder_aside(Game *game, const Enemy *enemy, Enemy *other, const TrafficWalk *walk)
{
    const bool is_right = is_on_the_right(enemy, other, walk->course);
    enemy_step(game, other,
               vec2_scale(rightward_of(walk->course), is_right ? walk->pace : -walk->pace));
}

/* Finds who is in the way, and shoulders aside those that stand about. Of two walkers, the leader
 * is the one ahead along their mean heading, so they never wait for each other. */
static Hindrance meet_neighbours(Game *game, const Enemy *enemy, const TrafficWalk *walk)
{
    const Vec2 facing = vec2_from_heading(enemy->heading);
    Neighbours near;
    crowd_near(&game->scratch->crowd, enemy->position, true, &near);
    Hindrance hindrance = {0};
    for (int32_t i = 0; i < near.count; i++) {
        Enemy *other = near.enemies[i];
        if (!is_beside(enemy, other, QUEUE_GAP))
            continue;
        const Vec2 offset = vec2_sub(other->position, enemy->position);
        const int64_t ahead = vec2_dot(offset, walk->course);
        const bool is_touching = is_beside(enemy, other, ELBOW_REACH);
        if (stands_about(other) || abs(angle_between(enemy->heading, other->heading)) > ONCOMING) {
            if (ahead > ABREAST && (!hindrance.blocker || !stands_about(other)))
                hindrance.blocker = other;
            if (is_touching && ahead > -2 * ABREAST && stands_about(other))
                shoulder_aside(game, enemy, other, walk);
        } else if ((is_touching || !hindrance.leader) && ahead > -ABREAST) {
            const int64_t lead =
                vec2_dot(offset, vec2_add(facing, vec2_from_heading(other->heading)));
            if (lead > 0 || (lead == 0 && other < enemy))
                hindrance.leader = other;
        }
    }
    return hindrance;
}

/* Behind a leader it hangs back, so that a crowd never wedges in a doorway. It passes a blocker on
 * the nearer side. If two have long failed to pass, the later in the map backs away. */
static Vec2 direction_among(const Enemy *enemy, Hindrance hindrance, Vec2 course)
{
    const Enemy *blocker = hindrance.blocker;
    const bool is_at_a_loss = enemy->stuck_ticks / SIDESTEP_SPELL_TICKS % 2;
    if (blocker && is_at_a_loss && !stands_about(blocker) && blocker < enemy)
        return away_from(enemy, blocker);
    if (hindrance.leader)
        return is_beside(enemy, hindrance.leader, ELBOW_REACH) ? away_from(enemy, hindrance.leader)
                                                               : (Vec2){0, 0};
    if (!blocker)
        return course;
    const bool goes_left =
        is_on_the_right(enemy, blocker, course) != (is_at_a_loss && stands_about(blocker));
    const Vec2 side = vec2_scale(rightward_of(course), goes_left ? -FIXED_ONE : FIXED_ONE);
    return vec2_normalize(vec2_add(course, side));
}

void enemy_walk(Game *game, Enemy *enemy, Vec2 target, Fixed speed)
{
    const Vec2 from = enemy->position;
    const Vec2 offset = vec2_sub(target, from);
    const Vec2 course = vec2_normalize(offset);
    const TrafficWalk walk = {course, min_i32(speed, (Fixed)vec2_dot(course, offset))};
    const Hindrance hindrance =
        enemy->stuck_ticks >= HELD_UP_TICKS ? meet_neighbours(game, enemy, &walk) : (Hindrance){0};
    const Vec2 direction = direction_among(enemy, hindrance, course);
    if (direction.x != 0 || direction.y != 0)
        enemy_step(game, enemy, vec2_scale(direction, walk.pace));

    if (vec2_dot(vec2_sub(enemy->position, from), course) >= walk.pace / 2)
        enemy->stuck_ticks = max_i32(enemy->stuck_ticks - 2, 0);
    else if (!hindrance.leader || game->tick % QUEUE_PATIENCE == 0)
        count_up(&enemy->stuck_ticks);
}
