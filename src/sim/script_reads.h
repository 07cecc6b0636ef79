/* What a game's scripts have been seen to read. Names may be worked out as a script runs, so the solver does not guess
 * them: it first assumes that scripts read nothing, and searches again when one does. That is sound, since two Worlds
 * that differ only in what nothing has read play alike until something does, and the search sees that happen. */
#ifndef SIM_SCRIPT_READS_H
#define SIM_SCRIPT_READS_H

#include "sim/world.h"

#include <string.h>

/* Places in an array of bytes, each 1 once it is so. A Variable's follows these, and an Item's follows those. */
enum {
    READS_WORN,      /* a script has asked what is worn */
    READS_SOMETHING, /* a script has run */
    READS_ANYTHING,  /* and used a part of the API that may read any object, or who leads */
    READS_HEALTH,    /* a member's health, or the party's points */
    READS_FIRST_VARIABLE,
};

static inline uint32_t reads_of_variable(int32_t variable) {
    return READS_FIRST_VARIABLE + (uint32_t)variable;
}

static inline uint32_t reads_of_item(const Game *game, int32_t item) {
    return READS_FIRST_VARIABLE + game->variables.count + (uint32_t)item;
}

static inline uint32_t reads_size(const Game *game) {
    return reads_of_item(game, (int32_t)game->items.count);
}

/* Only the solver's own copy of a Game has such an array. Its threads share it. */
static inline uint8_t *script_reads(const Game *game) {
    uint8_t *reads = NULL;
    memcpy((void *)&reads, game->scripts.reads, sizeof reads);
    return reads;
}

static inline bool was_read(const Game *game, uint32_t place) {
    return script_reads(game) && __atomic_load_n(&script_reads(game)[place], __ATOMIC_RELAXED);
}

static inline void note_place(const Game *game, uint32_t place) {
    uint8_t *reads = script_reads(game);
    if (reads && !__atomic_load_n(&reads[place], __ATOMIC_RELAXED)) {
        __atomic_store_n(&reads[place], 1, __ATOMIC_RELAXED);
    }
}

/* The array's second half has the same places, for whatever the rules read or write, in a script or not. */
static inline void note_use(const Game *game, uint32_t place) {
    note_place(game, reads_size(game) + place);
}

static inline void note_read(const Game *game, uint32_t place) {
    note_place(game, place);
    note_use(game, place);
}

/* How a script reads these. */

static inline int32_t script_variable(const Game *game, const World *world, int32_t variable) {
    note_read(game, reads_of_variable(variable));
    return world_variable(game, world, variable);
}

static inline int32_t script_item_count(const Game *game, const World *world, int32_t item) {
    note_read(game, reads_of_item(game, item));
    return world_item_count(game, world, item);
}

#endif
