/* Takes over the terminal that the program was started on, and gives it back as it was.
 * While it is taken, what would go there by standard error is kept, and shown afterwards. */
#ifndef CUB3D_PLATFORM_TERM_TERMINAL_H
#define CUB3D_PLATFORM_TERM_TERMINAL_H

#include <stddef.h>
#include <stdint.h>

#include "cub3d/base/error.h"

/* There is one terminal, which a crash handler must find, so these take no object. */
bool terminal_open(bool ctrl_c_is_a_key, Error *error);
void terminal_close(void);

/* Sets raw input, the alternate screen and key reports, even if they were set before. A
 * guardian undoes them should the program be killed. */
bool terminal_enter(Error *error);

/* Async-signal-safe. Does nothing unless entered. */
void terminal_leave(void);

/* Leaves, and stops as Ctrl+Z would, with the rest of the job or alone. Returns when continued. */
void terminal_stop(bool whole_job);

/* The descriptor to poll and read. */
int terminal_input(void);

/* False once the terminal has gone, or has stopped reading while the program is asked to quit. */
bool terminal_write(const char *bytes, size_t length);

/* At least 1 each way; 80 by 24 if the terminal does not say. */
void terminal_size(int32_t *columns, int32_t *rows);

bool terminal_has_true_color(void);

#endif
