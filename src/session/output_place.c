#include "session/output_place.h"

#include "document/folder.h"
#include "os/os.h"

static const char OTHER_KIND[] = "the game would load it as another kind of file; choose another name or folder";
static const char HIDES[] = "the game has a file or folder that matches the same name, and would use only one of them";

static bool is_called(const char *name, const char *wanted) {
    g_autofree char *one = name_folded(name);
    g_autofree char *other = wanted ? name_folded(wanted) : NULL;
    return g_strcmp0(one, other) == 0;
}

static bool is_same_place(const char *one, const char *other) {
    g_autofree char *first = os_identity(one);
    g_autofree char *second = os_identity(other);
    return first && g_strcmp0(first, second) == 0;
}

/* `played` is the folder of the game or lone room that is being played, or NULL. */
static bool is_game_folder(const char *folder, const char *played) {
    return (played && is_same_place(folder, played)) || game_file_in(folder);
}

static bool is_own_kind(OutputKind output, FileKind kind) {
    return (output == OUTPUT_PICTURE && (kind == FILE_TEXTURE || kind == FILE_PICTURE || kind == FILE_ICON)) ||
           (output == OUTPUT_TABLE && kind == FILE_STRINGS) || (output == OUTPUT_ROOM && kind == FILE_ROOM);
}

/* For a file that is in, or under, the game's folder for `kind`. */
static const char *among_kind(const char *path, OutputKind output, FileKind kind) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *stem = file_stem(path);
    g_autofree char *parent = g_path_get_dirname(path);
    /* A look's frames lie beside it, and are named with their suffixes. */
    bool is_frame = kind == FILE_LOOK && file_is(FILE_PICTURE, name);
    if (!is_frame && !file_is(kind, name)) {
        return NULL;
    }
    if (!is_own_kind(output, is_frame ? FILE_PICTURE : kind)) {
        return OTHER_KIND;
    }
    g_autoptr(Folder) folder = folder_open(parent);
    g_autofree char *rival =
        is_frame ? folder_match(folder, name) : folder_find(folder, stem, FILE_RULES[kind].suffixes);
    return rival ? HIDES : NULL;
}

/* Whether `folder`, which may not exist yet, has the name of a game's folder for `kind`, or is where a link by that
 * name leads. */
static bool is_folder_for(FileKind kind, const char *folder, const char *played) {
    g_autofree char *name = g_path_get_basename(folder);
    g_autofree char *top = g_path_get_dirname(folder);
    g_autofree char *usual = played ? g_build_filename(played, FILE_RULES[kind].folder, NULL) : NULL;
    return (is_called(name, FILE_RULES[kind].folder) && is_game_folder(top, played)) ||
           (usual && is_same_place(usual, folder));
}

static const char *as_kind(const char *path, OutputKind output, FileKind kind, const char *played) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *stem = file_stem(path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (!FILE_RULES[kind].folder) {
        bool loaded = file_is(kind, name) && is_called(stem, FILE_RULES[kind].stem) && is_game_folder(folder, played);
        return loaded ? OTHER_KIND : NULL;
    }
    if (is_folder_for(kind, path, played)) {
        return OTHER_KIND;
    }
    /* Only art may lie in folders within its own. */
    while (!is_folder_for(kind, folder, played)) {
        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
        if (kind >= FILE_FONT || g_str_equal(folder, inner)) {
            return NULL;
        }
    }
    g_autofree char *top = g_path_get_dirname(folder);
    g_autoptr(Folder) game = folder_open(top);
    g_autofree char *twin = os_is_missing(folder) ? folder_match(game, FILE_RULES[kind].folder) : NULL;
    return twin ? HIDES : among_kind(path, output, kind);
}

static bool is_beside_room(FileKind kind, const char *path, const char *room, const char *played) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *stem = file_stem(room);
    g_autofree char *own = g_strconcat(stem, FILE_RULES[kind].suffixes[0], NULL);
    return !os_is_folder(room) && is_called(name, own) && is_same_place(folder, played);
}

const char *output_misplaced(const Output *output, const char *game) {
    g_autofree char *played = game ? folder_of(game) : NULL;
    g_autofree char *folder = g_path_get_dirname(output->path);
    g_autofree char *name = g_path_get_basename(output->path);
    g_autofree char *real = os_real_path(folder);
    /* A link on the way gives it two names. */
    g_autofree char *given = g_canonicalize_filename(output->path, NULL);
    g_autofree char *followed = real ? g_build_filename(real, name, NULL) : g_strdup(given);
    bool beside = game && (is_beside_room(FILE_ROOM_YARN, followed, game, played) ||
                           is_beside_room(FILE_SCRIPT, followed, game, played));
    const char *why = beside ? OTHER_KIND : NULL;
    for (FileKind kind = 0; !why && kind < FILE_KIND_COUNT; kind++) {
        why = as_kind(followed, output->kind, kind, played);
        why = why || g_str_equal(given, followed) ? why : as_kind(given, output->kind, kind, played);
    }
    return why;
}
