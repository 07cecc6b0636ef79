/* Fields and Records as JSON Schema. Each adds its keywords to the object `out`. */
#ifndef TOOLS_SCHEMA_FIELDS_H
#define TOOLS_SCHEMA_FIELDS_H

#include "sim/objects/object.h"

#include <cjson/cJSON.h>

#define REF(name) "\"$ref\": \"#/definitions/" name "\""
#define SCALAR "\"type\": [\"string\", \"number\", \"boolean\"]"

/* Adds keywords that are constant, and so are written as JSON already, without the braces. */
void schema_add(cJSON *out, const char *keywords);

/* Text that is NULL or empty is left out. */
void schema_add_text(cJSON *out, const char *key, const char *text);

/* Appends an empty schema to a list, and returns it. */
cJSON *schema_append(cJSON *list);

/* What one value of the field must be. */
void schema_value(cJSON *out, const Field *field);

/* A mapping with the keys of `records`, which ends with NULL. `type` is the value of its key of that name, and `object`
 * has an object's defaults. Either may be NULL. */
void schema_mapping(cJSON *out, const Record *const *records, const char *type, const ObjectType *object);

#endif
