/* The lines before the map: an identifier, then its value. */
#ifndef CUB3D_SCENE_ELEMENTS_H
#define CUB3D_SCENE_ELEMENTS_H

#include "parser.h"

typedef enum { ORIGIN_BASE, ORIGIN_DIALECT, ORIGIN_EXTENSION } Origin;

/* What follows the identifier, which decides where a comment starts. */
typedef enum { FORM_VALUE, FORM_TEXT, FORM_SETTINGS } Form;

typedef struct {
    const char *name;
    Slot slot;
    Origin origin;
    Form form;
    void (*read)(Parser *parser,
                 Span value); /* NULL for a surface, which waits until it is shown */
} Identifier;

typedef struct {
    const Identifier *identifier;
    Span word, value; /* the value is without its comment */
} ElementLine;

/* The line with plain spaces for pasted ones, unless the reading is strict. */
Span element_plain_line(Parser *parser, Span line);

/* Splits a line that is not blank. False if it is no element of this program's. */
bool element_split(const Parser *parser, Span line, ElementLine *element);

/* The element is the parser's current line. */
void element_read(Parser *parser, const ElementLine *element);

/* Suggests only identifiers that have not been read. */
void element_report_unknown(Parser *parser, Place line);

#endif
