/* What the solver tells states apart by, and how it gets through what has to be repeated. */
#include "solving.h"

#include "../lua/scripted.h"

#define NPC(x, steps) "{type: npc, name: n" #x ", at: [" #x ", 0, 0], radius: 0.6, say: [" steps "]}, "
#define LANE_WITH(head, objects, condition) ON_FOOT head ROOM(LANE, objects GATED(condition))
#define KEY_AT(price) "items: [{name: key, key: true, price: " #price "}]\n"
#define CHEST(x, flag) NPC(x, "{if: not " #flag ", then: [Berries!, {berries: 5}, {set: {" #flag ": true}}]}")

static Report report_on(const char *yaml, const char *part, bool soft_locks) {
    g_autofree Game *game = room_with(yaml, part);
    return solve_game(game, "", (SolveOptions){.soft_locks = soft_locks, .threads = 1, .seconds = 60});
}

static uint64_t states_in(const char *yaml, const char *part) {
    g_auto(Report) report = report_on(yaml, part, true);
    assert_int_equal(report.route, ANSWER_YES);
    assert_int_equal(report.soft_lock, ANSWER_NO);
    return report.effort.states;
}

TEST(a_chest_that_leads_nowhere_adds_no_states) {
    static const char TEXT[] = LANE_WITH("", NPC(0, "{set: {open: true}}") "?", "open");
    assert_int_equal(states_in(TEXT, CHEST(1, a) CHEST(2, b) CHEST(3, c)), states_in(TEXT, ""));
    assert_int_equal(states_in(TEXT, "{type: trigger, name: t, at: [2, 0, 0], once: true, steps: [{set: {d: true}}]}, "
                                     "{type: logic, name: l, at: [2, 0, 0], while: d, on_active: [{berries: 1}]}, "),
                     states_in(TEXT, ""));
}

TEST(a_flag_matters_if_it_guards_or_feeds_what_does) {
    static const char TEXT[] = LANE_WITH("", NPC(2, "{set: {a: true}}") NPC(1, "?"), "open");
    static const char *const WAYS[] = {
        "{if: a, then: [{set: {open: true}}]}",
        "{if: not a, else: [{together: [[{set: {open: true}}]]}]}",
        "{return: not a}, {set: {open: true}}",
        "{if: not a, then: [{return: true}]}, {set: {open: true}}",
        "{if: not a, then: [{stop: true}]}, {set: {open: true}}",
        "{set: {b: a}}, {set: {open: b}}",
        "{choose: [{option: Go}, {option: Open, when: a, then: [{set: {open: true}}]}]}",
    };
    for (size_t i = 0; i < COUNT(WAYS); i++) {
        assert_string_equal(locks_in(TEXT, WAYS[i]), "safe");
    }
}

TEST(a_chest_matters_once_its_berries_do) {
    assert_twins(LANE_WITH("", CHEST(1, a) CHEST(2, b), "berries >= ?"), "10", "11");
}

TEST(goods_that_can_be_sold_back_are_told_apart) {
    /* Honey can be sold for the fare, so only the party that slept its berries away is stuck. */
    static const char TEXT[] =
        LANE_WITH("items: [{name: key, key: true, price: 3}, {name: honey, price: 6}]\non_enter: [{berries: 6}]\n",
                  NPC(1, "{shop: [{item: honey}, {item: key}], buys: 100}") "?", "item(key)");
    assert_string_equal(locks_in(TEXT, ""), "safe");
    assert_string_equal(locks_in(TEXT, NPC(3, "{inn: 3}")), "locks");
}

TEST(a_shops_limit_counts) {
    assert_twins(LANE_WITH("items: [{name: nut}]\n",
                           NPC(1, "{shop: [{item: nut, counter: sold, limit: ?}]}")
                               NPC(3, "{if: item(nut), then: [{take: nut}, {set: {fed: fed + 1}}]}"),
                           "fed >= 3"),
                 "3", "2");
}

TEST(a_job_takes_no_state_for_each_repeat) {
    static const char TEXT[] = LANE_WITH("", NPC(1, "{berries: 7}"), "berries >= ?");
    assert_int_equal(states_in(TEXT, "7000"), states_in(TEXT, "700"));
    assert_true(states_in(TEXT, "700") < 12);
}

TEST(a_dear_key_is_earned) {
    static const char TEXT[] = LANE_WITH(KEY_AT(1500), NPC(1, "?") NPC(3, "{shop: [{item: key}]}"), "item(key) >= 2");
    assert_string_equal(locks_in(TEXT, "{berries: 100}"), "safe");
    assert_string_equal(route_in(TEXT, "{choose: [{option: Rest}, {option: Work, then: [{berries: 9}]}]}"), "yes");
    assert_string_equal(route_in(TEXT, "{if: days < 29, then: [{berries: 100}, {set: {days: days + 1}}]}"), "no");
    assert_string_equal(route_in(TEXT, "{if: days < 30, then: [{berries: 100}, {set: {days: days + 1}}]}"), "yes");
}

TEST(a_fortune_can_be_slept_away) {
    static const char TEXT[] = LANE_WITH(KEY_AT(50) "on_enter: [{berries: 3000}]\n",
                                         NPC(1, "{inn: 20}") NPC(2, "{shop: [{item: key}]}") "?", "item(key)");
    assert_string_equal(locks_in(TEXT, ""), "locks");
    assert_string_equal(locks_in(TEXT, NPC(3, "{berries: 7}")), "safe");
}

TEST(experience_counts_under_a_level_gate) {
    static const char TEXT[] = LANE_WITH("enemies: [{name: rat, xp: 3}]\n", NPC(1, "?"), "level() >= 4");
    assert_true(states_in(TEXT, "{xp: 1}") < 12);
    assert_string_equal(route_in(TEXT, "{battle: [rat]}"), "yes");
    assert_string_equal(route_in(TEXT, "{if: n < 3, then: [{xp: 1}, {set: {n: n + 1}}]}"), "no");
}

TEST(arithmetic_is_followed) {
    static const char TEXT[] = LANE_WITH("", NPC(1, "{set: {n: n + 4}}") NPC(2, "{set: {m: 'min(m + 1, 2)'}}"), "?");
    assert_twins(TEXT, "n == 400", "n == 402");
    assert_twins(TEXT, "n * 3 + 1 == 1201", "n * 3 + 1 == 1202");
    assert_twins(TEXT, "n / 100 > 4 and 505 > n", "n / 100 > 4 and 500 > n");
    assert_twins(TEXT, "n > 90 and n % 6 == 2", "n % 6 == 3");
    assert_twins(TEXT, "n + m == 22", "n + m == 23");
}

TEST(an_exact_amount_is_made_from_two_jobs) {
    static const char TEXT[] = LANE_WITH("", NPC(1, "{berries: 10}") NPC(2, "{berries: 25}"), "berries == ?");
    assert_twins(TEXT, "305", "303");
}

TEST(a_counter_that_only_rises_stops_counting) {
    g_auto(Report) report = report_on(LANE_WITH("", NPC(1, "{set: {n: n + 1}}"), "n > 2 and false"), "", false);
    assert_int_equal(report.route, ANSWER_NO);
    assert_int_equal(report.assumed, 0);
}

TEST(arithmetic_that_cannot_be_followed_is_named) {
    static const char TEXT[] = LANE_WITH("", NPC(1, "{set: {n: n + 1}}"), "n * n ?");
    assert_string_equal(route_in(TEXT, "> 40000"), "yes");
    g_auto(Report) report = report_on(TEXT, "== 2", false);
    assert_int_equal(report.route, ANSWER_UNKNOWN);
    assert_int_equal(report.assumed, 1U << ASSUME_ARITHMETIC);
}

TEST(a_script_can_be_paid_a_fortune) {
    static const char LUA[] = "trefoil.object{name = 'well', interact = function()\n"
                              "  if trefoil.flags.berries >= 2500 then trefoil.flags.open = true end end}";
    g_autofree Game *game = scripted(
        LANE_WITH("flags: {open: false}\n", NPC(1, "{berries: 5}") "{type: well, name: w, at: [3.5, 0, 0]}, ", "open"),
        LUA, NULL);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.threads = 1, .seconds = 60});
    assert_int_equal(report.route, ANSWER_YES);
    assert_true(report.effort.states < 100);
}

TEST(help_that_is_barred_is_not_asked_for) {
    g_autofree Game *game = test_room(WITH("bee", "help") "help: [{set: {open: true}}]\n" ROOM(LANE, GATED("open")));
    assert_string_equal(verdict(game, "", (SolveOptions){.threads = 1}), "yes");
    assert_string_equal(verdict(game, "@without help\n", (SolveOptions){.threads = 1}), "no");
}

RUN_TESTS(cmocka_unit_test(help_that_is_barred_is_not_asked_for), cmocka_unit_test(a_script_can_be_paid_a_fortune),
          cmocka_unit_test(a_chest_that_leads_nowhere_adds_no_states),
          cmocka_unit_test(a_flag_matters_if_it_guards_or_feeds_what_does),
          cmocka_unit_test(a_chest_matters_once_its_berries_do),
          cmocka_unit_test(goods_that_can_be_sold_back_are_told_apart), cmocka_unit_test(a_shops_limit_counts),
          cmocka_unit_test(a_job_takes_no_state_for_each_repeat), cmocka_unit_test(a_dear_key_is_earned),
          cmocka_unit_test(a_fortune_can_be_slept_away), cmocka_unit_test(experience_counts_under_a_level_gate),
          cmocka_unit_test(arithmetic_is_followed), cmocka_unit_test(an_exact_amount_is_made_from_two_jobs),
          cmocka_unit_test(a_counter_that_only_rises_stops_counting),
          cmocka_unit_test(arithmetic_that_cannot_be_followed_is_named))
