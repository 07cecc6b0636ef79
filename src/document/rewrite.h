/* Changes to a YAML or JSON text that leave the rest of it, with its comments and layout, as it is. */
#ifndef DOCUMENT_REWRITE_H
#define DOCUMENT_REWRITE_H

#include "document/yaml.h"

/* Where a value is in the text. */
typedef struct Place {
    size_t start, end;
    uint8_t kind;
    bool flow;        /* it is in brackets */
    GPtrArray *items; /* Place, in the order of a Node's items */
    bool kept;        /* whether any of its items so far stays */
} Place;

typedef struct Rewrite Rewrite;

/* The text must have passed document_parse, and outlast the Rewrite. NULL if its layout cannot be followed. */
Rewrite *rewrite_new(const char *text);
void rewrite_free(Rewrite *rewrite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rewrite, rewrite_free)

/* Places go as deep as the values of the entries of the root's lists. */
Place *rewrite_root(const Rewrite *rewrite);

/* A list's item, or the value of a map's pair. */
Place *place_value(const Place *parent, uint32_t index);

/* Gives a map's pair a new value. One that starts with a line break is indented below its key. */
void rewrite_set(Rewrite *rewrite, const Place *map, uint32_t index, const char *value);

/* Each of these takes an item or a pair. Call one for all of the parent's in order, before any rewrite_append. */
void rewrite_keep(Place *parent);
void rewrite_remove(Rewrite *rewrite, Place *parent, uint32_t index);

/* Adds an item, or a "key: value". Append to a place before you append to its parent. */
void rewrite_append(Rewrite *rewrite, Place *parent, const char *item, bool own_line);

/* Whether the changes take away any comment. */
bool rewrite_drops_comment(const Rewrite *rewrite);

/* Free with g_free. */
char *rewrite_result(Rewrite *rewrite);

#endif
