#include "solve/steering/lure.h"

#include "solve/pilot_parts.h"
#include "solve/steering/course.h"

enum {
    LONGEST_LURE = 420, /* ticks, for the enemy to notice and again for it to come */
    PATIENCE = 45,      /* ticks in which it comes no nearer */
    LEADS = 3,          /* how many moments to strike at are tried; a move's `amount` is one of them */
    BLOCKS_MOST = 2,    /* for one place and a flood */
    TRIES_MOST = 48,
};

#define LEAD 0.6F /* between those moments, in the enemy's distance */

static bool is_lurable(const Game *game, const World *world, const ObjectDef *def) {
    return object_read(world, def)->present && probe_makes_block(game, def, UINT32_MAX);
}

static const ObjectDef *nearest_lurable(const Game *game, const World *world, Vec3 pos) {
    const ObjectDef *nearest = NULL;
    float least = INFINITY;
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (is_lurable(game, world, def) && vdistance(object_read(world, def)->body.pos, pos) < least) {
            least = vdistance(object_read(world, def)->body.pos, pos);
            nearest = def;
        }
    }
    return nearest;
}

float lurable_height(const Worker *worker, const World *world) {
    const Game *game = worker->shared->rules.game;
    const AbilityTable *table = worker->shared->rules.abilities;
    float height = 0;
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        for (const int32_t *tap = table->taps.items;
             is_lurable(game, world, def) && tap < table->taps.items + table->taps.count; tap++) {
            if (probe_makes_block(game, def, table->tags[*tap]) && can_use(worker, world, *tap)) {
                height = maxf(height, def->size.y);
            }
        }
    }
    return height;
}

static bool was_noticed(const Pilot *pilot) {
    for (uint32_t i = 0; i < pilot->events->count; i++) {
        if (pilot->events->items[i].kind == EVENT_NOTICE) {
            return true;
        }
    }
    return false;
}

static Vec3 way_to(const Pilot *pilot, const ObjectDef *enemy) {
    return vflat(vsub(object_read(pilot->world, enemy)->body.pos, pilot->world->player.body.pos));
}

/* Returns whether the enemy has come within `near`. */
static bool draw_on(Pilot *pilot, const ObjectDef *enemy, Vec3 from, float near) {
    const Body *body = &pilot->world->player.body;
    pilot_wait(pilot, 1);
    for (int tick = 0; !was_noticed(pilot); tick++) {
        Vec3 was = body->pos;
        pilot_tick(pilot, 0, stick_along(pilot->world, way_to(pilot, enemy)));
        if (tick > LONGEST_LURE || pilot->interrupted || !body->grounded || (tick && vzero(vsub(was, body->pos))) ||
            vlength(way_to(pilot, enemy)) < near) {
            return false;
        }
    }
    pilot_approach(pilot, from, 0);
    float least = INFINITY;
    for (int tick = 0, stalled = 0; tick < LONGEST_LURE && stalled < PATIENCE && !pilot->interrupted; tick++) {
        float distance = vlength(way_to(pilot, enemy));
        if (distance < near) {
            return true;
        }
        stalled = distance < least ? 0 : stalled + 1;
        least = minf(least, distance);
        pilot_wait(pilot, 1);
    }
    return false;
}

void pilot_lure(Pilot *pilot, PlayerMove move, Vec3 from) {
    const Game *game = pilot->rules->game;
    const World *world = pilot->world;
    const Waypoint *corners = move.course->points;
    Area place = {corners[0].x, corners[1].x, corners[0].z, corners[1].z};
    const ObjectDef *enemy = nearest_lurable(game, world, vec3(place.min_x, corners[0].low, place.min_z));
    /* Any of the room's creatures may come. */
    pilot->bounds = box_union(pilot->bounds, probe_room_bounds(game, world));
    pilot->enemies_roam = true;
    bool struck = enemy && draw_on(pilot, enemy, from,
                                   pilot->rules->abilities->reach[move.ability].length + LEAD * (float)move.amount);
    if (struck) {
        pilot_begin_ability(pilot, move, way_to(pilot, enemy));
        while (probe_action_is_pending(world) && object_read(world, enemy)->present && !pilot->interrupted) {
            pilot_wait(pilot, 1);
        }
    }
    pilot->enemies_roam = false;
    const ObjectDef *block =
        struck && !pilot->interrupted ? object_def(game, world, (int32_t)enemy->parts.offset) : NULL;
    pilot->arrived =
        block && object_read(world, block)->present && areas_meet(area_of(object_box(world, block)), place);
    pilot->lost |= !pilot->arrived && !pilot->reached;
}

static Course *course_round(Box place, GPtrArray *courses) {
    Course *course = g_malloc(sizeof(Course) + 2 * sizeof(Waypoint));
    g_ptr_array_add(courses, course);
    course->hash = mix(mix(0, spot_of(place.min)), spot_of(place.max));
    course->count = 2;
    course->points[0] = waypoint_at(place.min);
    course->points[0].low = place.min.y;
    course->points[1] = waypoint_at(place.max);
    return course;
}

typedef struct Stand {
    float miss; /* how far from the middle of the place an enemy that came straight on would be struck */
    int32_t node;
} Stand;

static int compare_stands(const void *first, const void *second) {
    const Stand *a = first;
    const Stand *b = second;
    return a->miss < b->miss ? -1 : a->miss > b->miss ? 1 : a->node - b->node;
}

/* The nodes to strike from, the likeliest first. */
static GArray *stands_for(const Worker *worker, Box place, Vec3 enemy, float reach) {
    GArray *stands = ARRAY_OF(Stand);
    for (guint i = 0; i < worker->nodes->len; i++) {
        const FloodNode *node = AT(worker->nodes, FloodNode, i);
        Vec3 pos = spot_pos(node->spot);
        Vec3 struck = vmad(pos, vunit(vflat(vsub(enemy, pos)), vec3(0, 0, 0)), reach);
        if (node->slice == 0 && box_gap(place, (Box){struck, struck}) < 1) {
            g_array_append_vals(stands, &(Stand){vlength(vflat(vsub(struck, box_middle(place)))), (int32_t)i}, 1);
        }
    }
    g_array_sort(stands, compare_stands);
    return stands;
}

void lure_to(Worker *worker, Box place, GPtrArray *courses) {
    const Game *game = worker->shared->rules.game;
    const AbilityTable *table = worker->shared->rules.abilities;
    const World *world = timeline_world(&worker->line, 0);
    const ObjectDef *enemy = nearest_lurable(game, world, place.min);
    PlayerMove move = {.kind = MOVE_LURE, .direction = NO_DIRECTION, .course = course_round(place, courses)};
    int blocks = 0;
    for (int32_t i = 0; i < table->taps.count; i++) {
        int32_t ability = table->taps.items[i];
        if (!can_use(worker, world, ability) || !probe_makes_block(game, enemy, table->tags[ability])) {
            continue;
        }
        move.ability = (int8_t)ability;
        g_autoptr(GArray) stands =
            stands_for(worker, place, object_read(world, enemy)->body.pos, table->reach[ability].length);
        for (guint tries = 0; tries < MIN(LEADS * stands->len, TRIES_MOST) && blocks < BLOCKS_MOST; tries++) {
            move.amount = (uint8_t)(tries % LEADS);
            if (try_move(worker, AT(stands, Stand, tries / LEADS)->node, move).arrived) {
                blocks++;
                tries += LEADS - 1 - move.amount;
            }
        }
    }
}
