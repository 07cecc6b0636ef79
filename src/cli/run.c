#include "cli/cli.h"

static gboolean every_tick, force;
static char *record_path;

static const GOptionEntry OPTIONS[] = {
    {"trace", 0, 0, G_OPTION_ARG_NONE, &every_tick, "Print every tick, not only the last", NULL},
    {"record", 0, 0, G_OPTION_ARG_FILENAME, &record_path, "Write the run as a recording, with new checks", "FILE"},
    {"force", 0, 0, G_OPTION_ARG_NONE, &force, "Play on when the game differs from the recording", NULL},
    G_OPTION_ENTRY_NULL,
};

static int run(char **arguments) {
    return tool_run(&(ReplayCommand){.game = arguments[0],
                                     .inputs = arguments[1],
                                     .record = record_path,
                                     .trace = every_tick,
                                     .force = force,
                                     .start = cli_start_options(),
                                     .extensions = cli_extensions()});
}

const Subcommand RUN_SUBCOMMAND = {
    .name = "run",
    .usage = "PATH INPUTS",
    .summary = "Plays an inputs file with no window, and prints the last tick as JSON.",
    .least = 2,
    .most = 2,
    .options = OPTIONS,
    .starts = true,
    .run = run,
};
