/* Abilities, and objects that move the party or keep time. */
#include "solving.h"

/* One body wide, since states that keep time are slow to exhaust. */
#define WALLS(far) \
    BOX(-2, -9, -1, 25, 9, -0.52) BOX(-2, -9, far, 25, 9, 2) BOX(-2, -9, -1, -1, 9, 1) BOX(24, -9, -1, 25, 9, 1)
#define BANKS(x) BOX(-1, -1, -1, 2, 0, 1) BOX(x, -1, -1, 24, 0, 1)

static void check_needs(const char *yaml, const char *ability) {
    g_autofree Game *game = test_room(yaml);
    g_autofree char *without = g_strconcat("@without ", ability, NULL);
    assert_string_equal(verdict(game, "", (SolveOptions){0}), "yes");
    assert_string_equal(verdict(game, without, (SolveOptions){0}), "no");
}

#define BARRED(type) ROOM(LANE, GOAL(7, 0, 0) "{type: " type ", name: bar, at: [4, 0, 0], size: [1, 9, 40]}")

TEST(the_horn_cuts_grass) {
    check_needs("party: [bee, beetle]\nabilities: [slash]\n" BARRED("grass"), "slash");
}

TEST(the_horn_dash_breaks_rock) {
    check_needs(WITH("beetle", "slash, dash, horn_dash") BARRED("breakable_rock"), "horn_dash");
}

TEST(a_dig_passes_under_a_wall) {
    check_needs(WITH("beetle", "dig") BARRED("dig_wall"), "dig");
}

TEST(a_dig_uncovers_a_spot) {
    check_needs(WITH("beetle", "dig") ROOM(LANE, GATED("spot") "{type: dig_spot, name: spot, at: [2, 0, 0]}"), "dig");
}

TEST(the_shield_crosses_spikes) {
    check_needs(WITH("moth", "shield")
                    ROOM(BOX(-1, -1, -1, 12, 0, 1),
                         GOAL(11, 0, 0) "{type: spikes, name: spikes, at: [6, 0, 0], size: [7, 0.5, 9]}"),
                "shield");
}

TEST(the_boomerang_strikes_a_far_switch) {
    check_needs(WITH("bee", "toss") ROOM(LANE, GATED("lever") "{type: switch, name: lever, at: [1, 0, 7.5]}"), "toss");
}

TEST(the_boomerang_is_aimed_between_the_compass_points) {
    check_needs(WITH("bee", "toss")
                    ROOM(BOX(-0.2, -1, -0.2, 0.2, 0, 0.2) BOX(3, -1, -1, 8, 0, 1),
                         GOAL(7, 0, 0) "{type: gate, name: gate, at: [3, 0, 0], size: [3, 9, 30], opens_with: lever}, "
                                       "{type: switch, name: lever, at: [-1.4, 0, 7], size: [0.3, 2, 0.3]}"),
                "toss");
}

TEST(the_boomerang_fetches_an_item) {
    check_needs(WITH("bee", "toss") "items: [{name: key}]\n" ROOM(
                    LANE, GATED("item(key)") "{type: item, name: it, item: key, at: [1, 0, 7.5]}"),
                "toss");
}

TEST(the_halted_boomerang_turns_a_crank) {
    check_needs(WITH("bee", "toss, halt")
                    ROOM(LANE, GATED("crank") "{type: crank, name: crank, at: [1, 0, 7], unwinds: false}"),
                "halt");
}

TEST(a_frozen_geyser_is_a_step) {
    check_needs(WITH("moth", "freeze")
                    ROOM(BOX(-1, -1, -1, 4, 0, 1) BOX(4, -1, -1, 6, 2.1, 1),
                         GOAL(5.5, 3.5, 0) "{type: geyser, name: jet, at: [3, 0, 0], size: [2, 1.1, 2]}"),
                "freeze");
}

TEST(floes_cross_water) {
    check_needs(WITH("moth", "freeze, icicle")
                    ROOM(BOX(-1, -1, -1, 2, 0, 1) BOX(9, -1, -1, 11, 0, 1),
                         GOAL(10, 0, 0) "{type: water, name: pond, at: [5.5, -2.2, 0], size: [7, 2, 3]}"),
                "icicle");
}

#define RACE \
    ROOM(BOX(-1, -1, -1, 24, 0, 1) WALLS(0.52), \
         GOAL(23, 0, 0) "{type: switch, name: lever, at: [0, 0, 0], mode: timed, ticks: ?}, {type: gate, name: gate, " \
                        "at: [21, 0, 0], size: [1, 9, 30], opens_with: lever}")

/* The horn reaches from x = 2.7, and the gate waits for a body at x = 20: 160 ticks on foot, after 9 of the slash. */
TEST(a_timed_gate_is_reached_just_in_time) {
    assert_twins(WITH("beetle", "slash") RACE, "185", "150");
}

TEST(a_timed_gate_is_reached_only_by_dashing) {
    g_autoptr(GString) room = g_string_new(WITH("beetle", "slash, dash") RACE);
    g_string_replace(room, "?", "140", 0);
    check_needs(room->str, "dash");
}

TEST(a_platform_ferries_the_party) {
    assert_twins(ON_FOOT ROOM(BANKS(21) WALLS(1.0),
                              GOAL(23, 0, 0) "{type: platform, name: ferry, at: [4, -0.5, 0], size: [2, "
                                             "0.5, 2], speed: 6, path: [[?, -0.5, 0]]}"),
                 "18", "9");
}

TEST(a_slow_platform_is_waited_for) {
    assert_twins(ON_FOOT ROOM(BANKS(21) WALLS(1.0),
                              GOAL(23, 0, 0) "{type: platform, name: ferry, at: [19, -0.5, 0], size: [1, "
                                             "0.5, 1], speed: 0.6, path: [[?, -0.5, 0]]}"),
                 "4", "14");
}

TEST(a_lift_rises_once_it_is_switched_on) {
    assert_twins(WITH("beetle", "slash")
                     ROOM(BOX(-1, -1, -1, 4, 0, 1) BOX(4, -1, -1, 6, 6, 1),
                          GOAL(5, 6, 0) "{type: switch, name: lever, at: [1, 0, 0]}, {type: platform, name: lift, at: "
                                        "[3, 0, 0], size: [2, 0.2, 2], mode: lift, while: lever, path: [[3, ?, 0]]}"),
                 "5.5", "2");
}

TEST(a_crumbling_platform_is_crossed) {
    assert_twins(
        ON_FOOT ROOM(BANKS(10),
                     GOAL(11, 0, 0) "{type: platform, name: slab, at: [6, -0.5, ?], size: [2, 0.5, 2], crumbles: 20}"),
        "0", "20");
}

TEST(a_spring_throws_the_party_up) {
    assert_twins(ON_FOOT ROOM(BOX(-1, -1, -1, 4, 0, 1) BOX(4, -1, -1, 6, 6, 1),
                              GOAL(5, 6, 0) "{type: spring, name: spring, at: [2, 0, 0], height: ?}"),
                 "6.5", "3");
}

TEST(springs_throw_the_party_from_one_to_the_next) {
    assert_twins(ON_FOOT ROOM(BOX(-1, -1, -1, 2, 0, 1) BOX(35, -1, -1, 38, 0, 1),
                              GOAL(37, 0, 0) "{type: spring, name: a, at: [5, 0, 0]}, {type: spring, name: b, at: [11, "
                                             "0, 0]}, {type: spring, name: c, at: [17.5, 0, ?]}, {type: spring, name: "
                                             "d, at: [24, 0, 0]}, {type: spring, name: e, at: [30.5, 0, 0]}"),
                 "0", "40");
}

TEST(wind_carries_a_jump) {
    assert_twins(
        ON_FOOT ROOM(
            BANKS(9),
            GOAL(11, 0,
                 0) "{type: wind, name: wind, at: [5, -1, 0], size: [8, 6, 6], strength: 9, direction: [?, 0, 0]}"),
        "1", "-1");
}

TEST(a_conveyor_is_walked_against_unless_it_is_fast) {
    assert_twins(
        ON_FOOT ROOM(
            BOX(-1, -1, -1, 12, 0, 1),
            GOAL(11, 0, 0) "{type: conveyor, name: belt, at: [6, -1, 0], size: [6, 9, 20], velocity: [?, 0, 0]}"),
        "-5.5", "-8");
}

RUN_TESTS(cmocka_unit_test(the_horn_cuts_grass), cmocka_unit_test(the_horn_dash_breaks_rock),
          cmocka_unit_test(a_dig_passes_under_a_wall), cmocka_unit_test(a_dig_uncovers_a_spot),
          cmocka_unit_test(the_shield_crosses_spikes), cmocka_unit_test(the_boomerang_strikes_a_far_switch),
          cmocka_unit_test(the_boomerang_is_aimed_between_the_compass_points),
          cmocka_unit_test(the_boomerang_fetches_an_item), cmocka_unit_test(the_halted_boomerang_turns_a_crank),
          cmocka_unit_test(a_frozen_geyser_is_a_step), cmocka_unit_test(floes_cross_water),
          cmocka_unit_test(a_timed_gate_is_reached_just_in_time),
          cmocka_unit_test(a_timed_gate_is_reached_only_by_dashing), cmocka_unit_test(a_platform_ferries_the_party),
          cmocka_unit_test(a_slow_platform_is_waited_for), cmocka_unit_test(a_lift_rises_once_it_is_switched_on),
          cmocka_unit_test(a_crumbling_platform_is_crossed), cmocka_unit_test(a_spring_throws_the_party_up),
          cmocka_unit_test(springs_throw_the_party_from_one_to_the_next), cmocka_unit_test(wind_carries_a_jump),
          cmocka_unit_test(a_conveyor_is_walked_against_unless_it_is_fast))
