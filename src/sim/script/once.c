#include "sim/script/once.h"

#include "base/bits.h"
#include "sim/objects/object.h"

#include <string.h>

static const Field FIELDS[] = {
    {STATE(OnceLog, cause, INT, INCIDENTAL)},   {STATE(OnceLog, room, ROOM, INCIDENTAL)},
    {STATE(OnceLog, object, INT, INCIDENTAL)},  {STATE(OnceLog, visit, INT, INCIDENTAL)},
    {STATE(OnceLog, copied, BOOL, INCIDENTAL)}, {STATE(OnceLog, onces, INT, INCIDENTAL)},
};
const Record ONCE_LOG_RECORD = {RECORD(OnceLog, FIELDS)};

void once_start(Sim *sim, int32_t object, Cause cause, int32_t first) {
    World *world = sim->world;
    if (!world->script.running && !world->ended && world->travel.then == NONE) {
        once_finish(sim);
        world->once_log =
            (OnceLog){.cause = (int32_t)cause, .room = world->room, .object = object, .visit = world->visits};
    }
    script_start(sim, first, NONE, SCRIPT_EVENT);
}

enum { COPIED_PER_WORK = 64 }; /* bytes */

static uint32_t copy_size(const Game *game) {
    return game->layout.retry - game->layout.variables;
}

/* Where the copy that starts at `copy` has the part of the World that starts at `part`. */
static int32_t *copy_of(Sim *sim, uint32_t copy, uint32_t part) {
    return WORLD_AT(sim->world, int32_t, copy + part - sim->game->layout.variables);
}

void once_begin(Sim *sim) {
    World *world = sim->world;
    const WorldLayout *layout = &sim->game->layout;
    if (!world->once_log.copied && sim->game->enemies.count && !in_battle(world)) {
        world->once_log.copied = true;
        memcpy(WORLD_AT(world, char, layout->undo), WORLD_AT(world, char, layout->variables), copy_size(sim->game));
        add_work(sim, copy_size(sim->game) / COPIED_PER_WORK);
    }
}

void once_finish(Sim *sim) {
    if (sim->world->once_log.copied) {
        memset(WORLD_AT(sim->world, char, sim->game->layout.undo), 0, copy_size(sim->game));
    }
    sim->world->once_log = (OnceLog){0};
}

void once_spend(Sim *sim, int32_t variable, int32_t value) {
    OnceLog *used = &sim->world->once_log;
    const Variable *def = &GAME_ARRAY(sim->game, Variable, sim->game->variables)[variable];
    if (!used->copied || in_battle(sim->world) || (!def->once && !def->visits)) {
        return;
    }
    if (value != world_variable(sim->game, sim->world, variable)) {
        used->onces = clampi((int64_t)used->onces + 1, 0, INT32_MAX);
    } else if (def->once) {
        used->onces--;
    }
}

void once_keep(Sim *sim, int32_t item, int64_t count) {
    const WorldLayout *layout = &sim->game->layout;
    if (sim->world->once_log.copied) {
        int32_t *had = item == NONE ? &copy_of(sim, layout->undo, layout->variables)[VARIABLE_BERRIES]
                                    : &copy_of(sim, layout->undo, layout->items)[item];
        *had = clampi(*had + count, 0, INT32_MAX);
    }
}

void once_keep_gains(Sim *sim, int32_t member, const Gains *gains) {
    if (sim->world->once_log.copied) {
        gains_add((Gains *)copy_of(sim, sim->game->layout.undo, gains_offset(sim->game, member)), gains, 1);
    }
}

void once_keep_battle(Sim *sim) {
    const Game *game = sim->game;
    const WorldLayout *layout = &game->layout;
    if (!sim->world->once_log.copied) {
        return;
    }
    int32_t *at_event = copy_of(sim, layout->undo, layout->variables);
    const int32_t *at_battle = copy_of(sim, layout->retry, layout->variables);
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        int32_t now = world_variable(game, sim->world, i);
        if (i == VARIABLE_BERRIES) {
            once_keep(sim, NONE, (int64_t)now - at_battle[i]);
        } else if (at_event[i] == at_battle[i]) {
            at_event[i] = now;
        }
    }
    const int32_t *items = copy_of(sim, layout->retry, layout->items);
    const int32_t *dropped = WORLD_AT(sim->world, int32_t, layout->drops);
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        once_keep(sim, i, (int64_t)world_item_count(game, sim->world, i) - items[i] - dropped[i]);
    }
    for (int32_t member = WHOLE_PARTY; layout->gains && member < (int32_t)game->members.count; member++) {
        Gains gains = gains_of(game, sim->world, member);
        gains_add(&gains, (const Gains *)copy_of(sim, layout->retry, gains_offset(game, member)), -1);
        once_keep_gains(sim, member, &gains);
    }
}

static void undo(Sim *sim) {
    const Game *game = sim->game;
    const WorldLayout *layout = &game->layout;
    if (layout->gains) {
        memcpy(WORLD_AT(sim->world, char, layout->gains), copy_of(sim, layout->undo, layout->gains),
               layout->retry - layout->gains);
        limit_badges(sim);
    }
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        set_variable(sim, i, copy_of(sim, layout->undo, layout->variables)[i]);
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        int32_t taken = copy_of(sim, layout->undo, layout->items)[i] - world_item_count(game, sim->world, i);
        give_item(sim, i, taken);
        if (taken > 0) {
            item_wear_again(sim, i, layout->undo);
        }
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
    obj.is->pending = obj.is->pending && obj.is->active;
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
    if (used.copied && (used.onces > 0 || used.cause == CAUSE_TOUCH_ONCE || used.cause == CAUSE_ACTIVE)) {
        undo(sim);
    }
    once_finish(sim);
    if (used.cause != CAUSE_NONE) {
        give_object_back(sim, &used);
    }
}
