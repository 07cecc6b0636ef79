/* A bounding-box tree with four children to a node, laid out so that one comparison tests all four. */
#ifndef SIM_MOTION_TREE_H
#define SIM_MOTION_TREE_H

#include "sim/base.h"
#include "sim/vec.h"

enum {
    TREE_WIDTH = 4,
    TREE_STACK = 64, /* the builder splits at medians, so 2^32 leaves need 49 */
};

/* A child is a leaf's index, or the complement of a node's. An unused lane has a box that overlaps nothing. */
typedef struct TreeNode {
    float min[3][TREE_WIDTH];
    float max[3][TREE_WIDTH];
    int32_t child[TREE_WIDTH];
} TreeNode;

enum { TREE_ROOT = ~0 };

/* A bit for each child whose box overlaps `box`. */
static inline uint32_t tree_overlaps(const TreeNode *node, const Box *box) {
    typedef float Lanes __attribute__((vector_size(16), aligned(4), may_alias));
    typedef int32_t Mask __attribute__((vector_size(16)));
    Mask hit = {1, 2, 4, 8};
    for (int axis = 0; axis < 3; axis++) {
        hit &= (*(const Lanes *)node->min[axis] <= box->max.axis[axis]) &
               (*(const Lanes *)node->max[axis] >= box->min.axis[axis]);
    }
    return (uint32_t)(hit[0] | hit[1] | hit[2] | hit[3]);
}

static inline Box tree_child_box(const TreeNode *node, int lane) {
    return (Box){vec3(node->min[0][lane], node->min[1][lane], node->min[2][lane]),
                 vec3(node->max[0][lane], node->max[1][lane], node->max[2][lane])};
}

/* Writes the leaves whose boxes overlap `box`, and returns how many. `leaves` has room for all the tree's. */
uint32_t tree_find(const TreeNode *nodes, Box box, uint16_t *leaves);

#endif
