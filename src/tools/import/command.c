/* `trefoil import`: runs the converter on a scene, once or whenever it is exported. */
#include "tools/import/import.h"

#include "document/folder.h"
#include "os/data.h"
#include "session/output.h"
#include "tools/tools.h"

#include <stdio.h>
#include <string.h>

enum { WATCH_MICROSECONDS = 200000 };

/* NULL once it has said why. */
static Document *convert(const char *scene, Problems *problems) {
    g_autofree char *program = library_path("trefoil-programs/trefoil-gltf");
    g_autoptr(GError) error = NULL;
    ProgramRun run;
    if (!os_run((const char *[]){program, scene, NULL}, false, &run, &error)) {
        tool_fail("this copy cannot import scenes: %s", error->message);
    } else if (run.crash) {
        problem(problems, scene, 0, "it is damaged: reading it ended with '%s'", run.crash);
    }
    g_autofree char *output = run.output;
    return run.succeeded ? document_parse(scene, output, strlen(output), problems) : NULL;
}

static int import_once(const ImportCommand *command) {
    g_auto(Problems) problems = {0};
    g_autoptr(Document) scene = convert(command->scene, &problems);
    bool fine = scene && import_scene(scene, command->room, command->extensions, &problems);
    fflush(stdout);
    problems_report(&problems);
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
}

/* Waits until the scene has stopped changing. After a failure, a change to the room's file may be the cure. */
G_GNUC_NORETURN static void keep_importing(const ImportCommand *command) {
    for (;;) {
        uint64_t done = os_stamp(command->scene);
        bool failed = import_once(command) != STATUS_FINE;
        done += failed ? os_stamp(command->room) : 0;
        for (uint64_t now = done, before = done; now == done || now != before;) {
            os_sleep_us(WATCH_MICROSECONDS);
            before = now;
            now = os_stamp(command->scene) + (failed ? os_stamp(command->room) : 0);
        }
    }
}

int tool_import(const ImportCommand *command) {
    g_autofree char *base = command->room ? g_path_get_basename(command->room) : NULL;
    if (!base || !is_data_file(base)) {
        return tool_fail("name the room's file with '-o ROOM', ending in .yaml or .json");
    }
    g_auto(Problems) problems = {0};
    if (!outputs_allowed(&(Output){command->room, OUTPUT_ROOM}, 1, NULL, command->scene, &problems)) {
        return tool_fail_with(&problems);
    }
    if (command->watch) {
        keep_importing(command);
    }
    return import_once(command);
}
