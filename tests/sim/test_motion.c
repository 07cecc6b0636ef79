/* The rules of walking, each over a range of speeds, headings and ways to build the ground. */
#include "walking.h"

static Run *on_slope(Terrain *terrain, float degrees) {
    add_strip(terrain, -40, -40 * tangent(degrees), 40, 40 * tangent(degrees));
    return terrain_run(terrain, vec3(0, 1, 0), "");
}

TEST(a_body_stands_still_on_up_to_45_degrees) {
    static const float DEGREES[] = {0, 1, 30, 44.9F, 45};
    EACH(degrees, DEGREES) {
        EACH(yaw, YAWS) {
            g_autoptr(Run) run = on_slope(&(Terrain){.yaw = *yaw}, *degrees);
            strides(run, STILL, 60);
            EXPECT(leader(run)->grounded && vzero(vflat(leader(run)->pos)), "%g, yaw %g", *degrees, *yaw);
        }
    }
}

TEST(a_body_slides_off_a_steeper_slope) {
    static const float DEGREES[] = {45.1F, 50, 60, 70};
    EACH(degrees, DEGREES) {
        EACH(yaw, YAWS) {
            Terrain terrain = {.yaw = *yaw};
            g_autoptr(Run) run = on_slope(&terrain, *degrees);
            strides(run, STILL, 60);
            EXPECT(!leader(run)->grounded && progress(&terrain, run) < -2, "%g, yaw %g", *degrees, *yaw);
        }
    }
}

TEST(a_body_stays_grounded_over_crests_and_through_valleys) {
    EACH(yaw, YAWS) {
        Terrain terrain = {.yaw = *yaw};
        add_strip(&terrain, -9, 0, 1, 0);
        add_strip(&terrain, 1, 0, 3, 2);
        add_strip(&terrain, 3, 2, 6, -1);
        add_strip(&terrain, 6, -1, 8, 1);
        add_strip(&terrain, 8, 1, 20, 1);
        check_walk(&terrain, 9, 0.02F, "hills");
    }
}

/* Rows of tiles that do not line up, so that there are T-junctions. Every third is a box if the terrain allows. */
static void add_tiles(Terrain *terrain, Vec3 corner, Vec3 across, Vec3 thickness) {
    for (int row = 0; row < 6; row++) {
        Vec3 along = vec3(0.7F + 0.2F * (float)row, 0, 0);
        for (int i = 0; i < 16; i++) {
            Vec3 at = vmad(vmad(corner, across, (float)row), along, (float)i);
            if (terrain->yaw == 0 && (i + row) % 3 == 0) {
                add_box(terrain, vmin(at, vadd(at, thickness)),
                        vadd(vadd(at, along), vmax(across, vadd(across, thickness))));
            } else {
                add_quad(terrain, at, along, across);
            }
        }
    }
}

TEST(seams_in_a_floor_do_not_catch) {
    EACH(yaw, YAWS) {
        Terrain terrain = {.yaw = *yaw};
        add_tiles(&terrain, vec3(-2, 0, -4.2F), vec3(0, 0, 2.1F), vec3(0, -1, 0));
        check_walk(&terrain, 3, 0.002F, "tiles");
    }
}

TEST(a_wall_is_slid_along_and_its_seams_do_not_catch) {
    static const float INTO[] = {-1, -10, -45, -80};
    EACH(yaw, YAWS) {
        Terrain terrain = {.yaw = *yaw};
        terrain_add(&terrain, FLOOR ",");
        add_tiles(&terrain, vec3(-2, 0, 0.5F), vec3(0, 0.4F, 0), vec3(0, 0, 1));
        EACH(speed, SPEEDS) {
            EACH(slant, INTO) {
                g_autoptr(Run) run = terrain_run(&terrain, STILL, "");
                Vec3 want = heading(&terrain, 0, *speed * yaw_direction(*slant).z * TICK_SECONDS);
                for (int i = ticks_for(4, *slant, *speed); i > 0; i--) {
                    Vec3 went = stride(run, heading(&terrain, *slant, *speed));
                    EXPECT(vdistance(went, want) < 0.0025F && vdot(went, want) > 0.98F * vdot(want, want),
                           "yaw %g, speed %g, slant %g, went (%g, %g, %g)", *yaw, *speed, *slant, went.x, went.y,
                           went.z);
                }
            }
        }
    }
}

TEST(nothing_tunnels_however_thin_or_fast) {
    static const float FAST[] = {0.01F, 6.5F, 100, 10000, 1000000};
    EACH(yaw, YAWS) {
        Terrain terrain = {.yaw = *yaw};
        add_strip(&terrain, -40, 0, 40, 0);
        add_strip(&terrain, 0.6F, 0, 0.6F, 9);
        add_strip(&terrain, -40, 4, 40, 4);
        EACH(speed, FAST) {
            g_autoptr(Run) run = terrain_run(&terrain, STILL, "tuning: {fall_speed: 200}");
            for (int i = 0; i < 1000; i++) {
                if (i % 100 == 50) {
                    body_launch(leader(run), i % 200 == 50 ? *speed : -*speed);
                }
                stride(run, heading(&terrain, 0, minf(*speed, 10000)));
                EXPECT(progress(&terrain, run) < 0.103F && fabsf(leader(run)->pos.y - 1) < 1.003F, "yaw %g, speed %g",
                       *yaw, *speed);
            }
        }
    }
}

/* Pushing on, it comes to a stop on the ground and stays exactly there. */
static void check_comes_to_rest(const Terrain *terrain, float slant, const char *what, float degrees) {
    EACH(speed, SPEEDS) {
        g_autoptr(Run) run = terrain_run(terrain, STILL, "");
        Vec3 velocity = heading(terrain, slant, *speed);
        strides(run, velocity, 60 + ticks_for(12, 0, *speed));
        for (int i = 0; i < 60; i++) {
            float moved = vlength(stride(run, velocity));
            EXPECT(leader(run)->grounded && moved < 1e-4F, "%s of %g, yaw %g, slant %g, speed %g, moved %g", what,
                   degrees, terrain->yaw, slant, *speed, moved);
        }
    }
}

TEST(nothing_shakes_in_a_corner) {
    static const float HALF_ANGLES[] = {8, 30, 45, 60, 80};
    static const float LEANS[] = {0, 2, -2};
    EACH(degrees, HALF_ANGLES) {
        EACH(lean, LEANS) {
            EACH(yaw, YAWS) {
                Terrain terrain = {.yaw = *yaw};
                terrain_add(&terrain, FLOOR ",");
                add_quad(&terrain, vec3(6, 0, 0), vscale(yaw_direction(270 + *degrees), 20), vec3(*lean, 5, 0));
                add_quad(&terrain, vec3(6, 0, 0), vscale(yaw_direction(270 - *degrees), 20), vec3(*lean, 5, 0));
                check_comes_to_rest(&terrain, 0, "a corner", *degrees);
                check_comes_to_rest(&terrain, 5, "a corner", *degrees);
            }
        }
    }
}

TEST(nothing_shakes_under_a_sloped_ceiling) {
    static const float DEGREES[] = {3, 20, 45, 70};
    EACH(degrees, DEGREES) {
        EACH(yaw, YAWS) {
            Terrain terrain = {.yaw = *yaw};
            terrain_add(&terrain, FLOOR ",");
            add_strip(&terrain, -5, 2 + 9 * tangent(*degrees), 9, 2 - 5 * tangent(*degrees));
            check_comes_to_rest(&terrain, 0, "a ceiling", *degrees);
        }
    }
}

static const float STEEP[] = {45.5F, 50, 60, 75, 89};

static void add_steep_hill(Terrain *terrain, float degrees) {
    add_strip(terrain, -40, 0, 2, 0);
    add_strip(terrain, 2, 0, 2 + 20 / tangent(degrees), 20);
}

TEST(nothing_shakes_at_the_foot_of_a_steep_slope) {
    EACH(degrees, STEEP) {
        EACH(yaw, YAWS) {
            Terrain terrain = {.yaw = *yaw};
            add_steep_hill(&terrain, *degrees);
            check_comes_to_rest(&terrain, 0, "a slope", *degrees);
        }
    }
}

TEST(jumping_never_climbs_a_steep_slope) {
    EACH(degrees, STEEP) {
        EACH(speed, SPEEDS) {
            Terrain terrain = {.yaw = 33};
            add_steep_hill(&terrain, *degrees);
            g_autoptr(Run) run = terrain_run(&terrain, STILL, "");
            int jumps = 0;
            for (int i = 0; i < 600; i++) {
                if (leader(run)->grounded) {
                    body_launch(leader(run), 10);
                    jumps++;
                }
                stride(run, heading(&terrain, 0, *speed));
                EXPECT(leader(run)->pos.y < 1.26F, "%g, speed %g", *degrees, *speed);
            }
            EXPECT(jumps > 10, "%g, speed %g, %d jumps", *degrees, *speed, jumps);
        }
    }
}

TEST(a_body_wedged_between_steep_slopes_stands_and_can_walk_along_them) {
    EACH(degrees, STEEP) {
        Terrain terrain = {.yaw = 33};
        add_strip(&terrain, -40 / tangent(*degrees), 0, 0, -40);
        add_strip(&terrain, 0, -40, 40 / tangent(*degrees), 0);
        g_autoptr(Run) run = terrain_run(&terrain, vec3(0.1F, 0, 0), "");
        strides(run, STILL, 200);
        for (int i = 0; i < 60; i++) {
            float moved = vlength(stride(run, heading(&terrain, 90, 6)));
            EXPECT(leader(run)->grounded && fabsf(moved - 0.1F) < 0.002F, "%g, moved %g", *degrees, moved);
        }
    }
}

TEST(a_body_stops_exactly_flush) {
    g_autoptr(Run) run =
        play("spawn: [0.123, 3.21, 0]\nsolids: [" FLOOR ", {min: [3, 0, -9], max: [4, 9, 9]}]", "60 right");
    assert_at(leader_pos(run, LAST), 2.5, 0, 0, 0);
}

TEST(a_body_placed_on_the_ground_starts_grounded) {
    static const float DEGREES[] = {0, 10, 30, 45};
    EACH(degrees, DEGREES) {
        Terrain terrain = {0};
        add_strip(&terrain, -9, -9 * tangent(*degrees), 9, 9 * tangent(*degrees));
        g_autoptr(Run) run = terrain_run(&terrain, STILL, "objects: [{type: push_rock, name: rock, at: [0, 0, 5]}]");
        play_on(run, "30");
        assert_true(world_at(run, 0)->player.body.grounded && object_at(run, 0, "rock")->body.grounded);
        assert_string_equal(ticks_of(run, "thud:rock"), "");
        assert_at(vflat(leader_pos(run, LAST)), 0, 0, 0, 0.001);
        assert_at(vflat(object_pos(run, LAST, "rock")), 0, 0, 5, 0.001);
    }
}

TEST(a_body_that_starts_inside_solids_gets_out) {
    static const char *const SOLIDS[] = {
        "{min: [-0.2, 0, -5], max: [3, 5, 5]}",
        "{min: [-30, 0, -30], max: [30, 40, 30]}",
        "{min: [-3, 0, -5], max: [-0.3, 5, 5]}, {min: [0.3, 0, -5], max: [3, 5, 5]}",
        "{min: [-5, 1.5, -5], max: [5, 2, 5]}",
        "{vertices: [[0, -5, -9], [0, -5, 9], [0, 9, 0]], triangles: [[0, 1, 2]]}",
        "{vertices: [[-9, 1, -9], [-9, 1, 9], [9, 1, 0]], triangles: [[0, 1, 2]]}",
    };
    for (size_t i = 0; i < COUNT(SOLIDS); i++) {
        Terrain terrain = {0};
        terrain_add(&terrain, FLOOR ", %s", SOLIDS[i]);
        g_autoptr(Run) run = terrain_run(&terrain, STILL, "objects: [{type: push_rock, name: rock, at: [0, 0, 0]}]");
        check_invariants(run->game, run->world);
        play_on(run, "120");
        EXPECT(leader(run)->grounded && leader(run)->pos.y >= 0, "%s", SOLIDS[i]);
        assert_true(object_pos(run, LAST, "rock").y >= 0);
    }
}

TEST(a_huge_sloped_triangle_is_as_smooth_as_a_small_one) {
    Terrain terrain = {.yaw = 33};
    add_quad(&terrain, vec3(-60000, -20000, -60000), vec3(120000, 40000, 0), vec3(0, 0, 120000));
    check_walk(&terrain, 3, 0.02F, "huge");
}

TEST(walking_works_near_the_edge_of_the_coordinates) {
    Terrain terrain = {0};
    add_quad(&terrain, vec3(99900, 99000, 99900), vec3(20, 0, 0), vec3(0, 0, 20));
    add_quad(&terrain, vec3(99920, 99000, 99900), vec3(20, 10, 0), vec3(0, 0, 20));
    add_box(&terrain, vec3(99912, 99000, 99900), vec3(99914, 99000.25F, 99920));
    add_box(&terrain, vec3(99930, 99000, 99900), vec3(99931, 99020, 99920));
    g_autoptr(Run) run = terrain_run(&terrain, vec3(99910, 99000, 99910), "");
    for (int i = 0; i < 240; i++) {
        stride(run, vec3(6.5F, 0, 0));
        EXPECT(leader(run)->grounded, "tick %d", i);
    }
    assert_at(leader(run)->pos, 99929.5, 99004.8, 99910, 0.1);
}

RUN_TESTS(cmocka_unit_test(a_body_stands_still_on_up_to_45_degrees),
          cmocka_unit_test(a_body_slides_off_a_steeper_slope),
          cmocka_unit_test(a_body_stays_grounded_over_crests_and_through_valleys),
          cmocka_unit_test(seams_in_a_floor_do_not_catch),
          cmocka_unit_test(a_wall_is_slid_along_and_its_seams_do_not_catch),
          cmocka_unit_test(nothing_tunnels_however_thin_or_fast), cmocka_unit_test(nothing_shakes_in_a_corner),
          cmocka_unit_test(nothing_shakes_under_a_sloped_ceiling),
          cmocka_unit_test(nothing_shakes_at_the_foot_of_a_steep_slope),
          cmocka_unit_test(jumping_never_climbs_a_steep_slope),
          cmocka_unit_test(a_body_wedged_between_steep_slopes_stands_and_can_walk_along_them),
          cmocka_unit_test(a_body_stops_exactly_flush), cmocka_unit_test(a_body_placed_on_the_ground_starts_grounded),
          cmocka_unit_test(a_body_that_starts_inside_solids_gets_out),
          cmocka_unit_test(a_huge_sloped_triangle_is_as_smooth_as_a_small_one),
          cmocka_unit_test(walking_works_near_the_edge_of_the_coordinates))
