/* The events that run before the first move may turn out several ways too. Each way is searched by itself. */
#ifndef SOLVE_CHOICES_OPENINGS_H
#define SOLVE_CHOICES_OPENINGS_H

#include "solve/pilot.h"

typedef struct OpeningWay {
    const Relevance *relevance; /* by which its forks were found */
    uint32_t outcomes;
} OpeningWay;

/* Plays those events, with the forks as the pilot has them. */
void pilot_open(Pilot *pilot);

/* solve.c: the rules by which they are played. */
Rules opening_rules(const Game *game, const AbilityTable *abilities, const SolveOptions *options, int32_t room);

/* solve.c: solve, for one way. The options have a cache. */
Report solve_opening(const Game *game, const Inputs *start, const SolveOptions *options, OpeningWay opening);

/* luck.c: gives a route with forced draws a seed with which it needs none, if its start has none and one is found. */
void prefer_real_luck(const Rules *rules, Route *route, bool wins);

#endif
