#include "sim/script/once.h"

#include "base/bits.h"
#include "sim/objects/object.h"

#include <string.h>

static const Field FIELDS[] = {
    {STATE(OnceLog, cause, INT, INCIDENTAL)},  {STATE(OnceLog, room, ROOM, INCIDENTAL)},
    {STATE(OnceLog, object, INT, INCIDENTAL)}, {STATE(OnceLog, visit, INT, INCIDENTAL)},
    {STATE(OnceLog, count, INT, INCIDENTAL)},  {STATE(OnceLog, variables, VARIABLE, INCIDENTAL)},
    {STATE(OnceLog, before, INT, INCIDENTAL)},
};
const Record ONCE_LOG_RECORD = {RECORD(OnceLog, FIELDS)};

void once_start(Sim *sim, int32_t object, Cause cause, int32_t first) {
    World *world = sim->world;
    if (!world->script.running && !world->ended && world->travel.then == NONE) {
        world->once_log =
            (OnceLog){.cause = (int32_t)cause, .room = world->room, .object = object, .visit = world->visits};
    }
    script_start(sim, first, NONE, SCRIPT_EVENT);
}

static void forget(OnceLog *used, int32_t place) {
    size_t size = (size_t)(--used->count - place) * sizeof(int32_t);
    memmove(used->variables + place, used->variables + place + 1, size);
    memmove(used->before + place, used->before + place + 1, size);
}

void once_spend(Sim *sim, int32_t variable) {
    OnceLog *used = &sim->world->once_log;
    const Variable *def = &GAME_ARRAY(sim->game, Variable, sim->game->variables)[variable];
    if (!def->once && !def->visits) {
        return;
    }
    int32_t value = world_variable(sim->game, sim->world, variable);
    int32_t place = 0;
    while (place < used->count && used->variables[place] != variable) {
        place++;
    }
    bool known = place < used->count;
    if (def->once && value) {
        if (known) {
            forget(used, place);
        }
    } else if (!known) {
        if (used->count == ONCE_LOG_MAX) {
            forget(used, 0);
        }
        used->variables[used->count] = variable;
        used->before[used->count++] = value;
    }
}

static void give_object_back(Sim *sim, const OnceLog *used) {
    World *world = sim->world;
    Sim there = *sim;
    there.room = game_room(sim->game, used->room);
    Obj obj = object_get(&there, used->object);
    if (used->visit != world->visits && !obj.def->persistent) {
        return;
    }
    bool was_pending = obj.is->pending;
    if (obj.type->rearm) {
        obj.type->rearm(sim, obj, (Cause)used->cause);
    } else {
        obj.is->owed = true;
    }
    obj.is->pending &= obj.is->active;
    if (used->room == world->room) {
        if (was_pending && !obj.is->pending) {
            world->pending--;
        }
        /* A leader who stands in it has to step out first. */
        obj.is->greeted = true;
        bit_set(WORLD_AT(world, uint32_t, sim->game->layout.touched), obj.index);
    }
    world->logic_changed = true;
}

void once_give_back(Sim *sim) {
    OnceLog used = sim->world->once_log;
    sim->world->once_log = (OnceLog){0};
    for (int32_t i = 0; i < used.count; i++) {
        set_variable(sim, used.variables[i], used.before[i]);
    }
    if (used.cause != CAUSE_NONE) {
        give_object_back(sim, &used);
    }
}
