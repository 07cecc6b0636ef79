#include "document/folder.h"

#include "document/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES_MAX = 4096 };

typedef struct Listing {
    GPtrArray *names;   /* sorted */
    GHashTable *exact;  /* the same, as a set */
    GHashTable *folded; /* the first of them for each folded name */
} Listing;

struct Folder {
    char *path;
    char *real;           /* with a slash at its end; NULL if it does not exist */
    GHashTable *listings; /* by stored name */
};

bool is_data_file(const char *name) {
    return file_is(FILE_ROOM, name);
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
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static void listing_free(void *data) {
    Listing *listing = data;
    g_hash_table_unref(listing->folded);
    g_hash_table_unref(listing->exact);
    g_ptr_array_unref(listing->names);
    g_free(listing);
}

/* With a slash at its end, or NULL. */
static char *real_path(const char *path) {
    g_autofree char *real = realpath(path, NULL);
    return real ? g_build_filename(real, "/", NULL) : NULL;
}

Folder *folder_open(const char *path) {
    Folder *folder = g_new(Folder, 1);
    *folder =
        (Folder){g_strdup(path), real_path(path), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, listing_free)};
    return folder;
}

void folder_free(Folder *folder) {
    if (folder) {
        g_hash_table_unref(folder->listings);
        g_free(folder->real);
        g_free(folder->path);
        g_free(folder);
    }
}

void folder_refresh(Folder *folder) {
    g_hash_table_remove_all(folder->listings);
}

char *folder_path(const Folder *folder, const char *stored) {
    return g_build_filename(folder->path, stored, NULL);
}

bool folder_holds(const Folder *folder, const char *stored, GFileTest kind, Problems *problems) {
    g_auto(Problems) ignored = {0};
    problems = problems ? problems : &ignored;
    g_autofree char *path = folder_path(folder, stored);
    g_autofree char *real = real_path(path);
    if (!real || !folder->real) {
        problem(problems, path, 0, "cannot open it: %s", g_strerror(errno));
        return false;
    }
    if (!g_str_has_prefix(real, folder->real)) {
        problem(problems, path, 0, "it is a link that leads out of the game's folder; copy it in instead");
        return false;
    }
    if (!g_file_test(path, kind)) {
        problem(problems, path, 0, "it is not a %s", kind == G_FILE_TEST_IS_DIR ? "folder" : "regular file");
        return false;
    }
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Sorted, and empty after a problem. */
static GPtrArray *read_names(const Folder *folder, const char *under, Problems *problems) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = folder_path(folder, under);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir =
        folder_holds(folder, under, G_FILE_TEST_IS_DIR, problems) ? g_dir_open(path, 0, &error) : NULL;
    if (error) {
        problem(problems, path, 0, "%s", error->message);
    }
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, compare_paths);
    return names;
}

static const Listing *listing_of(Folder *folder, const char *under) {
    Listing *listing = g_hash_table_lookup(folder->listings, under);
    if (!listing) {
        g_auto(Problems) ignored = {0};
        listing = g_new(Listing, 1);
        *listing = (Listing){read_names(folder, under, &ignored), g_hash_table_new(g_str_hash, g_str_equal),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
        for (guint i = listing->names->len; i-- > 0;) {
            g_hash_table_add(listing->exact, listing->names->pdata[i]);
            g_hash_table_insert(listing->folded, name_folded(listing->names->pdata[i]), listing->names->pdata[i]);
        }
        g_hash_table_insert(folder->listings, g_strdup(under), listing);
    }
    return listing;
}

const GPtrArray *folder_entries(Folder *folder, const char *under) {
    return listing_of(folder, under)->names;
}

static const char *match_part(const Listing *listing, const char *part, bool exactly) {
    const char *found = g_hash_table_lookup(listing->exact, part);
    g_autofree char *folded = found || exactly ? NULL : name_folded(part);
    return folded ? g_hash_table_lookup(listing->folded, folded) : found;
}

/* The folders on the way are matched loosely even if the last part is matched `exactly`. */
static char *match(Folder *folder, const char *name, bool exactly) {
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    char *stored = *name == '/' || strlen(name) > NAME_BYTES_MAX ? NULL : g_strdup("");
    for (GStrv part = parts; stored && *part; part++) {
        if (**part && strcmp(*part, ".") != 0) {
            g_autofree char *under = stored;
            const char *found =
                strcmp(*part, "..") == 0 ? *part : match_part(listing_of(folder, under), *part, exactly && !part[1]);
            stored = found ? g_build_path("/", under, found, NULL) : NULL;
        }
    }
    return stored;
}

char *folder_match(Folder *folder, const char *name) {
    return match(folder, name, false);
}

/* Of the names that `held` allows, an exact one wins whatever its suffix. */
static char *match_any(Folder *folder, const char *stem, const char *const *suffixes, bool held) {
    for (int exactly = 1; exactly >= 0; exactly--) {
        for (const char *const *suffix = suffixes; *suffix; suffix++) {
            g_autofree char *name = g_strconcat(stem, *suffix, NULL);
            g_autofree char *stored = match(folder, name, exactly);
            if (stored && (!held || folder_holds(folder, stored, G_FILE_TEST_IS_REGULAR, NULL))) {
                return g_steal_pointer(&stored);
            }
        }
    }
    return NULL;
}

char *folder_find(Folder *folder, const char *stem, const char *const *suffixes) {
    return match_any(folder, stem, suffixes, true);
}

static void walk(Folder *folder, const char *under, bool linked, bool (*visit)(const char *stored, void *data),
                 void *data) {
    const GPtrArray *names = folder_entries(folder, under);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *stored = g_build_path("/", under, names->pdata[i], NULL);
        g_autofree char *path = folder_path(folder, stored);
        bool link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
        if (visit(stored, data) && !(link && linked)) {
            walk(folder, stored, link || linked, visit, data);
        }
    }
}

void folder_walk(Folder *folder, const char *under, bool (*visit)(const char *stored, void *data), void *data) {
    walk(folder, under, false, visit, data);
}

char *folder_lookup(const char *folder, const char *name) {
    g_autoptr(Folder) opened = folder_open(folder);
    char *stored = folder_match(opened, name);
    g_autofree char *outer = g_path_get_dirname(name);
    g_autofree char *under = stored ? NULL : folder_match(opened, outer);
    return under && !folder_holds(opened, under, G_FILE_TEST_IS_DIR, NULL) ? g_steal_pointer(&under) : stored;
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
    g_autoptr(Folder) opened = folder_open(folder);
    g_autofree char *matched = folder_match(opened, under);
    const char *stored = matched ? matched : under;
    unsigned before = problems->count;
    g_autoptr(GPtrArray) all = read_names(opened, stored, problems);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < all->len; i++) {
        if (wanted(all->pdata[i])) {
            g_ptr_array_add(names, g_strconcat(stored, "/", all->pdata[i], NULL));
        }
    }
    if (size_of_all(folder, names) > (goffset)FILE_MAX_MIB << 20U) {
        g_autofree char *path = folder_path(opened, stored);
        problem(problems, path, 0, "its files together are larger than %d MiB", FILE_MAX_MIB);
    }
    return problems->count == before ? g_steal_pointer(&names) : NULL;
}

const char *folder_game_file(const char *folder) {
    Folder *opened = folder_open(folder);
    g_autofree char *stored = match_any(opened, FILE_RULES[FILE_GAME].stem, FILE_RULES[FILE_GAME].suffixes, false);
    folder_free(opened);
    return g_intern_string(stored);
}

/* NULL after a problem. */
static char *readable_path(const char *folder, const char *name, Problems *problems) {
    Folder *opened = folder_open(folder);
    char *path = folder_holds(opened, name, G_FILE_TEST_IS_REGULAR, problems) ? folder_path(opened, name) : NULL;
    folder_free(opened);
    return path;
}

Document *folder_load(const char *folder, const char *name, Problems *problems) {
    g_autofree char *path = readable_path(folder, name, problems);
    return path ? document_load(path, problems) : NULL;
}

char *folder_text(const char *folder, const char *name, Problems *problems) {
    g_autofree char *path = readable_path(folder, name, problems);
    return path ? text_load(path, problems) : NULL;
}
