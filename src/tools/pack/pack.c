/* A folder that plays a game on a machine without Trefoil. docs/sharing.md has its layout. */
#include "document/folder.h"
#include "os/data.h"
#include "os/libraries.h"
#include "tools/check/checks.h"
#include "tools/pack/parcel.h"
#include "tools/tools.h"

#include <stdio.h>
#include <stdlib.h>

enum { LAUNCHER_LETTERS = 60 }; /* of four bytes at most, so that they fit in a file's name */

/* The loader expands $ORIGIN itself, so the folder's path may hold a colon. */
static const char LAUNCHER[] = "#!/bin/sh\n"
                               "# Starts the game. See README.txt.\n"
                               "self=$0\n"
                               "[ ! -L \"$self\" ] || self=$(readlink -f -- \"$self\")\n"
                               "case $self in /*) ;; *) self=./$self ;; esac\n"
                               "program=${self%%/*}/engine/trefoil\n"
                               "game=${self%%/*}/%s\n"
                               "\n"
                               "export LD_LIBRARY_PATH=\"\\$ORIGIN${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\"\n"
                               "found=$(LD_TRACE_LOADED_OBJECTS=1 \"$program\" 2>&1)\n"
                               "for spare in \"${program%%/*}\"/spare/*; do\n"
                               "    case $found in *\"${spare##*/} => not found\"*)\n"
                               "        LD_LIBRARY_PATH=$LD_LIBRARY_PATH:\\$ORIGIN/spare/${spare##*/} ;;\n"
                               "    esac\n"
                               "done\n"
                               "\n"
                               "case ${1-} in\n"
                               "'' | -*) exec \"$program\" play \"$game\" \"$@\" ;;\n"
                               "play | run | check | solve)\n"
                               "    command=$1\n"
                               "    shift\n"
                               "    exec \"$program\" \"$command\" \"$game\" \"$@\" ;;\n"
                               "*) exec \"$program\" \"$@\" ;;\n"
                               "esac\n";

static const char README[] =
    "%s\n\n"
    "To play, open \"%s\". If that shows text, right-click it and choose \"Run as a Program\",\n"
    "or start it from a terminal, where it also says what is missing if it cannot start.\n"
    "Keep this folder together; it may be anywhere. Saves are kept in ~/.local/share/trefoil.\n\n"
    "The arrows walk, C jumps, X uses an ability, Z switches the leader, and Escape pauses. Pads work too.\n\n"
    "It needs Linux on %s with glibc %s or newer ('ldd --version' shows yours),\n"
    "and OpenGL 3.3 (libGL.so.1, libEGL.so.1 and a driver).\n"
    "%s"
    "These libraries are left to the system. All must be there, whichever display and sound it uses:\n\n"
    "%s\n"
    "Made with Trefoil " TREFOIL_VERSION ". The licences of the engine, its art, the font and the libraries are in\n"
    "the folder licences.\n";

/* The copy must pass as the game did. Its warnings have been given. */
static void check_copy(Parcel *parcel, const PackCommand *command, const char *place) {
    g_autofree char *copy = g_build_filename(parcel->draft, place, NULL);
    CheckResult verdict = {.mistakes = parcel->problems};
    g_free(check_game(copy, command->extensions, &verdict));
    problems_clear(&verdict.warnings);
    if (parcel->problems->count) {
        problem(parcel->problems, command->game, 0, "it needs a file that is not packed");
    }
}

static void add_engine(Parcel *parcel, const Libraries *libraries) {
    parcel_copy(parcel, program_path(), "engine", "trefoil", MODE_PROGRAM);
    g_autofree char *assets = data_path("assets");
    parcel_copy_all(parcel, assets, "engine/trefoil-data/assets");
    g_autofree char *font = data_font();
    parcel_copy(parcel, font, "engine/trefoil-data", "font.ttf", MODE_DATA);
    g_autofree char *licence = data_path("copyright");
    parcel_copy(parcel, licence, "licences", "trefoil.txt", MODE_DATA);

    g_autoptr(GPtrArray) borrowed = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(borrowed, g_steal_pointer(&font));
    for (unsigned i = 0; i < libraries->all->len; i++) {
        const Library *library = &g_array_index(libraries->all, Library, i);
        if (library->supply == SUPPLY_SYSTEM) {
            continue;
        }
        g_autofree char *spare = g_build_filename("engine/spare", library->name, NULL);
        parcel_copy(parcel, library->path, library->supply == SUPPLY_SPARE ? spare : "engine", library->name,
                    MODE_DATA);
        char *real = g_str_has_prefix(library->name, "libtrefoil") ? NULL : os_real_path(library->path);
        if (real) {
            g_ptr_array_add(borrowed, real);
        }
    }
    licences_add(parcel, borrowed);
}

static void add_readme(Parcel *parcel, const char *title, const char *launcher, const Libraries *libraries) {
    g_autoptr(GString) needed = g_string_new(NULL);
    for (unsigned i = 0; i < libraries->all->len; i++) {
        const Library *library = &g_array_index(libraries->all, Library, i);
        if (library->supply == SUPPLY_SYSTEM) {
            g_string_append_printf(needed, "    %s\n", library->name);
        }
    }
    g_autofree char *cxx =
        *libraries->glibcxx ? g_strdup_printf("Its libstdc++ must have GLIBCXX_%s.\n", libraries->glibcxx) : NULL;
    g_autofree char *text =
        g_strdup_printf(README, title, launcher, os_machine(), libraries->glibc, cxx ? cxx : "", needed->str);
    parcel_write(parcel, "README.txt", text, MODE_DATA);
}

/* The words of the title, which any file system and archive can hold. */
static char *launcher_name(const char *title) {
    g_autofree char *start = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LAUNCHER_LETTERS));
    g_autoptr(GRegex) gaps = g_regex_new("[\\s\\p{C}/\\\\:*?\"<>|]+", 0, 0, NULL);
    g_autofree char *words = g_strstrip(g_regex_replace_literal(gaps, start, -1, 0, " ", 0, NULL));
    const char *name = words + strspn(words, "-. ");
    return g_strconcat(*name ? name : "Play", ".sh", NULL);
}

int tool_pack(const PackCommand *command) {
    g_auto(Problems) problems = {0};
    g_autoptr(GHashTable) art = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    CheckResult verdict = {.mistakes = &problems, .art = art};
    g_autofree Game *game = check_game(command->game, command->extensions, &verdict);
    problems_report(&verdict.warnings);
    Parcel parcel;
    if (!game || problems.count || !parcel_open(&parcel, command->output, &problems)) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    g_autofree char *stem = file_stem(command->game);
    const char *given = game_line(game, game->title);
    g_autofree char *title = g_utf8_make_valid(*given ? given : stem, -1);
    g_autofree char *launcher = launcher_name(title);
    g_autofree char *left_out = parcel_add_game(&parcel, command->game, game->lone, art);
    g_autofree char *base = g_path_get_basename(command->game);
    g_autofree char *place = g_build_filename("game", game->lone ? base : NULL, NULL);
    if (!problems.count) {
        check_copy(&parcel, command, place);
    }
    g_autofree char *quoted = g_shell_quote(place);
    g_autofree char *script = g_strdup_printf(LAUNCHER, quoted);
    parcel_write(&parcel, launcher, script, MODE_PROGRAM);
    g_auto(Libraries) libraries = libraries_in_use();
    add_engine(&parcel, &libraries);
    add_readme(&parcel, title, launcher, &libraries);
    parcel_close(&parcel);
    if (problems.count) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    fputs(left_out, stderr);
    g_autofree char *path = g_build_filename(command->output, launcher, NULL);
    g_autofree char *size = g_format_size(parcel.bytes);
    printf("%s starts the game. The folder holds %s, and needs glibc %s or newer.\n", path, size, libraries.glibc);
    return STATUS_FINE;
}
