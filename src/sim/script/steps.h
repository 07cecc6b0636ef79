/* The built-in steps. */
#ifndef SIM_SCRIPT_STEPS_H
#define SIM_SCRIPT_STEPS_H

#include "sim/sim.h"

#define STEP_TYPES(TYPE) \
    TYPE(SAY_STEP) \
    TYPE(COMMAND_STEP) \
    TYPE(SUBMARINE_STEP) \
    TYPE(SAVE_STEP) \
    TYPE(JUMP_TO_STEP) \
    TYPE(SET_STEP) \
    TYPE(IF_STEP)

#define DECLARE_STEP_TYPE(type) extern const StepType type;
STEP_TYPES(DECLARE_STEP_TYPE)

static inline int32_t thread_index(const Sim *sim, const Thread *thread) {
    return (int32_t)(thread - sim->world->script.threads);
}

#endif
