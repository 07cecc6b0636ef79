/* The tables and lists of the game's state. Each of their values is a variable with a name such as `state.stored.honey`
 * or `state.log.3`, so saves, reloads, digests and the solver treat it as they do a counter. A value that is a name is
 * kept as a hash of it, which outlasts any change to the order of the game's files. */
#ifndef LUA_SCREENS_COLLECTION_TYPE_H
#define LUA_SCREENS_COLLECTION_TYPE_H

#include "base/field.h"
#include "lua/api.h"

#define COLLECTION_LENGTH "count" /* the key of a list's length */

/* The game's items or enemies, or a script's own names, or with neither, none. */
typedef struct NameSet {
    const char *const *own;
    ApiIndex type; /* ENTRY_ITEM_NAME, ENTRY_ENEMY_NAME, or else 0 */
} NameSet;

typedef struct CollectionType {
    const struct CollectionType *next;
    Field value; /* it has the collection's name */
    NameSet keys, names;
    int32_t most; /* of a list; 0 for a table */
    int32_t initial;
} CollectionType;

#endif
