#include "cli/cli.h"

static int check(char **arguments) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = cli_load(arguments[0], &problems);
    problems_report(&problems);
    return game ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "PATH",
    .summary = "Reports every mistake in the files.",
    .least = 1,
    .most = 1,
    .run = check,
};
