/* Yarn Spinner's language, read into the tree that the same events would have in YAML. */
#ifndef COMPILE_YARN_YARN_H
#define COMPILE_YARN_YARN_H

#include "compile/yarn/parsed.h"

/* `path` stands for the text in messages. `file` is its name within a game's folder, or NULL beside a lone room. Only
 * the Game's types are read. Returns NULL if it added a problem. */
Yarn *yarn_parse(const char *path, const char *file, const char *bytes, size_t size, const Game *game,
                 Problems *problems);

void yarn_free(Yarn *yarn);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Yarn, yarn_free)

#endif
