/* A node's body: lines, options, and the commands that are Yarn's own. */
#ifndef COMPILE_YARN_BODY_H
#define COMPILE_YARN_BODY_H

#include "compile/yarn/parser.h"

/* The steps of the statements that are indented by more than `outer`, up to one that ends a block. */
GArray *yarn_block(YarnParser *parser, int outer);

#endif
