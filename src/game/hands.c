/* The weapon in hand: choosing, aiming, firing, striking and reloading. */
#include "cub3d/game/appearance.h"

#include "player_rules.h"

static const WeaponKind *in_hand(const Player *player)
{
    return &WEAPON_KINDS[player->inventory.weapon];
}

static int32_t shots_carried(const Player *player)
{
    const int32_t rounds = in_hand(player)->rounds_per_shot;
    return rounds > 0 ? player->inventory.ammo / rounds : 0;
}

int32_t player_shots_loaded(const Player *player)
{
    return min_i32(player->loaded[player->inventory.weapon], shots_carried(player));
}

static int32_t hand_duration(const Player *player)
{
    const int32_t durations[] = {
        [HAND_READY] = 0,
        [HAND_FIRING] = in_hand(player)->cycle_ticks,
        [HAND_STRIKING] = WEAPON_KINDS[WEAPON_STRIKE].cycle_ticks,
        [HAND_RELOADING] = in_hand(player)->reload_ticks,
        [HAND_RAISING] = TUNING.gunplay.raise_ticks,
    };
    return durations[player->hand];
}

Fixed player_hand_phase(const Player *player)
{
    return player->hand == HAND_READY ? 0 : phase_of(player->hand_ticks, hand_duration(player));
}

static void begin(Player *player, HandAction action)
{
    player->hand = action;
    player->hand_ticks = 0;
}

static void carry_on(Player *player)
{
    if (++player->hand_ticks < hand_duration(player))
        return;
    if (player->hand == HAND_RELOADING)
        player->loaded[player->inventory.weapon] =
            min_i32(in_hand(player)->magazine, shots_carried(player));
    begin(player, HAND_READY);
}

void player_raise_weapon(Game *game, Weapon weapon)
{
    game->player.inventory.weapon = weapon;
    begin(&game->player, HAND_RAISING);
    player_emit(game, GAME_EVENT_WEAPON_RAISED, weapon);
}

static Weapon chosen_weapon(const Inventory *inventory, WeaponSelect select)
{
    if (select != SELECT_NEXT && select != SELECT_PREVIOUS)
        return select != SELECT_NONE && inventory_has(inventory, select - SELECT_STRIKE)
                   ? select - SELECT_STRIKE
                   : inventory->weapon;
    Weapon weapon = inventory->weapon;
    do
        weapon = (weapon + (select == SELECT_NEXT ? 1 : WEAPON_COUNT - 1)) % WEAPON_COUNT;
    while (weapon != inventory->weapon && !inventory_has(inventory, weapon));
    return weapon;
}

static void strike(Game *game)
{
    begin(&game->player, HAND_STRIKING);
    player_emit(game, GAME_EVENT_SWING, 0);
    player_strike(game);
}

static void fire(Game *game)
{
    Player *player = &game->player;
    const WeaponKind *gun = in_hand(player);
    player->loaded[player->inventory.weapon]--;
    player->inventory.ammo -= gun->rounds_per_shot;
    player->flash_ticks = TUNING.gunplay.flash_ticks;
    begin(player, HAND_FIRING);
    player_emit(game, GAME_EVENT_SHOT, player->inventory.weapon);
    player_shoot(game, gun);
    player->pose.recoil = min_i32(player->pose.recoil + gun->recoil, FIXED_ONE);
}

/* An empty gun reloads by itself. */
static void start_something(Game *game, uint32_t buttons)
{
    Player *player = &game->player;
    const int32_t loaded = player_shots_loaded(player);
    const bool can_reload = loaded < min_i32(in_hand(player)->magazine, shots_carried(player));
    if ((buttons & BUTTON_FIRE) && loaded > 0) {
        fire(game);
    } else if (can_reload && (loaded == 0 || player->wants_reload)) {
        begin(player, HAND_RELOADING);
        player_emit(game, GAME_EVENT_RELOAD, player->inventory.weapon);
    } else if (buttons & BUTTON_FIRE) {
        strike(game);
    }
    player->wants_reload = false;
}

void player_work_hands(Game *game, const Actions *actions, uint32_t pressed)
{
    Player *player = &game->player;
    player->pose.recoil = ease(player->pose.recoil, 0, TUNING.gunplay.recoil_ticks);
    count_down(&player->flash_ticks);
    carry_on(player);
    player->wants_reload |= (actions->buttons & BUTTON_RELOAD) && player->hand != HAND_RELOADING;

    const Weapon chosen = chosen_weapon(&player->inventory, actions->weapon);
    if (chosen != player->inventory.weapon)
        player_raise_weapon(game, chosen);

    /* A strike cuts anything else short, and a shot cuts short a reload that it does not need. */
    if ((pressed & BUTTON_MELEE) && player->hand != HAND_STRIKING)
        strike(game);
    else if (player->hand == HAND_RELOADING && (pressed & BUTTON_FIRE) &&
             player_shots_loaded(player) > 0)
        fire(game);
    else if (player->hand == HAND_READY)
        start_something(game, actions->buttons);
}
