/* How each trial went, and the report on them all. */
#ifndef TOOLS_BATTLE_TRIALS_H
#define TOOLS_BATTLE_TRIALS_H

#include "sim/world.h"
#include "tools/tools.h"

typedef enum Verdict {
    VERDICT_WON,
    VERDICT_LOST,
    VERDICT_FLED,
    VERDICT_INTERRUPTED, /* a step left the room or ended the game */
    VERDICT_UNFINISHED,
    VERDICT_COUNT,
} Verdict;

typedef enum Measure {
    MEASURE_TURNS,
    MEASURE_HEALTH,
    MEASURE_FALLEN,
    MEASURE_POINTS,
    MEASURE_ITEMS,
    MEASURE_COUNT
} Measure;

typedef struct Rate {
    int64_t tries, successes;
} Rate;

typedef struct Trial {
    Verdict verdict;
    int32_t measures[MEASURE_COUNT];
    Rate commands, blocks;
    bool faulted;
} Trial;

/* The health that the party's fighters have in all. */
int32_t party_health(const Battle *battle);

/* Prints the report. `start` is the World that each trial began in. */
void trials_report(const TrialsCommand *command, const Game *game, const World *start, const Trial *trials);

#endif
