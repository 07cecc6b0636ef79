#include "sim/script/steps.h"

#define ROW(type) &(type),
static const StepType *const TYPES[] = {STEP_TYPES(ROW)};

const StepType *step_type(const Game *game, int32_t index) {
    (void)game;
    return (size_t)index < COUNT(TYPES) ? TYPES[index] : NULL;
}
