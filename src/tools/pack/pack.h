/* The parts of `trefoil pack`. docs/sharing.md has the layout of what it makes. */
#ifndef TOOLS_PACK_PACK_H
#define TOOLS_PACK_PACK_H

#include "media/assets.h"
#include "tools/pack/bundle.h"
#include "tools/tools.h"

/* When a file is first needed, which is the order in which a browser fetches them. */
typedef enum Urgency { FOR_TITLE, FOR_PLAY, FOR_MUSIC, URGENCY_COUNT } Urgency;

/* The art and sounds that a game can show or play: for each file, by its path, its Urgency. */
typedef struct Uses {
    GHashTable *own, *defaults;
    char *first_track; /* the path of the title screen's, or NULL */
} Uses;

/* uses.c. `path` is that of a game that passes its checks. */
Uses uses_of(const char *path, const Extensions *extensions);
void uses_clear(Uses *uses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Uses, uses_clear)

/* What a pack for any system is made from. */
typedef struct Packing {
    const PackCommand *command;
    const Game *game;
    const char *title;
    const char *room;       /* the name of a lone room's file, or NULL */
    const char *copy;       /* the path of a copy of the game that has only `own` */
    const Bundle *own;      /* the game's files */
    const Bundle *engine;   /* the system's engine */
    const Bundle *defaults; /* the default art and sounds: all of them, or those in `uses` */
    const Uses *uses;
} Packing;

/* Each fills `pack`, and returns a sentence on how it starts. Free with g_free. */
char *pack_linux(const Packing *packing, Bundle *pack);
char *pack_web(const Packing *packing, Bundle *pack);
char *pack_windows(const Packing *packing, Bundle *pack);

/* pack.c: the words of the title and a suffix, as a name that every file system can hold. Free with g_free. */
char *program_name(const char *title, const char *suffix);

/* pack.c: a file that the engine must have, or NULL after a problem. */
GBytes *engine_file(const Packing *packing, const char *name);

/* pack.c: adds the interface's font. */
void bundle_add_font(Bundle *bundle, const char *name);

/* branding.c: the game's icon as a data URL. Free with g_free. */
char *icon_url(const Packing *packing);

/* branding.c: the Windows engine's program, with the game's icon and name. NULL after a problem. */
GBytes *branded_program(const Packing *packing, GBytes *player, const char *file);

/* What every README says. */
#define README_KEYS \
    "The arrows walk, C jumps, X uses an ability, Z switches the leader, and Escape pauses. Pads work too.\n"
#define README_LICENCES \
    "Made with Trefoil " TREFOIL_VERSION ". The licences of the engine, its art, the font and the libraries are in\n" \
    "the folder licences. One library, GLib, is under the GNU LGPL: licences/SOURCES.txt says how to replace it.\n"

/* game_files.c: a stored name as the copy has it, with no "." or ".." in it. Free with g_free. */
char *plain_name(const char *stored);

/* game_files.c: adds what the game at `path` can use, and its licences and credits to `notices` too. `art` is what
 * checking it gave. Returns a line for each thing that was left out. Free with g_free. */
char *bundle_add_game(Bundle *bundle, Bundle *notices, const char *path, const Game *game, GHashTable *art);

#endif
