/* Fills structs from YAML by their Fields. It reports every mistake and carries on, leaving a wrong value zero. */
#ifndef DOCUMENT_READER_H
#define DOCUMENT_READER_H

#include "base/field.h"
#include "document/yaml.h"

enum { BLOCK_MAX_MIB = 1024 };

typedef struct Reader {
    Problems *problems;
    const char *file;
    GByteArray *block; /* texts and lists, which each Text and Span is an offset into; it moves as it grows */
    bool full;
    GHashTable *defaults;
    bool in_default; /* the value being read is a Field's default, so it is not in the file */
    /* Reads the types that need a Game, from FIELD_LINE to FIELD_COMMAND. Plain records do without. */
    void (*read_linked)(struct Reader *reader, const Field *field, const Node *node, void *value);
    /* The choices of a Field that is `open`, good until the next call. Without this they are the Field's own. */
    const char *const *(*choices_of)(struct Reader *reader, const Field *field);
} Reader;

/* Whoever checks files more closely than loading does can put one in their Problems, and hear of all that is read. */
typedef struct ReadObserver {
    /* After each value. `value` is NULL if it had a mistake. */
    void (*value)(Reader *reader, const Field *field, const Node *node, const void *value);
    /* After all the fields of a record. `map` may be NULL. */
    void (*record)(Reader *reader, const Node *map, const char *what, const Record *record);
} ReadObserver;

Reader reader_new(const char *file, Problems *problems);
void reader_clear(Reader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

/* A mapping with no keys but the record's, or NULL for all the defaults. `what` names it in messages, as in "a room".
 * Returns whether it had no mistakes. */
bool read_record(Reader *reader, const Node *map, const char *what, const Record *record, void *value);

/* read_record's two halves, for a mapping that holds several records. `records` ends with NULL. check_keys returns
 * whether it is a mapping at all. */
bool check_keys(Reader *reader, const Node *map, const char *what, const Record *const *records);
bool read_fields(Reader *reader, const Node *map, const char *what, const Record *record, void *value);

/* Reads only the keys that the mapping has, over a value that is already whole. */
void read_given_fields(Reader *reader, const Node *map, const char *what, const Record *record, void *value);

/* One value of a field, or one element of its list. Returns whether it had no mistakes. */
bool read_value(Reader *reader, const Field *field, const Node *node, void *value);

/* The field that reads a key, or NULL. It may be one of an inline record. */
const Field *record_field(const Record *record, const char *key);

/* The default as a file would write it, or NULL if there is none. */
const char *field_default(const Field *field);

/* The value of a key, or NULL if it is left out or null. */
const Node *node_given(const Node *map, const char *key);

/* A value as a list: null is an empty one, and any other value that is not a list stands for a list of itself. */
Node node_as_list(const Node *node);

/* The node's text, or NULL after a problem that says what `key` must be. */
const char *read_scalar(Reader *reader, const Node *node, const char *key, const char *expected);

/* The index of the node's text among `names`, or NONE after a problem. */
int32_t read_choice(Reader *reader, const Node *node, const char *what, const char *const *names);

/* A problem at the node's line. */
void reader_problem(Reader *reader, const Node *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* "'KEY' must be EXPECTED, not ..." */
void reader_expected(Reader *reader, const Node *node, const char *key, const char *expected);

/* Adding to the block. Each addition is aligned to 4 bytes, and nothing is at offset 0. */
uint32_t reader_add(Reader *reader, const void *bytes, size_t size);
Span reader_add_array(Reader *reader, GArray *array);
Text reader_add_text(Reader *reader, const char *text);

/* Good until the next addition. Text 0 reads as "". */
static inline void *reader_at(const Reader *reader, uint32_t offset) {
    return reader->block->data + offset;
}

#endif
