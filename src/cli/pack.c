#include "cli/cli.h"

static char *output;

static const GOptionEntry OPTIONS[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The folder to make, which must be new or empty", "DIR"},
    G_OPTION_ENTRY_NULL,
};

static int pack(char **arguments) {
    if (!output || !*output) {
        return tool_fail("name the folder to make, with -o DIR");
    }
    return tool_pack(&(PackCommand){arguments[0], output, cli_extensions()});
}

const Subcommand PACK_SUBCOMMAND = {
    .name = "pack",
    .usage = "PATH -o DIR",
    .summary = "Makes a folder that plays the game on Linux without Trefoil.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = pack,
};
