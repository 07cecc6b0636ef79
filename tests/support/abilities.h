/* Sets of the built-in abilities, and of the leader's states. */
#ifndef SUPPORT_ABILITIES_H
#define SUPPORT_ABILITIES_H

#include "sim/player/player.h"
#include "support/check.h"

static inline uint32_t ability_bit(const char *name) {
    for (int32_t i = 0; ABILITY_NAMES[i]; i++) {
        if (g_str_equal(ABILITY_NAMES[i], name)) {
            return ABILITY_BIT(i);
        }
    }
    fail_msg("no ability is called %s", name);
    return 0;
}

static inline uint64_t state_bit(int32_t state) {
    assert_in_range(state, 0, 63);
    return 1ULL << (unsigned)state;
}

static inline uint64_t every_state(void) {
    uint64_t states = state_bit(FIRST_ABILITY_STATE) - 1;
    for (int32_t i = 0; i < ability_count(NULL) * ABILITY_STATES_MAX; i++) {
        if (ability_type(NULL, i / ABILITY_STATES_MAX)->states[i % ABILITY_STATES_MAX]) {
            states |= state_bit(FIRST_ABILITY_STATE + i);
        }
    }
    return states;
}

#endif
