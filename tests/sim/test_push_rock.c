#include "sim/objects/nearby.h"
#include "sim/objects/push_rock.h"
#include "support/run.h"

#define ROCK_AT(at, more) BEETLE "objects:\n- {type: push_rock, name: rock, at: [" at "], " more "}\n"
#define ROCK(more) ROCK_AT("2.5, 0, 0", more)
#define CUBE_AT(at, more) "ice: true\n" ROCK_AT(at, "mode: ice, push: 12, " more)
#define CUBE(more) CUBE_AT("2.5, 0, 0", more)
#define WALL "solids: [" FLOOR ", {min: [14.3, 0, -9], max: [15, 3, 9]}]\n"
#define CLIFF "solids: [{min: [-5, -1, -5], max: [10, 0, 5]}]\nfall_limit: -50\n"

static Vec3 rock_after(const char *room, const char *inputs) {
    g_autoptr(Run) run = play(room, inputs);
    return object_pos(run, LAST, "rock");
}

TEST(a_slash_winds_up_for_15_ticks_and_is_out_for_9) {
    g_autoptr(Run) run = play(ROCK(""), TAP "60\n");
    assert_string_equal(ticks_in(run, "slash"), "12-35");
    assert_string_equal(ticks_of(run, "struck:rock"), "27");
}

TEST(the_leader_stands_still_during_a_slash) {
    g_autoptr(Run) run = play(BEETLE, TAP "25 right\n");
    assert_at(leader_pos(run, 35), 0, 0, 0, 0);
    assert_near(leader_pos(run, 36).x, 6.5 / 60, 1e-6);
}

static bool horn_reaches(float x, float y, float z) {
    g_autofree char *room = g_strdup_printf(
        "solids: [" FLOOR ", {min: [%f, %f, %f], max: [%f, %f, %f]}]\n" ROCK_AT("%f, %f, %f", "size: [0.1, 0.1, 0.1]"),
        x - 0.01, y - 0.01, z - 0.01, x + 0.01, y, z + 0.01, x, y, z);
    g_autoptr(Run) run = play(room, TAP "30\n");
    return count_ticks(ticks_of(run, "struck:rock")) == 1;
}

TEST(the_horn_is_1_wide_1_5_tall_and_2_25_long) {
    assert_true(horn_reaches(2.29F, 1, 0) && horn_reaches(1, 1, 0.54F) && horn_reaches(1, 1.74F, 0) &&
                horn_reaches(1, 0.16F, 0));
    assert_false(horn_reaches(2.31F, 1, 0) || horn_reaches(1, 1, 0.56F) || horn_reaches(1, 1.76F, 0) ||
                 horn_reaches(1, 0.14F, 0));
    assert_false(horn_reaches(-0.7F, 1, 0));
}

TEST(the_horn_turns_with_the_heading_and_reaches_past_a_corner) {
    const char *room =
        "solids: [" FLOOR
        ", {min: [1, 0, -1], max: [3, 3, 1]}, {min: [-1, 0, 1], max: [1, 3, 3]}]\n" ROCK_AT("2, 0, 2", "");
    g_autoptr(Run) run = play(room, "1 right up\n" TAP "30\n");
    assert_int_equal(count_ticks(ticks_of(run, "struck:rock")), 1);
    g_autoptr(Run) beside = play(ROCK_AT("2, 0, -1", ""), "1 right up\n" TAP "30\n");
    assert_string_equal(ticks_of(beside, "struck:rock"), "");
}

TEST(a_rock_loses_its_horizontal_speed_at_the_top_of_any_arc) {
    for (int tenths = 7; tenths < 200; tenths += 13) {
        g_autofree char *room = g_strdup_printf(ROCK("launch: %d.%d, push: 8"), tenths / 10, tenths % 10);
        assert_at(rock_after(room, TAP "120\n"), 2.5 + 8 * tenths / 400.0, 0, 0, 1e-3);
    }
}

TEST(a_rock_flies_straight_away_from_the_leader) {
    assert_at(rock_after(ROCK_AT("2.4, 0, 1", "push: 10.4"), TAP "60\n"), 4.8, 0, 2, 1e-3);
}

TEST(a_full_arc_keeps_its_speed_until_it_lands_or_for_150_ticks) {
    assert_at(rock_after(ROCK("full_arc: true"), TAP "90\n"), 5.5, 0, 0, 1e-3);
    assert_at(rock_after(ROCK("full_arc: true, launch: 80"), TAP "600\n"), 17.5, 0, 0, 1e-3);
}

TEST(a_landing_thuds_unless_it_is_within_5_ticks_of_the_launch) {
    g_autoptr(Run) run = play(ROCK(""), TAP "60\n");
    assert_string_equal(ticks_of(run, "thud:rock"), "57");
    assert_string_equal(ticks_active(run, "rock"), "27-56");
    g_autoptr(Run) hop = play(ROCK("launch: 1.5"), TAP "60\n");
    assert_string_equal(ticks_of(hop, "thud:rock"), "");
    g_autoptr(Run) dropped = play(ROCK_AT("5, 1, 0", ""), "60\n");
    assert_int_equal(count_ticks(ticks_of(dropped, "thud:rock")), 1);
}

TEST(a_cube_goes_along_the_axis_nearest_to_away) {
    assert_at(rock_after(WALL CUBE_AT("2.5, 0, 1.2", ""), TAP "120\n"), 13.3, 0, 1.2, 0);
    assert_at(rock_after(CUBE_AT("1.2, 0, -1.49", ""), TAP "26\n"), 1.2, 0, -3.49, 1e-4);
}

TEST(rock_x_and_rock_z_hop_along_their_axis_alone_and_never_melt) {
    assert_at(rock_after(ROCK_AT("2.5, 0, 0.5", "mode: rock_x"), TAP "400\n"), 4, 0, 0.5, 1e-3);
    assert_at(rock_after(ROCK_AT("2.5, 0, -0.5", "mode: rock_z"), TAP "400\n"), 2.5, 0, -2, 1e-3);
}

TEST(ice_x_and_ice_z_slide_along_their_axis_alone) {
    assert_at(rock_after("ice: true\n" ROCK_AT("2.5, 0, 0.5", "mode: ice_z"), TAP "26\n"), 2.5, 0, 1.5, 1e-4);
    assert_at(rock_after("ice: true\n" ROCK_AT("-0.5, 0, 2.5", "mode: ice_x"), "1 up\n9\n1 ability\n26\n"), -1.5, 0,
              2.5, 1e-4);
}

TEST(a_cube_stops_flush_against_a_gate_or_a_rock_and_passes_no_motion_on) {
    assert_at(rock_after(CUBE("") "- {type: gate, name: gate, at: [10.5, 0, 0], size: [1, 3, 4]}", TAP "90\n"), 9, 0, 0,
              0);
    g_autoptr(Run) run = play(CUBE("") "- {type: push_rock, name: other, at: [10, 0, 1.5], mode: ice}", TAP "90\n");
    assert_at(object_pos(run, LAST, "rock"), 8, 0, 0, 0);
    assert_string_equal(ticks_active(run, "other"), "");
}

TEST(a_cube_struck_in_mid_air_is_launched_unless_it_keeps_its_height) {
    g_autoptr(Run) run = play(CUBE_AT("2.5, 5, 0", ""), TAP "120\n");
    assert_true(object_at(run, 27, "rock")->body.rise == 10);
    assert_near(object_pos(run, LAST, "rock").x, 5.5, 1e-3);
    g_autoptr(Run) level = play(WALL CUBE_AT("2.5, 5, 0", "keep_height: true, stop_at_edges: false"), TAP "120\n");
    assert_at(object_pos(level, 67, "rock"), 10.5, object_pos(level, 27, "rock").y, 0, 1e-4);
    assert_at(object_pos(level, LAST, "rock"), 13.3, 0, 0, 0);
}

TEST(a_cube_that_keeps_its_height_stops_on_the_ground_without_a_thud) {
    g_autoptr(Run) run = play(WALL CUBE("keep_height: true"), TAP "120\n");
    assert_string_equal(ticks_of(run, "thud:rock"), "");
}

TEST(a_cube_stops_when_its_probe_touches_nothing) {
    /* The probe meets the floor in a circle of radius 1.118, centred 2 ahead. */
    assert_at(rock_after(CLIFF CUBE(""), TAP "120\n"), 9.3, 0, 0, 1e-3);
    assert_true(rock_after(CLIFF CUBE("stop_at_edges: false"), TAP "120\n").y < -5);
}

#define KERB "solids: [" FLOOR ", {min: [8, 0, -9], max: [15, 0.2, 9]}, {min: [14, 0, -9], max: [15, 3, 9]}]\n"

TEST(a_cube_climbs_a_kerb_unless_it_stops_at_steps) {
    assert_at(rock_after(KERB CUBE(""), TAP "120\n"), 13, 0.2, 0, 1e-4);
    assert_at(rock_after(KERB CUBE("stop_at_steps: true"), TAP "120\n"), 7, 0, 0, 0);
}

TEST(what_falls_out_of_the_room_is_back_where_it_began) {
    g_autoptr(Run) run = play(CLIFF CUBE("stop_at_edges: false"), TAP "300\n");
    assert_int_equal(count_ticks(ticks_of(run, "shatter:rock")), 1);
    assert_at(object_pos(run, LAST, "rock"), 2.5, 0, 0, 0);
}

TEST(a_cube_stops_once_its_middle_is_off_the_ice) {
    const char *room = ROCK("mode: ice, push: 12") "- {type: ice_zone, name: zone, at: [0, 0, 0], size: [16, 6, 16]}";
    g_autoptr(Run) run = play(room, TAP "400\n");
    assert_at(object_pos(run, 200, "rock"), 8.1, 0, 0, 1e-4);
    assert_string_equal(ticks_of(run, "shatter:rock"), "356");
    assert_at(object_pos(run, LAST, "rock"), 2.5, 0, 0, 0);
}

static bool shakes(const Run *run, int tick, G_GNUC_UNUSED const void *with) {
    return push_rock_shaking(run->game, world_at(run, tick), object_def(run->game, run->world, 0));
}

TEST(off_ice_a_cube_shakes_for_its_last_100_ticks_and_shatters_after_300) {
    g_autoptr(Run) run = play(ROCK("mode: ice"), "400\n");
    assert_string_equal(ticks_where(run, shakes, NULL), "201-300");
    assert_string_equal(ticks_of(run, "shatter:rock"), "301");
}

TEST(a_strike_starts_the_melting_again_but_slides_nothing) {
    g_autoptr(Run) run = play(ROCK("mode: ice"), TAP "400\n");
    assert_string_equal(ticks_of(run, "shatter:rock"), "328");
    assert_string_equal(ticks_active(run, "rock"), "");
}

TEST(a_limit_shatters_a_cube_of_any_mode_at_any_speed_but_not_a_rock) {
#define LIMIT "- {type: rock_limit, name: limit, at: [4.5, 0, 0], size: [0.1, 4, 9]}"
    const char *rooms[] = {CUBE("") LIMIT, "ice: true\n" ROCK("mode: ice_x, push: 900") LIMIT, ROCK("") LIMIT};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_autoptr(Run) run = play(rooms[i], TAP "90\n");
        assert_int_equal(count_ticks(ticks_of(run, "shatter:rock")), i < 2);
        assert_at(object_pos(run, LAST, "rock"), i < 2 ? 2.5 : 4, 0, 0, 1e-3);
    }
}

TEST(a_cube_never_re_forms_inside_a_body) {
    g_autoptr(Run) run = play(CUBE("") "- {type: rock_limit, name: limit, at: [20, 0, 0]}", TAP "24\n23 right\n120\n");
    assert_int_equal(count_ticks(ticks_of(run, "shatter:rock")), 1);
    assert_false(object_at(run, LAST, "rock")->present);
    play_on(run, "20 up\n");
    assert_true(object_at(run, LAST, "rock")->present);
    assert_at(object_pos(run, LAST, "rock"), 2.5, 0, 0, 0);
}

TEST(the_hint_and_the_arrow_show_within_2_5) {
    g_autoptr(Run) run = play(CUBE_AT("2.4, 0, 0.6", ""), "1\n2 left\n");
    const ObjectDef *def = object_def(run->game, run->world, 0);
    Vec3 direction = {0};
    assert_true(horn_hint(run->game, world_at(run, 1)) &&
                push_rock_arrow(run->game, world_at(run, 1), def, &direction));
    assert_at(direction, 1, 0, 0, 0);
    assert_false(horn_hint(run->game, run->world) || push_rock_arrow(run->game, run->world, def, &direction));
    g_autoptr(Run) locked = play("abilities: []\n" CUBE_AT("2, 0, 0", ""), "1\n");
    assert_false(horn_hint(locked->game, locked->world));
}

TEST(a_push_rock_is_near_within_4) {
    g_autoptr(Run) run =
        play(ROCK_AT("4.05, 0, 0", "") "- {type: gate, name: gate, at: [0, 0, 9], opens_with: rock_near()}",
             "1\n2 right\n3 left\n");
    assert_false(push_rock_near(run->game, world_at(run, 1)));
    assert_true(push_rock_near(run->game, world_at(run, 2)));
    assert_string_equal(ticks_active(run, "gate"), "2-4");
}

TEST(ice_holds_a_resting_cubes_count_and_keeps_it_from_shaking) {
    g_autoptr(Run) run =
        play(ROCK("mode: ice") "- {type: ice_zone, name: zone, at: [0, 0, 0], when: lever}\n"
                               "- {type: switch, name: lever, mode: timed, ticks: 100, at: [-2, 0, 0]}",
             "229\n1 left\n" TAP "400\n");
    int frozen = count_ticks(ticks_active(run, "lever"));
    assert_in_range(frozen, 99, 101);
    assert_int_equal(first_tick(ticks_of(run, "shatter:rock")), 301 + frozen);
    assert_false(shakes(run, 300, NULL));
    assert_true(shakes(run, 250, NULL) && shakes(run, 380, NULL));
}

TEST(a_rock_zone_is_active_while_a_rock_is_in_it_and_ignores_the_party) {
    g_autoptr(Run) run =
        play(CUBE("") "- {type: rock_zone, name: path, at: [8.6, 0, 0], size: [2, 4, 4]}\n"
                      "- {type: rock_zone, name: start, at: [0, 0, 0], size: [2, 4, 4]}\n"
                      "- {type: rock_zone, name: once, at: [8.6, 0, 0], size: [9, 4, 4], when: not path}\n"
                      "- {type: gate, name: gate, at: [0, 0, 9], opens_with: path}",
             TAP "90\n");
    assert_string_equal(ticks_active(run, "path"), "48-67");
    assert_string_equal(ticks_active(run, "gate"), "48-67");
    assert_string_equal(ticks_active(run, "start"), "");
    assert_true(object_at(run, 47, "once")->active && !object_at(run, 50, "once")->active);
}

RUN_TESTS(cmocka_unit_test(ice_holds_a_resting_cubes_count_and_keeps_it_from_shaking),
          cmocka_unit_test(a_rock_zone_is_active_while_a_rock_is_in_it_and_ignores_the_party),
          cmocka_unit_test(a_slash_winds_up_for_15_ticks_and_is_out_for_9),
          cmocka_unit_test(the_leader_stands_still_during_a_slash),
          cmocka_unit_test(the_horn_is_1_wide_1_5_tall_and_2_25_long),
          cmocka_unit_test(the_horn_turns_with_the_heading_and_reaches_past_a_corner),
          cmocka_unit_test(a_rock_loses_its_horizontal_speed_at_the_top_of_any_arc),
          cmocka_unit_test(a_rock_flies_straight_away_from_the_leader),
          cmocka_unit_test(a_full_arc_keeps_its_speed_until_it_lands_or_for_150_ticks),
          cmocka_unit_test(a_landing_thuds_unless_it_is_within_5_ticks_of_the_launch),
          cmocka_unit_test(a_cube_goes_along_the_axis_nearest_to_away),
          cmocka_unit_test(rock_x_and_rock_z_hop_along_their_axis_alone_and_never_melt),
          cmocka_unit_test(ice_x_and_ice_z_slide_along_their_axis_alone),
          cmocka_unit_test(a_cube_stops_flush_against_a_gate_or_a_rock_and_passes_no_motion_on),
          cmocka_unit_test(a_cube_struck_in_mid_air_is_launched_unless_it_keeps_its_height),
          cmocka_unit_test(a_cube_that_keeps_its_height_stops_on_the_ground_without_a_thud),
          cmocka_unit_test(a_cube_stops_when_its_probe_touches_nothing),
          cmocka_unit_test(a_cube_climbs_a_kerb_unless_it_stops_at_steps),
          cmocka_unit_test(what_falls_out_of_the_room_is_back_where_it_began),
          cmocka_unit_test(a_cube_stops_once_its_middle_is_off_the_ice),
          cmocka_unit_test(off_ice_a_cube_shakes_for_its_last_100_ticks_and_shatters_after_300),
          cmocka_unit_test(a_strike_starts_the_melting_again_but_slides_nothing),
          cmocka_unit_test(a_limit_shatters_a_cube_of_any_mode_at_any_speed_but_not_a_rock),
          cmocka_unit_test(a_cube_never_re_forms_inside_a_body),
          cmocka_unit_test(the_hint_and_the_arrow_show_within_2_5), cmocka_unit_test(a_push_rock_is_near_within_4))
