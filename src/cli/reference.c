#include "cli/cli.h"

static int reference(char **arguments) {
    return tool_reference(arguments[0], cli_extensions());
}

const Subcommand REFERENCE_SUBCOMMAND = {
    .name = "reference",
    .usage = "PAGE",
    .summary = "Prints the reference page of objects, steps, commands, tuning, battles or scripts.",
    .least = 1,
    .most = 1,
    .run = reference,
};
