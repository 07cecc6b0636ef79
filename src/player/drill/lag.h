/* Measures how late the display is, from presses in time with a steady beat that is only seen. */
#ifndef PLAYER_DRILL_LAG_H
#define PLAYER_DRILL_LAG_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LAG_BEAT = 60,   /* ticks; one falls whenever `ticks` is a multiple of it */
    LAG_WARM_UP = 4, /* presses that find the rhythm and are not counted */
    LAG_PRESSES = 15,
};

typedef enum LagVerdict { LAG_MEASURING, LAG_MEASURED, LAG_ERRATIC, LAG_AHEAD, LAG_TOO_LONG } LagVerdict;

/* Starts zeroed. */
typedef struct LagMeter {
    int32_t ticks;
    int presses; /* the warm-up's included */
    int32_t offsets[LAG_PRESSES];
    LagVerdict verdict;
    int32_t lag; /* if measured */
} LagMeter;

void lag_tick(LagMeter *meter, bool pressed);

/* The verdict as a sentence. Free with g_free. */
char *lag_text(const LagMeter *meter);

#endif
