/* Finding and reading the files of a game's folder, and nothing outside it. */
#ifndef CONTENT_FOLDER_H
#define CONTENT_FOLDER_H

#include "content/yaml.h"

enum { ROOMS_MAX = 10000 };

/* Whether a file's name ends in .yaml, .yml or .json, and is not that of a hidden file. */
bool is_data_file(const char *name);

/* A file's name without its folders and extension. Free with g_free. */
char *file_stem(const char *path);

/* The folder of a game that is named by that folder, or by a file in it. Free with g_free. */
char *folder_of(const char *path);

/* What is left of a name when letter case and the way that accents are encoded are ignored. Free with g_free. */
char *name_folded(const char *name);

/* Whether the path, with every link followed, is of this kind and in the folder. If not, it adds a problem. */
bool folder_holds(const char *folder, const char *path, GFileTest kind, Problems *problems);

/* The data files in `folder`/`under`, as sorted paths from `folder`. NULL after a problem. */
GPtrArray *folder_list(const char *folder, const char *under, Problems *problems);

/* The same for the files whose names are `wanted`. */
GPtrArray *folder_list_if(const char *folder, const char *under, bool (*wanted)(const char *name), Problems *problems);

/* The name of the folder's game.yaml, game.yml or game.json, or NULL. */
const char *folder_game_file(const char *folder);

/* NULL after a problem. */
Document *folder_load(const char *folder, const char *name, Problems *problems);

/* As text_load. */
char *folder_text(const char *folder, const char *name, Problems *problems);

#endif
