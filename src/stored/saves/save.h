/* `stored` reads and writes the three kinds of file that players keep, each of which must open in every later release.
 * Settings (settings/settings.h) are one file of a player's preferences and bindings. A recording (recordings/inputs.h)
 * is a start, the input of each tick, and checks that a replay goes the same way. A save is what lasts of a World.
 *
 * This header is for saves. A save is YAML that refers to everything by name, so that it outlives edits of the game.
 * save_format.c lists the World's own keys, and an object writes the fields of its Record that are marked SAVED.
 * Loading makes a new game's World, lays the save over it, and lists whatever no longer fits. The calls here work on
 * text; slots.h has the files. */
#ifndef STORED_SAVES_SAVE_H
#define STORED_SAVES_SAVE_H

#include "document/problems.h"
#include "sim/world.h"

enum { SAVE_FORMAT = 1 };

/* What a save's text comes to in today's game. */
typedef struct Loaded {
    World *world; /* NULL if the text was refused */
    GStrv notes;  /* with a World: a sentence for the player about each thing that the game has changed since */
    bool newer;   /* it was refused because a later engine wrote it */
    bool foreign; /* or because it is another game's */
} Loaded;

/* A running event is no part of a save, so wait for its end. Free with g_free. */
char *save_format(const Game *game, const World *world);

/* The party enters the saved room afresh. `name` stands for the text in problems. */
Loaded save_parse(const Game *game, const char *name, const char *text, uint32_t seed, Problems *problems);

void loaded_clear(Loaded *loaded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loaded, loaded_clear)

#endif
