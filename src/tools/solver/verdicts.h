/* Remembers between runs the searches of `check --solve` whose claims held, in the user's cache folder. Each is known
 * by all that it depends on: the engine's build, the question, the files of the whole game, and those of the rooms that
 * it entered. An entry that is out of date or damaged is not used, and failing to write one is no error. */
#ifndef TOOLS_SOLVER_VERDICTS_H
#define TOOLS_SOLVER_VERDICTS_H

#include "solve/solve.h"

typedef struct Verdicts Verdicts;

/* Notes what the game's files have in them. Call it before the game is loaded. */
Verdicts *verdicts_open(const char *path);

/* Call it once the game is loaded. If a file has changed meanwhile, nothing is recalled or kept. */
void verdicts_bind(Verdicts *verdicts, const Game *game);

/* It removes the oldest entries if there are too many. */
void verdicts_close(Verdicts *verdicts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdicts, verdicts_close)

/* `wanted` is the answer about a route with which the claims hold. `verdicts` may be NULL, and any thread may call
 * this. It is `solve`, except that a report that is recalled has only its answers, assumptions and resolution. */
Report verdicts_solve(Verdicts *verdicts, const Game *game, const Inputs *start, const SolveOptions *options,
                      Answer wanted);

#endif
