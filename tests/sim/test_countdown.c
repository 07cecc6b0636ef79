#include "support/run.h"

#define COUNTDOWN(more) "on_enter: [{command: {type: hold_key_countdown, timer: 20, points: 4, key: down, " more "}}]"

TEST(timepoint_k_falls_on_tick_9_plus_k_timers) {
    g_autoptr(Run) run = play(COUNTDOWN(""), "95 down\n40\n");
    assert_string_equal(ticks_of(run, "beep"), "29 49 69");
    assert_string_equal(ticks_of(run, "ready"), "89");
}

TEST(success_is_the_first_tick_without_the_key_after_the_last_timepoint) {
    for (int release = 1; release < 120; release++) {
        g_autoptr(Run) run = play(COUNTDOWN(""), "");
        play_on(run, "%d down\n130\n", release);
        int up = release + 1;
        int fails = up > 109 ? 109 : up > 89 ? 0 : up > 69 ? 89 : up > 49 ? 69 : 49;
        assert_int_equal(first_tick(ticks_of(run, "fail")), fails);
        assert_int_equal(first_tick(ticks_of(run, "success")), fails ? 0 : up);
    }
}

TEST(the_key_is_looked_at_only_on_timepoints_2_and_later) {
    g_autoptr(Run) run = play(COUNTDOWN(""), "48\n1 down\n19\n1 down\n19\n1 down\n1\n");
    assert_string_equal(ticks_of(run, "success"), "90");
}

TEST(the_prompt_stays_18_ticks_after_a_success_and_none_after_a_failure) {
    g_autoptr(Run) won = play(COUNTDOWN(""), "95 down\n40\n");
    assert_string_equal(ticks_in(won, "command"), "1-113");
    g_autoptr(Run) lost = play(COUNTDOWN(""), "60\n");
    assert_string_equal(ticks_in(lost, "command"), "1-48");
}

TEST(a_demo_waits_for_the_right_input) {
    g_autoptr(Run) run = play(COUNTDOWN("demo: true"), "200\n300 down\n5\n");
    assert_string_equal(ticks_of(run, "beep"), "29 201 221");
    assert_string_equal(ticks_of(run, "success"), "501");
    assert_string_equal(ticks_of(run, "fail"), "");
}

TEST(the_shortest_countdown_has_two_points_a_tick_apart) {
    g_autoptr(Run) run =
        play("on_enter: [{command: {type: hold_key_countdown, timer: 1, points: 2, key: jump}}]", "11 jump\n30\n");
    assert_string_equal(ticks_of(run, "ready"), "11");
    assert_string_equal(ticks_of(run, "success"), "12");
    assert_string_equal(ticks_of(run, "jump"), "");
}

TEST(a_pause_stops_the_count) {
    g_autoptr(Run) run = play(COUNTDOWN(""), "20 down\n1 suspend\n98\n1 pause\n75 down\n1\n");
    assert_string_equal(ticks_of(run, "success"), "196");
}

TEST(an_event_branches_on_the_outcome) {
    const char *room = "on_enter: [{command: {type: hold_key_countdown}, success: Won., fail: Lost.}, After.]";
    g_autoptr(Run) won = play(room, "95 down\n30\n1 jump\n");
    assert_string_equal(line_at(won, 125), "Won.");
    assert_string_equal(line_at(won, LAST), "After.");
    g_autoptr(Run) lost = play(room, "60\n");
    assert_string_equal(line_at(lost, LAST), "Lost.");
}

RUN_TESTS(cmocka_unit_test(timepoint_k_falls_on_tick_9_plus_k_timers),
          cmocka_unit_test(success_is_the_first_tick_without_the_key_after_the_last_timepoint),
          cmocka_unit_test(the_key_is_looked_at_only_on_timepoints_2_and_later),
          cmocka_unit_test(the_prompt_stays_18_ticks_after_a_success_and_none_after_a_failure),
          cmocka_unit_test(a_demo_waits_for_the_right_input),
          cmocka_unit_test(the_shortest_countdown_has_two_points_a_tick_apart),
          cmocka_unit_test(a_pause_stops_the_count), cmocka_unit_test(an_event_branches_on_the_outcome))
