/* This folder turns a game's files into a Game: one block of bytes, which holds offsets instead of pointers and is
 * never written again. Loading parses the files, copies prefabs into the rooms and declares every name, so that files
 * may refer ahead. It then reads each mapping by its Record, appends the result to the block, and lastly lays out the
 * World. Every mistake is reported, not only the first. loader.h has the state of that work, and records.h the keys of
 * the files. */
#ifndef COMPILE_LOAD_H
#define COMPILE_LOAD_H

#include "document/folder.h"
#include "sim/extensions.h"
#include "sim/world.h"

/* Loads a game's folder or archive, or one room file that stands alone. Returns NULL if it added any problem. Free with
 * g_free. */
Game *game_load(const char *path, Problems *problems);

/* The same, with a program's own types, which must outlast the Game. */
Game *game_load_extended(const char *path, const Extensions *extensions, Problems *problems);

/* The same for a Folder that is open already, such as one of archives in memory. `extensions` may be NULL. */
Game *game_load_folder(Folder *folder, const Extensions *extensions, Problems *problems);

/* Likewise for a lone room at the top of a Folder, by its stored name. */
Game *game_load_room(Folder *folder, const char *name, const Extensions *extensions, Problems *problems);

/* Loads a lone room from memory. `name` stands for it in messages. */
Game *game_load_text(const char *name, const char *text, size_t size, Problems *problems);

/* The same for a room.yaml, with the `size` bytes of its room.yarn. */
Game *game_load_yarn(const char *room, const char *yarn, size_t size, Problems *problems);

#endif
