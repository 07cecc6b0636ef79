#include "sim/script/steps.h"

#define ROW(type) &(type),
static const StepType *const TYPES[] = {STEP_TYPES(ROW)};

const StepType *step_type(const Game *game, int32_t index) {
    (void)game;
    return (size_t)index < COUNT(TYPES) ? TYPES[index] : NULL;
}

const void *thread_args(const Game *game, const Thread *thread, const StepType *type) {
    const Step *step = thread->step == NONE ? NULL : game_step(game, thread->step);
    return step && step_type(game, step->type) == type ? GAME_AT(game, char, step->args) : NULL;
}

int32_t step_fault(Sim *sim, const Thread *thread, const char *why) {
    emit_event(sim, (Event){.kind = EVENT_FAULT, .object = NONE, .value = thread->step, .text = why});
    return STEP_DONE;
}
