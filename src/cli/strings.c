#include "cli/cli.h"

static char *output;

static const GOptionEntry OPTIONS[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write this file, keeping the translations that it has", "CSV"},
    G_OPTION_ENTRY_NULL,
};

static int strings(char **arguments) {
    return tool_strings(&(StringsCommand){arguments[0], output, cli_extensions()});
}

const Subcommand STRINGS_SUBCOMMAND = {
    .name = "strings",
    .usage = "PATH",
    .summary = "Write a game's lines as CSV, for translators.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = strings,
};
