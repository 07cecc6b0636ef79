/* Hashes of a World's puzzle state, from the marks on its fields. */
#ifndef SOLVE_HASH_H
#define SOLVE_HASH_H

#include "sim/objects/object.h"
#include "solve/pilot.h"

#include <string.h>

typedef struct Hasher Hasher;

/* Positions in the same square of the grid count as one. With `merge_alike`, so do states that differ only in which is
 * which of some loose objects that are alike. That holds until one of them is sent back to where it began. With
 * `ignore_respawn`, so do states that differ only in the respawn point, which holds until the leader is sent there. */
Hasher *hasher_new(const Rules *rules);
bool hasher_merges_objects(const Hasher *hasher);
void hasher_free(Hasher *hasher);

typedef struct ObjectHash {
    uint64_t state; /* every bit of its puzzle state */
    uint64_t whole; /* and of its timers */
} ObjectHash;

ObjectHash object_hash(const Hasher *hasher, const World *world, const ObjectDef *def);

/* A quick test that it has the same hash in two Worlds. It may miss that. */
static inline bool object_untouched(const Game *game, const World *a, const World *b, const ObjectDef *def) {
    return memcmp(object_read(a, def), object_read(b, def), sizeof(Object) + def_type(game, def)->state.size) == 0;
}

/* See object_is_irrelevant. */
bool hasher_ignores(const Hasher *hasher, const World *world, const ObjectDef *def);

/* Its puzzle state, at the resolution. */
uint64_t object_grid_hash(const Hasher *hasher, const World *world, const ObjectDef *def);

/* The respawn point. Unless the rules are `exact_respawn`, all those of one following_zone count as one. */
uint64_t respawn_hash(const Hasher *hasher, const World *world);

/* All that is not an object or the leader's place: the room, the party, and the flags and items that anything reads. */
uint64_t globals_hash(const Hasher *hasher, const World *world);

/* The persistent objects of other rooms. */
uint64_t other_rooms_hash(const Hasher *hasher, const World *world);

#endif
