/* Builds the Game's table of where its things were written; see sim/origin.h. */
#ifndef COMPILE_ORIGINS_H
#define COMPILE_ORIGINS_H

#include "compile/loader.h"

GArray *origins_new(void);

/* Notes that the row at `index` of an array in the Game, whose rows have `size` bytes, is written at `node` of the
 * file being read. The array need not be in the block yet, but its Span must be at `rows` when add_origins runs. */
void note_origin(Loader *loader, const Span *rows, size_t size, uint32_t index, const Node *node);

/* The same for an array that is in the block, with a Node for each row. */
void note_origins(Loader *loader, Span rows, size_t size, const Node *nodes);

/* Adds the table, after all the arrays. */
Span add_origins(Loader *loader);

#endif
