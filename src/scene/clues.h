/* Gathers what a scene's foreign lines say of each character, and lets them supply elements. */
#ifndef CUB3D_SCENE_CLUES_H
#define CUB3D_SCENE_CLUES_H

#include "foreign_lines.h"

/* A picture, and the line that names it. */
typedef struct {
    StrayLine *line; /* NULL if there is none */
    Span path;
} CluePicture;

typedef struct {
    int32_t line;  /* the first that names the character; 0 if none does */
    bool is_loose; /* no line does more than suggest it */
    Role stated;   /* in so many words */
    Role hinted;   /* by a file's name, or by a loose line */
    CluePicture picture, floor, ceiling;
} HeaderClue;

/* `counts` says how many cells hold each character. Also fills the parser's `elements` where a
 * foreign line stands for one, and counts its `foreign_pictures`. */
void clues_gather(Parser *parser, const int32_t counts[SCENE_TILE_COUNT],
                  HeaderClue clues[SCENE_TILE_COUNT]);

#endif
