/* Takes out of the doctor's text what should not be pasted into a public bug. */
#include "cub3d/ui/checkup.h"

#include <ctype.h>
#include <string.h>

/* A word in capitals needs fewer digits to pass for a serial number than one in small letters. */
enum { SHORTEST_SERIAL = 7, FEWEST_DIGITS = 5, FEWEST_DIGITS_IN_CAPITALS = 2 };
enum { ADDRESS_SEPARATORS = 5 };

static bool is_separator(char character)
{
    return character == ':' || character == '-' || character == '_';
}

/* Letters and digits with the separators between them; empty if the text starts with neither. */
static Span leading_word(Span text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (isalnum((unsigned char)text.start[i]))
            length = i + 1;
        else if (length == 0 || !is_separator(text.start[i]))
            break;
    }
    return (Span){text.start, length};
}

/* A model's number, such as bcm2835 or a USB id, is the same for all its owners, and stays. */
static bool is_serial(Span word)
{
    size_t digits = 0, separators = 0, fewest_digits = FEWEST_DIGITS_IN_CAPITALS;
    for (size_t i = 0; i < word.length; i++) {
        digits += isdigit((unsigned char)word.start[i]) != 0;
        separators += is_separator(word.start[i]);
        if (islower((unsigned char)word.start[i]))
            fewest_digits = FEWEST_DIGITS;
    }
    const bool is_usb_id = word.length == strlen("0079:0006") && word.start[strlen("0079")] == ':';
    return separators >= ADDRESS_SEPARATORS ||
           (word.length >= SHORTEST_SERIAL && digits >= fewest_digits && !is_usb_id);
}

/* Other lines are left alone, since a mode such as 1920x1080 looks like a serial number too. */
static bool names_a_device(Span line)
{
    for (; line.length > 0; line = span_skip(line, 1)) {
        if (span_starts_with(line, "/dev/input/") || span_starts_with(line, "CARD=") ||
            span_starts_with(line, "amixer -c"))
            return true;
    }
    return false;
}

static void write_line(Span line, const char *home, FILE *out)
{
    const bool may_hold_serial = names_a_device(line);
    while (line.length > 0) {
        Span piece = leading_word(line);
        if (home && span_starts_with(line, home)) {
            piece.length = strlen(home);
            fputc('~', out);
        } else if (may_hold_serial && is_serial(piece)) {
            fputs("[number]", out);
        } else {
            piece.length += piece.length == 0;
            fwrite(piece.start, 1, piece.length, out);
        }
        line = span_skip(line, piece.length);
    }
    fputc('\n', out);
}

void checkup_write_anonymously(Span text, const char *home, FILE *out)
{
    LineReader reader = line_reader_start(text);
    for (Span line; line_reader_next(&reader, &line);)
        write_line(line, home && strlen(home) > 1 ? home : NULL, out);
}
