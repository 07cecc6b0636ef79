/* Lists of steps, and named events. A step's own keys are read by its Record, so the lists inside it come back here
 * through the Reader's read_linked. */
#ifndef COMPILE_STEPS_H
#define COMPILE_STEPS_H

#include "compile/loader.h"

/* The first step, or NONE for an empty list. The last one goes on at `after`. */
int32_t read_steps(Loader *loader, const Node *node, int32_t after);

/* Adds a mapping of names to lists of steps to a table, with the nodes of the scope's Yarn files. They may refer to
 * each other. `map` may be NULL. */
void read_events(Loader *loader, const Node *map, Table *events);

#endif
