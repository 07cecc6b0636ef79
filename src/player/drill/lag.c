#include "player/drill/lag.h"

#include "trefoil/input.h"

#include <glib.h>
#include <stdlib.h>

enum {
    EARLIEST = 20,   /* a press further ahead of a beat than this is late for the one before */
    NEAR = 3,        /* ticks from the median, */
    NEAR_LEAST = 11, /* within which this many presses must be */
    AHEAD_MOST = 4,  /* people tap a little ahead of a beat, which on a quick display is no lag */
};

static int compare(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static LagVerdict judge(LagMeter *meter) {
    qsort(meter->offsets, LAG_PRESSES, sizeof *meter->offsets, compare);
    int32_t median = meter->offsets[LAG_PRESSES / 2];
    int near = 0;
    for (int i = 0; i < LAG_PRESSES; i++) {
        near += abs(meter->offsets[i] - median) <= NEAR;
    }
    meter->lag = MAX(median, 0);
    if (near < NEAR_LEAST) {
        return LAG_ERRATIC;
    }
    return median < -AHEAD_MOST ? LAG_AHEAD : median > TF_LAG_MAX ? LAG_TOO_LONG : LAG_MEASURED;
}

void lag_tick(LagMeter *meter, bool pressed) {
    meter->ticks = (meter->ticks + 1) % (2 * LAG_BEAT);
    if (!pressed || meter->verdict != LAG_MEASURING || meter->presses++ < LAG_WARM_UP) {
        return;
    }
    meter->offsets[meter->presses - LAG_WARM_UP - 1] = (meter->ticks + EARLIEST) % LAG_BEAT - EARLIEST;
    if (meter->presses == LAG_WARM_UP + LAG_PRESSES) {
        meter->verdict = judge(meter);
    }
}

char *lag_text(const LagMeter *meter) {
    switch (meter->verdict) {
    case LAG_MEASURED:
        return g_strdup_printf("The lag is %d tick%s (%d ms).", meter->lag, meter->lag == 1 ? "" : "s",
                               (meter->lag * 1000 + 30) / 60);
    case LAG_ERRATIC:
        return g_strdup("The presses were too uneven to measure by.");
    case LAG_AHEAD:
        return g_strdup("The presses came well ahead of the beat.");
    case LAG_TOO_LONG:
        return g_strdup("The presses came over half a second after the beat.");
    default:
        return g_strdup("Not measured: there were too few presses.");
    }
}
