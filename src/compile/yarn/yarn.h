/* Yarn Spinner's language, read into the tree that the same events would have in YAML. */
#ifndef COMPILE_YARN_YARN_H
#define COMPILE_YARN_YARN_H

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

/* `path` stands for the text in messages. `file` is its name within a game's folder, or NULL beside a lone room. Only
 * the Game's types are read. Returns NULL if it added a problem. */
Yarn *yarn_parse(const char *path, const char *file, const char *bytes, size_t size, const Game *game,
                 Problems *problems);

void yarn_free(Yarn *yarn);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Yarn, yarn_free)

#endif
