#include "solve/steering/steering.h"

#include "solve/steering/airspace.h"
#include "solve/steering/arcs.h"
#include "solve/steering/lure.h"

#define LIP 0.2F        /* how far below a floor the leader's round foot still gets onto it */
#define HEAD_START 1.7F /* what a late jump and a landing on the rim add to an arc, with a square of the grid */
#define DUCK 0.6F       /* how far below a ledge the leader must be, not to get back onto it */
#define RIM 0.22F       /* how far inside the edge of a spring a bounce from its rim is */
#define DIAGONAL 1.35F  /* less than it is, since corners are cut */

/* A place that a course gets to. */
typedef struct Label {
    int32_t cell;
    int32_t parent; /* a Label, or NONE */
    int32_t node;   /* where the course begins */
    int32_t step;   /* of the arc; below 0 during the head start */
    float base;     /* the height at which the arc begins */
    int32_t thrown; /* the Volume that has just thrown the leader, or NONE */
    bool waited;    /* at the parent, to be at the right height */
    bool spent;     /* it is on ground that a nearer landing stands for */
} Label;

/* An object that acts on a leader who touches it. */
typedef struct Volume {
    Box box; /* that the leader's feet are then in */
    Vec3 top;
    float throws; /* see throw_speed */
    bool touched; /* by the flood, or as good as */
    bool met;     /* with the present launch, from the present height */
} Volume;

struct Steering {
    Airspace space;
    Arcs arcs;
    Worker *worker;
    uint32_t nodes_seen, sweep;
    bool cut_short;
    Map spots;      /* of those nodes */
    GArray *starts; /* Label: one for each spot that has something new beside it */
    Map tried;      /* the landings that have been played, and from where */
    GArray *labels, *volumes;
    GArray *springs;  /* Label: thrown, and yet to be followed */
    GArray *launches; /* PlayerMove */
    GPtrArray *courses;
    /* The sweep under way. */
    uint32_t launch;
    const Arc *arc;
    int32_t spring; /* the Volume that has thrown the leader, or NONE */
};

Steering *steering_new(const Rules *rules) {
    Steering *steering = g_new(Steering, 1);
    *steering = (Steering){.space = airspace_new(rules),
                           .arcs = arcs_new(rules),
                           .starts = ARRAY_OF(Label),
                           .labels = ARRAY_OF(Label),
                           .volumes = ARRAY_OF(Volume),
                           .springs = ARRAY_OF(Label),
                           .launches = ARRAY_OF(PlayerMove),
                           .courses = g_ptr_array_new_with_free_func(g_free)};
    return steering;
}

void steering_free(Steering *steering) {
    airspace_clear(&steering->space);
    arcs_clear(&steering->arcs);
    map_clear(&steering->spots);
    map_clear(&steering->tried);
    GArray *arrays[] = {steering->starts, steering->labels, steering->volumes, steering->springs, steering->launches};
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    g_ptr_array_unref(steering->courses);
    g_free(steering);
}

void steering_start(Steering *steering) {
    steering->nodes_seen = 0;
    steering->cut_short = false;
    g_ptr_array_set_size(steering->courses, 0);
}

bool steering_was_cut_short(const Steering *steering) {
    return steering->cut_short;
}

static Cell *cell_of(const Steering *steering, const Label *label) {
    return airspace_cell(&steering->space, label->cell);
}

static Vec3 place_of(const Steering *steering, const Label *label) {
    const Column *column = airspace_column(&steering->space, cell_of(steering, label)->column);
    return vec3(column->x, cell_of(steering, label)->is.floor, column->z);
}

static const Label *label_at(const Steering *steering, int32_t index) {
    return AT(steering->labels, Label, index);
}

static bool is_over(const Volume *volume, Vec3 pos) {
    return areas_meet(area_of(volume->box), area_of((Box){pos, pos}));
}

/* What there is to work with. */

static void add_launch(Steering *steering, int32_t ability, TakeOff take_off, AirPress press) {
    PlayerMove move = {.kind = MOVE_STEER,
                       .direction = NO_DIRECTION,
                       .amount = (uint8_t)take_off,
                       .bend = (int8_t)press,
                       .ability = (int8_t)ability};
    const Arc *arc = arc_of(&steering->arcs, move, 0);
    for (guint i = 0; i < steering->launches->len; i++) {
        PlayerMove other = *AT(steering->launches, PlayerMove, i);
        if ((i == 0 || other.ability == ability) && !arc_beats(arc, arc_of(&steering->arcs, other, 0))) {
            return;
        }
    }
    g_array_append_val(steering->launches, move);
}

/* A plain jump, and each use of an ability that gets higher or farther. */
static void find_launches(Steering *steering, const World *world) {
    const Worker *worker = steering->worker;
    const Rules *rules = &worker->shared->rules;
    g_array_set_size(steering->launches, 0);
    add_launch(steering, NONE, TAKE_OFF_JUMP, AIR_PRESS_HIGH);
    EACH_ABILITY (ability, rules->abilities->carriers) {
        if (can_use(worker, world, ability)) {
            const AbilityType *type = ability_type(rules->game, ability);
            add_launch(steering, ability, TAKE_OFF_JUMP, AIR_PRESS_HIGH);
            if (type->gesture == GESTURE_AIR_JUMP) {
                add_launch(steering, ability, TAKE_OFF_JUMP, AIR_PRESS_FAR);
            } else if (!(ability_kinds(type) & IS_FLYING)) {
                add_launch(steering, ability, TAKE_OFF_STEP, AIR_PRESS_HIGH);
            }
        }
    }
}

static void find_volumes(Steering *steering, const World *world) {
    const SearchContext *shared = steering->worker->shared;
    const Game *game = shared->rules.game;
    g_array_set_size(steering->volumes, 0);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const ObjectType *type = def_type(game, def);
        if (type->touch && object_read(world, def)->present && !(type->traits & (TRAIT_HAZARD | TRAIT_ROAMS)) &&
            !hasher_ignores(shared->hasher, world, def)) {
            Box box = object_box(world, def);
            Volume volume = {.box = box_grow(box, game->tuning.member_radius),
                             .top = vraise(object_read(world, def)->body.pos, def->size.y),
                             .throws = throw_speed(&steering->arcs, i)};
            volume.box.min.y = box.min.y - game->tuning.member_height;
            volume.box.max.y = box.max.y;
            g_array_append_val(steering->volumes, volume);
        }
    }
}

static void begin_flood(Steering *steering, const World *world) {
    Worker *worker = steering->worker;
    const Game *game = worker->shared->rules.game;
    Arcs *arcs = &steering->arcs;
    airspace_start(&steering->space, &worker->line);
    arcs->world = world;
    arcs->open_air = vadd(steering->space.bounds.max, vec3(20, 100, 20));
    arcs->open_air.y = maxf(arcs->open_air.y, world_room(game, world)->fall_limit + 100);
    /* A script may go by anything. */
    bool scripts = game->layout.use || game->scripts.have_run;
    arcs->key = mix(mix(mix(0, (uint64_t)world->room), probe_is_holding(world)),
                    scripts ? timeline_globals(&worker->line, 0) : 0);
    for (int32_t place = 0; place < world->party.count; place++) {
        arcs->key += mix(0, member_abilities(game, world, world->party.order[place]));
    }
    find_launches(steering, world);
    find_volumes(steering, world);
    map_empty(&steering->spots);
    map_empty(&steering->tried);
    g_array_set_size(steering->starts, 0);
}

static void take_in_nodes(Steering *steering) {
    const Worker *worker = steering->worker;
    float square = worker->shared->rules.resolution;
    for (; steering->nodes_seen < worker->nodes->len; steering->nodes_seen++) {
        uint32_t node = steering->nodes_seen;
        Spot spot = AT(worker->nodes, FloodNode, node)->spot;
        bool again = worker->line.activity != ACTIVITY_STATIC && map_add(&steering->spots, mix(0, spot), node) != node;
        Vec3 pos = spot_pos(spot);
        int32_t index = again ? NONE : cell_at(&steering->space, pos);
        if (index == NONE) {
            continue;
        }
        Cell *cell = airspace_cell(&steering->space, index);
        cell->reached |= pos.y < cell->is.floor + square / 2;
        Label start = {index, NONE, (int32_t)node, -(int32_t)((HEAD_START + square) * ARC_STEPS_IN_A_UNIT),
                       pos.y, NONE, false,         true};
        g_array_append_val(steering->starts, start);
        Box step = {vsub(pos, vec3(square, 0, square)), vadd(pos, vec3(square, LIP, square))};
        for (guint i = 0; i < steering->volumes->len; i++) {
            AT(steering->volumes, Volume, i)->touched |= box_overlaps(AT(steering->volumes, Volume, i)->box, step);
        }
    }
}

/* Playing a course. */

static Course *course_to(Steering *steering, int32_t end) {
    uint32_t count = 0;
    for (int32_t at = end; at != NONE; at = label_at(steering, at)->parent) {
        count++;
    }
    Course *course = g_malloc(sizeof(Course) + count * sizeof(Waypoint));
    g_ptr_array_add(steering->courses, course);
    course->count = count;
    const Label *next = NULL;
    for (int32_t at = end; at != NONE; at = next->parent) {
        const Label *label = label_at(steering, at);
        Waypoint *point = &course->points[--count];
        *point = waypoint_at(label->thrown == NONE ? place_of(steering, label)
                                                   : AT(steering->volumes, Volume, label->thrown)->top);
        point->throws = label->thrown != NONE;
        if (next && next->waited) {
            /* It need only keep out of the other cells of that column. A wall holds it back by itself. */
            const Cell *into = cell_of(steering, next);
            Span cells = airspace_column(&steering->space, into->column)->cells;
            point->high = (uint32_t)next->cell > cells.offset ? into[-1].is.floor - DUCK : INFINITY;
            point->low = (uint32_t)next->cell + 1 < cells.offset + cells.count ? into[1].is.ceiling + DUCK : -INFINITY;
        }
        next = label;
    }
    return course;
}

static uint64_t course_hash(const Course *course) {
    uint64_t hash = 0;
    for (const Waypoint *point = course->points; point < course->points + course->count; point++) {
        uint32_t words[4];
        memcpy(words, (const float[]){point->x, point->z, point->low, point->high}, sizeof words);
        hash = mix(mix(mix(hash, (uint64_t)words[0] << 32U | words[1]), (uint64_t)words[2] << 32U | words[3]),
                   point->throws);
    }
    return hash;
}

/* The same course with a second bounce on each spring, from the rim that is nearest to where it goes next. NULL if it
 * has no spring. */
static Course *from_the_rims(Steering *steering, const Course *course) {
    Course *rims = g_malloc(sizeof(Course) + 2 * (size_t)course->count * sizeof(Waypoint));
    g_ptr_array_add(steering->courses, rims);
    rims->count = 0;
    const Waypoint *last = course->points + course->count - 1;
    for (const Waypoint *point = course->points; point <= last; point++) {
        rims->points[rims->count++] = *point;
        const Waypoint *aim = point + 1;
        while (point->throws && aim < last && !aim->throws) {
            aim++;
        }
        for (guint i = 0; point->throws && point < last && i < steering->volumes->len; i++) {
            const Volume *volume = AT(steering->volumes, Volume, i);
            if (volume->throws > 0 && volume->top.x == point->x && volume->top.z == point->z) {
                Box inner = box_grow(volume->box, -RIM);
                rims->points[rims->count] = waypoint_at(vmin(vmax(vec3(aim->x, 0, aim->z), inner.min), inner.max));
                rims->points[rims->count++].throws = true;
                break;
            }
        }
    }
    return rims->count > course->count ? rims : NULL;
}

/* Tries each way of taking off, until one gets there. Returns whether one did. */
static bool fly_course(Steering *steering, int32_t end, Course *course, float height) {
    Worker *worker = steering->worker;
    course->hash = course_hash(course);
    PlayerMove move = *AT(steering->launches, PlayerMove, steering->launch);
    move.course = course;
    int32_t from = label_at(steering, end)->node;
    bool downhill = height < spot_pos(AT(worker->nodes, FloodNode, from)->spot).y - LIP;
    for (int take_off = move.amount, most = downhill ? TAKE_OFF_STEP : MAX(take_off, TAKE_OFF_LEAP); take_off <= most;
         take_off++) {
        move.amount = (uint8_t)take_off;
        MoveResult result = try_move(worker, from, move);
        bool there = result.arrived && !result.respawned && fabsf(spot_pos(result.to).y - height) < 1;
        if (result.reached || there) {
            return true;
        }
    }
    return false;
}

/* Returns whether the flood has grown or won. */
static bool try_course(Steering *steering, int32_t end, Waypoint last, float height) {
    const Worker *worker = steering->worker;
    Course *course = course_to(steering, end);
    course->points[course->count - 1] = last;
    Course *rims = fly_course(steering, end, course, height) ? NULL : from_the_rims(steering, course);
    if (rims) {
        fly_course(steering, end, rims, height);
    }
    return worker->nodes->len > steering->nodes_seen || (worker->won && worker->stop_at_target);
}

/* Following an arc. */

static float height_at(const Steering *steering, const Label *label, int32_t step) {
    return label->base + steering->arc->steps[MAX(step, 0)].height;
}

/* Finds the first step from `step` on at which the leader is between two heights, if it waits in its cell. */
static bool wait_for(const Steering *steering, const Label *label, float low, float high, int32_t *step) {
    const Arc *arc = steering->arc;
    Clearance here = cell_of(steering, label)->is;
    if (low > here.ceiling || high < here.floor - LIP) {
        return false;
    }
    for (int32_t at = *step; at < arc->count && label->base + arc->steps[MAX(at, 0)].highest >= low;
         at = MAX(at, 0) + 1) {
        float height = minf(height_at(steering, label, at), here.ceiling);
        /* A fast fall may pass a low gap between two steps. */
        float before = at > *step ? minf(height_at(steering, label, at - 1), here.ceiling) : height;
        if (minf(height, before) <= high && maxf(height, before) >= low) {
            *step = at;
            return true;
        }
    }
    return false;
}

static bool try_landing(Steering *steering, int32_t index) {
    Label *label = AT(steering->labels, Label, index);
    Cell *cell = cell_of(steering, label);
    if (label->parent == NONE || label->thrown != NONE || cell->reached || !cell->is.stands) {
        label->spent = cell->reached;
        return false;
    }
    const Label *parent = label_at(steering, label->parent);
    bool level = fabsf(cell_of(steering, parent)->is.floor - cell->is.floor) < LIP;
    int32_t ability = (int32_t)AT(steering->launches, PlayerMove, steering->launch)->ability;
    /* Level ground that walking did not reach is in a trigger or the like. The straight moves go over those, but they
     * do not use a game's own abilities. */
    bool own = ability != NONE && steering->worker->shared->rules.abilities->own & ABILITY_BIT(ability);
    label->spent = true;
    if (level && parent->spent && !own) {
        return false;
    }
    /* The plan is hopeful, so a landing that one course missed is tried again from another height or spring. */
    float from = spot_pos(AT(steering->worker->nodes, FloodNode, label->node)->spot).y;
    uint64_t course = mix(mix(mix(mix(0, (uint64_t)label->cell), steering->launch), (uint64_t)steering->spring),
                          (uint64_t)(int64_t)floorf(from / (2 * LIP)));
    uint32_t next = steering->tried.count;
    if (map_add(&steering->tried, course, next) != next) {
        return false;
    }
    cell->tried = true;
    Vec3 place = place_of(steering, label);
    Waypoint last = waypoint_at(place);
    last.low = place.y - LIP;
    return try_course(steering, index, last, place.y);
}

static bool try_volumes(Steering *steering, int32_t index) {
    Label label = *label_at(steering, index);
    Vec3 place = place_of(steering, &label);
    for (guint i = 0; i < steering->volumes->len; i++) {
        Volume *volume = AT(steering->volumes, Volume, i);
        int32_t step = label.step;
        if (volume->met || (volume->touched && volume->throws == 0) || !is_over(volume, place) ||
            !wait_for(steering, &label, volume->box.min.y, volume->box.max.y, &step)) {
            continue;
        }
        volume->met = true;
        if (volume->throws > 0) {
            Label thrown = {label.cell,    index,      label.node, -(int32_t)(2 * HEAD_START * ARC_STEPS_IN_A_UNIT),
                            volume->top.y, (int32_t)i, false,      false};
            g_array_append_val(steering->springs, thrown);
            continue;
        }
        Box inner = box_grow(volume->box, -steering->worker->shared->rules.game->tuning.member_radius);
        Waypoint last = waypoint_at(vmin(vmax(place, inner.min), inner.max));
        last.low = volume->box.min.y + LIP;
        if (try_course(steering, index, last, volume->box.max.y)) {
            return true;
        }
    }
    return false;
}

/* Adds a label for each cell of the next column that the leader can get into. Returns whether there is any. */
static bool spread_to(Steering *steering, int32_t index, int side) {
    Label from = *label_at(steering, index);
    float length = steering->space.rules->resolution * (side % 2 ? DIAGONAL : 1);
    int32_t soonest = from.step + (int32_t)(length * ARC_STEPS_IN_A_UNIT + 0.5F);
    Span cells = cells_beside(&steering->space, cell_of(steering, &from)->column, side);
    bool open = false;
    for (int32_t i = (int32_t)cells.offset; i < (int32_t)(cells.offset + cells.count); i++) {
        Cell *cell = airspace_cell(&steering->space, i);
        /* A course would begin there instead. */
        if (cell->reached && steering->spring == NONE && fabsf(from.base - cell->is.floor) <= LIP) {
            open = true;
            continue;
        }
        int32_t step = soonest;
        if (!wait_for(steering, &from, cell->is.floor - LIP, cell->is.ceiling, &step)) {
            continue;
        }
        open = true;
        if (cell->sweep != steering->sweep || step < cell->best) {
            cell->sweep = steering->sweep;
            cell->best = step;
            Label label = {i, index, from.node, step, from.base, NONE, step > soonest, false};
            g_array_append_val(steering->labels, label);
        }
    }
    return open;
}

/* Follows the arc from the labels that were added last. Returns whether the flood has grown or won. */
static bool sweep(Steering *steering, guint first) {
    steering->sweep++;
    for (guint i = first; i < steering->labels->len; i++) {
        const Label *label = label_at(steering, (int32_t)i);
        const Cell *cell = cell_of(steering, label);
        if (cell->sweep == steering->sweep && cell->best < label->step) {
            continue;
        }
        steering->cut_short = i % 256 == 255 && out_of_time(steering->worker->shared);
        if (steering->cut_short || try_landing(steering, (int32_t)i) || try_volumes(steering, (int32_t)i)) {
            return true;
        }
        bool open[NEIGHBOURS / 2];
        for (int side = 0; side < NEIGHBOURS; side += 2) {
            open[side / 2] = spread_to(steering, (int32_t)i, side);
        }
        for (int side = 1; side < NEIGHBOURS; side += 2) {
            if (open[side / 2] || open[(side + 1) % NEIGHBOURS / 2]) {
                spread_to(steering, (int32_t)i, side);
            }
        }
    }
    return false;
}

/* Whether all round a start there is only ground that has been reached, and what is too high for any launch. */
static bool is_inland(Steering *steering, const Label *start, float highest) {
    Clearance here = cell_of(steering, start)->is;
    for (guint i = 0; i < steering->volumes->len; i++) {
        const Volume *volume = AT(steering->volumes, Volume, i);
        if ((!volume->touched || volume->throws > 0) && is_over(volume, place_of(steering, start))) {
            return false;
        }
    }
    for (int side = 0; side < NEIGHBOURS; side += 2) {
        Span cells = cells_beside(&steering->space, cell_of(steering, start)->column, side);
        for (uint32_t i = cells.offset; i < cells.offset + cells.count; i++) {
            const Cell *cell = airspace_cell(&steering->space, (int32_t)i);
            bool apart =
                cell->is.floor - LIP > minf(start->base + highest, here.ceiling) || cell->is.ceiling < here.floor;
            if (!apart && !(cell->reached && fabsf(cell->is.floor - start->base) <= LIP)) {
                return false;
            }
        }
    }
    return true;
}

static int compare_starts(const void *first, const void *second) {
    const Label *a = first;
    const Label *b = second;
    if (a->base != b->base) {
        return a->base > b->base ? -1 : 1;
    }
    return a->node - b->node;
}

static float highest_rise(Steering *steering) {
    float highest = 0;
    for (guint i = 0; i < steering->launches->len; i++) {
        highest = maxf(highest, arc_of(&steering->arcs, *AT(steering->launches, PlayerMove, i), 0)->steps[0].highest);
    }
    return highest;
}

static void keep_the_edge(Steering *steering) {
    float highest = highest_rise(steering);
    guint kept = 0;
    for (guint i = 0; i < steering->starts->len; i++) {
        Label start = *AT(steering->starts, Label, i);
        if (!is_inland(steering, &start, highest)) {
            *AT(steering->starts, Label, kept++) = start;
        }
    }
    g_array_set_size(steering->starts, kept);
    g_array_sort(steering->starts, compare_starts);
}

static bool try_launch(Steering *steering) {
    PlayerMove move = *AT(steering->launches, PlayerMove, steering->launch);
    g_array_set_size(steering->labels, 0);
    g_array_set_size(steering->springs, 0);
    steering->arc = arc_of(&steering->arcs, move, 0);
    steering->spring = NONE;
    /* Of two labels the one that has come less far is the better only if they began equally high. */
    for (guint first = 0, end = 0; first < steering->starts->len; first = end) {
        const Label *top = AT(steering->starts, Label, first);
        while (end < steering->starts->len && AT(steering->starts, Label, end)->base > top->base - 2 * LIP) {
            end++;
        }
        for (guint i = 0; i < steering->volumes->len; i++) {
            AT(steering->volumes, Volume, i)->met = false;
        }
        g_array_append_vals(steering->labels, top, end - first);
        if (sweep(steering, steering->labels->len - (end - first))) {
            return true;
        }
    }
    /* A spring ends any ability, but one that begins in the air can begin again. */
    if (move.ability != NONE && ability_type(steering->space.rules->game, move.ability)->gesture != GESTURE_AIR_JUMP) {
        move.ability = NONE;
    }
    move.amount = TAKE_OFF_STEP;
    for (guint i = 0; i < steering->springs->len; i++) {
        Label spring = *AT(steering->springs, Label, i);
        steering->arc = arc_of(&steering->arcs, move, AT(steering->volumes, Volume, spring.thrown)->throws);
        steering->spring = spring.thrown;
        g_array_append_val(steering->labels, spring);
        if (sweep(steering, steering->labels->len - 1)) {
            return true;
        }
    }
    return false;
}

/* Whether a course was played to ground that is not reached, and is not just the rim of ground that is. */
static bool has_near_miss(Steering *steering) {
    Airspace *space = &steering->space;
    for (guint i = 0, count = space->cells->len; i < count; i++) {
        Cell cell = *airspace_cell(space, (int32_t)i);
        bool missed = cell.tried && !cell.reached;
        for (int side = 0; side < NEIGHBOURS && missed; side++) {
            Span cells = cells_beside(space, cell.column, side);
            for (uint32_t at = cells.offset; at < cells.offset + cells.count; at++) {
                const Cell *other = airspace_cell(space, (int32_t)at);
                missed &= !other->reached || fabsf(other->is.floor - cell.is.floor) > LIP;
            }
        }
        if (missed) {
            return true;
        }
    }
    return false;
}

/* Where a block would be of use. */

/* Whether beside a node there is new ground that is out of reach by no more than a block's height. */
static bool is_under_ledge(Steering *steering, Vec3 pos, float highest, float block) {
    int32_t here = cell_at(&steering->space, pos);
    for (int side = 0; here != NONE && side < NEIGHBOURS; side += 2) {
        Span cells = cells_beside(&steering->space, airspace_cell(&steering->space, here)->column, side);
        for (uint32_t i = cells.offset; i < cells.offset + cells.count; i++) {
            const Cell *cell = airspace_cell(&steering->space, (int32_t)i);
            float above = cell->is.floor - pos.y;
            if (cell->is.stands && !cell->reached && above > highest && above < highest + block + LIP) {
                return true;
            }
        }
    }
    return false;
}

static bool has_weight(const Game *game, const World *world) {
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (def_type(game, def)->traits & TRAIT_HEAVY && (def->owner == NONE || object_read(world, def)->present)) {
            return true;
        }
    }
    return false;
}

/* The first search for a route lures to a plate only where there is nothing else to press it with. */
static void try_lures(Steering *steering, const World *world) {
    Worker *worker = steering->worker;
    const Rules *rules = &worker->shared->rules;
    float height = lurable_height(worker, world);
    if (height == 0 || (!rules->all_moves && has_weight(rules->game, world))) {
        return;
    }
    bool matters = rules->game->reads_nearness;
    for (int32_t i = 0; i < (int32_t)world_room(rules->game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(rules->game, world, i);
        matters |= object_is_scripted(rules->game, def) && object_read(world, def)->present;
        if (probe_feels_weight(rules->game, def) && object_read(world, def)->present &&
            !object_read(world, def)->active) {
            matters = true;
            lure_to(worker, box_grow(object_box(world, def), -0.05F), steering->courses);
        }
    }
    float highest = highest_rise(steering);
    for (guint i = 0; rules->all_moves && !matters && i < worker->nodes->len; i++) {
        matters = is_under_ledge(steering, spot_pos(AT(worker->nodes, FloodNode, i)->spot), highest, height);
    }
    if (matters) {
        assume(rules, ASSUME_LURES);
    }
}

bool steer_somewhere_new(Worker *worker) {
    Steering *steering = worker->steering;
    const World *world = timeline_world(&worker->line, 0);
    if (worker->away || world_mode(world) != MODE_FIELD || probe_only_walks(world) || leader_is(world, IS_SUBMARINE)) {
        return false;
    }
    steering->worker = worker;
    if (steering->nodes_seen == 0) {
        begin_flood(steering, world);
    }
    take_in_nodes(steering);
    keep_the_edge(steering);
    for (steering->launch = 0; steering->launch < steering->launches->len && !try_launch(steering);) {
        steering->launch++;
    }
    if (steering->launch == steering->launches->len && has_near_miss(steering)) {
        assume(&worker->shared->rules, ASSUME_REACH);
    }
    bool dry = worker->nodes->len == steering->nodes_seen && !(worker->won && worker->stop_at_target);
    if (dry && !steering->cut_short) {
        try_lures(steering, world);
    }
    return worker->nodes->len > steering->nodes_seen;
}
