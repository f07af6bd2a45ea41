/* SDL's keys in the program's terms. */
#ifndef CUB3D_PLATFORM_WINDOW_KEYS_H
#define CUB3D_PLATFORM_WINDOW_KEYS_H

#include <SDL.h>

#include "cub3d/base/input.h"

/* The key in that place, or INPUT_NONE. */
InputCode keys_code(SDL_Scancode place);

/* InputModifier bits, from SDL's KMOD bits. */
uint32_t keys_modifiers(uint16_t held);

#endif
