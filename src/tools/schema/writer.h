/* Indented JSON, written from the top down. */
#ifndef TOOLS_SCHEMA_WRITER_H
#define TOOLS_SCHEMA_WRITER_H

#include <glib.h>

typedef struct JsonWriter {
    GString *text; /* starts with the outermost bracket */
    int depth;
} JsonWriter;

/* Starts the next entry of the innermost list or object. `key` may be NULL. */
GString *json_entry(JsonWriter *out, const char *key);

/* Entries that are JSON already. */
void json_put(JsonWriter *out, const char *json);

/* Text that is NULL or empty is left out. */
void json_put_text(JsonWriter *out, const char *key, const char *text);

void json_begin(JsonWriter *out, const char *key, char bracket);
void json_end(JsonWriter *out, char bracket);

#endif
