/* The types that a game's own program and its scripts add. In each registry they come in that order, after the built-in
 * ones. */
#ifndef SIM_EXTENSIONS_H
#define SIM_EXTENSIONS_H

#include "base/base.h"

typedef enum ExtensionKind {
    EXTENSION_OBJECT,
    EXTENSION_STEP,
    EXTENSION_COMMAND,
    EXTENSION_ABILITY,
    EXTENSION_FUNCTION,
    EXTENSION_MOVE,
    EXTENSION_STATUS,
    EXTENSION_KINDS
} ExtensionKind;

typedef struct Extensions {
    const void *const *types[EXTENSION_KINDS]; /* ObjectType, StepType, CommandType, AbilityType and FunctionType */
    uint32_t counts[EXTENSION_KINDS];
} Extensions;

/* NULL for none, which leaves the Game's bytes free of pointers. */
void game_extend(Game *game, const Extensions *extensions);
const Extensions *game_extensions(const Game *game);

/* The same for the rows of its scripts, which last as long as the process. */
void game_set_script_rows(Game *game, const Extensions *rows);
const Extensions *game_script_rows(const Game *game);

/* NULL past the last, or without a game. */
const void *extension_type(const Game *game, ExtensionKind kind, uint32_t index);

#endif
