/* For rewrite.c: works out which stretches of a text must be replaced, and by what, to make changes to its tree. */
#ifndef DOCUMENT_SPLICES_H
#define DOCUMENT_SPLICES_H

#include "document/spell.h"

typedef struct Insertion {
    uint32_t index;  /* it goes before this entry */
    const char *key; /* NULL in a list */
    Node value;
    SpellStyle style;
} Insertion;

/* What is to become of one Node. */
typedef struct NodeChange {
    bool removed, replaced;
    Node value; /* that replaces it */
    SpellStyle style;
    GArray *insertions; /* Insertion, in the order of their indices */
} NodeChange;

typedef struct Splice {
    size_t start, end;
    char *text; /* or NULL */
} Splice;

/* `root` was parsed from `text`, which is as text_decode gives it, and `changes` has a NodeChange for some of its
 * Nodes. Returns Splices in the order of their starts, or NULL if the text cannot be followed. Those that only delete
 * may overlap. */
GArray *splices_for(const char *text, const Node *root, GHashTable *changes);

#endif
