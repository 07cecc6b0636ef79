/* What the search leaves out to be quick does not change its answers. */
#include "solving.h"

/* It takes several floes to reach the far bank, and the goal is on the near one. */
#define POND \
    WITH("moth", "freeze, icicle") \
    ROOM(BOX(-3, -1, -1, 2, 0, 1) BOX(12, -1, -1, 18, 0, 1) "?", \
         GOAL(-2.5, 0, 0) "{type: water, name: pond, at: [7, -2.2, 0], size: [10, 2, 2]}")

#define PIT \
    BOX(18, -4, -1, 20, -3, 1) \
    BOX(20, -4, -2, 21, 9, 2) BOX(17, -4, -2, 20, 9, -1) BOX(17, -4, 1, 20, 9, 2) BOX(17, -4, -1, 18, -1, 1)

TEST(a_pond_of_floes_is_searched_to_the_end) {
    assert_string_equal(locks_in(POND, ""), "safe");
}

TEST(a_pit_beyond_several_floes_is_a_soft_lock) {
    assert_string_equal(locks_in(POND, PIT), "locks");
}

/* Halting the boomerang from the ground is sooner, and raises the lift just the same. */
TEST(a_route_rides_the_lift_that_it_winds) {
    g_autofree Game *game = test_room(WITH("bee", "toss, halt") ROOM(
        BOX(-2, -1, -2, 7, 0, 2) BOX(7, -1, -2, 11, 3.5, 2),
        GOAL(10, 3.5, 0) "{type: crank, name: crank, at: [0, 0, 1.5]}, {type: platform, name: lift, "
                         "at: [5.5, -0.3, 1.5], path: [[5.5, 3, 1.5]], follows: crank}"));
    assert_string_equal(verdict(game, "", (SolveOptions){.coarse = true}), "yes");
}

RUN_TESTS(cmocka_unit_test(a_pond_of_floes_is_searched_to_the_end),
          cmocka_unit_test(a_pit_beyond_several_floes_is_a_soft_lock),
          cmocka_unit_test(a_route_rides_the_lift_that_it_winds))
