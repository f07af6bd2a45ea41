/* What the header lines of other programs' scenes say about the characters of the map. */
#ifndef CUB3D_SCENE_FOREIGN_LINES_H
#define CUB3D_SCENE_FOREIGN_LINES_H

#include "parser.h"

/* What a word calls a thing. Where several apply, the lowest is believed. */
typedef enum {
    ROLE_EXIT,
    ROLE_DOOR,
    ROLE_ENEMY,
    ROLE_COLLECTIBLE,
    ROLE_HEALTH,
    ROLE_AMMO,
    ROLE_GLASS,
    ROLE_WALL,
    ROLE_SPRITE,
    ROLE_FLOOR,
    ROLE_CEILING,
    ROLE_NONE
} Role;

/* One line, taken apart. */
typedef struct {
    Place place;
    Span identifier;
    Span rest;     /* after the identifier, and after the character if that is a word by itself */
    Span picture;  /* or empty */
    char symbol;   /* the character that it is about, which is in the map; or 0 */
    bool is_loose; /* the identifier only suggests the character, as S2 and KEY do */
    Role stated;   /* by its words */
    Role hinted;   /* by the name of its picture's file */
} ForeignLine;

/* `counts` says how many cells hold each character. */
ForeignLine foreign_line_read(const Parser *parser, Place place,
                              const int32_t counts[SCENE_TILE_COUNT]);

/* The face that an identifier such as NORTH, N or WALL_NO names; or FACE_COUNT. */
Face foreign_line_face(const ForeignLine *line);

#endif
