/* Which values of a counter the game can tell apart. */
#ifndef SOLVE_COUNTERS_SCALE_H
#define SOLVE_COUNTERS_SCALE_H

#include "sim/probe.h"
#include "solve/map.h"

typedef struct Scale {
    GArray *marks;  /* int64_t, in order: something tells the values below each from the rest */
    int64_t dense;  /* every value from 0 to this is told apart as well */
    int64_t period; /* so are its remainders by this, which is at least 1 */
    bool opaque;    /* it goes into a script, or into arithmetic that cannot be followed */
    bool pinpoint;  /* something asks for one exact amount */
    bool rises, falls;
    GArray *steps;       /* int64_t: the amount by which each transfer changes it, or 0 if that is worked out */
    int64_t least, most; /* the values beyond these count as one */
} Scale;

/* One for each counter, and one after them with no marks at all. */
Scale *scales_new(const Game *game);
void scales_free(Scale *scales);

/* These fill them, in this order. The last takes every Transfer again. */
void scales_note_transfer(const Game *game, Scale *scales, Transfer transfer);
void scales_note_condition(const Game *game, Scale *scales, Expression expression);
void scales_note_value(const Game *game, Scale *scales, Expression expression);
void scales_finish(const Game *game, Scale *scales, const GArray *transfers, const World *start);

/* For comparisons.c. */
void scale_add_mark(Scale *scale, int64_t mark);

/* The counter that the operation reads, or NONE. */
int32_t counter_read_by(const Game *game, Op op);

/* Whether the expression is always the same number. */
bool is_constant(const Game *game, Expression expression, int64_t *value);

/* Turns a transfer that sets a counter to itself plus a number into one that adds, and works out a constant amount. */
Transfer simplest_transfer(const Game *game, Transfer transfer);

/* The value that stands for all that count as one with this. */
static inline int64_t scale_merge(const Scale *scale, int64_t value) {
    int64_t edge = CLAMP(value, scale->least, scale->most);
    return value == edge ? value : edge + (value - edge) % scale->period;
}

/* Whether doing something again may change it again. */
static inline bool scale_can_repeat(const Scale *scale) {
    return scale->rises || scale->falls || scale->opaque;
}

/* How many marks are at or below the value. */
uint32_t scale_interval(const Scale *scale, int64_t value);

/* How often `step` can be added before anything can tell the difference. INT64_MAX if nothing ever can. */
int64_t scale_repeats(const Scale *scale, int64_t value, int64_t step);

#endif
