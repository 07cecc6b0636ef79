#include "cli/cli.h"

static int new_game(char **arguments) {
    return tool_new(arguments[0], cli_extensions());
}

const Subcommand NEW_SUBCOMMAND = {
    .name = "new",
    .usage = "DIR",
    .summary = "Makes a small game that plays, in a new or empty folder.",
    .least = 1,
    .most = 1,
    .run = new_game,
};
