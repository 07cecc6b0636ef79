/* Which abilities a room really needs. */
#ifndef SOLVE_NEEDS_H
#define SOLVE_NEEDS_H

#include "solve/solve.h"

/* The result of one search with abilities barred. */
typedef struct Without {
    Answer route; /* NO means that what was barred is needed */
    StopReason stop_reason;
    Assumptions assumed;
    float resolution;
    Route way;
    gint *entered; /* see Report */
} Without;

typedef struct Needs {
    uint32_t used;               /* the given route fails when one of these is barred; it does without any other */
    uint32_t needed, unknown;    /* of those */
    Without each[ABILITIES_MAX]; /* for each one that is used */
    Without rest;                /* all but the needed, at once; only searched when some are spare and none unknown */
    Effort effort;
} Needs;

/* `way` is a route to the options' target. All the searches share the options' time. */
Needs needs_find(const Game *game, const Route *way, const SolveOptions *given);

void needs_clear(Needs *needs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Needs, needs_clear)

/* Adds a later search's effort. */
void effort_add(Effort *total, const Effort *more);

#endif
