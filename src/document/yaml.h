/* This folder reads and edits the files that people write. A YAML or JSON file becomes a Document: a tree of Nodes,
 * each a scalar, a list or a mapping that knows its line. A scalar is only text until someone asks for a number or a
 * truth. The items of a list or mapping lie side by side in one array, and the Document owns all arrays and texts.
 * reader.h fills structs from Nodes, rewrite.h changes a file and keeps its layout, and csv.h does tables. A mistake
 * is added to the caller's Problems with its file and line, and never stops the program. */
#ifndef DOCUMENT_YAML_H
#define DOCUMENT_YAML_H

#include "document/problems.h"

#include <stdint.h>

enum { YAML_MAX_DEPTH = 100, YAML_MAX_VALUES = 20000000 };

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

/* Whether a # cut a scalar short, where its writer may have meant it as part of the text. */
typedef enum Cut { CUT_NONE, CUT_YAML_COMMENT, CUT_YARN_COMMENT, CUT_YARN_TAG } Cut;

typedef struct Node {
    uint8_t kind;
    bool quoted;
    uint8_t cut;
    bool indexed; /* a large map, whose items are followed by pointers to its keys in the order of their text */
    uint32_t line;
    uint32_t count;       /* a list's items or a map's pairs */
    uint32_t prefab_line; /* if it is a copy of an entry of a prefab, that entry's line; otherwise 0 */
    union {
        const char *text;
        const struct Node *items; /* a map has key, value, key, value; its keys are scalars and do not repeat */
    };
} Node;

typedef struct Document {
    char *name;
    Node root;
    GStringChunk *strings;
    GPtrArray *blocks;
} Document;

/* Both return NULL if they added a problem. */
Document *document_load(const char *path, Problems *problems);
Document *document_parse(const char *name, const char *text, size_t size, Problems *problems);

/* Takes over what text_decode gave, which may be NULL. */
Document *document_from_text(const char *name, char *decoded, Problems *problems);

/* One with no root yet, for a reader to fill. */
Document *document_new(const char *name);

/* Zeroed Nodes that last as long as the Document, for the items of a list or mapping. */
Node *document_nodes(Document *document, size_t count);

void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

static inline const Node *node_key(const Node *map, uint32_t pair) {
    return &map->items[(size_t)pair * 2];
}

static inline const Node *node_value(const Node *map, uint32_t pair) {
    return node_key(map, pair) + 1;
}

/* A list's item, or the value of a map's pair. */
static inline const Node *node_item(const Node *parent, uint32_t index) {
    return parent->kind == NODE_MAP ? node_value(parent, index) : &parent->items[index];
}

/* The value of a key, or NULL if `map` is NULL, is not a map or lacks the key. */
const Node *node_get(const Node *map, const char *key);

/* The value at the end of a path of keys and indices, such as {"objects", "2", "at", NULL}, or NULL. */
const Node *node_at(const Node *root, const char *const *path);

/* Whether they have the same texts in the same order. Quotation marks count only where they keep a text from being
 * read as null, or in JSON as a number or a truth. */
bool node_equal(const Node *a, const Node *b);

/* Whether JSON would have it without quotation marks: a number, true or false. */
bool node_is_literal(const Node *node);

/* Nothing after the colon, `null` or `~`. */
bool node_is_null(const Node *node);

/* Whether it is a finite decimal number, in any locale. */
bool node_number(const Node *node, double *value);

/* Whether it is true, false, yes, no, on or off, in any letter case. */
bool node_bool(const Node *node, bool *value);

#endif
