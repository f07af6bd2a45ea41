/* The files other than pictures that the current line names. A missing one costs a warning. */
#ifndef CUB3D_SCENE_LINKED_FILES_H
#define CUB3D_SCENE_LINKED_FILES_H

#include "parser.h"

/* SOUND_FILE_NONE if it is missing. */
SoundFileId linked_sound(Parser *parser, Span written);

/* Its path, which the scene owns; NULL when out of memory. */
char *linked_scene(Parser *parser, Span written);

#endif
