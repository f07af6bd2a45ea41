/* A terminal's bytes as key and mouse events. No I/O: times are the caller's, in microseconds.
 *
 * With the kitty keyboard protocol, releases are real. Elsewhere a key counts as held until its
 * repeats stop. */
#ifndef CUB3D_PLATFORM_TERM_KEYBOARD_H
#define CUB3D_PLATFORM_TERM_KEYBOARD_H

#include "cub3d/base/input.h"
#include "sequence.h"

enum {
    KEYBOARD_HOLD_US = 130000,  /* longer than the gap between repeats, down to 8 a second */
    KEYBOARD_ESCAPE_US = 80000, /* ESC with nothing after it for this long is the key */
    KEYBOARD_FEED_LIMIT = 128,  /* bytes whose events are sure to fit in the queue */
    KEYBOARD_KEY_COUNT = INPUT_KEY_DELETE + 1,
    KEYBOARD_QUEUE_CAPACITY = 3 * KEYBOARD_FEED_LIMIT + KEYBOARD_KEY_COUNT + 1,
};

/* All zero is a new one. */
typedef struct {
    /* The caller sets these. */
    int32_t columns, rows;
    bool ctrl_c_is_a_key;

    /* The caller reads these, and clears what it has dealt with. */
    bool interrupted, stop_asked; /* Ctrl+C, Ctrl+Z */
    int32_t receipts;             /* answers to a status request, ESC [ 5 n */

    SequenceReader reader;
    int64_t now_us, last_byte_us;
    bool reports_releases;
    int32_t layout;                         /* for alphabets_key_of */
    int64_t release_us[KEYBOARD_KEY_COUNT]; /* when each timed key is let go; 0 if it is up */
    InputEvent queue[KEYBOARD_QUEUE_CAPACITY];
    int32_t queued, taken;
} Keyboard;

void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now_us);

/* Does what has fallen due. Call it after feeding what has arrived. */
void keyboard_advance(Keyboard *keyboard, int64_t now_us);

/* When keyboard_advance next has work, or INT64_MAX. */
int64_t keyboard_deadline(const Keyboard *keyboard);

void keyboard_release_all(Keyboard *keyboard);

bool keyboard_next(Keyboard *keyboard, InputEvent *event);

#endif
