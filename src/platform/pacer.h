/* Turns the time between frames into whole ticks, 60 a second at any refresh rate. */
#ifndef PLATFORM_PACER_H
#define PLATFORM_PACER_H

#include <stdint.h>

enum {
    PACER_MOST_TICKS = 6,   /* in one frame, so under 10 frames a second the game slows down */
    PACER_STALL_US = 250000 /* a longer frame is a stall, and is worth one tick */
};

typedef struct Pacer {
    int64_t last_us;
    int64_t owed; /* millionths of a tick, so that nothing is lost to rounding */
} Pacer;

/* The first frame is due one tick. */
Pacer pacer_start(int64_t now_us);

/* How many ticks to run before drawing the frame of this moment. */
int pacer_advance(Pacer *pacer, int64_t now_us);

/* How far that frame lies between the last two ticks, from 0 to 1. */
float pacer_blend(const Pacer *pacer);

#endif
