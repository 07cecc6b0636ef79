/* JSON Schemas for editors, from the same descriptions that the loader reads files by. */
#ifndef TOOLS_SCHEMA_SCHEMA_H
#define TOOLS_SCHEMA_SCHEMA_H

#include "sim/extensions.h"

/* The kinds of file that have one, then NULL. */
extern const char *const SCHEMA_KINDS[];

/* That of one of them. Free with g_free. */
char *schema_text(const char *kind, const Extensions *extensions);

#endif
