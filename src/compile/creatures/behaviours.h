/* The parts that an npc's or an enemy's behaviours become. */
#ifndef COMPILE_CREATURES_BEHAVIOURS_H
#define COMPILE_CREATURES_BEHAVIOURS_H

#include "compile/loader.h"

/* Call it for any object, directly after its type's own parts have been added. `map` is the object's mapping. */
void add_behaviours(Loader *loader, int32_t owner, const Node *map);

#endif
