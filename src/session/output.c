#include "session/output.h"

#include "compile/records.h"
#include "document/folder.h"
#include "document/reader.h"
#include "os/data.h"
#include "os/user_file.h"
#include "session/output_place.h"
#include "stored/recordings/inputs.h"

#include <errno.h>

static bool is_recording(const char *path) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(path, &problems);
    return inputs && (inputs->ticks || inputs->digest); /* comments alone could be anything */
}

static bool is_picture(const char *path) {
    return os_starts_with(path, "\x89PNG\r\n\x1A\n");
}

/* One that does not parse is refused, with its line, when it is read to be updated. So is anything but a table. */
static bool is_room(const char *path) {
    g_auto(Problems) problems = {0};
    g_autoptr(Document) document = document_load(path, &problems);
    const Node *root = document ? &document->root : NULL;
    if (!root || root->kind != NODE_MAP || node_get(root, "spawn") || node_get(root, "solids")) {
        return true;
    }
    for (uint32_t i = 0; i < root->count; i++) {
        const char *key = node_key(root, i)->text;
        if (!record_field(&ROOM_RECORD, key) && !record_field(&SETUP_RECORD, key)) {
            return false;
        }
    }
    return true;
}

static const struct {
    bool (*holds)(const char *path);
    const char *refusal;
    bool updated; /* a part of a game, which is read first and whose folder is made */
} KINDS[] = {
    [OUTPUT_RECORDING] = {is_recording, "it exists, and is not a recording; name another file", false},
    [OUTPUT_PICTURE] = {is_picture, "it exists, and is not a PNG picture; name another file", false},
    [OUTPUT_TABLE] = {NULL, NULL, true},
    [OUTPUT_ROOM] = {is_room, "it exists, and is not a room; name another file", true},
};

/* The same for every name and link that leads to one file. Free with g_free. */
static char *identity(const char *path) {
    char *known = os_identity(path);
    if (known) {
        return known;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = os_real_path(folder);
    return g_build_filename(real ? real : folder, name, NULL);
}

static GHashTable *identities_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Adds a file, or a folder and all under it. A link to a folder is followed only as far as the game would. */
static void add_tree(GHashTable *files, const Folder *game, const char *stored) {
    g_autofree char *path = folder_path(game, stored);
    g_autoptr(GPtrArray) names = g_hash_table_add(files, identity(path)) ? os_list(path) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *inner = g_build_path("/", stored, names->pdata[i], NULL);
        g_autofree char *inner_path = folder_path(game, inner);
        if (!os_is_folder(inner_path) || folder_holds(game, inner, PATH_FOLDER, NULL)) {
            add_tree(files, game, inner);
        }
    }
}

static void add_art(GHashTable *files, const char *game) {
    g_autoptr(Folder) folder = folder_open(game);
    const GPtrArray *names = folder_entries(folder, "");
    for (guint i = 0; i < names->len; i++) {
        for (FileKind kind = 0; kind < FILE_FONT; kind++) {
            if (g_ascii_strcasecmp(names->pdata[i], FILE_RULES[kind].folder) == 0) {
                add_tree(files, folder, names->pdata[i]);
            }
        }
    }
}

/* The game's own, that of the game around a room, and the defaults. Its other files are of no output's kind. */
static GHashTable *art_of(const char *game) {
    GHashTable *files = identities_new();
    g_autofree char *defaults = data_path("assets");
    add_art(files, defaults);
    if (game) {
        g_autofree char *folder = folder_of(game);
        g_autofree char *around = g_build_filename(folder, "..", NULL);
        add_art(files, folder);
        if (game_file_in(around)) {
            add_art(files, around);
        }
    }
    return files;
}

/* An empty file has only its name to say what it is. */
static bool is_named_as_other(const Output *output) {
    g_autofree char *real = os_real_path(output->path);
    g_autofree char *base = g_path_get_basename(real ? real : output->path);
    g_autofree char *name = g_ascii_strdown(base, -1);
    return g_str_has_suffix(name, ".yarn") || file_is(FILE_SCRIPT, name) ||
           (is_data_file(name) && output->kind != OUTPUT_ROOM) ||
           (g_str_has_suffix(name, ".csv") && output->kind != OUTPUT_TABLE);
}

static bool is_same(const char *id, const char *path) {
    g_autofree char *other = path ? identity(path) : NULL;
    return g_strcmp0(id, other) == 0;
}

/* Why it should not be written, or NULL. `art` is filled in when it is first needed. */
static const char *refusal(const Output *output, const char *game, const char *input, GHashTable **art) {
    PathInfo file = os_info(output->path);
    if (file.kind != PATH_NONE) {
        g_autofree char *id = identity(output->path);
        if (file.kind != PATH_FILE) {
            return "it is not a regular file";
        }
        if (is_same(id, game) || is_same(id, input)) {
            return "it is being played";
        }
        if (!file.size && is_named_as_other(output)) {
            return "it exists, and is a file of another kind; name another file";
        }
        if (file.size && KINDS[output->kind].holds && !KINDS[output->kind].holds(output->path)) {
            return KINDS[output->kind].refusal;
        }
        *art = *art ? *art : art_of(game);
        if (g_hash_table_contains(*art, id)) {
            return "it is part of the game's art; name another file";
        }
    } else if (errno == EINVAL) {
        return "this system allows no file of that name";
    } else if (errno != ENOENT || !*output->path) {
        return g_strerror(errno);
    } else if (!os_is_missing(output->path)) {
        return "it is a link that leads nowhere";
    }
    g_autofree char *folder = g_path_get_dirname(output->path);
    return os_is_writable(folder) || (errno == ENOENT && KINDS[output->kind].updated) ? NULL : g_strerror(errno);
}

bool outputs_allowed(const Output *outputs, size_t count, const char *game, const char *input, Problems *problems) {
    g_autoptr(GHashTable) art = NULL;
    g_autoptr(GHashTable) named = identities_new();
    for (const Output *output = outputs; output < outputs + count; output++) {
        const char *why = output->path ? refusal(output, game, input, &art) : NULL;
        if (!why && output->path && os_is_missing(output->path)) {
            why = output_misplaced(output, game);
        }
        if (why) {
            problem(problems, "trefoil", 0, "cannot write %s: %s", output->path, why);
            return false;
        }
        if (output->path && !g_hash_table_add(named, identity(output->path))) {
            problem(problems, "trefoil", 0, "%s is named for two outputs", output->path);
            return false;
        }
    }
    return true;
}
