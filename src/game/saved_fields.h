/* The one list of what a game saves and hashes. */
#ifndef CUB3D_GAME_SAVED_FIELDS_H
#define CUB3D_GAME_SAVED_FIELDS_H

#include "cub3d/game/game.h"

#include "field.h"

typedef enum {
    SECTION_SINGLE,
    SECTION_BY_CELL, /* things of the scene, in reading order; each begins with its Cell */
    SECTION_LIST,    /* things that come and go; a record that is read starts zeroed */
} SectionKind;

/* An array of records in a game. */
typedef struct {
    const char *name;
    SectionKind kind;
    FieldList fields;
    const void *records;
    size_t record_size;
    const int32_t *count; /* NULL for a single record */
    int32_t capacity;     /* of a list */
} Section;

enum { MAX_SECTIONS = 24 };

/* Returns how many there are. */
int32_t saved_sections(const Game *game, Section sections[MAX_SECTIONS]);

extern const FieldList OPTION_FIELDS, SUMMARY_FIELDS;

#endif
