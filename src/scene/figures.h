/* The lines that bring a scene's own enemies and weapon pictures. */
#ifndef CUB3D_SCENE_FIGURES_H
#define CUB3D_SCENE_FIGURES_H

#include "parser.h"

/* Each takes the value of the current line. */
void figures_read_enemy(Parser *parser, Span value);
void figures_read_weapon(Parser *parser, Span value);

/* Once every line is read, gives each enemy tile the kind that it names. */
void figures_resolve_types(Parser *parser);

/* Once the pictures are decoded, warns of a sheet that does not divide into its frames. */
void figures_check_sheets(Parser *parser);

#endif
