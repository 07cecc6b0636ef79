#include "sim/motion/tree.h"

uint32_t tree_find(const TreeNode *nodes, Box box, uint16_t *leaves) {
    int32_t stack[TREE_STACK];
    uint32_t count = 0;
    stack[0] = TREE_ROOT;
    for (int depth = 1; depth > 0;) {
        const TreeNode *node = &nodes[~stack[--depth]];
        uint32_t lanes = tree_overlaps(node, &box);
        /* As in a scene's search, a branch for each lane is quicker than a loop over those that are set. */
#pragma GCC unroll 4
        for (int lane = 0; lane < TREE_WIDTH; lane++) {
            if (!(lanes >> lane & 1U)) {
                continue;
            }
            int32_t child = node->child[lane];
            if (child < 0) {
                stack[depth++] = child;
            } else {
                leaves[count++] = (uint16_t)child;
            }
        }
    }
    return count;
}
