#include "platform/pacer.h"

#include "base/base.h"

enum { ONE_TICK = 1000000 };

Pacer pacer_start(int64_t now_us) {
    return (Pacer){.last_us = now_us, .owed = ONE_TICK};
}

int pacer_advance(Pacer *pacer, int64_t now_us) {
    int64_t elapsed = now_us - pacer->last_us;
    pacer->last_us = now_us;
    pacer->owed += elapsed > PACER_STALL_US ? ONE_TICK : elapsed * TICKS_PER_SECOND;
    int64_t ticks = pacer->owed / ONE_TICK;
    pacer->owed %= ONE_TICK;
    return clampi(ticks, 0, PACER_MOST_TICKS);
}

float pacer_blend(const Pacer *pacer) {
    return (float)pacer->owed / (float)ONE_TICK;
}
