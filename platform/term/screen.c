#include "screen.h"

#include <stdlib.h>
#include <string.h>

#include "indexed.h"

enum { MOST_BYTES_PER_CELL = 64 }; /* a cursor move, weight, two colours and a character */

/* Colours are 0xRRGGBB, or one of the 256. No cell has character 0, which marks the unknown. */
typedef struct {
    uint32_t character, foreground, background;
    bool bold;
} Glyph;

struct TerminalScreen {
    int32_t columns, rows;
    Indexed *indexed; /* NULL with true colour */
    uint32_t *pixels;
    Glyph *shown;
    char *bytes;
};

/* Where the output has got to, and what the terminal would draw with. */
typedef struct {
    char *end;
    uint32_t foreground, background;
    bool bold;
} TerminalPen;

TerminalScreen *screen_create(int32_t columns, int32_t rows, bool true_color)
{
    size_t cells = (size_t)columns * (size_t)rows;
    TerminalScreen *screen = malloc(sizeof *screen);
    if (!screen)
        return NULL;
    *screen = (TerminalScreen){columns,
                               rows,
                               true_color ? NULL : indexed_create(),
                               calloc(2 * cells, sizeof(uint32_t)),
                               calloc(cells, sizeof(Glyph)),
                               malloc((cells + 1) * MOST_BYTES_PER_CELL)};
    if ((true_color || screen->indexed) && screen->pixels && screen->shown && screen->bytes)
        return screen;
    screen_destroy(screen);
    return NULL;
}

void screen_destroy(TerminalScreen *screen)
{
    if (!screen)
        return;
    free(screen->indexed);
    free(screen->pixels);
    free(screen->shown);
    free(screen->bytes);
    free(screen);
}

Surface screen_surface(TerminalScreen *screen)
{
    return (Surface){(uint8_t *)screen->pixels, screen->columns, 2 * screen->rows,
                     (size_t)screen->columns * sizeof(uint32_t), PIXEL_XRGB8888};
}

static uint32_t terminal_color(const TerminalScreen *screen, Rgb color)
{
    return screen->indexed ? indexed_nearest(color) : rgb_pack(color);
}

/* Two thirds of their mean: dark enough for light text. */
static Rgb darkened(Rgb a, Rgb b)
{
    return (Rgb){(uint8_t)((a.r + b.r) / 3), (uint8_t)((a.g + b.g) / 3),
                 (uint8_t)((a.b + b.b) / 3)};
}

static Glyph glyph_at(const TerminalScreen *screen, const TextGrid *grid, int32_t column,
                      int32_t row)
{
    const uint32_t *pixel = &screen->pixels[2 * row * screen->columns + column];
    Rgb top = rgb_unpack(pixel[0]), bottom = rgb_unpack(pixel[screen->columns]);
    if (grid && column < grid->columns && row < grid->rows) {
        const TextCell *cell = &grid->cells[row * grid->columns + column];
        if (cell->character != 0)
            return (Glyph){
                character_is_control(cell->character) ? '?' : cell->character,
                terminal_color(screen, cell->foreground),
                terminal_color(screen, cell->floats ? darkened(top, bottom) : cell->background),
                cell->bold};
    }
    Glyph glyph = {UPPER_HALF_BLOCK, rgb_pack(top), rgb_pack(bottom), false};
    if (screen->indexed) {
        const IndexedCell likeness = indexed_cell(screen->indexed, top, bottom);
        glyph = (Glyph){likeness.character, likeness.ink, likeness.paper, false};
    }
    if (glyph.foreground == glyph.background)
        glyph.character = ' ';
    return glyph;
}

static bool same_glyph(Glyph a, Glyph b)
{
    return a.character == b.character && a.foreground == b.foreground &&
           a.background == b.background && a.bold == b.bold;
}

static void put_color(const TerminalScreen *screen, TerminalPen *pen, char layer, uint32_t color)
{
    Rgb rgb = rgb_unpack(color);
    if (!screen->indexed)
        pen->end += sprintf(pen->end, "\033[%c8;2;%d;%d;%dm", layer, rgb.r, rgb.g, rgb.b);
    else
        pen->end += sprintf(pen->end, "\033[%c8;5;%um", layer, color);
}

static void put_glyph(const TerminalScreen *screen, TerminalPen *pen, Glyph glyph)
{
    if (glyph.bold != pen->bold)
        pen->end = stpcpy(pen->end, glyph.bold ? "\033[1m" : "\033[22m");
    pen->bold = glyph.bold;
    if (glyph.character != ' ' && glyph.foreground != pen->foreground) {
        put_color(screen, pen, '3', glyph.foreground);
        pen->foreground = glyph.foreground;
    }
    if (glyph.background != pen->background)
        put_color(screen, pen, '4', glyph.background);
    pen->background = glyph.background;
    pen->end += character_to_utf8(glyph.character, pen->end);
}

Span screen_update(TerminalScreen *screen, const TextGrid *grid)
{
    /* Mode 2026 has the terminal show the frame whole. */
    char *first_cell = stpcpy(screen->bytes, "\033[?2026h\033[0m");
    TerminalPen pen = {first_cell, UINT32_MAX, UINT32_MAX, false};
    for (int32_t row = 0; row < screen->rows; row++) {
        int32_t cursor = -1;
        for (int32_t column = 0; column < screen->columns; column++) {
            Glyph glyph = glyph_at(screen, grid, column, row);
            Glyph *shown = &screen->shown[row * screen->columns + column];
            if (same_glyph(glyph, *shown))
                continue;
            if (cursor != column)
                pen.end += sprintf(pen.end, "\033[%d;%dH", row + 1, column + 1);
            put_glyph(screen, &pen, glyph);
            *shown = glyph;
            cursor = column + 1;
        }
    }
    if (pen.end == first_cell)
        return (Span){screen->bytes, 0};
    pen.end = stpcpy(pen.end, "\033[?2026l");
    return (Span){screen->bytes, (size_t)(pen.end - screen->bytes)};
}
