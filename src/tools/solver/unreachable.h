/* `trefoil solve --unreachable`: the rooms, items and lines that no play of the whole game reaches. */
#ifndef TOOLS_SOLVER_UNREACHABLE_H
#define TOOLS_SOLVER_UNREACHABLE_H

#include "solve/solve.h"
#include "tools/tools.h"

/* Returns the exit status. */
int report_unreachable(const SolveCommand *command, const Game *game, const Inputs *start);

#endif
