#include "sim/script/steps.h"

#include "sim/extensions.h"

#include <string.h>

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

bool step_type_has_name(const Game *game, int32_t index) {
    const StepType *type = step_type(game, index);
    const StepType *own = NULL;
    for (uint32_t i = 0; type->yields && (own = extension_type(game, EXTENSION_STEP, i)); i++) {
        if (strcmp(own->args.fields[0].name, type->args.fields[0].name) == 0) {
            return false;
        }
    }
    return true;
}
