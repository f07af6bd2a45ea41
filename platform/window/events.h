/* Turns SDL's events from keyboards, mice and pads into the program's, and queues them. */
#ifndef CUB3D_PLATFORM_WINDOW_EVENTS_H
#define CUB3D_PLATFORM_WINDOW_EVENTS_H

#include <SDL.h>

#include "cub3d/base/input.h"

enum { EVENTS_CAPACITY = 1024 };

/* Starts as zeros. */
typedef struct {
    InputEvent ring[EVENTS_CAPACITY];
    int32_t first, count;
    bool pointer_is_placed; /* its next place is reached from the last one, in the same window */
} Events;

/* Whether whatever one of SDL's events turns into would fit. */
bool events_have_room(const Events *events);

/* Opens and closes pads as they come and go. */
void events_translate(Events *events, SDL_Window *window, const SDL_Event *event);

/* Says what each key types on the desktop's layout. */
void events_add_layout(Events *events);

bool events_next(Events *events, InputEvent *event);

#endif
