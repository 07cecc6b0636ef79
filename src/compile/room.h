/* A room file: its own keys and its objects. */
#ifndef COMPILE_ROOM_H
#define COMPILE_ROOM_H

#include "compile/loader.h"

/* Makes a room and its objects known to other files. `map` is NULL if its file is broken. */
int32_t declare_room(Loader *loader, const char *name, const Node *map);

/* Checks the keys of a room that is not alone. */
void check_room_of_game(Loader *loader, const Node *map);

/* Fills a declared room. The caller checks the mapping's keys. */
void read_room(Loader *loader, const Node *map, int32_t index);

#endif
