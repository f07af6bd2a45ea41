/* In menus: what each key, button, stick, click and touch means. */
#ifndef CUB3D_CONTROLS_MENU_KEYS_H
#define CUB3D_CONTROLS_MENU_KEYS_H

#include "cub3d/controls/layout.h"
#include "cub3d/controls/menu_input.h"
#include "glass.h"
#include "held.h"

enum {
    MENU_QUEUE_CAPACITY = 16,
    MENU_CLICK =
        INPUT_TOUCH_COUNT, /* the contact of the mouse's left button; fingers come before */
};

/* All zero holds nothing. */
typedef struct {
    MenuInput queue[MENU_QUEUE_CAPACITY];
    int32_t count;
    MenuInput repeating; /* its code is INPUT_NONE while no direction repeats */
    int64_t repeat_us;
    Contact contacts[MENU_CLICK + 1];
} MenuKeys;

/* `action` is what the code is bound to. False if menus give it no meaning. */
bool menu_keys_press(MenuKeys *menu, InputCode code, BindAction action, const ButtonLayout *layout,
                     const InputEvent *event);

/* A press while rebinding; INPUT_NONE is a touch. */
void menu_keys_capture(MenuKeys *menu, InputCode code);

/* As controls_repeat. */
int64_t menu_keys_repeat(MenuKeys *menu, const Held *held, int64_t now_us);

void menu_keys_land(MenuKeys *menu, int32_t contact, uint32_t device, TouchSpot spot);
void menu_keys_move(MenuKeys *menu, int32_t contact, const Glass *glass, TouchSpot spot);
void menu_keys_lift(MenuKeys *menu, int32_t contact);
void menu_keys_release_device(MenuKeys *menu, uint32_t device);

bool menu_keys_next(MenuKeys *menu, MenuInput *input);

#endif
