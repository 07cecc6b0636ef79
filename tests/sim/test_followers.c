#include "terrain.h"

#include <string.h>

static const Follower *follower_at(const Run *run, int tick, int index) {
    return &world_at(run, tick)->followers[index];
}

static bool was_put_back(const Run *run, int tick, G_GNUC_UNUSED const void *with) {
    return vdistance(follower_at(run, tick - 1, 0)->body.pos, follower_at(run, tick, 0)->body.pos) > 0.5F ||
           vdistance(follower_at(run, tick - 1, 1)->body.pos, follower_at(run, tick, 1)->body.pos) > 0.5F;
}

/* Left alone, they stand still near the leader. */
static void check_rest(Run *run) {
    play_on(run, "240");
    int start = run_length(run);
    play_on(run, "100");
    for (int tick = start; tick <= run_length(run); tick++) {
        for (int i = 0; i < 2; i++) {
            const Follower *follower = follower_at(run, tick, i);
            assert_true(follower->body.grounded && !follower->pose.walking);
            assert_near(vdistance(follower->body.pos, follower_at(run, start, i)->body.pos), 0, 0);
            assert_near(vdistance(follower->body.pos, leader_pos(run, tick)), 0, 2.4 * (i + 1));
        }
    }
}

TEST(followers_walk_in_file_without_stuttering) {
    g_autoptr(Run) run = play("", "60 right");
    for (int tick = 1; tick <= 60; tick++) {
        for (int i = 0; i < 2; i++) {
            assert_at(follower_at(run, tick, i)->body.pos, leader_pos(run, tick).x - 1.4 * (i + 1), 0, 0, 0.001);
            assert_true(follower_at(run, tick, i)->pose.walking);
        }
    }
    check_rest(run);
}

TEST(followers_keep_step_with_a_slight_tilt) {
    g_autoptr(Run) run = play("tuning: {walk_speed: 0.4}", "60 right");
    for (int tick = 3; tick <= 60; tick++) {
        assert_true(follower_at(run, tick, 0)->pose.walking && follower_at(run, tick, 1)->pose.walking);
    }
}

TEST(followers_jump_walls_gaps_and_ledges_themselves) {
    static const char *const SOLIDS[] = {
        FLOOR ", {min: [4, 0, -9], max: [4.5, 1, 9]}",
        FLOOR ", {min: [4, 0, -9], max: [40, 1.1, 9]}",
        "{min: [-9, -1, -9], max: [2.8, 0, 9]}, {min: [5.6, -1, -9], max: [40, 0, 9]}",
        "{min: [-9, -1, -9], max: [2.8, 0, 9]}, {min: [4.8, -1, -9], max: [40, 0.8, 9]}",
        "{min: [-9, -1, -9], max: [2.8, 0, 9]}, {min: [-9, -3, -9], max: [40, -2, 9]}",
    };
    for (size_t i = 0; i < COUNT(SOLIDS); i++) {
        g_autofree char *yaml = g_strdup_printf("solids: [%s]", SOLIDS[i]);
        g_autoptr(Run) run = play(yaml, "24 right\n1 right jump\n90 right");
        check_rest(run);
        assert_true(leader_pos(run, LAST).x > 11);
        assert_string_equal(ticks_where(run, was_put_back, NULL), "");
    }
}

TEST(followers_come_to_rest_wherever_the_leader_stops) {
    for (int height = 0; height < 8; height++) {
        for (int beyond = 0; beyond < 8; beyond++) {
            for (int ledge = 0; ledge < 2; ledge++) {
                float top = 0.5F + 0.4F * (float)height;
                Terrain terrain = {0};
                terrain_add(&terrain, FLOOR ",");
                add_box(&terrain, vec3(0.5F, 0, -9), vec3(ledge ? 9 : 0.6F, top, 9));
                g_autoptr(Run) run = terrain_run(&terrain, vec3(0, 0, 0), "");
                run->world->followers[0].body = *leader(run);
                *leader(run) = body_at(vec3(1.1F + 0.3F * (float)beyond, ledge ? top : 0, 0));
                check_rest(run);
            }
        }
    }
}

TEST(followers_wait_on_their_side_of_a_gap_or_cross_it_but_never_keep_falling_in) {
    for (int width = 1; width < 12; width++) {
        for (int beyond = 0; beyond < 8; beyond++) {
            Terrain terrain = {0};
            add_box(&terrain, vec3(-9, -1, -9), vec3(0, 0, 9));
            add_box(&terrain, vec3(0.4F * (float)width, -1, -9), vec3(20, 0, 9));
            g_autoptr(Run) run = terrain_run(&terrain, vec3(0, 0, 0), "");
            *leader(run) = body_at(vec3(0.4F * (float)(width + beyond), 0, 0));
            check_rest(run);
        }
    }
}

TEST(followers_change_nothing_else) {
    const char *yaml =
        BEETLE "ice: true\n"
               "solids: [" FLOOR ", {min: [-6, 0, -6], max: [-5, 9, 6]}, {min: [5, 0, -6], max: [6, 9, 6]},"
               " {min: [-6, 0, -6], max: [6, 9, -5]}, {min: [-6, 0, 5], max: [6, 9, 6]}]\n"
               "objects:\n"
               "- {type: push_rock, name: rock, at: [2, 0, 0]}\n"
               "- {type: push_rock, name: cube, at: [-2, 0, 0], mode: ice}\n"
               "- {type: plate, name: plate, at: [0, 0, 2]}\n"
               "- {type: gate, name: gate, at: [0, 0, -3], opens_with: [plate]}\n";
    for (uint32_t seed = 0; seed < seeds(4); seed++) {
        g_autoptr(Run) run = run_new(test_room(yaml), 0);
        g_autofree World *other = world_copy(run->game, run->world);
        g_autofree Events *events = events_new(run->game);
        uint32_t random = seed;
        TfInput input = {0};
        for (int tick = 0; tick < 2000; tick++) {
            random_input(&random, &input);
            other->followers[0].body = body_at(object_pos(run, LAST, "cube"));
            other->followers[1].body = body_at(vec3(0, 0, tick % 2 ? 2 : -3));
            run_tick(run, &input);
            world_step(run->game, other, &input, events);
            memcpy(other->followers, run->world->followers, sizeof other->followers);
            assert_true(world_hash(run->game, other) == world_hash(run->game, run->world));
        }
    }
}

RUN_TESTS(cmocka_unit_test(followers_walk_in_file_without_stuttering),
          cmocka_unit_test(followers_keep_step_with_a_slight_tilt),
          cmocka_unit_test(followers_jump_walls_gaps_and_ledges_themselves),
          cmocka_unit_test(followers_come_to_rest_wherever_the_leader_stops),
          cmocka_unit_test(followers_wait_on_their_side_of_a_gap_or_cross_it_but_never_keep_falling_in),
          cmocka_unit_test(followers_change_nothing_else))
