#include "solve/steering/airspace.h"

enum { CLEARANCES_MOST = 32 }; /* in a column */

#define MARGIN 2.0F /* beyond the room, in members' widths */
#define SKY 1000.0F /* above it */
#define WADING 0.3F /* how far into the top of a hazard the leader may get */
#define SLIM 0.9F   /* of the leader's size, so that touching an object is not being in it */
#define RIM 0.7F    /* of its radius: how far past an edge it still stands */

/* An object, as the places that it keeps the leader's feet out of. */
typedef struct Barrier {
    Box box;
    Area footing; /* empty for a hazard */
} Barrier;

Airspace airspace_new(const Rules *rules) {
    return (Airspace){.rules = rules,
                      .room = NONE,
                      .columns = ARRAY_OF(Column),
                      .fixed = ARRAY_OF(Clearance),
                      .cells = g_array_new(false, false, sizeof(Cell)),
                      .barriers = ARRAY_OF(Barrier)};
}

void airspace_clear(Airspace *space) {
    map_clear(&space->index);
    g_array_unref(space->columns);
    g_array_unref(space->fixed);
    g_array_unref(space->cells);
    g_array_unref(space->barriers);
}

static void add_barrier(Airspace *space, Box box, bool solid) {
    const Tuning *tuning = &space->rules->game->tuning;
    Barrier barrier = {box_grow(box, SLIM * tuning->member_radius),
                       area_of(solid ? box_grow(box, RIM * tuning->member_radius) : EMPTY_BOX)};
    barrier.box.min.y = box.min.y - SLIM * tuning->member_height;
    barrier.box.max.y = box.max.y - (solid ? 0 : minf(WADING, (box.max.y - box.min.y) / 2));
    g_array_append_val(space->barriers, barrier);
}

void airspace_start(Airspace *space, Timeline *line) {
    const Game *game = space->rules->game;
    const World *world = space->world = timeline_world(line, 0);
    if (space->room != world->room) {
        space->room = world->room;
        space->bounds = box_grow(probe_room_bounds(game, world), MARGIN * 2 * game->tuning.member_radius);
        map_empty(&space->index);
        g_array_set_size(space->fixed, 0);
        /* The first column is the empty one beyond the bounds. */
        g_array_set_size(g_array_set_size(space->columns, 0), 2);
    }
    space->version++;
    g_array_set_size(space->cells, 0);
    g_array_set_size(space->barriers, 0);
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const Object *is = object_read(world, def);
        bool changes = line->activity != ACTIVITY_STATIC && AT(line->changes, LastChanges, i)->state;
        if (is->present && !changes && (is->solid || def_type(game, def)->traits & TRAIT_HAZARD)) {
            add_barrier(space, object_box(world, def), is->solid);
        }
    }
}

static bool holds(Area area, const Column *column) {
    return areas_meet(area, (Area){column->x, column->x, column->z, column->z});
}

enum { OUTSIDE = 1 };

static int32_t column_at(Airspace *space, Vec3 pos) {
    Vec3 top = nearest_grid_point(vec3(pos.x, space->bounds.max.y, pos.z), space->rules->resolution);
    Column column = {.x = top.x, .z = top.z, .fixed.offset = space->fixed->len};
    if (!holds(area_of(space->bounds), &column)) {
        return OUTSIDE;
    }
    uint32_t index = map_add(&space->index, mix(0, spot_of(top)), space->columns->len);
    if (index == space->columns->len) {
        Clearance found[CLEARANCES_MOST];
        top.y += space->rules->game->tuning.member_height;
        column.fixed.count = probe_clearances(space->rules->game, space->world, top, found, CLEARANCES_MOST);
        found[0].ceiling = top.y + SKY;
        g_array_append_vals(space->fixed, found, column.fixed.count);
        g_array_append_val(space->columns, column);
    }
    return (int32_t)index;
}

/* Returns how many clearances are left. */
static uint32_t carve(Clearance *list, uint32_t count, const Barrier *barrier, bool footing) {
    Clearance carved[CLEARANCES_MOST + 1];
    uint32_t left = 0;
    for (const Clearance *is = list; is < list + count && left < CLEARANCES_MOST; is++) {
        if (barrier->box.max.y <= is->floor || barrier->box.min.y >= is->ceiling) {
            carved[left++] = *is;
            continue;
        }
        if (barrier->box.max.y < is->ceiling) {
            carved[left++] = (Clearance){barrier->box.max.y, is->ceiling, footing};
        }
        if (barrier->box.min.y > is->floor) {
            carved[left++] = (Clearance){is->floor, barrier->box.min.y, is->stands};
        }
    }
    left = MIN(left, CLEARANCES_MOST);
    memcpy(list, carved, left * sizeof *list);
    return left;
}

static Span cells_of(Airspace *space, int32_t index) {
    Column *column = airspace_column(space, index);
    if (column->version == space->version || !column->fixed.count) {
        return column->cells;
    }
    Clearance list[CLEARANCES_MOST];
    uint32_t count = column->fixed.count;
    memcpy(list, AT(space->fixed, Clearance, column->fixed.offset), count * sizeof *list);
    for (guint i = 0; i < space->barriers->len; i++) {
        const Barrier *barrier = AT(space->barriers, Barrier, i);
        if (holds(area_of(barrier->box), column)) {
            count = carve(list, count, barrier, holds(barrier->footing, column));
        }
    }
    column->version = space->version;
    column->cells = (Span){.offset = space->cells->len, .count = count};
    g_array_set_size(space->cells, space->cells->len + count);
    for (uint32_t i = 0; i < count; i++) {
        *AT(space->cells, Cell, column->cells.offset + i) = (Cell){.is = list[i], .column = index};
    }
    return column->cells;
}

int32_t cell_at(Airspace *space, Vec3 pos) {
    Span cells = cells_of(space, column_at(space, pos));
    float leeway = space->rules->resolution / 2;
    for (int32_t i = (int32_t)cells.offset; i < (int32_t)(cells.offset + cells.count); i++) {
        Clearance is = airspace_cell(space, i)->is;
        if (pos.y >= is.floor - leeway && pos.y <= is.ceiling + leeway) {
            return i;
        }
    }
    return NONE;
}

Span cells_beside(Airspace *space, int32_t column, int side) {
    const Column *from = airspace_column(space, column);
    int32_t next = from->neighbours[side];
    if (!next) {
        Vec3 way = direction_of(side * DIRECTIONS / NEIGHBOURS);
        next = column_at(space, vmad(vec3(from->x, 0, from->z), way, space->rules->resolution));
        airspace_column(space, column)->neighbours[side] = next;
    }
    return cells_of(space, next);
}
