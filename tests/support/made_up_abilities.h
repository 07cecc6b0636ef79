/* Abilities of each gesture that the engine has never heard of, for tests of the code that reads rows. */
#ifndef SUPPORT_MADE_UP_ABILITIES_H
#define SUPPORT_MADE_UP_ABILITIES_H

#include "sim/world.h"

/* All strike with the horn's tag. `jab` reaches 1 unit, and the others that strike reach 6. */
extern const AbilityType JAB;    /* a tap */
extern const AbilityType LUNGE;  /* a second press on the jab */
extern const AbilityType LEAN;   /* a tap and hold on the jab */
extern const AbilityType HEFT;   /* it improves the jab, to break rocks */
extern const AbilityType GUST;   /* a hold that strikes at once */
extern const AbilityType GALE;   /* a hold that strikes after a wind-up */
extern const AbilityType CHARGE; /* a hold that strikes as it is let go, if it was held for long enough */
extern const AbilityType TORCH;  /* a hold that strikes while the leader walks */
extern const AbilityType CLOAK;  /* a hold that winds up in one state, and shields in the next */

/* Adds them to the game's rows. */
void add_made_up_abilities(Game *game);

/* Gives every member this ability and its prerequisites, and no other. */
void give_only(Game *game, const AbilityType *type);

#endif
