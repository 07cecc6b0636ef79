/* The leaves are sorted once along each axis. Each split keeps all three orders, so that any input takes n log n. */
#include "compile/geometry/tree_build.h"

#include <stdlib.h>
#include <string.h>

typedef struct SortedLeaf {
    float middle;
    uint32_t leaf;
} SortedLeaf;

typedef struct TreeBuilder {
    const Leaf *leaves;
    SortedLeaf *order[3];
    SortedLeaf *spare;
    bool *upper; /* for each leaf, its side of the current split */
    GArray *nodes;
} TreeBuilder;

static const Box NOWHERE = {{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}};

static int compare_entries(const void *left, const void *right) {
    const SortedLeaf *a = left;
    const SortedLeaf *b = right;
    if (a->middle != b->middle) {
        return a->middle < b->middle ? -1 : 1;
    }
    return (a->leaf > b->leaf) - (a->leaf < b->leaf);
}

static int widest_axis(const TreeBuilder *builder, uint32_t from, uint32_t to) {
    int widest = 0;
    float most = 0;
    for (int axis = 0; axis < 3; axis++) {
        float spread = builder->order[axis][to - 1].middle - builder->order[axis][from].middle;
        if (spread > most) {
            most = spread;
            widest = axis;
        }
    }
    return widest;
}

/* Splits a range of leaves at its median, and returns where the upper half starts. */
static uint32_t split(TreeBuilder *builder, uint32_t from, uint32_t to) {
    if (to - from < 2) {
        return to;
    }
    uint32_t half = from + (to - from) / 2;
    const SortedLeaf *by = builder->order[widest_axis(builder, from, to)];
    for (uint32_t i = from; i < to; i++) {
        builder->upper[by[i].leaf] = i >= half;
    }
    for (int axis = 0; axis < 3; axis++) {
        SortedLeaf *order = builder->order[axis];
        uint32_t next[] = {from, half};
        for (uint32_t i = from; i < to; i++) {
            builder->spare[next[builder->upper[order[i].leaf]]++] = order[i];
        }
        memcpy(order + from, builder->spare + from, (to - from) * sizeof(SortedLeaf));
    }
    return half;
}

/* Adds a node over a range of leaves, and returns its bounds. */
static Box add_node(TreeBuilder *builder, uint32_t from, uint32_t to) {
    guint index = builder->nodes->len;
    g_array_set_size(builder->nodes, index + 1);
    uint32_t half = split(builder, from, to);
    uint32_t edges[TREE_WIDTH + 1] = {from, 0, half, 0, to};
    edges[1] = split(builder, from, half);
    edges[3] = split(builder, half, to);
    TreeNode node = {0};
    Box bounds = NOWHERE;
    for (int lane = 0; lane < TREE_WIDTH; lane++) {
        uint32_t count = edges[lane + 1] - edges[lane];
        Box box = NOWHERE;
        if (count == 1) {
            const Leaf *leaf = &builder->leaves[builder->order[0][edges[lane]].leaf];
            node.child[lane] = leaf->index;
            box = leaf->box;
        } else if (count > 1) {
            node.child[lane] = ~(int32_t)builder->nodes->len;
            box = add_node(builder, edges[lane], edges[lane + 1]);
        }
        for (int axis = 0; axis < 3; axis++) {
            node.min[axis][lane] = box.min.axis[axis];
            node.max[axis][lane] = box.max.axis[axis];
        }
        bounds = box_union(bounds, box);
    }
    g_array_index(builder->nodes, TreeNode, index) = node;
    return bounds;
}

GArray *tree_build(const GArray *leaves) {
    size_t count = leaves->len;
    g_autofree SortedLeaf *entries = g_new(SortedLeaf, 4 * count + 1);
    g_autofree bool *upper = g_new(bool, count + 1);
    TreeBuilder builder = {
        .leaves = (const Leaf *)(const void *)leaves->data,
        .order = {entries, entries + count, entries + 2 * count},
        .spare = entries + 3 * count,
        .upper = upper,
        .nodes = g_array_new(false, false, sizeof(TreeNode)),
    };
    for (int axis = 0; axis < 3; axis++) {
        for (uint32_t i = 0; i < count; i++) {
            builder.order[axis][i] = (SortedLeaf){box_middle(builder.leaves[i].box).axis[axis], i};
        }
        qsort(builder.order[axis], count, sizeof(SortedLeaf), compare_entries);
    }
    add_node(&builder, 0, leaves->len);
    return builder.nodes;
}
