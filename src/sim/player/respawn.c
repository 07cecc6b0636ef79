#include "sim/bodies.h"
#include "sim/player/states.h"

enum { RINGS = 40, SPOKES = 16, FALL_TICKS = 120 };

bool place_is_safe(Sim *sim, Vec3 pos) {
    uint32_t hazards = leader_is(sim->world, IS_SUBMARINE) ? 0 : TRAIT_HAZARD;
    Body body = body_at(pos);
    Move fall = falling(sim);
    member_settle(sim, &body);
    for (int tick = 0; trait_around(sim, hazards, body.pos) == NONE && body.pos.y >= sim->room->fall_limit; tick++) {
        if (body.grounded || tick == FALL_TICKS || trait_around(sim, TRAIT_WATER, body.pos) != NONE) {
            return true;
        }
        member_move(sim, &body, &fall);
    }
    return false;
}

/* The respawn point may have been on a floe or a platform, or spikes may have appeared on it. */
static Vec3 safe_place(Sim *sim) {
    const Player *player = &sim->world->player;
    const Vec3 known[] = {player->respawn, player->entrance, sim->room->spawn};
    for (size_t i = 0; i < COUNT(known); i++) {
        if (place_is_safe(sim, known[i])) {
            return known[i];
        }
    }
    for (int ring = 1; ring <= RINGS; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            float distance = (float)ring * (0.5F + 0.025F * (float)ring);
            Vec3 pos = vmad(player->respawn, yaw_direction(360.0F * (float)spoke / SPOKES), distance);
            if (place_is_safe(sim, pos)) {
                return pos;
            }
        }
    }
    return player->respawn;
}

void player_respawn(Sim *sim) {
    cancel_action(sim);
    party_place(sim, safe_place(sim));
    emit(sim, EVENT_RESPAWN);
}
