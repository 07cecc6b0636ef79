/* Motion applied to a room's bodies: what is solid to each, and how a solid that moves carries and shoves the rest. */
#ifndef SIM_BODIES_H
#define SIM_BODIES_H

#include "sim/objects/object.h"

/* For the leader's body, a follower's, or a copy of one. */
Moved member_move(Sim *sim, Body *body, const Move *move);
void member_shift(Sim *sim, Body *body, Vec3 by);
void member_settle(Sim *sim, Body *body);

/* For a TRAIT_MOVES object, as a body. If it is solid and would crush the leader or a loose object, it is blocked. */
Moved object_move(Sim *sim, Obj obj, const Move *move);
void object_settle(Sim *sim, Obj obj);

/* Moves a TRAIT_MOVES object through the room's solids, carrying and shoving bodies. Returns false, and moves nothing,
 * if that would crush one. */
bool object_drive(Sim *sim, Obj obj, Vec3 to);

/* Takes the bodies that stand on an object round its middle, clockwise, as far as solids let them. */
void object_turn_riders(Sim *sim, Obj obj, float degrees);

/* Whether the form overlaps a solid other than the object `except`. */
bool solid_within(Sim *sim, Form form, Vec3 pos, int32_t except);

/* The first solid other than `except` that the form meets on its way. */
bool solid_ahead(Sim *sim, Form form, Vec3 from, Vec3 delta, int32_t except, Hit *hit);

/* The first solid on the line, other than a rock, something to talk to, or a box that the line starts in. */
bool wall_between(const Game *game, const World *world, Vec3 from, Vec3 to, Hit *hit);

/* The first solid other than `except` on a line, or the first object that answers to one of `tags`, solid or not. */
bool ray_cast(Sim *sim, Vec3 from, Vec3 delta, int32_t except, uint32_t tags, Hit *hit);

/* Whether the leader, or a loose object other than `except`, is in the box. Followers get out of the way. */
bool body_within(Sim *sim, Box box, int32_t except);

/* What is solid in the box has changed: bodies in and beside it look at their footing, and objects `sense`. */
void bodies_disturb(Sim *sim, Box box);

#endif
