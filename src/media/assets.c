#include "media/assets.h"

#include "document/problems.h"
#include "os/data.h"
#include "os/os.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct Assets {
    grefcount references;
    Folder *own, *defaults;
    Arrived arrived;
    GHashTable *complaints;
    GString *complaints_text;
    unsigned version;
};

Assets *assets_new(const char *game_path) {
    g_autofree char *folder = game_path ? folder_of(game_path) : NULL;
    g_autofree char *real = folder ? os_real_path(folder) : NULL;
    /* A link's own name says whether it is an archive. */
    g_autoptr(Folder) own = real ? folder_open(os_is_folder(real) ? real : folder) : NULL;
    g_autofree char *shipped = data_path("assets");
    g_autoptr(Folder) defaults = folder_open(shipped);
    return assets_new_in(own, defaults);
}

Assets *assets_new_in(Folder *own, Folder *defaults) {
    Assets *assets = g_new0(Assets, 1);
    assets->own = own ? folder_ref(own) : NULL;
    assets->defaults = folder_ref(defaults);
    g_ref_count_init(&assets->references);
    assets->complaints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    assets->complaints_text = g_string_new(NULL);
    return assets;
}

Assets *assets_ref(Assets *assets) {
    g_ref_count_inc(&assets->references);
    return assets;
}

void assets_free(Assets *assets) {
    if (assets && g_ref_count_dec(&assets->references)) {
        folder_free(assets->own);
        folder_free(assets->defaults);
        g_hash_table_unref(assets->complaints);
        g_string_free(assets->complaints_text, true);
        g_free(assets);
    }
}

Folder *assets_own(const Assets *assets) {
    return assets->own;
}

Folder *assets_defaults(const Assets *assets) {
    return assets->defaults;
}

void assets_set_arrived(Assets *assets, Arrived arrived) {
    assets->arrived = arrived;
    assets_refresh(assets);
}

Arrived assets_arrived(const Assets *assets) {
    return assets->arrived;
}

AssetFile *asset_file_new(Folder *folder, const char *stored) {
    g_autofree char *shown = folder_path(folder, stored);
    size_t shown_size = strlen(shown) + 1;
    size_t stored_size = strlen(stored) + 1;
    AssetFile *file = g_malloc(sizeof *file + shown_size + stored_size);
    file->folder = folder;
    memcpy(file->shown, shown, shown_size);
    file->stored = memcpy(file->shown + shown_size, stored, stored_size);
    return file;
}

GBytes *asset_bytes(const AssetFile *file, GError **error) {
    g_autoptr(GBytes) bytes = folder_read(file->folder, file->stored, ASSET_MAX_MIB, error);
    if (bytes && g_bytes_get_size(bytes) == 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "it is empty");
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

Document *asset_document(const AssetFile *file, Problems *problems) {
    return folder_load(file->folder, file->stored, problems);
}

static AssetFile *find_in(Folder *folder, const char *stem, const char *const *suffixes) {
    g_autofree char *stored = folder ? folder_find(folder, stem, suffixes) : NULL;
    return stored ? asset_file_new(folder, stored) : NULL;
}

/* Default pictures that have moved, and where a game that replaces one may still have it. */
static const struct {
    const char *now, *before;
} MOVED[] = {
    {"icons/poison", "ui/battle_poison"}, {"icons/snowflake", "ui/battle_freeze"}, {"icons/sleep", "ui/battle_sleep"}};

AssetFile *assets_find_any(const Assets *assets, const char *stem, const char *const *suffixes) {
    AssetFile *own = find_in(assets->own, stem, suffixes);
    for (size_t i = 0; !own && i < G_N_ELEMENTS(MOVED); i++) {
        own = g_str_equal(stem, MOVED[i].now) ? find_in(assets->own, MOVED[i].before, suffixes) : NULL;
    }
    return own ? own : find_in(assets->defaults, stem, suffixes);
}

AssetFile *assets_find(const Assets *assets, FileKind kind, const char *name) {
    g_autofree char *stem = file_kind_stem(kind, name);
    return assets_find_any(assets, stem, FILE_RULES[kind].suffixes);
}

void assets_complain(Assets *assets, const char *name, const char *cause) {
    if (assets->arrived == ARRIVED_ALL && g_hash_table_add(assets->complaints, g_strdup(name))) {
        g_autoptr(GString) line = g_string_new(NULL);
        append_printable(line, name);
        g_auto(GStrv) parts = g_strsplit(cause, "\n", -1);
        for (GStrv part = parts; *part; part++) {
            append_printable(g_string_append(line, part == parts ? ": " : "\n"), *part);
        }
        fprintf(stderr, "trefoil: %s", g_string_append_c(line, '\n')->str);
        if (assets->own) {
            g_autofree char *prefix = folder_path(assets->own, "/");
            g_string_replace(line, prefix, "", 0);
        }
        g_string_append(assets->complaints_text, line->str);
    }
}

const char *assets_complaints_text(const Assets *assets) {
    return assets->complaints_text->str;
}

void assets_refresh(Assets *assets) {
    if (assets->own) {
        folder_refresh(assets->own);
    }
    folder_refresh(assets->defaults);
    g_hash_table_remove_all(assets->complaints);
    g_string_truncate(assets->complaints_text, 0);
    assets->version++;
}

unsigned assets_version(const Assets *assets) {
    return assets->version;
}

AssetFile *assets_find_sound(const Assets *assets, const char *name) {
    return assets_find(assets, FILE_SOUND, name);
}

unsigned assets_complaints(const Assets *assets) {
    return g_hash_table_size(assets->complaints);
}
