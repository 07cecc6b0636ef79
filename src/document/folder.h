/* Finding and reading the files of a game, and nothing outside it. A Folder is a folder on the disk or a zip archive,
 * and more archives may be laid over either.
 *
 * A name is a path within the folder, with slashes. It is matched against listings, never by the file system, so that
 * every system gives the same answer: each part matches exactly if it can, and otherwise as name_folded has it. A
 * stored name is one that is spelled as the folder has it. */
#ifndef DOCUMENT_FOLDER_H
#define DOCUMENT_FOLDER_H

#include "document/file_kinds.h"
#include "document/yaml.h"
#include "os/os.h"

enum { ROOMS_MAX = 10000 };

/* Whether a file's name ends in .yaml, .yml or .json, and is not that of a hidden file. */
bool is_data_file(const char *name);

/* A file's name without its folders and extension. Free with g_free. */
char *file_stem(const char *path);

/* Whether it is a folder, or a file whose name ends in .zip. */
bool is_folder_or_archive(const char *path);

/* The folder or archive of a game that is named by it, or by a file in its folder. Free with g_free. */
char *folder_of(const char *path);

/* What is left of a name when letter case and the way that accents are encoded are ignored. Free with g_free. */
char *name_folded(const char *name);

typedef struct Folder Folder;

/* A folder or an archive. One that cannot be read is empty, and folder_holds says why. Listings are kept until
 * folder_refresh. */
Folder *folder_open(const char *path);

/* That of the game at a path, as folder_of has it. */
Folder *folder_of_game(const char *path);

/* An empty one, to add archives to. `name` stands for it in messages. */
Folder *folder_new(const char *name);

/* Lays a zip archive over what is there, at any time; its files hide those of the same name. If the game is inside one
 * top folder of an archive, that folder is the top, in later archives too. False after a problem, with nothing added.
 */
bool folder_add_archive(Folder *folder, GBytes *zip, Problems *problems);

/* Each reference is given up with folder_free. */
Folder *folder_ref(Folder *folder);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)
void folder_refresh(Folder *folder);

/* A stored name as messages show it, starting as the folder's path was given. It is not for opening. Free with g_free.
 */
char *folder_path(const Folder *folder, const char *stored);

/* Whether a stored name, with every link followed, is of this kind and in the folder. If not, it adds a problem, unless
 * `problems` is NULL. */
bool folder_holds(const Folder *folder, const char *stored, PathKind kind, Problems *problems);

/* The sorted names in the folder that is stored as `under`, which is "" for the top. */
const GPtrArray *folder_entries(Folder *folder, const char *under);

/* The stored name of whatever matches, even if it cannot be read, or NULL. Free with g_free. */
char *folder_match(Folder *folder, const char *name);

/* That of a regular file that the folder holds, named `stem` and one of `suffixes`, which ends with NULL. */
char *folder_find(Folder *folder, const char *stem, const char *const *suffixes);

/* Calls `visit` with the stored name of each thing under `under`, and enters the folders for which it returns true.
 * Links are followed, but none is entered from behind another, so that a walk always ends soon. */
void folder_walk(Folder *folder, const char *under, bool (*visit)(const char *stored, void *data), void *data);

/* As folder_match. If the file's folder is one that may not be read, it gives that, so that reading it says why. */
char *folder_lookup(Folder *folder, const char *name);

/* The data files in `under`, as sorted stored names. NULL after a problem. */
GPtrArray *folder_list(Folder *folder, const char *under, Problems *problems);

/* The same for the files whose names are `wanted`. */
GPtrArray *folder_list_if(Folder *folder, const char *under, bool (*wanted)(const char *name), Problems *problems);

/* The stored name of the folder's game.yaml, game.yml or game.json, or NULL. */
const char *folder_game_file(Folder *folder);

/* The same for the folder at a path. */
const char *game_file_in(const char *path);

/* A game must ask with `data: true`, since it may keep other things in a folder of that name. */
bool asks_for_data_files(const Node *game_file);

/* The same, by the folder's game.yaml. */
bool folder_has_data_files(Folder *folder);

/* A copy of a file, by its stored name. NULL if it cannot be read, or is larger than `max_mib`. */
GBytes *folder_read(Folder *folder, const char *stored, int max_mib, GError **error);

/* `name` is a stored one. NULL after a problem. */
Document *folder_load(Folder *folder, const char *name, Problems *problems);

/* As text_load. */
char *folder_text(Folder *folder, const char *name, Problems *problems);

#endif
