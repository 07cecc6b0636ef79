/* The only part of the simulation that allocates. A tick never calls it. */
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

/* As with GLib, running out of memory ends the program. */
static void *allocate(size_t size) {
    void *memory = malloc(size);
    if (!memory) {
        abort();
    }
    return memory;
}

World *world_new(const Game *game, uint32_t seed) {
    return world_init(game, allocate(game->layout.size), seed);
}

World *world_copy(const Game *game, const World *world) {
    return memcpy(allocate(game->layout.size), world, game->layout.size);
}

Events *events_new(const Game *game) {
    return events_init(game, allocate(events_size(game)));
}
