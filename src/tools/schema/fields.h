/* Fields and Records as JSON Schema. Each adds its keywords to the object that is being written. */
#ifndef TOOLS_SCHEMA_FIELDS_H
#define TOOLS_SCHEMA_FIELDS_H

#include "sim/objects/object.h"
#include "tools/schema/writer.h"

#define REF(name) "\"$ref\": \"#/definitions/" name "\""
#define SCALAR "\"type\": [\"string\", \"number\", \"boolean\"]"

/* What one value of the field must be. */
void schema_value(JsonWriter *out, const Field *field);

/* A mapping with the keys of `records`, which ends with NULL. `type` is the value of its key of that name, and `object`
 * has an object's defaults. Either may be NULL. */
void schema_mapping(JsonWriter *out, const Record *const *records, const char *type, const ObjectType *object);

#endif
