#include "document/folder.h"

#include "document/text.h"
#include "os/archive.h"

#include <errno.h>
#include <string.h>

enum { NAME_BYTES_MAX = 4096 };

typedef struct Listing {
    GPtrArray *names;   /* sorted */
    GHashTable *exact;  /* the same, as a set */
    GHashTable *folded; /* the first of them for each folded name */
} Listing;

typedef struct ArchiveLayer {
    Archive *archive;
    const char *top; /* the archive's folder that is the game's top, or "" */
} ArchiveLayer;

struct Folder {
    grefcount references;
    char *path;
    char *real;           /* of the folder on the disk, or NULL */
    char *failure;        /* why the path could not be opened, or NULL */
    GArray *layers;       /* ArchiveLayer, the uppermost first */
    GHashTable *listings; /* by stored name */
};

/* Where a stored name leads. */
typedef struct FolderPlace {
    PathInfo info;
    Archive *archive;    /* or NULL for the disk */
    char *name;          /* in the archive, or the path on the disk */
    const char *refusal; /* why it may not be read, or NULL */
} FolderPlace;

static void place_clear(FolderPlace *place) {
    g_free(place->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FolderPlace, place_clear)

bool is_data_file(const char *name) {
    return file_is(FILE_ROOM, name);
}

char *file_stem(const char *path) {
    g_autofree char *base = g_path_get_basename(path);
    char *extension = strrchr(base, '.');
    return g_utf8_make_valid(base, extension && extension > base ? extension - base : -1);
}

static bool is_archive(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ".zip") == 0 && os_info(path).kind == PATH_FILE;
}

bool is_folder_or_archive(const char *path) {
    return os_is_folder(path) || is_archive(path);
}

char *folder_of(const char *path) {
    return is_folder_or_archive(path) ? g_strdup(path) : g_path_get_dirname(path);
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

static void layer_clear(void *layer) {
    archive_free(((ArchiveLayer *)layer)->archive);
}

Folder *folder_new(const char *name) {
    Folder *folder = g_new(Folder, 1);
    *folder = (Folder){.path = g_strdup(name),
                       .layers = g_array_new(false, false, sizeof(ArchiveLayer)),
                       .listings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, listing_free)};
    g_ref_count_init(&folder->references);
    g_array_set_clear_func(folder->layers, layer_clear);
    return folder;
}

static bool has_game_file(const Archive *archive, const char *under) {
    const GPtrArray *names = archive_list(archive, under);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *stem = file_stem(names->pdata[i]);
        if (file_is(FILE_GAME, names->pdata[i]) && g_ascii_strcasecmp(stem, FILE_RULES[FILE_GAME].stem) == 0) {
            return true;
        }
    }
    return false;
}

/* Zipping a folder puts the game inside it, perhaps with a README or a system's own folder beside it. */
static const char *top_of(const Folder *folder, const Archive *archive) {
    if (has_game_file(archive, "")) {
        return "";
    }
    const char *earlier =
        folder->layers->len ? g_array_index(folder->layers, ArchiveLayer, folder->layers->len - 1).top : "";
    const GPtrArray *names = archive_list(archive, "");
    const char *top = "";
    unsigned games = 0;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (strcmp(name, earlier) == 0 || (!folder->layers->len && !folder->real && has_game_file(archive, name))) {
            top = name;
            games++;
        }
    }
    return games == 1 ? top : "";
}

static void add_layer(Folder *folder, Archive *archive) {
    ArchiveLayer layer = {archive, top_of(folder, archive)};
    g_array_prepend_val(folder->layers, layer);
    folder_refresh(folder);
}

Folder *folder_open(const char *path) {
    Folder *folder = folder_new(path);
    if (!is_archive(path)) {
        folder->real = os_real_path(path);
        folder->failure = folder->real ? NULL : g_strconcat("cannot open it: ", g_strerror(errno), NULL);
        return folder;
    }
    g_autoptr(GError) error = NULL;
    Archive *archive = archive_open(path, &error);
    if (archive) {
        add_layer(folder, archive);
    } else {
        folder->failure = g_strdup(error->message);
    }
    return folder;
}

Folder *folder_of_game(const char *path) {
    g_autofree char *outer = folder_of(path);
    return folder_open(outer);
}

bool folder_add_archive(Folder *folder, GBytes *zip, Problems *problems) {
    g_autoptr(GError) error = NULL;
    Archive *archive = archive_from_bytes(zip, &error);
    if (!archive) {
        problem(problems, folder->path, 0, "%s", error->message);
        return false;
    }
    add_layer(folder, archive);
    return true;
}

Folder *folder_ref(Folder *folder) {
    g_ref_count_inc(&folder->references);
    return folder;
}

void folder_free(Folder *folder) {
    if (folder && g_ref_count_dec(&folder->references)) {
        g_hash_table_unref(folder->listings);
        g_array_unref(folder->layers);
        g_free(folder->failure);
        g_free(folder->real);
        g_free(folder->path);
        g_free(folder);
    }
}

void folder_refresh(Folder *folder) {
    g_hash_table_remove_all(folder->listings);
}

char *folder_path(const Folder *folder, const char *stored) {
    /* Windows takes slashes too, and a message should not mix the two. */
    return g_strdelimit(g_build_filename(folder->path, stored, NULL), G_DIR_SEPARATOR_S, '/');
}

/* A stored name as a layer's archive has it, or NULL if it goes above the game's top. Free with g_free. */
static char *name_in_layer(const ArchiveLayer *layer, const char *stored) {
    g_auto(GStrv) parts = g_strsplit(stored, "/", -1);
    g_autoptr(GString) name = g_string_new(layer->top);
    for (GStrv part = parts; *part; part++) {
        if (strcmp(*part, "..") == 0) {
            if (name->len == strlen(layer->top)) {
                return NULL;
            }
            const char *slash = strrchr(name->str, '/');
            g_string_truncate(name, slash ? (gsize)(slash - name->str) : 0);
        } else if (**part && strcmp(*part, ".") != 0) {
            g_string_append(g_string_append(name, name->len ? "/" : ""), *part);
        }
    }
    return g_strdup(name->str);
}

static FolderPlace place_on_disk(const Folder *folder, const char *stored) {
    FolderPlace place = {.name = folder_path(folder, stored)};
    if (!folder->real) {
        place.refusal = folder->failure ? folder->failure : "cannot open it: there is no such file or folder";
        return place;
    }
    place.info = os_info(place.name);
    if (place.info.kind == PATH_NONE) {
        g_autofree char *cause = g_strconcat("cannot open it: ", g_strerror(errno), NULL);
        place.refusal = g_intern_string(cause);
    } else if (!os_is_within(folder->real, place.name)) {
        place.refusal = "it is a link that leads out of the game's folder; copy it in instead";
    }
    return place;
}

/* Every file and folder is reached through this, so it alone keeps a game inside its own. */
static FolderPlace locate(const Folder *folder, const char *stored, PathKind kind) {
    FolderPlace place = {0};
    for (guint i = 0; !place.archive && i < folder->layers->len; i++) {
        const ArchiveLayer *layer = &g_array_index(folder->layers, ArchiveLayer, i);
        g_autofree char *name = name_in_layer(layer, stored);
        if (name && archive_info(layer->archive, name).kind != PATH_NONE) {
            place = (FolderPlace){archive_info(layer->archive, name), layer->archive, g_strdup(name), NULL};
        }
    }
    if (!place.archive) {
        place = place_on_disk(folder, stored);
    }
    if (!place.refusal && place.info.kind != kind) {
        place.refusal = kind == PATH_FOLDER ? "it is not a folder" : "it is not a regular file";
    }
    return place;
}

bool folder_holds(const Folder *folder, const char *stored, PathKind kind, Problems *problems) {
    g_auto(FolderPlace) place = locate(folder, stored, kind);
    if (place.refusal && problems) {
        g_autofree char *path = folder_path(folder, stored);
        problem(problems, path, 0, "%s", place.refusal);
    }
    return !place.refusal;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* `more` may be NULL. */
static void add_names(GPtrArray *names, GHashTable *seen, const GPtrArray *more) {
    for (guint i = 0; more && i < more->len; i++) {
        if (!g_hash_table_contains(seen, more->pdata[i])) {
            char *name = g_strdup(more->pdata[i]);
            g_ptr_array_add(names, name);
            g_hash_table_add(seen, name);
        }
    }
}

/* Those of the disk and of every layer. Sorted, and empty after a problem. */
static GPtrArray *read_names(const Folder *folder, const char *under, Problems *problems) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    if (!folder_holds(folder, under, PATH_FOLDER, problems)) {
        return names;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(FolderPlace) disk = place_on_disk(folder, under);
    if (!disk.refusal && disk.info.kind == PATH_FOLDER) {
        g_autoptr(GPtrArray) own = os_list(disk.name);
        if (!own) {
            problem(problems, disk.name, 0, "cannot open it: %s", g_strerror(errno));
            return names;
        }
        add_names(names, seen, own);
    }
    for (guint i = 0; i < folder->layers->len; i++) {
        const ArchiveLayer *layer = &g_array_index(folder->layers, ArchiveLayer, i);
        g_autofree char *name = name_in_layer(layer, under);
        add_names(names, seen, name ? archive_list(layer->archive, name) : NULL);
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
            if (stored && (!held || folder_holds(folder, stored, PATH_FILE, NULL))) {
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
        bool link = folder->real && os_is_link(path);
        if (visit(stored, data) && !(link && linked)) {
            walk(folder, stored, link || linked, visit, data);
        }
    }
}

void folder_walk(Folder *folder, const char *under, bool (*visit)(const char *stored, void *data), void *data) {
    walk(folder, under, false, visit, data);
}

char *folder_lookup(Folder *folder, const char *name) {
    char *stored = folder_match(folder, name);
    g_autofree char *outer = g_path_get_dirname(name);
    g_autofree char *under = stored ? NULL : folder_match(folder, outer);
    return under && !folder_holds(folder, under, PATH_FOLDER, NULL) ? g_steal_pointer(&under) : stored;
}

/* Through links or compression, a small download can hold one large file ten thousand times. */
static uint64_t size_of_all(const Folder *folder, const GPtrArray *names) {
    uint64_t size = 0;
    for (guint i = 0; i < names->len; i++) {
        g_auto(FolderPlace) place = locate(folder, names->pdata[i], PATH_FILE);
        size += MIN(place.info.size, G_MAXINT32);
    }
    return size;
}

GPtrArray *folder_list(Folder *folder, const char *under, Problems *problems) {
    return folder_list_if(folder, under, is_data_file, problems);
}

GPtrArray *folder_list_if(Folder *folder, const char *under, bool (*wanted)(const char *name), Problems *problems) {
    g_autofree char *matched = folder_match(folder, under);
    const char *stored = matched ? matched : under;
    unsigned before = problems->count;
    g_autoptr(GPtrArray) all = read_names(folder, stored, problems);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < all->len; i++) {
        if (wanted(all->pdata[i])) {
            g_ptr_array_add(names, g_strconcat(stored, "/", all->pdata[i], NULL));
        }
    }
    if (size_of_all(folder, names) > (uint64_t)FILE_MAX_MIB << 20U) {
        g_autofree char *path = folder_path(folder, stored);
        problem(problems, path, 0, "its files together are larger than %d MiB", FILE_MAX_MIB);
    }
    return problems->count == before ? g_steal_pointer(&names) : NULL;
}

const char *folder_game_file(Folder *folder) {
    g_autofree char *stored = match_any(folder, FILE_RULES[FILE_GAME].stem, FILE_RULES[FILE_GAME].suffixes, false);
    return g_intern_string(stored);
}

bool asks_for_data_files(const Node *game_file) {
    const Node *node = game_file->kind == NODE_MAP ? node_get(game_file, "data") : NULL;
    bool asks = false;
    return node && node_bool(node, &asks) && asks;
}

bool folder_has_data_files(Folder *folder) {
    g_auto(Problems) problems = {0};
    const char *name = folder_game_file(folder);
    g_autoptr(Document) document = name ? folder_load(folder, name, &problems) : NULL;
    return document && asks_for_data_files(&document->root);
}

const char *game_file_in(const char *path) {
    Folder *folder = folder_open(path);
    const char *stored = folder_game_file(folder);
    folder_free(folder);
    return stored;
}

static GBytes *read_place(const FolderPlace *place, int max_mib, GError **error) {
    size_t most = (size_t)max_mib << 20U;
    if (place->refusal) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, place->refusal);
        return NULL;
    }
    if (place->info.size > most) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "it is larger than %d MiB", max_mib);
        return NULL;
    }
    if (place->archive) {
        return archive_read(place->archive, place->name, error);
    }
    GBytes *bytes = os_read(place->name, most);
    if (!bytes) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot open the file: %s", g_strerror(errno));
    }
    return bytes;
}

GBytes *folder_read(Folder *folder, const char *stored, int max_mib, GError **error) {
    g_auto(FolderPlace) place = locate(folder, stored, PATH_FILE);
    return read_place(&place, max_mib, error);
}

/* NULL after a problem. */
static GBytes *read_text(Folder *folder, const char *stored, const char *path, Problems *problems) {
    g_auto(FolderPlace) place = locate(folder, stored, PATH_FILE);
    if (!place.refusal && !text_size_allowed(path, place.info.size, problems)) {
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    GBytes *bytes = read_place(&place, FILE_MAX_MIB, &error);
    if (!bytes) {
        problem(problems, path, 0, "%s", error->message);
    }
    return bytes;
}

char *folder_text(Folder *folder, const char *name, Problems *problems) {
    g_autofree char *path = folder_path(folder, name);
    g_autoptr(GBytes) bytes = read_text(folder, name, path, problems);
    return bytes ? text_decode(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), problems) : NULL;
}

Document *folder_load(Folder *folder, const char *name, Problems *problems) {
    g_autofree char *path = folder_path(folder, name);
    return document_from_text(path, folder_text(folder, name, problems), problems);
}
