#include "sim/motion/scene.h"

#include "sim/motion/soonest.h"

/* Room for the rest of an ordinary move, which is mostly the look for the ground. */
static const Vec3 MARGIN = {{0.02F, 0.6F, 0.02F}};

typedef enum QueryMode { FIRST_HIT, DEEPEST, ANY } QueryMode;

/* The most triangles that are put in order together. */
enum { BATCH = 3 * LANES };

typedef struct Query {
    Cast cast;
    QueryMode mode;
    bool found;
    bool buried;
    Hit *best;
    /* Only what overlaps `bounds` and is within a distance of `path` can matter. That is the way of the body's core, a
     * capsule's axis or the whole of a box, as far as the soonest hit yet. */
    LaneBox bounds, core, path;
    Lanes delta;
    float distance_square;
    float latest;
    uint32_t work;
    /* Of hits that are alike, the one that the search met first wins, in whatever order they are tested. */
    uint32_t met, best_met;
    /* Triangles that a capsule's sweep has yet to test. */
    uint32_t waiting;
    const Shape *batch[BATCH + LANES];
    uint32_t batch_met[BATCH];
} Query;

void scene_init(Scene *scene, const SceneDesc *desc) {
    scene->is = *desc;
    scene->buried = false;
    scene->reach = lane_box(EMPTY_BOX);
}

static void keep(Scene *scene, uint32_t place, int32_t child, Box box) {
    TreeNode *node = &scene->near[place / TREE_WIDTH];
    for (int axis = 0; axis < 3; axis++) {
        node->min[axis][place % TREE_WIDTH] = box.min.axis[axis];
        node->max[axis][place % TREE_WIDTH] = box.max.axis[axis];
    }
    node->child[place % TREE_WIDTH] = child;
}

static void gather(Scene *scene, Box bounds) {
    Box reach = {vsub(bounds.min, MARGIN), vadd(bounds.max, MARGIN)};
    int32_t stack[TREE_STACK];
    uint32_t depth = 1;
    uint32_t count = 0;
    stack[0] = TREE_ROOT;
    while (depth > 0 && count + depth + TREE_WIDTH <= SCENE_BRANCHES) {
        const TreeNode *node = &scene->is.nodes[~stack[--depth]];
        uint32_t lanes = tree_overlaps(node, &reach);
        /* With a branch for each lane, the processor guesses the way down instead of waiting for each comparison. */
#pragma GCC unroll 4
        for (int lane = 0; lane < TREE_WIDTH; lane++) {
            if (!(lanes >> lane & 1U)) {
                continue;
            }
            if (node->child[lane] < 0) {
                stack[depth++] = node->child[lane];
            } else {
                __builtin_prefetch(&scene->is.shapes[node->child[lane]].normal);
                keep(scene, count++, node->child[lane], tree_child_box(node, lane));
            }
        }
    }
    while (depth > 0) {
        keep(scene, count++, stack[--depth], reach);
    }
    while (count % TREE_WIDTH) {
        keep(scene, count++, 0, EMPTY_BOX);
    }
    scene->near_count = count / TREE_WIDTH;
    scene->reach = lane_box(reach);
    scene->obstacles.count = 0;
    if (scene->is.find_obstacles) {
        scene->is.find_obstacles(scene->is.owner, reach, &scene->obstacles);
    }
}

static bool sweeps_sooner(Query *query, const Shape *shape, uint32_t met, Contact *contact) {
    const Cast *cast = &query->cast;
    bool hits = cast->form.round ? capsule_sweep(cast, shape, query->latest, contact) : box_sweep(cast, shape, contact);
    query->buried |= contact->depth > 2 * cast->slop;
    if (!hits || !query->found) {
        return hits;
    }
    const Contact *best = &query->best->contact;
    if (contact->time != best->time) {
        return contact->time < best->time;
    }
    /* At a seam the body is deeper in the face than in its neighbour's edge, whose normal leans. */
    if (contact->depth != best->depth) {
        return contact->depth > best->depth;
    }
    float speed = vdot(contact->normal, cast->delta);
    float best_speed = vdot(best->normal, cast->delta);
    return speed < best_speed || (speed == best_speed && met < query->best_met);
}

static void test_shape(Query *query, const Shape *shape, int32_t obstacle, uint32_t met) {
    if (query->mode == ANY && query->found) {
        return;
    }
    Contact contact;
    bool better;
    if (query->mode == FIRST_HIT) {
        better = sweeps_sooner(query, shape, met, &contact);
    } else {
        contact = form_overlap(query->cast.form, query->cast.from, shape);
        better = contact.depth > (query->found ? query->best->contact.depth : query->cast.slop);
    }
    if (better) {
        contact.point = vadd(contact.point, query->cast.from);
        *query->best = (Hit){contact, shape->bounds, shape->normal, obstacle, shape->surface};
        query->found = true;
        query->best_met = met;
        if (query->mode == FIRST_HIT) {
            query->latest = contact.time;
            query->path = lane_box_sweep(query->core, query->delta * contact.time);
        }
    }
}

/* The triangle that may be hit soonest goes first, and its hit then rules out most of the others. */
static void test_batch(Query *query) {
    uint32_t count = query->waiting;
    query->waiting = 0;
    if (count == 1) {
        test_shape(query, query->batch[0], NONE, query->batch_met[0]);
        return;
    }
    for (uint32_t i = 0; i < LANES; i++) {
        query->batch[count + i] = query->batch[0];
    }
    float soonest[BATCH];
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i += LANES) {
        Lanes times = capsule_soonest(&query->cast, &query->batch[i]);
        *(Lanes *)&soonest[i] = times;
        left |= mask_bits(times <= query->latest) << i;
    }
    for (left &= (1U << count) - 1; left;) {
        int next = __builtin_ctz(left);
        for (uint32_t others = left & (left - 1); others; others &= others - 1) {
            next = soonest[__builtin_ctz(others)] < soonest[next] ? __builtin_ctz(others) : next;
        }
        if (soonest[next] > query->latest) {
            return;
        }
        left &= ~(1U << next);
        test_shape(query, query->batch[next], NONE, query->batch_met[next]);
    }
}

static inline uint32_t near_path(const Query *query, const TreeNode *node) {
    Box path = plain_box(query->path);
    return mask_bits(tree_distances(node, &path) <= query->distance_square);
}

static void test_nodes(const Scene *scene, Query *query, const TreeNode *node, uint32_t count) {
    bool batches = query->mode == FIRST_HIT && query->cast.form.round;
    const Shape *shapes = scene->is.shapes;
    for (; count > 0; count--, node++) {
        Box bounds = plain_box(query->bounds);
        uint32_t lanes = tree_overlaps(node, &bounds);
        lanes = lanes ? lanes & near_path(query, node) : 0;
        while (lanes && query->work < WORK_MAX) {
            query->work += WORK_HEAVY;
            int32_t child = node->child[__builtin_ctz(lanes)];
            lanes &= lanes - 1;
            if (child < 0) {
                test_nodes(scene, query, &scene->is.nodes[~child], 1);
            } else if (!batches || shape_is_box(&shapes[child])) {
                test_shape(query, &shapes[child], NONE, query->met++);
            } else {
                query->batch[query->waiting] = &shapes[child];
                query->batch_met[query->waiting++] = query->met++;
                if (query->waiting < BATCH) {
                    continue;
                }
                test_batch(query);
            }
            lanes = lanes ? lanes & near_path(query, node) : 0;
        }
    }
}

static bool run(Scene *scene, Query *query, QueryMode mode, Hit *hit) {
    uint32_t *work = scene->is.work ? scene->is.work : &(uint32_t){0};
    if (*work >= WORK_MAX) {
        return false;
    }
    const Cast *cast = &query->cast;
    float radius = cast->form.round ? cast->form.size.x * 0.5F : 0;
    float distance = radius + 2 * (mode == FIRST_HIT ? cast->slop : slop_at(cast->from)) + 1e-6F * vlength(cast->delta);
    LaneBox start = lane_box(box_at(cast->from, cast->form.size));
    query->mode = mode;
    query->found = query->buried = false;
    query->best = hit;
    query->delta = lanes_xyz(cast->delta);
    query->core = (LaneBox){start.min + radius, start.max - radius};
    query->path = lane_box_sweep(query->core, query->delta);
    query->distance_square = distance * distance;
    query->latest = 1;
    query->met = query->waiting = 0;
    LaneBox all = lane_box_sweep(start, query->delta);
    if (mask_bits((all.min < scene->reach.min) | (all.max > scene->reach.max))) {
        gather(scene, plain_box(all));
    }
    query->work = *work + scene->obstacles.count * WORK_HEAVY;
    /* What a body only grazes, such as the floor that it walks along, it cannot hit. */
    query->bounds = (LaneBox){all.min + cast->slop * 0.125F, all.max - cast->slop * 0.125F};
    test_nodes(scene, query, scene->near, scene->near_count);
    if (query->waiting) {
        test_batch(query);
    }
    for (uint32_t i = 0; i < scene->obstacles.count; i++) {
        Shape shape = scene->is.obstacle(scene->is.owner, scene->obstacles.ids[i]);
        if (box_overlaps(shape.bounds, plain_box(query->bounds))) {
            test_shape(query, &shape, scene->obstacles.ids[i], query->met);
        }
    }
    *work = query->work;
    scene->buried |= query->buried;
    return query->found;
}

bool scene_sweep(Scene *scene, Form form, Vec3 from, Vec3 delta, Hit *hit) {
    Query query;
    /* The form is copied a field at a time, because reading it whole from two registers stalls the processor. */
    query.cast = (Cast){{vec3(form.size.x, form.size.y, form.size.z), form.round}, from, delta, slop_at(from)};
    return run(scene, &query, FIRST_HIT, hit);
}

bool scene_overlap(Scene *scene, Form form, Vec3 pos, float depth, Hit *hit) {
    Query query;
    query.cast = (Cast){.form = form, .from = pos, .slop = depth};
    return run(scene, &query, DEEPEST, hit);
}

bool scene_touches(Scene *scene, Form form, Vec3 pos) {
    Hit hit;
    Query query;
    query.cast = (Cast){.form = form, .from = pos};
    return run(scene, &query, ANY, &hit);
}
