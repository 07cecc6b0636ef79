/* The moves that are made through a menu or by asking for help, and the other ways in which a move can turn out. */
#ifndef SOLVE_CHOICES_CHOICES_H
#define SOLVE_CHOICES_CHOICES_H

#include "solve/cache.h"

typedef struct Worker Worker;

/* A worker's memory of one flood. */
typedef struct Choices {
    GArray *menu;     /* PlayerMove: what is worth doing in the pause menu */
    bool helps;       /* some help in the room has steps that act */
    Map idle;         /* how often a move has done nothing, by the move and the slice */
    Map forked;       /* from a move's usual result to the first of its `branches` */
    GArray *branches; /* Branch: each list ends with one whose `outcomes` are 0 */
} Choices;

/* Call it as a flood begins. */
void choices_start(Worker *worker);
void choices_clear(Choices *choices);

/* Tries help and the pause menu from one of `nodes`. */
void try_choices(Worker *worker, int32_t from);

/* Adds every other way in which a move can turn out, given its usual result. */
void try_outcomes(Worker *worker, int32_t from, PlayerMove move, MoveResult usual);

/* Plays a MOVE_MENU. */
void pilot_use_menu(Pilot *pilot, PlayerMove move);

/* A hash of what these moves can change or depend on, beyond flags, items and the party. */
typedef struct ChoiceState {
    GArray *worn; /* int32_t: the Items whose wearing matters */
    bool wounds;  /* whether being hurt does */
} ChoiceState;

ChoiceState choice_state_new(const Rules *rules);
uint64_t choice_state_hash(const ChoiceState *state, const Game *game, const World *world);

#endif
