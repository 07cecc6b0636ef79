/* Finds art and sounds by relative name: in the game's folder first, then among the defaults. */
#ifndef APP_ASSETS_H
#define APP_ASSETS_H

#include <glib.h>
#include <stdbool.h>

enum { ASSET_MAX_MIB = 64 };

typedef struct Assets Assets;

/* `game_path` is a game's folder, a file in it, or NULL for the defaults alone. */
Assets *assets_new(const char *game_path);
void assets_free(Assets *assets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Assets, assets_free)

/* The path of the regular file with a name such as "sounds/jump.wav", or NULL. A name that leads out of a folder,
 * by "..", an absolute path or a link, is not found there. Free with g_free. */
char *assets_find(const Assets *assets, const char *name);

/* Likewise for `stem` with any of `suffixes`, a list that ends with NULL. The game's file wins whatever its suffix. */
char *assets_find_any(const Assets *assets, const char *stem, const char *const *suffixes);

/* Writes "trefoil: NAME: CAUSE" to standard error, the first time that it is called with this name. */
void assets_complain(Assets *assets, const char *name, const char *cause);

/* Whether a file is small enough to be read whole. If not, it complains. */
bool assets_fits(Assets *assets, const char *path);

/* All of a file that fits, or NULL. It is a copy, because the file may be saved over while it is in use. */
GBytes *assets_bytes(const char *path);

/* How many names have been complained of. */
unsigned assets_complaints(const Assets *assets);

/* A line or more for each of them. */
const char *assets_complaints_text(const Assets *assets);

/* For when files have changed: forgets the complaints, and moves the version on. */
void assets_refresh(Assets *assets);

/* What was loaded under another version is stale. */
unsigned assets_version(const Assets *assets);

/* The file of a sound with a name such as "jump", or NULL. Free with g_free. */
char *assets_find_sound(const Assets *assets, const char *name);

#endif
