#include "cli/cli.h"

static char *output, *for_system;

static const GOptionEntry OPTIONS[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The new or empty folder to make, or a new NAME.zip", "DIR"},
    {"for", 0, 0, G_OPTION_ARG_STRING, &for_system, "Where it plays: linux, which is the default, web or windows",
     "SYSTEM"},
    G_OPTION_ENTRY_NULL,
};

static int pack(char **arguments) {
    if (!output || !*output) {
        return tool_fail("name the folder to make, with -o DIR");
    }
    return tool_pack(&(PackCommand){arguments[0], output, for_system ? for_system : "linux", cli_extensions()});
}

const Subcommand PACK_SUBCOMMAND = {
    .name = "pack",
    .usage = "PATH -o DIR",
    .summary = "Makes a folder or a zip that plays the game without Trefoil.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = pack,
};
