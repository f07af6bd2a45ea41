/* The subcommands. Each reports its own errors and returns the exit status. */
#ifndef CUB3D_APP_COMMANDS_H
#define CUB3D_APP_COMMANDS_H

#include "options.h"

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

int command_play(const Options *options);
int command_check(const Options *options);
int command_legend(const Options *options);
int command_plan(const Options *options);
int command_bench(const Options *options);
int command_doctor(const Options *options);

#endif
