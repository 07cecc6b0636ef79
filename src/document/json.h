/* The parts of JSON that libyaml cannot read. */
#ifndef DOCUMENT_JSON_H
#define DOCUMENT_JSON_H

#include <glib.h>

/* The same values on the same lines, spelled so that libyaml reads them, or NULL if the text is not made of JSON's
 * tokens. Free with g_free. */
char *json_as_yaml(const char *text);

#endif
