#include "sim/objects/types.h"

typedef struct Plate {
    Bool by_player;
} Plate;

static const Field PROPS[] = {{PROP(Plate, by_player, BOOL), .doc = "The leader presses it too."}};

static void sense(Sim *sim, Obj obj) {
    const Plate *plate = obj.props;
    bool down = (plate->by_player && object_touched(sim, obj.index)) || trait_within(sim, TRAIT_HEAVY, obj_box(obj));
    if (object_set_active(sim, obj, down)) {
        object_emit(sim, obj, down ? EVENT_ON : EVENT_OFF);
    }
}

const ObjectType PLATE = {
    .name = "plate",
    .doc = "A pressure plate. It is not solid; a push rock that overlaps it presses it.",
    .active = "pressed",
    .size = {{1.5F, 0.2F, 1.5F}},
    .props = {RECORD(Plate, PROPS)},
    .sense = sense,
};
