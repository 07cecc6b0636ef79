/* Plays a room to find a way to a target, and the states that have no way left. It has no model of the rules: every
 * move that it knows of, it has made with step. docs/solver.md says how. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "compile/target.h"
#include "sim/world.h"
#include "stored/recordings/inputs.h"

#include <signal.h>

typedef struct Effort {
    uint64_t states; /* places: a state of the puzzle, with the spots that the party can move between in it */
    uint64_t ticks;
    uint64_t waiting; /* states of the puzzle that are yet to be looked at */
    size_t bytes;
    double seconds;
    float resolution;
} Effort;

/* What searches have learnt of moves. Those for one target from one first room may share it, one after another. */
typedef struct SolveCache SolveCache;

SolveCache *solve_cache_new(void);
void solve_cache_free(SolveCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SolveCache, solve_cache_free)

/* Zero is the default of each. */
typedef struct SolveOptions {
    Target target;
    bool soft_locks;
    bool thorough;    /* for a map: sees the whole of each place, and goes on after the first soft lock */
    bool whole_game;  /* follows doors, instead of only stepping out and back in */
    bool coarse;      /* does not try again at the finer resolution */
    double seconds;   /* no limit */
    size_t bytes;     /* no limit */
    unsigned threads; /* one for each core */
    SolveCache *cache;
    const volatile sig_atomic_t *stop;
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
    STOP_REPLAY,    /* a way was found, and did not play */
    STOP_NOT_ALIKE, /* never in a Report: objects that were taken to be alike are not, so the search starts again */
    STOP_RESPAWN_MATTERS, /* likewise: the respawn point was taken not to matter, and it does */
} StopReason;

/* It has been played in the real game. */
typedef struct Route {
    Inputs *inputs;
    GArray *trail;      /* Vec3: where the leader went in the first room */
    GPtrArray *moves;   /* in words, each thing that it changes */
    uint32_t after;     /* the ticks that were there before the search */
    uint32_t abilities; /* that it uses */
} Route;

typedef struct Report {
    Answer route, soft_lock;
    StopReason stop_reason; /* why an answer that was asked for is unknown */
    Route way;
    Route way_to_lock; /* into the soft lock; its last move is the one that ruins the room */
    int32_t room;      /* the first */
    GArray *reached;   /* Vec3: where the leader can stand in it */
    GArray *dead_ends; /* Box: where a loose object is only ever in soft locks */
    Effort effort;
} Report;

/* `start` must have passed start_check. The search begins after its ticks, and each route has them first. */
Report solve(const Game *game, const Inputs *start, const SolveOptions *options);

void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

#endif
