#include "cli/cli.h"
#include "player/drill/window.h"

static struct { char *with, *inputs, *screenshot; } given;

static const GOptionEntry OPTIONS[] = {
    {"with", 0, 0, G_OPTION_ARG_STRING, &given.with, "The command's parameters, as in 'timer: 30, key: up'", "YAML"},
    {"inputs", 0, 0, G_OPTION_ARG_FILENAME, &given.inputs, "Play this inputs file, then hand over the controls",
     "FILE"},
    {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &given.screenshot,
     "Run the inputs at full speed without a display, and write the last frame", "PNG"},
    G_OPTION_ENTRY_NULL,
};

static int practise(char **arguments) {
    drill_start(&(DrillDesc){.command = arguments[0],
                             .with = given.with,
                             .inputs = given.inputs,
                             .screenshot = given.screenshot,
                             .finished = cli_player_finished});
    return cli_player_status();
}

const Subcommand DRILL_SUBCOMMAND = {
    .name = "drill",
    .usage = "[COMMAND|lag]",
    .summary = "Practise an action command or the block, or measure the display's lag.",
    .most = 1,
    .options = OPTIONS,
    .run = practise,
};
