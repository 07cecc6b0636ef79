/* Rocks against the room, each other and the leader. */
#include "terrain.h"

#include "sim/objects/push_rock.h"

/* Sets a rock going as the horn would, wherever the leader is. */
static void send(Run *run, const char *name, Vec3 direction) {
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    Obj obj = object_get(&sim, object_named(run->game, run->world, name));
    const PushRock *rock = obj.props;
    bool slides = push_rock_is_cube(rock);
    *(PushRockState *)obj.state = (PushRockState){.direction = direction, .sliding = slides, .flight = !slides};
    if (!slides) {
        body_launch(&obj.is->body, rock->launch);
    }
    object_wake(&sim, obj.index);
}

static void wait_checked(Run *run, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(run, &(TfInput){0});
        check_invariants(run->game, run->world);
    }
}

/* Sends `rock` along x, and waits for everything to stop. */
G_GNUC_PRINTF(1, 2) static Run *shove(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *yaml = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Run *run = run_new(test_room(yaml), 0);
    send(run, "rock", vec3(1, 0, 0));
    wait_checked(run, 200);
    return run;
}

#define CUBE "ice: true\nobjects:\n- {type: push_rock, name: rock, mode: ice, "
#define WALL_AT_10 "{vertices: [[10, -9, -50], [10, -9, 50], [10, 50, 0]], triangles: [[0, 1, 2]]}"

TEST(a_box_that_fits_a_corridor_exactly_slides_down_it) {
    static const float MIDDLES[] = {0, 0.1F, -7.3F, 1234.567F, 99000.1F};
    for (size_t i = 0; i < 2 * COUNT(MIDDLES); i++) {
        float z = MIDDLES[i / 2];
        Terrain terrain = {0};
        for (int tile = -1; tile < 10; tile++) {
            float x = 1.1F * (float)tile;
            for (int side = 0; side < 2; side++) {
                Vec3 wall = vec3(x, 0.1F, z + (side ? 0.85F : -0.85F));
                Vec3 floor = vec3(x, side ? 1.4F : 0.1F, z - 0.85F);
                if (i % 2) {
                    add_quad(&terrain, wall, vec3(1.1F, 0, 0), vec3(0, 1.3F, 0));
                    add_quad(&terrain, floor, vec3(1.1F, 0, 0), vec3(0, 0, 1.7F));
                } else {
                    add_box(&terrain, vadd(wall, vec3(0, 0, side ? 0 : -1)), vadd(wall, vec3(1.1F, 1.3F, (float)side)));
                    add_box(&terrain, vraise(floor, side ? 0 : -1), vadd(floor, vec3(1.1F, (float)side, 1.7F)));
                }
            }
        }
        add_box(&terrain, vec3(11, 0, z - 1), vec3(12, 3, z + 1));
        g_autoptr(Run) run = shove("spawn: [11.5, 3, %f]\nsolids: [%s]\n" CUBE "at: [0, 0.1, %f], size: [2, 1.3, 1.7]}",
                                   z, terrain.text, z);
        assert_at(object_pos(run, LAST, "rock"), 10, 0.1, z, 1e-6);
    }
}

TEST(a_cube_stops_exactly_flush_at_any_speed) {
    for (int push = 7; push < 10000; push *= 3) {
        g_autoptr(Run) run = shove("solids: [" FLOOR ", " WALL_AT_10 "]\n" CUBE "at: [0.123, 0, 5], push: %d}", push);
        assert_at(object_pos(run, LAST, "rock"), 9, 0, 5, 0);
    }
}

static void check_rides(const Run *run, Vec3 offset) {
    for (int tick = 0; tick <= run_length(run); tick++) {
        assert_at(vsub(leader_pos(run, tick), object_pos(run, tick, "rock")), offset.x, offset.y, offset.z, 0.002);
        assert_true(world_at(run, tick)->player.body.grounded);
    }
    assert_true(object_pos(run, LAST, "rock").x > 1);
}

TEST(the_leader_rides_a_sliding_cube) {
    g_autoptr(Run) run = shove("spawn: [0.3, 2, 0]\n" CUBE "at: [0, 0, 0], push: 12}");
    check_rides(run, vec3(0.3F, 2, 0));
}

TEST(the_leader_rides_a_launched_stack) {
    g_autoptr(Run) run = shove("spawn: [0, 6, 0]\nobjects:\n"
                               "- {type: push_rock, name: top, at: [0, 4, 0]}\n"
                               "- {type: push_rock, name: rock, at: [0, 0, 0]}\n"
                               "- {type: push_rock, name: middle, at: [0.5, 2, 0]}\n");
    check_rides(run, vec3(0, 6, 0));
    assert_string_equal(ticks_of(run, "thud:top"), "");
}

TEST(a_rider_on_the_very_edge_does_not_push_the_cube_that_carries_it_uphill) {
    Terrain terrain = {0};
    add_strip(&terrain, -9, -1, 18, 2);
    g_autoptr(Run) run = shove("spawn: [0, 0, 9]\nsolids: [%s]\n" CUBE "at: [-1, 0, 0], push: 12}\n"
                               "- {type: push_rock, name: top, at: [-2.9, 2, 0]}",
                               terrain.text);
    assert_at(object_pos(run, 9, "rock"), 0.8, 0.2, 0, 0.002);
    assert_at(object_pos(run, 9, "top"), -1.1, 2.2, 0, 0.002);
}

TEST(a_beam_sweeps_riders_off_a_cube) {
    g_autoptr(Run) run = shove("spawn: [0, 4, 0]\nsolids: [" FLOOR ", {min: [5, 2, -9], max: [6, 9, 9]}]\n" CUBE
                               "at: [0, 0, 0]}\n- {type: push_rock, name: top, at: [0, 2, 0]}");
    assert_true(object_pos(run, LAST, "rock").x > 15);
    assert_at(object_pos(run, LAST, "top"), 4, 0, 0, 0.001);
    assert_at(leader_pos(run, LAST), 4, 2, 0, 0.001);
}

TEST(a_rock_never_lifts_its_rider_into_a_ceiling) {
    g_autoptr(Run) run = shove("spawn: [0, 2, 0]\nsolids: [" FLOOR ", {min: [-9, 4.4, -9], max: [9, 4.41, 9]}]\n"
                               "objects: [{type: push_rock, name: rock, at: [0, 0, 0]}]");
    assert_near(leader_pos(run, LAST).y, 2, 0);
    assert_false(object_at(run, LAST, "rock")->active);
}

TEST(a_cube_shoves_the_leader_up_to_a_wall_and_never_through_it_or_them) {
    for (int push = 6; push < 10000; push *= 2) {
        g_autoptr(Run) run =
            shove("spawn: [5, 0, 0]\nsolids: [" FLOOR ", " WALL_AT_10 "]\n" CUBE "at: [0, 0, 0], push: %d}", push);
        Vec3 pos = leader_pos(run, LAST);
        assert_at(pos, 9.5, 0, 0, push > 100 ? 4.5 : push / 60.0 + 0.001);
        assert_true(pos.x <= 9.501F && pos.y == 0 && object_pos(run, LAST, "rock").x <= pos.x - 1.49F);
    }
}

TEST(a_rock_that_lands_on_the_leader_waits_there_until_they_walk_away) {
    for (int i = 0; i < 16; i++) {
        g_autoptr(Run) run = shove("objects: [{type: push_rock, name: rock, at: [%f, 9, 0], push: 0}]", 0.1 * i);
        assert_near(leader_pos(run, LAST).y, 0, 0);
        if (i <= 10) {
            assert_near(object_pos(run, LAST, "rock").y, 2, 0.02);
        }
        play_on(run, "60 left");
        assert_at(object_pos(run, LAST, "rock"), 0.1 * i, 0, 0, 1e-6);
        assert_int_equal(count_ticks(ticks_of(run, "thud:rock")), 1);
    }
}

/* Drives `rock` like a platform, and returns for how many ticks it moved. */
static int drive(Run *run, Vec3 step, int ticks) {
    int moved = 0;
    for (int i = 0; i < ticks; i++) {
        Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
        Obj obj = object_get(&sim, object_named(run->game, run->world, "rock"));
        moved += object_drive(&sim, obj, vadd(obj.is->body.pos, step));
        stride(run, vec3(1, 0, 0));
        assert_true(leader(run)->grounded);
    }
    return moved;
}

TEST(a_lift_beside_a_wall_carries_a_walking_rider_and_stops_under_a_ceiling) {
    g_autoptr(Run) run =
        play("spawn: [0, 2, 0]\n"
             "solids: [" FLOOR ", {min: [1, 0, -9], max: [2, 9, 9]}, {min: [-9, 8, -9], max: [9, 9, 9]}]\n"
             "objects: [{type: push_rock, name: rock, at: [0, 0, 0]}]",
             "1");
    assert_int_equal(drive(run, vec3(0, 0.0625F, 0), 100), 64);
    assert_at(leader(run)->pos, 0.5, 6, 0, 0.001);
    assert_int_equal(drive(run, vec3(0, -0.5F, 0), 8), 8);
    assert_at(leader(run)->pos, 0.5, 2, 0, 0.001);
}

RUN_TESTS(cmocka_unit_test(a_box_that_fits_a_corridor_exactly_slides_down_it),
          cmocka_unit_test(a_cube_stops_exactly_flush_at_any_speed), cmocka_unit_test(the_leader_rides_a_sliding_cube),
          cmocka_unit_test(the_leader_rides_a_launched_stack),
          cmocka_unit_test(a_rider_on_the_very_edge_does_not_push_the_cube_that_carries_it_uphill),
          cmocka_unit_test(a_beam_sweeps_riders_off_a_cube),
          cmocka_unit_test(a_rock_never_lifts_its_rider_into_a_ceiling),
          cmocka_unit_test(a_cube_shoves_the_leader_up_to_a_wall_and_never_through_it_or_them),
          cmocka_unit_test(a_rock_that_lands_on_the_leader_waits_there_until_they_walk_away),
          cmocka_unit_test(a_lift_beside_a_wall_carries_a_walking_rider_and_stops_under_a_ceiling))
