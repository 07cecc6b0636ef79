/* Getting about: what key presses can cross, the solver crosses. */
#include "solving.h"

#define BANK BOX(-1, -1, -1, 2, 0, 1)
#define FAR_BANK ROOM(BANK "{min: [?, -1, -1], max: [22, 0, 1]}", GOAL(21, 0, 0))
#define LEDGE \
    ROOM(BOX(-1, -1, -1, 3, 0, 1) "{min: [3, -1, -1], max: [7, ?, 1]}", "{type: goal, name: goal, at: [6, ?, 0]}")

/* Whether the keys reach the goal after a run-up of any length. `keys` begins with the rest of that line. */
static bool keys_reach(const char *yaml, const char *part, const char *keys) {
    bool reached = false;
    g_autofree Game *game = room_with(yaml, part);
    for (int run_up = 1; run_up < 32 && !reached; run_up++) {
        g_autofree char *text = g_strdup_printf("5\n%d %s", run_up, keys);
        g_autoptr(Inputs) inputs = start_of(game, text);
        int goals = 0;
        g_free(replay(game, &(Route){.inputs = inputs}, &goals));
        reached = goals > 0;
    }
    return reached;
}

/* Finds the largest number with which the keys reach the goal. The solver must too, and must not with `more` added. */
static void check_limit(const char *yaml, const char *keys, double least, double most, double more) {
    char part[G_ASCII_DTOSTR_BUF_SIZE];
    assert_true(keys_reach(yaml, g_ascii_formatd(part, sizeof part, "%.3f", least), keys));
    while (most - least > 0.02) {
        double middle = (least + most) / 2;
        *(keys_reach(yaml, g_ascii_formatd(part, sizeof part, "%.3f", middle), keys) ? &least : &most) = middle;
    }
    assert_string_equal(route_in(yaml, g_ascii_formatd(part, sizeof part, "%.3f", least - 0.1)), "yes");
    assert_string_equal(route_in(yaml, g_ascii_formatd(part, sizeof part, "%.3f", least + more)), "no");
}

#define RUN_AND_JUMP "right\n1 right jump\n220 right\n"

TEST(the_longest_jump_is_found) {
    check_limit(ON_FOOT FAR_BANK, RUN_AND_JUMP, 4, 12, 0.4);
}

TEST(the_highest_jump_is_found) {
    check_limit(ON_FOOT LEDGE, RUN_AND_JUMP, 0.5, 3, 0.2);
}

TEST(the_longest_flight_is_found) {
    check_limit(WITH("bee, moth", "fly") FAR_BANK,
                "right\n14 right ability\n1 right ability jump\n300 right ability\n100 right\n", 4, 20.5, 1);
}

TEST(the_highest_flight_is_found) {
    check_limit(WITH("bee, moth", "fly") LEDGE, "right\n14 ability\n1 ability jump\n300 right ability\n30 right\n", 1,
                5, 0.4);
}

TEST(the_longest_dash_is_found) {
    check_limit(WITH("beetle", "slash, dash") "tuning: {jump_speed: 0}\n" FAR_BANK,
                "right\n1 ability\n1\n1 ability\n200\n", 2.2, 12, 0.6);
}

TEST(limits_follow_the_tuning) {
    check_limit(ON_FOOT "tuning: {walk_speed: 20}\n" FAR_BANK, RUN_AND_JUMP, 4, 20, 0.8);
    check_limit(ON_FOOT "tuning: {jump_speed: 20}\n" LEDGE, RUN_AND_JUMP, 0.5, 9, 0.2);
    check_limit(ON_FOOT "tuning: {member_radius: 0.2, member_height: 0.6}\n" FAR_BANK, RUN_AND_JUMP, 4, 12, 0.4);
}

TEST(a_long_jump_lands_on_a_small_pillar) {
    assert_twins(ON_FOOT "tuning: {gravity: 8}\n" ROOM(BANK "?" BOX(30, -1, -1, 33, 0, 1), GOAL(32, 0, 0)),
                 BOX(15, -1, -0.5, 16, 0, 0.5), "");
}

TEST(a_jump_turns_round_a_wall) {
    assert_twins(ON_FOOT ROOM(BOX(-1, -1, -1, 5, 0, 1) "{min: [2, -3, -30], max: [2.3, 9, ?]}", GOAL(4, 0, 0)), "1.2",
                 "4");
}

TEST(a_flight_turns_round_a_wall) {
    assert_twins(WITH("bee, moth", "fly")
                     ROOM(BOX(-1, -1, -1, 5, 0, 1) "{min: [2, -3, -30], max: [2.3, 9, ?]}", GOAL(4, 0, 0)),
                 "4", "12");
}

TEST(a_rock_is_a_step) {
    assert_twins(WITH("beetle", "slash")
                     ROOM(BOX(-2, -1, -1, 8, 0, 1) BOX(8, -1, -1, 11, 2.1, 1) BOX(-2, 0, 1, 8, 9, 2)
                              BOX(-2, 0, -2, 8, 9, -1),
                          GOAL(10, 2.1, 0) "{type: push_rock, name: rock, at: [2, 0, 0], size: [1.9, ?, 1.9]}"),
                 "1.1", "0.4");
}

TEST(a_narrow_bridge_off_the_grid_is_crossed) {
    assert_twins(ON_FOOT ROOM(BANK "?" BOX(12, -1, -1, 14, 0, 1), GOAL(13, 0, 0)), BOX(2, -1, 0.2, 12, 0, 0.25), "");
}

TEST(a_diagonal_bridge_is_crossed) {
    assert_twins(ON_FOOT ROOM(BANK "?" BOX(12, -1, 6, 14, 0, 8), GOAL(13, 0, 7)),
                 "{vertices: [[2, 0, 0], [2, 0, 0.2], [12, 0, 7], [12, 0, 7.2]], triangles: [[0, 1, 2], [1, 2, 3]]}, ",
                 "");
}

TEST(a_corridor_a_body_wide_is_found_off_the_grid) {
    assert_twins(ON_FOOT ROOM(BOX(-1, -1, -2, 9, 0, 2) BOX(2, 0, -30, 6, 9, -0.28) "{min: [2, 0, ?], max: [6, 9, 30]}",
                              GOAL(8, 0, 0)),
                 "0.74", "0.65");
}

TEST(a_narrow_corridor_is_followed_round_corners) {
    assert_twins(ON_FOOT ROOM(BOX(-1, -1, -1, 9, 0, 5) BOX(2, 0, -30, 7, 9, -0.28) BOX(2, 0, 0.76, 3.7, 9, 30)
                                  BOX(3.7, 0, 4.26, 7, 9, 30) "{min: [?, 0, -1], max: [7, 9, 3.22]}",
                              GOAL(8, 0, 0)),
                 "4.74", "4.6");
}

TEST(a_small_body_finds_a_small_gap) {
    assert_twins(ON_FOOT "tuning: {member_radius: 0.1, member_height: 0.4}\n" ROOM(
                     LANE BOX(2, 0, -30, 3, 9, 0.12) "{min: [2, 0, ?], max: [3, 9, 30]}", GOAL(5, 0, 0)),
                 "0.36", "0.25");
}

TEST(small_pillars_are_jumped_between) {
    assert_twins(ON_FOOT ROOM(BANK BOX(5.1, -3, 0.9, 5.4, 0, 1.2) "?" BOX(11.1, -3, 0.1, 11.4, 0, 0.4)
                                  BOX(14.5, -1, -1, 17, 0, 1),
                              GOAL(16, 0, 0)),
                 BOX(8.1, -3, 2.1, 8.4, 0, 2.4), "");
}

TEST(a_slope_is_climbed_unless_it_is_steep) {
    assert_twins(ON_FOOT ROOM(BANK "{vertices: [[2, 0, -1], [2, 0, 1], [7, ?, -1], [7, ?, 1]], triangles: [[0, 1, 2], "
                                   "[1, 2, 3]]}, {min: [7, -1, -1], max: [9, ?, 1]}",
                              "{type: goal, name: goal, at: [8, ?, 0]}"),
                 "4.8", "12");
}

TEST(a_goal_in_the_air_is_jumped_at) {
    assert_twins(
        ON_FOOT ROOM(BOX(-4, -1, -4, 4, 0, 4), "{type: goal, name: goal, at: [1, ?, 1], size: [0.2, 0.2, 0.2]}"), "3",
        "3.6");
}

TEST(a_goal_in_the_air_is_flown_at_from_open_ground) {
    assert_twins(WITH("bee, moth", "fly") ROOM(BOX(-1, -1, -1, 3, 0, 3) BOX(-2, 0, -2, -1, 9, 4) BOX(3, 0, -2, 4, 9, 4)
                                                   BOX(-2, 0, -2, 4, 9, -1) BOX(-2, 0, 3, 4, 9, 4),
                                               "{type: goal, name: goal, at: [1, ?, 1], size: [0.2, 0.2, 0.2]}"),
                 "3.6", "4.5");
}

TEST(a_turned_camera_changes_nothing) {
    assert_twins(ON_FOOT "camera_yaw: 7\n" FAR_BANK, "5.8", "8");
    assert_twins(ON_FOOT "camera_yaw: 130\n" ROOM(
                     BANK "{min: [?, -1, -1], max: [10, 0, 1]}",
                     GOAL(9, 0, 0) "{type: camera_zone, name: zone, at: [3, -1, 0], size: [3, 9, 9], yaw: 20}"),
                 "5.5", "8");
}

#define CLOSED_LANE LANE BOX(-2, 0, -2, 9, 9, -1) BOX(-2, 0, 1, 9, 9, 2) BOX(-2, 0, -1, -1, 9, 1) BOX(8, 0, -1, 9, 9, 1)

static uint64_t states_in(const char *yaml, const char *part) {
    g_autofree Game *game = room_with(yaml, part);
    g_auto(Report) report = solve_game(game, "", (SolveOptions){.soft_locks = true});
    assert_int_equal(report.soft_lock, ANSWER_NO);
    return report.effort.states;
}

TEST(the_respawn_point_is_searched_only_if_the_leader_can_be_sent_there) {
    const char *closed = ON_FOOT ROOM(CLOSED_LANE, GOAL(7, 0, 0) "?");
    assert_int_equal(states_in(closed, "{type: respawn, name: mark, at: [4, 0, 0], point: [4, 0, 0]}"),
                     states_in(closed, ""));
    /* The only way past the gate is to fall off, once the point is beyond it. */
    assert_twins(
        ON_FOOT ROOM(LANE,
                     GATED("false") "{type: respawn, name: mark, at: [4, 0, 0], size: [1, 2, 2], point: [?, 0, 0]}"),
        "6.2", "3");
}

TEST(a_camera_zone_is_searched_only_if_it_matters) {
    const char *zoned =
        ON_FOOT ROOM(LANE, GOAL(7, 0, 0) "{type: camera_zone, name: zone, at: [3, -1, 0], size: [3, 9, 9], ?}");
    assert_int_equal(states_in(zoned, "pitch: 40"), states_in(zoned, "pitch: 40, when: false"));
    assert_true(states_in(zoned, "yaw: 40") > states_in(zoned, "pitch: 40"));
    assert_twins(ON_FOOT ROOM(LANE, GATED("zone") "{type: camera_zone, name: zone, at: [?, -1, 0], size: [5, 9, 9]}"),
                 "5", "0");
}

TEST(a_spawn_may_be_in_the_air_or_in_the_goal) {
    assert_string_equal(locks_in(ON_FOOT "spawn: [?]\n" ROOM(LANE, GOAL(7, 0, 0)), "0, 9, 0"), "safe");
    assert_string_equal(locks_in(ON_FOOT "spawn: [?]\n" ROOM(LANE, GOAL(7, 0, 0)), "7, 0, 0"), "safe");
}

TEST(a_spawn_over_nothing_ends_on_the_nearest_ground) {
    assert_string_equal(route_in(ON_FOOT "spawn: [?]\n" ROOM(LANE, GOAL(7, 0, 0)), "-30, 6, 0"), "yes");
}

RUN_TESTS(cmocka_unit_test(the_longest_jump_is_found), cmocka_unit_test(the_highest_jump_is_found),
          cmocka_unit_test(the_longest_flight_is_found), cmocka_unit_test(the_highest_flight_is_found),
          cmocka_unit_test(the_longest_dash_is_found), cmocka_unit_test(limits_follow_the_tuning),
          cmocka_unit_test(a_long_jump_lands_on_a_small_pillar), cmocka_unit_test(a_jump_turns_round_a_wall),
          cmocka_unit_test(a_flight_turns_round_a_wall), cmocka_unit_test(a_rock_is_a_step),
          cmocka_unit_test(a_narrow_bridge_off_the_grid_is_crossed), cmocka_unit_test(a_diagonal_bridge_is_crossed),
          cmocka_unit_test(a_corridor_a_body_wide_is_found_off_the_grid),
          cmocka_unit_test(a_narrow_corridor_is_followed_round_corners),
          cmocka_unit_test(a_small_body_finds_a_small_gap), cmocka_unit_test(small_pillars_are_jumped_between),
          cmocka_unit_test(a_slope_is_climbed_unless_it_is_steep), cmocka_unit_test(a_goal_in_the_air_is_jumped_at),
          cmocka_unit_test(a_goal_in_the_air_is_flown_at_from_open_ground),
          cmocka_unit_test(a_turned_camera_changes_nothing),
          cmocka_unit_test(the_respawn_point_is_searched_only_if_the_leader_can_be_sent_there),
          cmocka_unit_test(a_camera_zone_is_searched_only_if_it_matters),
          cmocka_unit_test(a_spawn_may_be_in_the_air_or_in_the_goal),
          cmocka_unit_test(a_spawn_over_nothing_ends_on_the_nearest_ground))
