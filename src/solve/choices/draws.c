/* Which values of a random number are tried. */
#include "solve/relevance.h"

enum {
    EVERY_VALUE = 128, /* a draw among more than this many is sampled */
    SAMPLES = 32,      /* evenly from end to end */
};

typedef struct DrawDigits {
    uint32_t count;
    uint64_t digits[EVERY_VALUE];
} DrawDigits;

/* -1, 0 or 1. */
static int side_of_limit(const Draw *draw, uint64_t value) {
    int64_t off = (int64_t)value + draw->low - draw->against;
    return off < 0 ? -1 : off > 0 || draw->item != NONE ? 1 : 0;
}

static DrawDigits digits_to_try(const Draw *draw) {
    uint64_t values = forced_values(draw);
    DrawDigits tried = {.count = 1, .digits = {1}};
    if (draw->compared || draw->either) {
        int64_t limit = (int64_t)draw->against - draw->low;
        if (draw->compared && draw->item == NONE && limit > 0 && limit < (int64_t)values - 1) {
            tried.digits[tried.count++] = (uint64_t)limit + 1;
        }
        if (values > 1 && (draw->either || side_of_limit(draw, 0) != side_of_limit(draw, values - 1))) {
            tried.digits[tried.count++] = values;
        }
        return tried;
    }
    tried.count = values > EVERY_VALUE ? SAMPLES : (uint32_t)values;
    for (uint32_t i = 1; i < tried.count; i++) {
        tried.digits[i] = 1 + (values - 1) * i / (tried.count - 1);
    }
    return tried;
}

uint64_t decide_draw(void *decider, const Draw *draw) {
    Pilot *pilot = decider;
    const Rules *rules = pilot->rules;
    Forks *forks = &pilot->forks;
    uint64_t place = forks->place;
    uint64_t base = forced_values(draw) + 1;
    if (place > UINT32_MAX / base) {
        forks->place = UINT32_MAX;
        forks->next.sampled = true;
        assume(rules, ASSUME_SAMPLES);
        return draw->real;
    }
    forks->place *= base;
    if (draw->item != NONE && !item_matters(rules, draw->item) &&
        !(game_item(rules->game, draw->item)->traits.price && variable_matters(rules, VARIABLE_BERRIES))) {
        return draw->real;
    }
    DrawDigits tried = digits_to_try(draw);
    forks->next.sampled |= !draw->compared && !draw->either && forced_values(draw) > EVERY_VALUE;
    uint64_t digit = tried.digits[fork_pick(pilot, tried.count)];
    uint64_t value = forced_value(draw, digit);
    pilot->scripted = true;
    forks->draws += digit * place;
    forks->lucky |=
        draw->compared ? side_of_limit(draw, value) != side_of_limit(draw, draw->real) : value != draw->real;
    return value;
}
