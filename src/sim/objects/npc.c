#include "sim/objects/types.h"

typedef struct Npc {
    float radius;
    int32_t say;
} Npc;

static const Field PROPS[] = {
    {PROP(Npc, radius, FLOAT), .initial = "2", .min = 0.01F, .max = 1000, .unit = "units",
     .doc = "How near the leader must be to talk to it."},
    {PROP(Npc, say, THREAD), .doc = "Its lines, or any other steps."},
};

static float talk_radius(const void *props) {
    return ((const Npc *)props)->radius;
}

static void interact(Sim *sim, Obj obj) {
    script_start(sim, ((const Npc *)obj.props)->say, obj.index, SCRIPT_CHAT);
}

const ObjectType NPC = {
    .name = "npc",
    .doc = "Someone to talk to. It is not solid.",
    .size = {{1, 2, 1}},
    .props = {RECORD(Npc, PROPS)},
    .talk_radius = talk_radius,
    .interact = interact,
};
