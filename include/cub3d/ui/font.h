/* The project's stroke font: ASCII, Latin-1, Latin Extended-A, Cyrillic and a few symbols,
 * rasterised at the size needed and cached. Text is UTF-8. A combining accent joins the letter
 * before it, and a character that the font lacks is drawn as an empty box. One thread at a time may
 * use a Font. */
#ifndef CUB3D_UI_FONT_H
#define CUB3D_UI_FONT_H

#include "cub3d/base/color.h"
#include "cub3d/base/error.h"
#include "cub3d/image/image.h"

#include <stdbool.h>
#include <stdint.h>

enum { FONT_MIN_SIZE = 3, FONT_MAX_SIZE = 1024 };

/* Each is the Unicode character that a terminal shows in its place, one column wide. */
typedef enum {
    SYMBOL_ELLIPSIS = 0x2026,
    SYMBOL_PREVIOUS = 0x2039,
    SYMBOL_NEXT = 0x203A,
    SYMBOL_LEFT = 0x2190,
    SYMBOL_UP = 0x2191,
    SYMBOL_RIGHT = 0x2192,
    SYMBOL_DOWN = 0x2193,
    SYMBOL_SQUARE = 0x25A0,
    SYMBOL_DATA = 0x25A4,
    SYMBOL_TRIANGLE = 0x25B2,
    SYMBOL_DIAMOND = 0x25C6,
    SYMBOL_RING = 0x25CB,
    SYMBOL_CIRCLE = 0x25CF,
    SYMBOL_LIGHT = 0x263C,
    SYMBOL_HEALTH = 0x271A,
} Symbol;

typedef enum { FONT_REGULAR, FONT_THIN, FONT_BOLD } FontWeight;

typedef struct {
    int32_t size; /* of a capital, in pixels; kept within FONT_MIN_SIZE to FONT_MAX_SIZE */
    FontWeight weight;
    int32_t tracking; /* extra pixels between letters */
} FontStyle;

/* Coverage from 0 to 255, in rows without padding. */
typedef struct {
    const uint8_t *coverage;
    int32_t left, top; /* from the origin to the first pixel */
    int32_t width, height;
} Mask;

typedef struct Font Font;

/* Takes all the memory that the font will need. */
Font *font_create(Error *error);
void font_destroy(Font *font);

/* Empties the cache if it is filling up, which ends the life of every Mask handed out. */
void font_trim(Font *font);

/* The origin is the pen, level with the top of a capital. Empty when the cache is full. */
Mask font_glyph(Font *font, uint32_t codepoint, FontStyle style);

/* How far the pen moves after a character, in pixels. That includes the gap before the next. */
int32_t font_letter_gap(FontStyle style);
int32_t font_advance(const Font *font, uint32_t codepoint, FontStyle style);
int32_t font_text_width(const Font *font, const char *text, FontStyle style);

/* The first character of the text that would be drawn as a box, or 0. */
uint32_t font_first_missing(const char *text);

/* Blends one line into an image, clipped to it; y is the top of a capital. Trims the cache. */
void font_draw(Font *font, Image *image, int32_t x, int32_t y, const char *text, FontStyle style,
               Rgb color);

#endif
