/* Changes the settings of what is in cells. Each change commits, and no span that it is given may
 * lie in the text. */
#ifndef CUB3D_EDIT_THINGS_H
#define CUB3D_EDIT_THINGS_H

#include "source.h"

enum { GROUP_NAME_SIZE = 64 };

/* For the cells of the region whose kind takes the setting. An empty value is the default.
 *
 * A line that speaks of these cells alone is changed. Otherwise walls, and several things alike,
 * get another character, and a single thing gets a PUT line. */
void things_set(Source *source, const Region *region, const char *name, Span value);
void thing_set(Source *source, Cell cell, const char *name, Span value);

/* Turns the spawn by a quarter, or an enemy or a beam by an eighth, clockwise. */
bool thing_can_turn(const Source *source, Cell cell);
void thing_turn(Source *source, Cell cell);

/* A name that no group of the scene has. */
void things_name_group(const Source *source, char name[GROUP_NAME_SIZE]);

/* Has the wall work a lamp, door or exit; or no longer, if it does already. */
void thing_link(Source *source, Cell wall, Cell target);

/* With no waypoints, the enemy keeps its place. */
void thing_set_patrol(Source *source, Cell enemy, const Cell *waypoints, int32_t count);

#endif
