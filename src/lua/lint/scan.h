/* Reads the bytecode of hooks, and of the functions that they mention. Loading has frozen all that they have captured,
 * so a chain of names such as `flags.lit` can be followed through the real tables. */
#ifndef LUA_LINT_SCAN_H
#define LUA_LINT_SCAN_H

#include "document/problems.h"

#include <stdint.h>

/* A table whose keys are all known, so that any other is a mistake. */
typedef struct ClosedTable {
    const char *what; /* its keys, as in "unknown flag" */
    bool writable;    /* it stands for state */
    bool of_game;     /* that state is the whole game's */
} ClosedTable;

/* Functions and tables are as lua_topointer gives them. */
typedef struct ScannedHook {
    const void *function;
    const void *self; /* a table that stands for its first argument, or NULL */
    uint32_t place;   /* one of API_IN_PLAY */
} ScannedHook;

typedef struct ScanScope {
    GArray *hooks;      /* ScannedHook */
    GHashTable *closed; /* ClosedTable, by table */
    const void *globals, *trefoil;
    const void *changers[3]; /* the library's functions that change their first argument */
} ScanScope;

void scan_hooks(const ScanScope *scope, Problems *problems);

#endif
