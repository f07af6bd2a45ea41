/* ANIMATE lines, and the bundled pictures that move without one. */
#ifndef CUB3D_SCENE_ANIMATIONS_H
#define CUB3D_SCENE_ANIMATIONS_H

#include "parser.h"

/* The value of the current line. */
void animations_read(Parser *parser, Span value);

/* Once the pictures are decoded, gives them their frames. */
void animations_apply(Parser *parser);

#endif
