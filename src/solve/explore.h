/* One thread's look at one state of the puzzle: where the party can go in it, and what it can change. */
#ifndef SOLVE_EXPLORE_H
#define SOLVE_EXPLORE_H

#include "solve/memo.h"

/* What the threads of a search share. None of it changes while they run. */
typedef struct Shared {
    Rules rules;
    Marks *marks;
    Memo *memo;
    const SolveOptions *options;
    int64_t deadline; /* on the monotonic clock */
} Shared;

/* Why the search must end now, or DOUBT_NONE. */
Doubt out_of_time(const Shared *shared);

/* The leader on a spot at a beat of the timeline. */
typedef struct Stand {
    Spot spot;
    uint32_t beat;
    uint32_t source; /* the stand from which the flood came to it */
} Stand;

/* A move from one stand to another, or with `to` NONE, to another state of the puzzle or the target. */
typedef struct Try {
    int32_t from, to;
    Deed deed;
    Upshot upshot;
} Try;

/* The effect of waiting for a timed state to run out. */
enum { EFFECT_WAITED = 1 };

/* What a move has done to an object. */
typedef struct Change {
    uint64_t first; /* its print when it first changed */
    bool lasts;
} Change;

typedef struct Strikable {
    Area area;
    uint32_t tags; /* that it feels */
} Strikable;

typedef struct Explorer {
    const Shared *shared;
    Timeline line, after;
    World *world; /* where moves are played */
    Events *events;
    Memo own;        /* what it has learnt in this state */
    GArray *lessons; /* Lesson: the same, for the shared memo */
    Upshot rescue;   /* of a move that `fell` in this state, once one has been played */
    Tally tally;
    bool planning; /* for a route, which cannot skip from one round of an endless state to the next */
    bool hasty;    /* a flood ends as soon as it has `won` */
    bool sparing;  /* against the clock, it does not try again later what it has tried from the same spot */
    bool won;
    uint32_t sources;
    bool away; /* in another room, where it only looks for the way back */
    /* For moves with no ability, and then with each: a hash of what they depend on, wherever they are made. */
    uint64_t movers[1 + ABILITY_COUNT];
    Map stand_index;
    Map tried; /* from a spot and what is around it to the first beat at which everything was tried there */
    GArray *stands;
    GArray *steps, *effects; /* Try: those with a `to`, in order of `from`, and those without */
    GArray *strikable;       /* Strikable */
    GArray *changes;         /* Change: for each object */
} Explorer;

Explorer *explorer_new(const Shared *shared);
void explorer_free(Explorer *explorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explorer, explorer_free)

/* Takes up a state of the puzzle. */
void explorer_start(Explorer *explorer, const World *world);

/* Fills `stands`, `steps` and `effects` with all that can be reached from some spots, which are then the first
 * stands. False if time or memory ran out. */
bool explorer_flood(Explorer *explorer, const Spot *from, uint32_t count);

/* The beat at which one of `effects` is over, if that makes a difference. Otherwise 0. */
uint32_t moment_of(const Explorer *explorer, const Try *effect);

/* Attempts a move from one of `stands`, and files it among `steps` or `effects`. */
Upshot try_bent(Explorer *explorer, int32_t from, DeedKind kind, int direction, int amount, int bend);

/* moves.c */

/* Fills `strikable` from that World, and with `ever`, with wherever things may come to be later. */
void find_strikable(Explorer *explorer, const World *world, bool ever);

/* Tries all that is worth trying from one of `stands`. */
void look_from(Explorer *explorer, int32_t from);

/* attempt.c */

/* What a move comes to, from the memo or else by playing it. */
Upshot attempt(Explorer *explorer, Stand stand, Deed deed);

/* Plays one of `effects` in `world` and lets it settle. Unless it returns a pilot that has reached the target or is
 * lost, `after` is then the new state's timeline. */
Pilot play_effect(Explorer *explorer, const Try *effect);

#endif
