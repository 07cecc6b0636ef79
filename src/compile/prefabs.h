/* Prefabs: groups of solids, objects and scenery that rooms share. They are copied into a room's tree before it is
 * read, so only the Origins of their copies tell of them. */
#ifndef COMPILE_PREFABS_H
#define COMPILE_PREFABS_H

#include "document/reader.h"

enum { PLACED_VALUES_MAX = 2000000 }; /* that placing adds to one game */

/* Of one entry of a room's `place`. */
extern const Record PLACEMENT_RECORD;

/* `setup` is the mapping that has the game's `prefabs`. Mistakes go to the reader's file. */
void check_prefabs(Reader *reader, const Node *setup);

/* Adds what the room places to its lists. `budget` is how many values may still be added. */
void place_prefabs(Reader *reader, const Node *setup, Document *room, int64_t *budget);

#endif
