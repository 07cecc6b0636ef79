#include "cli/cli.h"
#include "platform/platform.h"
#include "trefoil/app.h"

#include <stdio.h>
#include <string.h>

char **tf_pad_names(char **errors) {
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = platform_pad_names(&error);
    if (errors) {
        *errors = names ? NULL : g_strconcat(error->message, "\n", NULL);
    }
    if (!names) {
        return NULL;
    }
    /* One block: the list, and then the text that it points to. */
    size_t count = g_strv_length(names);
    size_t size = (count + 1) * sizeof(char *);
    for (size_t i = 0; i < count; i++) {
        size += strlen(names[i]) + 1;
    }
    char **list = (char **)g_malloc0(size);
    char *text = (char *)(list + count + 1);
    for (size_t i = 0; i < count; i++) {
        list[i] = text;
        text = g_stpcpy(text, names[i]) + 1;
    }
    return list;
}

static int pads(char **arguments) {
    (void)arguments;
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = platform_pad_names(&error);
    if (!names) {
        return tool_fail("%s", error->message);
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
