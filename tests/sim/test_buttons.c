/* Each condition of each button, made to fail alone. */
#include "sim/abilities/toss.h"
#include "sim/objects/nearby.h"
#include "support/run.h"

#define NPC(more) "objects: [{type: npc, name: ant, at: [1, 0, 0], say: Hello.," more "}]\n"
#define RAMP "solids: [{vertices: [[-20, -10, -20], [-20, -10, 20], [20, 10, 0]], triangles: [[0, 1, 2]]}]\n"

/* The last tick of the inputs is refused for this reason; "" means that it is accepted. */
static void check_last(const char *room, const char *inputs, TfKey key, const char *why) {
    g_autoptr(Run) run = play(room, inputs);
    assert_string_equal(refusal(run, LAST, key), why);
}

TEST(help_needs_its_ability) {
    check_last("", "1 help\n", TF_HELP, "");
    check_last("abilities: []", "1 help\n", TF_HELP, "locked");
}

TEST(help_needs_the_ground) {
    check_last("", "1 jump\n12\n1 help\n", TF_HELP, "airborne");
}

TEST(help_waits_for_a_switch) {
    check_last("", "1 switch\n13\n1 help\n", TF_HELP, "switching");
    check_last("", "1 switch\n14\n1 help\n", TF_HELP, "");
}

TEST(help_waits_for_an_action_and_its_cooldown) {
    check_last(BEETLE, TAP "23\n1 help\n", TF_HELP, "action");
    check_last(BEETLE, TAP "28\n1 help\n", TF_HELP, "action_cooldown");
    check_last(BEETLE, TAP "29\n1 help\n", TF_HELP, "");
}

TEST(help_waits_for_the_jump_cooldown) {
    const char *low = "solids: [" FLOOR ", {min: [-5, 2.05, -5], max: [5, 3, 5]}]";
    check_last(low, "1 jump\n8\n1 help\n", TF_HELP, "jump_cooldown");
    check_last(low, "1 jump\n9\n1 help\n", TF_HELP, "");
}

TEST(help_is_refused_while_walking_downhill) {
    check_last(RAMP, "9 left\n1 left help\n", TF_HELP, "descending");
    check_last(RAMP, "9 right\n1 right help\n", TF_HELP, "");
}

TEST(help_is_the_nearest_npcs_or_else_the_rooms) {
    g_autoptr(Run) npc = play("help: A field.\n" NPC("help: An ant."), "1 help\n");
    assert_string_equal(ticks_of(npc, "help:ant"), "1");
    assert_string_equal(line_at(npc, 1), "An ant.");
    g_autoptr(Run) room = play("help: A field.\n" NPC(""), "1 help\n");
    assert_string_equal(ticks_of(room, "help"), "1");
    assert_string_equal(line_at(room, 1), "A field.");
}

TEST(help_is_spoken_by_the_beetle_or_without_him_by_the_leader) {
    g_autoptr(Run) all = play("", "1 help\n");
    assert_string_equal(
        game_text(all->game, game_member(all->game, ACTOR_MEMBER - all->world->script.dialogue.speaker)->name),
        "beetle");
    g_autoptr(Run) two = play("party: [moth, bee]", "1 help\n");
    assert_int_equal(ACTOR_MEMBER - two->world->script.dialogue.speaker, two->world->party.order[0]);
}

TEST(help_hides_the_berry_counter) {
    g_autoptr(Run) run = play("", "1 hud\n1 help\n");
    assert_true(run->world->hud.ticks > 0);
    assert_int_equal(run->world->hud.berry_ticks, 0);
}

TEST(help_beats_switch_beats_pause) {
    check_last("", "1 help switch pause\n", TF_SWITCH, "help_first");
    check_last("", "1 help switch pause\n", TF_PAUSE, "help_first");
    check_last("abilities: []", "1 help switch pause\n", TF_SWITCH, "");
    check_last("abilities: []", "1 help switch pause\n", TF_PAUSE, "switch_first");
    check_last("", "1 switch\n1\n1 help switch pause\n", TF_PAUSE, "");
}

TEST(a_switch_needs_the_ground) {
    check_last("", "1 jump\n1 switch\n", TF_SWITCH, "airborne");
}

TEST(a_switch_waits_for_an_action_but_not_its_cooldown) {
    check_last(BEETLE, TAP "23\n1 switch\n", TF_SWITCH, "action");
    check_last(BEETLE, TAP "24\n1 switch\n", TF_SWITCH, "");
}

TEST(a_switch_waits_for_the_last_one) {
    check_last("", "1 switch\n13\n1 switch\n", TF_SWITCH, "switching");
    check_last("", "1 switch\n14\n1 switch\n", TF_SWITCH, "");
}

TEST(a_party_of_one_takes_the_switch_and_does_nothing) {
    g_autoptr(Run) run = play("party: [bee]", "1 switch pause\n");
    assert_string_equal(ticks_of(run, "switch"), "");
    assert_string_equal(refusal(run, 1, TF_PAUSE), "switch_first");
}

TEST(pause_needs_the_ground) {
    check_last("", "1 jump\n1 pause\n", TF_PAUSE, "airborne");
}

TEST(pause_waits_10_ticks_after_a_cancelled_action) {
    check_last("", "1 help\n1 jump\n7\n1 pause\n", TF_PAUSE, "pause_cooldown");
    check_last("", "1 help\n1 jump\n8\n1 pause\n", TF_PAUSE, "");
}

TEST(pause_ends_the_ticks_input_and_stops_the_world) {
    g_autoptr(Run) run = play("", "1 right pause jump ability hud\n30 right\n1 pause\n1 right\n");
    assert_string_equal(ticks_in(run, "paused"), "1-31");
    assert_string_equal(refusal(run, 1, TF_JUMP), "paused");
    assert_string_equal(refusal(run, 1, TF_ABILITY), "paused");
    assert_string_equal(refusal(run, 1, TF_HUD), "paused");
    assert_at(leader_pos(run, LAST), 6.5 / 60, 0, 0, 1e-6);
}

TEST(suspending_pauses_anything_and_lets_go_of_a_tap) {
    g_autoptr(Run) run = play(BEETLE, "1 jump\n3 ability\n1 suspend\n50\n1 pause\n40\n");
    assert_string_equal(ticks_in(run, "paused"), "5-55");
    assert_at(leader_pos(run, 55), 0, leader_pos(run, 4).y, 0, 0);
    assert_string_equal(ticks_in(run, "slash"), "");
}

TEST(a_jump_waits_for_an_action) {
    check_last(BEETLE, TAP "23\n1 jump\n", TF_JUMP, "action");
    check_last(BEETLE, TAP "24\n1 jump\n", TF_JUMP, "");
}

TEST(an_event_that_has_just_begun_takes_the_later_buttons) {
    check_last("", "1 help jump\n", TF_JUMP, "event");
    check_last(NPC(""), "1 jump ability\n", TF_ABILITY, "event");
    check_last(NPC(""), "1 jump hud\n", TF_HUD, "event");
}

TEST(jump_talks_to_the_nearest_npc_in_reach) {
    const char *room = "objects:\n- {type: npc, name: far, at: [-3, 0, 0], radius: 4, say: Far.}\n"
                       "- {type: npc, name: shy, at: [1, 0, 0], radius: 0.9, say: Shy.}\n"
                       "- {type: npc, name: near, at: [0, 0, 2], say: Near.}\n";
    g_autoptr(Run) run = play(room, "1 jump\n");
    assert_string_equal(ticks_of(run, "interact:near"), "1");
    assert_string_equal(ticks_of(run, "jump"), "");
    int32_t npcs[3];
    assert_int_equal(npcs_in_reach(run->game, run->world, npcs, 3), 2);
    assert_memory_equal(npcs, ((int32_t[]){2, 0}), 2 * sizeof *npcs);
}

TEST(beside_an_npc_jump_is_a_jump_during_a_switch) {
    g_autoptr(Run) run = play(NPC(""), "1 switch\n1 jump\n");
    assert_string_equal(ticks_of(run, "jump"), "2");
}

TEST(beside_an_npc_jump_is_a_jump_in_coyote_time) {
    g_autoptr(Run) run = play("solids: [{min: [-5, -1, -5], max: [0, 0, 5]}]\n" NPC(""), "");
    while (run->world->player.body.grounded) {
        play_on(run, "1 right\n");
    }
    play_on(run, "1 jump\n");
    assert_int_equal(first_tick(ticks_of(run, "jump")), run_length(run));
}

TEST(talking_waits_15_ticks_after_an_event_but_not_after_talk) {
    check_last("on_enter: Hush.\n" NPC(""), "1\n1 jump\n13\n1 jump\n", TF_JUMP, "interact_cooldown");
    check_last("on_enter: Hush.\n" NPC(""), "1\n1 jump\n14\n1 jump\n", TF_JUMP, "");
    g_autoptr(Run) run = play(NPC(""), "1 jump\n1\n1 jump\n1\n1 jump\n");
    assert_string_equal(ticks_of(run, "interact:ant"), "1 5");
}

TEST(a_tap_is_1_to_19_ticks_and_begins_on_the_release) {
    for (int held = 1; held <= 19; held++) {
        g_autoptr(Run) run = play(BEETLE, "");
        play_on(run, "%d ability\n3\n", held);
        assert_int_equal(first_tick(ticks_in(run, "slash")), held + 1);
    }
}

TEST(a_tap_must_be_released_on_the_ground) {
    check_last(BEETLE, "1 jump ability\n1\n", TF_ABILITY, "airborne");
    g_autoptr(Run) run = play(BEETLE, "1 jump\n20\n15 ability\n1\n");
    assert_string_equal(ticks_in(run, "slash"), "37");
}

TEST(a_locked_hold_does_the_tap_on_the_20th_tick) {
    g_autoptr(Run) run = play(BEETLE "abilities: [slash]", "22 ability\n40\n");
    assert_string_equal(ticks_in(run, "slash"), "20-43");
}

TEST(a_locked_tap_does_nothing) {
    g_autoptr(Run) run = play(BEETLE "abilities: []", "1 ability\n1\n");
    assert_string_equal(refusal(run, 2, TF_ABILITY), "locked");
    assert_string_equal(ticks_in(run, "free"), "1-2");
}

TEST(the_ability_input_waits_for_an_action_and_its_cooldown) {
    check_last(BEETLE, TAP "23\n1 ability\n", TF_ABILITY, "action");
    check_last(BEETLE, TAP "28\n1 ability\n", TF_ABILITY, "action_cooldown");
    check_last(BEETLE, TAP "29\n1 ability\n", TF_ABILITY, "");
}

TEST(the_ability_input_waits_for_a_switch) {
    check_last("", "1 switch\n13\n1 ability\n", TF_ABILITY, "switching");
    g_autoptr(Run) run = play("", "3 ability\n1 ability switch\n40\n");
    assert_string_equal(ticks_in(run, "free"), "1-44");
}

TEST(holding_ability_skips_dialogue_and_fires_nothing_afterwards) {
    g_autoptr(Run) run = play(BEETLE "on_enter: [One., Two.]", "100 ability\n5\n1 ability\n1\n");
    assert_string_equal(ticks_in(run, "dialogue"), "1-32");
    assert_string_equal(ticks_in(run, "slash"), "107");
    check_last("on_enter: One.", "30 ability\n1 ability pad:ability\n", TF_ABILITY, "ability_claimed");
}

static bool hud_shown(const Run *run, int tick, G_GNUC_UNUSED const void *with) {
    return world_at(run, tick)->hud.ticks > 0;
}

TEST(the_hud_stays_300_ticks_or_until_the_tick_after_it_is_toggled) {
    g_autoptr(Run) run = play("", "1 hud\n309 right\n1 hud\n9 left\n1 hud\n9\n");
    assert_string_equal(ticks_where(run, hud_shown, NULL), "1-300 311-321");
    assert_string_equal(ticks_of(run, "hud_show"), "1 311");
    assert_string_equal(ticks_of(run, "hud_hide"), "321");
}

TEST(the_hud_appears_after_250_idle_ticks) {
    g_autoptr(Run) run = play("", "300\n20 right\n");
    assert_string_equal(ticks_where(run, hud_shown, NULL), "251-309");
}

/* Each of these ends in the state that it is named after. */
#define DIGGING(then) "80 ability\n1 ability " then "\n"
#define HOLDING(then) "25 ability\n1 ability " then "\n"
#define LOW_FLIGHT "tuning: {fly_ticks: 10}\n"
#define DASHING(then) "1 ability\n2\n1 ability\n30\n1 " then "\n"
#define SUBMARINE "on_enter: [{submarine: true}]\n"

TEST(digging_refuses_help_switch_pause_and_jump) {
    check_last(BEETLE, DIGGING("help"), TF_HELP, "digging");
    check_last(BEETLE, DIGGING("switch"), TF_SWITCH, "digging");
    check_last(BEETLE, DIGGING("pause"), TF_PAUSE, "digging");
    check_last(BEETLE, DIGGING("jump"), TF_JUMP, "digging");
    check_last(BEETLE, DIGGING("hud"), TF_HUD, "");
    check_last(BEETLE, HOLDING("switch"), TF_SWITCH, "sinking");
}

/* A flight is never grounded, so `airborne` has to be taken away for `flying` to fail alone. */
static void check_in_flight(TfKey key, const char *why) {
    g_autoptr(Run) run = play("", "25 ability\n");
    run->world->player.body.grounded = true;
    play_on(run, "1 ability %s\n", KEY_NAMES[key]);
    assert_string_equal(refusal(run, LAST, key), why);
}

TEST(flying_refuses_switch_pause_and_jump) {
    check_in_flight(TF_SWITCH, "flying");
    check_in_flight(TF_PAUSE, "flying");
    check_last("", "20 ability\n1 ability jump\n", TF_JUMP, "flying");
}

TEST(the_shield_refuses_pause_and_jump_and_ends_with_help) {
    check_last(MOTH, HOLDING("pause"), TF_PAUSE, "shield");
    check_last(MOTH, HOLDING("jump"), TF_JUMP, "shield");
    g_autoptr(Run) helped = play(MOTH, HOLDING("help"));
    assert_string_equal(ticks_in(helped, "shield"), "20-25");
}

TEST(a_flight_that_ran_out_refuses_switch_pause_and_jump_until_the_input_is_let_go) {
    check_last(LOW_FLIGHT, "90 ability\n1 ability switch\n", TF_SWITCH, "ability_spent");
    check_last(LOW_FLIGHT, "90 ability\n1 ability pause\n", TF_PAUSE, "ability_spent");
    check_last(LOW_FLIGHT, "90 ability\n1 ability jump\n", TF_JUMP, "ability_spent");
    check_last(LOW_FLIGHT, "90 ability\n1\n1 jump\n", TF_JUMP, "");
}

TEST(a_boomerang_refuses_switch_and_ability_and_a_pause_destroys_it) {
    check_last("", "1 ability\n50\n1 switch\n", TF_SWITCH, "boomerang");
    check_last("", "1 ability\n50\n1 ability\n", TF_ABILITY, "boomerang");
    g_autoptr(Run) run = play("", "1 ability\n50\n1 pause\n");
    assert_int_equal(boomerang_of(run->game, world_at(run, 51))->phase, BOOMERANG_OUT);
    assert_null(boomerang_of(run->game, run->world));
}

TEST(the_submarine_refuses_switch_jump_and_holds_but_talks) {
    check_last(SUBMARINE, "20\n1 switch\n", TF_SWITCH, "submarine");
    check_last(SUBMARINE, "20\n1 jump\n", TF_JUMP, "submarine");
    check_last(SUBMARINE, "20\n20 ability\n", TF_ABILITY, "submarine");
    g_autoptr(Run) run = play(SUBMARINE NPC(""), "20\n1 jump\n1\n1 jump\n");
    assert_string_equal(ticks_of(run, "interact:ant"), "21");
    assert_string_equal(ticks_in(run, "submarine"), "1-23");
}

TEST(a_dash_takes_every_button) {
    check_last(BEETLE, DASHING("help"), TF_HELP, "dashing");
    check_last(BEETLE, DASHING("switch"), TF_SWITCH, "dashing");
    check_last(BEETLE, DASHING("pause"), TF_PAUSE, "dashing");
    check_last(BEETLE, DASHING("hud"), TF_HUD, "dashing");
}

TEST(forbidding_pauses_refuses_pause_and_the_hud_and_keeps_the_hud_from_appearing) {
    g_autoptr(Run) run = play("", "1\n");
    run->world->player.no_pause = true;
    play_on(run, "300\n1 pause hud\n");
    assert_string_equal(refusal(run, LAST, TF_PAUSE), "no_pause");
    assert_string_equal(refusal(run, LAST, TF_HUD), "no_pause");
    assert_string_equal(ticks_where(run, hud_shown, NULL), "");
}

TEST(hiding_the_hud_leaves_the_berry_counter_while_it_is_counting) {
    g_autoptr(Run) run = play("on_enter: [{set: {berries: 12}}]", "1 hud\n1\n1 hud\n1\n");
    assert_int_equal(run->world->hud.ticks, 0);
    assert_true(run->world->hud.berry_ticks > 100);
    play_on(run, "10\n1 hud\n1\n1 hud\n1\n");
    assert_int_equal(run->world->hud.berries, 12);
    assert_int_equal(run->world->hud.berry_ticks, 0);
}

TEST(pause_and_the_hud_work_during_an_action_which_goes_on_afterwards) {
    check_last(BEETLE, TAP "5\n1 hud\n", TF_HUD, "");
    g_autoptr(Run) slash = play(BEETLE, TAP "5\n1 pause\n9\n1 pause\n30\n");
    assert_string_equal(ticks_in(slash, "slash"), "12-46");
    g_autoptr(Run) freeze = play(MOTH, TAP "5\n1 pause\n9\n1 pause\n30\n");
    assert_string_equal(ticks_in(freeze, "freeze"), "12-47");
}

TEST(the_shield_lasts_through_a_switch_and_then_gives_way_to_the_new_leaders_hold) {
    g_autoptr(Run) let_go = play(MOTH, HOLDING("switch") "40\n");
    assert_string_equal(ticks_in(let_go, "shield"), "20-40");
    assert_string_equal(ticks_in(let_go, "free"), "1-19 41-66");
    g_autoptr(Run) held = play(MOTH, HOLDING("switch") "40 ability\n");
    assert_string_equal(ticks_in(held, "shield"), "20-40");
    assert_string_equal(ticks_in(held, "fly"), "41-66");
}

TEST(a_pause_at_any_tick_of_a_slash_leaves_it_to_strike_once) {
    for (int wait = 1; wait < 24; wait++) {
        g_autoptr(Run) run = play(BEETLE "objects: [{type: push_rock, name: rock, at: [2.5, 0, 0]}]", TAP);
        play_on(run, "%d\n1 pause\n9\n1 pause\n90\n", wait);
        assert_int_equal(count_ticks(ticks_in(run, "paused")), 10);
        assert_int_equal(count_ticks(ticks_of(run, "struck:rock")), 1);
    }
}

TEST(help_brings_up_only_the_followers_that_are_more_than_5_behind) {
    g_autoptr(Run) far = play("tuning: {follow_gap: 5.1, follow_leash: 20}", "5\n1 help\n");
    assert_at(far->world->followers[0].body.pos, 0, 0, 0.1, 1e-4);
    assert_at(far->world->followers[1].body.pos, 0, 0, 1.2, 1e-4);
    g_autoptr(Run) near = play("tuning: {follow_gap: 4.9, follow_leash: 20}", "5\n1 help\n");
    assert_at(near->world->followers[0].body.pos, -4.9, 0, 0, 1e-4);
    assert_at(near->world->followers[1].body.pos, -9.8, 0, 0, 1e-4);
    g_autoptr(Run) wall = play("tuning: {follow_gap: 5.1, follow_leash: 20}\n"
                               "solids: [" FLOOR ", {min: [-20, 0, 0.7], max: [9, 3, 0.75]}]",
                               "5\n1 help\n");
    assert_at(wall->world->followers[1].body.pos, 0, 0, 0.2, 0.01);
}

RUN_TESTS(cmocka_unit_test(the_shield_lasts_through_a_switch_and_then_gives_way_to_the_new_leaders_hold),
          cmocka_unit_test(a_pause_at_any_tick_of_a_slash_leaves_it_to_strike_once),
          cmocka_unit_test(help_brings_up_only_the_followers_that_are_more_than_5_behind),
          cmocka_unit_test(help_needs_its_ability), cmocka_unit_test(help_needs_the_ground),
          cmocka_unit_test(help_waits_for_a_switch), cmocka_unit_test(help_waits_for_an_action_and_its_cooldown),
          cmocka_unit_test(help_waits_for_the_jump_cooldown), cmocka_unit_test(help_is_refused_while_walking_downhill),
          cmocka_unit_test(help_is_the_nearest_npcs_or_else_the_rooms),
          cmocka_unit_test(help_is_spoken_by_the_beetle_or_without_him_by_the_leader),
          cmocka_unit_test(help_hides_the_berry_counter), cmocka_unit_test(help_beats_switch_beats_pause),
          cmocka_unit_test(a_switch_needs_the_ground),
          cmocka_unit_test(a_switch_waits_for_an_action_but_not_its_cooldown),
          cmocka_unit_test(a_switch_waits_for_the_last_one),
          cmocka_unit_test(a_party_of_one_takes_the_switch_and_does_nothing), cmocka_unit_test(pause_needs_the_ground),
          cmocka_unit_test(pause_waits_10_ticks_after_a_cancelled_action),
          cmocka_unit_test(pause_ends_the_ticks_input_and_stops_the_world),
          cmocka_unit_test(suspending_pauses_anything_and_lets_go_of_a_tap),
          cmocka_unit_test(a_jump_waits_for_an_action),
          cmocka_unit_test(an_event_that_has_just_begun_takes_the_later_buttons),
          cmocka_unit_test(jump_talks_to_the_nearest_npc_in_reach),
          cmocka_unit_test(beside_an_npc_jump_is_a_jump_during_a_switch),
          cmocka_unit_test(beside_an_npc_jump_is_a_jump_in_coyote_time),
          cmocka_unit_test(talking_waits_15_ticks_after_an_event_but_not_after_talk),
          cmocka_unit_test(a_tap_is_1_to_19_ticks_and_begins_on_the_release),
          cmocka_unit_test(a_tap_must_be_released_on_the_ground),
          cmocka_unit_test(a_locked_hold_does_the_tap_on_the_20th_tick), cmocka_unit_test(a_locked_tap_does_nothing),
          cmocka_unit_test(the_ability_input_waits_for_an_action_and_its_cooldown),
          cmocka_unit_test(the_ability_input_waits_for_a_switch),
          cmocka_unit_test(holding_ability_skips_dialogue_and_fires_nothing_afterwards),
          cmocka_unit_test(the_hud_stays_300_ticks_or_until_the_tick_after_it_is_toggled),
          cmocka_unit_test(the_hud_appears_after_250_idle_ticks),
          cmocka_unit_test(digging_refuses_help_switch_pause_and_jump),
          cmocka_unit_test(flying_refuses_switch_pause_and_jump),
          cmocka_unit_test(the_shield_refuses_pause_and_jump_and_ends_with_help),
          cmocka_unit_test(a_flight_that_ran_out_refuses_switch_pause_and_jump_until_the_input_is_let_go),
          cmocka_unit_test(a_boomerang_refuses_switch_and_ability_and_a_pause_destroys_it),
          cmocka_unit_test(the_submarine_refuses_switch_jump_and_holds_but_talks),
          cmocka_unit_test(a_dash_takes_every_button),
          cmocka_unit_test(forbidding_pauses_refuses_pause_and_the_hud_and_keeps_the_hud_from_appearing),
          cmocka_unit_test(hiding_the_hud_leaves_the_berry_counter_while_it_is_counting),
          cmocka_unit_test(pause_and_the_hud_work_during_an_action_which_goes_on_afterwards))
