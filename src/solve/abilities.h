/* A game's abilities, sorted by the kind of move that uses them. All of it comes from their rows. */
#ifndef SOLVE_ABILITIES_H
#define SOLVE_ABILITIES_H

#include "sim/probe.h"

typedef struct AbilityList {
    int32_t count;
    int32_t items[ABILITIES_MAX];
} AbilityList;

typedef struct AbilityTable {
    int32_t count;
    AbilityList taps;              /* they begin with a tap, and leave the leader where it is */
    AbilityList dashes;            /* they begin with a tap, and carry it along */
    AbilityList flights;           /* they are held, and last for one move */
    AbilityList holds;             /* they are held from one move to the next */
    AbilityList aimed_holds;       /* they are held to strike, and let go within one move; some are in `holds` too */
    AbilityList air_jumps;         /* they begin with a press of jump in the air */
    uint32_t own;                  /* the set of the game's own, whose rows say little of what they do */
    uint32_t carriers;             /* the set of those that may take the leader through the air */
    uint32_t tags[ABILITIES_MAX];  /* for each, its own and those of its improvements */
    uint32_t needs[ABILITIES_MAX]; /* for each, the set of it and its prerequisites */
    Reach reach[ABILITIES_MAX];
    float longest_strike; /* the greatest length of reach among the taps and the aimed holds */
} AbilityTable;

AbilityTable ability_table(const Game *game);

#endif
