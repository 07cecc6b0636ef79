/* A folder with a launcher, which plays on a Linux machine without Trefoil. */
#include "os/data.h"
#include "os/libraries.h"
#include "tools/pack/pack.h"

#include <string.h>

static const char PROGRAM[] = "engine/trefoil";
static const char NEEDS[] = "needs.txt";

/* The loader expands $ORIGIN itself, so the folder's path may hold a colon. */
static const char LAUNCHER[] = "#!/bin/sh\n"
                               "# Starts the game. See README.txt.\n"
                               "self=$0\n"
                               "[ ! -L \"$self\" ] || self=$(readlink -f -- \"$self\")\n"
                               "case $self in /*) ;; *) self=./$self ;; esac\n"
                               "program=${self%%/*}/%s\n"
                               "game=${self%%/*}/%s\n"
                               "\n"
                               "export LD_LIBRARY_PATH=\"\\$ORIGIN${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\"\n"
                               "case ${1-} in\n"
                               "--version) exec \"$program\" --version ;;\n"
                               "'' | -*) exec \"$program\" play \"$game\" \"$@\" ;;\n"
                               "play | run | check | solve | strings)\n"
                               "    command=$1\n"
                               "    shift\n"
                               "    exec \"$program\" \"$command\" \"$game\" \"$@\" ;;\n"
                               "*) exec \"$program\" \"$@\" ;;\n"
                               "esac\n";

static const char README[] =
    "%s\n\n"
    "To play, open \"%s\". If that shows text, right-click it and choose \"Run as a Program\",\n"
    "or start it from a terminal, where it also says what is missing if it cannot start.\n"
    "Keep this folder together; it may be anywhere. Saves are kept in ~/.local/share/trefoil.\n\n" README_KEYS "\n"
    "%s\n"
    "It draws with OpenGL 3.3 on X11 or Wayland, and plays sound through PulseAudio (or PipeWire) or ALSA.\n"
    "%s\n" README_LICENCES;

/* Puts this program in the engine's place, with the libraries that the engine lacks. Returns the sentence on what it
 * needs, and lists the libraries that are left to the system. Free with g_free. */
static char *add_own_program(Bundle *pack, GString *left) {
    bundle_copy_path(pack, PROGRAM, program_path());
    g_auto(Libraries) libraries = libraries_in_use();
    g_string_append(left, "These libraries must be there too:\n\n");
    for (unsigned i = 0; i < libraries.all->len; i++) {
        const Library *library = &g_array_index(libraries.all, Library, i);
        g_autofree char *name = g_strconcat("engine/", library->name, NULL);
        if (!library->carried) {
            g_string_append_printf(left, "    %s\n", library->name);
        } else if (!bundle_find(pack, name)) {
            bundle_copy_path(pack, name, library->path);
            tool_fail("%s is your program's own library, so add its licence to the game's folder", library->name);
        }
    }
    if (*libraries.glibcxx) {
        g_string_append_printf(left, "\nlibstdc++ must have GLIBCXX_%s.\n", libraries.glibcxx);
    }
    return g_strdup_printf("It needs Linux on %s with glibc %s or newer.", os_machine(), libraries.glibc);
}

char *pack_linux(const Packing *packing, Bundle *pack) {
    GBytes *stated = engine_file(packing, NEEDS);
    if (!stated || !engine_file(packing, "trefoil")) {
        return NULL;
    }
    EACH_FILE (file, packing->engine) {
        g_autofree char *name =
            g_strconcat(g_str_has_prefix(file->name, "licences/") ? "" : "engine/", file->name, NULL);
        if (strcmp(file->name, NEEDS) != 0) {
            bundle_add(pack, name, g_bytes_ref(file->bytes));
        }
    }
    bundle_add_all(pack, "game", packing->own);
    bundle_add_all(pack, "engine/trefoil-data/assets", packing->defaults);
    bundle_add_font(pack, "engine/trefoil-data/font.ttf");
    g_autoptr(GString) left = g_string_new(NULL);
    g_autofree char *needs = packing->command->extensions
                                 ? add_own_program(pack, left)
                                 : g_strndup(g_bytes_get_data(stated, NULL), g_bytes_get_size(stated));

    g_autofree char *launcher = program_name(packing->title, ".sh");
    g_autofree char *place = g_build_path("/", "game", packing->room, NULL);
    g_autofree char *quoted = g_shell_quote(place);
    g_autofree char *script = g_strdup_printf(LAUNCHER, PROGRAM, quoted);
    bundle_add_text(pack, launcher, script);
    bundle_mark_program(pack, launcher);
    bundle_mark_program(pack, PROGRAM);
    g_autofree char *readme = g_strdup_printf(README, packing->title, launcher, needs, left->str);
    bundle_add_text(pack, "README.txt", readme);
    return g_strdup_printf("%s starts the game. %s", launcher, needs);
}
