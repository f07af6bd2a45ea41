/* Opening, working and drawing the menu's screens, for the modes that show them. */
#ifndef CUB3D_SESSION_SCREENS_H
#define CUB3D_SESSION_SCREENS_H

#include "mode.h"

/* With whatever the parts have to say on it. */
void screens_open(const Parts *parts, MenuScreen screen);

/* Feeds the menu its input until it makes a choice. False when none is left. */
bool screens_next_choice(const Parts *parts, MenuResult *result);

/* The menu over the world, or over the title's backdrop. */
View screens_draw(const Parts *parts, MenuScreen screen, const SessionFrame *frame, bool is_moving);

#endif
