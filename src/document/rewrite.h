/* The way that any tool edits a YAML or JSON file. Open its bytes, find Nodes under rewrite_root with node_get or
 * node_at, say what is to change, and take the result. Whatever is not changed keeps its bytes: comments, order,
 * spelling, encoding, byte-order mark and line ends.
 *
 * The tree stays as it was read, so Nodes and indices always mean those of the original, and changes may come in any
 * order. A change inside a value that is set or removed has no effect. New values are not copied deeply: their texts
 * and items, and new keys, must last until rewrite_result. */
#ifndef DOCUMENT_REWRITE_H
#define DOCUMENT_REWRITE_H

#include "document/spell.h"

typedef struct Rewrite Rewrite;

/* `name` stands for the file in messages. Returns NULL if it added a problem. */
Rewrite *rewrite_new(const char *name, GBytes *bytes, Problems *problems);
void rewrite_free(Rewrite *rewrite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rewrite, rewrite_free)

const Node *rewrite_root(const Rewrite *rewrite);

/* Replaces a list's item, a key's value or the root. A value that is the same already keeps its spelling. */
void rewrite_set(Rewrite *rewrite, const Node *old, const Node *value, SpellStyle style);

/* Adds an item to a list, or a key to a mapping, before the one at `index`, or last if that is the parent's count.
 * `key` is NULL for a list. Additions at one index keep their order. */
void rewrite_insert(Rewrite *rewrite, const Node *parent, uint32_t index, const char *key, const Node *value,
                    SpellStyle style);

/* Sets a key that the mapping has, or else adds it last. */
void rewrite_put(Rewrite *rewrite, const Node *map, const char *key, const Node *value, SpellStyle style);

/* Removes a list's item, or a value together with its key. Comments above it and after it stay. */
void rewrite_remove(Rewrite *rewrite, const Node *old);

/* The changed file, which has been read back to see that it holds just what was asked for; otherwise NULL, after a
 * problem. `drops_comment` may be NULL, and tells whether a comment lay inside something that was set or removed. */
GBytes *rewrite_result(Rewrite *rewrite, bool *drops_comment, Problems *problems);

#endif
