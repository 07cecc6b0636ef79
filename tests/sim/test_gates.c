#include "support/run.h"

#define GATE "- {type: gate, name: gate, at: [3, 0, 0], size: [1, 3, 9], opens_with: "

TEST(a_rock_presses_a_plate_that_it_overlaps_and_not_one_that_it_touches) {
    g_autoptr(Run) run = play("objects:\n- {type: push_rock, name: rock, at: [5, 0, 0]}\n"
                              "- {type: plate, name: under, at: [6.4, 0, 0], size: [1, 0.2, 1]}\n"
                              "- {type: plate, name: beside, at: [3.5, 0, 0], size: [1, 0.2, 1]}",
                              "2\n");
    assert_string_equal(ticks_active(run, "under"), "1-2");
    assert_string_equal(ticks_active(run, "beside"), "");
    assert_string_equal(ticks_of(run, "on:under"), "");
}

TEST(the_leader_presses_a_by_player_plate_and_followers_press_nothing) {
    g_autoptr(Run) run = play("objects:\n- {type: plate, name: light, at: [2, 0, 0], by_player: true}\n"
                              "- {type: plate, name: heavy, at: [2, 0, 0]}",
                              "31 right\n60\n");
    assert_string_equal(ticks_active(run, "light"), "8-29");
    assert_string_equal(ticks_of(run, "on:light"), "8");
    assert_string_equal(ticks_of(run, "off:light"), "30");
    assert_string_equal(ticks_active(run, "heavy"), "");
}

TEST(a_gate_is_solid_unless_all_that_it_names_are_active) {
    const char *room =
        "objects:\n- {type: goal, name: a, at: [0, 0, 0]}\n- {type: goal, name: b, at: [0, 0, 3]}\n" GATE "[a, b]}";
    g_autoptr(Run) run = play(room, "60 right\n");
    assert_at(leader_pos(run, LAST), 2, 0, 0, 0);
    play_on(run, "18 left\n28 up\n60 right\n");
    assert_true(leader_pos(run, LAST).x > 6);
    assert_int_equal(first_tick(ticks_of(run, "open:gate")), first_tick(ticks_active(run, "b")));
}

TEST(a_gate_never_closes_on_a_body) {
    g_autoptr(Run) run = play(
        "objects:\n- {type: plate, name: plate, at: [1, 0, 0], size: [2, 0.2, 2], by_player: true}\n" GATE "plate}",
        "28 right\n60\n");
    assert_false(object_at(run, LAST, "plate")->active);
    assert_true(object_at(run, LAST, "gate")->active);
    play_on(run, "10 right\n");
    assert_string_equal(ticks_of(run, "close:gate"), "97");
}

TEST(what_stands_on_a_gate_falls_when_it_opens) {
    g_autoptr(Run) run = play(
        "objects:\n- {type: goal, name: goal, at: [0, 0, 3]}\n- {type: push_rock, name: rock, at: [3, 3, 0]}\n" GATE
        "goal}",
        "10\n");
    assert_near(object_pos(run, LAST, "rock").y, 3, 0);
    play_on(run, "30 up\n60\n");
    assert_near(object_pos(run, LAST, "rock").y, 0, 0);
}

TEST(gates_that_contradict_each_other_do_not_hang_the_tick) {
    g_autoptr(Run) run = play("objects:\n" GATE "not gate}", "5\n");
    assert_int_equal(run->world->tick, 5);
}

TEST(a_goal_is_reached_once_for_each_visit) {
    g_autoptr(Run) run = play("objects: [{type: goal, name: goal, at: [2, 0, 0]}]", "40 right\n40 left\n");
    assert_string_equal(ticks_of(run, "goal"), "10 53");
}

TEST(an_object_is_there_only_while_its_when_holds) {
    g_autoptr(Run) run = play("objects:\n- {type: goal, name: goal, at: [0, 0, 3]}\n- {type: push_rock, name: rock, "
                              "at: [3, 0, 0], when: not goal}",
                              "30 right\n");
    assert_at(leader_pos(run, LAST), 1.5, 0, 0, 0);
    play_on(run, "14 left\n28 up\n28 down\n60 right\n");
    assert_true(leader_pos(run, LAST).x > 6);
}

TEST(turning_active_starts_an_event) {
    g_autoptr(Run) run = play("objects:\n- {type: goal, name: a, at: [0, 0, 0], on_active: First.}\n"
                              "- {type: goal, name: b, at: [0, 0, 0], on_active: Second.}",
                              "3\n1 jump\n2\n");
    assert_string_equal(line_at(run, 2), "First.");
    assert_string_equal(line_at(run, LAST), "Second.");
}

RUN_TESTS(cmocka_unit_test(a_rock_presses_a_plate_that_it_overlaps_and_not_one_that_it_touches),
          cmocka_unit_test(the_leader_presses_a_by_player_plate_and_followers_press_nothing),
          cmocka_unit_test(a_gate_is_solid_unless_all_that_it_names_are_active),
          cmocka_unit_test(a_gate_never_closes_on_a_body), cmocka_unit_test(what_stands_on_a_gate_falls_when_it_opens),
          cmocka_unit_test(gates_that_contradict_each_other_do_not_hang_the_tick),
          cmocka_unit_test(a_goal_is_reached_once_for_each_visit),
          cmocka_unit_test(an_object_is_there_only_while_its_when_holds),
          cmocka_unit_test(turning_active_starts_an_event))
