/* An answer names the assumptions that bear on it, and no others. */
#include "solving.h"

#define ONLY(assumption) (1U << (unsigned)(assumption))

static Report report_on(const char *yaml, const char *part, bool soft_locks) {
    g_autofree Game *game = room_with(yaml, part);
    return solve_game(game, "", (SolveOptions){.soft_locks = soft_locks, .threads = 1});
}

TEST(a_plain_room_rests_on_none) {
    const char *room = ON_FOOT ROOM(LANE, GATED("?"));
    g_auto(Report) open = report_on(room, "true", true);
    g_auto(Report) shut = report_on(room, "false", true);
    assert_int_equal(open.soft_lock, ANSWER_NO);
    assert_int_equal(shut.route, ANSWER_NO);
    assert_int_equal(open.assumed | shut.assumed, 0);
}

TEST(a_timer_is_named_for_no_route_but_not_for_a_route) {
    const char *room = WITH("beetle", "slash") ROOM(
        BOX(-1, -1, -1, 8, 0, 1), GATED("lever") "{type: switch, name: lever, at: [-1, 0, 0], mode: timed, ticks: ?}");
    g_auto(Report) slow = report_on(room, "200", false);
    g_auto(Report) quick = report_on(room, "15", false);
    assert_int_equal(slow.route, ANSWER_YES);
    assert_int_equal(slow.assumed, 0);
    assert_int_equal(quick.route, ANSWER_NO);
    assert_int_equal(quick.assumed, ONLY(ASSUME_TIMING));
}

TEST(floes_make_the_answer_unknown_only_where_they_could_be_in_the_way) {
    const char *room = WITH("moth", "freeze, icicle")
        ROOM(BOX(-3, -1, -1, 2, 0, 1) BOX(12, -1, -1, 18, 0, 1),
             GOAL(-2.5, 0, 0) "{type: water, name: pond, at: [7, -2.2, 0], size: [10, 2, 2]}, ?");
    g_auto(Report) bare = report_on(room, "", true);
    g_auto(Report) rock = report_on(room, "{type: push_rock, name: rock, at: [17, 0, 0]}", true);
    assert_int_equal(bare.soft_lock, ANSWER_NO);
    assert_true(bare.assumed & ONLY(ASSUME_FLOES));
    assert_int_equal(rock.route, ANSWER_YES);
    assert_int_equal(rock.soft_lock, ANSWER_UNKNOWN);
    assert_int_equal(rock.assumed, ONLY(ASSUME_FLOES_CLEAR));
}

/* Two lanes lead from a zone down to a ledge, where a trigger shuts the gate that stands between them in the zone. A
 * fall then leads to the head of the lane that the party took, and only the near one has a way to the goal. */
TEST(a_respawn_zone_that_a_gate_cuts_in_two_is_not_one_place) {
    const char *room = ON_FOOT
        "flags: {shut: false}\nfall_limit: -8\n"
        "solids: [" BOX(-1, -1, -1, 13, 0, 1) BOX(-1, -1, 1, 1, 0, 4) BOX(11, -1, 1, 13, 0, 4)
            BOX(-1, -5, 4, 13, -4, 7) "]\nobjects: [" GOAL(
                2.5, 0,
                -0.5) "{type: respawn, name: zone, at: [6, 0, 1.5], size: [14, 1, 5]}, "
                      "{type: gate, name: gate, at: [6, -1, 0], size: [1, 9, 30], opens_with: ?}, "
                      "{type: trigger, name: trap, at: [6, -4, 5.5], size: [1, 1, 3], steps: {set: {shut: true}}}]\n";
    assert_string_equal(locks_in(room, "not shut"), "locks");
    assert_string_equal(locks_in(room, "true"), "safe");
}

/* The spring fills the floor of a shaft, and does not throw as high as its walls. */
TEST(a_bounce_with_no_way_out_is_not_called_safe) {
    const char *room = ON_FOOT "fall_limit: -20\nsolids: [" BOX(-4, -9, -1, 2, 0, 1) BOX(2, -9, -1, 4, -8, 1)
        BOX(4, -9, -2, 5, 9, 2) BOX(2, -9, 1, 4, 9, 2) BOX(2, -9, -2, 4, 9, -1) "]\nobjects: [" GOAL(
            -3, 0, 0) "{type: spring, name: spring, at: [3, -8, 0], size: [2, 0.6, 2], height: ?}]\n";
    g_auto(Report) weak = report_on(room, "3", true);
    assert_int_equal(weak.soft_lock, ANSWER_UNKNOWN);
    assert_int_equal(weak.assumed, ONLY(ASSUME_WAY_DOWN));
    assert_string_equal(locks_in(room, "9"), "safe");
}

TEST(a_gap_is_named_only_if_it_is_nearly_crossed) {
    const char *room = ON_FOOT ROOM(BOX(-1, -1, -1, 2, 0, 1) "{min: [?, -1, -1], max: [16, 0, 1]}", GOAL(15, 0, 0));
    g_auto(Report) near = report_on(room, "6.3", false);
    g_auto(Report) far = report_on(room, "12", false);
    assert_int_equal(near.route, ANSWER_NO);
    assert_int_equal(near.assumed, ONLY(ASSUME_REACH));
    assert_int_equal(far.assumed, 0);
}

TEST(a_spring_throws_farther_from_its_rim) {
    assert_string_equal(
        route_in(ON_FOOT ROOM(BOX(-0.8, -1, -1.8, 2.6, 0, 1.8) BOX(8.7, -2.3, -3.9, 12.2, -1.3, -1.9),
                              GOAL(10.4, -1.3, -2.9) "{type: spring, name: spring, at: [5.6, -0.6, 2.4], height: 1.6}"),
                 ""),
        "yes");
}

TEST(a_landing_that_a_jump_misses_is_tried_from_a_spring_too) {
    assert_string_equal(
        route_in(ON_FOOT ROOM(BOX(-1, -1, -2.3, 2.2, 0, 0.3) BOX(7.1, -0.7, 0.6, 9.9, 0.3, 3.6)
                                  BOX(-1, -0.4, 2, 0.6, 0.6, 3.7),
                              GOAL(8.5, 0.3, 2.1) "{type: spring, name: spring, at: [5, -0.6, -2.9], height: 3.1}"),
                 ""),
        "yes");
}

TEST(what_is_too_high_or_too_low_is_struck_in_mid_air) {
    assert_twins(WITH("beetle", "slash") ROOM(LANE, GATED("lever") "{type: switch, name: lever, at: [2, ?, 0]}"), "2.3",
                 "3.6");
    assert_twins(WITH("bee", "toss") ROOM(LANE, GATED("lever") "{type: switch, name: lever, at: [2, -4, ?]}"), "4",
                 "14");
}

TEST(each_has_its_words_and_hides_something) {
    assert_int_equal(assumptions_hiding(HIDES_ROUTE | HIDES_LOCK), ONLY(ASSUMPTION_COUNT) - 1);
    for (Assumption assumption = 0; assumption < ASSUMPTION_COUNT; assumption++) {
        assert_non_null(assumption_in_words(assumption));
    }
}

RUN_TESTS(cmocka_unit_test(a_plain_room_rests_on_none),
          cmocka_unit_test(a_timer_is_named_for_no_route_but_not_for_a_route),
          cmocka_unit_test(floes_make_the_answer_unknown_only_where_they_could_be_in_the_way),
          cmocka_unit_test(a_respawn_zone_that_a_gate_cuts_in_two_is_not_one_place),
          cmocka_unit_test(a_bounce_with_no_way_out_is_not_called_safe),
          cmocka_unit_test(a_gap_is_named_only_if_it_is_nearly_crossed),
          cmocka_unit_test(a_spring_throws_farther_from_its_rim),
          cmocka_unit_test(a_landing_that_a_jump_misses_is_tried_from_a_spring_too),
          cmocka_unit_test(what_is_too_high_or_too_low_is_struck_in_mid_air),
          cmocka_unit_test(each_has_its_words_and_hides_something))
