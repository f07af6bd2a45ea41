/* Quotation marks, comments and spaces, as people type and paste them. Nothing here reports. */
#ifndef CUB3D_SCENE_SYNTAX_H
#define CUB3D_SCENE_SYNTAX_H

#include "cub3d/base/text.h"

bool syntax_is_one_of(char character, const char *set);

/* Whether all of the text, which may be empty, is of these characters. */
bool syntax_is_made_of(Span text, const char *set);

/* Has a slash, or a file extension. */
bool syntax_has_path(Span text);

/* Without the straight or curly quotation marks round it, if it has them. */
Span syntax_unquote(Span text);

/* Opens with # or //. */
bool syntax_is_comment(Span text);

/* A value up to its comment. In free text, the sign needs a blank on both sides: "Level #2". */
Span syntax_cut_comment(Span value, bool is_free_text);

/* Settings up to their comment. */
Span syntax_cut_settings(Span settings);

bool syntax_has_pasted_spaces(Span text);

/* Copies the text with plain spaces for pasted ones and without invisible characters. The copy is
 * never longer. Returns its length. */
size_t syntax_plain_spaces(Span text, char *out);

/* The spot in `text` that a byte of its copy came from. */
const char *syntax_spot_before_copy(Span text, size_t offset);

#endif
