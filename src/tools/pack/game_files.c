/* Which of a game's files are packed. */
#include "lua/scripts.h"
#include "tools/pack/pack.h"
#include "tools/pack/parcel.h"

#include <string.h>

typedef struct Choice {
    Folder *folder;
    GHashTable *files;   /* the stored name of each to pack, by its name in the copy */
    GHashTable *folders; /* those on the way to them */
    bool lone;
    Bundle *notices;
    GString *left_out;
} Choice;

char *plain_name(const char *stored) {
    g_auto(GStrv) parts = g_strsplit(stored, "/", -1);
    GString *name = g_string_new(NULL);
    for (GStrv part = parts; *part; part++) {
        if (strcmp(*part, "..") == 0) {
            const char *slash = strrchr(name->str, '/');
            g_string_truncate(name, slash ? (gsize)(slash - name->str) : 0);
        } else if (**part && strcmp(*part, ".") != 0) {
            g_string_append(g_string_append(name, name->len ? "/" : ""), *part);
        }
    }
    return g_string_free(name, false);
}

static void choose(Choice *choice, const char *stored) {
    g_hash_table_add(choice->files, g_strdup(stored));
    for (const char *slash = strchr(stored, '/'); slash; slash = strchr(slash + 1, '/')) {
        g_hash_table_add(choice->folders, g_strndup(stored, (size_t)(slash - stored)));
    }
}

static void choose_kind(Choice *choice, FileKind kind) {
    g_autofree char *under = folder_match(choice->folder, FILE_RULES[kind].folder);
    const GPtrArray *names = under ? folder_entries(choice->folder, under) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *stored = g_strconcat(under, "/", names->pdata[i], NULL);
        if (file_is(kind, names->pdata[i]) && folder_holds(choice->folder, stored, PATH_FILE, NULL)) {
            choose(choice, stored);
        }
    }
}

/* A packed game has no kit but the files that it uses, which become its own. */
static void add_kit(Choice *choice, Bundle *bundle, const Game *game) {
    for (uint32_t i = 0; i < game->scripts.files.count; i++) {
        ScriptFile file = GAME_ARRAY(game, ScriptFile, game->scripts.files)[i];
        const char *name = game_text(game, file.name);
        g_autofree char *own = folder_match(choice->folder, name);
        if (script_is_kit(name) && own) {
            choose(choice, own);
        } else if (script_is_kit(name)) {
            /* The game's folder of scripts may be spelled with capitals, and a second would hide it. */
            g_autofree char *kit = folder_match(choice->folder, KIT_FOLDER);
            g_autofree char *scripts = folder_match(choice->folder, FILE_RULES[FILE_SCRIPT].folder);
            const char *found = kit ? kit : scripts ? scripts : "";
            g_autofree char *stored = g_strconcat(found, name + MIN(strlen(found), strlen(KIT_FOLDER)), NULL);
            bundle_add_text(bundle, stored, game_text(game, file.text));
        }
    }
}

/* Adds the notices that lie among the chosen files, and lists the rest. A folder with nothing chosen is one line. */
static bool sweep(const char *stored, void *data) {
    Choice *choice = data;
    if (g_hash_table_contains(choice->folders, stored)) {
        return true;
    }
    if (g_hash_table_contains(choice->files, stored)) {
        return false;
    }
    g_autofree char *base = g_path_get_basename(stored);
    g_autofree char *under = g_path_get_dirname(stored);
    g_autofree char *outer = g_path_get_basename(under);
    if (g_str_has_prefix(base, PARCEL_DRAFT)) {
        return false;
    }
    bool is_folder = folder_holds(choice->folder, stored, PATH_FOLDER, NULL);
    bool is_file = folder_holds(choice->folder, stored, PATH_FILE, NULL);
    bool neighbour = choice->lone && !strchr(stored, '/');
    bool notice = !neighbour && (file_is_notice(base) || (file_is_notice(outer) && !file_is_litter(base)));
    if (notice && is_file) {
        choose(choice, stored);
        bundle_copy(choice->notices, stored, choice->folder, stored);
    } else if (!notice || !is_folder) {
        append_printable(g_string_append(choice->left_out, "trefoil: "), stored);
        g_string_append_printf(choice->left_out, "%s is left out: %s\n", is_folder ? "/" : "",
                               is_folder || is_file ? "the game reads nothing by that name"
                                                    : "it is not a regular file inside the game's folder");
    }
    return notice && is_folder;
}

char *bundle_add_game(Bundle *bundle, Bundle *notices, const char *path, const Game *game, GHashTable *art) {
    bool lone = game->lone;
    static const FileKind BESIDE_ROOM[] = {FILE_ROOM_YARN, FILE_SCRIPT};
    g_autoptr(Folder) folder = folder_of_game(path);
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Choice choice = {folder, files, folders, lone, notices, g_string_new(NULL)};
    GHashTableIter each;
    g_hash_table_iter_init(&each, art);
    for (void *stored; g_hash_table_iter_next(&each, &stored, NULL);) {
        choose(&choice, stored);
    }
    for (FileKind kind = lone ? FILE_STRINGS : FILE_ROOM; kind < (lone ? FILE_SCRIPT : FILE_KIND_COUNT); kind++) {
        if (kind != FILE_DATA || folder_has_data_files(folder)) {
            choose_kind(&choice, kind);
        }
    }
    g_autofree char *head = lone ? g_path_get_basename(path) : g_strdup(folder_game_file(folder));
    choose(&choice, head);
    g_autofree char *stem = file_stem(head);
    for (size_t i = 0; lone && i < COUNT(BESIDE_ROOM); i++) {
        g_autofree char *beside = folder_find(folder, stem, FILE_RULES[BESIDE_ROOM[i]].suffixes);
        if (beside) {
            choose(&choice, beside);
        }
    }

    add_kit(&choice, bundle, game);

    /* A name may go through "..", and the copy has no links to change what that means. */
    g_autoptr(GList) named = g_hash_table_get_keys(files);
    for (const GList *link = named; link; link = link->next) {
        g_autofree char *plain = plain_name(link->data);
        if (!g_hash_table_contains(files, plain)) {
            choose(&choice, plain);
            g_hash_table_insert(files, g_strdup(plain), link->data);
        }
    }
    folder_walk(folder, "", sweep, &choice);
    g_hash_table_iter_init(&each, files);
    for (void *name, *stored; g_hash_table_iter_next(&each, &name, &stored);) {
        g_autofree char *plain = plain_name(name);
        if (strcmp(plain, name) == 0) {
            bundle_copy(bundle, name, folder, stored);
        }
    }
    return g_string_free(choice.left_out, false);
}
