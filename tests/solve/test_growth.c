#include "solving.h"

#define FIGHT \
    "members: [{name: ann}]\nenemies: [{name: rat, xp: 999}]\non_enter: [{xp: 70}, {battle: [rat]}]\n" \
    "level_options: [{title: A, hp: 1}, ?]\n"

TEST(a_levels_choice_is_passed_through) {
    assert_string_equal(locks_in(FIGHT ROOM(LANE, GATED("level() > 3")), "{title: B, attack: 1}"), "safe");
    assert_string_equal(route_in(FIGHT ROOM(LANE, GATED("level() > 99")), "{title: B, attack: 1}"), "no");
}

TEST(an_option_with_steps_makes_no_route_unknown) {
    assert_string_equal(route_in(FIGHT ROOM(LANE, GATED("picked")), "{title: B, steps: [{set: {picked: 1}}]}"),
                        "unknown");
}

TEST(a_bench_that_could_matter_makes_no_route_unknown) {
    static const char ROOM_TEXT[] =
        "members: [{name: ann}, {name: bob, abilities: [?]}]\ntuning: {line_size: 1}\n" ROOM(LANE,
                                                                                             GATED("level() > 1"));
    assert_string_equal(route_in(ROOM_TEXT, ""), "no");
    assert_string_equal(route_in(ROOM_TEXT, "slash"), "unknown");
    assert_string_equal(route_in("members: [{name: ann}, {name: bob}]\ntuning: {line_size: 1}\n" ROOM(LANE, GATED("?")),
                                 "benched(ann)"),
                        "unknown");
}

RUN_TESTS(cmocka_unit_test(a_levels_choice_is_passed_through),
          cmocka_unit_test(an_option_with_steps_makes_no_route_unknown),
          cmocka_unit_test(a_bench_that_could_matter_makes_no_route_unknown))
