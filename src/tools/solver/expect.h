/* `trefoil check --solve`: tests a game's expectations, and prints a line for each claim. */
#ifndef TOOLS_SOLVER_EXPECT_H
#define TOOLS_SOLVER_EXPECT_H

#include "tools/solver/verdicts.h"

typedef struct ExpectOptions {
    const char *path;   /* of the game, as it was typed */
    int32_t room;       /* NONE for all */
    double seconds;     /* for each search whose expectation has no budget */
    int memory;         /* MiB */
    const char *routes; /* a folder for the routes that break claims, or NULL */
    Verdicts *verdicts; /* of earlier runs, or NULL */
} ExpectOptions;

/* Returns the exit status. */
int expect_test(const Game *game, const ExpectOptions *options);

#endif
