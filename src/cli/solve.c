#include "cli/cli.h"

static struct {
    char *route, *soft_lock, *map, *to, *after;
    double seconds;
    int memory, threads;
    gboolean whole_game, needs, unreachable;
} given = {.seconds = 60, .memory = 1024};

static const GOptionEntry OPTIONS[] = {
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &given.to,
     "The target: a door or other object, an item, a flag, or 'end' (the room's goal)", "NAME"},
    {"route", 0, 0, G_OPTION_ARG_FILENAME, &given.route, "Write the way to the target as a recording", "FILE"},
    {"soft-lock", 0, 0, G_OPTION_ARG_FILENAME, &given.soft_lock,
     "Also look for a state with no way left, and write the way into it", "FILE"},
    {"after", 0, 0, G_OPTION_ARG_FILENAME, &given.after, "Go on from where this inputs file ends", "FILE"},
    {"needs", 0, 0, G_OPTION_ARG_NONE, &given.needs, "Also find which abilities are really needed", NULL},
    {"map", 0, 0, G_OPTION_ARG_FILENAME, &given.map, "Draw the room from above; this also looks for soft locks", "PNG"},
    {"whole-game", 0, 0, G_OPTION_ARG_NONE, &given.whole_game, "Search the rooms behind the doors too", NULL},
    {"unreachable", 0, 0, G_OPTION_ARG_NONE, &given.unreachable,
     "List the rooms, items and lines of the whole game that no play reaches", NULL},
    {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &given.seconds, "The budget of time (60)", "N"},
    {"memory", 0, 0, G_OPTION_ARG_INT, &given.memory, "The budget of memory (1024)", "MIB"},
    {"threads", 0, 0, G_OPTION_ARG_INT, &given.threads, "How many threads search (0: one for each core)", "N"},
    G_OPTION_ENTRY_NULL,
};

static bool numbers_are_fine(void) {
    if (!(given.seconds > 0) || given.memory <= 0) {
        tool_fail("%s must be more than 0", given.memory <= 0 ? "--memory" : "--seconds");
        return false;
    }
    if (given.threads < 0 || given.threads > THREADS_MOST) {
        tool_fail("--threads must be from 0 to %d", THREADS_MOST);
        return false;
    }
    return true;
}

static int run(char **arguments) {
    StartOptions start = cli_start_options();
    if (!numbers_are_fine()) {
        return STATUS_BAD_INPUT;
    }
    if (given.after && (given.needs || given.map || start_options_given(&start))) {
        return tool_fail("--after is its own start, and does not go with --needs or --map");
    }
    if (given.unreachable && (given.to || given.route || given.soft_lock || given.map || given.needs || given.after)) {
        return tool_fail("--unreachable has no target, so it does not go with --to, --route, --soft-lock, --map, "
                         "--needs or --after");
    }
    return tool_solve(&(SolveCommand){.game = arguments[0],
                                      .to = given.to,
                                      .after = given.after,
                                      .route = given.route,
                                      .soft_lock = given.soft_lock,
                                      .map = given.map,
                                      .whole_game = given.whole_game,
                                      .needs = given.needs,
                                      .unreachable = given.unreachable,
                                      .seconds = given.seconds,
                                      .memory = given.memory,
                                      .threads = given.threads,
                                      .start = start,
                                      .extensions = cli_extensions()});
}

const Subcommand SOLVE_SUBCOMMAND = {
    .name = "solve",
    .usage = "PATH",
    .summary = "Searches for a way through a room, and for its soft locks.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .starts = true,
    .run = run,
};
