#include "sim/objects/enemy.h"
#include "support/run.h"

#define ENEMY_AT "objects:\n- {type: enemy, name: foe, at: "
#define STILL ENEMY_AT "[2, 0, 0], wander: 0, sight: 0"
#define KEEN ENEMY_AT "[4, 0, 0], wander: 0"

static const EnemyState *foe_at(const Run *run, int tick) {
    return (const EnemyState *)(object_at(run, tick, "foe") + 1);
}

TEST(it_strolls_near_its_home_as_the_seed_says) {
    Vec3 ends[2];
    for (uint32_t seed = 0; seed < 2; seed++) {
        g_autoptr(Run) run = run_new(test_room(ENEMY_AT "[20, 0, 0]}"), seed);
        play_on(run, "900\n");
        for (int tick = 0; tick <= 900; tick++) {
            assert_true(vdistance(object_pos(run, tick, "foe"), vec3(20, 0, 0)) <= 2.5F);
        }
        ends[seed] = object_pos(run, LAST, "foe");
    }
    assert_true(vdistance(ends[0], ends[1]) > 0);
}

TEST(it_notices_chases_and_knocks_back_and_then_leaves_the_leader_alone) {
    g_autoptr(Run) run = play(KEEN "}", "400\n");
    assert_int_equal(first_tick(ticks_of(run, "notice:foe")), 91);
    int hurt = first_tick(ticks_of(run, "hurt:foe"));
    assert_in_range(hurt, 140, 160);
    assert_true(leader_pos(run, hurt + 20).x < -3);
    for (int tick = hurt + 1; tick < hurt + 90; tick++) {
        assert_int_equal(foe_at(run, tick)->mood, MOOD_CALM);
    }
}

TEST(it_gives_up_and_goes_home) {
    g_autoptr(Run) run = play(KEEN "}", "130\n100 left\n");
    assert_true(object_pos(run, LAST, "foe").x < 2);
    play_on(run, "400\n");
    assert_at(object_pos(run, LAST, "foe"), 4, 0, 0, 0.05);
    assert_string_equal(ticks_of(run, "hurt:foe"), "");
}

TEST(it_stops_at_a_ledge_and_at_a_hazard) {
    const char *rooms[] = {
        "solids: [" FLOOR ", {min: [2.5, 0, -5], max: [9, 0.6, 5]}]\n" ENEMY_AT "[4, 0.6, 0], wander: 0}",
        "solids: [{min: [-5, -1, -5], max: [1, 0, 5]}, {min: [2.5, -1, -5], max: [9, 0, 5]}]\n" KEEN "}",
        KEEN "}\n- {type: spikes, name: spikes, at: [1.5, 0, 0], size: [0.5, 0.5, 9]}",
    };
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_autoptr(Run) run = play(rooms[i], "300\n");
        assert_int_equal(foe_at(run, LAST)->mood, MOOD_CHASING);
        assert_near(object_pos(run, LAST, "foe").x, 2.3, 0.45);
        assert_near(object_pos(run, LAST, "foe").y, object_pos(run, 0, "foe").y, 0.01);
    }
}

#define CHASER(name, at) "- {type: enemy, name: " name ", at: " at ", wander: 0, sight: 9, on_touch: Got you}\n"
#define IDLER(name, at) "- {type: enemy, name: " name ", at: " at ", wander: 0, sight: 0}\n"

TEST(chasers_get_round_each_other) {
    const char *rooms[] = {
        "objects:\n" CHASER("a", "[3, 0, 1]") CHASER("b", "[3, 0, -1]"),
        "objects:\n" CHASER("a", "[4, 0, 2]") CHASER("b", "[5, 0, 0]") CHASER("c", "[4, 0, -2]"),
        "objects:\n" CHASER("a", "[6, 0, 0]") IDLER("b", "[3, 0, 0]"),
        "objects:\n" CHASER("a", "[6, 0, 0]") IDLER("b", "[3, 0, 0.7]") IDLER("c", "[3, 0, -0.7]"),
        "objects:\n" CHASER("a", "[6, 0, 0]") IDLER("b", "[3, 0, 0]") IDLER("c", "[3, 0, -1.3]")
            IDLER("d", "[3, 0, 1.3]"),
        /* The nearer side is against a wall. */
        "solids: [" FLOOR ", {min: [-9, 0, 1], max: [9, 3, 2]}]\nobjects:\n" CHASER("a", "[6, 0, 0.3]")
            IDLER("b", "[3, 0, 0]"),
    };
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_autoptr(Run) run = play(rooms[i], "300\n");
        if (!g_str_equal(line_at(run, LAST), "Got you")) {
            fail_msg("room %zu: a is stuck at (%g, %g)", i, object_pos(run, LAST, "a").x, object_pos(run, LAST, "a").z);
        }
        assert_true(vdistance(object_pos(run, LAST, "a"), object_pos(run, LAST, "b")) > 1.19F);
    }
}

TEST(it_notices_nobody_underground_behind_a_wall_or_in_an_interior) {
    const char *cases[][2] = {
        {BEETLE KEEN "}", "100 ability\n55 ability right\n100 ability\n"},
        {"solids: [" FLOOR ", {min: [2, 0, -5], max: [2.1, 3, 5]}]\n" KEEN "}", "300\n"},
        {KEEN "}\n- {type: interior, name: house, at: [0, 0, 0], size: [3, 3, 3]}", "300\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autoptr(Run) run = play(cases[i][0], cases[i][1]);
        assert_string_equal(ticks_of(run, "notice:foe"), "");
        assert_string_equal(ticks_of(run, "hurt:foe"), "");
    }
}

TEST(on_touch_replaces_the_knock_and_it_stands_still_meanwhile) {
    g_autoptr(Run) run = play(KEEN ", on_touch: Got you}", "400\n");
    assert_string_equal(line_at(run, LAST), "Got you");
    assert_at(leader_pos(run, LAST), 0, 0, 0, 0);
    assert_at(object_pos(run, LAST, "foe"), object_pos(run, 170, "foe").x, 0, 0, 0);
    play_on(run, "1 jump\n85\n");
    assert_int_equal(count_ticks(ticks_of(run, "say")), 1);
}

TEST(the_horn_and_the_boomerang_dizzy_it) {
    g_autoptr(Run) horn = play(BEETLE STILL "}", TAP "200\n");
    assert_int_equal(count_ticks(ticks_active(horn, "foe")), 120);
    g_autoptr(Run) toss = play(STILL "}", TAP "200\n");
    assert_int_equal(count_ticks(ticks_active(toss, "foe")), 80);
    assert_int_equal(count_ticks(ticks_of(toss, "dizzy:foe")), 1);
}

TEST(a_dizzy_enemy_does_no_harm) {
    g_autoptr(Run) run = play(BEETLE STILL "}", "100\n" TAP "40\n40 right\n");
    assert_true(leader_pos(run, LAST).x > 3);
    assert_string_equal(ticks_of(run, "hurt:foe"), "");
}

TEST(the_shield_wards_it_off) {
    g_autoptr(Run) run = play(MOTH KEEN "}", "30 ability\n100 ability\n90 ability right\n");
    assert_true(object_pos(run, LAST, "foe").x > leader_pos(run, LAST).x + 1.1F);
    assert_true(leader_pos(run, LAST).x > 6);
    assert_string_equal(ticks_of(run, "hurt:foe"), "");
}

TEST(frozen_it_presses_a_plate_and_can_be_stood_on_until_it_thaws) {
    g_autoptr(Run) run =
        play(MOTH STILL "}\n- {type: plate, name: plate, at: [2, 0, 0]}", TAP "60\n1 jump\n18 right\n60\n");
    assert_near(leader_pos(run, LAST).y, 1.2, 0.01);
    play_on(run, "200\n");
    assert_int_equal(count_ticks(ticks_active(run, "plate")), 300);
    assert_true(object_at(run, LAST, "foe")->present);
    assert_false(object_at(run, LAST, "foe/1")->present);
}

TEST(it_comes_out_where_its_block_was_pushed) {
    g_autoptr(Run) run = play("party: [moth, beetle]\n" STILL "}", TAP "60\n1 switch\n20\n" TAP "300\n");
    int thaw = first_tick(ticks_of(run, "shatter:foe/1"));
    assert_true(object_pos(run, thaw, "foe/1").x > 3.5F);
    assert_at(object_pos(run, thaw, "foe"), object_pos(run, thaw, "foe/1").x, 0, 0, 0.01);
}

TEST(pushed_off_the_world_it_is_back_at_home) {
    g_autoptr(Run) run = play("party: [moth, beetle]\nsolids: [{min: [-5, -1, -5], max: [2.6, 0, 5]}]\n" STILL "}",
                              TAP "60\n1 switch\n20\n" TAP "200\n");
    assert_int_equal(count_ticks(ticks_of(run, "shatter:foe/1")), 1);
    assert_true(object_at(run, LAST, "foe")->present);
    assert_at(object_pos(run, LAST, "foe"), 2, 0, 0, 0.01);
}

TEST(random_play_keeps_each_enemy_in_the_room_or_in_its_block) {
    for (uint32_t seed = 0; seed < seeds(6); seed++) {
        g_autoptr(Run) run = run_new(
            test_room("solids: [{min: [-5, -1, -5], max: [5, 0, 5]}, {min: [-5, 0, 3], max: [5, 2, 5]}]\n" ENEMY_AT
                      "[2, 0, 0]}\n- {type: enemy, name: other, at: [-2, 0, 1]}\n"
                      "- {type: push_rock, name: rock, at: [0, 0, -3]}\n"
                      "- {type: spikes, name: spikes, at: [4, 0, -3]}"),
            seed);
        TfInput input = {0};
        uint32_t random = seed;
        for (int tick = 0; tick < 3000; tick++) {
            random_input(&random, &input);
            run_tick(run, &input);
            check_invariants(run->game, run->world);
            check_crossings(run->game, world_at(run, tick), run->world, events_at(run, LAST));
            const Object *block = object_at(run, LAST, "foe/1");
            assert_false(object_at(run, LAST, "foe")->present && block->present);
            assert_true(object_at(run, LAST, "foe")->present || foe_at(run, LAST)->frozen > 0);
        }
    }
}

RUN_TESTS(cmocka_unit_test(it_strolls_near_its_home_as_the_seed_says),
          cmocka_unit_test(it_notices_chases_and_knocks_back_and_then_leaves_the_leader_alone),
          cmocka_unit_test(it_gives_up_and_goes_home), cmocka_unit_test(it_stops_at_a_ledge_and_at_a_hazard),
          cmocka_unit_test(chasers_get_round_each_other),
          cmocka_unit_test(it_notices_nobody_underground_behind_a_wall_or_in_an_interior),
          cmocka_unit_test(on_touch_replaces_the_knock_and_it_stands_still_meanwhile),
          cmocka_unit_test(the_horn_and_the_boomerang_dizzy_it), cmocka_unit_test(a_dizzy_enemy_does_no_harm),
          cmocka_unit_test(the_shield_wards_it_off),
          cmocka_unit_test(frozen_it_presses_a_plate_and_can_be_stood_on_until_it_thaws),
          cmocka_unit_test(it_comes_out_where_its_block_was_pushed),
          cmocka_unit_test(pushed_off_the_world_it_is_back_at_home),
          cmocka_unit_test(random_play_keeps_each_enemy_in_the_room_or_in_its_block))
