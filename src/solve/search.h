/* The graph of regions, which grows by a batch of states at a time. Workers only read it. Their results are merged in
 * the batch's order, so the graph is the same for any number of threads. */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/regions.h"

typedef struct Arrival {
    int32_t spot; /* an index into the search's spots */
    int32_t from; /* a Region, or NONE for the start */
} Arrival;

/* A state of the puzzle. */
typedef struct State {
    uint64_t key;
    uint32_t *world; /* packed */
    int32_t room;
    bool timed, novel, passing;
    float distance;   /* see distance_to_plates */
    int32_t achieved; /* the number of flags that are set, plus the fixed objects that are active */
    int32_t regions;  /* its first Region; the rest follow by `next` */
    GArray *arrivals; /* Arrival: on spots that none of its regions has yet, or NULL */
} State;

typedef struct Region {
    int32_t state, next;
    int32_t parent;     /* the Region from which it was first reached, or NONE */
    bool wins;          /* a move from it reaches the target */
    bool exempt;        /* it is not a soft lock, whatever the graph says */
    bool after_passing; /* it, or one on the way to it, is of a passing state */
    bool partial;       /* it lacks the exits that it has in common with an earlier one */
    uint32_t words;
    uint64_t *spots; /* a bit for each of the search's spots */
} Region;

typedef struct RoomSpot {
    int32_t room;
    Spot spot;
} RoomSpot;

/* Timed states take far longer each, so they have a queue of their own. */
enum { QUEUE_UNTIMED, QUEUE_TIMED, QUEUE_COUNT };

typedef struct Queue {
    GArray *all; /* int32_t: States, in the order that they were reached */
    uint32_t next;
    Heap novel;     /* places in `all`, the most promising first: those that are novel, or come from a region with a new
                       spot */
    uint64_t ticks; /* spent on them */
} Queue;

typedef struct Repeats Repeats;

typedef struct Search {
    SearchContext shared;
    World *base;
    bool keeps_edges;
    bool stop_at_target; /* a region that wins is not flooded any further */
    GPtrArray *workers;
    GArray *states, *regions, *edges, *spots;
    Map state_index, spot_index, seen;
    Map soonest; /* from a TimeLeft's key and a spot to the most time that has been left there */
    Map fixed;   /* the keys of the states whose World will not be swapped for a familiar one */
    Map places;  /* see is_familiar */
    Map flooded; /* see Worker */
    Map floes;   /* from an Exit's `floe` to one of `representatives` */
    GArray *representatives;
    Repeats *repeats;
    GArray *put_off; /* see puts_off; NULL once something that passes has come to matter */
    bool skipped;    /* some moves have no edge, so a region with no path to the target may still have a way */
    Queue queues[QUEUE_COUNT];
    uint64_t waiting;
    int32_t stranded_in; /* a room that is not followed and had no way straight back, or NONE */
    PlayStats stats;
    size_t bytes;
} Search;

/* `world` is settled. With `keeps_edges`, states are taken strictly in order, so each is reached in the fewest moves.
 */
Search *search_new(Rules rules, MoveCache *cache, const SolveOptions *options, int64_t deadline, const World *world,
                   bool keeps_edges);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Looks at the next batch, if there are states waiting. Returns why it could not, or STOP_NONE. */
StopReason search_advance(Search *search);

size_t search_bytes(const Search *search);

bool region_has(const Search *search, const Region *region, Spot spot);

static inline Region *search_region(const Search *search, int32_t index) {
    return AT(search->regions, Region, index);
}

static inline State *search_state(const Search *search, int32_t index) {
    return AT(search->states, State, index);
}

/* For each region, whether it may have a way to the target: it has one, or leads to a state that is still waiting. */
bool *search_can_win(const Search *search);

#endif
