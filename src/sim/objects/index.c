#include "sim/objects/index.h"

/* The ground plan is a grid of cells 4 units wide, numbered along z within strips of x. */
enum { STRIP_CELLS = 1 << 16 };

/* So few movers are quicker to go through than to halve. */
enum { SCANNED = 8 };

typedef struct Mover {
    uint32_t cell;
    int32_t index;
} Mover;

static Mask grid_lines(Lanes coordinates) {
    return __builtin_convertvector(lanes_clamp(coordinates * 0.25F + STRIP_CELLS * 0.5F, 0, STRIP_CELLS - 2), Mask);
}

static Mover mover_of(Obj obj) {
    Mask lines = grid_lines(lanes_xyz(obj.is->body.pos));
    return (Mover){(uint32_t)lines[0] * STRIP_CELLS + (uint32_t)lines[2], obj.index};
}

static bool before(Mover a, Mover b) {
    return a.cell < b.cell || (a.cell == b.cell && a.index < b.index);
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
            put(sim, movers, count++, mover_of(obj));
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
    Mover mover = mover_of(obj);
    int32_t slot = obj.is->slot;
    for (; slot + 1 < (int32_t)sim->room->movers && before(movers[slot + 1], mover); slot++) {
        put(sim, movers, slot, movers[slot + 1]);
    }
    sink(sim, movers, slot, mover, 1);
}

/* The first of the movers from `first` to `end` that is in this cell or a later one. */
static const Mover *seek(const Mover *first, const Mover *end, uint32_t cell) {
    for (size_t count = (size_t)(end - first); count > SCANNED; count -= count / 2) {
        first += first[count / 2].cell < cell ? count / 2 : 0;
    }
    while (first < end && first->cell < cell) {
        first++;
    }
    return first;
}

uint32_t objects_near(const Game *game, const World *world, Box box, IdList *found) {
    const Room *room = world_room(game, world);
    uint32_t fixed = tree_find(GAME_ARRAY(game, TreeNode, room->fixed_tree), box, found->ids);
    uint32_t glances = fixed;
    found->count = 0;
    for (uint32_t i = 0; i < fixed; i++) {
        if (object_read(world, room_object(game, room, found->ids[i]))->present) {
            found->ids[found->count++] = found->ids[i];
        }
    }

    const Mover *mover = WORLD_READ(world, Mover, game->layout.movers);
    const Mover *end = mover + room->movers;
    float reach = room->mover_reach + 0.125F; /* and more than any rounding */
    Mask lines = grid_lines((Lanes){box.min.x, box.max.x, box.min.z, box.max.z} + (Lanes){-1, 1, -1, 1} * reach);
    for (uint32_t strip = (uint32_t)lines[0]; strip <= (uint32_t)lines[1] && mover < end; strip++) {
        glances++;
        mover = seek(mover, end, strip * STRIP_CELLS + (uint32_t)lines[2]);
        for (; mover < end && mover->cell <= strip * STRIP_CELLS + (uint32_t)lines[3]; mover++, glances++) {
            const ObjectDef *def = room_object(game, room, mover->index);
            if (box_overlaps(object_box(world, def), box) && object_read(world, def)->present) {
                found->ids[found->count++] = (uint16_t)mover->index;
            }
        }
    }
    return glances + WORK_HEAVY * (fixed + found->count);
}

bool any_has_trait(const Game *game, const World *world, const IdList *objects, uint32_t traits) {
    for (uint32_t i = 0; i < objects->count; i++) {
        if (def_type(game, object_def(game, world, objects->ids[i]))->traits & traits) {
            return true;
        }
    }
    return false;
}

static bool trait_touches(Sim *sim, uint32_t traits, Box box) {
    IdList near;
    sim_objects_near(sim, box, &near);
    return any_has_trait(sim->game, sim->world, &near, traits);
}

bool trait_at(Sim *sim, uint32_t traits, Vec3 point) {
    return trait_touches(sim, traits, (Box){point, point});
}

bool trait_within(Sim *sim, uint32_t traits, Box box) {
    return trait_touches(sim, traits, box_grow(box, -2 * slop_at(box.min)));
}

int32_t trait_around(Sim *sim, uint32_t traits, Vec3 pos) {
    Form form = member_form(sim->game);
    IdList near;
    sim_objects_near(sim, box_at(pos, form.size), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        const ObjectDef *def = room_object(sim->game, sim->room, near.ids[i]);
        if (def_type(sim->game, def)->traits & traits && form_enters(form, pos, object_box(sim->world, def))) {
            return near.ids[i];
        }
    }
    return NONE;
}
