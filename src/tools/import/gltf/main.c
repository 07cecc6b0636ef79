#include "os/console.h"
#include "tools/import/gltf/gltf.h"

#include <stdio.h>

int main(G_GNUC_UNUSED int argc, char **argv) {
    g_auto(GStrv) arguments = console_start(argv);
    if (g_strv_length(arguments) != 2) {
        fputs("This program is part of 'trefoil import'.\n", stderr);
        return 2;
    }
    g_auto(Problems) problems = {0};
    g_auto(Problems) warnings = {0};
    g_autofree char *json = scene_convert(arguments[1], &problems, &warnings);
    problems_report(&warnings);
    problems_report(&problems);
    return json && puts(json) >= 0 && fflush(stdout) == 0 ? 0 : 2;
}
