#include "cli/cli.h"

static char *room;
static gboolean watch;

static const GOptionEntry OPTIONS[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&room, "The room's file, which keeps what you wrote in it",
     "ROOM"},
    {"watch", 0, 0, G_OPTION_ARG_NONE, &watch, "Import again whenever the scene is exported", NULL},
    G_OPTION_ENTRY_NULL,
};

static int import(char **arguments) {
    return tool_import(&(ImportCommand){arguments[0], room, watch, cli_extensions()});
}

const Subcommand IMPORT_SUBCOMMAND = {
    .name = "import",
    .usage = "SCENE -o ROOM",
    .summary = "Makes or updates a room from a glTF file.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = import,
};
