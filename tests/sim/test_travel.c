#include "support/run.h"

#define PAIR "tests/games/pair"
#define TO_CAVE "29 right\n40\n"

static Run *play_pair(const char *inputs) {
    Run *run = run_new(test_game(PAIR), 0);
    play_on(run, "%s", inputs);
    return run;
}

static const char *room_at(const Run *run, int tick) {
    return game_text(run->game, world_room(run->game, world_at(run, tick))->name);
}

/* The first that a lone room's steps name. */
static int32_t counter(const Run *run) {
    return world_variable(run->game, run->world, VARIABLE_BERRIES + 1);
}

static void assert_stands(Vec3 pos, float x, float z) {
    assert_at(pos, x, 0, z, 0.01F);
}

static void walk_until_door(Run *run, const char *direction) {
    for (int tick = 0; tick < 300 && !run->world->travel.leaving; tick++) {
        play_on(run, "1 %s", direction);
    }
    assert_true(run->world->travel.leaving);
    play_on(run, "30");
}

TEST(a_door_fades_out_and_in_and_the_party_arrives_clear_of_the_other) {
    g_autoptr(Run) run = play_pair(TO_CAVE);
    assert_string_equal(ticks_of(run, "door:east"), "28");
    assert_string_equal(ticks_in(run, "event"), "28-57");
    assert_string_equal(room_at(run, 42), "yard");
    assert_string_equal(room_at(run, 43), "cave");
    assert_stands(leader_pos(run, LAST), 31.5F, 0);
    assert_int_equal(world_variable(run->game, world_at(run, 43), VARIABLE_BERRIES + 1), 1);
}

TEST(pausing_waits_120_ticks_after_arriving) {
    g_autoptr(Run) run = play_pair("29 right\n132\n1 pause");
    assert_false(run->world->paused);
    play_on(run, "1\n1 pause");
    assert_true(run->world->paused);
}

TEST(a_jump_door_ignores_a_touch_and_can_lead_to_any_object) {
    g_autoptr(Run) run = play_pair("36 up\n5");
    assert_string_equal(ticks_in(run, "event"), "");
    play_on(run, "1 jump\n40");
    assert_string_equal(room_at(run, LAST), "cave");
    assert_stands(leader_pos(run, LAST), 36, 5);
}

TEST(a_door_that_the_party_arrives_in_waits_until_it_has_stepped_out) {
    g_autoptr(Run) run = play("objects: [{type: door, name: d, at: [0, 0, 0], to: room}]", "60\n20 right");
    assert_int_equal(run->world->visits, 1);
    walk_until_door(run, "left");
    play_on(run, "200");
    assert_int_equal(run->world->visits, 2);
    assert_stands(leader_pos(run, LAST), 0, 0);
}

TEST(a_warp_to_here_enters_the_room_again_whatever_its_name) {
    g_autoptr(Run) run = play("help: {warp: here}", "30 right\n1 help\n40");
    assert_int_equal(run->world->visits, 2);
    assert_stands(leader_pos(run, LAST), 0, 0);
}

TEST(a_doorway_far_along_a_wall_is_left_by_its_thin_side) {
    g_autoptr(Run) run = play("objects: [{type: door, name: d, at: [30, 0, 5], size: [4, 3, 1], to: room}]\n"
                              "help: {warp: room, entrance: d}",
                              "1 help\n40");
    assert_stands(leader_pos(run, LAST), 30, 3.5F);
}

TEST(persistent_objects_and_their_parts_keep_their_state_and_others_reset) {
    g_autoptr(Run) run = play_pair("10 left\n1 ability\n120\n10 right\n12 down\n1 ability\n120\n12 up");
    Vec3 kept = object_pos(run, LAST, "kept");
    assert_true(kept.x < -4 && object_pos(run, LAST, "loose").z < -4);
    walk_until_door(run, "right");
    walk_until_door(run, "left");
    assert_string_equal(room_at(run, LAST), "yard");
    assert_stands(object_pos(run, LAST, "kept"), kept.x, kept.z);
    assert_stands(object_pos(run, LAST, "loose"), 0, -3);
    assert_true(object_def(run->game, run->world, object_named(run->game, run->world, "pond/1"))->persistent);
}

TEST(a_persistent_rock_that_was_left_in_motion_finishes_its_move) {
    const char *modes[] = {"", ", mode: ice"};
    for (size_t i = 0; i < COUNT(modes); i++) {
        g_autofree char *room =
            g_strdup_printf(BEETLE "ice: true\nsolids: [" FLOOR ", {min: [20, 0, -5], max: [21, 3, 5]}]\n"
                                   "objects: [{type: push_rock, name: r, at: [2.5, 0, 0], persistent: true%s}]",
                            modes[i]);
        g_autoptr(Run) stays = play(room, TAP "400");
        g_autoptr(Run) leaves = play(room, TAP "25");
        float left_at = object_pos(leaves, LAST, "r").x;
        Sim sim = sim_begin(leaves->game, leaves->world, &(TfInput){0}, NULL);
        travel_start(&sim, 0, vec3(-9, 0, 0), NONE);
        play_on(leaves, "400");
        assert_true(left_at > 2.6F && left_at < object_pos(stays, LAST, "r").x - 0.1F);
        assert_stands(object_pos(leaves, LAST, "r"), object_pos(stays, LAST, "r").x, 0);
    }
}

TEST(the_submarine_stays_boarded) {
    g_autoptr(Run) run = play("objects: [{type: trigger, name: t, at: [0, 0, 0], steps: "
                              "[{submarine: true}, {warp: room, at: [9, 0, 2]}]}]",
                              "60");
    assert_stands(leader_pos(run, LAST), 9, 2);
    assert_int_equal(run->world->player.state, STATE_SUBMARINE);
}

TEST(after_a_warp_come_on_enter_and_the_rest_of_its_own_list_with_no_speaker) {
    g_autoptr(Run) run = play("on_enter: {if: n, then: Welcome.}\n"
                              "objects:\n"
                              "- type: npc\n  name: guide\n  at: [1, 0, 0]\n  say:\n"
                              "  - {if: true, then: [{set: {n: 1}}, {warp: room, at: [9, 0, 0]}, We made it.]}\n"
                              "  - set: {n: 99}\n",
                              "5\n1 jump\n40");
    assert_string_equal(line_at(run, LAST), "Welcome.");
    play_on(run, "1 jump\n1");
    assert_string_equal(line_at(run, LAST), "We made it.");
    assert_int_equal(run->world->script.dialogue.speaker, NONE);
    play_on(run, "1 jump\n1");
    assert_string_equal(ticks_in(run, "field"), "1-5 49-50");
    assert_int_equal(counter(run), 1);
}

TEST(a_trigger_starts_on_each_entry_or_only_once) {
    for (int once = 0; once < 2; once++) {
        g_autofree char *room =
            g_strdup_printf("objects: [{type: trigger, name: t, at: [3, 0, 0], once: %s, steps: {set: {n: n + 1}}}]",
                            once ? "true" : "false");
        g_autoptr(Run) run = play(room, "30 right\n30\n30 left\n30 right");
        assert_int_equal(counter(run), once ? 1 : 2);
    }
}

TEST(another_party_has_its_own_abilities_and_jump) {
    g_autoptr(Run) run = play_files(PAIR, PAIR "/ledge.inputs");
    assert_string_equal(room_at(run, 0), "cave");
    assert_int_equal(count_ticks(ticks_of(run, "goal")), 1);
    play_on(run, "30\n1 ability\n60\n40 ability\n60\n1 switch\n30\n1 ability\n120\n100 ability");
    const char *states[] = {"slash", "fly", "toss", "dig"};
    for (size_t i = 1; i < COUNT(states); i++) {
        assert_in_range(first_tick(ticks_in(run, states[i - 1])), 1, first_tick(ticks_in(run, states[i])) - 1);
    }
    assert_int_equal(run->world->party.count, 2);
}

TEST(random_play_across_rooms_keeps_the_invariants) {
    g_autofree Game *game = test_game(PAIR);
    g_autofree Events *events = events_new(game);
    uint32_t trips = 0;
    for (uint32_t seed = 1; seed <= 10; seed++) {
        g_autofree World *world = world_new(game, seed);
        uint32_t random = seed;
        TfInput input = {0};
        for (int tick = 0; tick < 3000; tick++) {
            random_input(&random, &input);
            world_step(game, world, &input, events);
            check_invariants(game, world);
        }
        trips += world->visits - 1;
    }
    assert_true(trips >= 3);
}

TEST(a_warp_ends_whatever_ran_it_or_runs_beside_it) {
    g_autoptr(Run) run = play("events: {first: {run: second}, second: [{wait: 3}, {warp: room, at: [9, 0, 0]}]}\n"
                              "help: [{together: [{run: first}, [{wait: 5}, {set: {n: 1}}]]}, {set: {n: 2}}]",
                              "1 help\n100");
    assert_stands(leader_pos(run, LAST), 9, 0);
    assert_int_equal(counter(run), 0);
    assert_int_equal(world_mode(run->world), MODE_FIELD);
}

RUN_TESTS(cmocka_unit_test(a_door_fades_out_and_in_and_the_party_arrives_clear_of_the_other),
          cmocka_unit_test(pausing_waits_120_ticks_after_arriving),
          cmocka_unit_test(a_jump_door_ignores_a_touch_and_can_lead_to_any_object),
          cmocka_unit_test(a_door_that_the_party_arrives_in_waits_until_it_has_stepped_out),
          cmocka_unit_test(a_warp_to_here_enters_the_room_again_whatever_its_name),
          cmocka_unit_test(a_doorway_far_along_a_wall_is_left_by_its_thin_side),
          cmocka_unit_test(persistent_objects_and_their_parts_keep_their_state_and_others_reset),
          cmocka_unit_test(a_persistent_rock_that_was_left_in_motion_finishes_its_move),
          cmocka_unit_test(the_submarine_stays_boarded),
          cmocka_unit_test(after_a_warp_come_on_enter_and_the_rest_of_its_own_list_with_no_speaker),
          cmocka_unit_test(a_trigger_starts_on_each_entry_or_only_once),
          cmocka_unit_test(another_party_has_its_own_abilities_and_jump),
          cmocka_unit_test(random_play_across_rooms_keeps_the_invariants),
          cmocka_unit_test(a_warp_ends_whatever_ran_it_or_runs_beside_it))
