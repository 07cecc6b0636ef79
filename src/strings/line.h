/* Lines may show a flag or counter, written {name} or {$name}. `{{` is a brace, and so is one that names nothing. */
#ifndef STRINGS_LINE_H
#define STRINGS_LINE_H

#include "sim/world.h"

/* The line as a player reads it now. Free with g_free. */
char *line_text(const Game *game, const World *world, int32_t line);

/* The first name that the text shows and the source does not, or NULL. Free with g_free. */
char *line_stray_name(const char *text, const char *source);

#endif
