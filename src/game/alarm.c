#include "alarm.h"

#include "enemy_rules.h"

GroupSet groups_of_machinery(const Scene *scene)
{
    GroupSet groups = {{false}};
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        groups.has[tile->group] |= tile->kind == TILE_DOOR || tile->kind == TILE_EXIT ||
                                   (tile->kind == TILE_WALL && tile->alarm);
    }
    groups.has[GROUP_NONE] = false;
    return groups;
}

bool alarm_is_held(const Game *game)
{
    for (int32_t i = 0; i < game->world->switch_count; i++)
        if (switch_holds_alarm(&game->world->switches[i]))
            return true;
    return false;
}

/* Every lamp comes on with the alarm, and afterwards is as it was when the level began. */
static void set_lamps(Game *game, bool is_sounding)
{
    World *world = game->world;
    const GroupSet machinery = groups_of_machinery(game->scene);
    bool is_on[UINT8_MAX + 1] = {false};
    for (Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++) {
        const Tile *tile = lamp->tile;
        if (tile->alarm || !machinery.has[tile->group])
            lamp->on = is_sounding || (tile->light.on && !tile->alarm);
        is_on[tile->group] |= lamp->on;
    }
    for (Switch *wall = world->switches; wall < world->switches + world->switch_count; wall++)
        if (wall->tile->group != GROUP_NONE && !machinery.has[wall->tile->group])
            wall->on = is_on[wall->tile->group];
}

static void call_guards(Game *game, Vec2 place)
{
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (enemy->state != ENEMY_DEAD && is_within(enemy->position, place, TUNING.alarm.range))
            enemy_send_to(game, enemy, place, TUNING.behaviour.wary);
}

void alarm_raise(Game *game, const Switch *panel, Vec2 place)
{
    game->alarm_ticks = TUNING.alarm.ticks;
    game_emit(game, GAME_EVENT_ALARM_ON, spot_in(game->world, panel->cell), 0, 0);
    set_lamps(game, true);
    call_guards(game, place);
}

void alarm_end(Game *game)
{
    game->alarm_ticks = 0;
    player_emit(game, GAME_EVENT_ALARM_OFF, 0);
    set_lamps(game, false);
}

void alarm_cut_panel(Game *game, Switch *panel)
{
    panel->broken = true;
    game_emit(game, GAME_EVENT_PANEL_CUT, spot_in(game->world, panel->cell),
              (int32_t)(panel - game->world->switches), 0);
}

void alarm_tick(Game *game, bool is_spotted)
{
    const AlarmTuning *tuning = &TUNING.alarm;
    if (game->alarm_ticks == 0)
        return;
    for (int32_t i = 0; i < game->enemy_count; i++)
        game->enemies[i].wary_ticks = TUNING.behaviour.wary_ticks;
    game->alarm_ticks = is_spotted || alarm_is_held(game) ? tuning->ticks : game->alarm_ticks - 1;
    if (game->alarm_ticks == 0)
        alarm_end(game);
    else if (is_spotted && game->tick % (uint32_t)tuning->call_ticks == 0)
        call_guards(game, player_place_after(game, TUNING.behaviour.lead_ticks));
}
