/* The entry point: from the command line to a subcommand, and from that to the exit status. */
#include <stdio.h>

#include "commands.h"
#include "cub3d/base/log.h"
#include "cub3d/platform/system.h"

static int run(const Options *options)
{
    switch (options->subcommand) {
    case SUBCOMMAND_PLAY:
    case SUBCOMMAND_EDIT:
        return command_play(options);
    case SUBCOMMAND_CHECK:
        return command_check(options);
    case SUBCOMMAND_LEGEND:
        return command_legend(options);
    case SUBCOMMAND_PLAN:
        return command_plan(options);
    case SUBCOMMAND_BENCH:
        return command_bench(options);
    case SUBCOMMAND_DOCTOR:
        return command_doctor(options);
    case SUBCOMMAND_HELP:
        options_print_help(stdout);
        break;
    case SUBCOMMAND_VERSION:
        puts("cub3d " CUB3D_VERSION);
        break;
    }
    return STATUS_OK;
}

int main(int argc, char *argv[])
{
    if (platform_serve_as_guardian())
        return STATUS_OK;
    system_tune_heap();
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        log_error("%s", error.text);
        log_note("'cub3d --help' lists the commands and options");
        return STATUS_USAGE;
    }
    const int status = run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_error("cannot write to standard output");
        return STATUS_FAILED;
    }
    return status;
}
