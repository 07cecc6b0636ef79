#include "content/folder.h"

#include "content/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

bool is_data_file(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return *name != '.' &&
           (g_str_has_suffix(lower, ".yaml") || g_str_has_suffix(lower, ".yml") || g_str_has_suffix(lower, ".json"));
}

char *file_stem(const char *path) {
    g_autofree char *base = g_path_get_basename(path);
    char *extension = strrchr(base, '.');
    return g_utf8_make_valid(base, extension && extension > base ? extension - base : -1);
}

char *folder_of(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
}

char *name_folded(const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

bool folder_holds(const char *folder, const char *path, GFileTest kind, Problems *problems) {
    g_autofree char *root = realpath(folder, NULL);
    g_autofree char *real = root ? realpath(path, NULL) : NULL;
    if (!real) {
        problem(problems, path, 0, "cannot open it: %s", g_strerror(errno));
        return false;
    }
    g_autofree char *prefix = g_build_filename(root, "/", NULL);
    if (!g_str_has_prefix(real, prefix)) {
        problem(problems, path, 0, "it is a link that leads out of the game's folder; copy it in instead");
        return false;
    }
    if (!g_file_test(real, kind)) {
        problem(problems, path, 0, "it is not a %s", kind == G_FILE_TEST_IS_DIR ? "folder" : "regular file");
        return false;
    }
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Through links, a small download can hold one large file ten thousand times. */
static goffset size_of_all(const char *folder, const GPtrArray *names) {
    goffset size = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        GStatBuf file;
        size += g_stat(path, &file) == 0 ? MIN(file.st_size, G_MAXINT32) : 0;
    }
    return size;
}

GPtrArray *folder_list(const char *folder, const char *under, Problems *problems) {
    return folder_list_if(folder, under, is_data_file, problems);
}

GPtrArray *folder_list_if(const char *folder, const char *under, bool (*wanted)(const char *name), Problems *problems) {
    g_autofree char *path = g_build_filename(folder, under, NULL);
    if (!folder_holds(folder, path, G_FILE_TEST_IS_DIR, problems)) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir = g_dir_open(path, 0, &error);
    if (!dir) {
        problem(problems, path, 0, "%s", error->message);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));) {
        if (wanted(name)) {
            g_ptr_array_add(names, g_strconcat(under, "/", name, NULL));
        }
    }
    g_ptr_array_sort(names, compare_paths);
    if (size_of_all(folder, names) > (goffset)FILE_MAX_MIB << 20U) {
        problem(problems, path, 0, "its files together are larger than %d MiB", FILE_MAX_MIB);
        g_clear_pointer(&names, g_ptr_array_unref);
    }
    return names;
}

const char *folder_game_file(const char *folder) {
    static const char *const NAMES[] = {"game.yaml", "game.yml", "game.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *path = g_build_filename(folder, NAMES[i], NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            return NAMES[i];
        }
    }
    return NULL;
}

Document *folder_load(const char *folder, const char *name, Problems *problems) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return folder_holds(folder, path, G_FILE_TEST_IS_REGULAR, problems) ? document_load(path, problems) : NULL;
}

char *folder_text(const char *folder, const char *name, Problems *problems) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return folder_holds(folder, path, G_FILE_TEST_IS_REGULAR, problems) ? text_load(path, problems) : NULL;
}
