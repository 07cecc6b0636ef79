#include "sim/objects/types.h"

typedef struct IceSwitch {
    float reach;
    Bool on, alone;
} IceSwitch;

static const Field PROPS[] = {
    {PROP(IceSwitch, reach, FLOAT), .initial = "6", .min = 0.5F, .max = 10000, .unit = "units",
     .doc = "How far the ice spreads along x and z, and upwards."},
    {PROP(IceSwitch, on, BOOL), SAVED, .doc = "It starts on."},
    {PROP(IceSwitch, alone, BOOL), .initial = "true", .doc = "Turning it on turns the room's other ice switches off."},
};

static Parts parts(const ObjectDef *def, const void *props) {
    (void)def;
    float reach = ((const IceSwitch *)props)->reach;
    return (Parts){&ICE_ZONE, 1, vec3(2 * reach, reach, 2 * reach), NULL};
}

/* The ice comes and goes with the switch itself, too. */
static bool spread(Sim *sim, Obj obj) {
    object_set_gone(sim, object_part(sim, obj), !obj.is->active || !obj.is->present);
    return false;
}

static void turn(Sim *sim, Obj obj, bool on) {
    if (object_set_active(sim, obj, on)) {
        object_emit(sim, obj, on ? EVENT_FROZEN : EVENT_OFF);
    }
    spread(sim, obj);
}

static void start(Sim *sim, Obj obj) {
    object_set_active(sim, obj, ((const IceSwitch *)obj.props)->on);
}

static void sense(Sim *sim, Obj obj) {
    if (sim->quiet && obj.is->active == object_part(sim, obj).is->gone) {
        spread(sim, obj);
    }
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    (void)hit;
    object_emit(sim, obj, EVENT_STRUCK);
    turn(sim, obj, !obj.is->active);
    if (obj.is->active && ((const IceSwitch *)obj.props)->alone) {
        for (int32_t i = 0; i < (int32_t)sim->room->objects.count; i++) {
            Obj other = object_get(sim, i);
            if (other.type == obj.type && i != obj.index) {
                turn(sim, other, false);
            }
        }
    }
    return true;
}

const ObjectType ICE_SWITCH = {
    .name = "ice_switch",
    .doc = "The boomerang, the horn, a freeze or an icicle turns it on or off. While on, it spreads a square ice zone.",
    .active = "on",
    .size = {{1, 2, 1}},
    .tags = TAG_HORN | TAG_BOOMERANG | TAG_FREEZE,
    .props = {RECORD(IceSwitch, PROPS)},
    .parts = parts,
    .start = start,
    .update = spread,
    .sense = sense,
    .strike = strike,
};
