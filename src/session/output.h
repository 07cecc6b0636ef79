/* The guard on every file that a tool or the player is told to write. */
#ifndef SESSION_OUTPUT_H
#define SESSION_OUTPUT_H

#include "document/problems.h"

typedef enum OutputKind { OUTPUT_RECORDING, OUTPUT_PICTURE, OUTPUT_TABLE, OUTPUT_ROOM } OutputKind;

typedef struct Output {
    const char *path; /* NULL if it was not asked for */
    OutputKind kind;
} Output;

/* Whether all may be written, with a problem if not. An output replaces only a file of its own kind, and never a part
 * of `game` or the `input` file, either of which may be NULL. Ask before the work, so that none is lost to a slip. */
bool outputs_allowed(const Output *outputs, size_t count, const char *game, const char *input, Problems *problems);

#endif
