/* In play: what is held and pressed becomes a tick's actions. */
#ifndef CUB3D_CONTROLS_PLAY_KEYS_H
#define CUB3D_CONTROLS_PLAY_KEYS_H

#include "cub3d/controls/controls.h"
#include "held.h"

/* Starts as zeros, but for the settings. */
typedef struct {
    const Settings *settings;
    uint8_t presses[BIND_COUNT]; /* that no tick has seen yet */
    bool toggled[BIND_COUNT];
    uint32_t last_buttons;
    int32_t key_turn_ticks;
    WeaponSelect weapon;
    ViewChange motion; /* of pointers and fingers since the last tick */
} PlayKeys;

/* Takes an entry of `held` that has just gone down, and returns the action that it stands for. */
BindAction play_keys_press(PlayKeys *play, const Held *held, HeldCode *pressed,
                           const ButtonLayout *layout, bool timed);

/* Does the action once: a button is held for one tick. Commands are left to the caller. */
void play_keys_tap(PlayKeys *play, BindAction action);

void play_keys_toggle(PlayKeys *play, BindAction action);

/* Adds a pointer's movement, right and down, in thousandths of a degree at 100% of the setting. */
void play_keys_turn(PlayKeys *play, float right, float down, SettingId sensitivity);

/* Forgets what no tick has seen. */
void play_keys_discard(PlayKeys *play);

/* Forgets the toggles too. */
void play_keys_release(PlayKeys *play);

ViewChange play_keys_pending_view(const PlayKeys *play, const Held *held, float fraction);
Actions play_keys_tick(PlayKeys *play, const Held *held);

#endif
