#include "solving.h"

#define FIGHT \
    "members: [{name: ann}]\nenemies: [{name: rat, xp: 999, attack: 0}]\non_enter: [{xp: 70}, {battle: [rat], " \
    "fled: [{xp: 999}]}]\n" \
    "level_options: [{title: A, hp: 1}, ?]\n"

TEST(a_levels_choice_is_passed_through) {
    assert_string_equal(locks_in(FIGHT ROOM(LANE, GATED("level() > 3")), "{title: B, attack: 1}"), "safe");
    assert_string_equal(route_in(FIGHT ROOM(LANE, GATED("level() > 99")), "{title: B, attack: 1}"), "no");
}

TEST(each_option_with_steps_is_tried) {
    const char *option = "{title: B, steps: [{set: {picked: 1}}]}";
    assert_string_equal(locks_in(FIGHT ROOM(LANE, GATED("picked")), option), "locks");
    assert_string_equal(route_in(FIGHT ROOM(LANE, GATED("picked == 2")), option), "no");
}

#define BENCH "members: [{name: ann}, {name: bob, abilities: [?]}]\ntuning: {line_size: 1}\n"

TEST(a_member_is_swapped_in_from_the_bench) {
    assert_twins(BENCH ROOM(LANE, GATED("bell") "{type: switch, name: bell, at: [2, 0, 0]}"), "slash", "");
    assert_string_equal(route_in(BENCH ROOM(LANE, GATED("benched(ann)")), ""), "yes");
}

RUN_TESTS(cmocka_unit_test(a_levels_choice_is_passed_through), cmocka_unit_test(each_option_with_steps_is_tried),
          cmocka_unit_test(a_member_is_swapped_in_from_the_bench))
