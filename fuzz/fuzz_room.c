/* A lone room, which is then played. */
#include "support.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load_text("room.yaml", data, size, &problems);
    if (accepted(game, &problems)) {
        g_autofree World *world = world_new(game, 1);
        play_and_save(game, world, 300);
    }
    return 0;
}
