#include "support/run.h"

static Vec3 end_of(const char *room, const char *inputs) {
    g_autoptr(Run) run = play(room, inputs);
    return leader_pos(run, LAST);
}

static bool airborne(const Run *run, int tick, G_GNUC_UNUSED const void *with) {
    return !world_at(run, tick)->player.body.grounded;
}

TEST(a_press_moves_the_leader_in_the_tick_that_reads_it) {
    assert_at(end_of("", "1 right\n"), 6.5 / 60, 0, 0, 1e-6);
}

TEST(walking_is_6_5_with_no_ramp_and_in_the_air_too) {
    assert_at(end_of("", "60 right\n30\n"), 6.5, 0, 0, 1e-4);
    assert_at(end_of("", "1 right jump\n59 right\n"), 6.5, 0, 0, 1e-4);
    assert_near(vlength(end_of("", "60 right down\n")), 6.5, 1e-4);
}

TEST(left_beats_right_and_up_beats_down) {
    assert_at(end_of("", "60 left right\n60 up down\n"), -6.5, 0, 6.5, 1e-4);
}

TEST(directions_follow_the_camera) {
    assert_at(end_of("camera_yaw: 90", "60 up\n30 right\n"), 6.5, 0, -3.25, 1e-4);
    assert_at(end_of("camera_yaw: -30", "60 up\n"), -3.25, 0, 5.6292, 1e-3);
}

TEST(the_analog_setting_decides_what_a_tilt_does) {
    assert_near(end_of("", "60 stick=0.3,0\n").x, 6.5 * 0.3, 1e-4);
    assert_near(vlength(end_of("", "60 stick=1,1\n")), 6.5, 1e-4);
    assert_near(end_of("", "@analog low\n60 stick=0.39,0\n").x, 6.5 * 0.6, 1e-4);
    assert_near(end_of("", "@analog low\n60 stick=0.4,0\n").x, 6.5, 1e-4);
    assert_near(end_of("", "@analog off\n60 stick=0.2,0\n").x, 6.5, 1e-4);
}

TEST(the_heading_is_the_last_direction_walked_and_starts_as_the_cameras_right) {
    g_autoptr(Run) run = play("camera_yaw: 90", "1\n1 up\n5\n");
    assert_at(world_at(run, 1)->player.heading, 0, 0, -1, 0);
    assert_at(run->world->player.heading, 1, 0, 0, 0);
}

TEST(a_tap_ends_with_the_heading_turned_to_the_side_faced) {
    g_autoptr(Run) run = play(BEETLE, "1 left\n1 up\n1 ability\n40\n");
    assert_at(world_at(run, 20)->player.heading, 0, 0, 1, 0);
    assert_at(run->world->player.heading, -1, 0, 0, 0);
}

TEST(a_jump_leaves_at_10_under_a_gravity_of_40) {
    g_autoptr(Run) run = play("", "1 jump\n40\n");
    assert_near(leader_pos(run, 15).y, 1.25, 1e-4);
    assert_string_equal(ticks_where(run, airborne, NULL), "1-29");
    assert_string_equal(ticks_of(run, "land"), "30");
}

TEST(a_fall_is_at_most_20_fast) {
    g_autoptr(Run) run = play("spawn: [0, 60, 0]", "100\n");
    assert_near(leader_pos(run, 40).y - leader_pos(run, 100).y, 20, 1e-3);
}

TEST(a_jump_works_while_fewer_than_3_ticks_have_ended_in_the_air) {
    const char *ledge = "solids: [{min: [-5, -1, -5], max: [2, 0, 5]}]";
    g_autoptr(Run) plain = play(ledge, "40 right\n");
    int off = first_tick(ticks_where(plain, airborne, NULL));
    for (int ended = 1; ended <= 4; ended++) {
        g_autoptr(Run) run = play(ledge, "");
        play_on(run, "%d right\n1 right jump\n", off - 1 + ended);
        assert_string_equal(refusal(run, LAST, TF_JUMP), ended < 3 ? "" : "no_footing");
        assert_int_equal(count_ticks(ticks_of(run, "jump")), ended < 3);
    }
}

TEST(coyote_time_does_not_follow_a_jump_or_a_start_in_the_air) {
    g_autoptr(Run) run = play("", "1 jump\n1\n1 jump\n");
    assert_string_equal(ticks_of(run, "jump"), "1");
    g_autoptr(Run) dropped = play("spawn: [0, 5, 0]", "1 jump\n");
    assert_string_equal(refusal(dropped, 1, TF_JUMP), "no_footing");
}

TEST(a_fall_out_of_the_room_ends_at_the_respawn_point) {
    g_autoptr(Run) run = play("solids: [{min: [-5, -1, -5], max: [2, 0, 5]}]\nfall_limit: -5", "40 right\n80\n");
    assert_int_equal(count_ticks(ticks_of(run, "respawn")), 1);
    assert_at(leader_pos(run, LAST), 0, 0, 0, 0);
}

TEST(a_switch_turns_the_party_at_once_and_shows_it_15_ticks_later) {
    g_autoptr(Run) run = play("", "1 switch\n20 right\n");
    assert_memory_equal(world_at(run, 1)->party.order, ((int32_t[]){1, 2, 0}), 3 * sizeof(int32_t));
    assert_int_equal(world_at(run, 15)->party.shown[0], 0);
    assert_int_equal(world_at(run, 16)->party.shown[0], 1);
    assert_near(leader_speed(run, 1, 14), 6.5, 1e-3);
}

TEST(a_room_may_override_the_tuning) {
    g_autoptr(Run) run = play("tuning: {jump_speed: 20, walk_speed: 3}", "1 jump right\n29 right\n");
    assert_at(leader_pos(run, 30), 1.5, 5, 0, 1e-3);
}

RUN_TESTS(cmocka_unit_test(a_press_moves_the_leader_in_the_tick_that_reads_it),
          cmocka_unit_test(walking_is_6_5_with_no_ramp_and_in_the_air_too),
          cmocka_unit_test(left_beats_right_and_up_beats_down), cmocka_unit_test(directions_follow_the_camera),
          cmocka_unit_test(the_analog_setting_decides_what_a_tilt_does),
          cmocka_unit_test(the_heading_is_the_last_direction_walked_and_starts_as_the_cameras_right),
          cmocka_unit_test(a_tap_ends_with_the_heading_turned_to_the_side_faced),
          cmocka_unit_test(a_jump_leaves_at_10_under_a_gravity_of_40), cmocka_unit_test(a_fall_is_at_most_20_fast),
          cmocka_unit_test(a_jump_works_while_fewer_than_3_ticks_have_ended_in_the_air),
          cmocka_unit_test(coyote_time_does_not_follow_a_jump_or_a_start_in_the_air),
          cmocka_unit_test(a_fall_out_of_the_room_ends_at_the_respawn_point),
          cmocka_unit_test(a_switch_turns_the_party_at_once_and_shows_it_15_ticks_later),
          cmocka_unit_test(a_room_may_override_the_tuning))
