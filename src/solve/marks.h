/* Hashes of a World's puzzle state, from the marks on its fields. */
#ifndef SOLVE_MARKS_H
#define SOLVE_MARKS_H

#include "sim/objects/object.h"
#include "solve/pilot.h"

#include <string.h>

typedef struct Marks Marks;

/* Positions in the same square of the grid count as one. With `twins`, so do states that differ only in which is
 * which of some loose objects that are alike. That holds until one of them is sent back to where it began. With
 * `unhurt`, so do states that differ only in the respawn point, which holds until the leader is sent there. */
Marks *marks_new(const Rules *rules);
bool marks_have_twins(const Marks *marks);
void marks_free(Marks *marks);

typedef struct Print {
    uint64_t steady; /* every bit of its puzzle state */
    uint64_t whole;  /* and of its timers */
} Print;

Print object_print(const Marks *marks, const World *world, const ObjectDef *def);

/* A quick test that it has the same print in two Worlds. It may miss that. */
static inline bool object_untouched(const Game *game, const World *a, const World *b, const ObjectDef *def) {
    return memcmp(object_read(a, def), object_read(b, def), sizeof(Object) + def_type(game, def)->state.size) == 0;
}

/* See object_is_idle. */
bool marks_idle(const Marks *marks, const World *world, const ObjectDef *def);

/* Its puzzle state, at the resolution. */
uint64_t object_roughly(const Marks *marks, const World *world, const ObjectDef *def);

/* The respawn point. Unless the rules are `exact`, all those of one following_zone count as one. */
uint64_t marks_respawn(const Marks *marks, const World *world);

/* All that is not an object or the leader's place: the room, the party, and the flags and items that anything reads. */
uint64_t marks_globals(const Marks *marks, const World *world);

/* The persistent objects of other rooms. */
uint64_t marks_elsewhere(const Marks *marks, const World *world);

#endif
