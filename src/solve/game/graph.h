/* The search of a whole game. Its graph has a vertex for each way in which the party can arrive in a room, and an edge
 * for each departure in that arrival's summary. Summaries are searched a batch at a time, as they are needed. */
#ifndef SOLVE_GAME_GRAPH_H
#define SOLVE_GAME_GRAPH_H

#include "solve/game/summary.h"

/* Where a departure leads, if not to a Visit. */
enum { LEADS_NOWHERE = -1, LEADS_TO_TARGET = -2 };

typedef struct Visit {
    uint64_t key;
    uint32_t *world; /* packed */
    int32_t room;
    int32_t parent;   /* the Visit from which it was first reached, or NONE */
    int32_t progress; /* how many flags, items and abilities the party has gained */
    int32_t summary;
    GArray *next;   /* int32_t: for each departure of its summary that has been followed */
    GArray *others; /* Edge: from such a departure to where else it leads, if the arrival has forks */
    bool queued;
} Visit;

typedef struct GraphRoom {
    GArray *visits;      /* int32_t */
    GArray *summaries;   /* int32_t */
    Map summary_index;   /* by summary_key */
    uint32_t used_count; /* of its RoomMemory, when those keys were made */
} GraphRoom;

/* Which summary a search for a route takes next. */
typedef enum Strategy {
    STRATEGY_NEWEST_ROOM,
    STRATEGY_MOST_PROGRESS,
    STRATEGY_LEAST_WORK,
    STRATEGY_COUNT,
} Strategy;

typedef struct OpenSummary {
    int32_t summary;
    int32_t progress; /* the most of any of its Visits */
} OpenSummary;

typedef struct GameGraph {
    Summariser *summariser;
    bool keeps_edges; /* for soft locks: every summary is completed, the oldest first */
    GArray *visits;
    GPtrArray *summaries;
    GraphRoom *rooms;
    Map visit_index;
    GArray *open;        /* OpenSummary: those that are not complete, the oldest first */
    GSequence *unlinked; /* the Visits whose summaries have departures that they have not followed */
    GArray *winners;     /* int32_t: the Visits from which the target is reached with no other in between */
    int32_t newest;      /* the first Visit to the room that was found last */
    uint64_t spent[STRATEGY_COUNT];
    Events *events;
    size_t bytes;
} GameGraph;

GameGraph *graph_new(Summariser *summariser, const World *start, bool keeps_edges);
void graph_free(GameGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameGraph, graph_free)

static inline Visit *graph_visit(const GameGraph *graph, int32_t index) {
    return AT(graph->visits, Visit, index);
}

static inline RoomSummary *graph_summary(const GameGraph *graph, int32_t visit) {
    return graph->summaries->pdata[graph_visit(graph, visit)->summary];
}

/* How many summaries and Visits are yet to be looked at. */
uint64_t graph_waiting(const GameGraph *graph);

size_t graph_bytes(const GameGraph *graph);

/* Does the next piece of work. Returns why it could not, or STOP_NONE. */
StopReason graph_advance(GameGraph *graph);

/* One way in which the events of an arrival can turn out. */
typedef struct Entering {
    uint32_t outcomes;
    int32_t leads; /* LEADS_NOWHERE if the graph has no such Visit */
} Entering;

/* Each Entering of a World that is leaving, the usual one first. */
GArray *graph_find(GameGraph *graph, const World *world);

/* For each Visit, whether it may have a way to the target. */
bool *graph_can_win(const GameGraph *graph);

#endif
