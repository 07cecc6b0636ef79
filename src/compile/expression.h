/* Compiles expressions to postfix, by precedence climbing. */
#ifndef COMPILE_EXPRESSION_H
#define COMPILE_EXPRESSION_H

#include "compile/loader.h"

Expression read_expression(Loader *loader, const Node *node, const char *key);

#endif
