#include "walking.h"

/* Five steps up, or down for a negative rise, from x = 1. */
static void add_stairs(Terrain *terrain, bool mesh, float rise, float tread) {
    for (int i = 0; i <= 5; i++) {
        float start = i == 0 ? -9 : 1 + (float)(i - 1) * tread;
        float end = i == 5 ? 30 : 1 + (float)i * tread;
        float y = (float)i * rise;
        if (mesh) {
            add_strip(terrain, start, y, end, y);
            add_strip(terrain, end, y, end, y + rise);
        } else {
            add_box(terrain, vec3(start, -9, -40), vec3(end, y, 40));
        }
    }
}

static void check_stairs(float sign) {
    static const float RISES[] = {0.01F, 0.1F, 0.2F, 0.3F};
    static const float TREADS[] = {0.3F, 0.45F, 1};
    EACH(rise, RISES) {
        EACH(tread, TREADS) {
            for (int mesh = 0; mesh < 2; mesh++) {
                Terrain terrain = {.yaw = mesh ? 33 : 0};
                add_stairs(&terrain, mesh, sign * *rise, *tread);
                g_autofree char *what = g_strdup_printf("%g by %g", *rise, *tread);
                check_walk(&terrain, 2 + 4 * *tread, 0.05F, what);
            }
        }
    }
}

TEST(steps_of_up_to_0_3_are_walked_up_at_full_speed) {
    check_stairs(1);
}

TEST(steps_of_up_to_0_3_are_walked_down_on_the_ground) {
    check_stairs(-1);
}

TEST(a_higher_step_is_a_wall) {
    static const float RISES[] = {0.305F, 0.35F, 0.49F, 0.6F};
    EACH(rise, RISES) {
        for (int mesh = 0; mesh < 2; mesh++) {
            Terrain terrain = {.yaw = mesh ? 33 : 0};
            add_stairs(&terrain, mesh, *rise, 2);
            EACH(speed, SPEEDS) {
                EACH(slant, SLANTS) {
                    g_autoptr(Run) run = terrain_run(&terrain, STILL, "");
                    for (int i = ticks_for(2, *slant, *speed); i > 0; i--) {
                        stride(run, heading(&terrain, *slant, *speed));
                        EXPECT(leader(run)->grounded && leader(run)->pos.y < 0.002F, "%g, mesh %d, speed %g, slant %g",
                               *rise, mesh, *speed, *slant);
                    }
                }
            }
        }
    }
}

TEST(a_bevelled_step_is_a_step) {
    static const float DEGREES[] = {46, 52, 60, 70};
    static const float UPRIGHT[] = {0, 0.1F, 0.2F, 0.27F};
    EACH(degrees, DEGREES) {
        EACH(upright, UPRIGHT) {
            for (int down = 0; down < 2; down++) {
                Terrain terrain = {.yaw = 33};
                float way = down ? -1 : 1;
                float base = down ? -0.3F : 0;
                float top = 1.5F + way * (0.3F - *upright) / tangent(*degrees);
                add_strip(&terrain, 1.5F - 9 * way, base, 1.5F, base);
                add_strip(&terrain, 1.5F, base, 1.5F, base + *upright);
                add_strip(&terrain, 1.5F, base + *upright, top, base + 0.3F);
                add_strip(&terrain, top, base + 0.3F, top + 9 * way, base + 0.3F);
                g_autofree char *what = g_strdup_printf("%g above %g, down %d", *degrees, *upright, down);
                check_walk(&terrain, 3, 0.05F, what);
            }
        }
    }
}

TEST(a_low_step_is_no_ramp_onto_a_high_one) {
    for (int i = 0; i < 60; i++) {
        Terrain terrain = {0};
        float low = 0.1F * (float)(1 + i % 3);
        terrain_add(&terrain, FLOOR ",");
        add_box(&terrain, vec3(1, 0, -9), vec3(9, low, 9));
        add_box(&terrain, vec3(1.05F + 0.01F * (float)i, 0, -9), vec3(9, low + 0.32F, 9));
        EACH(speed, SPEEDS) {
            g_autoptr(Run) run = terrain_run(&terrain, STILL, "");
            strides(run, heading(&terrain, 0, *speed), ticks_for(3, 0, *speed));
            EXPECT(leader(run)->pos.y < low + 0.002F, "case %d, speed %g", i, *speed);
        }
    }
}

TEST(a_step_at_the_foot_of_a_ramp_is_walked) {
    Terrain terrain = {0};
    add_strip(&terrain, -4, 2, 2, -1);
    add_strip(&terrain, 2, -1, 2.2F, -1);
    add_box(&terrain, vec3(2.2F, -2, -40), vec3(20, -0.7F, 40));
    check_walk(&terrain, 3, 0.05F, "ramp");
}

TEST(steps_are_climbed_along_a_wall) {
    for (int mesh = 0; mesh < 2; mesh++) {
        Terrain terrain = {.yaw = mesh ? 33 : 0};
        add_stairs(&terrain, mesh, 0.3F, 0.5F);
        add_quad(&terrain, vec3(-9, -1, -0.5F), vec3(40, 0, 0), vec3(0, 9, 0));
        EACH(speed, SPEEDS) {
            g_autoptr(Run) run = terrain_run(&terrain, STILL, "");
            strides(run, heading(&terrain, 45, *speed), ticks_for(5, 45, *speed));
            EXPECT(leader(run)->pos.y > 1.49F && progress(&terrain, run) > 4.7F, "mesh %d, speed %g", mesh, *speed);
        }
    }
}

TEST(a_low_ceiling_does_not_stop_a_step_that_fits_under_it) {
    Terrain terrain = {0};
    add_box(&terrain, vec3(-9, -1, -40), vec3(30, 0, 40));
    add_box(&terrain, vec3(1, 0, -40), vec3(30, 0.25F, 40));
    add_box(&terrain, vec3(-9, 2.25F, -40), vec3(30, 3, 40));
    check_walk(&terrain, 3, 0.02F, "ceiling");
}

RUN_TESTS(cmocka_unit_test(steps_of_up_to_0_3_are_walked_up_at_full_speed),
          cmocka_unit_test(steps_of_up_to_0_3_are_walked_down_on_the_ground), cmocka_unit_test(a_higher_step_is_a_wall),
          cmocka_unit_test(a_bevelled_step_is_a_step), cmocka_unit_test(a_low_step_is_no_ramp_onto_a_high_one),
          cmocka_unit_test(a_step_at_the_foot_of_a_ramp_is_walked), cmocka_unit_test(steps_are_climbed_along_a_wall),
          cmocka_unit_test(a_low_ceiling_does_not_stop_a_step_that_fits_under_it))
