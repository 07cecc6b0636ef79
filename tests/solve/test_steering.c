/* The solver turns in the air, aims at any angle, and lures enemies. */
#include "solving.h"

#define SPRING(x, z) "{type: spring, name: s" #x "_" #z ", at: [" #x ", -0.6, " #z "]}, "

TEST(a_jump_goes_round_the_end_of_a_wall) {
    assert_twins(ON_FOOT ROOM(BOX(-2, -1, -1, 1, 0, 5) "?", GOAL(0, 0, 4)), BOX(-9, -4, 1.75, 1.4, 6, 2.25),
                 BOX(-9, -4, 1.75, 6, 6, 2.25));
}

TEST(a_flight_goes_round_a_pillar) {
    assert_twins(WITH("bee, moth", "fly") ROOM(BOX(-1, -1, -1, 1, 0, 1) BOX(9, -1, -1, 12, 0, 1) "?", GOAL(11, 0, 0)),
                 BOX(4, -4, -2.5, 6, 7, 2.5), BOX(4, -4, -12, 6, 7, 12));
}

TEST(springs_are_followed_round_two_corners) {
    const char *room =
        ON_FOOT ROOM(BOX(-1, -1, -1, 1, 0, 1) BOX(10, -1, 11, 13, 0, 14), GOAL(11.5, 0, 12.5) SPRING(4, 0) "?");
    assert_twins(room, SPRING(5, 6) SPRING(11, 6), SPRING(11, 19) SPRING(17, 6));
}

TEST(a_drop_turns_back_under_its_ledge) {
    const char *room =
        ON_FOOT "fall_limit: -12\nsolids: [" BOX(-9, -1, -9, 2, 0, 9) "?]\nobjects: [" GOAL(-1, -8, 0) "]\n";
    assert_twins(room, BOX(-2, -9, -1, 1, -8, 1), BOX(-4, -9, -1, -3, -8, 1));
}

TEST(a_soft_lock_is_sought_with_steering) {
    const char *room = ON_FOOT "fall_limit: -12\nsolids: [" BOX(-3, -1, -3, 3, 0, 3) "?]\nobjects: [" GOAL(
        -2, 0, -2) "{type: respawn, name: point, at: [0, -8, 0], size: [4, 2, 4], point: [0, -8, 0]}]\n";
    assert_string_equal(locks_in(room, BOX(-2, -9, -2, 2, -8, 2)), "locks");
}

TEST(steering_costs_no_ticks_where_all_the_ground_is_reached) {
    const char *room = ON_FOOT ROOM(BOX(-2, -1, -2, 2, 0, 2) "?", GOAL(40, 0, 0));
    g_autofree Game *bare = room_with(room, "");
    g_autofree Game *far = room_with(room, BOX(20, -1, -9, 42, 0, 9));
    g_auto(Report) one = solve_game(bare, "", (SolveOptions){.threads = 1});
    g_auto(Report) other = solve_game(far, "", (SolveOptions){.threads = 1});
    assert_int_equal(other.route, ANSWER_NO);
    assert_int_equal(one.effort.ticks, other.effort.ticks);
}

/* From the perch, no line through the slit meets the middle of the switch. */
TEST(a_throw_is_aimed_through_a_slit) {
    const char *room = WITH("bee", "toss") ROOM(BOX(-1, -1, -0.1, 8, 0, 0.1) BOX(-9, -4, 3, 1, 9, 4) "?",
                                                GATED("lever") "{type: switch, name: lever, at: [2.7, 0, 6]}");
    assert_twins(room, BOX(1.9, -4, 3, 19, 9, 4), BOX(1.3, -4, 3, 19, 9, 4));
}

#define HALL BOX(-2, -1, -1, 13, 0, 1) BOX(-2, 0, 1, 13, 9, 2) BOX(-2, 0, -2, 13, 9, -1) BOX(-3, 0, -2, -2, 9, 2)
#define BEAST "{type: enemy, name: beast, at: [7, 0, 0], wander: 0, sight: ?}, "

TEST(an_enemy_is_lured_onto_a_plate) {
    const char *room = WITH("moth", "freeze")
        ROOM(HALL, GOAL(11, 0, 0) BEAST "{type: plate, name: plate, at: [2, 0, 0], by_player: false}, "
                                        "{type: gate, name: gate, at: [9, 0, 0], size: [1, 9, 2], opens_with: plate}");
    assert_string_equal(route_in(room, "3.5, freeze_ticks: 150"), "yes");
    g_autofree Game *blind = room_with(room, "0, freeze_ticks: 150");
    g_auto(Report) report = solve_game(blind, "", (SolveOptions){.coarse = true});
    assert_int_equal(report.route, ANSWER_NO);
    assert_true(report.assumed & 1U << ASSUME_LURES);
}

RUN_TESTS(cmocka_unit_test(a_jump_goes_round_the_end_of_a_wall), cmocka_unit_test(a_flight_goes_round_a_pillar),
          cmocka_unit_test(springs_are_followed_round_two_corners), cmocka_unit_test(a_drop_turns_back_under_its_ledge),
          cmocka_unit_test(a_soft_lock_is_sought_with_steering),
          cmocka_unit_test(steering_costs_no_ticks_where_all_the_ground_is_reached),
          cmocka_unit_test(a_throw_is_aimed_through_a_slit), cmocka_unit_test(an_enemy_is_lured_onto_a_plate))
