/* A game's Lua scripts, as the loader meets them: first their types, then their steps, and last the names that they
 * look up in play. */
#ifndef COMPILE_SCRIPTS_H
#define COMPILE_SCRIPTS_H

#include "compile/loader.h"
#include "document/folder.h"

/* Loads scripts/NAME.lua, or with the path of a lone room, the script beside that. False after a problem, when the
 * other files are best left unread, since the types that they name are missing. */
bool open_scripts(Loader *loader, Folder *folder, const char *room_path);

/* That of the Mention of each tag that an object type strikes with. */
extern const Field STRIKES_WITH_FIELD;

/* Calls `read` for each call that they made of a function, with its script as the file being read. */
void read_declarations(Loader *loader, ApiIndex function,
                       void (*read)(Loader *loader, const Declaration *declaration, void *data), void *data);

/* Reads their steps, commands, statuses, tags and lines, once the game's own events and items are known. */
void read_script_parts(Loader *loader);

/* Once every room has been read. */
void link_scripts(Loader *loader);

#endif
