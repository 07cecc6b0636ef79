/* No body passes through a solid: not when it is pushed out of one, and not when a floe forms. */
#include "base/random.h"
#include "support/run.h"

enum { ROOMS = 80, TICKS = 1500 };

#define POND \
    MOTH "solids: [{min: [-9, -4, -9], max: [1, 0, 9]}, {min: [1, -4, -9], max: [12, -1, 9]}]\n" \
         "objects:\n- {type: water, name: pond, at: [6.5, -1, 0], size: [11, 0.9, 18]}\n"
#define ICICLE "5\n1 ability\n5\n1 ability\n100\n"

static void check_run(const Run *run) {
    for (int tick = 1; tick <= run_length(run); tick++) {
        check_crossings(run->game, world_at(run, tick - 1), world_at(run, tick), events_at(run, tick));
    }
}

TEST(a_leader_wedged_between_a_lift_and_a_rock_stays_on_its_side_of_the_wall) {
    g_autoptr(Run) run =
        play("spawn: [1.5, 0, 0.5]\nparty: [bee]\n"
             "solids: [" FLOOR ", {min: [-50, 0, -0.5], max: [50, 8, 0]}, {min: [-50, 3, 0], max: [50, 4, 50]}]\n"
             "objects:\n- {type: platform, name: lift, at: [0, 3, 2], path: [[0, -0.5, 2]]}\n"
             "- {type: push_rock, name: rock, at: [3.45, 0, 1.7]}",
             "7 right\n9 left\n11 down right\n11 down left jump\n");
    check_run(run);
    assert_near(leader_pos(run, LAST).z, 0.5, 0.1);
}

TEST(a_body_leaves_a_solid_by_a_side_that_is_open) {
    const char *beside[] = {
        /* A block against a thin wall, and a roof too low to stand under. */
        "{min: [-0.3, 0, -9], max: [3, 9, 9]}, {min: [-0.4, 0, -9], max: [-0.3, 9, 9]}",
        "{min: [-9, 1.4, -9], max: [3, 1.5, 9]}",
    };
    for (size_t i = 0; i < COUNT(beside); i++) {
        g_autofree char *room = g_strdup_printf("solids: [" FLOOR ", %s]", beside[i]);
        g_autoptr(Run) run = play(room, "1\n");
        assert_true(leader_pos(run, 0).x >= 3.49F);
        assert_near(leader_pos(run, 0).y, 0, 0.01);
    }
}

TEST(no_floe_forms_through_a_rock_or_a_closed_gate) {
    const char *things[] = {"push_rock, at: [2, -1, 1.6]", "gate, at: [3, -1, 0], size: [0.5, 3, 8]",
                            "gate, at: [3, -0.1, 0], size: [0.5, 3, 8]"};
    for (size_t i = 0; i < COUNT(things); i++) {
        g_autofree char *room = g_strdup_printf(POND "- {name: thing, type: %s}", things[i]);
        g_autoptr(Run) run = play(room, ICICLE);
        assert_int_equal(count_ticks(ticks_of(run, "splash")), 1);
        assert_string_equal(ticks_of(run, "floe"), "");
        assert_true(vzero(vsub(object_pos(run, LAST, "thing"), object_pos(run, 0, "thing"))));
    }
    g_autoptr(Run) open =
        play(POND "- {name: gate, type: gate, at: [3, -1, 0], size: [0.5, 3, 8], opens_with: true}", ICICLE);
    assert_int_equal(count_ticks(ticks_of(open, "floe")), 1);
}

TEST(a_floe_forms_beside_the_leader_and_not_under_it) {
    g_autoptr(Run) run = play(MOTH "objects: [{type: water, name: pond, at: [5, 0, 0], size: [8, 0.4, 8]}]",
                              "5\n1 ability\n5\n1 ability\n");
    play_on(run, "25\n");
    run->world->player.body = body_at(vec3(0.4F, 0, 0));
    play_on(run, "60\n");
    assert_int_equal(count_ticks(ticks_of(run, "floe")), 1);
    assert_at(leader_pos(run, LAST), 0.4, 0, 0, 0.001);
    assert_near(object_pos(run, LAST, "pond/1").x, 2.4, 0.001);
}

/* Half of the numbers are round, so that things also meet exactly. */
static float draw(uint32_t *random, float low, float high) {
    float number = random_float(random, low, high);
    return random_int(random, 0, 1) ? number : fmaxf(roundf(number * 2) / 2, low);
}

static Vec3 draw_vec(uint32_t *random, Vec3 low, Vec3 high) {
    Vec3 v;
    for (int axis = 0; axis < 3; axis++) {
        v.axis[axis] = draw(random, low.axis[axis], high.axis[axis]);
    }
    return v;
}

static void add_vec(GString *text, const char *before, Vec3 v) {
    g_string_append_printf(text, "%s[%.3f, %.3f, %.3f]", before, v.x, v.y, v.z);
}

static Vec3 draw_place(uint32_t *random, float low, float high) {
    return draw_vec(random, vec3(-5, low, -5), vec3(5, high, 5));
}

static void add_solid(GString *text, Box box) {
    add_vec(text, "- {min: ", box.min);
    add_vec(text, ", max: ", box.max);
    g_string_append(text, "}\n");
}

/* A yard with thin walls, and a pond on each side beyond `land`. */
static Game *crowded_yard(uint32_t *random, const char *party, float land) {
    g_autoptr(GString) text = g_string_new(party);
    g_string_append(text, "ice: true\nspawn: [0, 5, 0]\nsolids:\n"
                          "- {min: [-9, -3, -9], max: [9, -1, 9]}\n"
                          "- {min: [-6.2, -1, -7], max: [-6, 30, 7]}\n- {min: [6, -1, -7], max: [6.2, 30, 7]}\n"
                          "- {min: [-7, -1, -6.2], max: [7, 30, -6]}\n- {min: [-7, -1, 6], max: [7, 30, 6.2]}\n");
    add_solid(text, (Box){vec3(-land, -1, -9), vec3(land, 0, 9)});
    for (int i = random_int(random, 1, 3); i > 0; i--) {
        Vec3 roof = draw_place(random, 1.2F, 3.2F);
        add_solid(text, box_at(roof, draw_vec(random, vec3(2, 0.1F, 2), vec3(6, 0.4F, 6))));
        Vec3 wall = draw_place(random, -1, -1);
        add_solid(text, box_at(wall, i % 2 ? vec3(0.2F, 4, 4) : vec3(4, 4, 0.2F)));
    }
    g_string_append(text, "objects:\n");
    for (int side = 0; side < 2; side++) {
        g_string_append_printf(text, "- {type: water, name: pond%d", side);
        add_vec(text, ", at: ", vec3((side ? 0.5F : -0.5F) * (6 + land), -1, 0));
        add_vec(text, ", size: ", vec3(6 - land, draw(random, 0.7F, 1.3F), 12));
        g_string_append(text, "}\n");
    }
    for (int i = random_int(random, 1, 3); i > 0; i--) {
        Vec3 at = draw_place(random, 2.5F, 3.5F);
        g_string_append_printf(text, "- {type: platform, name: lift%d, wait: 10, speed: %d", i,
                               random_int(random, 1, 9));
        add_vec(text, ", at: ", at);
        add_vec(text, ", path: [", random_int(random, 0, 1) ? vec3(at.x, -0.5F, at.z) : draw_place(random, -0.5F, 2));
        g_string_append(text, "]}\n");
    }
    for (int i = random_int(random, 2, 5); i > 0; i--) {
        g_string_append_printf(text, "- {type: push_rock, name: rock%d, mode: %s", i, i % 3 ? "rock" : "ice");
        add_vec(text, ", at: ", draw_place(random, 6 + 2 * (float)i, 6 + 2 * (float)i));
        add_vec(text, ", size: ", draw_vec(random, vec3(0.8F, 0.8F, 0.8F), vec3(2, 2, 2)));
        g_string_append(text, "}\n");
    }
    for (int i = random_int(random, 1, 2); i > 0; i--) {
        g_string_append_printf(text, "- {type: plate, name: plate%d, size: [4, 0.2, 4]", i);
        add_vec(text, ", at: ", draw_place(random, 0, 0));
        g_string_append_printf(text, "}\n- {type: gate, name: gate%d, opens_with: plate%d", i, i);
        add_vec(text, ", at: ", draw_place(random, -1, 0));
        add_vec(text, ", size: ", draw_vec(random, vec3(0.3F, 2, 0.3F), vec3(3, 3, 3)));
        g_string_append(text, "}\n");
    }
    if (random_int(random, 0, 1)) {
        add_vec(text, "- {type: enemy, name: foe, at: ", vec3(-1, 5, draw(random, -4, 4)));
        g_string_append(text, "}\n");
    }
    return test_room(text->str);
}

/* Chance seldom taps twice in time. The moth leads for the first half. */
static TfInput with_icicles(TfInput input, int tick) {
    if (tick < TICKS / 2) {
        input.pad = 0;
        input.keyboard &= ~(TF_BIT(TF_ABILITY) | TF_BIT(TF_SWITCH));
        input.keyboard &= tick % 90 < 75 ? ~TF_BIT(TF_JUMP) : UINT32_MAX;
        input.keyboard |= tick % 6 == 0 ? TF_BIT(TF_ABILITY) : 0;
    }
    return input;
}

/* Names the room that a failure was in. */
static int tell_seed(void **state) {
    if (*state) {
        print_error("in the room of seed %u\n", *(const uint32_t *)*state);
    }
    return 0;
}

static void no_body_crosses_a_solid_among_lifts_rocks_gates_floes_and_low_roofs(void **state) {
    static uint32_t seed;
    *state = &seed;
    int floes = 0;
    for (seed = 0; seed < seeds(ROOMS); seed++) {
        uint32_t random = seed;
        g_autofree Game *game = seed % 2 ? crowded_yard(&random, BEETLE, 5.5F) : crowded_yard(&random, MOTH, 1.5F);
        g_autofree World *world = world_new(game, seed);
        g_autofree Events *events = events_new(game);
        TfInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            g_autofree World *before = world_copy(game, world);
            random_input(&random, &input);
            input.keyboard &= ~(TF_BIT(TF_PAUSE) | TF_BIT(TF_HELP));
            TfInput played = seed % 2 ? input : with_icicles(input, tick);
            world_step(game, world, &played, events);
            check_crossings(game, before, world, events);
            bool formed = false;
            for (uint32_t i = 0; i < events->count; i++) {
                formed |= events->items[i].kind == EVENT_FLOE;
            }
            floes += formed;
            /* A new floe's rim may meet the leader's toes, which step onto it in the next tick. */
            if (!formed) {
                check_invariants(game, world);
            }
        }
    }
    *state = NULL;
    assert_true(floes > 0);
}

RUN_TESTS(cmocka_unit_test(a_leader_wedged_between_a_lift_and_a_rock_stays_on_its_side_of_the_wall),
          cmocka_unit_test(a_body_leaves_a_solid_by_a_side_that_is_open),
          cmocka_unit_test(no_floe_forms_through_a_rock_or_a_closed_gate),
          cmocka_unit_test(a_floe_forms_beside_the_leader_and_not_under_it),
          cmocka_unit_test_teardown(no_body_crosses_a_solid_among_lifts_rocks_gates_floes_and_low_roofs, tell_seed))
