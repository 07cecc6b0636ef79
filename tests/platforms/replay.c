/* The simulation alone, for any platform. It reads runs from standard input, each as three blocks: a Game, the World
 * to start in, and every tick's TfInput. For each it prints a hash of every tick's hash. */
#include "sim/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A block is its size and its bytes. NULL at the end of the input. */
static void *read_block(uint32_t *size) {
    void *bytes = fread(size, sizeof *size, 1, stdin) ? malloc(*size) : NULL;
    if (bytes && !fread(bytes, *size, 1, stdin)) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

static bool replay(void) {
    uint32_t size = 0;
    Game *game = read_block(&size);
    World *world = game ? read_block(&size) : NULL;
    TfInput *inputs = world ? read_block(&size) : NULL;
    Events *events = inputs ? malloc(events_size(game)) : NULL;
    bool ready = events != NULL;
    if (ready) {
        events_init(game, events);
        uint64_t all = 0;
        for (size_t tick = 0; tick < size / sizeof *inputs; tick++) {
            world_step(game, world, &inputs[tick], events);
            all = all * 3 + world_hash(game, world);
        }
        printf("%016" PRIx64 "\n", all);
    }
    free(events);
    free(inputs);
    free(world);
    free(game);
    return ready;
}

int main(void) {
    while (replay()) {
    }
    return 0;
}
