/* The solver uses an ability of any gesture from its row alone. */
#include "solving.h"

#include "support/made_up_abilities.h"

/* The switch is off the side of the lane, so a strike must be aimed across it. */
#define SWITCH_AT(z) ROOM(LANE, GATED("lever") "{type: switch, name: lever, at: [2, 0, " #z "]}")

static void check(const char *yaml, const AbilityType *type, Answer want) {
    g_autofree Game *game = test_room(yaml);
    add_made_up_abilities(game);
    give_only(game, type);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.coarse = true});
    if (report.route != want) {
        fail_msg("with %s the answer is %s", type->name, answer_name(report.route));
    }
    assert_true(want == ANSWER_NO || report.way.abilities);
}

TEST(a_tap_and_what_builds_on_it_are_aimed) {
    check(SWITCH_AT(-1.5), &JAB, ANSWER_YES);
    check(SWITCH_AT(-5), &JAB, ANSWER_NO);
    check(SWITCH_AT(-5), &LUNGE, ANSWER_YES);
    check(SWITCH_AT(-5), &LEAN, ANSWER_YES);
}

TEST(a_tap_is_aimed_at_what_only_its_improvement_affects) {
    const char *room =
        ROOM(LANE, GATED("rock") "{type: breakable_rock, name: rock, at: [2, 0, -1.5], size: [1, 4, 1]}");
    check(room, &JAB, ANSWER_NO);
    check(room, &HEFT, ANSWER_YES);
}

TEST(a_hold_that_strikes_is_aimed_and_kept_up_until_it_does) {
    const AbilityType *holds[] = {&GUST, &GALE, &CHARGE, &TORCH};
    for (size_t i = 0; i < COUNT(holds); i++) {
        check(SWITCH_AT(-5), holds[i], ANSWER_YES);
        check(SWITCH_AT(5), holds[i], ANSWER_YES);
        check(SWITCH_AT(-9), holds[i], ANSWER_NO);
    }
}

TEST(a_hold_that_winds_up_is_walked_with) {
    const char *room = ROOM(LANE, GOAL(7, 0, 0) "{type: spikes, name: spikes, at: [4, 0, 0], size: [2, 9, 30]}");
    check(room, &GUST, ANSWER_NO);
    check(room, &CLOAK, ANSWER_YES);
}

RUN_TESTS(cmocka_unit_test(a_tap_and_what_builds_on_it_are_aimed),
          cmocka_unit_test(a_tap_is_aimed_at_what_only_its_improvement_affects),
          cmocka_unit_test(a_hold_that_strikes_is_aimed_and_kept_up_until_it_does),
          cmocka_unit_test(a_hold_that_winds_up_is_walked_with))
