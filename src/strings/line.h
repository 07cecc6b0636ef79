/* Lines may show a flag or counter, written {name} or {$name}. `{{` is a brace, and so is one that names nothing. */
#ifndef STRINGS_LINE_H
#define STRINGS_LINE_H

#include "sim/world.h"

#include <glib.h>

/* How many bytes at the start of the text make a variable's name. */
size_t variable_name_length(const char *text);

/* Reads on to the next name in braces and returns it, or NULL at the end. The text before it is appended to `plain`.
 * Free with g_free. */
char *line_next_name(const char **text, GString *plain);

/* The line as a player reads it now. Free with g_free. */
char *line_text(const Game *game, const World *world, int32_t line);

enum { LINE_VALUES = 8 };

/* The same, with each of a list of texts in place of {0}, {1} and so on. */
char *line_with_values(const Game *game, const World *world, int32_t line, const GPtrArray *values);

/* What the dialogue box says now. Free with g_free. */
char *dialogue_text(const Game *game, const World *world);

/* Text that a script gave a type as it loaded, such as a command's `advice`, in the game's language. Any other text
 * comes back as it is. To have one more key translated, add it to TEXT_KEYS in compile/scripts.c, keep its text in the
 * type's row, and show it through this. A key that files have too is better read as a FIELD_LINE. */
const char *declared_text(const Game *game, const char *source);

/* An ability's title and hint, as a player reads them now. Free with g_free. */
char *ability_title(const Game *game, const World *world, int32_t ability);
char *ability_hint(const Game *game, const World *world, int32_t ability);

/* The first name that the text shows and the source does not, or NULL. Free with g_free. */
char *line_stray_name(const char *text, const char *source);

#endif
