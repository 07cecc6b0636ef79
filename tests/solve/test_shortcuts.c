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

#define NPC(x, steps) "{type: npc, name: clerk, at: [" #x ", 0, 0], say: " steps "}, "
#define WARES "items: [{name: key, price: 3}, {name: tart, price: 2}]\n"
#define BERRIES(name, x) "{type: berry, name: " #name ", at: [" #x ", 0, 0], count: 2}, "

static uint64_t states_in(const char *yaml, const char *part) {
    g_autofree Game *game = room_with(yaml, part);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.soft_locks = true});
    assert_int_equal(report.soft_lock, ANSWER_NO);
    return report.effort.states;
}

TEST(pickups_and_triggers_that_nothing_asks_about_add_no_states) {
    const char *room = WARES ON_FOOT ROOM(LANE, GATED("not item(key)") "?");
    assert_int_equal(states_in(room, BERRIES(a, 1.5) "{type: item, name: b, item: tart, at: [3, 0, 0]}, "
                                                     "{type: trigger, name: c, at: [3, 0, 0]}"),
                     states_in(room, ""));
}

TEST(berries_count_where_they_buy_what_is_asked_about) {
    const char *room =
        WARES ON_FOOT ROOM(LANE, GATED("item(key)") NPC(-0.5, "{shop: [?]}") BERRIES(a, 2) BERRIES(b, 3.5));
    assert_string_equal(locks_in(room, "{item: key}"), "safe");
    assert_string_equal(locks_in(room, "{item: key}, {item: tart}"), "locks");
}

TEST(berries_count_where_they_buy_the_target) {
    g_autofree Game *game =
        test_room(WARES ON_FOOT ROOM(LANE, NPC(-0.5, "{shop: [{item: key}]}") BERRIES(a, 4) BERRIES(b, 6)));
    assert_string_equal(verdict(game, "", (SolveOptions){.target = {TARGET_ITEM, 0}}), "yes");
}

TEST(berries_count_where_they_pay_for_a_night) {
    const char *room =
        ON_FOOT ROOM(LANE, GATED("slept") NPC(-0.5, "{inn: ?, then: {set: {slept: true}}}") BERRIES(a, 3.5));
    assert_twins(room, "2", "3");
}

#define ZONE(x, width) "{type: respawn, name: zone, at: [" #x ", -4, 0], size: [" #width ", 9, 9]}, "

TEST(a_respawn_point_that_follows_the_leader_adds_no_states) {
    const char *room = ON_FOOT ROOM(BOX(-1, -1, -1, 30, 0, 1), GOAL(29, 0, 0) "?");
    assert_true(states_in(room, ZONE(15, 34)) <= states_in(room, ""));
}

/* From a low ledge the only way back is to fall, unless the point has come down too. */
TEST(a_ledge_is_a_soft_lock_if_the_respawn_point_follows_onto_it) {
    const char *room = ON_FOOT ROOM(BOX(-4, -3.5, -1, 2, 0, 1) BOX(2, -3.5, -1, 9, -3, 1), GOAL(-3, 0, 0) "?");
    assert_string_equal(locks_in(room, ZONE(-2, 6)), "safe");
    assert_string_equal(locks_in(room, ZONE(2, 20)), "locks");
}

#define LEVER "{type: switch, name: lever, at: [0, 0, 7]}, "

TEST(an_event_is_played_again_once_a_far_object_that_it_asks_about_changes) {
    const char *room = WITH("beetle", "?")
        ROOM(LANE BOX(-1, -1, 1, 1, 0, 8), GATED("told") LEVER
             "{type: npc, name: clerk, at: [3, 0, 0], say: {if: lever, then: {set: {told: true}}}}");
    assert_twins(room, "slash", "");
}

TEST(searches_that_share_lore_play_less_and_keep_their_own_answers) {
    g_autofree Game *game = test_room(WITH("beetle", "slash") ROOM(LANE BOX(-1, -1, 1, 1, 0, 8), GATED("lever") LEVER));
    g_autoptr(SolveCache) cache = solve_cache_new();
    g_auto(Report) first = solve_game(game, "", (SolveOptions){.cache = cache});
    g_auto(Report) again = solve_game(game, "", (SolveOptions){.cache = cache});
    assert_int_equal(again.route, ANSWER_YES);
    assert_true(again.effort.ticks < first.effort.ticks / 2);
    assert_string_equal(verdict(game, "@without slash\n", (SolveOptions){.cache = cache}), "no");
}

TEST(words_leave_out_the_going_of_what_is_unseen_or_already_cut) {
    g_autofree Game *game = test_room(WITH("beetle", "slash") ROOM(
        BOX(-1, -1, -1, 14, 0, 1),
        GOAL(13, 0, 0) "{type: grass, name: weeds, at: [2, 0, 0], size: [1, 9, 30], when: not met}, "
                       "{type: trigger, name: voice, at: [7, 0, 0], size: [1, 9, 30], when: not met, "
                       "steps: {set: {met: true}}}"));
    g_auto(Report) report = solve_game(game, "", (SolveOptions){0});
    assert_string_equal(report.way.moves->pdata[0], "weeds gone");
    assert_string_equal(report.way.moves->pdata[1], "voice entered, met set to 1");
}

RUN_TESTS(cmocka_unit_test(a_pond_of_floes_is_searched_to_the_end),
          cmocka_unit_test(a_pit_beyond_several_floes_is_a_soft_lock),
          cmocka_unit_test(a_route_rides_the_lift_that_it_winds),
          cmocka_unit_test(pickups_and_triggers_that_nothing_asks_about_add_no_states),
          cmocka_unit_test(berries_count_where_they_buy_what_is_asked_about),
          cmocka_unit_test(berries_count_where_they_buy_the_target),
          cmocka_unit_test(berries_count_where_they_pay_for_a_night),
          cmocka_unit_test(a_respawn_point_that_follows_the_leader_adds_no_states),
          cmocka_unit_test(a_ledge_is_a_soft_lock_if_the_respawn_point_follows_onto_it),
          cmocka_unit_test(an_event_is_played_again_once_a_far_object_that_it_asks_about_changes),
          cmocka_unit_test(searches_that_share_lore_play_less_and_keep_their_own_answers),
          cmocka_unit_test(words_leave_out_the_going_of_what_is_unseen_or_already_cut))
