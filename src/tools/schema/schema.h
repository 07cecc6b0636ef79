/* JSON Schemas for editors, from the same descriptions that the loader reads files by. For Lua, annotations take a
 * schema's place. */
#ifndef TOOLS_SCHEMA_SCHEMA_H
#define TOOLS_SCHEMA_SCHEMA_H

#include "sim/game.h"

/* The kinds of file that have one, then NULL. */
extern const char *const SCHEMA_KINDS[];

/* That of one of them, with the game's own types, and its name in the folder `schema`. Free each with g_free. */
char *schema_text(const char *kind, const Game *game);
char *schema_file_name(const char *kind);

#endif
