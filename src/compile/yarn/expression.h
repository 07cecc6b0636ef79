/* Respells Yarn's expressions as ours, which the loader then compiles. */
#ifndef COMPILE_YARN_EXPRESSION_H
#define COMPILE_YARN_EXPRESSION_H

#include "compile/yarn/parser.h"

/* A Yarn expression, rewritten as YAML files would have it. */
const char *yarn_expression(YarnParser *parser, const char *text);

/* Adds the steps that count a visit to this node, if anything asks about it. */
void yarn_leave_node(YarnParser *parser, GArray *steps);

/* The first closing brace that is in no string, or else the end of the text. */
const char *yarn_braces_end(const char *at);

#endif
