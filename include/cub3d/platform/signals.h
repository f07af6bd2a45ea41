/* Turns signals, whichever thread they reach, into flags and a descriptor for a backend's poll. */
#ifndef CUB3D_PLATFORM_SIGNALS_H
#define CUB3D_PLATFORM_SIGNALS_H

#include <stdbool.h>

#include "cub3d/base/error.h"

/* Starts catching SIGINT, SIGTERM and SIGHUP. Once one has come, any wait fails with EINTR within a
 * second, so that a reader that has stopped cannot hold the program. platform_open and
 * platform_close call this pair. */
bool signals_open(Error *error);

/* Puts the other signals back as they were. Those three stay caught: files are still to be written,
 * and a closing terminal sends more than one. */
void signals_close(void);

/* Catches one more signal, such as SIGWINCH, for signals_take to report. */
void signals_catch(int number);

/* Readable once any caught signal has arrived, until signals_drain. */
int signals_descriptor(void);

/* Call after poll and before signals_take, so that no signal is slept through. */
void signals_drain(void);

/* Whether the signal has arrived since it was last taken. */
bool signals_take(int number);

bool signals_quit_asked(void);

/* Runs restore, which must be async-signal-safe, before a fatal signal ends the process. */
void signals_on_crash(void (*restore)(void));

#endif
