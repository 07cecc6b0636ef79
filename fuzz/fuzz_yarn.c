/* A room's Yarn, whose node Start is then played. */
#include "support.h"

static const char ROOM[] = "{format: 1, spawn: [0, 0, 0], solids: [{min: [-9, -1, -9], max: [9, 0, 9]}], "
                           "items: [{name: key}], objects: [{type: npc, name: ant, at: [2, 0, 0]}], "
                           "on_enter: {run: Start}}";

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load_yarn(ROOM, data, size, &problems);
    if (accepted(game, &problems)) {
        g_autofree World *world = world_new(game, 1);
        play_and_save(game, world, 200);
    }
    return 0;
}
