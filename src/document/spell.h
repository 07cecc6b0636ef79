/* Values as one line of JSON or YAML. */
#ifndef DOCUMENT_SPELL_H
#define DOCUMENT_SPELL_H

#include "document/yaml.h"

typedef enum Syntax { SYNTAX_JSON, SYNTAX_YAML } Syntax;

void spell_text(GString *out, const char *text, Syntax syntax);

/* A key and its colon, after a comma unless `out` ends with an opening brace. */
void spell_key(GString *out, const char *key, Syntax syntax);

/* A comma, unless `out` ends with an opening bracket or brace. */
void spell_comma(GString *out);

void spell_value(GString *out, const Node *value, Syntax syntax);

/* A hash that ignores spelling and the order of keys, so that it outlasts a formatter. */
uint64_t value_hash(const Node *value);

#endif
