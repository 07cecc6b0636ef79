#include "player/drill/tally.h"

#include <math.h>
#include <stdlib.h>

enum { TICKS_A_SECOND = 60, MARGIN = 10, RATE_BINS = 21, BAR_MOST = 40 };

Tally tally_new(void) {
    return (Tally){.samples = g_array_new(false, false, sizeof(double))};
}

void tally_clear(Tally *tally) {
    g_clear_pointer(&tally->samples, g_array_unref);
}

static const char *plural(int count) {
    return abs(count) == 1 ? "" : "s";
}

static void add_timed(Tally *tally, const Command *command) {
    if (!tally->timed) {
        g_array_set_size(tally->samples, 0);
    }
    tally->timed = true;
    tally->window = (Window){-((command->width - 1) / 2), command->width / 2};
    double offset = command->offset;
    g_array_append_val(tally->samples, offset);
    const char *side = command->offset < 0 ? "early" : "late";
    if (command->miss) {
        g_snprintf(tally->last, sizeof tally->last, "%d tick%s %s, %d outside the window", abs(command->offset),
                   plural(command->offset), side, abs(command->miss));
    } else if (!tally->succeeded) {
        g_strlcpy(tally->last, "The last press was in time, but the command failed", sizeof tally->last);
    } else if (command->offset) {
        g_snprintf(tally->last, sizeof tally->last, "%d tick%s %s, inside the window", abs(command->offset),
                   plural(command->offset), side);
    } else {
        g_strlcpy(tally->last, "Dead centre", sizeof tally->last);
    }
}

void tally_add(Tally *tally, const Command *command, int presses) {
    tally->succeeded = command->outcome == OUTCOME_SUCCESS;
    tally->tries++;
    tally->successes += tally->succeeded;
    tally->streak = tally->succeeded ? tally->streak + 1 : 0;
    tally->best_streak = MAX(tally->best_streak, tally->streak);
    if (command->timed) {
        add_timed(tally, command);
    } else if (tally->timed) {
        g_strlcpy(tally->last, "Not the right input, so there is nothing to time", sizeof tally->last);
    } else {
        double seconds = (double)command->tick / TICKS_A_SECOND;
        double rate = presses / seconds;
        g_array_append_val(tally->samples, rate);
        g_snprintf(tally->last, sizeof tally->last, "%d press%s in %.1f seconds", presses, presses == 1 ? "" : "es",
                   seconds);
    }
}

Histogram tally_histogram(const Tally *tally) {
    Histogram histogram = {.step = 1, .bins = RATE_BINS};
    if (tally->timed) {
        histogram.bins = TALLY_BINS;
        histogram.step = (tally->window.last - tally->window.first + 2 * MARGIN) / TALLY_BINS + 1;
        histogram.first = -(histogram.step * TALLY_BINS / 2);
    }
    for (guint i = 0; i < tally->samples->len; i++) {
        int value = (int)lround(g_array_index(tally->samples, double, i));
        int bin = clampi((value - histogram.first) / histogram.step, 0, histogram.bins - 1);
        histogram.counts[bin]++;
        histogram.tallest = MAX(histogram.tallest, histogram.counts[bin]);
    }
    return histogram;
}

char *tally_mean(const Tally *tally) {
    double sum = 0;
    for (guint i = 0; i < tally->samples->len; i++) {
        sum += g_array_index(tally->samples, double, i);
    }
    if (!tally->samples->len) {
        return g_strdup("");
    }
    double mean = sum / tally->samples->len;
    if (!tally->timed) {
        return g_strdup_printf("%.1f presses a second", mean);
    }
    return fabs(mean) < 0.05 ? g_strdup("dead centre")
                             : g_strdup_printf("%.1f ticks %s", fabs(mean), mean < 0 ? "early" : "late");
}

void tally_print(const Tally *tally, GString *out) {
    g_autofree char *mean = tally_mean(tally);
    g_string_append_printf(out, "%d of %d, streak %d, best streak %d, mean %s\n", tally->successes, tally->tries,
                           tally->streak, tally->best_streak, mean);
    if (tally->timed) {
        g_string_append_printf(out, "  Ticks from the middle of the window (|), which is %+d to %+d:\n",
                               tally->window.first, tally->window.last);
    } else {
        g_string_append(out, "  Presses a second:\n");
    }
    Histogram histogram = tally_histogram(tally);
    for (int bin = 0; bin < histogram.bins; bin++) {
        int low = histogram.first + bin * histogram.step;
        int count = histogram.counts[bin];
        bool inside = tally->timed && low + histogram.step > tally->window.first && low <= tally->window.last;
        if (!count && !inside) {
            continue;
        }
        const char *beyond = bin == histogram.bins - 1 ? ">=" : bin == 0 && tally->timed ? "<=" : "";
        g_string_append_printf(out, tally->timed ? "  %2s %+4d %c" : "  %2s %4d %c", beyond, low, inside ? '|' : ' ');
        if (count) {
            gsize length = (gsize)MAX(1, count * BAR_MOST / MAX(histogram.tallest, BAR_MOST));
            g_autofree char *bar = g_strnfill(length, '#');
            g_string_append_printf(out, " %s %d", bar, count);
        }
        g_string_append_c(out, '\n');
    }
}
