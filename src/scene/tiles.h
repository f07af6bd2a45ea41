/* The lines that say what stands in the map: TILE, PUT and AREA; and the built-in characters. */
#ifndef CUB3D_SCENE_TILES_H
#define CUB3D_SCENE_TILES_H

#include "parser.h"

/* False when out of memory. */
bool tiles_set_built_in(Parser *parser);

/* Each takes the value of the current line. */
void tiles_read_tile(Parser *parser, Span value);
void tiles_read_put(Parser *parser, Span value);
void tiles_read_area(Parser *parser, Span value);

/* Gives a character the meaning of a TILE line's text after the character, which is in the current
 * line. */
void tiles_define(Parser *parser, char symbol, Span meaning);

/* Whether a TILE line or a patrol may use the character. */
bool tiles_is_free_symbol(char symbol);

/* Whether a patrol is written as X,Y;X,Y. */
bool tiles_patrol_has_coordinates(Span patrol);

/* Opens the reason of every meaning that was inferred. */
#define TILES_GUESSED "guessed: "

/* Whether the line is legend.txt's, or pasted from `cub3d legend`. Such a line corrects another
 * program's scene without making it one of ours. */
bool tiles_line_is_from_legend(Place line);

/* Whether the character is none of our letters, and no line of the scene's own gives it a meaning.
 */
bool tiles_is_unclaimed(const Parser *parser, char symbol);

#endif
