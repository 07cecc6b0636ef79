#include "sim/objects/types.h"

static void touch(Sim *sim, Obj obj, bool entered) {
    if (entered) {
        object_set_active(sim, obj, true);
        object_emit(sim, obj, EVENT_GOAL);
    }
}

const ObjectType GOAL = {
    .name = "goal",
    .doc = "The place that the room is about reaching.",
    .active = "reached",
    .size = {{1, 2, 1}},
    .touch = touch,
};
