/* The World cannot hold text, and lines must be known to be translated, so the loader keeps the text that scripts have
 * in quotation marks. That lets a script write user:say("Mine!") or hit.tags.fire with nothing declared. */
#ifndef LUA_LITERALS_H
#define LUA_LITERALS_H

#include "base/field.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct ScriptLiteral {
    const char *text;
    uint32_t source, line; /* where it is first put to one of these uses */
    const char *step;      /* `say`, `play` or `emote`, if a fighter's method of that name is given it */
    bool shown;            /* over a fighter */
    bool required;         /* it is given to `require` */
    Asset asset;           /* what it names, if it is the first argument of trefoil.sound or trefoil.particles */
    bool is_tag;
    bool is_value; /* somewhere it is not a key, so a hit may be given it as a tag */
} ScriptLiteral;

/* Of files that have loaded, sorted by text. The texts are kept in `strings`. */
GArray *find_literals(const char *const *files, uint32_t count, GStringChunk *strings);

#endif
