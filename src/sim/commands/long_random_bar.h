#ifndef SIM_COMMANDS_LONG_RANDOM_BAR_H
#define SIM_COMMANDS_LONG_RANDOM_BAR_H

#include "sim/commands/command.h"

enum { LONG_BAR_POINTS_MAX = 7 };

typedef struct LongRandomBar {
    int32_t timer, points;
    float from;
    int32_t need;
} LongRandomBar;

typedef struct LongRandomBarState {
    int32_t step; /* ticks since the cursor set off */
    int32_t next; /* the first mark that is neither hit nor missed */
    int32_t hits;
    uint32_t hit; /* a bit for each mark */
    int32_t places[LONG_BAR_POINTS_MAX];
} LongRandomBarState;

/* The steps in which a press hits that mark, as they are drawn. */
Window long_bar_window(const Command *command, const LongRandomBar *bar, int32_t place);

#endif
