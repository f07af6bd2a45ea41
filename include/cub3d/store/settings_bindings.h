/* Which keys, buttons and axes stand for which action. */
#ifndef CUB3D_STORE_SETTINGS_BINDINGS_H
#define CUB3D_STORE_SETTINGS_BINDINGS_H

#include "cub3d/base/input.h"

typedef enum {
    BIND_FORWARD,
    BIND_BACK,
    BIND_LEFT,
    BIND_RIGHT,
    BIND_TURN_LEFT,
    BIND_TURN_RIGHT,
    BIND_LOOK_UP,
    BIND_LOOK_DOWN,
    BIND_RUN,
    BIND_SNEAK,
    BIND_JUMP,
    BIND_USE,
    BIND_AIM,
    BIND_FIRE,
    BIND_MELEE,
    BIND_RELOAD,
    BIND_THROW,
    BIND_DOUSE,
    BIND_TORCH,
    BIND_LEAN_LEFT,
    BIND_LEAN_RIGHT,
    BIND_WEAPON_1,
    BIND_WEAPON_2,
    BIND_WEAPON_3,
    BIND_NEXT_WEAPON,
    BIND_PREVIOUS_WEAPON,
    BIND_MINIMAP,
    BIND_FULL_MAP,
    BIND_PAUSE,
    BIND_SCREENSHOT,
    BIND_STATISTICS,
    BIND_QUICK_SAVE,
    BIND_QUICK_LOAD,
    BIND_QUIT,
    BIND_COUNT,
} BindAction;

enum { BINDING_CAPACITY = 8 };

typedef struct {
    int32_t count;
    InputCode codes[BINDING_CAPACITY];
} Binding;

/* A code belongs to one action at most. */
typedef struct {
    Binding actions[BIND_COUNT];
    bool is_off[BIND_COUNT]; /* set to none, rather than left bare by others taking its codes */
} Bindings;

void bindings_default(Bindings *bindings);
bool bindings_equal(const Bindings *one, const Bindings *other);

/* The action's key in the settings file ("turn-left"), and its label in a menu ("Turn left"). */
const char *bindings_key(BindAction action);
const char *bindings_label(BindAction action);

/* The action that has this code, or BIND_COUNT. */
BindAction bindings_find(const Bindings *bindings, InputCode code);

/* The action's first code on this family of device, or INPUT_NONE: what a prompt should name. */
InputCode bindings_first(const Bindings *bindings, BindAction action, InputFamily family);

/* Gives the action one more code, taking it from any other. False if the action is full. */
bool bindings_add(Bindings *bindings, BindAction action, InputCode code);

/* Rebinds as a menu does: the code replaces those of its own family, and the others stay. */
bool bindings_replace(Bindings *bindings, BindAction action, InputCode code);

#endif
