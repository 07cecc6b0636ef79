/* When each of an object's hooks is called. An object that is neither awake, stirred nor touched costs nothing. */
#include "base/bits.h"
#include "sim/abilities/use.h"
#include "sim/bodies.h"
#include "sim/objects/appearance.h"
#include "sim/objects/index.h"

#include <string.h>

/* A chain of objects that depend on each other settles this many links a tick. A loop just goes on flickering. */
enum { SENSE_PASSES = 8 };

static uint32_t *bits(Sim *sim, uint32_t offset) {
    return WORLD_AT(sim->world, uint32_t, offset);
}

static void sense(Sim *sim) {
    uint32_t *stirred = bits(sim, sim->game->layout.stirred);
    uint32_t count = sim->room->objects.count;
    sim->world->logic_changed |= sim->game->reads_nearness;
    for (int pass = 0; pass < SENSE_PASSES && (sim->world->logic_changed || bit_next(stirred, count, 0) != NONE);
         pass++) {
        if (sim->world->logic_changed) {
            sim->world->logic_changed = false;
            const uint32_t *watchers = GAME_ARRAY(sim->game, uint32_t, sim->room->watchers);
            for (uint32_t i = 0; i < sim->room->watchers.count; i++) {
                if (overworked(sim)) {
                    sim->world->logic_changed = true;
                    return;
                }
                object_refresh(sim, object_get(sim, (int32_t)watchers[i]));
                object_stir(sim, (int32_t)watchers[i]);
            }
        }
        EACH_BIT (index, stirred, count) {
            if (overworked(sim)) {
                return;
            }
            bit_clear(stirred, index);
            Obj obj = object_get(sim, index);
            if (obj.type->sense && obj.is->present) {
                obj.type->sense(sim, obj);
            }
        }
    }
}

static void init_state(Sim *sim, Obj obj) {
    memset(obj.state, 0, obj.type->state.size);
    object_init_state(obj.type, obj.state);
    if (obj.def->appearance) {
        *appearance_of(sim->world, obj.def) = USUAL_APPEARANCE;
    }
}

int32_t pool_spare(Sim *sim, int32_t type) {
    int32_t spare = NONE;
    /* Pools come last. */
    for (int32_t i = (int32_t)sim->room->objects.count - 1; i >= 0 && object_is_pooled(object_get(sim, i)); i--) {
        Obj obj = object_get(sim, i);
        spare = obj.def->type == type && obj.is->gone ? i : spare;
        add_work(sim, 1);
    }
    return spare;
}

bool object_is_removed(Sim *sim, Obj obj) {
    for (uint32_t i = 0; i < obj.def->parts.count; i++) {
        if (!object_get(sim, (int32_t)(obj.def->parts.offset + i)).is->gone) {
            return false;
        }
    }
    return obj.is->gone;
}

void object_renew(Sim *sim, Obj obj, Vec3 pos) {
    object_set_active(sim, obj, false);
    obj.is->solid = (obj.type->traits & TRAIT_SOLID) != 0;
    obj.is->trapped = obj.is->greeted = false;
    init_state(sim, obj);
    if (obj.type->traits & TRAIT_MOVES) {
        obj.is->body = body_at(pos);
        index_moved(sim, obj);
    }
}

void object_begin(Sim *sim, Obj obj) {
    object_set_gone(sim, obj, false);
    if (obj.type->start) {
        obj.type->start(sim, obj);
    }
}

static void reset(Sim *sim, Obj obj) {
    if (!obj.is->seen) {
        *obj.is = (Object){.body = body_at(obj.def->at),
                           .gone = obj.def->owner != NONE,
                           .solid = (obj.type->traits & TRAIT_SOLID) != 0};
        init_state(sim, obj);
    }
    obj.is->pending |= obj.is->owed;
    obj.is->greeted = obj.is->owed = false;
    obj.is->body.restless = true;
}

void objects_enter(Sim *sim) {
    int32_t count = (int32_t)sim->room->objects.count;
    sim->quiet = true;
    sim->world->pending = 0;
    for (int32_t i = 0; i < count; i++) {
        reset(sim, object_get(sim, i));
    }
    index_build(sim);
    for (int32_t i = 0; i < count; i++) {
        Obj obj = object_get(sim, i);
        obj.is->present = !obj.is->gone && sim_evaluate(sim, obj.def->when);
        sim->world->pending += obj.is->pending;
    }
    for (int32_t i = 0; i < count; i++) {
        Obj obj = object_get(sim, i);
        if (obj.is->present && obj.type->traits & TRAIT_LOOSE) {
            object_settle(sim, obj);
        }
        if (!obj.is->seen && obj.type->start && !object_is_pooled(obj)) {
            obj.type->start(sim, obj);
        }
        obj.is->seen = true;
        object_wake(sim, i);
        object_stir(sim, i);
    }
    sim->world->logic_changed = true;
    sense(sim);
    sim->quiet = false;
}

void objects_update(Sim *sim) {
    uint32_t *awake = bits(sim, sim->game->layout.awake);
    EACH_BIT (index, awake, sim->room->objects.count) {
        if (overworked(sim)) {
            return;
        }
        bit_clear(awake, index);
        Obj obj = object_get(sim, index);
        if (!obj.is->present) {
            object_refresh(sim, obj);
        }
        if (obj.type->update && obj.type->update(sim, obj)) {
            bit_set(awake, index);
        }
    }
}

static bool leader_in(Sim *sim, Obj obj) {
    return obj.is->present &&
           form_enters(leader_form(sim->game, sim->world), sim->world->player.body.pos, obj_box(obj));
}

void objects_greet(Sim *sim, const ObjectType *only) {
    IdList near;
    sim_objects_near(sim, box_at(sim->world->player.body.pos, leader_form(sim->game, sim->world).size), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj obj = object_get(sim, near.ids[i]);
        if ((!only || obj.type == only) && leader_in(sim, obj)) {
            obj.is->greeted = true;
            bit_set(bits(sim, sim->game->layout.touched), obj.index);
            object_stir(sim, obj.index);
        }
    }
}

/* An event may stand the leader in a hazard, but does not let it fall out through the bottom. */
static bool notices_leader(Sim *sim, Obj obj) {
    const Body *body = &sim->world->player.body;
    return in_field(sim) || (obj.type->traits & TRAIT_HAZARD && !body->grounded && body->rise < 0 &&
                             !leader_is(sim->world, IS_LEAPING) && body->pos.y < obj_box(obj).min.y);
}

void objects_overlap(Sim *sim) {
    uint32_t *touched = bits(sim, sim->game->layout.touched);
    IdList near;
    sim_objects_near(sim, box_at(sim->world->player.body.pos, leader_form(sim->game, sim->world).size), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (!bit_get(touched, near.ids[i]) && leader_in(sim, object_get(sim, near.ids[i]))) {
            bit_set(touched, near.ids[i]);
            object_stir(sim, near.ids[i]);
        }
    }
    uint32_t visit = sim->world->visits;
    EACH_BIT (index, touched, sim->room->objects.count) {
        Obj obj = object_get(sim, index);
        if (!leader_in(sim, obj)) {
            bit_clear(touched, index);
            object_stir(sim, index);
            obj.is->greeted = false;
        } else if (obj.type->touch && !obj.is->trapped && notices_leader(sim, obj)) {
            bool entered = !obj.is->greeted;
            obj.is->greeted = sim->events->touched = true;
            obj.type->touch(sim, obj, entered);
        }
        if (sim->world->visits != visit || overworked(sim)) {
            return;
        }
    }
    sense(sim);
}

void objects_start_pending(Sim *sim) {
    for (int32_t i = 0; i < (int32_t)sim->room->objects.count; i++) {
        Obj obj = object_get(sim, i);
        if (obj.is->pending) {
            obj.is->pending = false;
            sim->world->pending--;
            once_start(sim, i, CAUSE_ACTIVE, obj.def->on_active);
            return;
        }
    }
}
