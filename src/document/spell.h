/* Values as one line of JSON or YAML. */
#ifndef DOCUMENT_SPELL_H
#define DOCUMENT_SPELL_H

#include "document/yaml.h"

typedef enum Syntax { SYNTAX_JSON, SYNTAX_YAML } Syntax;

/* How rewrite.h lays out a new list or mapping. */
typedef enum SpellStyle {
    SPELL_FLOW,  /* on one line, in brackets */
    SPELL_BLOCK, /* each entry on a line of its own; inside brackets, as all of JSON is, it has brackets too */
} SpellStyle;

/* Text gets quotation marks unless YAML reads it as the same word without. */
void spell_text(GString *out, const char *text, Syntax syntax);
void spell_value(GString *out, const Node *value, Syntax syntax);

/* A hash that ignores spelling and the order of keys, so that it outlasts a formatter. */
uint64_t value_hash(const Node *value);

#endif
