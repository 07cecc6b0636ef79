/* Finds objects by place. Those that never move are in the room's tree; the rest are in the World, by grid cell. */
#ifndef SIM_OBJECTS_INDEX_H
#define SIM_OBJECTS_INDEX_H

#include "sim/objects/object.h"

/* Puts the movers in order afresh. */
void index_build(Sim *sim);

/* Call after changing an object's position. */
void index_moved(Sim *sim, Obj obj);

#endif
