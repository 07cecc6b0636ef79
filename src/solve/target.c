#include "solve/target.h"

#include "stored/recordings/checker.h"
#include "stored/recordings/digest.h"
#include "stored/recordings/start.h"

#include <string.h>

bool target_reached(const Game *game, int32_t room, Target target, const World *world, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        bool goal = event->kind == EVENT_GOAL && target.kind == TARGET_GOAL;
        bool door = event->kind == EVENT_DOOR && target.kind == TARGET_OBJECT && event->object == target.index;
        if (event->room == room && (goal || door)) {
            return true;
        }
    }
    switch (target.kind) {
    case TARGET_OBJECT:
        return world->room == room && object_read(world, object_def(game, world, target.index))->active;
    case TARGET_ITEM:
        return world_item_count(game, world, target.index) > 0;
    case TARGET_FLAG:
        return world_variable(game, world, target.index) != 0;
    case TARGET_END:
        return world->ended;
    default:
        return false;
    }
}

typedef enum Replay { REPLAY_DIFFERS, REPLAY_FALLS_SHORT, REPLAY_REACHES } Replay;

/* The target is sought after tick `after`, in the room that the party is then in. With `checks`, it adds those of a
 * recording. */
static Replay replay(const Game *game, const Inputs *inputs, uint32_t after, Target target, GArray *checks) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    int32_t room = world->room;
    InputCursor cursor = {0};
    Checker checker = {0};
    bool reached = false;
    for (uint32_t tick = 1; tick <= inputs->ticks; tick++) {
        world_step(game, world, inputs_next(inputs, &cursor), events);
        room = tick == after ? world->room : room;
        reached |= tick > after && target_reached(game, room, target, world, events);
        if (!checker_tick(&checker, game, inputs, tick, world)) {
            return REPLAY_DIFFERS;
        }
        if (checks && (tick % CHECK_TICKS == 0 || tick == inputs->ticks)) {
            g_array_append_vals(checks, &(InputCheck){tick, world_digest(game, world)}, 1);
        }
    }
    return reached ? REPLAY_REACHES : REPLAY_FALLS_SHORT;
}

bool inputs_reach(const Game *game, const Inputs *inputs, Target target) {
    return replay(game, inputs, 0, target, NULL) == REPLAY_REACHES;
}

Inputs *route_inputs(const Route *route) {
    Inputs *inputs = inputs_new_like(route->inputs);
    g_array_append_vals(inputs->runs, route->inputs->runs->data, route->inputs->runs->len);
    inputs->ticks = route->inputs->ticks;
    return inputs;
}

char *route_recording(const Game *game, const Route *route, Target target, bool reaches) {
    g_autoptr(Inputs) checked = route_inputs(route);
    replay(game, route->inputs, route->after, target, checked->checks);
    checked->digest = DIGEST_VERSION;
    g_autofree char *text = inputs_format(checked);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) read = inputs_parse("route", text, strlen(text), &problems);
    bool plays = read && start_check(game, read, &problems) &&
                 replay(game, read, route->after, target, NULL) == (reaches ? REPLAY_REACHES : REPLAY_FALLS_SHORT);
    return plays ? g_steal_pointer(&text) : NULL;
}
