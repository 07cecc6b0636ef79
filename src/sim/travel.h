/* Going to another room: the picture fades out while everything stands still, the room changes, and it fades in. */
#ifndef SIM_TRAVEL_H
#define SIM_TRAVEL_H

#include "sim/game.h"

/* Where a door or a warp leads. */
typedef struct Destination {
    int32_t room;
    int32_t entrance; /* an object there, or NONE for the spawn */
} Destination;

typedef struct Travel {
    Bool leaving;
    int32_t dark; /* from 0 to fade_ticks */
    int32_t room; /* while leaving, this and `at` say where to */
    Vec3 at;
    int32_t then; /* the Steps after a warp, which wait for the room's `on_enter` */
} Travel;

#define NO_TRAVEL ((Travel){.room = NONE, .then = NONE})

extern const Record TRAVEL_RECORD;

static inline bool travelling(const Travel *travel) {
    return travel->leaving || travel->dark > 0;
}

Vec3 destination_point(const Game *game, Destination destination);

/* Ends the running event, and starts to fade out. `then` is Steps that name no object, or NONE. It does nothing if the
 * party is leaving already. */
void travel_start(Sim *sim, int32_t room, Vec3 at, int32_t then);

/* The start of a tick. Returns false while the party is leaving, when nothing else happens. */
bool travel_update(Sim *sim);

/* Starts the steps after a warp, once no other event is running. */
void travel_go_on(Sim *sim);

#endif
