/* What steps and the front end ask of an npc. Each takes any object of the room. */
#ifndef SIM_OBJECTS_NPC_H
#define SIM_OBJECTS_NPC_H

#include "sim/objects/object.h"

/* Of the screen, each a quarter turn clockwise from the last. */
typedef enum Side { SIDE_RIGHT, SIDE_FRONT, SIDE_LEFT, SIDE_BACK } Side;

extern const char *const SIDE_NAMES[];

/* An npc's whole state. NULL for another type. */
const Pose *npc_pose(const Game *game, const World *world, int32_t object);

/* A Line, or NONE. */
int32_t npc_title(const Game *game, const ObjectDef *def);

bool npc_is_thing(const Game *game, const ObjectDef *def);

#endif
