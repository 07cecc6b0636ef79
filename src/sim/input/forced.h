/* Where play can turn out several ways, a tick's input can say which. That is how a route of the solver replays with a
 * lost battle or a lucky drop. TfInput's size is fixed, so it lies in the bits that no key has. */
#ifndef SIM_INPUT_FORCED_H
#define SIM_INPUT_FORCED_H

#include "base/base.h"
#include "trefoil/input.h"

typedef enum ForcedKind {
    FORCED_NOTHING,
    FORCED_LOST, /* this and the next three act at a battle's menu of orders */
    FORCED_FLED,
    FORCED_HURT,    /* the member who is to act loses 1 health, and the party 1 point */
    FORCED_SPEND,   /* one of the Item `number` is used up */
    FORCED_SUCCESS, /* this and the next end a command, with the score `number` */
    FORCED_FAIL,
    /* `number` has a digit for each draw of the tick, the first lowest. For a draw among n values its base is n + 1.
     * The digit counts the values from 1, and 0 leaves the draw to the generator. */
    FORCED_DRAW,
    FORCED_KINDS,
} ForcedKind;

extern const char *const FORCED_NAMES[];

typedef struct Forced {
    ForcedKind kind;
    uint32_t number;
} Forced;

Forced forced_by(const TfInput *input);
void force(TfInput *input, Forced forced);

/* A random number that is about to be drawn, from 0 to `count` - 1. */
typedef struct Draw {
    uint64_t count;
    uint64_t real; /* what the generator gives */
    int32_t low;   /* the number that 0 stands for */
    bool compared; /* all that counts is whether that number is below, at or above `against` */
    int32_t against;
    bool either;  /* all that counts is what its two ends tell apart */
    int32_t item; /* that it may drop, or NONE */
} Draw;

/* The count of a fraction. */
#define DRAW_ANY (1ULL << 32U)

/* That is forced to one of this many values, spread evenly from end to end, so that several fit in a tick. */
enum { FORCED_VALUES = 1024 };

static inline uint64_t forced_values(const Draw *draw) {
    return draw->count == DRAW_ANY ? FORCED_VALUES : draw->count;
}

/* What a digit other than 0 stands for. */
static inline uint64_t forced_value(const Draw *draw, uint64_t digit) {
    return draw->count == DRAW_ANY ? (digit - 1) * (DRAW_ANY - 1) / (FORCED_VALUES - 1) : digit - 1;
}

static inline Draw draw_among(uint64_t count) {
    return (Draw){.count = count, .item = NONE};
}

/* The generator moves on whether or not the draw is forced. */
uint64_t sim_draw(Sim *sim, Draw draw);

#endif
