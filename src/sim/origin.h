/* Where each room, solid, object, piece of scenery, patch, member, item and enemy of a Game was written. The Origins
 * lie in a table of their own, so that what step reads is no larger, and play depends on none of them. */
#ifndef SIM_ORIGIN_H
#define SIM_ORIGIN_H

#include "sim/game.h"

typedef struct Origin {
    uint32_t thing; /* its offset in the Game; the table is sorted by this */
    /* Its first line, or that of the placement that made it. Files are named within the game's folder. */
    Text file;
    uint32_t line;
    /* Its first line in the prefab; both are 0 if it is not from one. */
    Text prefab_file;
    uint32_t prefab_line;
} Origin;

/* `thing` points into the Game, at a Room, a Solid, an ObjectDef and so on. A part of an object has its owner's
 * Origin. NULL for what no file has, such as the default members. */
const Origin *game_origin(const Game *game, const void *thing);

#endif
