/* Every command with its keys: the menu, and the help. */
#ifndef CUB3D_EDIT_COMMAND_MENU_H
#define CUB3D_EDIT_COMMAND_MENU_H

#include "widgets.h"

/* The command that the key chooses or stands for; DO_NOTHING if it only moves in the menu. */
EditCommand command_menu_handle(List *menu, const EditInput *key);
void command_menu_draw(List *menu, Widgets *widgets, Box room);

#endif
