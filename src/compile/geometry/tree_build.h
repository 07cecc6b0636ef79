/* Builds the trees that sim/motion/tree.h searches. */
#ifndef COMPILE_GEOMETRY_TREE_BUILD_H
#define COMPILE_GEOMETRY_TREE_BUILD_H

#include "sim/motion/tree.h"

#include <glib.h>

typedef struct Leaf {
    Box box;
    int32_t index; /* what a search finds */
} Leaf;

/* From an array of Leaf, an array of TreeNode with the root first, even if there are no leaves. */
GArray *tree_build(const GArray *leaves);

#endif
