/* Hashes of a World's puzzle state. The mark on each field of a Record says whether it is puzzle state, a timer or
 * incidental. */
#ifndef SOLVE_HASH_H
#define SOLVE_HASH_H

#include "solve/pilot.h"

#include <string.h>

/* Positions in the same square of the grid hash alike. With the rules' `merge_alike`, so do states in which identical
 * loose objects have swapped places; that is sound until one is sent back to where it began. With `ignore_respawn`, so
 * do states that differ only in the respawn point; that is sound until the leader is sent there. */
Hasher *hasher_new(const Rules *rules);
bool hasher_merges_objects(const Hasher *hasher);
void hasher_free(Hasher *hasher);

typedef struct ObjectHash {
    uint64_t state; /* of every bit of its puzzle state */
    uint64_t whole; /* of that and its timers */
} ObjectHash;

ObjectHash object_hash(const Hasher *hasher, const World *world, const ObjectDef *def);

/* Whether the object's bytes are the same in two Worlds. If not, its hashes may still be equal. */
static inline bool object_untouched(const Game *game, const World *a, const World *b, const ObjectDef *def) {
    return memcmp(object_read(a, def), object_read(b, def), sizeof(Object) + def_type(game, def)->state.size) == 0;
}

/* Whether no more of it matters than whether it is present. */
bool hasher_ignores(const Hasher *hasher, const World *world, const ObjectDef *def);

/* A hash of its puzzle state, with positions rounded to the grid. */
uint64_t object_grid_hash(const Hasher *hasher, const World *world, const ObjectDef *def);

/* Unless the rules have `exact_respawn`, all the points in one probe_respawn_zone hash alike. */
uint64_t respawn_hash(const Hasher *hasher, const World *world);

/* Of all but the objects and the leader's position: the room, the party, and the counters that matter. */
uint64_t globals_hash(const Hasher *hasher, const World *world);

/* The same, without the counters that a cycle may change. */
uint64_t globals_shape(const Hasher *hasher, const World *world);

/* Of the persistent objects of every room but one, which may be NONE. */
uint64_t persistent_hash(const Hasher *hasher, const World *world, int32_t except);

#endif
