/* Keys and buttons as the player sees them: by name, as caps, and in a row of tips. */
#ifndef CUB3D_UI_BUTTONS_H
#define CUB3D_UI_BUTTONS_H

#include "cub3d/ui/draw.h"
#include "cub3d/ui/prompts.h"

/* Short enough for a cap, such as "Shift" or "LB", and as this player knows it: by the operator's
 * label, its number or the keymap's letter. */
InputName button_name(const Prompts *prompts, InputCode code);

/* The action's own button on the device in use, or INPUT_NONE. */
InputCode button_for(const Prompts *prompts, BindAction action);

/* Whether the device in use can do it, with a combination if need be. */
bool button_reaches(const Prompts *prompts, BindAction action);

/* How to do it: "Tap" on a touchscreen, "Q or Left click" at a desk, "Button 2 + Button 1". */
InputName button_words(const Prompts *prompts, BindAction action);

/* Copies the text with each "{use}", and so on for any action, replaced by button_words. */
void buttons_spell_out(char *out, size_t size, const char *text, const Prompts *prompts);

/* What a button's picture shows. */
typedef struct {
    InputName name;
    InputCode face; /* a pad's face button, which is shown by its place; else INPUT_NONE */
} ButtonCap;

ButtonCap button_cap(const Prompts *prompts, InputCode code);

/* Of the action's own button, or else with button_words on it. */
ButtonCap button_cap_for(const Prompts *prompts, BindAction action);

float button_cap_width(const Canvas *canvas, const ButtonCap *cap);

/* Takes its width off the left of `row`. */
void button_cap_draw(Canvas *canvas, Box *row, const ButtonCap *cap, Ink ink);

/* What one or two buttons do in a menu. */
typedef struct {
    const char *meaning;
    InputCode key[2], pad[2], joystick[2];
    InputCode spare_key, spare_pad; /* for an encoder, and a pad that lacks the usual one */
} Tip;

extern const Tip TIP_SELECT, TIP_BACK, TIP_CHANGE, TIP_ZOOM, TIP_PAN, TIP_LETTER;

/* From the left, as many as fit; the list ends in NULL. A touchscreen needs none. */
void buttons_draw_tips(Canvas *canvas, Box row, const Prompts *prompts, const Tip *const tips[]);

#endif
