/* A fork is a point in a move at which play can turn out several ways: a battle, a command, a random number, a level's
 * option or a film that can be cut short. The move's `outcomes` say which way each goes. That number has a digit for
 * each fork, the first lowest, in the base of the fork's number of ways. So 0 is the usual way at all of them. */
#ifndef SOLVE_CHOICES_FORKS_H
#define SOLVE_CHOICES_FORKS_H

#include "sim/probe.h"

typedef struct Pilot Pilot;
typedef struct Hasher Hasher;
typedef struct Rules Rules;

/* The first fork of a move that is not among its `decided`. */
typedef struct NextFork {
    uint32_t key; /* equal for forks from which play goes on alike */
    uint8_t ways; /* 0 if there is none */
    bool last;    /* the move met none after it */
    bool sampled; /* at one of all its forks, some values were left out */
} NextFork;

typedef enum BattlePlan {
    PLAN_NONE,
    PLAN_WIN,
    PLAN_LOSE,
    PLAN_FLEE,
    PLAN_ATTACK, /* this and the next are played until the battle's steps have changed something */
    PLAN_WAIT,
    PLAN_HURT,
    PLAN_SPEND,
} BattlePlan;

/* A pilot's way through the forks of its move. */
typedef struct Forks {
    uint32_t outcomes; /* the digits that are left */
    uint32_t met, decided;
    const Hasher *hasher; /* optional; for `next.key` */
    NextFork next;
    bool in_event; /* one was more than a plain battle with an enemy of the room */
    bool trial;    /* it takes the usual way, and only wants to see where a plan leads */
    bool gave_up;  /* the party's next respawn follows a defeat */
    /* The battle. */
    BattlePlan plan;
    bool acted; /* on the plan, at the menu of orders */
    int32_t item;
    uint64_t holdings; /* when the plan was made */
    /* 1 more than the way that was picked for the command, level or film that is under way, or 0. */
    uint32_t way;
    /* This tick's draws, as FORCED_DRAW has them. */
    uint64_t draws, place;
    bool lucky; /* the generator would have given something else */
} Forks;

/* Picks one of `ways`, from 0. */
uint32_t fork_pick(Pilot *pilot, uint32_t ways);

/* Plays with these `outcomes`, and returns the fork after the first `decided`. It `is_new` unless those outcomes have
 * been played already. */
typedef NextFork (*PlayForks)(void *context, uint32_t outcomes, uint32_t decided, bool is_new);

/* Plays every other way, given the `first` fork of the usual one. If there are too many, it notes an assumption. */
void walk_forks(const Rules *rules, NextFork first, PlayForks play, void *context);

/* Of the puzzle state, with the event or battle that is under way. */
uint64_t situation_hash(const Hasher *hasher, const Game *game, const World *world);

/* Plays one tick, having added to `input` what takes the forks their way. */
void forks_step(Pilot *pilot, TfInput *input);

/* For play whose forks are not searched, such as while a room is only watched. */
void forks_pass_over(const Pilot *pilot);

/* battles.c */
void steer_battle(Pilot *pilot, TfInput *input);

/* draws.c: see Events.decide. */
uint64_t decide_draw(void *decider, const Draw *draw);

/* Presses a key, unless one has to be let go first. TF_UNBOUND is no key. */
static inline uint32_t fresh_press(const World *world, TfKey key) {
    return world->input.held || key == TF_UNBOUND ? 0 : TF_BIT(key);
}

#endif
