#include "stored/settings/settings.h"
#include "cli/cli.h"

#include <stdio.h>

static int settings(char **arguments) {
    g_auto(Problems) problems = {0};
    if (!arguments[0]) {
        g_autofree char *text = settings_describe(&problems);
        fputs(text, stdout);
        int status = problems.count ? STATUS_WRONG : STATUS_FINE;
        problems_report(&problems);
        return status;
    }
    if (!arguments[1]) {
        return tool_fail("no value for '%s'; 'trefoil settings' lists the settings and their values", arguments[0]);
    }
    bool stored = settings_store(arguments[0], arguments[1], &problems);
    problems_report(&problems);
    return stored ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Subcommand SETTINGS_SUBCOMMAND = {
    .name = "settings",
    .usage = "[NAME VALUE]",
    .summary = "List your settings, or store one.",
    .most = 2,
    .run = settings,
};
