/* Adds the text that players read to the Game, each line with the id that translations know it by. */
#ifndef COMPILE_LINES_H
#define COMPILE_LINES_H

#include "compile/loader.h"

/* Text that a file has. The flags and counters that it shows count as read. */
int32_t read_line(Loader *loader, const Field *field, const Node *node);

/* A name, which has one translation wherever it stands. */
int32_t add_line(Loader *loader, const char *text);

#endif
