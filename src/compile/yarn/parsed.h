/* A Yarn file after parsing, and the limits on one. */
#ifndef COMPILE_YARN_PARSED_H
#define COMPILE_YARN_PARSED_H

#include "document/yaml.h"
#include "sim/game.h"

enum { YARN_MAX_MIB = 16, YARN_MAX_DEPTH = 100, YARN_MAX_WORDS = 256 };

typedef struct Yarn {
    Document *document; /* its root maps each node's title to its steps */
    char *file;         /* its name within the game */
    Node flags;         /* what it declares, as `flags` would have it */
    /* These know a Node by the address of its text. */
    GHashTable *ids;      /* a line's `#line:` tag */
    GHashTable *speakers; /* the names before a colon */
    GHashTable *onces;    /* the flag behind each `once`, to its checksums; see Variable.once */
    GHashTable *visits;   /* the flags behind `visited` and `visited_count` */
} Yarn;

#endif
