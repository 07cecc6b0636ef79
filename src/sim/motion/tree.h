/* A bounding-box tree with four children to a node, laid out so that one comparison tests all four. */
#ifndef SIM_MOTION_TREE_H
#define SIM_MOTION_TREE_H

#include "base/base.h"
#include "sim/motion/lanes.h"

enum {
    TREE_WIDTH = LANES,
    TREE_STACK = 64, /* the builder splits at medians, so 2^32 leaves need 49 */
};

/* A child is a leaf's index, or the complement of a node's. An unused lane has a box that overlaps nothing. */
typedef struct TreeNode {
    Lanes min[3], max[3];
    int32_t child[TREE_WIDTH];
} TreeNode;

enum { TREE_ROOT = ~0 };

/* A bit for each child whose box overlaps `box`. */
static inline uint32_t tree_overlaps(const TreeNode *node, const Box *box) {
    return mask_bits((node->min[0] <= box->max.x) & (node->max[0] >= box->min.x) & (node->min[1] <= box->max.y) &
                     (node->max[1] >= box->min.y) & (node->min[2] <= box->max.z) & (node->max[2] >= box->min.z));
}

/* The square of the distance from each child's box to `box`. */
static inline Lanes tree_distances(const TreeNode *node, const Box *box) {
    Lanes none = {0};
    Vec3Lanes apart = {lanes_max(lanes_max(node->min[0] - box->max.x, box->min.x - node->max[0]), none),
                       lanes_max(lanes_max(node->min[1] - box->max.y, box->min.y - node->max[1]), none),
                       lanes_max(lanes_max(node->min[2] - box->max.z, box->min.z - node->max[2]), none)};
    return lanes_dot(apart, apart);
}

static inline Box tree_child_box(const TreeNode *node, int lane) {
    return (Box){vec3(node->min[0][lane], node->min[1][lane], node->min[2][lane]),
                 vec3(node->max[0][lane], node->max[1][lane], node->max[2][lane])};
}

/* Writes the leaves whose boxes overlap `box`, and returns how many. `leaves` has room for all the tree's. */
uint32_t tree_find(const TreeNode *nodes, Box box, uint16_t *leaves);

#endif
