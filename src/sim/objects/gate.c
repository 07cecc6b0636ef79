#include "sim/objects/types.h"

typedef struct Gate {
    Expression opens_with;
} Gate;

static const Field PROPS[] = {
    {PROP(Gate, opens_with, EXPRESSION), .initial = "false",
     .doc = "A condition, or a list of them that must all hold, such as the names of plates."},
};

static void sense(Sim *sim, Obj obj) {
    const Gate *gate = obj.props;
    bool open = sim_evaluate(sim, gate->opens_with);
    if (!object_set_solid(sim, obj, !open)) {
        object_wake(sim, obj.index);
    } else if (object_set_active(sim, obj, open)) {
        object_emit(sim, obj, open ? EVENT_OPEN : EVENT_CLOSE);
    }
}

/* It is only awake while it waits to close, and tries again once bodies have moved. */
static bool update(Sim *sim, Obj obj) {
    object_stir(sim, obj.index);
    return false;
}

const ObjectType GATE = {
    .name = "gate",
    .doc = "Solid unless its condition holds. It waits to close until no body is in it.",
    .active = "open",
    .size = {{4, 3, 0.5F}},
    .traits = TRAIT_SOLID,
    .props = {RECORD(Gate, PROPS)},
    .update = update,
    .sense = sense,
};
