/* A save: what lasts of a World, as YAML that refers to everything by name, so that it outlives edits of the game. The
 * World's own keys are written by hand, and objects by the rows of their Records that are marked SAVED. Loading makes a
 * new game's World, lays the save over it, and lists whatever no longer fits. Only slots.h touches a file. */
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
} Loaded;

/* A running event is no part of a save, so wait for its end. Free with g_free. */
char *save_format(const Game *game, const World *world);

/* The party enters the saved room afresh. `name` stands for the text in problems. */
Loaded save_parse(const Game *game, const char *name, const char *text, uint32_t seed, Problems *problems);

void loaded_clear(Loaded *loaded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loaded, loaded_clear)

#endif
