/* A cycle is some moves that lead back to the same state but for its counters, as a job or a battle does. The search
 * plays such a cycle again and again without looking round, until something could tell the difference, and keeps only
 * the state in which that ends. A route then plays every lap. */
#ifndef SOLVE_COUNTERS_REPEATS_H
#define SOLVE_COUNTERS_REPEATS_H

#include "solve/search.h"

Repeats *repeats_new(const Rules *rules);
void repeats_free(Repeats *repeats);
size_t repeats_bytes(const Repeats *repeats);

/* Takes each exit of the region `from`. If it closes a cycle, it is changed to lead to the end of the last lap. */
void repeat_cycle(Search *search, Job *job, Exit *exit, int32_t from);

/* Plays any laps that lie between a region and its parent, all but their last move. Returns whether they played. */
bool play_laps(Search *search, const Rules *real, World *world, const Region *region, Route *route, bool *reached);

#endif
