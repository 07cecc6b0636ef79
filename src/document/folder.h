/* Finding and reading the files of a game's folder, and nothing outside it.
 *
 * A name is a path within the folder, with slashes. It is matched against listings, never by the file system, so that
 * every system gives the same answer: each part matches exactly if it can, and otherwise as name_folded has it. A
 * stored name is one that is spelled as the folder has it. */
#ifndef DOCUMENT_FOLDER_H
#define DOCUMENT_FOLDER_H

#include "document/file_kinds.h"
#include "document/yaml.h"

enum { ROOMS_MAX = 10000 };

/* Whether a file's name ends in .yaml, .yml or .json, and is not that of a hidden file. */
bool is_data_file(const char *name);

/* A file's name without its folders and extension. Free with g_free. */
char *file_stem(const char *path);

/* The folder of a game that is named by that folder, or by a file in it. Free with g_free. */
char *folder_of(const char *path);

/* What is left of a name when letter case and the way that accents are encoded are ignored. Free with g_free. */
char *name_folded(const char *name);

typedef struct Folder Folder;

/* One that does not exist is empty. Listings are kept until folder_refresh. */
Folder *folder_open(const char *path);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)
void folder_refresh(Folder *folder);

/* The path of a stored name, starting as the folder's was given. Free with g_free. */
char *folder_path(const Folder *folder, const char *stored);

/* Whether a stored name, with every link followed, is of this kind and in the folder. If not, it adds a problem, unless
 * `problems` is NULL. */
bool folder_holds(const Folder *folder, const char *stored, GFileTest kind, Problems *problems);

/* The sorted names in the folder that is stored as `under`, which is "" for the top. */
const GPtrArray *folder_entries(Folder *folder, const char *under);

/* The stored name of whatever matches, even if it cannot be read, or NULL. Free with g_free. */
char *folder_match(Folder *folder, const char *name);

/* That of a regular file that the folder holds, named `stem` and one of `suffixes`, which ends with NULL. */
char *folder_find(Folder *folder, const char *stem, const char *const *suffixes);

/* Calls `visit` with the stored name of each thing under `under`, and enters the folders for which it returns true.
 * Links are followed, but none is entered from behind another, so that a walk always ends soon. */
void folder_walk(Folder *folder, const char *under, bool (*visit)(const char *stored, void *data), void *data);

/* The rest take the folder's path, and keep nothing. */

/* As folder_match. If the file's folder is one that may not be read, it gives that, so that reading it says why. */
char *folder_lookup(const char *folder, const char *name);

/* The data files in `folder`/`under`, as sorted stored names. NULL after a problem. */
GPtrArray *folder_list(const char *folder, const char *under, Problems *problems);

/* The same for the files whose names are `wanted`. */
GPtrArray *folder_list_if(const char *folder, const char *under, bool (*wanted)(const char *name), Problems *problems);

/* The stored name of the folder's game.yaml, game.yml or game.json, or NULL. */
const char *folder_game_file(const char *folder);

/* `name` is a stored one. NULL after a problem. */
Document *folder_load(const char *folder, const char *name, Problems *problems);

/* As text_load. */
char *folder_text(const char *folder, const char *name, Problems *problems);

#endif
