/* A folder that is filled under a hidden name, and appears whole or not at all. */
#ifndef TOOLS_PACK_PARCEL_H
#define TOOLS_PACK_PARCEL_H

#include "document/folder.h"

#define PARCEL_DRAFT ".trefoil-pack-"

enum { MODE_DATA, MODE_PROGRAM };

/* Once there is a problem, nothing more is written. */
typedef struct Parcel {
    const char *name; /* as it was typed */
    char *target, *draft;
    Problems *problems;
    guint64 bytes;
} Parcel;

/* False after a problem, such as a folder that is not empty. Otherwise parcel_close must follow. */
bool parcel_open(Parcel *parcel, const char *name, Problems *problems);

/* Puts it in place, or removes it if there was a problem or an interruption. */
void parcel_close(Parcel *parcel);

/* `name` is a path within the parcel. */
void parcel_write(Parcel *parcel, const char *name, const char *text, int mode);
void parcel_copy(Parcel *parcel, const char *from, const char *folder, const char *name, int mode);
void parcel_copy_stored(Parcel *parcel, Folder *from, const char *stored, const char *folder, const char *name);

/* Copies all that the folder `from` holds, but for hidden files and backups. */
void parcel_copy_all(Parcel *parcel, const char *from, const char *folder);

/* game_files.c: copies what the game at `path` can use to game/. `art` is what checking it gave. Returns a line for
 * each thing that was left out. Free with g_free. */
char *parcel_add_game(Parcel *parcel, const char *path, bool lone, GHashTable *art);

/* licences.c: adds the licences of the system's files at `paths`, and a list of where their source is. */
void licences_add(Parcel *parcel, const GPtrArray *paths);

#endif
