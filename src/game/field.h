/* The members of a struct as named text. Reading forgives all that another release may have done:
 * a name or word that is unknown is passed over, and a number out of range is brought into it. */
#ifndef CUB3D_GAME_FIELD_H
#define CUB3D_GAME_FIELD_H

#include "cub3d/base/array.h"
#include "cub3d/base/text.h"

enum { FIELD_TEXT_SIZE = 640 };

typedef enum {
    FIELD_NUMBERS,  /* one int32_t or several, as "3,-4"; zeros at the end are left out */
    FIELD_FLAG,     /* a bool, as 0 or 1 */
    FIELD_BITS,     /* a uint32_t or uint64_t, in decimal */
    FIELD_WORD,     /* an enum, as "pistol" */
    FIELD_WORD_SET, /* a bit for each word, as "strike,pistol" */
    FIELD_BY_WORD,  /* an int32_t for each word, as "strike:0,pistol:8" */
} FieldForm;

typedef struct {
    const char *name; /* once released, it keeps its meaning and its unit */
    size_t offset, size;
    FieldForm form;
    int32_t low, high;
    int32_t word_count;
    const char *(*word)(int32_t index);
} Field;

typedef struct {
    const Field *fields;
    int32_t count;
} FieldList;

#define FIELD(text, Type, member, ...)                                                             \
    {                                                                                              \
        .name = (text), .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member),     \
        __VA_ARGS__                                                                                \
    }
#define FIELD_LIST(fields)                                                                         \
    {                                                                                              \
        fields, ARRAY_COUNT(fields)                                                                \
    }
#define AS_NUMBERS(least, most) .form = FIELD_NUMBERS, .low = (least), .high = (most)
#define AS_FLAG .form = FIELD_FLAG
#define AS_BITS .form = FIELD_BITS
#define AS_WORDS(how, count, namer) .form = (how), .word_count = (count), .word = (namer)

/* Writes the value, which has no spaces and no NUL, and returns its length. */
size_t field_format(const Field *field, const void *record, char text[FIELD_TEXT_SIZE]);

/* False if the value is not of the field's form. */
bool fields_parse(FieldList list, void *record, Span name, Span value);

#endif
