/* The simulation alone, for any platform. It reads a Game's bytes, a seed and each tick's TfInput from standard input,
 * and prints a hash of every tick's hash. */
#include "sim/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int replay(const Game *game) {
    uint32_t seed = 0;
    void *world_memory = malloc(game->layout.size);
    void *events_memory = malloc(events_size(game));
    bool ready = world_memory && events_memory && fread(&seed, sizeof seed, 1, stdin);
    if (ready) {
        World *world = world_init(game, world_memory, seed);
        Events *events = events_init(game, events_memory);
        uint64_t all = 0;
        for (TfInput input; fread(&input, sizeof input, 1, stdin);) {
            world_step(game, world, &input, events);
            all = all * 3 + world_hash(game, world);
        }
        printf("%016" PRIx64 "\n", all);
    }
    free(world_memory);
    free(events_memory);
    return !ready;
}

int main(void) {
    uint32_t size = 0;
    Game *game = fread(&size, sizeof size, 1, stdin) ? malloc(size) : NULL;
    int status = game && fread(game, size, 1, stdin) ? replay(game) : 1;
    free(game);
    return status;
}
