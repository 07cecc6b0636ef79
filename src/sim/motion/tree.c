#include "sim/motion/tree.h"

uint32_t tree_find(const TreeNode *nodes, Box box, uint16_t *leaves) {
    int32_t stack[TREE_STACK];
    uint32_t count = 0;
    stack[0] = TREE_ROOT;
    for (int depth = 1; depth > 0;) {
        const TreeNode *node = &nodes[~stack[--depth]];
        for (uint32_t lanes = tree_overlaps(node, &box); lanes; lanes &= lanes - 1) {
            int32_t child = node->child[__builtin_ctz(lanes)];
            if (child < 0) {
                stack[depth++] = child;
            } else {
                leaves[count++] = (uint16_t)child;
            }
        }
    }
    return count;
}
