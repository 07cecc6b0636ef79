/* Reads the bytecode of hooks, and of the functions that they mention. Loading has frozen all that they have captured,
 * so a chain of names such as `flags.lit` can be followed through the real tables. */
#ifndef LUA_LINT_SCAN_H
#define LUA_LINT_SCAN_H

#include "document/problems.h"
#include "lua/api.h"

#include <stdint.h>

/* A table whose keys are all known, so that any other is a mistake. */
typedef struct ClosedTable {
    const char *what; /* its keys, as in "unknown flag"; NULL for a list, whose first item stands for all */
    bool writable;    /* it stands for state */
    bool of_game;     /* that state is the whole game's */
} ClosedTable;

/* Functions and tables are as lua_topointer gives them. */
typedef struct ScannedHook {
    const void *function;
    const void *arguments[6]; /* a table that stands for each, or NULL */
    uint32_t place;           /* one of API_IN_PLAY */
} ScannedHook;

typedef struct ScanScope {
    GArray *hooks;      /* ScannedHook */
    GHashTable *closed; /* ClosedTable, by table */
    const void *globals, *trefoil;
    const void *changers[3]; /* the library's functions that change their first argument */
    const void *loopers[2];  /* pairs and ipairs */
    /* The tables that stand for a class's values, for lists of them, and for what an entry returns; or NULL. The
     * functions and methods in them are light userdata that point to their ApiEntry. */
    const void *classes[API_COUNT], *lists[API_COUNT], *results[API_COUNT];
    const Game *game;
    /* What is wrong with this text as an entry's argument, counted from 0 without `self`; or NULL. */
    char *(*judge_argument)(const struct ScanScope *scope, ApiIndex entry, int index, const char *text);
} ScanScope;

void scan_hooks(const ScanScope *scope, Problems *problems);

#endif
