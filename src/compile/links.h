/* The field types that refer to other parts of a Game. */
#ifndef COMPILE_LINKS_H
#define COMPILE_LINKS_H

#include "compile/loader.h"

/* The read_linked of a Loader's Reader. */
void read_linked(Reader *reader, const Field *field, const Node *node, void *value);

#endif
