/* Games of many small rooms, for timing the search of a whole game. */
#ifndef BENCH_DUNGEON_H
#define BENCH_DUNGEON_H

#include "sim/game.h"

/* A row of rooms. Each has a chest of berries and a gate, whose key lies in that room or in one of the three before it.
 * The first has an inn that charges, and the game ends in the last. There is no soft lock. NULL if it cannot be written
 * to a temporary folder. Free with g_free. */
Game *dungeon_game(int rooms, uint32_t seed);

#endif
