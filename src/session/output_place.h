/* What a game would make of a new file, going by its name and folder. */
#ifndef SESSION_OUTPUT_PLACE_H
#define SESSION_OUTPUT_PLACE_H

#include "session/output.h"

/* Why an output that does not exist yet would break `game`, which may be NULL, or any game in whose folder it lies.
 * NULL if it would not. */
const char *output_misplaced(const Output *output, const char *game);

#endif
