/* Panels, buttons and lists. What can be clicked notes its place as it is drawn, and a click
 * on it presses its key: so the mouse can do all that the keyboard can, with no code of its own. */
#ifndef CUB3D_EDIT_WIDGETS_H
#define CUB3D_EDIT_WIDGETS_H

#include "commands.h"
#include "cub3d/ui/draw.h"

#define INK_BAR 0xFF0D151Eu
#define INK_PANEL 0xFF121C27u
#define INK_CHOSEN 0xFF1F4756u
#define INK_HOVER 0xFF1C2B39u

enum { MOST_HOTSPOTS = 320 };

/* Items in rows of `columns`, scrolled so that the chosen one shows. */
typedef struct {
    int32_t count, chosen;
    int32_t columns, rows, first; /* as last drawn */
} List;

typedef struct {
    Box box;
    List *list; /* a click first chooses `item` of it; or NULL */
    int32_t item;
    Shortcut key;
    bool only_chooses;  /* a brush, without painting */
    bool closes_dialog; /* it lies outside any that is open */
} Hotspot;

typedef struct {
    Canvas *canvas;
    Point pointer; /* in canvas units */
    bool has_pointer;
    Hotspot hotspots[MOST_HOTSPOTS];
    int32_t hotspot_count;
} Widgets;

/* The one drawn last at the pointer, or NULL. */
const Hotspot *widgets_hotspot(const Widgets *widgets);

/* Returns whether the pointer is over it. */
bool widgets_add_hotspot(Widgets *widgets, Hotspot hotspot);

/* A length that a terminal does without. */
float widgets_padding(const Widgets *widgets, float units);

/* A ground that takes clicks. With `shows_pictures`, a terminal has them beneath its text. */
void widgets_panel(Widgets *widgets, Box box, Ink ink, bool shows_pictures);

/* Dims what a dialog lies over, and takes its clicks as Esc. */
void widgets_veil(Widgets *widgets, Box box);

/* A panel with a heading and a rim, as near the size as `room` allows. Returns its inside. */
Box widgets_dialog(Widgets *widgets, Box room, Point size, const char *title, bool shows_pictures);

/* The ground of a row or tile: lit if it is chosen, or under the pointer. */
void widgets_item(Widgets *widgets, Hotspot hotspot, bool is_chosen);

/* Each takes its width off the left of `row`. */
void widgets_cap(Widgets *widgets, Box *row, const char *label);

/* A key's cap and what it does; nothing, if it does not fit. */
void widgets_button(Widgets *widgets, Box *row, Shortcut key, const char *meaning);
void widgets_command(Widgets *widgets, Box *row, EditCommand command, const char *meaning);
void widgets_tip(Widgets *widgets, Box *row, const char *keys, const char *meaning);
float widgets_button_width(const Widgets *widgets, Shortcut key, const char *meaning);

/* Arrows, Page Up and Down, Home and End. False for any other key. */
bool list_handle(List *list, const EditInput *key);

/* Call before drawing: scrolls, draws the scroll bar, and returns the item after the last shown. */
int32_t list_lay_out(List *list, Widgets *widgets, Box box, int32_t columns, float row_height);

static inline Hotspot hotspot_of_item(Box box, List *list, int32_t item, InputCode key)
{
    return (Hotspot){.box = box, .list = list, .item = item, .key = shortcut_of(key)};
}

static inline bool key_is_enter(const EditInput *key)
{
    return key->code == INPUT_KEY_ENTER || key->code == INPUT_KEY_KEYPAD_ENTER;
}

#endif
