#include "tools/import/import.h"

#include "cli/cli.h"
#include "document/folder.h"
#include "os/data.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

enum { WATCH_MICROSECONDS = 200000 };

static char *room;
static gboolean watch;

static const GOptionEntry OPTIONS[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&room, "The room's file, which keeps what you wrote in it",
     "ROOM"},
    {"watch", 0, 0, G_OPTION_ARG_NONE, &watch, "Import again whenever the scene is exported", NULL},
    G_OPTION_ENTRY_NULL,
};

/* NULL once it has said why. */
static Document *convert(char *scene, Problems *problems) {
    g_autofree char *program = library_path("trefoil-programs/trefoil-gltf");
    g_autofree char *output = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char *[]){program, scene, NULL}, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status,
                      &error)) {
        cli_fail("this copy cannot import scenes: %s", error->message);
    } else if (WIFSIGNALED(status)) {
        problem(problems, scene, 0, "it is damaged: reading it ended with '%s'", g_strsignal(WTERMSIG(status)));
    }
    return error || status ? NULL : document_parse(scene, output, strlen(output), problems);
}

static int import_once(char *path) {
    g_auto(Problems) problems = {0};
    g_autoptr(Document) scene = convert(path, &problems);
    bool fine = scene && import_scene(scene, room, cli_extensions(), &problems);
    fflush(stdout);
    problems_report(&problems);
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
}

/* Differs after each write, and is 0 for no file. */
static uint64_t file_stamp(const char *path) {
    GStatBuf file;
    if (g_stat(path, &file) != 0) {
        return 0;
    }
    return (uint64_t)file.st_ctim.tv_sec * 1000000000 + (uint64_t)file.st_ctim.tv_nsec + (uint64_t)file.st_size;
}

/* Waits until the scene has stopped changing. After a failure, a change to the room's file may be the cure. */
G_GNUC_NORETURN static void keep_importing(char *scene) {
    for (;;) {
        uint64_t done = file_stamp(scene);
        bool failed = import_once(scene) != STATUS_FINE;
        done += failed ? file_stamp(room) : 0;
        for (uint64_t now = done, before = done; now == done || now != before;) {
            g_usleep(WATCH_MICROSECONDS);
            before = now;
            now = file_stamp(scene) + (failed ? file_stamp(room) : 0);
        }
    }
}

static int import(char **arguments) {
    g_autofree char *base = room ? g_path_get_basename(room) : NULL;
    if (!base || !is_data_file(base)) {
        return cli_fail("name the room's file with '-o ROOM', ending in .yaml or .json");
    }
    if (!outputs_allowed(&(Output){room, OUTPUT_ROOM}, 1, NULL, arguments[0])) {
        return STATUS_BAD_INPUT;
    }
    if (watch) {
        keep_importing(arguments[0]);
    }
    return import_once(arguments[0]);
}

const Subcommand IMPORT_SUBCOMMAND = {
    .name = "import",
    .usage = "SCENE -o ROOM",
    .summary = "Makes or updates a room from a glTF file.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = import,
};
