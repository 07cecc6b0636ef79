#include "sim/input/forced.h"

#include "base/random.h"
#include "sim/sim.h"

enum { KIND_SHIFT = TF_UNBOUND + 1, HALF = 16 };

#define KEYS_MASK ((1U << KIND_SHIFT) - 1)
#define HALF_MASK ((1U << HALF) - 1)

const char *const FORCED_NAMES[] = {"nothing", "lost", "fled", "hurt", "spend", "success", "fail", "draw", NULL};

Forced forced_by(const TfInput *input) {
    uint32_t kind = (input->keyboard & HALF_MASK) >> KIND_SHIFT;
    if (kind == FORCED_NOTHING || kind >= FORCED_KINDS) {
        return (Forced){FORCED_NOTHING, 0};
    }
    uint32_t number = kind < FORCED_SPEND ? 0 : (input->pad & ~HALF_MASK) | input->keyboard >> HALF;
    bool scores = kind == FORCED_SUCCESS || kind == FORCED_FAIL;
    return (Forced){(ForcedKind)kind, scores && number > SCORE_MAX ? SCORE_MAX : number};
}

void force(TfInput *input, Forced forced) {
    input->keyboard = (input->keyboard & KEYS_MASK) | (uint32_t)forced.kind << KIND_SHIFT | forced.number << HALF;
    input->pad = (input->pad & KEYS_MASK) | (forced.number & ~HALF_MASK);
}

uint64_t sim_draw(Sim *sim, Draw draw) {
    draw.real = random_next(&sim->world->random) * draw.count >> 32U;
    if (sim->events && sim->events->decide) {
        return sim->events->decide(sim->events->decider, &draw);
    }
    Forced forced = forced_by(sim->input);
    if (forced.kind != FORCED_DRAW) {
        return draw.real;
    }
    uint64_t left = sim->has_drawn ? sim->draws_left : forced.number;
    uint64_t digit = left % (forced_values(&draw) + 1);
    sim->has_drawn = true;
    sim->draws_left = (uint32_t)(left / (forced_values(&draw) + 1));
    return digit ? forced_value(&draw, digit) : draw.real;
}
