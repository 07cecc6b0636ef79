/* Plays an inputs file, and prints what happens. Build it with:
 *   cc replay.c $(pkg-config --cflags --libs trefoil) -o replay */
#include <trefoil/trefoil.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void play(const TfGame *game, TfInputs *inputs) {
    TfWorld *world = tf_inputs_world(game, inputs);
    TfEvents *events = tf_events_new(game);
    for (const TfInput *input; (input = tf_inputs_next(inputs));) {
        tf_step(game, world, input, events);
        TfEvent event;
        for (int i = 0; (event = tf_event(game, events, i)).name; i++) {
            printf("%5" PRIu32 " %s %s\n", tf_status(game, world).tick, event.name, event.object ? event.object : "");
        }
    }
    TfMember leader = tf_member(game, world, 0);
    printf("%s is at %g, %g, %g\n", leader.name, leader.position.x, leader.position.y, leader.position.z);
    printf("%016" PRIx64 "\n", tf_world_hash(game, world));
    tf_events_free(events);
    tf_world_free(world);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: replay PATH INPUTS\n", stderr);
        return 2;
    }
    char *errors = NULL;
    TfGame *game = tf_game_load(argv[1], NULL, &errors);
    TfInputs *inputs = game ? tf_inputs_load(game, argv[2], &errors) : NULL;
    int status = inputs ? 0 : 2;
    if (inputs) {
        play(game, inputs);
    } else {
        fputs(errors, stderr);
    }
    free(errors);
    tf_inputs_free(inputs);
    tf_game_free(game);
    return status;
}
