#include "cub3d/ui/emblems.h"

static const struct {
    Symbol symbol;
    Ink ink;
} KEYS[KEY_COLOR_COUNT] = {
    [KEY_COLOR_NONE] = {SYMBOL_DATA, INK_ACCENT},
    [KEY_COLOR_RED] = {SYMBOL_TRIANGLE, 0xFFFF5A50},
    [KEY_COLOR_GREEN] = {SYMBOL_CIRCLE, 0xFF5CE08A},
    [KEY_COLOR_BLUE] = {SYMBOL_SQUARE, 0xFF5A9BFF},
    [KEY_COLOR_YELLOW] = {SYMBOL_DIAMOND, 0xFFFFD84D},
};

Ink key_ink(KeyColor key)
{
    return KEYS[key].ink;
}

Symbol key_symbol(KeyColor key)
{
    return KEYS[key].symbol;
}

void draw_key(Canvas *canvas, Box box, Type type, KeyColor key)
{
    draw_symbol(canvas, box, type, KEYS[key].ink, KEYS[key].symbol);
}
