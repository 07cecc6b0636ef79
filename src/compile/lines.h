/* Adds the text that players read to the Game, each line with the id that translations know it by. */
#ifndef COMPILE_LINES_H
#define COMPILE_LINES_H

#include "compile/loader.h"

/* Adds the text of a Node as a Line, and returns its index. The flags and counters that it shows count as read. */
int32_t read_line(Loader *loader, const Field *field, const Node *node);

/* Only the last part of that. */
void read_line_flags(Loader *loader, const Node *node);

/* Adds a name as a Line. Its id depends only on its text, so it has one translation everywhere. */
int32_t add_line(Loader *loader, const char *text);

/* A Line made of a name: `old_snail` reads "Old snail". */
int32_t add_title(Loader *loader, const char *name);

#endif
