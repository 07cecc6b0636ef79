#include "sim/script/once.h"

#include "base/bits.h"
#include "sim/objects/object.h"

#include <string.h>

static const Field FIELDS[] = {
    {STATE(Spent, cause, INT, INCIDENTAL)},  {STATE(Spent, room, ROOM, INCIDENTAL)},
    {STATE(Spent, object, INT, INCIDENTAL)}, {STATE(Spent, visit, INT, INCIDENTAL)},
    {STATE(Spent, count, INT, INCIDENTAL)},  {STATE(Spent, variables, VARIABLE, INCIDENTAL)},
    {STATE(Spent, before, INT, INCIDENTAL)},
};
const Record SPENT_RECORD = {RECORD(Spent, FIELDS)};

void once_start(Sim *sim, int32_t object, Cause cause, int32_t first) {
    World *world = sim->world;
    if (!world->script.running && !world->ended && world->travel.then == NONE) {
        world->spent = (Spent){.cause = (int32_t)cause, .room = world->room, .object = object, .visit = world->visits};
    }
    script_start(sim, first, NONE, SCRIPT_EVENT);
}

static void forget(Spent *spent, int32_t place) {
    size_t size = (size_t)(--spent->count - place) * sizeof(int32_t);
    memmove(spent->variables + place, spent->variables + place + 1, size);
    memmove(spent->before + place, spent->before + place + 1, size);
}

void once_spend(Sim *sim, int32_t variable) {
    Spent *spent = &sim->world->spent;
    const Variable *def = &GAME_ARRAY(sim->game, Variable, sim->game->variables)[variable];
    if (!def->once && !def->visits) {
        return;
    }
    int32_t value = world_variable(sim->game, sim->world, variable);
    int32_t place = 0;
    while (place < spent->count && spent->variables[place] != variable) {
        place++;
    }
    bool known = place < spent->count;
    if (def->once && value) {
        if (known) {
            forget(spent, place);
        }
    } else if (!known) {
        if (spent->count == SPENT_MAX) {
            forget(spent, 0);
        }
        spent->variables[spent->count] = variable;
        spent->before[spent->count++] = value;
    }
}

static void give_object_back(Sim *sim, const Spent *spent) {
    World *world = sim->world;
    Sim there = *sim;
    there.room = game_room(sim->game, spent->room);
    Obj obj = object_get(&there, spent->object);
    if (spent->visit != world->visits && !obj.def->persistent) {
        return;
    }
    bool was_pending = obj.is->pending;
    if (obj.type->rearm) {
        obj.type->rearm(sim, obj, (Cause)spent->cause);
    } else {
        obj.is->owed = true;
    }
    obj.is->pending &= obj.is->active;
    if (spent->room == world->room) {
        world->pending -= was_pending && !obj.is->pending;
        /* A leader who stands in it has to step out first. */
        obj.is->greeted = true;
        bit_set(WORLD_AT(world, uint32_t, sim->game->layout.touched), obj.index);
    }
    world->logic_changed = true;
}

void once_give_back(Sim *sim) {
    Spent spent = sim->world->spent;
    sim->world->spent = (Spent){0};
    for (int32_t i = 0; i < spent.count; i++) {
        set_variable(sim, spent.variables[i], spent.before[i]);
    }
    if (spent.cause != CAUSE_NONE) {
        give_object_back(sim, &spent);
    }
}
