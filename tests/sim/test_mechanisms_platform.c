#include "support/run.h"

#define PLATFORM_AT(at, more) "objects:\n- {type: platform, name: it, at: [" at "], " more "}\n"
#define LIFT "spawn: [-1.5, 0.5, 0]\n" PLATFORM_AT("0, 0, 0", "size: [5, 0.5, 5], mode: lift, path: [[0, 8, 0]]")
#define STACK "- {type: push_rock, name: low, at: [1.5, 0.5, 0]}\n- {type: push_rock, name: high, at: [1.5, 2.5, 0]}\n"
#define SOLID(box) "solids: [" FLOOR ", " box "]\n"

static Run *play_checked(const char *room, const char *inputs) {
    Run *run = play(room, inputs);
    for (int tick = 0; tick <= run_length(run); tick++) {
        check_invariants(run->game, world_at(run, tick));
    }
    return run;
}

TEST(a_shuttle_carries_its_rider_waits_and_comes_back) {
    g_autoptr(Run) run =
        play_checked("spawn: [0, 0.5, 0]\n" PLATFORM_AT("0, 0, 0", "path: [[3, 0, 0], [3, 0, 3]]"), "300\n");
    assert_at(leader_pos(run, 120), 3, 0.5, 3, 0.01);
    assert_string_equal(ticks_active(run, "it"), "120-180");
    assert_at(object_pos(run, 300, "it"), 0, 0, 0, 0);
}

TEST(a_loop_goes_round) {
    g_autoptr(Run) run = play(PLATFORM_AT("0, 5, 0", "mode: loop, wait: 0, path: [[3, 5, 0], [3, 5, 4]]"), "300\n");
    assert_at(object_pos(run, 190, "it"), 1.5, 5, 2, 0.01);
    assert_at(object_pos(run, 300, "it"), 3, 5, 0, 0.01);
}

TEST(a_lift_goes_while_its_condition_holds) {
    g_autoptr(Run) run =
        play(PLATFORM_AT("0, 0, 5", "mode: lift, while: key, path: [[0, 2, 5]]") "- {type: switch, name: key, at: [3, "
                                                                                 "0, 0], mode: timed, ticks: 100}\n",
             TAP "250\n");
    assert_near(object_pos(run, 20, "it").y, 0, 0);
    assert_near(object_pos(run, 100, "it").y, 2, 0);
    assert_near(object_pos(run, LAST, "it").y, 0, 0);
}

TEST(a_platform_goes_as_far_as_its_crank_is_turned) {
    g_autoptr(Run) run =
        play(BEETLE PLATFORM_AT("0, 0, 5", "follows: key, path: [[0, 8, 5]]") "- {type: crank, name: key, at: [1.5, 0, "
                                                                              "0], ticks: 40, unwinds: false}\n",
             TAP "150\n");
    assert_near(object_pos(run, LAST, "it").y, 2, 0);
}

TEST(a_lift_beside_walls_carries_the_leader_and_a_stack) {
    g_autoptr(Run) run = play_checked(
        SOLID("{min: [-9, 0, -9], max: [-2.5, 20, 9]}, {min: [2.5, 0, -9], max: [9, 20, 9]}") LIFT STACK, "200 left\n");
    assert_at(leader_pos(run, LAST), -2, 8.5, 0, 0.01);
    assert_at(object_pos(run, LAST, "high"), 1.5, 10.5, 0, 0.01);
}

TEST(a_lift_waits_under_a_ceiling) {
    g_autoptr(Run) run = play_checked(SOLID("{min: [-9, 6, -9], max: [9, 7, 9]}") LIFT, "200\n");
    assert_near(leader_pos(run, LAST).y, 4, 0.06);
    g_autoptr(Run) stack = play_checked(SOLID("{min: [-9, 6, -9], max: [9, 7, 9]}") LIFT STACK, "200\n");
    assert_near(object_pos(stack, LAST, "high").y, 4, 0.06);
}

TEST(a_lift_waits_over_a_head_and_then_goes_on) {
    g_autoptr(Run) run = play_checked(PLATFORM_AT("0, 4, 0", "mode: lift, path: [[0, 0, 0]]"), "100\n");
    assert_near(object_pos(run, LAST, "it").y, 2, 0.06);
    play_on(run, "100 right\n");
    assert_near(object_pos(run, LAST, "it").y, 0, 0);
}

TEST(a_platform_crumbles_and_returns) {
    g_autoptr(Run) run =
        play_checked("spawn: [0, 4.5, 0]\n" PLATFORM_AT("0, 4, 0", "crumbles: 30, returns: 60"), "100\n");
    assert_string_equal(ticks_of(run, "break:it"), "31");
    assert_false(object_at(run, 90, "it")->present);
    assert_true(object_at(run, 91, "it")->present);
    assert_near(leader_pos(run, LAST).y, 0, 0.01);
}

TEST(random_play_among_all_the_mechanisms_keeps_the_invariants) {
    static const char ROOM[] = SOLID(
        "{min: [-8, 0, -8], max: [-7, 9, 8]}, {min: [7, 0, -8], max: [8, 9, 8]}, {min: [-8, 0, -8], max: [8, 9, -7]},"
        "{min: [-8, 0, 7], max: [8, 9, 8]}, {min: [-8, 5, -8], max: [8, 9, 8]}") "objects:\n"
                                                                                 "- {type: platform, name: lift, at: "
                                                                                 "[5.5, -0.3, 0], path: [[5.5, 4, 0]], "
                                                                                 "wait: 90}\n"
                                                                                 "- {type: platform, name: ram, at: "
                                                                                 "[-3, 0, -4], size: [2, 1, 2], path: "
                                                                                 "[[-8, 0, -4], [3, 0, -4]], speed: "
                                                                                 "5}\n"
                                                                                 "- {type: platform, name: weak, at: "
                                                                                 "[0, 0, -2], size: [2, 0.25, 2], "
                                                                                 "crumbles: 20, returns: 40}\n"
                                                                                 "- {type: platform, name: wound, at: "
                                                                                 "[-5, -0.3, 0], path: [[-5, 3, 0]], "
                                                                                 "follows: crank}\n"
                                                                                 "- {type: crank, name: crank, at: "
                                                                                 "[-2, 0, 0], ticks: 20}\n"
                                                                                 "- {type: push_rock, name: rock, at: "
                                                                                 "[5.5, 0.2, 0], size: [1.4, 1.4, "
                                                                                 "1.4]}\n"
                                                                                 "- {type: push_rock, name: top, at: "
                                                                                 "[5.5, 1.6, 0], size: [1, 1, 1], "
                                                                                 "mode: ice}\n"
                                                                                 "- {type: push_rock, name: hung, at: "
                                                                                 "[3, 2.5, -4], size: [1.4, 1.4, "
                                                                                 "1.4]}\n"
                                                                                 "- {type: coil, name: coil, at: [3, "
                                                                                 "0, -2], holds: hung}\n"
                                                                                 "- {type: droplet, name: drip, at: "
                                                                                 "[2, 0, 2]}\n"
                                                                                 "- {type: droplet, name: corner, at: "
                                                                                 "[-6.5, 0, -6.5]}\n"
                                                                                 "- {type: geyser, name: jet, at: [2, "
                                                                                 "0, 4], size: [2, 2.5, 2], ticks: "
                                                                                 "200}\n"
                                                                                 "- {type: ice_switch, name: frost, "
                                                                                 "at: [-1, 0, 3]}\n"
                                                                                 "- {type: spring, name: spring, at: "
                                                                                 "[-4, 0, 4]}\n"
                                                                                 "- {type: wind, name: wind, at: [0, "
                                                                                 "0, 5], size: [14, 5, 4], direction: "
                                                                                 "[1, 0.5, 1], while: not frost}\n";
    for (uint32_t seed = 1; seed <= 12; seed++) {
        g_autoptr(Run) run = run_new(test_room(ROOM), seed);
        uint32_t random = seed;
        TfInput input = {0};
        for (int tick = 0; tick < 5000; tick++) {
            random_input(&random, &input);
            run_tick(run, &input);
            check_invariants(run->game, run->world);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_shuttle_carries_its_rider_waits_and_comes_back), cmocka_unit_test(a_loop_goes_round),
          cmocka_unit_test(a_lift_goes_while_its_condition_holds),
          cmocka_unit_test(a_platform_goes_as_far_as_its_crank_is_turned),
          cmocka_unit_test(a_lift_beside_walls_carries_the_leader_and_a_stack),
          cmocka_unit_test(a_lift_waits_under_a_ceiling), cmocka_unit_test(a_lift_waits_over_a_head_and_then_goes_on),
          cmocka_unit_test(a_platform_crumbles_and_returns),
          cmocka_unit_test(random_play_among_all_the_mechanisms_keeps_the_invariants))
