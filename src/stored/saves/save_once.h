/* A Yarn `once` is named by its order in its node, which an edit changes. So a save also has a checksum of each one's
 * text. */
#ifndef STORED_SAVES_SAVE_ONCE_H
#define STORED_SAVES_SAVE_ONCE_H

#include "sim/world.h"
#include "stored/saves/save_fields.h"

/* The key `once`, for the nodes in which one has been used. */
void append_onces(GString *out, const Game *game, const World *world);

/* Whether a saved variable is one that read_onces deals with. */
bool is_once_name(const char *name);

/* Sets the flags, after the save's `variables` have been checked. Returns the nodes, as `FILE.TITLE`, in which it
 * cannot tell what has become of a used one. */
GPtrArray *read_onces(SaveReader *save, const Node *root, World *world);

#endif
