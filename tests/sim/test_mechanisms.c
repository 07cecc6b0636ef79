#include "sim/abilities/toss.h"
#include "sim/objects/push_rock.h"
#include "support/run.h"

#define THING(type, at, more) "objects:\n- {type: " type ", name: it, at: [" at "], " more "}\n"
#define HALT(ticks) TAP "5\n" #ticks " ability\n"
#define ICE "ice: true\n"

static int times(const Run *run, const char *event) {
    return count_ticks(ticks_of(run, event));
}

TEST(the_halted_boomerang_turns_a_crank_and_it_unwinds) {
    g_autoptr(Run) run = play(THING("crank", "4, 0, 0", ""), HALT(200) "10\n");
    assert_int_equal(first_tick(ticks_active(run, "it")), first_tick(ticks_of(run, "halt")) + 89);
    assert_true(object_at(run, 216, "it")->active);
    assert_false(object_at(run, LAST, "it")->active);
    g_autoptr(Run) kept = play(THING("crank", "4, 0, 0", "unwinds: false"), HALT(200) "400\n");
    assert_true(object_at(kept, LAST, "it")->active);
}

TEST(a_crank_turns_only_within_reach_of_a_halt) {
    g_autoptr(Run) near = play(THING("crank", "7.3, 0, 1.7", ""), HALT(200));
    assert_true(object_at(near, LAST, "it")->active);
    g_autoptr(Run) far = play(THING("crank", "7.3, 0, 1.8", ""), HALT(200));
    assert_int_equal(times(far, "crank:it"), 0);
    g_autoptr(Run) tossed = play(THING("crank", "4, 0, 0", "ticks: 1"), TAP "100\n");
    assert_string_equal(ticks_active(tossed, "it"), "");
}

TEST(the_horn_is_worth_ten_ticks_of_a_crank) {
    g_autoptr(Run) run = play(BEETLE THING("crank", "1.5, 0, 0", "ticks: 20, unwinds: false"), TAP "60\n");
    assert_false(object_at(run, LAST, "it")->active);
    play_on(run, TAP "60\n");
    assert_true(object_at(run, LAST, "it")->active);
}

TEST(a_cube_lasts_only_while_the_ice_switch_is_on) {
    g_autoptr(Run) run =
        play(THING("ice_switch", "4, 0, 0", "on: true") "- {type: push_rock, name: cube, at: [4, 0, 4], mode: ice}\n",
             "400\n");
    assert_int_equal(times(run, "shatter:cube"), 0);
    play_on(run, TAP "400\n");
    assert_int_equal(times(run, "shatter:cube"), 1);
}

TEST(an_ice_switch_turns_the_others_off) {
    g_autoptr(Run) run = play(
        THING("ice_switch", "4, 0, 0", "") "- {type: ice_switch, name: other, at: [-9, 0, 0], on: true}\n", TAP "90\n");
    assert_true(object_at(run, 0, "other/1")->present);
    assert_false(object_at(run, LAST, "other/1")->present);
    assert_true(object_at(run, LAST, "it/1")->present);
}

TEST(logic_follows_its_condition_in_the_same_tick) {
    g_autoptr(Run) run = play(
        THING("logic", "0, 0, 0", "while: a and not b, on_active: Hello") "- {type: switch, name: a, at: [3, 0, 0]}\n"
                                                                          "- {type: switch, name: b, at: [-3, 0, 0]}\n",
        TAP "60\n");
    assert_string_equal(ticks_active(run, "it"), ticks_active(run, "a"));
    assert_string_equal(line_at(run, LAST), "Hello");
}

TEST(a_spring_throws_to_its_height_and_keeps_the_boomerang) {
    g_autoptr(Run) run = play(THING("spring", "1.6, 0, 0", "height: 4"), TAP "28\n8 right\n40\n");
    int tick = first_tick(ticks_of(run, "spring:it"));
    assert_int_equal(times(run, "spring:it"), 1);
    assert_non_null(boomerang_of(run->game, world_at(run, tick)));
    assert_in_range(world_at(run, tick)->player.jump_cooldown, 29, 30);
    assert_near(leader_pos(run, tick + 27).y, 4, 0.16);
}

TEST(a_spring_can_wait_for_a_fall_and_leap_to_a_place) {
    g_autoptr(Run) run = play(THING("spring", "0, 0, 0", "from_above: true, on_active: {jump_to: [9, 0, 3]}"), "30\n");
    assert_int_equal(times(run, "spring:it"), 0);
    play_on(run, "1 jump\n200\n");
    assert_at(leader_pos(run, LAST), 9, 0, 3, 0.01);
}

TEST(wind_is_gentle_on_the_ground_and_hard_in_flight) {
    g_autoptr(Run) run = play(THING("wind", "0, 0, 0", "size: [99, 9, 9], strength: 4"), "60\n100 ability\n");
    assert_near(leader_speed(run, 10, 60), 1, 0.01);
    assert_near(leader_speed(run, 130, 160), 4.2, 0.01);
    g_autoptr(Run) calm = play(THING("wind", "0, 0, 0", "while: false"), "60\n");
    assert_at(leader_pos(calm, LAST), 0, 0, 0, 0);
}

TEST(a_dig_is_out_of_the_wind) {
    g_autoptr(Run) run = play(BEETLE THING("wind", "0, 0, 0", ""), "200 ability\n");
    assert_near(leader_speed(run, 100, 200), 0, 0);
}

TEST(a_droplet_has_one_cube_which_melts_off_ice) {
    g_autoptr(Run) run = play(MOTH THING("droplet", "2, 0, 0", ""), TAP "60\n");
    assert_at(object_pos(run, LAST, "it/1"), 2, 0, 0, 0.01);
    assert_true(object_at(run, LAST, "it")->active);
    play_on(run, TAP "250\n");
    assert_int_equal(times(run, "shatter:it/1"), 1);
    assert_true(object_at(run, LAST, "it/1")->present);
    play_on(run, "60\n");
    assert_false(object_at(run, LAST, "it/1")->present);
    assert_false(object_at(run, LAST, "it")->active);
}

TEST(a_droplets_cube_forms_clear_of_the_leader_and_hops_off_ice) {
    g_autoptr(Run) run = play("party: [moth, beetle]\n" THING("droplet", "0.9, 0, 0", ""), TAP "60\n");
    float x = object_pos(run, LAST, "it/1").x;
    assert_true(x >= 1.25F);
    play_on(run, "1 switch\n40\n" TAP "80\n");
    assert_at(object_pos(run, LAST, "it/1"), x + 2, 0, 0, 0.1);
}

TEST(a_geyser_freezes_for_a_time_but_never_around_a_body) {
    g_autoptr(Run) run = play(MOTH THING("geyser", "3, 0, 0", "ticks: 100"), TAP "30\n40 right\n");
    assert_near(leader_pos(run, LAST).x, 1.5, 0.01);
    play_on(run, "100\n");
    assert_int_equal(count_ticks(ticks_active(run, "it")), 100);
    g_autoptr(Run) inside = play(MOTH THING("geyser", "1, 0, 0", ""), TAP "60\n");
    assert_string_equal(ticks_active(inside, "it"), "");
}

TEST(the_horn_breaks_a_frozen_geyser) {
    g_autoptr(Run) run =
        play("party: [moth, beetle]\n" THING("geyser", "2.2, 0, 0", ""), TAP "60\n1 switch\n40\n" TAP "40\n");
    assert_int_equal(times(run, "shatter:it"), 1);
    assert_false(object_at(run, LAST, "it")->solid);
}

TEST(a_geyser_lifts_a_cube_which_rests_on_top) {
    g_autoptr(Run) run =
        play(BEETLE ICE THING("geyser", "7, 0, 0.5", "") "- {type: push_rock, name: cube, at: [2, 0, 0], mode: ice}\n",
             TAP "200\n");
    assert_at(object_pos(run, LAST, "cube"), 7, 4, 0.5, 0.01);
    assert_false(object_at(run, LAST, "cube")->active);
}

TEST(the_horn_does_nothing_to_a_trapped_rock) {
    g_autoptr(Run) run =
        play(BEETLE THING("push_rock", "2, 0, 0", "") "- {type: coil, name: coil, at: [-1.5, 0, 0], holds: it}\n",
             TAP "60\n");
    const ObjectDef *def = object_def(run->game, run->world, object_named(run->game, run->world, "it"));
    Vec3 way;
    assert_int_equal(times(run, "struck:it"), 0);
    assert_false(push_rock_arrow(run->game, run->world, def, &way));
    play_on(run, "1 left\n" TAP "60\n1 right\n");
    assert_true(push_rock_arrow(run->game, run->world, def, &way));
    play_on(run, TAP "60\n");
    assert_int_equal(times(run, "struck:it"), 1);
}

TEST(a_rock_hangs_until_its_coil_is_struck) {
    g_autoptr(Run) run =
        play(THING("push_rock", "4, 5, 3", "") "- {type: coil, name: coil, at: [4, 0, 0], holds: it}\n", "60\n");
    assert_at(object_pos(run, LAST, "it"), 4, 5, 3, 0);
    play_on(run, TAP "100\n");
    assert_at(object_pos(run, LAST, "it"), 4, 0, 3, 0.01);
}

RUN_TESTS(cmocka_unit_test(the_halted_boomerang_turns_a_crank_and_it_unwinds),
          cmocka_unit_test(a_crank_turns_only_within_reach_of_a_halt),
          cmocka_unit_test(the_horn_is_worth_ten_ticks_of_a_crank),
          cmocka_unit_test(a_cube_lasts_only_while_the_ice_switch_is_on),
          cmocka_unit_test(an_ice_switch_turns_the_others_off),
          cmocka_unit_test(logic_follows_its_condition_in_the_same_tick),
          cmocka_unit_test(a_spring_throws_to_its_height_and_keeps_the_boomerang),
          cmocka_unit_test(a_spring_can_wait_for_a_fall_and_leap_to_a_place),
          cmocka_unit_test(wind_is_gentle_on_the_ground_and_hard_in_flight), cmocka_unit_test(a_dig_is_out_of_the_wind),
          cmocka_unit_test(a_droplet_has_one_cube_which_melts_off_ice),
          cmocka_unit_test(a_droplets_cube_forms_clear_of_the_leader_and_hops_off_ice),
          cmocka_unit_test(a_geyser_freezes_for_a_time_but_never_around_a_body),
          cmocka_unit_test(the_horn_breaks_a_frozen_geyser), cmocka_unit_test(a_geyser_lifts_a_cube_which_rests_on_top),
          cmocka_unit_test(the_horn_does_nothing_to_a_trapped_rock),
          cmocka_unit_test(a_rock_hangs_until_its_coil_is_struck))
