/* Folds the spots that the party can move between into regions, and finds the ways out of each. */
#ifndef SOLVE_REGIONS_H
#define SOLVE_REGIONS_H

#include "solve/worker.h"

/* Only the words in which a World differs from the search's first: their count, then each one's index and value. */
uint32_t *world_pack(const Game *game, const World *base, const World *world);
void world_unpack(const Game *game, const World *base, const uint32_t *packed, World *world);

static inline size_t packed_bytes(const uint32_t *packed) {
    return (1 + 2 * (size_t)packed[0]) * sizeof *packed;
}

typedef struct Edge {
    int32_t from, to;
} Edge;

/* Marks each vertex that has a way to a marked one. Each element of `edges` starts with an Edge. */
void spread_backwards(GArray *edges, bool *marked, uint32_t vertices);

/* A way into a state of the puzzle, on any of some spots. */
typedef struct Exit {
    uint32_t region; /* which it leads out of */
    uint64_t key;
    int32_t room;
    bool timed;
    TimeLeft time_left; /* if it is timed */
    uint64_t floe;      /* if the move adds a floe to others, a hash of the state with only that one; otherwise 0 */
    uint32_t *world;    /* packed; NULL if the state is known by then */
    Span spots;
} Exit;

typedef struct FoundRegion {
    Span spots;
    bool wins, leaves;
    bool shares; /* it was flooded together with the one before, and either may have the other's ways out */
} FoundRegion;

/* A thread's share of a batch: one state of the puzzle. */
typedef struct Job {
    int32_t state;
    const uint32_t *world;
    GArray *starts;      /* Spot */
    bool stop_at_target; /* a way to the target is all that is wanted */
    bool skip_retries;   /* see Worker */
    /* What came of it. */
    bool done;
    GArray *regions, *exits, *spots, *new_entries;
    PlayStats stats;
} Job;

/* `known` has the keys of the states so far. */
void job_run(Worker *worker, const World *base, const Map *known, Job *job);

#endif
