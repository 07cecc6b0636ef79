/* Compares a replay with the checks of its recording. */
#ifndef STORED_RECORDINGS_CHECKER_H
#define STORED_RECORDINGS_CHECKER_H

#include "sim/world.h"
#include "stored/recordings/inputs.h"

/* Starts zeroed. Ticks count from the start of the inputs. */
typedef struct Checker {
    uint32_t agreed;  /* the last checked tick that was the same, or 0 */
    uint32_t differs; /* the first that was not, or 0 */
    uint32_t unknown; /* the version of the checks, if that is why */
} Checker;

/* With the World after `tick` ticks of `inputs`; ticks may come again after a rewind. False only the first time that
 * a check differs. */
bool checker_tick(Checker *checker, const Game *game, const Inputs *inputs, uint32_t tick, const World *world);

/* What differs, in words. Free with g_free. */
char *checker_message(const Checker *checker);

/* Adds that message as a problem of the recording at `path`, and returns the exit status to go on with. */
int checker_report(const Checker *checker, const char *path, bool force, Problems *problems);

#endif
