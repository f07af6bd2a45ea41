/* Tells comments from rows of the map, in which # and / may be cells. */
#ifndef CUB3D_SCENE_COMMENTS_H
#define CUB3D_SCENE_COMMENTS_H

#include "parser.h"

/* For a line among the rows, without blanks at its ends. */
bool comment_fills_line(const Parser *parser, Span line);

/* The row without its comment. */
Span comment_cut_from_row(const Parser *parser, Span row);

/* For a comment: whether it is rather a row walled with #, as "#N00#" is. */
bool comment_resembles_row(Span line);

#endif
