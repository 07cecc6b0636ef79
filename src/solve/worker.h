/* A worker is one thread's working memory. It floods one state at a time, to find where the party can go in it and what
 * it can change. */
#ifndef SOLVE_WORKER_H
#define SOLVE_WORKER_H

#include "solve/choices/choices.h"

/* What the threads of a search share. None of it changes while they run. */
typedef struct SearchContext {
    Rules rules;
    Hasher *hasher;
    MoveCache *cache;
    const SolveOptions *options;
    int64_t deadline; /* on the monotonic clock */
} SearchContext;

/* Why the search must end now, or STOP_NONE. */
StopReason out_of_time(const SearchContext *shared);

/* The leader on a spot at a slice of the timeline. */
typedef struct FloodNode {
    Spot spot;
    uint32_t slice;
    uint32_t source; /* the starting node from which the flood reached it */
} FloodNode;

/* A move from one node to another or, if `to` is NONE, to another state or the target. */
typedef struct Transition {
    int32_t from, to;
    PlayerMove move;
    MoveResult result;
} Transition;

/* The effect of waiting for a timed state to run out. */
enum { EFFECT_WAITED = 1 };

/* What a move has done to an object. */
typedef struct Change {
    uint64_t first; /* its hash when it first changed */
    bool lasts;
} Change;

typedef struct Strikable {
    Area area;
    uint32_t tags; /* of the strikes that it reacts to */
    bool scripted; /* so a game's own ability may make something of it */
} Strikable;

typedef struct Steering Steering;

typedef struct Worker {
    const SearchContext *shared;
    Timeline line, after;
    World *world; /* where moves are played */
    Events *events;
    Steering *steering;
    Choices choices;
    MoveCache own_cache;         /* the moves played in this state */
    uint32_t cursor, own_cursor; /* see cache_find */
    GArray *new_entries;         /* CacheEntry: the same moves, to be merged into the shared cache */
    MoveResult fall_result;      /* of a move that `fell` in this state, once one has been played */
    PlayStats stats;
    bool planning;       /* for a route, which cannot skip from one round of an endless state to the next */
    bool stop_at_target; /* a flood ends as soon as it has `won` */
    bool skip_retries;   /* in a timed state, moves that were tried from a spot are not tried again at later slices */
    /* Optional: the nodes of timed states that earlier floods have looked from, by their spots and futures. Only
     * waiting is tried from those again, and only with `skip_retries`. */
    const Map *flooded;
    bool met_flooded;
    GArray *looked; /* uint64_t: the same for each other node, if there is `flooded` */
    bool unhurried; /* no move is tried only to save time */
    bool won;
    uint32_t sources;
    bool away; /* in another room, where it only looks for the way back */
    /* A hash of what a move depends on in the party: first for moves with no ability, then for each ability. */
    uint64_t party_hashes[1 + ABILITIES_MAX];
    Map node_index;
    Map tried;   /* from a spot and its surroundings to the first slice at which all moves were tried there */
    Map waited;  /* the nodes that waiting leads to */
    Heap agenda; /* see next_node */
    GArray *nodes;
    GArray *steps, *effects; /* Transition: those with a `to`, and those without */
    GArray *strikable;       /* Strikable */
    GArray *changes;         /* Change: for each object */
} Worker;

Worker *worker_new(const SearchContext *shared);
void worker_free(Worker *worker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Worker, worker_free)

/* Begins work on a state. */
void worker_start(Worker *worker, const World *world);

/* Fills `nodes`, `steps` and `effects` with all that can be reached from some spots, which are then the first
 * nodes. False if time or memory ran out. */
bool worker_flood(Worker *worker, const Spot *from, uint32_t count);

/* The slice at which one of `effects` is over, if that makes a difference. Otherwise 0. */
uint32_t moment_of(const Worker *worker, const Transition *effect);

/* Attempts a move from one of `nodes`, and adds it to `steps` or `effects`. */
MoveResult try_move(Worker *worker, int32_t from, PlayerMove move);

/* The second half of that, for a move whose result is known. */
void add_transition(Worker *worker, int32_t from, PlayerMove move, MoveResult result);

/* candidates.c */

/* Fills `strikable` from that World. With `ever`, it also covers wherever objects may be later in the timeline. */
void find_strikable(Worker *worker, const World *world, bool ever);

/* Whether the party can begin to use the ability now. */
bool can_use(const Worker *worker, const World *world, int32_t ability);

/* Whether the spot is in another room, and farther in than the way back is looked for. */
bool is_too_far_away(const Worker *worker, Spot spot);

/* Tries all that is worth trying from one of `nodes`. */
void look_from(Worker *worker, int32_t from);

/* attempt.c */

/* The result of a move, from the cache or else by playing it. */
MoveResult attempt(Worker *worker, FloodNode node, PlayerMove move);

/* Plays one of `effects` in `world` and lets it settle. Unless it returns a pilot that has reached the target or is
 * lost, `after` is then the new state's timeline. */
Pilot play_effect(Worker *worker, const Transition *effect);

/* Whether one of `effects` is known only to push a loose object, and to leave the leader where its result says. If so,
 * sets the `change` for timeline_key_plus, and where the object comes to rest. */
bool recall_push(Worker *worker, const Transition *effect, uint64_t *change, Box *rest);

#endif
