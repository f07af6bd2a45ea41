/* The order of a tick. */
#include "cub3d/game/game.h"

#include "breakage.h"
#include "doors.h"
#include "enemy_rules.h"
#include "player_rules.h"
#include "torches.h"

static void begin_tick(Game *game)
{
    game->tick++;
    game->event_count = 0;
    game->scratch->has_shouted = false;
    game->scratch->room_ahead = 0;
    game->player.previous = game->player.pose;
    count_down(&game->player.hurt_ticks);
    for (int32_t i = 0; i < game->enemy_count; i++) {
        game->enemies[i].previous_position = game->enemies[i].position;
        game->enemies[i].previous_z = game->enemies[i].z;
        game->enemies[i].has_moved = false;
    }
    crowd_rebuild(&game->scratch->crowd, game->enemies, game->enemy_count);
}

static void player_act(Game *game, const Actions *actions)
{
    Player *player = &game->player;
    const uint32_t pressed = actions->buttons & ~player->held;
    player->held = actions->buttons;
    player->pose.aim = ease(player->pose.aim, actions->buttons & BUTTON_AIM ? FIXED_ONE : 0,
                            TUNING.player.aim_ticks);
    player_move(game, actions, pressed);
    player_use_tools(game, pressed);
    if (pressed & BUTTON_USE)
        player_use(game);
    if (game->has_combat)
        player_work_hands(game, actions, pressed);
    player_visit_cell(game);
    player_survey(game, game->tick);
}

/* The outcome is final: only the dead go on falling. */
static void settle(Game *game)
{
    PlayerPose *pose = &game->player.pose;
    pose->pace = 0;
    if (game->outcome == OUTCOME_DEAD) {
        pose->z = ease(pose->z, 0, TUNING.behaviour.dying_ticks);
        pose->crouch = ease(pose->crouch, 2 * FIXED_ONE, TUNING.behaviour.dying_ticks / 2);
    }
    game->player.flash_ticks = 0;
    game->bolt_count = 0;
    for (int32_t i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].state == ENEMY_DEAD)
            count_up(&game->enemies[i].state_ticks);
}

void game_tick(Game *game, const Actions *actions)
{
    begin_tick(game);
    if (game->outcome == OUTCOME_PLAYING)
        player_act(game, actions);
    doors_tick(game);
    decoys_tick(game);
    breakage_tick(game);
    torches_measure_light(game);
    if (game->outcome == OUTCOME_PLAYING) {
        enemies_tick(game);
        bolts_tick(game);
    } else {
        settle(game);
    }
    torches_list_beams(game);
}

static const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

const char *difficulty_name(Difficulty difficulty)
{
    return DIFFICULTY_NAMES[difficulty];
}

bool difficulty_from_name(Span word, Difficulty *difficulty)
{
    const int32_t found = span_find(word, DIFFICULTY_NAMES, DIFFICULTY_COUNT);
    if (found >= 0)
        *difficulty = (Difficulty)found;
    return found >= 0;
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {"playing", "dead", "won"};
    return names[outcome];
}
