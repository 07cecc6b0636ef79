/* What a room's maker says of it under `expect`, for the solver to test. Play never reads it. */
#ifndef COMPILE_EXPECTATIONS_H
#define COMPILE_EXPECTATIONS_H

#include "compile/target.h"
#include "stored/recordings/inputs.h"

typedef struct Expectation {
    Text name;
    Text to; /* 0 for a goal */
    Target target;
    Bool can_finish, no_soft_lock;
    uint32_t needs; /* abilities */
    float seconds;  /* 0 for the caller's */
    Text start;     /* the header of an inputs file */
    Text file;      /* within the game's folder */
    uint32_t line;
    Text skip; /* why it is not tested, if it is not */
} Expectation;

struct Loader;
struct Node;

/* A room that has a goal and no `expect` is expected to be possible to finish. */
Span read_expectations(struct Loader *loader, const struct Node *map, int32_t room);

/* Finds their targets in the finished Game, and returns whether it has everything that they name. */
bool link_expectations(struct Loader *loader, Game *game);

/* Where its search starts, as Inputs with no ticks. They have passed start_check. */
Inputs *expectation_start(const Game *game, const Expectation *expectation);

#endif
