/* What the search saves itself, and that it still finds what those savings could hide. */
#include "solving.h"

#include "../lua/scripted.h"

/* From x = 0 to 8 and z = 0 to 4, with walls that nobody gets over. */
#define PEN BOX(-1, -1, -1, 9, 0, 5) BOX(-1, 0, -1, 0, 8, 5) BOX(0, 0, -1, 9, 8, 0) BOX(0, 0, 4, 9, 8, 5)
#define END_WALL(height) "{min: [8, 0, 0], max: [10, " #height ", 4]}, "
#define IN_PEN "spawn: [1, 0, 2]\n"

static bool assumes(const Report *report, Assumption assumption) {
    return report->assumed >> assumption & 1U;
}

TEST(a_block_that_thaws_and_leads_nowhere_is_tried_once_on_each_square) {
    g_autofree Game *game = test_room(
        "spawn: [1, 0, 5]\n" ROOM(BOX(-1, -1, -1, 17, 0, 11) BOX(-1, 0, -1, 0, 8, 11) BOX(16, 0, -1, 17, 8, 11)
                                      BOX(0, 0, -1, 16, 8, 0) BOX(0, 0, 10, 16, 8, 11),
                                  "{type: enemy, name: enemy, at: [8, 0, 5]}, " GOAL(15, 0, 5)));
    g_auto(Report) quick = solve_game(game, "", (SolveOptions){.soft_locks = true});
    assert_int_equal(quick.soft_lock, ANSWER_NO);
    assert_true(assumes(&quick, ASSUME_PASSING));
    assert_true(quick.effort.ticks < 15000000);
}

/* Beyond the end wall is a pit with no way out, and the block has to be pushed there to get over. */
TEST(a_block_that_thaws_may_still_be_the_step_into_a_soft_lock) {
    const char *room = IN_PEN WITH("moth, beetle", "?") ROOM(
        PEN END_WALL(2) BOX(9, -1, -1, 14, 0, 5) BOX(9, 0, -1, 14, 8, 0) BOX(9, 0, 4, 14, 8, 5) BOX(13, 0, 0, 14, 8, 4),
        "{type: enemy, name: enemy, at: [2.5, 0, 2]}, " GOAL(0.5, 0, 0.5));
    assert_string_equal(locks_in(room, "freeze, slash"), "locks");
    assert_string_equal(locks_in(room, "slash"), "safe");
}

TEST(a_wall_that_only_a_flight_gets_onto_is_still_flown_at) {
    const char *room = IN_PEN WITH("bee, moth", "?") ROOM(PEN END_WALL(1.7), GOAL(9.5, 3, 2));
    assert_twins(room, "fly", "");
}

TEST(rocks_are_pushed_towards_plates_first) {
    g_autofree Game *game = test_room(WITH("beetle", "slash") ROOM(
        BOX(-3, -1, -6, 12, 0, 6),
        "{type: push_rock, name: a, at: [3, 0, -2]}, {type: push_rock, name: b, at: [3, 0, 2]}, "
        "{type: plate, name: p, at: [9, 0, -3]}, {type: plate, name: q, at: [9, 0, 3]}, "
        "{type: goal, name: goal, at: [-2, 0, 4], when: p and q}"));
    g_auto(Report) report = solve_game(game, "", (SolveOptions){0});
    assert_int_equal(report.route, ANSWER_YES);
    assert_true(report.effort.ticks < 3000000);
}

/* It walks to and fro on a path that leaves the lane along z. */
static Report with_walker(const char *solids, const char *from, const char *to) {
    g_autofree char *room = g_strdup_printf(
        ON_FOOT "flags: {told: false}\n" ROOM(LANE BOX(-1, -1, 1, 1, 0, 12) "%s",
                                              GATED("told") "{type: npc, name: it, at: %s, say: {set: {told: true}}, "
                                                            "behaviour: {type: route, points: [%s, %s], rest: 60}}"),
        solids, from, to, from);
    g_autofree Game *game = scripted(room, "require 'kit.roam'", NULL);
    return solve_game(game, "", (SolveOptions){.coarse = true, .seconds = 120});
}

TEST(someone_who_walks_about_is_chased_and_adds_no_states) {
    g_auto(Report) report = with_walker("", "[0, 0, 6]", "[0, 0, 11]");
    assert_int_equal(report.route, ANSWER_YES);
    assert_true(report.effort.states < 10);
}

/* The fence is too high to jump, and low enough to talk over. */
TEST(someone_out_of_reach_at_first_is_waited_for) {
    g_auto(Report) report = with_walker(BOX(-30, 0, 1, 30, 1.7, 1.2), "[0, 0, 4]", "[0, 0, 1.9]");
    assert_int_equal(report.route, ANSWER_YES);
}

RUN_TESTS(cmocka_unit_test(a_block_that_thaws_and_leads_nowhere_is_tried_once_on_each_square),
          cmocka_unit_test(a_block_that_thaws_may_still_be_the_step_into_a_soft_lock),
          cmocka_unit_test(a_wall_that_only_a_flight_gets_onto_is_still_flown_at),
          cmocka_unit_test(rocks_are_pushed_towards_plates_first),
          cmocka_unit_test(someone_who_walks_about_is_chased_and_adds_no_states),
          cmocka_unit_test(someone_out_of_reach_at_first_is_waited_for))
