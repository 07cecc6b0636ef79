#include "sim/objects/trigger.h"

static const Field PROPS[] = {
    {PROP(Trigger, steps, THREAD), .doc = "What happens when the leader enters it."},
    {PROP(Trigger, once, BOOL),
     .doc = "Only the first time in each visit to the room, or with `persistent`, in the whole game."},
};

static void touch(Sim *sim, Obj obj, bool entered) {
    const Trigger *trigger = obj.props;
    if (!entered || (trigger->once && obj.is->active)) {
        return;
    }
    /* It waits its turn, for as long as the leader stays. */
    if (sim->world->script.running) {
        obj.is->greeted = false;
        return;
    }
    object_set_active(sim, obj, true);
    once_start(sim, obj.index, trigger->once ? CAUSE_TOUCH_ONCE : CAUSE_TOUCH, trigger->steps);
}

static void rearm(Sim *sim, Obj obj, Cause cause) {
    if (cause != CAUSE_TOUCH) {
        object_set_active(sim, obj, false);
    }
}

const ObjectType TRIGGER = {
    .name = "trigger",
    .doc = "Starts an event when the leader enters it.",
    .active = "it has been entered",
    .size = {{2, 3, 2}},
    .props = {RECORD(Trigger, PROPS)},
    .touch = touch,
    .rearm = rearm,
};
