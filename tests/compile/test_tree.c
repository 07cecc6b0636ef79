#include "compile/geometry/tree_build.h"
#include "support/content.h"

/* On a coarse grid, so that many boxes tie. */
static Box random_box(GRand *random, int spread) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min.axis[axis] = (float)g_rand_int_range(random, 0, spread);
        box.max.axis[axis] = box.min.axis[axis] + (float)g_rand_int_range(random, 0, 4);
    }
    return box;
}

static GArray *random_leaves(GRand *random, int count, int spread) {
    GArray *leaves = g_array_new(false, false, sizeof(Leaf));
    for (int i = 0; i < count; i++) {
        Leaf leaf = {random_box(random, spread), count - 1 - i};
        g_array_append_val(leaves, leaf);
    }
    return leaves;
}

static void assert_finds_what_overlaps(const GArray *leaves, const GArray *nodes, Box box) {
    g_autofree uint16_t *found = g_new(uint16_t, leaves->len + 1);
    g_autofree int *times = g_new0(int, leaves->len + 1);
    for (uint32_t count = tree_find(&g_array_index(nodes, TreeNode, 0), box, found); count > 0; count--) {
        times[found[count - 1]]++;
    }
    for (guint i = 0; i < leaves->len; i++) {
        const Leaf *leaf = &g_array_index(leaves, Leaf, i);
        assert_int_equal(times[leaf->index], box_overlaps(leaf->box, box));
    }
}

TEST(a_search_finds_what_brute_force_does) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int count = 0; count < 3000; count += 1 + count / 8) {
        int spread = g_rand_int_range(random, 1, 30);
        g_autoptr(GArray) leaves = random_leaves(random, count, spread);
        g_autoptr(GArray) nodes = tree_build(leaves);
        assert_in_range(nodes->len, 1, MAX(count, 1));
        assert_finds_what_overlaps(leaves, nodes, (Box){vec3(-99, -99, -99), vec3(99, 99, 99)});
        for (int i = 0; i < 30; i++) {
            assert_finds_what_overlaps(leaves, nodes, random_box(random, spread));
        }
    }
}

static int depth_below(const GArray *nodes, int32_t child) {
    int most = 0;
    for (int lane = 0; child < 0 && lane < TREE_WIDTH; lane++) {
        int depth = 1 + depth_below(nodes, g_array_index(nodes, TreeNode, ~child).child[lane]);
        most = MAX(most, depth);
    }
    return most;
}

TEST(the_tree_is_balanced_even_when_boxes_tie) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(GArray) leaves = random_leaves(random, 4 * 4 * 4 * 4 * 4 * 4, 1);
    g_autoptr(GArray) nodes = tree_build(leaves);
    assert_int_equal(depth_below(nodes, TREE_ROOT), 6);
}

RUN_TESTS(cmocka_unit_test(a_search_finds_what_brute_force_does),
          cmocka_unit_test(the_tree_is_balanced_even_when_boxes_tie))
