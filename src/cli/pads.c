#include "app/platform/platform.h"
#include "cli/cli.h"

#include <stdio.h>

static int pads(char **arguments) {
    (void)arguments;
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = platform_pad_names(&error);
    if (!names) {
        return cli_fail("%s", error->message);
    }
    for (char **name = names; *name; name++) {
        puts(*name);
    }
    if (!*names) {
        fputs("No pad is connected.\n", stderr);
    }
    return STATUS_FINE;
}

const Subcommand PADS_SUBCOMMAND = {.name = "pads", .usage = "", .summary = "List the connected pads.", .run = pads};
