#include "sim/objects/views.h"
#include "support/run.h"

#define ZONE "objects:\n- {type: camera_zone, name: zone, at: [6, 0, 0], "
#define HOUSE "objects:\n- {type: interior, name: house, at: [5, 0, 0], distance: 9}\n"

static Vec3 view_at(const Run *run, int tick) {
    View view = world_at(run, tick)->view;
    return vec3(view.yaw, view.pitch, view.distance);
}

TEST(a_zone_changes_the_keys_that_it_has_while_the_leader_is_inside) {
    g_autoptr(Run) run = play(ZONE "pitch: 0}", "100 right\n");
    assert_string_equal(ticks_active(run, "zone"), "19-92");
    assert_at(view_at(run, 18), 0, 20, 16, 0);
    assert_at(view_at(run, 19), 0, 0, 16, 0);
    assert_at(view_at(run, 93), 0, 20, 16, 0);
}

TEST(the_smallest_zone_with_a_key_has_the_say) {
    g_autoptr(Run) run =
        play("objects:\n- {type: camera_zone, name: small, at: [6, 0, 0], size: [2, 3, 2], pitch: 50}\n"
             "- {type: camera_zone, name: large, at: [6, 0, 0], pitch: 40, distance: 30}",
             "80 right\n");
    assert_at(view_at(run, 30), 0, 40, 30, 0);
    assert_at(view_at(run, 55), 0, 50, 30, 0);
    assert_at(view_at(run, 80), 0, 40, 30, 0);
}

TEST(a_zone_holds_from_the_start_and_lets_go_when_it_vanishes) {
    g_autoptr(Run) run = play("objects:\n- {type: camera_zone, name: zone, at: [0, 0, 0], pitch: 50, when: not bunch}\n"
                              "- {type: berry, name: bunch, at: [2, 0, 0]}",
                              "15 right\n");
    assert_at(view_at(run, 0), 0, 50, 16, 0);
    assert_at(view_at(run, LAST), 0, 20, 16, 0);
    assert_false(object_at(run, LAST, "zone")->active);
}

TEST(a_held_direction_keeps_its_course_when_the_camera_turns) {
    g_autoptr(Run) run = play(ZONE "yaw: 180}", "120 right\n");
    assert_at(leader_pos(run, LAST), 13, 0, 0, 0.01);
    assert_true(world_at(run, 60)->player.pose.left);
}

TEST(a_second_direction_does_not_turn_the_course_but_a_fresh_start_does) {
    g_autoptr(Run) run = play(ZONE "yaw: 180}", "30 right\n2 right up\n28 right\n");
    float x = leader_pos(run, LAST).x;
    assert_near(x, 6.5, 0.1);
    play_on(run, "1\n12 right\n");
    assert_near(leader_pos(run, LAST).x, x - 1.3, 0.01);
}

TEST(entering_an_interior_changes_the_view_and_holds_off_the_pause) {
    g_autoptr(Run) run = play(HOUSE, "10 right\n5\n1 pause\n1\n1 pause\n");
    assert_int_equal(first_tick(ticks_active(run, "house")), 10);
    assert_at(view_at(run, 10), 0, 20, 9, 0);
    assert_string_equal(ticks_of(run, "pause"), "18");
}

TEST(jump_beside_an_npc_through_an_interiors_wall_is_a_jump) {
    g_autoptr(Run) run =
        play(HOUSE "- {type: npc, name: host, at: [1.5, 0, 0], say: Hello}", "1 jump\n60\n20 right\n1 jump\n");
    assert_string_equal(ticks_of(run, "jump"), "1");
    assert_string_equal(ticks_of(run, "interact:host"), "82");
}

static void check_view(const Run *run) {
    View view = view_here(run->game, run->world);
    assert_at(view_at(run, LAST), view.yaw, view.pitch, view.distance, 0);
}

TEST(in_random_play_the_view_is_always_that_of_the_place) {
    for (uint32_t seed = 0; seed < seeds(6); seed++) {
        g_autoptr(Run) run = play("solids: [{min: [-6, -1, -4], max: [8, 0, 4]}]\n" HOUSE
                                  "- {type: camera_zone, name: zone, at: [0, 0, 2], size: [5, 1, 3], yaw: 135}",
                                  "1\n");
        play_on_randomly(run, seed, 2000, check_view);
    }
}

RUN_TESTS(cmocka_unit_test(a_zone_changes_the_keys_that_it_has_while_the_leader_is_inside),
          cmocka_unit_test(the_smallest_zone_with_a_key_has_the_say),
          cmocka_unit_test(a_zone_holds_from_the_start_and_lets_go_when_it_vanishes),
          cmocka_unit_test(a_held_direction_keeps_its_course_when_the_camera_turns),
          cmocka_unit_test(a_second_direction_does_not_turn_the_course_but_a_fresh_start_does),
          cmocka_unit_test(entering_an_interior_changes_the_view_and_holds_off_the_pause),
          cmocka_unit_test(jump_beside_an_npc_through_an_interiors_wall_is_a_jump),
          cmocka_unit_test(in_random_play_the_view_is_always_that_of_the_place))
