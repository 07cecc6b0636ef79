/* A YAML or JSON file as a tree whose every value knows its line. */
#ifndef DOCUMENT_YAML_H
#define DOCUMENT_YAML_H

#include "document/problems.h"

#include <stdint.h>

enum { YAML_MAX_DEPTH = 100, YAML_MAX_VALUES = 20000000 };

typedef enum NodeKind { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

/* What ended a scalar, where its writer may have meant the text to go on. */
typedef enum Cut { CUT_NONE, CUT_YAML_COMMENT, CUT_YARN_COMMENT, CUT_YARN_TAG } Cut;

typedef struct Node {
    uint8_t kind;
    bool quoted;
    uint8_t cut;
    bool indexed; /* a large map, whose items are followed by pointers to its keys in the order of their text */
    uint32_t line;
    uint32_t count; /* a list's items or a map's pairs */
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

void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

static inline const Node *node_key(const Node *map, uint32_t pair) {
    return &map->items[(size_t)pair * 2];
}

static inline const Node *node_value(const Node *map, uint32_t pair) {
    return node_key(map, pair) + 1;
}

/* The value of a key, or NULL if `map` is NULL, is not a map or lacks the key. */
const Node *node_get(const Node *map, const char *key);

/* Nothing after the colon, `null` or `~`. */
bool node_is_null(const Node *node);

/* Whether it is a finite decimal number, in any locale. */
bool node_number(const Node *node, double *value);

/* Whether it is true, false, yes, no, on or off, in any letter case. */
bool node_bool(const Node *node, bool *value);

#endif
