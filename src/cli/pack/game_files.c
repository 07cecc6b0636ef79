#include "cli/pack/parcel.h"

#include "cli/cli.h"

#include <stdlib.h>

/* Hidden files, backups, and the working files of art programs. */
static const char *const UNWANTED[] = {
    ".*",       "*~",        "#*#",   "*.bak", "*.orig", "*.rej", "*.swp",    "*.tmp",     "*.blend",
    "*.blend?", "*.blend??", "*.kra", "*.psd", "*.xcf",  "*.old", "*.kept-*", "thumbs.db", "desktop.ini",
};

/* What marks a folder as a build tree, or as an earlier pack. */
static const char *const MADE_MARKS[] = {"CMakeCache.txt", "engine/trefoil-data"};

typedef struct Walk {
    const char *folder; /* a real path that ends in a slash */
    GPtrArray *found;
    Problems *problems;
} Walk;

static bool is_unwanted(const char *name, const char *path) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    bool unwanted = false;
    for (size_t i = 0; i < COUNT(UNWANTED); i++) {
        unwanted = unwanted || g_pattern_match_simple(UNWANTED[i], lower);
    }
    for (size_t i = 0; i < COUNT(MADE_MARKS); i++) {
        g_autofree char *mark = g_build_filename(path, MADE_MARKS[i], NULL);
        unwanted = unwanted || g_file_test(mark, G_FILE_TEST_EXISTS);
    }
    return unwanted;
}

static void walk_under(const Walk *walk, const char *under, const char *const *only) {
    g_autofree char *here = g_build_filename(walk->folder, under, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) entries = g_dir_open(here, 0, &error);
    if (!entries) {
        problem(walk->problems, here, 0, "%s", error->message);
        return;
    }
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(here, name, NULL);
        if (only ? name_index(only, name) < 0 : is_unwanted(name, path)) {
            continue;
        }
        g_autofree char *inner = g_build_filename(under, name, NULL);
        g_autofree char *real = realpath(path, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            walk_under(walk, inner, NULL);
        } else if (real && g_str_has_prefix(real, walk->folder) && g_file_test(real, G_FILE_TEST_IS_REGULAR)) {
            g_ptr_array_add(walk->found, g_steal_pointer(&inner));
        } else {
            cli_fail("%s is left out: it is not a regular file inside the game's folder", inner);
        }
    }
}

GPtrArray *game_files(const char *folder, const char *const *only, Problems *problems) {
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *root = g_build_filename(real ? real : folder, "/", NULL);
    Walk walk = {root, g_ptr_array_new_with_free_func(g_free), problems};
    walk_under(&walk, "", only);
    return walk.found;
}
