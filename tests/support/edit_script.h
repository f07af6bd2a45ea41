/* Works an editor by a script of keys. */
#ifndef CUB3D_TESTS_EDIT_SCRIPT_H
#define CUB3D_TESTS_EDIT_SCRIPT_H

#include "cub3d/edit/editor.h"

/* Each word is a key as the settings file names it, tapped: "o right*4 shift+down ctrl+s". A word
 * that opens with ' is typed, with _ for a space. False at a word that is no key. */
bool edit_script_run(Editor *editor, const char *script);

/* Moves the pointer to a place from 0 to 1, then presses or releases a button there. */
void edit_script_point(Editor *editor, EditInputKind kind, InputCode button, float x, float y);

#endif
