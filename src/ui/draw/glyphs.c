#include "glyphs.h"

#include "cub3d/base/array.h"
#include "cub3d/ui/font.h"

typedef struct {
    uint32_t codepoint;
    float width;
    const char *path;
} Drawing;

/* Parts that several glyphs share. */
#define CAPITAL_RING "0,7 r0,14 r10,14 r10,0 r0,0 0,7"
#define CAPITAL_D "0,0 0,14 r9,14 r9,0 0,0"
#define CAPITAL_P "0,0 0,14 r9,14 r9,6 0,6"
#define SMALL_RING "0,5 r0,10 r8,10 r8,0 r0,0 0,5"
#define BOWL_RIGHT "0,10 r8,10 r8,0 0,0"
#define BOWL_LEFT "8,10 r0,10 r0,0 8,0"
#define SMALL_C "7,10 r0,10 r0,0 7,0"
#define SEAL "0,7 o0,14 o14,14 o14,0 o0,0 0,7"
#define RAISED_ONE "0,12.5 2,14 2,7"

static const Drawing STROKED[] = {
    {' ', 3, ""},
    {'!', 0, "0,14 0,4.5;0,0"},
    {'"', 4, "0,14 0,10;4,14 4,10"},
    {'#', 10, "2,0 4,14;6.5,0 8.5,14;0.5,10 10,10;0,4 9.5,4"},
    {'$', 8, "7.5,13 r0,13 r0,7 r8,7 r8,1 0.5,1;4,16 4,13;4,1 4,-2"},
    {'%', 13,
     "1.5,0 11.5,14;0,11 o0,14 o4,14 o4,8.5 o0,8.5 0,11;9,3 o9,5.5 o13,5.5 o13,0 o9,0 9,3"},
    {'&', 11, "11,0 s1,11 s1,14 s7.5,14 s7.5,10.5 r0,5.5 r0,0 r7,0 10.5,6.5"},
    {'\'', 0, "0,14 0,10"},
    {'(', 3, "3,15 r0,12 r0,0 3,-3"},
    {')', 3, "0,15 r3,12 r3,0 0,-3"},
    {'*', 7, "3.5,14 3.5,6;0,12 7,8;0,8 7,12"},
    {'+', 8, "0,7 8,7;4,11 4,3"},
    {',', 1, "1,0.5 0,-3"},
    {'-', 5, "0,6 5,6"},
    {'.', 0, "0,0"},
    {'/', 6, "0,-1 6,15"},
    {'0', 8, "0,7 r0,14 r8,14 r8,0 r0,0 0,7"},
    {'1', 8, "1,11.5 5,14 5,0"},
    {'2', 8, "0.5,14 r8,14 r8,8.5 r0,5 0,0 8,0"},
    {'3', 8, "0,14 r8,14 r8,7.5 2.5,7.5;2.5,7.5 r8,7.5 r8,0 0,0"},
    {'4', 8, "4,14 0,4 8.5,4;7,8.5 7,0"},
    {'5', 8, "7.5,14 0,14 0,8.5 r8,8.5 r8,0 0,0"},
    {'6', 8, "7,14 r0,14 r0,0 r8,0 r8,8.5 0,8.5"},
    {'7', 8, "0,14 8,14 2.5,0"},
    {'8', 8, "4,7.5 r0,7.5 r0,14 r8,14 r8,7.5 r0,7.5 r0,0 r8,0 r8,7.5 4,7.5"},
    {'9', 8, "1,0 r8,0 r8,14 r0,14 r0,5.5 8,5.5"},
    {':', 0, "0,9;0,0"},
    {';', 1, "1,9;1,0.5 0,-3"},
    {'<', 7, "7,11 0,7 7,3"},
    {'=', 8, "0,9.5 8,9.5;0,4.5 8,4.5"},
    {'>', 7, "0,11 7,7 0,3"},
    {'?', 7, "0,14 r7,14 r7,9 s3,7 3,4.5;3,0"},
    {'@', 13, "10,-3 r0,-3 r0,13 r13,13 s13,1.5 s4,1.5 s4,8.5 9,8.5 9,1.5"},
    {'A', 11, "0,0 5.5,14 11,0;1.8,4 9.2,4"},
    {'B', 9, "0,0 0,14 r8.5,14 r8.5,7.5 0,7.5;0,7.5 r9,7.5 r9,0 0,0"},
    {'C', 8.5f, "8.5,14 r0,14 r0,0 8.5,0"},
    {'D', 9, CAPITAL_D},
    {'E', 8, "8,14 0,14 0,0 8,0;0,7 7,7"},
    {'F', 8, "8,14 0,14 0,0;0,7 7,7"},
    {'G', 9, "8.5,14 r0,14 r0,0 9,0 9,7 5,7"},
    {'H', 9, "0,0 0,14;9,0 9,14;0,7 9,7"},
    {'I', 0, "0,0 0,14"},
    {'J', 6, "6,14 r6,0 0,0"},
    {'K', 9, "0,0 0,14;8.5,14 3,7 9,0;0,7 3,7"},
    {'L', 7.5f, "0,14 0,0 7.5,0"},
    {'M', 12, "0,0 0,14 6,4 12,14 12,0"},
    {'N', 9.5f, "0,0 0,14 9.5,0 9.5,14"},
    {'O', 10, CAPITAL_RING},
    {'P', 9, CAPITAL_P},
    {'Q', 10, CAPITAL_RING ";6,3.5 10,-2"},
    {'R', 9, CAPITAL_P ";4.5,6 9,0"},
    {'S', 8.5f, "8,14 r0,14 r0,7.8 r8.5,6.4 r8.5,0 0.3,0"},
    {'T', 10, "0,14 10,14;5,14 5,0"},
    {'U', 9, "0,14 r0,0 r9,0 9,14"},
    {'V', 11, "0,14 5.5,0 11,14"},
    {'W', 15, "0,14 3.5,0 7.5,12 11.5,0 15,14"},
    {'X', 10, "0,0 10,14;0,14 10,0"},
    {'Y', 10, "0,14 5,6 10,14;5,6 5,0"},
    {'Z', 9, "0,14 9,14 0,0 9,0"},
    {'[', 3, "3,15 0,15 0,-3 3,-3"},
    {'\\', 6, "0,15 6,-1"},
    {']', 3, "0,15 3,15 3,-3 0,-3"},
    {'^', 8, "0,9 4,14 8,9"},
    {'_', 9, "0,-3 9,-3"},
    {'`', 2.5f, "0,15 2.5,12.5"},
    {'a', 8, "1,10 r8,10 8,0 r0,0 r0,5.5 8,5.5"},
    {'b', 8, "0,15 0,0;" BOWL_RIGHT},
    {'c', 7, SMALL_C},
    {'d', 8, "8,15 8,0;" BOWL_LEFT},
    {'e', 8, "7,0 r0,0 r0,10 r8,10 8,5 0,5"},
    {'f', 6, "6,15 r2,15 2,0;0,10 6,10"},
    {'g', 8, "8,10 r8,-4.5 1,-4.5;" BOWL_LEFT},
    {'h', 8, "0,15 0,0;0,10 r8,10 8,0"},
    {'i', 0, "0,0 0,10;0,14.5"},
    {'j', 2, "2,10 s2,-4.5 -0.5,-4.5;2,14.5"},
    {'k', 7.5f, "0,15 0,0;7,10 2.5,5 7.5,0;0,5 2.5,5"},
    {'l', 2, "0,15 s0,0 2,0"},
    {'m', 13, "0,0 0,10 r13,10 13,0;6.5,10 6.5,0"},
    {'n', 8, "0,0 0,10 r8,10 8,0"},
    {'o', 8, SMALL_RING},
    {'p', 8, "0,10 0,-4.5;" BOWL_RIGHT},
    {'q', 8, "8,10 8,-4.5;" BOWL_LEFT},
    {'r', 5, "0,0 r0,10 5,10"},
    {'s', 7.5f, "7,10 r0,10 r0,5 r7.5,5 r7.5,0 0,0"},
    {'t', 6, "2,13.5 r2,0 6,0;0,10 6,10"},
    {'u', 8, "0,10 r0,0 8,0 8,10"},
    {'v', 8, "0,10 4,0 8,10"},
    {'w', 13, "0,10 3,0 6.5,9 10,0 13,10"},
    {'x', 8, "0,0 8,10;0,10 8,0"},
    {'y', 8, "0,10 4,0;8,10 s2.2,-4.5 0.3,-4.5"},
    {'z', 7.5f, "0,10 7.5,10 0,0 7.5,0"},
    {'{', 5, "5,15 s2,15 s2,7 0,6 s2,5 s2,-3 5,-3"},
    {'|', 0, "0,15 0,-4"},
    {'}', 5, "0,15 s3,15 s3,7 5,6 s3,5 s3,-3 0,-3"},
    {'~', 9, "0,6 s2.5,9 s6.5,5 9,8"},
    {0xA0, 3, ""},
    {0xA1, 0, "0,10;0,5.5 0,-4"},
    {0xA2, 7, SMALL_C ";4,13 4,-3"},
    {0xA3, 9, "8.5,14 r2,14 2,0;0,0 9,0;0,7 6.5,7"},
    {0xA4, 10, "2,7 o2,10 o8,10 o8,4 o2,4 2,7;0,12 2.5,9.5;10,12 7.5,9.5;0,2 2.5,4.5;10,2 7.5,4.5"},
    {0xA5, 10, "0,14 5,7 10,14;5,7 5,0;1,7 9,7;1,3 9,3"},
    {0xA6, 0, "0,15 0,8;0,3 0,-4"},
    {0xA7, 7, "6.5,14 s1,14 s1,10 s7,8 s7,4 5,3;2,9 s0,8 s0,4 s6,2 s6,-2 0.5,-2"},
    {0xA8, 5, "0,14;5,14"},
    {0xA9, 14, SEAL ";9.5,10 s4.5,10 s4.5,4 9.5,4"},
    {0xAA, 5, "0.5,14 s5,14 5,8 s0,8 s0,11 5,11"},
    {0xAB, 8, "3.5,9 0,5 3.5,1;8,9 4.5,5 8,1"},
    {0xAC, 8, "0,8 8,8 8,4"},
    {0xAD, 5, "0,6 5,6"},
    {0xAE, 14, SEAL ";4.5,4 4.5,10.5 s9.5,10.5 s9.5,7 4.5,7;7,7 9.5,4"},
    {0xAF, 7, "0,14 7,14"},
    {0xB0, 5, "0,11.5 o0,14 o5,14 o5,9 o0,9 0,11.5"},
    {0xB1, 8, "0,8 8,8;4,12 4,4;0,0 8,0"},
    {0xB2, 4.5f, "0,14 s4.5,14 s4.5,11 s0,10 0,7 4.5,7"},
    {0xB3, 4.5f, "0,14 s4.5,14 s4.5,10.5 1.5,10.5 s4.5,10.5 s4.5,7 0,7"},
    {0xB4, 2.5f, "0,12.5 2.5,15"},
    {0xB5, 8, "0,10 0,-4.5;0,5 r0,0 8,0 8,10"},
    {0xB6, 9, "9,-2 9,14 r0,14 r0,7 5,7;5,14 5,-2"},
    {0xB7, 0, "0,6"},
    {0xB8, 3, "1.5,0 s3.5,-2.5 s2.5,-4.5 0,-4.5"},
    {0xB9, 2, RAISED_ONE},
    {0xBA, 5, "0,11 s0,14 s5,14 s5,8 s0,8 0,11"},
    {0xBB, 8, "0,9 3.5,5 0,1;4.5,9 8,5 4.5,1"},
    {0xBC, 14, RAISED_ONE ";2,0 10,14;10.5,7 8.5,2 14,2;13,4.5 13,0"},
    {0xBD, 14, RAISED_ONE ";2,0 10,14;9.5,7 s14,7 s14,4 s9.5,3 9.5,0 14,0"},
    {0xBE, 15,
     "0,14 s4,14 s4,10.5 1,10.5 s4,10.5 s4,7 0,7;3.5,0 11.5,14;11.5,7 9.5,2 15,2;14,4.5 14,0"},
    {0xBF, 7, "7,-4 r0,-4 r0,1 s4,3 4,5.5;4,10"},
    {0xC6, 15, "0,0 6,14 15,14;8,14 8,0 15,0;8,7 14,7;1.8,4 8,4"},
    {0xD0, 9, CAPITAL_D ";-1.5,7 4,7"},
    {0xD7, 7, "0,3.5 7,10.5;0,10.5 7,3.5"},
    {0xD8, 10, CAPITAL_RING ";0,-1 10,15"},
    {0xDE, 9, "0,0 0,14;0,11 r9,11 r9,3.5 0,3.5"},
    {0xDF, 8.5f, "0,0 r0,15 r7,15 s7,10.5 3.5,8.5 r8.5,6.5 r8.5,0 3.5,0"},
    {0xE6, 14, "1,10 r7,10 7,0 r0,0 r0,5 7,5;13,0 r7,0 r7,10 r14,10 14,5 7,5"},
    {0xF0, 8, "2,15 r8,11 r8,0 r0,0 r0,8.5 8,8.5;3,11.5 7.5,15"},
    {0xF7, 8, "0,7 8,7;4,11.5;4,2.5"},
    {0xF8, 8, SMALL_RING ";0,-1 8,11"},
    {0xFE, 8, "0,15 0,-4.5;" BOWL_RIGHT},
    {0x131, 0, "0,0 0,10"}, /* an i without its dot, to carry accents */
    {0x2013, 8, "0,6 8,6"},
    {0x2014, 14, "0,6 14,6"},
    {0x2018, 1, "1,14.5 0,10.5"},
    {0x2019, 1, "1,14.5 0,10.5"},
    {0x201C, 5, "1,14.5 0,10.5;5,14.5 4,10.5"},
    {0x201D, 5, "1,14.5 0,10.5;5,14.5 4,10.5"},
    {SYMBOL_ELLIPSIS, 10, "0,0;5,0;10,0"},
    {SYMBOL_PREVIOUS, 4.5f, "4.5,12 0,7 4.5,2"},
    {SYMBOL_NEXT, 4.5f, "0,12 4.5,7 0,2"},
    {SYMBOL_LEFT, 12, "12,7 0,7;5,12 0,7 5,2"},
    {SYMBOL_UP, 10, "5,1 5,13;0,8 5,13 10,8"},
    {SYMBOL_RIGHT, 12, "0,7 12,7;7,12 12,7 7,2"},
    {SYMBOL_DOWN, 10, "5,13 5,1;0,6 5,1 10,6"},
    {SYMBOL_RING, 14, SEAL},
    {SYMBOL_DATA, 10, "0,0 0,14 6.5,14 10,10.5 10,0 0,0;3,4 7,4;3,8 7,8"},
    {SYMBOL_LIGHT, 14, "4,7 o4,10 o10,10 o10,4 o4,4 4,7;7,14;7,0;0,7;14,7;2,2;12,2;2,12;12,12"},
};

static const Drawing FILLED[] = {
    {SYMBOL_TRIANGLE, 15, "0,0.5 7.5,13.5 15,0.5 0,0.5"},
    {SYMBOL_CIRCLE, 14, SEAL},
    {SYMBOL_SQUARE, 12, "0,1 0,13 12,13 12,1 0,1"},
    {SYMBOL_DIAMOND, 14, "0,7 7,14.5 14,7 7,-0.5 0,7"},
    {SYMBOL_HEALTH, 14, "0,5 0,9 5,9 5,14 9,14 9,9 14,9 14,5 9,5 9,0 5,0 5,5 0,5"},
};

#define GRAVE "-1.5,16 1,13.5"
#define ACUTE "-1,13.5 1.5,16"
#define CIRCUMFLEX "-3,13.5 0,16 3,13.5"
#define TILDE "-3.5,13.8 s-1.8,16 s1.8,13.3 3.5,15.5"
#define DIAERESIS "-2.3,14.5;2.3,14.5"
#define RING "-2,14.8 o-2,16.6 o2,16.6 o2,13 o-2,13 -2,14.8"
#define CEDILLA "0.5,0 s2.5,-2.5 s1.5,-4.5 -1,-4.5"

/* Latin-1's accented capitals. Each small letter lies SMALL_LETTER_STEP after its capital. */
static const struct {
    uint32_t codepoint;
    char letter;
    const char *accent;
} ACCENTED[] = {
    {0xC0, 'A', GRAVE},      {0xC1, 'A', ACUTE},      {0xC2, 'A', CIRCUMFLEX},
    {0xC3, 'A', TILDE},      {0xC4, 'A', DIAERESIS},  {0xC5, 'A', RING},
    {0xC7, 'C', CEDILLA},    {0xC8, 'E', GRAVE},      {0xC9, 'E', ACUTE},
    {0xCA, 'E', CIRCUMFLEX}, {0xCB, 'E', DIAERESIS},  {0xCC, 'I', GRAVE},
    {0xCD, 'I', ACUTE},      {0xCE, 'I', CIRCUMFLEX}, {0xCF, 'I', DIAERESIS},
    {0xD1, 'N', TILDE},      {0xD2, 'O', GRAVE},      {0xD3, 'O', ACUTE},
    {0xD4, 'O', CIRCUMFLEX}, {0xD5, 'O', TILDE},      {0xD6, 'O', DIAERESIS},
    {0xD9, 'U', GRAVE},      {0xDA, 'U', ACUTE},      {0xDB, 'U', CIRCUMFLEX},
    {0xDC, 'U', DIAERESIS},  {0xDD, 'Y', ACUTE},
};

enum { SMALL_LETTER_STEP = 'a' - 'A', CAPITAL_C_CEDILLA = 0xC7, DOTLESS_I = 0x131 };
enum { SMALL_Y_DIAERESIS = 0xFF };

static bool find(const Drawing *drawings, int32_t count, uint32_t codepoint, GlyphShape *shape)
{
    for (int32_t i = 0; i < count; i++) {
        if (drawings[i].codepoint == codepoint) {
            *shape = (GlyphShape){
                .width = drawings[i].width, .path = drawings[i].path, .filled = drawings == FILLED};
            return true;
        }
    }
    return false;
}

static bool compose(uint32_t letter, const char *accent, float rise, GlyphShape *shape)
{
    bool found = find(STROKED, ARRAY_COUNT(STROKED), letter == 'i' ? DOTLESS_I : letter, shape);
    shape->accent = accent;
    shape->accent_rise = rise;
    return found;
}

bool glyph_shape(uint32_t codepoint, GlyphShape *shape)
{
    if (find(STROKED, ARRAY_COUNT(STROKED), codepoint, shape) ||
        find(FILLED, ARRAY_COUNT(FILLED), codepoint, shape))
        return true;
    for (int32_t i = 0; i < ARRAY_COUNT(ACCENTED); i++) {
        uint32_t letter = (uint32_t)ACCENTED[i].letter;
        float rise = codepoint == CAPITAL_C_CEDILLA ? 0 : GLYPH_CAP_HEIGHT - GLYPH_X_HEIGHT;
        if (codepoint == ACCENTED[i].codepoint)
            return compose(letter, ACCENTED[i].accent, rise, shape);
        if (codepoint == ACCENTED[i].codepoint + SMALL_LETTER_STEP)
            return compose(letter + SMALL_LETTER_STEP, ACCENTED[i].accent, 0, shape);
    }
    if (codepoint == SMALL_Y_DIAERESIS)
        return compose('y', DIAERESIS, 0, shape);
    *shape = (GlyphShape){.width = 8, .path = "0,0 0,14 8,14 8,0 0,0"};
    return false;
}
