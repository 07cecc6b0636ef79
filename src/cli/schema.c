#include "cli/cli.h"

static int schema(char **arguments) {
    return tool_schema(arguments[0], arguments[1], cli_extensions());
}

const Subcommand SCHEMA_SUBCOMMAND = {
    .name = "schema",
    .usage = "KIND [PATH]",
    .summary = "Prints the JSON Schema of a room, game, data file, look or theme, or the annotations for lua.",
    .least = 1,
    .most = 2,
    .run = schema,
};
