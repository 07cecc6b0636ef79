#include "sim/motion/scene.h"

/* Room for the rest of an ordinary move, which is mostly the look for the ground. */
static const Vec3 MARGIN = {{0.02F, 0.6F, 0.02F}};

typedef struct Query {
    Cast cast;
    bool sweeps;
    bool any; /* the first thing found will do */
    bool found;
    bool buried;
    Box bounds;
    Hit *best;
} Query;

void scene_init(Scene *scene, const SceneDesc *desc) {
    scene->is = *desc;
    scene->buried = false;
    scene->reach = (Box){vec3(1, 1, 1), vec3(-1, -1, -1)};
}

static void gather(Scene *scene, Box bounds) {
    Box reach = {vsub(bounds.min, MARGIN), vadd(bounds.max, MARGIN)};
    int32_t stack[TREE_STACK];
    uint32_t depth = 1;
    uint32_t count = 0;
    stack[0] = TREE_ROOT;
    while (depth > 0 && count + depth + TREE_WIDTH <= SCENE_BRANCHES) {
        const TreeNode *node = &scene->is.nodes[~stack[--depth]];
        for (uint32_t lanes = tree_overlaps(node, &reach); lanes; lanes &= lanes - 1) {
            int32_t child = node->child[__builtin_ctz(lanes)];
            *(child < 0 ? &stack[depth++] : &scene->branches[count++]) = child;
        }
    }
    while (depth > 0) {
        scene->branches[count++] = stack[--depth];
    }
    scene->branch_count = count;
    scene->reach = reach;
    scene->obstacles.count = 0;
    if (scene->is.find_obstacles) {
        scene->is.find_obstacles(scene->is.owner, reach, &scene->obstacles);
    }
}

static bool sweeps_sooner(Query *query, const Shape *shape, Contact *contact) {
    const Cast *cast = &query->cast;
    bool hits = form_sweep(cast, shape, contact);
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
    return vdot(contact->normal, cast->delta) < vdot(best->normal, cast->delta);
}

static void test_shape(Query *query, const Shape *shape, int32_t obstacle) {
    if (!box_overlaps(shape->bounds, query->bounds) || (query->any && query->found)) {
        return;
    }
    Contact contact;
    bool better;
    if (query->sweeps) {
        better = sweeps_sooner(query, shape, &contact);
    } else {
        contact = form_overlap(query->cast.form, query->cast.from, shape);
        better = contact.depth > (query->found ? query->best->contact.depth : query->cast.slop);
    }
    if (better) {
        contact.point = vadd(contact.point, query->cast.from);
        *query->best = (Hit){contact, shape->bounds, shape->normal, obstacle, shape->surface};
        query->found = true;
    }
}

static void test_subtree(const Scene *scene, Query *query, int32_t branch) {
    const TreeNode *node = &scene->is.nodes[~branch];
    for (uint32_t lanes = tree_overlaps(node, &query->bounds); lanes; lanes &= lanes - 1) {
        int32_t child = node->child[__builtin_ctz(lanes)];
        if (child < 0) {
            test_subtree(scene, query, child);
        } else {
            test_shape(query, &scene->is.shapes[child], NONE);
        }
    }
}

static bool run(Scene *scene, Query *query) {
    if (!box_contains(scene->reach, query->bounds.min) || !box_contains(scene->reach, query->bounds.max)) {
        gather(scene, query->bounds);
    }
    for (uint32_t i = 0; i < scene->branch_count; i++) {
        int32_t branch = scene->branches[i];
        if (branch < 0) {
            test_subtree(scene, query, branch);
        } else {
            test_shape(query, &scene->is.shapes[branch], NONE);
        }
    }
    for (uint32_t i = 0; i < scene->obstacles.count; i++) {
        Shape shape = scene->is.obstacle(scene->is.owner, scene->obstacles.ids[i]);
        test_shape(query, &shape, scene->obstacles.ids[i]);
    }
    scene->buried |= query->buried;
    return query->found;
}

bool scene_sweep(Scene *scene, Form form, Vec3 from, Vec3 delta, Hit *hit) {
    Box start = box_at(from, form.size);
    Query query = {.cast = {form, from, delta, slop_at(from)},
                   .sweeps = true,
                   .bounds = box_union(start, box_shift(start, delta)),
                   .best = hit};
    return run(scene, &query);
}

bool scene_overlap(Scene *scene, Form form, Vec3 pos, float depth, Hit *hit) {
    Query query = {.cast = {.form = form, .from = pos, .slop = depth}, .bounds = box_at(pos, form.size), .best = hit};
    return run(scene, &query);
}

bool scene_touches(Scene *scene, Form form, Vec3 pos) {
    Hit hit;
    Query query = {.cast = {.form = form, .from = pos}, .any = true, .bounds = box_at(pos, form.size), .best = &hit};
    return run(scene, &query);
}
