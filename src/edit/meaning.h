/* A meaning is what a TILE or PUT line says of a cell, as text: a kind, then its settings, such as
 * "light radius=4". */
#ifndef CUB3D_EDIT_MEANING_H
#define CUB3D_EDIT_MEANING_H

#include "cub3d/scene/settings.h"
#include "text_buffer.h"

/* TILE_VOID if it names none. */
TileKind meaning_kind(Span meaning);

/* All that follows the kind. */
Span meaning_settings(Span meaning);

/* The row of the scene's table; NULL if the kind takes no such setting. */
const SceneSetting *setting_of_kind(TileKind kind, Span name);

/* As written, and "yes" for a bare name; empty if it is not there. */
Span meaning_settings_value(Span settings, const char *name);

/* The same, or else the default. */
Span meaning_value(Span meaning, const char *name);

/* Whatever the order of their settings, and whether or not defaults are spelt out. */
bool meanings_are_equal(Span a, Span b);

/* Each adds a copy to `out` in which one setting has another value. An empty value takes the
 * setting out; in a meaning, so does the default. */
void meaning_settings_add_changed(TextBuffer *out, Span settings, const char *name, Span value);
void meaning_add_changed(TextBuffer *out, Span meaning, const char *name, Span value);

/* Takes X,Y off `rest`, with any blanks or semicolon before it. `written` is its text. */
bool coordinates_next(Span *rest, Cell *cell, Span *written);

/* The patrol of an enemy, if that is written as cells; otherwise empty. */
Span meaning_patrol_cells(Span meaning);

/* Adds a copy whose patrol, if it is written as cells, has moved. */
void meaning_add_moved(TextBuffer *out, Span meaning, Cell shift);

#endif
