#include "solve/choices/openings.h"

#include "solve/map.h"
#include "solve/target.h"
#include "stored/recordings/start.h"

enum { TICKS_TRIED = 200000 }; /* for all the seeds together */

/* A hash of where the inputs lead, or for a route that wins, only whether they reach the target. */
static uint64_t end_of(const Rules *rules, const Inputs *inputs, bool wins) {
    const Game *game = rules->game;
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    bool reached = false;
    for (const TfInput *input; (input = inputs_next(inputs, &cursor));) {
        world_step(game, world, input, events);
        reached |= target_reached(game, rules->home, rules->target, world, events);
    }
    return wins ? reached : mix(probe_hash_but_luck(game, world), reached);
}

void prefer_real_luck(const Rules *rules, Route *route, bool wins) {
    if (!route->inputs || route->after || route->inputs->seed) {
        return;
    }
    g_autoptr(Inputs) plain = inputs_new_like(route->inputs);
    bool lucky = false;
    for (guint i = 0; i < route->inputs->runs->len; i++) {
        InputRun run = *AT(route->inputs->runs, InputRun, i);
        if (forced_by(&run.input).kind == FORCED_DRAW) {
            force(&run.input, (Forced){FORCED_NOTHING, 0});
            lucky = true;
        }
        inputs_append(plain, &run.input, run.ticks);
    }
    uint64_t wanted = lucky ? end_of(rules, route->inputs, wins) : 0;
    for (; lucky && plain->seed <= TICKS_TRIED / plain->ticks; plain->seed++) {
        if (end_of(rules, plain, wins) == wanted) {
            inputs_free(route->inputs);
            route->inputs = g_steal_pointer(&plain);
            return;
        }
    }
}
