/* The solver plays a room to find a route to a target, and the soft locks from which there is none.
 *
 * A state is a World with the leader's position left out, known by a hash of its puzzle fields (hash.h) and stored as
 * its difference from the first World. A worker takes one state and watches what it does when left alone, in slices of
 * time (timeline.h). It then floods it (worker.h): from each node, which is a spot at a slice, it tries the moves that
 * a player would (candidates.c). A pilot plays each move with world_step (pilot.h), unless the cache has its result
 * (cache.h). Spots that the party can move between form a region, and a move that changes the puzzle is an exit to
 * another state (regions.h). The search is the graph of those regions, kept in flat arrays that refer to each other by
 * index (search.h). A soft lock is a region with no path to the target. Each answer's path is played again from the
 * start, tick by tick, before it is reported (route.h).
 *
 * All that the solver does to a World besides stepping and copying it is in sim/probe.h. docs/solver.md says what an
 * answer shows. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "sim/probe.h"
#include "solve/assumptions.h"
#include "stored/recordings/inputs.h"

typedef struct Effort {
    uint64_t states; /* regions: a state of the puzzle, with the spots that the party can move between in it */
    uint64_t ticks;
    uint64_t waiting; /* states of the puzzle that are yet to be looked at */
    size_t bytes;
    double seconds;
    float resolution;
} Effort;

/* The results of moves. Searches for one target from one first room may share a cache, one after another. */
typedef struct SolveCache SolveCache;

SolveCache *solve_cache_new(void);
void solve_cache_free(SolveCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolveCache, solve_cache_free)

/* What a search has come across. Whatever is `wanted` and not yet seen counts as mattering, like a target. */
typedef struct Sights {
    gint *lines, *items;   /* for each, whether it has been said, or held */
    int32_t *wanted_lines; /* for each Step, the Line that it says, or NONE */
} Sights;

/* Zero is the default of each. */
typedef struct SolveOptions {
    Target target;
    bool soft_locks;
    bool thorough;    /* for a map: floods the whole of each region, and goes on after the first soft lock */
    bool whole_game;  /* follows doors, instead of only stepping out and back in */
    bool coarse;      /* does not try again at the finer resolution */
    double seconds;   /* no limit */
    size_t bytes;     /* no limit */
    unsigned threads; /* one for each core */
    SolveCache *cache;
    const Sights *sights;
    bool (*should_stop)(void); /* asked now and then, from every thread */
    void (*progress)(const Effort *effort, void *context);
    void *context;
} SolveOptions;

/* NO means that the search was exhausted at the report's resolution. */
typedef enum Answer { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

typedef enum StopReason {
    STOP_NONE,
    STOP_TIME,
    STOP_MEMORY,
    STOP_INTERRUPTED,
    STOP_REPLAY,     /* a way was found, but failed when it was played */
    STOP_ASSUMPTION, /* the search ended, but an assumption could have changed its answer */
    STOP_NOT_ALIKE,  /* never in a Report: objects that were merged turned out to differ, so the search starts again */
    STOP_SCRIPT_READS,    /* the same, for something that was ignored until a script read it */
    STOP_RESPAWN_MATTERS, /* the same, for a respawn point that was ignored and turned out to matter */
    STOP_ONE_WAY,         /* the same, for a room that has to be searched because its door has no way back */
    STOP_EDGES_MATTER,    /* the same, for exits that were left out of a region that then seemed to be a soft lock */
} StopReason;

/* Inputs that have been played in the real game. */
typedef struct Route {
    Inputs *inputs;
    GArray *trail;      /* Vec3: where the leader went in the first room */
    GPtrArray *moves;   /* in words, each thing that it changes */
    uint32_t after;     /* the ticks that were there before the search */
    uint32_t abilities; /* that it uses */
} Route;

/* A copy of a script's EVENT_FAULT. */
typedef struct ScriptError {
    char *message, *file, *traceback;
    int32_t line;
} ScriptError;

typedef struct Report {
    Answer route, soft_lock;
    StopReason stop_reason; /* why an answer that was asked for is unknown */
    Assumptions assumed;    /* those that bear on the answer */
    Route way;
    Route way_to_lock;  /* its last move is the one that causes the soft lock */
    int32_t room;       /* where the search starts */
    bool *followed;     /* for each room, whether it was searched and not only stepped into */
    gint *entered;      /* for each room, whether a move that was played led there */
    GArray *reached;    /* Vec3: where the leader can stand in it */
    GArray *dead_ends;  /* Box: where a loose object is only ever in soft locks */
    ScriptError *error; /* the first that any thread met, or NULL */
    Effort effort;
} Report;

/* `start` must have passed start_check. The search begins after its ticks, and each route has them first. */
Report solve(const Game *game, const Inputs *start, const SolveOptions *options);

void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

#endif
