/* Flags and counters need no declaration, so a misspelt one shows as a name that nothing sets. */
#ifndef COMPILE_VARIABLES_H
#define COMPILE_VARIABLES_H

#include "compile/loader.h"

/* Each adds the variable if it is new. */
int32_t variable_declare(Loader *loader, const char *name);
int32_t variable_read(Loader *loader, const Node *node, const char *name);
int32_t variable_written(Loader *loader, const Node *node, const char *key);
int32_t variable_start(Loader *loader, const char *name, int32_t initial, bool counter);

/* Notes that it is used as a number. That decides what a script sees, unless it has a starting value to go by. */
void variable_counts(Loader *loader, int32_t variable);

/* Starting values, from a mapping or NULL. */
void read_flags(Loader *loader, const Node *map);

GArray *variable_uses_new(void);

/* Reports the variables that are read and never set. */
void check_variables(Loader *loader);

#endif
