/* The syntax of what a terminal sends: characters in UTF-8, and control sequences with their
 * numbers. */
#ifndef CUB3D_PLATFORM_TERM_SEQUENCE_H
#define CUB3D_PLATFORM_TERM_SEQUENCE_H

#include <stdbool.h>
#include <stdint.h>

enum { ESCAPE = 0x1b, SEQUENCE_FIELDS = 3, SEQUENCE_PARTS = 3 };

/* ESC [ marker field ; field ; field final, where a field is part:part:part. ESC O reads alike. */
typedef struct {
    char marker; /* one of < = > ? or [, or 0 */
    char final;
    int32_t numbers[SEQUENCE_FIELDS][SEQUENCE_PARTS]; /* 0 where left out */
} Sequence;

typedef enum { READER_PLAIN, READER_ESCAPED, READER_IN_SEQUENCE } ReaderState;

/* All zero is a new one. */
typedef struct {
    ReaderState state;
    Sequence sequence;
    int32_t field, part;
    char bytes[4]; /* of a character that is not whole yet */
    int32_t byte_count;
    uint32_t character;
} SequenceReader;

typedef enum {
    TOKEN_NONE,
    TOKEN_CHARACTER, /* the reader's `character` is complete */
    TOKEN_SEQUENCE,  /* its `sequence` is */
} Token;

Token sequence_read(SequenceReader *reader, uint8_t byte);

#endif
