/* Compiles expressions to postfix, by precedence climbing. */
#ifndef COMPILE_EXPRESSION_H
#define COMPILE_EXPRESSION_H

#include "compile/loader.h"

Expression read_expression(Loader *loader, const Node *node, const char *key);

/* For a step's amount. */
Expression read_step_amount(Loader *loader, const Node *node, const char *key);

/* The same for an Amount, which may also use random(). */
Expression read_amount_expression(Loader *loader, const Node *node, const char *key);

/* Whether it works out true or false, as `not a` and `a > 1` do. */
bool expression_tests(Loader *loader, Expression expression);

/* The value of a script's step that starts with `$`, or that Yarn has in braces. See WORKED_OUT_NUMBER. */
Text read_worked_out(Loader *loader, const Node *node, const char *key);

#endif
