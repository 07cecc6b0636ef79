#include "sim/objects/switch.h"

#include "sim/objects/types.h"

static const char *const MODES[] = {"latch", "toggle", "timed", NULL};

static const Field PROPS[] = {
    {PROP(Switch, mode, CHOICE), .choices = MODES, .initial = "latch",
     .doc = "It stays on, turns off at the next strike, or turns off by itself."},
    {PROP(Switch, ticks, INT), .initial = "300", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long a timed one stays on after its last strike. The count waits during events."},
};
static const Field STATE_FIELDS[] = {{STATE(SwitchState, left, INT, TIMER), SAVED}};

static void turn(Sim *sim, Obj obj, bool on) {
    if (object_set_active(sim, obj, on)) {
        object_emit(sim, obj, on ? EVENT_ON : EVENT_OFF);
    }
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    (void)hit;
    const Switch *props = obj.props;
    object_emit(sim, obj, EVENT_STRUCK);
    turn(sim, obj, props->mode != SWITCH_TOGGLE || !obj.is->active);
    if (props->mode == SWITCH_TIMED) {
        ((SwitchState *)obj.state)->left = props->ticks;
        object_wake(sim, obj.index);
    }
    return true;
}

static bool update(Sim *sim, Obj obj) {
    SwitchState *state = obj.state;
    if (state->left > 0 && in_field(sim)) {
        if (--state->left == 0) {
            turn(sim, obj, false);
        } else if (state->left % (state->left > 2 * TICKS_PER_SECOND ? 30 : 15) == 0) {
            object_emit(sim, obj, EVENT_TICK);
        }
    }
    return state->left > 0;
}

static void rearm(Sim *sim, Obj obj, Cause cause) {
    (void)cause;
    ((SwitchState *)obj.state)->left = 0;
    object_set_active(sim, obj, false);
}

static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)sim;
    (void)was;
    const Switch *props = obj.props;
    SwitchState *state = obj.state;
    bool counts = props->mode == SWITCH_TIMED && obj.is->active;
    state->left = !counts ? 0 : state->left > 0 ? clampi(state->left, 1, props->ticks) : props->ticks;
    return true;
}

const ObjectType SWITCH = {
    .name = "switch",
    .doc = "The boomerang, the horn, a freeze or an icicle turns it on. It is not solid.",
    .active = "on",
    .size = {{1, 2, 1}},
    .tags = TAG_HORN | TAG_BOOMERANG | TAG_FREEZE,
    .props = {RECORD(Switch, PROPS)},
    .state = {RECORD(SwitchState, STATE_FIELDS)},
    .update = update,
    .strike = strike,
    .rearm = rearm,
    .resume = resume,
};
