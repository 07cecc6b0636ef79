/* What is near the leader. All of it is worked out when asked, so none of it is in the World. */
#ifndef SIM_OBJECTS_NEARBY_H
#define SIM_OBJECTS_NEARBY_H

#include "sim/world.h"

/* Writes the nearest `most` of the things that the leader is close enough to talk to, nearest first. Those
 * behind a wall or a floor are left out. */
uint32_t npcs_in_reach(const Game *game, const World *world, int32_t *npcs, uint32_t most);

/* The first of that list, or NONE. */
int32_t nearest_npc(const Game *game, const World *world);

/* Whether jump would talk to it: it is not mute, and no interior's bounds lie between it and the leader. */
bool npc_answers(const Game *game, const World *world, int32_t npc);

/* The point that settles which volumes something standing at `pos` is in. */
static inline Vec3 standing_point(Vec3 pos) {
    return vraise(pos, 0.1F);
}

/* The smallest interior that holds something standing there, or NONE. */
int32_t interior_at(const Game *game, const World *world, Vec3 pos);

/* Whether the "!" shows over the leader: something that the horn can move is near. */
bool horn_hint(const Game *game, const World *world);

/* Whether a push rock is within rock_near_distance of the leader. */
bool push_rock_near(const Game *game, const World *world);

#endif
