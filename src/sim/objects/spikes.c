#include "sim/objects/types.h"

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)entered;
    if (!leader_is(sim->world, IS_SHIELDED)) {
        emit_event(sim, (Event){.kind = EVENT_HURT, .object = obj.index, .at = sim->world->player.body.pos});
        player_respawn(sim);
    }
}

const ObjectType SPIKES = {
    .name = "spikes",
    .doc = "Sends the leader to the respawn point, unless the shield is up.",
    .size = {{3, 0.5F, 3}},
    .traits = TRAIT_HAZARD,
    .touch = touch,
};
