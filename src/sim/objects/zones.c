/* Volumes that do nothing themselves: others look for their traits. */
#include "sim/objects/types.h"

const ObjectType ICE_ZONE = {
    .name = "ice_zone",
    .doc = "A cube whose middle is inside it is on ice.",
    .size = {{8, 4, 8}},
    .traits = TRAIT_ICE,
};

const ObjectType ROCK_LIMIT = {
    .name = "rock_limit",
    .doc = "A cube that enters it shatters, and is back where it began.",
    .size = {{2, 4, 2}},
    .traits = TRAIT_ROCK_LIMIT,
};
