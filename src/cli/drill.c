#include "cli/cli.h"
#include "player/drill/window.h"
#include "session/output.h"
#include "stored/settings/settings.h"

#include <stdio.h>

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
    g_auto(Problems) problems = {0};
    if (!outputs_allowed(&(Output){given.screenshot, OUTPUT_PICTURE}, 1, NULL, given.inputs, &problems)) {
        return tool_fail_with(&problems);
    }
    g_autoptr(Inputs) inputs = given.inputs ? inputs_load(given.inputs, &problems) : NULL;
    bool live = !given.inputs && !given.screenshot;
    uint32_t seed = inputs ? inputs->seed : live ? g_random_int() : 0;
    g_autoptr(Drill) drill = drill_new(arguments[0], given.with, seed, &problems);
    if (!drill || problems.count) {
        return tool_fail_with(&problems);
    }
    if (live) {
        drill->settings = settings_in_use().play;
    }
    g_autoptr(GError) error = NULL;
    if (!drill_run(drill, inputs, given.screenshot, &error)) {
        return tool_fail("%s", error->message);
    }
    g_autofree char *summary = drill_summary(drill);
    fputs(summary, stdout);
    return STATUS_FINE;
}

const Subcommand DRILL_SUBCOMMAND = {
    .name = "drill",
    .usage = "[COMMAND|lag]",
    .summary = "Practise an action command or the block, or measure the display's lag.",
    .most = 1,
    .options = OPTIONS,
    .run = practise,
};
