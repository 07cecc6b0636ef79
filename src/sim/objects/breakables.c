/* Things that one kind of strike does away with, or lays open. */
#include "sim/objects/types.h"

static bool give_way(Sim *sim, Obj obj, EventKind cue) {
    if (!object_set_active(sim, obj, true)) {
        return false;
    }
    object_set_solid(sim, obj, false);
    object_emit(sim, obj, cue);
    return true;
}

static bool cut(Sim *sim, Obj obj, const Strike *hit) {
    (void)hit;
    return give_way(sim, obj, EVENT_CUT);
}

static bool smash(Sim *sim, Obj obj, const Strike *hit) {
    (void)hit;
    return give_way(sim, obj, EVENT_BREAK);
}

static bool uncover(Sim *sim, Obj obj, const Strike *hit) {
    (void)hit;
    return give_way(sim, obj, EVENT_UNCOVER);
}

const ObjectType GRASS = {
    .name = "grass",
    .doc = "Solid until the horn cuts it.",
    .active = "gone",
    .size = {{1.5F, 2, 1.5F}},
    .traits = TRAIT_SOLID | TRAIT_HORNABLE,
    .tags = TAG_HORN,
    .strike = cut,
};

const ObjectType BREAKABLE_ROCK = {
    .name = "breakable_rock",
    .doc = "Solid until a horn dash breaks it.",
    .active = "gone",
    .size = {{3, 3, 3}},
    .traits = TRAIT_SOLID | TRAIT_HORNABLE,
    .tags = TAG_HORN_DASH,
    .strike = smash,
};

const ObjectType DIG_SPOT = {
    .name = "dig_spot",
    .doc = "Coming up from a dig inside it uncovers it. What is buried there is an object whose `when` names it, or "
           "its `on_active`.",
    .active = "uncovered",
    .size = {{1.5F, 1, 1.5F}},
    .tags = TAG_UPROOT,
    .strike = uncover,
};
