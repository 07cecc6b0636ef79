/* Volumes that do nothing themselves: others look for their traits, or ask whether they are active. */
#include "sim/objects/logic.h"
#include "sim/objects/types.h"

const ObjectType ICE_ZONE = {
    .name = "ice_zone",
    .doc = "A cube whose middle is inside it is on ice.",
    .size = {{8, 4, 8}},
    .traits = TRAIT_ICE,
};

const ObjectType ROCK_LIMIT = {
    .name = "rock_limit",
    .doc = "A cube that enters it shatters, and is back where it began.",
    .size = {{2, 4, 2}},
    .traits = TRAIT_ROCK_LIMIT,
};

static void sense_rock(Sim *sim, Obj obj) {
    object_set_active(sim, obj, trait_within(sim, TRAIT_HEAVY, obj_box(obj)));
}

const ObjectType ROCK_ZONE = {
    .name = "rock_zone",
    .doc = "Notices any push rock that overlaps it, for conditions and its `on_active`. It is not drawn or heard.",
    .active = "a rock or a cube is in it",
    .size = {{4, 4, 4}},
    .update = inactive_when_absent,
    .sense = sense_rock,
};

const ObjectType KEEP_DIG = {
    .name = "keep_dig",
    .doc = "A dig or a dive goes on inside it, whether or not the ability input is held.",
    .size = {{4, 2, 4}},
    .traits = TRAIT_KEEP_DIG,
};

const ObjectType DIG_WALL = {
    .name = "dig_wall",
    .doc = "Solid, except to a party that digs or dives, which cannot come up inside it.",
    .size = {{4, 3, 0.5F}},
    .traits = TRAIT_SOLID | TRAIT_DIGGABLE,
};
