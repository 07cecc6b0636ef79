/* The results of practising one command. */
#ifndef PLAYER_DRILL_TALLY_H
#define PLAYER_DRILL_TALLY_H

#include "sim/commands/command.h"

#include <glib.h>

enum { TALLY_BINS = 41 };

typedef struct Tally {
    int tries, successes, streak, best_streak;
    bool succeeded; /* the last try */
    char last[96];  /* and how it went, in words */
    /* Once a try has had a window, `samples` are ticks from its middle. Until then they are presses a second. */
    bool timed;
    Window window;
    GArray *samples; /* double */
} Tally;

/* Bin i counts the `step` whole values from first + i * step. The two at the ends also count all beyond them. */
typedef struct Histogram {
    int first, step, bins, tallest;
    int counts[TALLY_BINS];
} Histogram;

Tally tally_new(void);
void tally_clear(Tally *tally);

/* `command` is as it finished, after this many presses. */
void tally_add(Tally *tally, const Command *command, int presses);

Histogram tally_histogram(const Tally *tally);

/* The mean in words, or "" with no samples. Free with g_free. */
char *tally_mean(const Tally *tally);

/* The counts, the mean and the histogram, as lines of text. */
void tally_print(const Tally *tally, GString *out);

#endif
