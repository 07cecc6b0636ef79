/* Finds what a start names in a game. */
#ifndef STORED_RECORDINGS_START_NAMES_H
#define STORED_RECORDINGS_START_NAMES_H

#include "stored/recordings/start_lines.h"
#include "stored/saves/save_fields.h"

/* The index of a name among `known`, which ends with NULL: in its own letter case, or else in any; or NONE. */
int32_t start_match(const char *const *known, const char *name);

/* The index of one of the game's `count` things of a kind; or NONE after a problem. */
int32_t start_find(Scope scope, FieldType kind, uint32_t count, const char *what, const StartName *wanted,
                   Problems *problems);

#endif
