#include "cli/cli.h"

static int kit(char **arguments) {
    return tool_kit(arguments[0], arguments[0] ? arguments[1] : NULL);
}

const Subcommand KIT_SUBCOMMAND = {
    .name = "kit",
    .usage = "[NAME [GAME]]",
    .summary = "Lists the kit's Lua files, prints one, or copies one into a game to be changed.",
    .least = 0,
    .most = 2,
    .run = kit,
};
