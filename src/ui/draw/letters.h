/* What the font knows of alphabets: accents, capitals, and letters that look alike. */
#ifndef CUB3D_UI_LETTERS_H
#define CUB3D_UI_LETTERS_H

#include "cub3d/base/text.h"

/* A letter is a Unicode character. Above these bits it may hold an accent, where Unicode has no one
 * character for the two. */
enum { LETTER_BITS = 21, LETTER_CHARACTER_MASK = (1 << LETTER_BITS) - 1 };

typedef enum { ACCENT_ABOVE, ACCENT_BELOW, ACCENT_BELOW_RIGHT } AccentPlace;

typedef struct {
    uint32_t mark; /* the combining character */
    AccentPlace place;
    const char *path;           /* as a glyph's, for a small letter, with x = 0 at its place */
    const char *plain, *marked; /* letters without it, and in the same order with it */
} Accent;

/* Takes a character off `rest`, which is not empty, with the combining accent that follows it. */
uint32_t letter_next(Span *rest);

/* Takes a letter's accent off it and returns that, or NULL if it has none. */
const Accent *letter_decompose(uint32_t *letter);

/* Each returns the letter itself if it has no such other. */
uint32_t letter_capital(uint32_t letter);
uint32_t letter_look_alike(uint32_t letter); /* the Latin one that is drawn the same */

/* Whether an accent has to go above a capital's height to clear it. */
bool letter_is_tall(uint32_t letter);

#endif
