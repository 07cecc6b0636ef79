/* Routes and soft locks in a whole game. Each room is searched on its own (summary.h), the game is searched over those
 * summaries (graph.h), and the ways through the rooms are joined and played (stitch.h). */
#ifndef SOLVE_GAME_WHOLE_GAME_H
#define SOLVE_GAME_WHOLE_GAME_H

#include "solve/pilot.h"

typedef struct GameTask {
    Rules rules;
    Rules fine; /* with which a soft lock is confirmed */
    const Game *real;
    const SolveOptions *options;
    int64_t began, deadline;
    uint8_t *reads;       /* that the rules' Game notes; see script_reads.h */
    const Route *opening; /* up to the first move */
    const World *world;   /* after that */
    Effort spent;         /* by earlier searches */
} GameTask;

/* Fills in the report's answers, routes, reason and effort. */
void search_whole_game(const GameTask *task, Report *report);

#endif
