#include "solve/counters/scale.h"

#include <stdlib.h>

enum {
    SHIFTED_MARKS_MOST = 32,
    PAYMENTS_MOST = 100, /* of one toll, or of anything else that is not paid for goods */
    OPAQUE_FIRST = 64,   /* an opaque counter has a mark after this many of its largest steps, */
    OPAQUE_LAST = 1024,  /* and at each doubling up to this many */
};

Scale *scales_new(const Game *game) {
    Scale *scales = g_new0(Scale, (gsize)counter_of_health(game) + 2);
    for (int32_t i = 0; i <= counter_of_health(game); i++) {
        scales[i] = (Scale){
            .marks = ARRAY_OF(int64_t), .steps = ARRAY_OF(int64_t), .period = 1, .least = INT64_MIN, .most = INT64_MAX};
    }
    return scales;
}

void scales_free(Scale *scales) {
    for (Scale *scale = scales; scale->marks; scale++) {
        g_array_unref(scale->marks);
        g_array_unref(scale->steps);
    }
    g_free(scales);
}

static int64_t mark_at(const Scale *scale, uint32_t index) {
    return *AT(scale->marks, int64_t, index);
}

uint32_t scale_interval(const Scale *scale, int64_t value) {
    uint32_t low = 0;
    for (uint32_t high = scale->marks->len; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (mark_at(scale, middle) <= value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void scale_add_mark(Scale *scale, int64_t mark) {
    uint32_t place = scale_interval(scale, mark);
    if (place == 0 || mark_at(scale, place - 1) != mark) {
        g_array_insert_val(scale->marks, place, mark);
    }
}

int64_t scale_repeats(const Scale *scale, int64_t value, int64_t step) {
    /* With two ways to change it, any value may be the one from which the exact amount can be made. */
    if (step % scale->period || (value >= 0 && value < scale->dense) || (scale->pinpoint && scale->steps->len > 1)) {
        return 0;
    }
    uint32_t place = scale_interval(scale, value);
    if (step > 0) {
        return place == scale->marks->len ? INT64_MAX : (mark_at(scale, place) - 1 - value) / step;
    }
    return place == 0 ? INT64_MAX : (value - mark_at(scale, place - 1)) / -step;
}

void scales_note_transfer(const Game *game, Scale *scales, Transfer transfer) {
    Scale *scale = &scales[transfer.counter];
    bool worked_out = transfer.amount.expression.count;
    bool takes = transfer.kind == TRANSFER_TAKE || transfer.kind == TRANSFER_PRICE;
    if (transfer.kind == TRANSFER_PRICE || transfer.kind == TRANSFER_LIMIT) {
        scale->opaque |= worked_out;
        scale_add_mark(scale, transfer.amount.number);
    }
    if (transfer.kind != TRANSFER_SET && transfer.kind != TRANSFER_LIMIT) {
        int64_t step = worked_out ? 0 : takes ? -(int64_t)transfer.amount.number : transfer.amount.number;
        g_array_append_val(scale->steps, step);
        bool either = worked_out && transfer.kind == TRANSFER_ADD;
        scale->rises |= step > 0 || (worked_out && !takes);
        scale->falls |= step < 0 || takes || either;
        scale->opaque |= worked_out && (takes || either);
    }
    if (scale->falls && (transfer.counter == VARIABLE_BERRIES || transfer.counter >= counter_of_item(game, 0))) {
        scale_add_mark(scale, 1); /* it can run out */
    }
}

static int64_t top_mark(const Scale *scale) {
    return scale->marks->len ? mark_at(scale, scale->marks->len - 1) : 0;
}

/* The amount that is enough for every comparison of a counter, or all of it that has been worked out so far. */
static int64_t enough(const Scale *scale) {
    return MAX(top_mark(scale), 0);
}

/* How often a payment can be of use: until there is enough of what it buys, or else of any counter of the game's. */
static int64_t payments(const Game *game, const Scale *scales, Transfer transfer) {
    int64_t times = 1;
    if (transfer.buys != NONE) {
        times = MAX(enough(&scales[transfer.buys]), transfer.tally == NONE ? 0 : enough(&scales[transfer.tally]));
        return (times + transfer.gain - 1) / transfer.gain;
    }
    for (int32_t i = VARIABLE_BERRIES + 1; i < counter_of_item(game, 0); i++) {
        times = i != transfer.counter && scales[i].rises ? MAX(times, enough(&scales[i])) : times;
    }
    return MIN(times, PAYMENTS_MOST);
}

/* A counter that both rises and falls has no value above which all are alike. The search stops counting once there is
 * enough to pay for everything, and more than can be had without repeating something. */
static void bound_both_ways(const Game *game, Scale *scales, int32_t counter, const GArray *transfers, int64_t start) {
    Scale *scale = &scales[counter];
    int64_t most = enough(scale);
    int64_t least = scale->marks->len ? MIN(mark_at(scale, 0), 0) - 1 : -1;
    int64_t gained = MAX(start, 0);
    int64_t lost = MIN(start, 0);
    for (guint i = 0; i < transfers->len; i++) {
        Transfer transfer = *AT(transfers, Transfer, i);
        if (transfer.counter != counter || transfer.kind == TRANSFER_LIMIT) {
            continue;
        }
        int64_t amount = llabs(transfer.amount.number);
        int64_t total = MIN(amount * MIN(payments(game, scales, transfer), INT32_MAX), INT32_MAX);
        if (transfer.kind == TRANSFER_TAKE || transfer.kind == TRANSFER_PRICE || transfer.amount.number < 0) {
            most += total;
            lost -= amount;
        } else {
            least -= total;
            gained += amount;
        }
    }
    scale->most = MAX(most, gained + 1);
    scale->least = MIN(least, lost - 1);
    scale_add_mark(scale, scale->most);
}

/* A value also differs from its neighbour if one more transfer takes only one of them over a mark. */
static void shift_marks(Scale *scale) {
    if (scale->steps->len < 2 || scale->marks->len * scale->steps->len > SHIFTED_MARKS_MOST) {
        return;
    }
    g_autoptr(GArray) marks = g_array_copy(scale->marks);
    for (guint i = 0; i < marks->len; i++) {
        for (guint j = 0; j < scale->steps->len; j++) {
            int64_t mark = *AT(marks, int64_t, i) - *AT(scale->steps, int64_t, j);
            if (mark > *AT(marks, int64_t, 0) && mark < scale->most) {
                scale_add_mark(scale, mark);
            }
        }
    }
}

/* Guesses at the values that a script may ask about: the whole numbers in its text. */
static void mark_numbers_of_scripts(const Game *game, Scale *numbers) {
    for (uint32_t i = 0; i < game->scripts.files.count; i++) {
        const char *text = game_text(game, GAME_ARRAY(game, ScriptFile, game->scripts.files)[i].text);
        while (*(text += strcspn(text, "0123456789"))) {
            char *end = NULL;
            int64_t number = g_ascii_strtoll(text, &end, 10);
            if (number < INT32_MAX) {
                scale_add_mark(numbers, number);
                scale_add_mark(numbers, number + 1);
            }
            text = end;
        }
    }
}

static void guess_marks(Scale *scale, const Scale *numbers) {
    int64_t unit = 1;
    for (guint i = 0; i < scale->steps->len; i++) {
        unit = MAX(unit, llabs(*AT(scale->steps, int64_t, i)));
    }
    for (int64_t times = OPAQUE_FIRST; times <= OPAQUE_LAST; times *= 2) {
        scale_add_mark(scale, unit * times);
    }
    scale_add_mark(scale, -unit * OPAQUE_FIRST);
    for (guint i = 0; i < numbers->marks->len; i++) {
        scale_add_mark(scale, mark_at(numbers, i));
    }
}

void scales_finish(const Game *game, Scale *scales, const GArray *transfers, const World *start) {
    g_autoptr(GArray) found = ARRAY_OF(int64_t);
    Scale numbers = {.marks = found};
    for (int32_t i = 0; i < counter_of_health(game); i++) {
        if (scales[i].dense) {
            scale_add_mark(&scales[i], scales[i].dense);
            scale_add_mark(&scales[i], 0);
        }
    }
    /* Berries are the first, so what is sold for them knows how many are enough. */
    for (int32_t i = 0; i < counter_of_health(game); i++) {
        Scale *scale = &scales[i];
        if (scale->opaque) {
            continue;
        }
        if (scale->rises && scale->falls) {
            bound_both_ways(game, scales, i, transfers, probe_counter(game, start, i));
        } else if (scale->falls) {
            scale->least = scale->marks->len ? mark_at(scale, 0) - 1 : 0;
        } else {
            scale->most = top_mark(scale);
        }
        shift_marks(scale);
    }
    for (int32_t i = 0; i < counter_of_health(game); i++) {
        if (scales[i].opaque) {
            if (!found->len) {
                mark_numbers_of_scripts(game, &numbers);
            }
            guess_marks(&scales[i], &numbers);
        }
    }
}
