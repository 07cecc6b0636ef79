/* Finds and parses a game's Yarn files. */
#ifndef COMPILE_YARN_FILES_H
#define COMPILE_YARN_FILES_H

#include "compile/loader.h"
#include "document/folder.h"

/* Takes the Yarn over, for a room or with NONE for the game. */
void add_yarn(Loader *loader, Yarn *yarn, int32_t room);

/* Both come after the rooms are declared, and before anything is read. */
void open_yarns(Loader *loader, Folder *folder);
void open_yarn_beside(Loader *loader, Folder *folder, const char *room_path);

#endif
