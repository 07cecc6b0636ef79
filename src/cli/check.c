#include "cli/cli.h"

enum { DEFAULT_SECONDS = 60, DEFAULT_MEMORY = 1024 };

static struct {
    gboolean solve, no_cache;
    char *room, *routes;
    double seconds;
    int memory;
} given = {.seconds = DEFAULT_SECONDS, .memory = DEFAULT_MEMORY};

static const GOptionEntry OPTIONS[] = {
    {"solve", 0, 0, G_OPTION_ARG_NONE, &given.solve, "Also test each room's expectations with the solver", NULL},
    {"room", 0, 0, G_OPTION_ARG_FILENAME, &given.room, "Test only this room's", "NAME"},
    {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &given.seconds, "The budget of a search that has none of its own (60)", "N"},
    {"memory", 0, 0, G_OPTION_ARG_INT, &given.memory, "The budget of memory (1024)", "MIB"},
    {"routes", 0, 0, G_OPTION_ARG_FILENAME, &given.routes, "Write the routes that break claims in this folder", "DIR"},
    {"no-cache", 0, 0, G_OPTION_ARG_NONE, &given.no_cache, "Search again for what held in earlier runs", NULL},
    G_OPTION_ENTRY_NULL,
};

static int check(char **arguments) {
    if (!given.solve && (given.no_cache || given.room || given.routes || given.seconds != DEFAULT_SECONDS ||
                         given.memory != DEFAULT_MEMORY)) {
        return tool_fail("--room, --seconds, --memory, --routes and --no-cache go with --solve");
    }
    if (!(given.seconds > 0) || given.memory <= 0) {
        return tool_fail("%s must be more than 0", given.memory <= 0 ? "--memory" : "--seconds");
    }
    return tool_check(&(CheckCommand){.game = arguments[0],
                                      .solve = given.solve,
                                      .no_cache = given.no_cache,
                                      .room = given.room,
                                      .routes = given.routes,
                                      .seconds = given.seconds,
                                      .memory = given.memory,
                                      .extensions = cli_extensions()});
}

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "PATH",
    .summary = "Reports every mistake in the files, and with --solve tests the rooms' expectations.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = check,
};
