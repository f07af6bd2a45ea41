/* The values of elements and settings. A reader takes a span of the current line, and reports what
 * it refuses. */
#ifndef CUB3D_SCENE_VALUES_H
#define CUB3D_SCENE_VALUES_H

#include "parser.h"

/* Opens like a hex colour; or has a comma, and otherwise only digits, signs and blanks. */
bool value_is_color_like(Span text);

/* Unlike the readers, these report nothing. */
bool value_is_yes(Span text);
bool value_to_color(Span text, Rgb *color);

bool value_read_color(Parser *parser, Span text, Rgb *color);
bool value_read_integer(Parser *parser, Span text, int32_t low, int32_t high, int32_t *value);
bool value_read_fixed(Parser *parser, Span text, Fixed low, Fixed high, Fixed *value);
bool value_read_height(Parser *parser, Span text, Height *height);
bool value_read_flag(Parser *parser, Span text, bool *flag);

/* Takes X,Y off `rest`. */
bool value_take_cell(Parser *parser, Span *rest, Cell *cell);

/* The index of the word, or -1. `what` names the set in the message. */
int32_t value_read_choice(Parser *parser, Span text, const char *what, const char *const words[],
                          int32_t count);

/* Copies text for showing, with control characters as spaces. It must fit. */
bool value_read_text(Parser *parser, Span text, char *out, size_t capacity);

/* The same, of at most `limit` bytes, into a string that the scene owns; or NULL. */
char *value_keep_text(Parser *parser, Span text, size_t limit);

/* Hands the scene a string from malloc, and returns it. Reports NULL as a lack of memory. */
char *value_keep(Parser *parser, char *string);

#endif
