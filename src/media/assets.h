/* Media finds and decodes a game's pictures, sounds, fonts, looks and themes. It needs no display and no sound device,
 * so the tools use it as the player does. Assets finds a file by its relative name, in the game's folder first and
 * then among the defaults, and remembers what has been complained of. The decoders take a file's bytes, judge them
 * against the limits, and give plain data such as an Image, or a GError with the cause. Only decode.h, which the
 * platform's mixer uses, shows SDL to other folders. */
#ifndef MEDIA_ASSETS_H
#define MEDIA_ASSETS_H

#include "document/folder.h"

enum { ASSET_MAX_MIB = 64 };

typedef struct Assets Assets;

/* `game_path` is a game's folder or archive, a file in its folder, or NULL for the defaults alone. */
Assets *assets_new(const char *game_path);

/* The same for Folders that are open already. `own` may be NULL. */
Assets *assets_new_in(Folder *own, Folder *defaults);

/* Each reference is given up with assets_free. */
Assets *assets_ref(Assets *assets);
void assets_free(Assets *assets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Assets, assets_free)

/* The game's folder, or NULL, and that of the defaults. */
Folder *assets_own(const Assets *assets);
Folder *assets_defaults(const Assets *assets);

/* How much of a game is there while it downloads. ports/web/page.js has these numbers too. */
typedef enum Arrived { ARRIVED_ALL, ARRIVED_ALL_BUT_MUSIC, ARRIVED_TITLE } Arrived;

/* Call it after adding archives to the Folders. It refreshes, and until all has arrived nothing is complained of. */
void assets_set_arrived(Assets *assets, Arrived arrived);
Arrived assets_arrived(const Assets *assets);

/* A file that has been found. It is one block, and lasts no longer than its Folder. */
typedef struct AssetFile {
    Folder *folder;
    const char *stored;
    char shown[]; /* as messages name it */
} AssetFile;

/* Free with g_free. */
AssetFile *asset_file_new(Folder *folder, const char *stored);

/* All of it, or NULL with the cause in `error`. It is a copy, because the file may be saved over while it is in use. */
GBytes *asset_bytes(const AssetFile *file, GError **error);

/* NULL after a problem. */
Document *asset_document(const AssetFile *file, Problems *problems);

/* The file that folder_find gives, or NULL. The game's file wins whatever its suffix. Free with g_free. */
AssetFile *assets_find_any(const Assets *assets, const char *stem, const char *const *suffixes);

/* Likewise for a name such as "jump". */
AssetFile *assets_find(const Assets *assets, FileKind kind, const char *name);

/* Writes "trefoil: NAME: CAUSE" to standard error, the first time that it is called with this name. */
void assets_complain(Assets *assets, const char *name, const char *cause);

/* How many names have been complained of. */
unsigned assets_complaints(const Assets *assets);

/* A line or more for each of them. */
const char *assets_complaints_text(const Assets *assets);

/* For when files have changed: forgets the listings and the complaints, and moves the version on. */
void assets_refresh(Assets *assets);

/* What was loaded under another version is stale. */
unsigned assets_version(const Assets *assets);

/* The file of a sound with a name such as "jump", or NULL. Free with g_free. */
AssetFile *assets_find_sound(const Assets *assets, const char *name);

#endif
