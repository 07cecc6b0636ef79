#include "sim/objects/index.h"

typedef struct Mover {
    float x;
    int32_t index;
} Mover;

static bool before(Mover a, Mover b) {
    return a.x < b.x || (a.x == b.x && a.index < b.index);
}

static void put(Sim *sim, Mover *movers, int32_t slot, Mover mover) {
    movers[slot] = mover;
    WORLD_AT(sim->world, Object, room_object(sim->game, sim->room, mover.index)->state)->slot = slot;
}

/* Moves a mover towards the front, `stride` places at a time, until it is in order. */
static int32_t sink(Sim *sim, Mover *movers, int32_t slot, Mover mover, int32_t stride) {
    for (; slot >= stride && before(mover, movers[slot - stride]); slot -= stride) {
        put(sim, movers, slot, movers[slot - stride]);
    }
    put(sim, movers, slot, mover);
    return slot;
}

void index_build(Sim *sim) {
    Mover *movers = WORLD_AT(sim->world, Mover, sim->game->layout.movers);
    int32_t count = 0;
    for (int32_t i = 0; i < (int32_t)sim->room->objects.count; i++) {
        Obj obj = object_get(sim, i);
        if (obj.type->traits & TRAIT_MOVES) {
            put(sim, movers, count++, (Mover){obj.is->body.pos.x, i});
        }
    }
    /* Shell's sort, because the C library's may allocate. */
    for (int32_t stride = count; stride > 1;) {
        stride = stride / 3 + 1;
        for (int32_t slot = stride; slot < count; slot++) {
            sink(sim, movers, slot, movers[slot], stride);
        }
    }
}

void index_moved(Sim *sim, Obj obj) {
    Mover *movers = WORLD_AT(sim->world, Mover, sim->game->layout.movers);
    Mover mover = {obj.is->body.pos.x, obj.index};
    int32_t slot = obj.is->slot;
    for (; slot + 1 < (int32_t)sim->room->movers && before(movers[slot + 1], mover); slot++) {
        put(sim, movers, slot, movers[slot + 1]);
    }
    sink(sim, movers, slot, mover, 1);
}

void objects_near(const Game *game, const World *world, Box box, IdList *found) {
    const Room *room = world_room(game, world);
    uint32_t fixed = tree_find(GAME_ARRAY(game, TreeNode, room->fixed_tree), box, found->ids);
    found->count = 0;
    for (uint32_t i = 0; i < fixed; i++) {
        if (object_read(world, room_object(game, room, found->ids[i]))->present) {
            found->ids[found->count++] = found->ids[i];
        }
    }

    const Mover *movers = WORLD_READ(world, Mover, game->layout.movers);
    float reach = room->mover_reach + slop_at(box.min);
    uint32_t first = 0;
    for (uint32_t end = room->movers; first < end;) {
        uint32_t middle = (first + end) / 2;
        bool left = movers[middle].x < box.min.x - reach;
        first = left ? middle + 1 : first;
        end = left ? end : middle;
    }
    for (uint32_t slot = first; slot < room->movers && movers[slot].x <= box.max.x + reach; slot++) {
        const ObjectDef *def = room_object(game, room, movers[slot].index);
        if (box_overlaps(object_box(world, def), box) && object_read(world, def)->present) {
            found->ids[found->count++] = (uint16_t)movers[slot].index;
        }
    }
}

static bool trait_touches(const Sim *sim, uint32_t traits, Box box) {
    IdList near;
    objects_near(sim->game, sim->world, box, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (def_type(sim->game, room_object(sim->game, sim->room, near.ids[i]))->traits & traits) {
            return true;
        }
    }
    return false;
}

bool trait_at(const Sim *sim, uint32_t traits, Vec3 point) {
    return trait_touches(sim, traits, (Box){point, point});
}

bool trait_within(const Sim *sim, uint32_t traits, Box box) {
    return trait_touches(sim, traits, box_grow(box, -2 * slop_at(box.min)));
}

int32_t trait_around(const Sim *sim, uint32_t traits, Vec3 pos) {
    Form form = member_form(sim->game);
    IdList near;
    objects_near(sim->game, sim->world, box_at(pos, form.size), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        const ObjectDef *def = room_object(sim->game, sim->room, near.ids[i]);
        if (def_type(sim->game, def)->traits & traits && form_enters(form, pos, object_box(sim->world, def))) {
            return near.ids[i];
        }
    }
    return NONE;
}
