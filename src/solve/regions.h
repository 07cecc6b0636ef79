/* Groups the spots that the party can move between into regions, and finds the exits of each. */
#ifndef SOLVE_REGIONS_H
#define SOLVE_REGIONS_H

#include "solve/worker.h"

/* Stores only the words in which a World differs from `base`: their count, then the index and value of each. */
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

/* The move that an Exit was found by, and the timeline_shape on each side of it. */
typedef struct Hop {
    FloodNode from;
    PlayerMove move;
    uint64_t shape_before, shape_after;
} Hop;

/* A way out of a region and into a state, where it may arrive on any of several spots. */
typedef struct Exit {
    uint32_t region; /* the FoundRegion that it leaves */
    uint64_t key;
    int32_t room;
    bool timed;
    TimeLeft time_left; /* if it is timed */
    uint64_t floe;      /* if the move adds a floe to others, a hash of the state with only that one; otherwise 0 */
    uint32_t *world;    /* packed, or NULL if the search already has the state */
    Span spots;
    Hop hop;
} Exit;

typedef struct FoundRegion {
    Span spots;
    bool wins, leaves;
    bool shares; /* it shared a flood with the region before it, so either may have the other's exits */
} FoundRegion;

/* The work on one state, which one worker does. */
typedef struct Job {
    int32_t state;
    const uint32_t *world;
    GArray *starts;      /* Spot: where the party arrives */
    bool stop_at_target; /* see Worker */
    bool skip_retries;   /* see Worker */
    bool unhurried;      /* see Worker */
    const Map *flooded;  /* see Worker */
    /* The results. */
    bool done, met_flooded, holding;
    GArray *regions, *exits, *spots, *new_entries, *looked;
    PlayStats stats;
} Job;

/* `known` has the keys of the states that need no World. */
void job_run(Worker *worker, const World *base, const Map *known, Job *job);

#endif
