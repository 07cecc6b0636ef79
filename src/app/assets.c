#include "app/assets.h"

#include "app/data.h"
#include "content/problems.h"

#include <glib/gstdio.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

struct Assets {
    char *folders[2]; /* real paths that end in a slash; NULL for one that does not exist */
    GHashTable *complaints;
    GString *complaints_text;
    unsigned version;
};

static char *real_folder(const char *path) {
    g_autofree char *folder = g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *real = realpath(folder, NULL);
    return real ? g_build_filename(real, "/", NULL) : NULL;
}

Assets *assets_new(const char *game_path) {
    Assets *assets = g_new0(Assets, 1);
    assets->folders[0] = game_path ? real_folder(game_path) : NULL;
    g_autofree char *defaults = data_path("assets/.");
    assets->folders[1] = real_folder(defaults);
    assets->complaints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    assets->complaints_text = g_string_new(NULL);
    return assets;
}

void assets_free(Assets *assets) {
    if (assets) {
        g_free(assets->folders[0]);
        g_free(assets->folders[1]);
        g_hash_table_unref(assets->complaints);
        g_string_free(assets->complaints_text, true);
        g_free(assets);
    }
}

static char *find_in(const char *folder, const char *stem, const char *suffix) {
    g_autofree char *path = g_strconcat(folder, stem, suffix, NULL);
    g_autofree char *real = realpath(path, NULL);
    bool usable = real && g_str_has_prefix(real, folder) && g_file_test(real, G_FILE_TEST_IS_REGULAR);
    return usable ? g_steal_pointer(&real) : NULL;
}

char *assets_find_any(const Assets *assets, const char *stem, const char *const *suffixes) {
    if (g_path_is_absolute(stem)) {
        return NULL;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(assets->folders); i++) {
        for (const char *const *suffix = suffixes; assets->folders[i] && *suffix; suffix++) {
            char *path = find_in(assets->folders[i], stem, *suffix);
            if (path) {
                return path;
            }
        }
    }
    return NULL;
}

char *assets_find(const Assets *assets, const char *name) {
    return assets_find_any(assets, name, (const char *const[]){"", NULL});
}

void assets_complain(Assets *assets, const char *name, const char *cause) {
    if (g_hash_table_add(assets->complaints, g_strdup(name))) {
        g_autoptr(GString) line = g_string_new(NULL);
        append_printable(line, name);
        g_auto(GStrv) parts = g_strsplit(cause, "\n", -1);
        for (GStrv part = parts; *part; part++) {
            append_printable(g_string_append(line, part == parts ? ": " : "\n"), *part);
        }
        fprintf(stderr, "trefoil: %s", g_string_append_c(line, '\n')->str);
        if (assets->folders[0]) {
            g_string_replace(line, assets->folders[0], "", 0);
        }
        g_string_append(assets->complaints_text, line->str);
    }
}

bool assets_fits(Assets *assets, const char *path) {
    GStatBuf file;
    bool fits = g_stat(path, &file) != 0 || file.st_size <= (goffset)ASSET_MAX_MIB << 20U;
    if (!fits) {
        g_autofree char *cause = g_strdup_printf("it is larger than %d MiB", ASSET_MAX_MIB);
        assets_complain(assets, path, cause);
    }
    return fits;
}

GBytes *assets_bytes(const char *path) {
    char *bytes = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

const char *assets_complaints_text(const Assets *assets) {
    return assets->complaints_text->str;
}

void assets_refresh(Assets *assets) {
    g_hash_table_remove_all(assets->complaints);
    g_string_truncate(assets->complaints_text, 0);
    assets->version++;
}

unsigned assets_version(const Assets *assets) {
    return assets->version;
}

char *assets_find_sound(const Assets *assets, const char *name) {
    g_autofree char *stem = g_strconcat("sounds/", name, NULL);
    return assets_find_any(assets, stem, (const char *const[]){".wav", ".ogg", NULL});
}

unsigned assets_complaints(const Assets *assets) {
    return g_hash_table_size(assets->complaints);
}
