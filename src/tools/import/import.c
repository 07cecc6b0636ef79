#include "tools/import/import.h"

#include "document/folder.h"
#include "document/reader.h"
#include "document/text.h"
#include "os/user_file.h"
#include "tools/import/merge.h"

#include <stdio.h>
#include <string.h>

typedef struct Import {
    const Document *scene;
    const char *room;
    const Extensions *extensions;
    Problems *problems;
} Import;

/* The folder of the game that the room is part of, or NULL. */
static char *game_around(const char *room) {
    g_autofree char *whole = g_canonicalize_filename(room, NULL);
    g_autofree char *rooms = g_path_get_dirname(whole);
    g_autofree char *folder = g_path_get_dirname(rooms);
    return g_str_has_suffix(rooms, G_DIR_SEPARATOR_S "rooms") && game_file_in(folder) ? g_steal_pointer(&folder) : NULL;
}

static uint32_t last_line(const Node *node) {
    uint32_t items = node->kind == NODE_MAP ? 2 * node->count : node->count;
    return items ? last_line(&node->items[items - 1]) : node->line;
}

/* The name of the one imported entry on a line of the room, or NULL. */
static const char *node_on_line(const Node *root, unsigned line) {
    const char *found = NULL;
    int count = 0;
    for (const char *const *key = (const char *[]){"objects", "solids", NULL}; *key; key++) {
        Node list = node_as_list(node_get(root, *key));
        for (const Node *entry = list.items; entry && entry < list.items + list.count; entry++) {
            const Node *name = node_get(entry, "name");
            if (entry->line <= line && line <= last_line(entry) && !count++ && name && name->kind == NODE_SCALAR &&
                node_get(node_get(node_get(root, "imported"), *key), name->text)) {
                found = name->text;
            }
        }
    }
    return count == 1 ? found : NULL;
}

/* Loads `path`, in which `file` holds the room's new text, and words its mistakes by node. */
static bool check(const Import *import, const char *path, const char *file, GBytes *text) {
    g_auto(Problems) found = {0};
    g_autofree Game *game = game_load_extended(path, import->extensions, &found);
    if (game) {
        return true;
    }
    g_auto(Problems) ignored = {0};
    g_autoptr(Document) document = document_parse(file, g_bytes_get_data(text, NULL), g_bytes_get_size(text), &ignored);
    g_autoptr(GString) prefix = g_string_new(NULL);
    append_printable(prefix, file);
    g_string_append_c(prefix, ':');
    g_auto(GStrv) lines = g_strsplit(problems_text(&found), "\n", -1);
    for (char **message = lines; *message && **message; message++) {
        if (!g_str_has_prefix(*message, prefix->str)) {
            problem(import->problems, "trefoil", 0, "%s", *message);
            continue;
        }
        char *cause = NULL;
        unsigned line = (unsigned)g_ascii_strtoull(*message + prefix->len, &cause, 10);
        cause += strspn(cause, ": ");
        const char *node = document ? node_on_line(&document->root, line) : NULL;
        if (node) {
            problem(import->problems, import->scene->name, 0, "node '%s': %s", node, cause);
        } else {
            /* A draft's lines are not those of any file that the maker can open. */
            problem(import->problems, import->room, path == file ? 0 : line, "%s", cause);
        }
    }
    return false;
}

/* The draft lies beside the room, so that it finds the same files. */
static bool check_draft(const Import *import, GBytes *text) {
    g_auto(Draft) draft = {0};
    g_autoptr(GError) error = NULL;
    if (!draft_write(&draft, import->room, g_bytes_get_data(text, NULL), g_bytes_get_size(text), &error)) {
        problem(import->problems, import->room, 0, "%s", error->message);
        return false;
    }
    return check(import, draft.path, draft.path, text);
}

/* Pictures are named by their contents, so one that is there already is left alone. */
static bool write_pictures(const Import *import, const char *folder, GError **error) {
    const Node *pictures = node_get(&import->scene->root, "pictures");
    for (uint32_t i = 0; i < pictures->count; i++) {
        g_autofree char *textures = g_build_filename(folder, "textures", NULL);
        g_autofree char *path = g_strconcat(textures, "/", node_key(pictures, i)->text, ".png", NULL);
        if (os_is_link(textures)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s is a link; make it a folder", textures);
            return false;
        }
        gsize size = 0;
        g_autofree guchar *bytes = g_base64_decode(node_value(pictures, i)->text, &size);
        os_make_folder(textures);
        if (os_is_missing(path) && !user_file_write(path, (const char *)bytes, size, error)) {
            return false;
        }
    }
    return true;
}

static bool keep_aside(const char *room, Problems *losses, GError **error) {
    g_autofree char *aside = user_file_keep_aside(room, error);
    if (aside) {
        problems_report(losses);
        problem(losses, room, 0, "the file as it was is kept in %s", aside);
        problems_report(losses);
    }
    return aside != NULL;
}

bool import_scene(const Document *scene, const char *room, const Extensions *extensions, Problems *problems) {
    Import import = {scene, room, extensions, problems};
    g_auto(Problems) losses = {0};
    bool fresh = os_is_missing(room);
    g_autoptr(GBytes) old = fresh ? NULL : text_read(room, problems);
    g_autoptr(GBytes) text = fresh || old ? merge_scene(&scene->root, room, old, &losses, problems) : NULL;
    g_autofree char *game = game_around(room);
    g_autofree char *folder = g_path_get_dirname(room);
    g_autoptr(GError) error = NULL;
    bool same = old && text && g_bytes_equal(old, text);
    /* A game is checked after the writing: of two new rooms with doors to each other, one must come first. */
    if (text) {
        os_make_folders(folder);
    }
    if (!text || (!game && !check_draft(&import, text)) || !write_pictures(&import, game ? game : folder, &error) ||
        (losses.count && !keep_aside(room, &losses, &error)) ||
        (!same && !user_file_write(room, g_bytes_get_data(text, NULL), g_bytes_get_size(text), &error))) {
        problem(problems, room, 0, "%s%s%s", fresh ? "not written" : "left as it was", error ? ": " : "",
                error ? error->message : "");
        return false;
    }
    g_autoptr(GString) shown = g_string_new(NULL);
    append_printable(shown, room);
    printf("%s %s (from the scene: objects %u, solids %u)\n", same ? "No change to" : "Wrote", shown->str,
           node_get(&scene->root, "objects")->count, node_get(&scene->root, "solids")->count);
    g_autofree char *whole = g_strdelimit(g_canonicalize_filename(room, NULL), G_DIR_SEPARATOR_S, '/');
    return !game || check(&import, game, whole, text);
}
