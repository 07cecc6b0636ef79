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
          cmocka_unit_test(each_has_its_words_and_hides_something))
