#include "sim/abilities/toss.h"
#include "support/abilities.h"
#include "support/run.h"

#define DASH "1 ability\n4\n1 ability\n"
#define ICICLE DASH
#define THING(type, at, more) "objects:\n- {type: " type ", name: it, at: [" at "], " more "}\n"
#define WALL_AT(x) "solids: [" FLOOR ", {min: [" #x ", 0, -60], max: [" #x ".02, 9, 60]}]\n"
#define LAKE \
    "solids: [{min: [-9, -3, -9], max: [1, 0, 9]}, {min: [9, -3, -9], max: [19, 0, 9]}]\n" THING("water", "5, -3, 0", \
                                                                                                 "size: [8, 2.8, 18]")

static const Boomerang *boomerang_at(const Run *run, int tick) {
    return boomerang_of(run->game, world_at(run, tick));
}

static bool boomerang_out(const Run *run, int tick, G_GNUC_UNUSED const void *with) {
    return boomerang_at(run, tick) != NULL;
}

TEST(a_toss_sends_the_boomerang_out_after_12_ticks_and_it_comes_back) {
    g_autoptr(Run) run = play("", TAP "100\n");
    assert_string_equal(ticks_in(run, "toss"), "12-38");
    assert_string_equal(ticks_where(run, boomerang_out, NULL), "24-77");
    assert_at(boomerang_at(run, 24)->pos, 7.5 * 0.075, 1, 0, 1e-5);
    assert_at(boomerang_at(run, 70)->pos, 7.31, 1, 0, 0.01);
}

TEST(the_boomerang_catches_up_with_a_leader_of_any_speed) {
    g_autoptr(Run) run = play("tuning: {walk_speed: 40}", TAP "100 left\n");
    assert_int_equal(count_ticks(ticks_of(run, "catch")), 1);
}

TEST(a_wall_turns_the_boomerang_back) {
    g_autoptr(Run) run = play(WALL_AT(4) THING("switch", "5.5, 0, 0", ""), TAP "100\n");
    assert_at(boomerang_at(run, first_tick(ticks_of(run, "clank")))->pos, 3.75, 1, 0, 1e-3);
    assert_string_equal(ticks_active(run, "it"), "");
}

TEST(halt_holds_the_boomerang_once_if_it_is_unlocked) {
    g_autoptr(Run) run = play("", TAP "20\n100 ability\n1\n30 ability\n");
    assert_at(boomerang_at(run, 131)->pos, 7.31, 1, 0, 0.01);
    assert_string_equal(ticks_of(run, "catch"), "139");
    g_autoptr(Run) locked = play("abilities: [toss]", TAP "20\n50 ability\n");
    assert_string_equal(ticks_of(locked, "catch"), "78");
}

TEST(the_boomerang_can_snap_to_eight_directions) {
    g_autoptr(Run) run = play("", "@aim eight\n1 stick=1,0.6\n" TAP "59\n");
    assert_at(vsub(boomerang_at(run, LAST)->pos, leader_pos(run, LAST)), 5.167, 1, 5.167, 0.01);
}

TEST(a_flight_rises_towards_1_at_half_speed_for_240_ticks) {
    g_autoptr(Run) run = play("", "340 ability right\n");
    assert_string_equal(ticks_in(run, "fly"), "20-259");
    assert_near(leader_pos(run, 20).y, 0.05, 1e-6);
    assert_near(leader_pos(run, 259).y, 1, 1e-4);
    assert_near(leader_speed(run, 100, 200), 3.25, 1e-3);
    assert_at(world_at(run, 100)->followers[1].body.pos, leader_pos(run, 100).x, leader_pos(run, 100).y, 0, 0);
}

TEST(a_flight_needs_a_second_member) {
    g_autoptr(Run) run = play("party: [bee]", "40 ability\n");
    assert_string_equal(ticks_in(run, "free"), "1-40");
    assert_string_equal(refusal(run, 20, TF_ABILITY), "alone");
}

TEST(a_flight_can_begin_for_6_ticks_after_a_jump_and_not_again_in_the_air) {
    g_autoptr(Run) early = play("", "14 ability\n1 ability jump\n10 ability\n");
    assert_string_equal(ticks_in(early, "fly"), "20-25");
    g_autoptr(Run) late = play("", "13 ability\n1 ability jump\n10 ability\n");
    assert_string_equal(refusal(late, 20, TF_ABILITY), "airborne");
    g_autoptr(Run) again = play("spawn: [0, 50, 0]", "25 ability\n1\n60 ability\n");
    assert_string_equal(ticks_in(again, "fly"), "20-25");
}

TEST(a_second_press_within_the_wind_up_is_a_hop_and_then_a_dash) {
    for (int wait = 1; wait <= 16; wait++) {
        g_autoptr(Run) run = play(BEETLE, "");
        play_on(run, "1 ability\n%d\n1 ability\n30\n", wait);
        assert_int_equal(first_tick(ticks_in(run, "dash")), wait < 15 ? wait + 17 : 0);
    }
}

TEST(a_dash_runs_at_12_5_and_steers_slowly) {
    g_autoptr(Run) run = play(BEETLE, DASH "30\n28 up\n200 up\n");
    assert_near(leader_speed(run, 25, 35), 12.5, 1e-3);
    assert_near(world_at(run, 64)->player.heading.x, 0.73, 0.03);
    assert_true(run->world->player.heading.z > 0.99);
}

TEST(a_wall_jump_or_ability_ends_a_dash_and_does_nothing_else) {
    g_autoptr(Run) wall = play(BEETLE WALL_AT(9), DASH "90\n");
    assert_at(leader_pos(wall, LAST), 8.5, 0, 0, 0);
    assert_string_equal(ticks_in(wall, "dash"), "21-61");
    g_autoptr(Run) jump = play(BEETLE, DASH "30\n1 jump\n30\n");
    assert_string_equal(ticks_in(jump, "dash"), "21-36");
    assert_string_equal(ticks_of(jump, "jump"), "");
    g_autoptr(Run) ability = play(BEETLE, DASH "30\n12 ability\n30\n");
    assert_string_equal(ticks_in(ability, "free"), "1 37-78");
}

TEST(a_dash_slides_along_a_wall_that_it_only_grazes) {
    g_autoptr(Run) run = play(BEETLE WALL_AT(2), "1 stick=0.3,1\n" DASH "90\n");
    assert_true(leader_is(run->world, IS_DASHING));
}

TEST(any_horn_cuts_grass_and_only_a_horn_dash_breaks_a_rock) {
    g_autoptr(Run) grass = play(BEETLE "abilities: [slash, dash]\n" THING("grass", "6, 0, 0", ""), DASH "90\n");
    assert_true(object_at(grass, LAST, "it")->active && leader_is(grass->world, IS_DASHING));
    g_autoptr(Run) plain =
        play(BEETLE "abilities: [slash, dash]\n" THING("breakable_rock", "6, 0, 0", ""), DASH "90\n" TAP "40\n");
    assert_at(leader_pos(plain, LAST), 4, 0, 0, 0);
    g_autoptr(Run) horn = play(BEETLE THING("breakable_rock", "6, 0, 0", ""), DASH "90\n");
    assert_int_equal(count_ticks(ticks_of(horn, "break:it")), 1);
    assert_true(leader_pos(horn, LAST).x > 12);
}

TEST(a_dig_sinks_for_55_ticks_and_comes_up_on_release) {
    g_autoptr(Run) run = play(BEETLE, "134 ability right\n5\n");
    assert_string_equal(ticks_in(run, "burrow"), "20-74");
    assert_string_equal(ticks_in(run, "dig"), "75-134");
    assert_near(leader_speed(run, 20, 74), 0, 0);
    assert_near(leader_speed(run, 75, 134), 6.5 / 1.5, 1e-3);
}

TEST(hard_ground_cannot_be_dug_and_ends_a_dig) {
    const char *room =
        BEETLE "solids: [{min: [-9, -1, -9], max: [2, 0, 9]}, {min: [2, -1, -9], max: [30, 0, 9], surface: no_dig}]";
    g_autoptr(Run) run = play(room, "80 ability\n60 ability right\n3\n20 ability\n");
    assert_string_equal(ticks_in(run, "dig"), "75-108");
    assert_string_equal(ticks_in(run, "slash"), "");
    assert_string_equal(refusal(run, LAST, TF_ABILITY), "no_dig");
}

TEST(a_dig_goes_on_inside_a_keep_dig_or_a_dig_wall) {
    const char *rooms[] = {BEETLE THING("keep_dig", "3, 0, 0", "size: [2, 2, 9]"),
                           BEETLE THING("dig_wall", "3, 0, 0", "size: [2, 2, 9]")};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_autoptr(Run) run = play(rooms[i], "80 ability\n40 ability right\n20\n3 ability\n20\n30 right\n");
        assert_string_equal(ticks_in(run, "dig"), "75-186");
        assert_string_equal(ticks_in(run, "slash"), "");
    }
}

TEST(coming_up_inside_a_dig_spot_uncovers_it) {
    g_autoptr(Run) run = play(BEETLE THING("dig_spot", "0, 0, 0", ""), "40 ability\n30\n100 ability\n1\n");
    assert_string_equal(ticks_of(run, "uncover:it"), "171");
}

TEST(a_freeze_is_a_volume_2_ahead_for_15_ticks) {
    g_autoptr(Run) run = play(MOTH THING("switch", "3.4, 0, 0", ""), TAP "40\n");
    assert_string_equal(ticks_in(run, "freeze"), "12-36");
    assert_string_equal(ticks_of(run, "on:it"), "12");
    assert_non_null(effect_read(run->game, world_at(run, 25), &FREEZE_ABILITY));
    assert_null(effect_read(run->game, world_at(run, 26), &FREEZE_ABILITY));
    g_autoptr(Run) far = play(MOTH "abilities: [freeze]\n" THING("switch", "3.6, 0, 0", ""), TAP "40\n");
    assert_string_equal(ticks_in(far, "freeze"), "12-17");
    assert_string_equal(ticks_active(far, "it"), "");
}

TEST(a_second_press_within_25_ticks_is_an_icicle) {
    for (int wait = 1; wait <= 26; wait++) {
        g_autoptr(Run) run = play(MOTH, "");
        play_on(run, "1 ability\n%d\n1 ability\n40\n", wait);
        assert_int_equal(count_ticks(ticks_in(run, "icicle")), wait < 25 ? 32 : 0);
    }
}

TEST(an_icicle_makes_a_floe_on_water_that_can_be_walked_on) {
    g_autoptr(Run) run = play(MOTH LAKE, ICICLE "80\n28 right\n" ICICLE "80\n28 right\n" ICICLE "80\n50 right\n");
    assert_at(object_pos(run, LAST, "it/1"), 2, -0.65, 0, 1e-5);
    assert_int_equal(count_ticks(ticks_of(run, "floe")), 3);
    assert_string_equal(ticks_of(run, "respawn"), "");
    assert_true(leader_pos(run, LAST).x > 11);
}

TEST(an_icicle_on_land_or_on_a_floe_makes_none) {
    g_autoptr(Run) run = play(MOTH LAKE, ICICLE "80\n" ICICLE "80\n1 left\n" ICICLE "80\n");
    assert_int_equal(count_ticks(ticks_of(run, "floe")), 1);
    assert_int_equal(count_ticks(ticks_of(run, "icicle_break")), 2);
}

TEST(an_icicle_on_warm_water_makes_none) {
    g_autoptr(Run) run = play(MOTH "solids: [{min: [-9, -3, -9], max: [1, 0, 9]}]\n" THING(
                                  "water", "5, -3, 0", "size: [8, 2.8, 18], warm: true"),
                              ICICLE "80\n28 right\n");
    assert_string_equal(ticks_of(run, "floe"), "");
    assert_int_equal(count_ticks(ticks_of(run, "respawn")), 1);
}

TEST(floes_on_tiled_water_form_edge_to_edge) {
    g_autoptr(Run) run = play(MOTH "solids: [{min: [-9, -3, -9], max: [1, 0, 9]}]\n" THING(
                                  "water", "5, -3, 0", "size: [8, 2.8, 16], tiled: true"),
                              ICICLE "80\n28 right\n" ICICLE "80\n");
    assert_at(object_pos(run, LAST, "it/1"), 2.5, -0.65, -0.5, 1e-5);
    assert_at(object_pos(run, LAST, "it/2"), 5.5, -0.65, -0.5, 1e-5);
}

TEST(an_icicle_falls_under_a_low_ceiling) {
    g_autoptr(Run) run =
        play(MOTH "solids: [" FLOOR
                  ", {min: [-9, 2.5, -9], max: [9, 3, 9]}]\n" THING("switch", "2, 0, 0", "size: [1, 0.2, 1]"),
             ICICLE "80\n");
    assert_true(object_at(run, LAST, "it")->active);
}

TEST(water_and_spikes_send_the_leader_back_and_the_shield_crosses_only_spikes) {
    g_autoptr(Run) spikes = play(MOTH THING("spikes", "3, 0, 0", ""), "20 ability\n90 ability right\n1\n");
    assert_near(leader_pos(spikes, LAST).x, 6.5, 1e-3);
    play_on(spikes, "20 left\n");
    assert_int_equal(count_ticks(ticks_of(spikes, "respawn")), 1);
    g_autoptr(Run) water = play(MOTH LAKE, "20 ability\n32 ability right\n");
    assert_int_equal(count_ticks(ticks_of(water, "respawn")), 1);
}

TEST(a_respawn_volume_gives_its_point_or_where_the_leader_stood) {
    g_autoptr(Run) run =
        play(THING("respawn", "4, 0, 0", "") "- {type: respawn, name: b, at: [4, 0, 9], point: [0, 0, 0]}",
             "36 right\n30\n");
    assert_at(run->world->player.respawn, 3.9, 0, 0, 1e-4);
    play_on(run, "70 up\n");
    assert_at(run->world->player.respawn, 0, 0, 0, 0);
}

TEST(an_event_does_not_let_the_leader_fall_through_water) {
#define POOL "on_enter: [{wait: 90}]\nspawn: [0, 2, 0]\nobjects: [{type: water, name: pool, at: [0, -2, 0]}]\n"
    g_autoptr(Run) deep = play(POOL "solids: [{min: [4, -1, -4], max: [9, 0, 4]}]", "40\n");
    int splash = first_tick(ticks_of(deep, "splash"));
    assert_in_range(splash, 2, 40);
    assert_near(leader_pos(deep, splash - 1).y, -1.8, 0.2);
    g_autoptr(Run) wading = play(POOL "solids: [{min: [-9, -2, -4], max: [9, -1, 4]}]", "85\n");
    assert_string_equal(ticks_of(wading, "splash"), "");
}

TEST(a_respawn_never_ends_in_a_solid_or_a_hazard) {
    g_autoptr(Run) run =
        play(THING("spikes", "0, 0, 0", "size: [9, 1, 9]") "- {type: grass, name: b, at: [0, 0, 0]}", "60\n");
    assert_true(count_ticks(ticks_of(run, "respawn")) <= 1);
    g_autoptr(Run) bare = play(THING("spikes", "0, 0, 0", "size: [9, 1, 9]"), "60\n");
    assert_string_equal(ticks_of(bare, "respawn"), "1");
    check_invariants(bare->game, bare->world);
}

TEST(the_submarine_floats_dives_and_glides_to_a_stop) {
    g_autoptr(Run) run = play("on_enter: [{submarine: true}]\n" LAKE, "70 right\n1 ability\n9\n1 ability\n300\n");
    assert_near(leader_speed(run, 50, 70), 5 / 1.8, 1e-3);
    assert_string_equal(ticks_in(run, "dive"), "72-81");
    assert_near(leader_pos(run, LAST).x - leader_pos(run, 70).x, 1.8, 0.02);
    assert_near(leader_speed(run, 350, 380), 0, 0);
    assert_near(leader_pos(run, LAST).y, -0.2, 1e-4);
    assert_string_equal(ticks_of(run, "respawn"), "");
}

TEST(jump_to_takes_the_party_one_after_another) {
    g_autoptr(Run) run = play(WALL_AT(6) "on_enter: [{jump_to: [12, 0, 5], height: 4}]", "120\n");
    assert_string_equal(ticks_in(run, "jump_to"), "1-89");
    assert_at(leader_pos(run, 27), 6, 2, 2.5, 1e-4);
    assert_at(world_at(run, 45)->followers[0].body.pos, 6, 2, 2.5, 1e-4);
    assert_at(leader_pos(run, LAST), 12, 0, 5, 0);
}

TEST(a_conveyor_carries_and_a_pusher_pushes_unless_the_leader_flies) {
    const char *rooms[] = {
        THING("conveyor", "0, 0, 0", "size: [30, 3, 4]") "- {type: conveyor, name: b, at: [0, 0, 0]}",
        THING("pusher", "-1, 0, 0", "size: [30, 3, 4]")};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_autoptr(Run) run = play(rooms[i], "60\n60 ability\n");
        assert_at(leader_pos(run, 60), 3, 0, 0, 1e-4);
        assert_near(leader_speed(run, 81, 120), 0, 0);
    }
}

TEST(a_switch_latches_toggles_or_times_out) {
    const char *twice = TAP "50\n1 ability\n200\n";
    g_autoptr(Run) latch = play(BEETLE THING("switch", "2, 0, 0", ""), twice);
    assert_string_equal(ticks_active(latch, "it"), "27-262");
    g_autoptr(Run) toggle = play(BEETLE THING("switch", "2, 0, 0", "mode: toggle"), twice);
    assert_string_equal(ticks_active(toggle, "it"), "27-77");
    g_autoptr(Run) timed = play(BEETLE THING("switch", "2, 0, 0", "mode: timed, ticks: 60"), twice);
    assert_string_equal(ticks_active(timed, "it"), "27-137");
}

/* After a cancel and its cooldowns, the leader must be just like one who was put there and never used an ability. */
static void check_cancel(const Game *game, const World *from, Events *events) {
    g_autofree World *world = world_copy(game, from);
    Sim sim = sim_begin(game, world, &(TfInput){0}, events);
    bool submarine = leader_is(world, IS_SUBMARINE);
    cancel_action(&sim);
    assert_int_equal(world->player.state, submarine ? STATE_SUBMARINE : STATE_FREE);
    for (int tick = 0; tick < 60; tick++) {
        world_step(game, world, &(TfInput){0}, events);
        for (uint32_t i = 0; i < events->count; i++) {
            assert_int_equal(events->items[i].kind, EVENT_LAND);
        }
        check_invariants(game, world);
    }
    const Player *got = &world->player;
    Player want = {.body = got->body,
                   .pose = got->pose,
                   .heading = got->heading,
                   .velocity = got->velocity,
                   .state = got->state,
                   .age = submarine ? got->age : 0,
                   .fly_window = NONE,
                   .kinds = got->kinds,
                   .quick = got->quick,
                   .strike = got->strike,
                   .caught = got->caught,
                   .safe_ticks = got->safe_ticks};
    assert_true(got->body.grounded);
    assert_memory_equal(got, &want, sizeof want);
    for (uint32_t at = sizeof(World); at < game->layout.variables; at++) {
        assert_int_equal(*WORLD_READ(world, char, at), 0);
    }
}

TEST(cancel_action_leaves_nothing_behind_from_any_tick_of_any_ability) {
    const char *parties[] = {"", BEETLE, MOTH, "on_enter: [{submarine: true}]\n"};
    const char *inputs[] = {"1 ability\n20\n70 ability\n20\n", DASH "60\n", "80 ability\n190 ability right\n"};
    uint64_t seen = 0;
    for (size_t i = 0; i < COUNT(parties) * COUNT(inputs); i++) {
        g_autofree char *room =
            g_strconcat(parties[i / COUNT(inputs)], THING("dig_wall", "9, 0, 0", "size: [3, 3, 9]"), NULL);
        g_autoptr(Run) run = play(room, inputs[i % COUNT(inputs)]);
        g_autofree Events *events = events_new(run->game);
        for (int tick = 1; tick <= run_length(run); tick++) {
            seen |= state_bit(world_at(run, tick)->player.state);
            check_cancel(run->game, world_at(run, tick), events);
        }
    }
    assert_int_equal(seen, every_state() & ~state_bit(STATE_JUMP_TO));
}

TEST(coming_up_uncovers_a_dig_spot_that_is_touched_within_6_ticks) {
    /* The leader walks 0.65 in those ticks, and touches a spot from 1.25 away. */
    g_autoptr(Run) near = play(BEETLE THING("dig_spot", "1.88, 0, 0", ""), "80 ability\n20 right\n");
    assert_string_equal(ticks_of(near, "uncover:it"), "86");
    g_autoptr(Run) far = play(BEETLE THING("dig_spot", "1.92, 0, 0", ""), "80 ability\n20 right\n");
    assert_string_equal(ticks_of(far, "uncover:it"), "");
    g_autoptr(Run) unsunk = play(BEETLE THING("dig_spot", "0, 0, 0", ""), "60 ability\n20\n");
    assert_string_equal(ticks_of(unsunk, "uncover:it"), "");
}

RUN_TESTS(cmocka_unit_test(coming_up_uncovers_a_dig_spot_that_is_touched_within_6_ticks),
          cmocka_unit_test(a_toss_sends_the_boomerang_out_after_12_ticks_and_it_comes_back),
          cmocka_unit_test(the_boomerang_catches_up_with_a_leader_of_any_speed),
          cmocka_unit_test(a_wall_turns_the_boomerang_back),
          cmocka_unit_test(halt_holds_the_boomerang_once_if_it_is_unlocked),
          cmocka_unit_test(the_boomerang_can_snap_to_eight_directions),
          cmocka_unit_test(a_flight_rises_towards_1_at_half_speed_for_240_ticks),
          cmocka_unit_test(a_flight_needs_a_second_member),
          cmocka_unit_test(a_flight_can_begin_for_6_ticks_after_a_jump_and_not_again_in_the_air),
          cmocka_unit_test(a_second_press_within_the_wind_up_is_a_hop_and_then_a_dash),
          cmocka_unit_test(a_dash_runs_at_12_5_and_steers_slowly),
          cmocka_unit_test(a_wall_jump_or_ability_ends_a_dash_and_does_nothing_else),
          cmocka_unit_test(a_dash_slides_along_a_wall_that_it_only_grazes),
          cmocka_unit_test(any_horn_cuts_grass_and_only_a_horn_dash_breaks_a_rock),
          cmocka_unit_test(a_dig_sinks_for_55_ticks_and_comes_up_on_release),
          cmocka_unit_test(hard_ground_cannot_be_dug_and_ends_a_dig),
          cmocka_unit_test(a_dig_goes_on_inside_a_keep_dig_or_a_dig_wall),
          cmocka_unit_test(coming_up_inside_a_dig_spot_uncovers_it),
          cmocka_unit_test(a_freeze_is_a_volume_2_ahead_for_15_ticks),
          cmocka_unit_test(a_second_press_within_25_ticks_is_an_icicle),
          cmocka_unit_test(an_icicle_makes_a_floe_on_water_that_can_be_walked_on),
          cmocka_unit_test(an_icicle_on_land_or_on_a_floe_makes_none),
          cmocka_unit_test(an_icicle_on_warm_water_makes_none),
          cmocka_unit_test(floes_on_tiled_water_form_edge_to_edge),
          cmocka_unit_test(an_icicle_falls_under_a_low_ceiling),
          cmocka_unit_test(water_and_spikes_send_the_leader_back_and_the_shield_crosses_only_spikes),
          cmocka_unit_test(a_respawn_volume_gives_its_point_or_where_the_leader_stood),
          cmocka_unit_test(an_event_does_not_let_the_leader_fall_through_water),
          cmocka_unit_test(a_respawn_never_ends_in_a_solid_or_a_hazard),
          cmocka_unit_test(the_submarine_floats_dives_and_glides_to_a_stop),
          cmocka_unit_test(jump_to_takes_the_party_one_after_another),
          cmocka_unit_test(a_conveyor_carries_and_a_pusher_pushes_unless_the_leader_flies),
          cmocka_unit_test(a_switch_latches_toggles_or_times_out),
          cmocka_unit_test(cancel_action_leaves_nothing_behind_from_any_tick_of_any_ability))
