/* Finds the mistakes in a game's hooks without running them: names that do not exist, calls in the wrong kind of hook,
 * and changes that would outlive the call. What depends on values in play is left to the sandbox. */
#ifndef LUA_LINT_LINT_H
#define LUA_LINT_LINT_H

#include "document/folder.h"
#include "sim/game.h"

/* `folder` is the one that the game was loaded from. */
void scripts_lint(const Game *game, Folder *folder, Problems *problems);

#endif
