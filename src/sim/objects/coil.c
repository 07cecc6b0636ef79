#include "sim/objects/mechanisms.h"

static const Field PROPS[] = {
    {PROP(Coil, holds, OBJECT), .required = true,
     .doc = "A push rock or an item, which it holds where that starts, in the air or not."},
};

static Obj prisoner(Sim *sim, Obj obj) {
    return object_get(sim, ((const Coil *)obj.props)->holds);
}

static void release(Sim *sim, Obj held) {
    if (held.is->trapped) {
        held.is->trapped = false;
        held.is->body.restless = true;
        object_wake(sim, held.index);
    }
}

/* It takes hold only as the room is entered. */
static void sense(Sim *sim, Obj obj) {
    Obj held = prisoner(sim, obj);
    if (sim->quiet && !obj.is->active && held.index != obj.index) {
        held.is->trapped = true;
    }
}

static bool update(Sim *sim, Obj obj) {
    if (!obj.is->present) {
        release(sim, prisoner(sim, obj));
    }
    return false;
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    if (obj.is->active) {
        return false;
    }
    Obj held = prisoner(sim, obj);
    release(sim, held);
    held.is->strike = hit->action; /* the blow that frees it does not also send it flying */
    object_set_active(sim, obj, true);
    object_emit(sim, obj, EVENT_UNCOIL);
    return true;
}

const ObjectType COIL = {
    .name = "coil",
    .doc = "A vine that holds an object so that nothing moves, strikes or takes it. The boomerang, the horn, a freeze "
           "or an icicle on the vine makes it let go.",
    .active = "it has let go",
    .size = {{1, 2, 1}},
    .tags = TAG_HORN | TAG_BOOMERANG | TAG_FREEZE,
    .props = {RECORD(Coil, PROPS)},
    .update = update,
    .sense = sense,
    .strike = strike,
};
