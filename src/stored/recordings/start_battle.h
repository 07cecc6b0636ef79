/* The battle that a start names: a list of the game's enemies, an enemy object in a room, or a `battle` step. */
#ifndef STORED_RECORDINGS_START_BATTLE_H
#define STORED_RECORDINGS_START_BATTLE_H

#include "sim/world.h"
#include "stored/recordings/start_names.h"

typedef struct StartBattle {
    Lineup lineup;         /* empty for an object's or a step's battle, or for none */
    int32_t room, object;  /* or NONE */
    const Encounter *step; /* that of a step, or NULL */
} StartBattle;

/* The scope's room is the one that the start names, or NONE. Adds a problem if the game has no such battle. */
StartBattle start_battle_find(Scope scope, const Start *start, Problems *problems);

/* Begins it, if there is one, in a World that has not been stepped. False if the World is in the wrong room for it. */
bool start_battle_begin(const Game *game, World *world, const StartBattle *battle);

#endif
