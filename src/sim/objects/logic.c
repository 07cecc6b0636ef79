#include "sim/objects/logic.h"

#include "sim/objects/types.h"

typedef struct Logic {
    Expression condition;
} Logic;

static const Field PROPS[] = {
    {KEY("while", Logic, condition, EXPRESSION), .required = true,
     .doc = "A condition over objects and flags, such as `left xor right`."},
};

static void sense(Sim *sim, Obj obj) {
    object_set_active(sim, obj, sim_evaluate(sim, ((const Logic *)obj.props)->condition));
}

bool inactive_when_absent(Sim *sim, Obj obj) {
    if (!obj.is->present) {
        object_set_active(sim, obj, false);
    }
    return false;
}

const ObjectType LOGIC = {
    .name = "logic",
    .doc = "Gives a condition a name for others to use, and an `on_active`. It is not drawn.",
    .active = "its condition holds",
    .size = {{1, 1, 1}},
    .props = {RECORD(Logic, PROPS)},
    .update = inactive_when_absent,
    .sense = sense,
};
