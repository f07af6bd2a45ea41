#include "sequence.h"

#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"

enum { LARGEST_NUMBER = 0x110000 }; /* just past the last character */

static Token read_in_sequence(SequenceReader *reader, uint8_t byte)
{
    Sequence *sequence = &reader->sequence;
    if (byte >= '0' && byte <= '9') {
        if (reader->field < SEQUENCE_FIELDS && reader->part < SEQUENCE_PARTS) {
            int32_t *number = &sequence->numbers[reader->field][reader->part];
            *number = min_i32(*number * 10 + (byte - '0'), LARGEST_NUMBER);
        }
    } else if (byte == ';') {
        reader->field = min_i32(reader->field + 1, SEQUENCE_FIELDS);
        reader->part = 0;
    } else if (byte == ':') {
        reader->part = min_i32(reader->part + 1, SEQUENCE_PARTS);
    } else if ((byte >= ' ' && byte <= '?') || byte == '[') { /* Linux sends F1 as ESC [ [ A */
        sequence->marker = (char)byte;
    } else {
        sequence->final = (char)byte;
        reader->state = READER_PLAIN;
        return TOKEN_SEQUENCE;
    }
    return TOKEN_NONE;
}

static Token read_character(SequenceReader *reader, uint8_t byte)
{
    bool continues = (byte & 0xc0) == 0x80;
    if (!continues || reader->byte_count == sizeof reader->bytes)
        reader->byte_count = 0;
    reader->bytes[reader->byte_count++] = (char)byte;
    reader->character = span_next_character(&(Span){reader->bytes, (size_t)reader->byte_count});
    if (reader->character == REPLACEMENT_CHARACTER)
        return TOKEN_NONE;
    reader->byte_count = 0;
    return TOKEN_CHARACTER;
}

Token sequence_read(SequenceReader *reader, uint8_t byte)
{
    ReaderState state = reader->state;
    if (byte == ESCAPE) {
        reader->state = READER_ESCAPED;
        reader->character = ESCAPE; /* the one before, if there was one */
        return state == READER_ESCAPED ? TOKEN_CHARACTER : TOKEN_NONE;
    }
    if (state == READER_IN_SEQUENCE)
        return read_in_sequence(reader, byte);
    if (state == READER_PLAIN)
        return read_character(reader, byte);
    /* Any other byte after ESC was typed with Alt, which the game leaves to the desktop. */
    *reader =
        (SequenceReader){.state = byte == '[' || byte == 'O' ? READER_IN_SEQUENCE : READER_PLAIN};
    return TOKEN_NONE;
}
