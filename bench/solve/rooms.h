/* Open rooms in which blocks can stop anywhere, which is what costs a search for soft locks most. */
#ifndef BENCH_SOLVE_ROOMS_H
#define BENCH_SOLVE_ROOMS_H

#include <stdbool.h>

/* Prints a table. Returns false if a room did not load, had no route, or the table could not be written. */
bool time_rooms(unsigned threads);

#endif
