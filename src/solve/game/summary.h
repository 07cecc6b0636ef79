/* A summary is the search of one room from one arrival, up to its doors. It lists the departures: the Worlds in which
 * the party can leave. It holds for every arrival that is the same in the parts of the World that the room's play has
 * used, so a room is searched once however much changes elsewhere. */
#ifndef SOLVE_GAME_SUMMARY_H
#define SOLVE_GAME_SUMMARY_H

#include "solve/search.h"

/* What all the summaries of one room share. */
typedef struct RoomMemory {
    MoveCache moves;
    uint8_t *used;                    /* for each part of the World; see probe_part_count */
    uint32_t used_count;              /* it only grows */
    bool merge_alike, ignore_respawn; /* whether these assumptions still hold here; see hasher_new */
    bool exact_respawn;               /* see respawn_hash */
} RoomMemory;

/* What all the summaries at one resolution share. */
typedef struct Summariser {
    Rules rules;
    const SolveOptions *options;
    int64_t deadline;
    uint8_t *uses; /* where the rules' Game notes them; see script_reads.h */
    Hasher *hasher;
    const World *base; /* that Worlds are packed against */
    RoomMemory *rooms;
    Effort effort;
} Summariser;

Summariser *summariser_new(Rules rules, const SolveOptions *options, int64_t deadline, uint8_t *uses,
                           const World *base);
void summariser_free(Summariser *summariser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Summariser, summariser_free)

StopReason summariser_out_of_time(const Summariser *summariser);

/* Identifies a World in which the party has just arrived. */
uint64_t arrival_key(const Summariser *summariser, const World *world);

/* The same, but only by what its room has used so far. */
uint64_t summary_key(const Summariser *summariser, const World *world);

World *unpacked(const Summariser *summariser, const uint32_t *packed);

/* What a region of a summary's search is, if it is not the index of a departure. */
enum { REGION_INSIDE = -1, REGION_WINS = -2 };

typedef struct RoomSummary {
    int32_t room;
    uint32_t *start; /* packed */
    bool keeps_edges;
    bool every_edge;       /* see Rules */
    bool passes_target;    /* it looks for departures even where the target can be reached */
    Search *search;        /* NULL before its first batch, and after summary_shrink */
    GPtrArray *departures; /* packed Worlds */
    Map departure_index;
    GArray *regions; /* int32_t */
    GArray *edges;   /* Edge: the search's, which outlast it */
    uint32_t round;  /* how often its search has begun */
    bool wins, complete;
    uint64_t work; /* about as many ticks as its search has cost */
    size_t bytes;
} RoomSummary;

RoomSummary *summary_new(const Summariser *summariser, const World *start, bool keeps_edges);
void summary_free(RoomSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoomSummary, summary_free)

/* Searches one more batch. That may add to what the room has used, or begin the regions anew. */
StopReason summary_advance(Summariser *summariser, RoomSummary *summary);

/* Frees a complete summary's search, which only a route through it needs. */
void summary_shrink(RoomSummary *summary);

/* For each region, whether it may have a way to the target, given that of each departure. */
bool *summary_can_win(const RoomSummary *summary, const bool *departures);

/* The World in which a party that arrived in `arrival` leaves by that departure. */
World *summary_depart(const Summariser *summariser, const RoomSummary *summary, uint32_t departure,
                      const World *arrival);

/* Plays on from a departure until the party is ready in the next room. `route` is optional. */
Pilot enter_room(const Rules *rules, World *world, Events *events, Route *route, Forks forks);

#endif
