#include "sim/script/steps.h"

#include "sim/extensions.h"

#define ROW(type) &(type),
static const StepType *const TYPES[] = {STEP_TYPES(ROW)};

const StepType *step_type(const Game *game, int32_t index) {
    if (index == STEP_TYPE_PERFORM) {
        return &PERFORM_STEP;
    }
    return (size_t)index < COUNT(TYPES)
               ? TYPES[index]
               : extension_type(game, EXTENSION_STEP, (uint32_t)index - (uint32_t)COUNT(TYPES));
}
