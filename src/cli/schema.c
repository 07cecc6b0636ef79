#include "cli/cli.h"

static int schema(char **arguments) {
    return tool_schema(arguments[0], cli_extensions());
}

const Subcommand SCHEMA_SUBCOMMAND = {
    .name = "schema",
    .usage = "KIND",
    .summary = "Prints the JSON Schema of a room, game, look or theme, for editors.",
    .least = 1,
    .most = 1,
    .run = schema,
};
