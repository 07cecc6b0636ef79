/* Turns, orders, damage and ailments. */
#include "fighting.h"

#define HOLD "command: {type: hold_key_countdown}"
#define STOCK(use) "}\nitems: [{name: tea, " use "}]\non_enter:\n- {give: tea}\n- {battle: [rat]}"

TEST(a_hit_is_attack_less_defence_and_never_negative) {
    g_autoptr(Run) run = fight(SOLO ", attack: 5, defence: 9" RAT ", defence: 2" START "}");
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 17);
    assert_int_equal(fighter(run, ANN)->hp, 10);
    assert_int_equal(battle_of(run)->turn, 2);
}

TEST(members_act_in_any_order_and_the_front_hits_harder) {
    g_autoptr(Run) run = fight(DUO RAT IDLE START "}");
    press(run, TF_SWITCH);
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 18);
    press(run, TF_SWITCH);
    assert_string_equal(refusal(run, LAST, TF_SWITCH), "no_one_else");
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 15);
}

TEST(the_party_rotates_only_before_anyone_has_acted) {
    g_autoptr(Run) run = fight(DUO RAT ", moves: [{target: front_foe}]" START "}");
    press(run, TF_HUD);
    assert_int_equal(fighter(run, 0)->kind, BOB);
    act(run, ORDER_WAIT);
    press(run, TF_HUD);
    assert_string_equal(refusal(run, LAST, TF_HUD), "acted");
    act(run, ORDER_WAIT);
    assert_int_equal(fighter(run, 0)->hp, 8);
    assert_int_equal(fighter(run, 1)->hp, 10);
}

TEST(the_front_draws_twice_the_attacks) {
    g_autoptr(Run) run = fight("members:\n- {name: ann, hp: 200}\n- {name: bob, hp: 200" RAT
                               ", turns: 9, attack: 1, moves: [{windup: 1}]" START "}");
    for (int i = 0; i < 2 * 20; i++) {
        act(run, ORDER_WAIT);
    }
    assert_int_equal(fighter(run, ANN)->hp + fighter(run, BOB)->hp, 400 - 180);
    assert_in_range(200 - fighter(run, ANN)->hp, 105, 135);
}

TEST(a_pass_gives_the_turn_away_once_and_a_second_attack_is_weaker) {
    g_autoptr(Run) run = fight(DUO RAT IDLE START "}");
    act(run, ORDER_PASS);
    assert_int_equal(battle_of(run)->actor, BOB);
    act(run, ORDER_ATTACK);
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 20 - 2 - 1);
    act(run, ORDER_PASS);
    act(run, ORDER_PASS);
    assert_string_equal(pick(run, ORDER_PASS), "passed");
}

TEST(skills_spend_the_shared_points) {
    g_autoptr(Run) run = fight(SOLO ", skills: [{title: Later, when: level() > 1}, {title: Big, cost: 6, power: 3, "
                                    "hits: 2, pierces: true}]" RAT ", defence: 4" START "}");
    act(run, ORDER_SKILL);
    assert_int_equal(battle_of(run)->points, 4);
    assert_int_equal(fighter(run, FOE)->hp, 10);
    pick(run, ORDER_SKILL);
    press(run, TF_JUMP);
    assert_string_equal(refusal(run, LAST, TF_JUMP), "no_points");
    press(run, TF_ABILITY);
    assert_string_equal(pick(run, ORDER_ITEM), "no_items");
}

TEST(backing_out_of_a_target_costs_nothing) {
    g_autoptr(Run) run = fight(SOLO ", skills: [{title: Big, cost: 6}]" RAT START "}");
    pick(run, ORDER_SKILL);
    press(run, TF_JUMP);
    press(run, TF_ABILITY);
    press(run, TF_ABILITY);
    assert_int_equal(battle_of(run)->phase, PHASE_MENU);
    assert_int_equal(battle_of(run)->points, 10);
}

static Run *drink(const char *yaml) {
    Run *run = fight(yaml);
    while (!in_battle(run->world)) {
        confirm(run);
    }
    fighter(run, ANN)->hp = 3;
    give_status(run, ANN, "poison", 2);
    battle_of(run)->points = 9;
    act(run, ORDER_ITEM);
    return run;
}

TEST(an_item_is_used_up_unless_it_is_a_key_item) {
    g_autoptr(Run) run = drink(SOLO RAT IDLE STOCK("use: {target: ally, heal: 50, points: 5, cures: [poison]}"));
    assert_int_equal(fighter(run, ANN)->hp, 10);
    assert_int_equal(battle_of(run)->points, 10);
    assert_int_equal(world_item_count(run->game, run->world, 0), 0);
    g_autoptr(Run) key = drink(SOLO RAT IDLE STOCK("key: true, use: {damage: 7}"));
    assert_int_equal(fighter(key, FOE)->hp, 13);
    assert_int_equal(world_item_count(key->game, key->world, 0), 1);
}

TEST(a_failed_command_halves_the_hit_and_inflicts_nothing) {
    g_autoptr(Run) run = fight(SOLO ", attack: 6, basic: {inflicts: [sleep], " HOLD "}" RAT IDLE START "}");
    pick(run, ORDER_ATTACK);
    press(run, TF_JUMP);
    reach(run, PHASE_PROMPT);
    press(run, TF_DOWN);
    settle(run);
    assert_int_equal(fighter(run, FOE)->hp, 17);
    assert_int_equal(times(run, "ailment"), 0);
}

TEST(in_demo_mode_a_command_waits_for_the_player) {
    g_autoptr(Run) run = fight(SOLO ", attack: 6, basic: {" HOLD "}" RAT IDLE START ", demo: true}");
    pick(run, ORDER_ATTACK);
    play_on(run, "1\n1 jump\n900\n900 down\n");
    assert_int_equal(battle_of(run)->phase, PHASE_PROMPT);
    settle(run);
    assert_int_equal(fighter(run, FOE)->hp, 14);
}

TEST(a_failed_flight_costs_the_whole_party_its_turn) {
    g_autoptr(Run) run = fight(DUO RAT START "}\nflee: {type: hold_key_countdown}");
    pick(run, ORDER_FLEE);
    press(run, TF_DOWN);
    settle(run);
    assert_int_equal(battle_of(run)->turn, 2);
    assert_int_equal(times(run, "damage"), 1);
}

TEST(a_front_attack_takes_the_nearest_that_it_can_reach) {
    g_autoptr(Run) run = fight(SOLO ", basic: {target: front_foe}" RAT "}\n- {name: bat, flying: true}\n"
                                    "on_enter: [{battle: [bat, rat, rat]}]");
    pick(run, ORDER_ATTACK);
    press(run, TF_RIGHT);
    assert_int_equal(battle_of(run)->target, FOE + 1);
}

TEST(the_cursor_goes_round_the_targets) {
    g_autoptr(Run) run = fight(SOLO RAT "}\non_enter: [{battle: [rat, rat, rat]}]");
    pick(run, ORDER_ATTACK);
    press(run, TF_LEFT);
    confirm(run);
    assert_int_equal(fighter(run, FOE + 2)->hp, 18);
}

TEST(a_flying_enemy_is_out_of_reach_until_it_is_grounded) {
    g_autoptr(Run) run = fight(SOLO ", skills: [{title: Net, reaches_air: true, grounds: true}]}\n- {name: bob" RAT
                                    ", flying: true" START "}");
    assert_string_equal(pick(run, ORDER_ATTACK), "no_target");
    act(run, ORDER_SKILL);
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 15);
    assert_true(holding(run, FOE, "flying")->stacks);
}

TEST(a_flipped_enemy_has_no_defence_and_loses_its_turn) {
    g_autoptr(Run) run =
        fight(SOLO ", basic: {flips: true}}\n- {name: bob" RAT ", defence: 3, flippable: true" START "}");
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 20);
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 18);
    assert_false(holding(run, FOE, "flipped")->stacks);
    assert_int_equal(times(run, "windup"), 2);
}

static Run *afflict(const char *ailment, int turns, bool foe) {
    g_autofree char *hex = g_strdup_printf("{damage: 0, inflicts: [%s], turns: %d, when: turn() == 1}", ailment, turns);
    g_autofree char *yaml =
        g_strdup_printf(SOLO ", basic: %s" RAT ", attack: 1, moves: [%s]" START "}", hex, foe ? "{}" : hex);
    Run *run = fight(yaml);
    act(run, foe ? ORDER_ATTACK : ORDER_WAIT);
    return run;
}

TEST(freeze_and_sleep_take_as_many_turns_as_they_say_from_either_side) {
    for (int frozen = 0; frozen < 2; frozen++) {
        const char *ailment = frozen ? "freeze" : "sleep";
        for (int turns = 1; turns <= 3; turns++) {
            g_autoptr(Run) member = afflict(ailment, turns, false);
            assert_int_equal(battle_of(member)->turn, 2 + turns);
            g_autoptr(Run) foe = afflict(ailment, turns, true);
            while (battle_of(foe)->turn <= 5) {
                act(foe, ORDER_WAIT);
            }
            assert_int_equal(fighter(foe, ANN)->hp, 10 - (5 - turns));
            assert_int_equal(fighter(foe, FOE)->hp, 20);
        }
    }
}

TEST(poison_takes_a_tenth_for_as_many_turns_as_it_says_but_never_the_last) {
    for (int foe = 0; foe < 2; foe++) {
        g_autoptr(Run) run = afflict("poison", 3, foe);
        for (int i = 0; i < 5; i++) {
            act(run, ORDER_WAIT);
        }
        Fighter *victim = fighter(run, foe ? FOE : ANN);
        assert_int_equal(victim->hp, foe ? 14 : 7);
        victim->hp = 1;
        give_status(run, foe ? FOE : ANN, "poison", 1);
        act(run, ORDER_WAIT);
        assert_int_equal(victim->hp, 1);
    }
}

TEST(a_hit_wakes_and_thaws_and_the_frozen_take_one_more) {
    for (int frozen = 0; frozen < 2; frozen++) {
        const char *ailment = frozen ? "freeze" : "sleep";
        g_autoptr(Run) run = fight(SOLO RAT START "}");
        give_status(run, FOE, ailment, 5);
        act(run, ORDER_ATTACK);
        assert_int_equal(fighter(run, FOE)->hp, frozen ? 17 : 18);
        assert_int_equal(fighter(run, ANN)->hp, 8);
    }
}

TEST(the_immune_get_no_ailment_and_boosts_last) {
    g_autoptr(Run) run = fight(SOLO ", basic: {inflicts: [sleep], boost_attack: -1}" RAT ", immune: [sleep]" START "}");
    act(run, ORDER_ATTACK);
    act(run, ORDER_WAIT);
    assert_int_equal(fighter(run, ANN)->hp, 8);
}

TEST(the_knocked_out_lose_their_turns_until_they_are_revived) {
    g_autoptr(Run) run = fight(DUO ", skills: [{title: Up, target: fallen_ally, heal: 4}]" RAT
                                   ", moves: [{target: front_foe, damage: 10, when: turn() == 1}]" START "}");
    act(run, ORDER_WAIT);
    act(run, ORDER_WAIT);
    assert_int_equal(times(run, "knock_out"), 1);
    assert_int_equal(battle_of(run)->actor, BOB);
    assert_string_equal(pick(run, ORDER_PASS), "no_target");
    act(run, ORDER_SKILL);
    assert_int_equal(fighter(run, ANN)->hp, 4);
    assert_int_equal(battle_of(run)->actor, ANN);
}

TEST(a_cycle_goes_in_order_past_moves_that_cannot_be_made) {
    g_autoptr(Run) run =
        fight(SOLO RAT ", pattern: cycle, moves: [{damage: 1}, {when: 'false'}, {damage: 3}]" START "}");
    static const int LEFT[] = {9, 6, 5, 2};
    for (size_t i = 0; i < COUNT(LEFT); i++) {
        act(run, ORDER_WAIT);
        assert_int_equal(fighter(run, ANN)->hp, LEFT[i]);
    }
}

TEST(a_party_that_is_put_to_sleep_every_turn_still_gets_every_other) {
    g_autoptr(Run) run = fight(SOLO RAT ", moves: [{damage: 0, inflicts: [sleep, freeze], turns: 1}]" START "}");
    for (int turn = 3; turn < 9; turn += 2) {
        act(run, ORDER_WAIT);
        assert_int_equal(battle_of(run)->turn, turn);
    }
}

TEST(after_ten_turns_in_which_nobody_is_hurt_the_party_may_flee_any_battle) {
    g_autoptr(Run) run = fight(SOLO RAT ", flying: true" IDLE START ", can_flee: false}");
    for (int turn = 0; turn < STALEMATE_TURNS; turn++) {
        assert_string_equal(pick(run, ORDER_FLEE), "cannot_flee");
        act(run, ORDER_WAIT);
    }
    assert_string_equal(pick(run, ORDER_FLEE), "");
}

TEST(keys_that_make_no_sense_together_are_refused_with_the_cause) {
    static const char *const CASES[][2] = {
        {SOLO ", basic: {heal: 3}}", "are for allies"},
        {SOLO ", basic: {target: self, damage: 1}}", "among the foes"},
        {SOLO ", basic: {power: 1, damage: 1}}", "not both"},
        {SOLO ", basic: {grounds: true}}", "reaches_air"},
        {SOLO ", basic: {chance: 5}}", "needs 'inflicts'"},
        {SOLO ", skills: [{cost: 1}]}", "needs a 'title'"},
        {SOLO RAT ", moves: [{cost: 1}]}", "for the party"},
        {SOLO RAT ", moves: [bight]}\nmoves: [{name: bite}]", "unknown move 'bight'"},
        {SOLO RAT ", moves: [{move: bite, powr: 1}]}\nmoves: [{name: bite}]", "unknown key 'powr'"},
        {SOLO RAT ", moves: [{move: bite, power: 1}]}\nmoves: [{name: bite, damage: 1}]", "not both"},
        {SOLO RAT "}\nmoves: [{name: bite, move: nip}, {name: nip}]", "must come before"},
        {SOLO RAT ", moves: [{command_each_hit: true}]}", "needs a 'command'"},
        {SOLO RAT ", moves: [{target: all_foes, retarget: true}]}", "'retarget' needs"},
        {SOLO RAT ", moves: [{target: self, steals: true}]}", "'steals' needs"},
        {SOLO RAT ", parts: [rat, rat, rat, rat, rat]}", "at most 4 'parts'"},
        {SOLO "}\nitems: [{name: plum, on_fall: true}]", "'on_fall' needs"},
        {SOLO RAT ", drop_chance: 5}", "needs a 'drop'"},
        {SOLO RAT "}\non_enter: [{battle: []}]", "at least one enemy"},
        {SOLO RAT "}\non_enter: [{battle: [rta]}]", "did you mean 'rat'"},
        {SOLO RAT "}\non_enter: [{battle: [rat, rat, rat, rat, rat, rat]}]", "at most 5"},
        {SOLO RAT "}\nobjects: [{type: enemy, name: a, at: [0, 0, 0], battle: [rat], on_touch: Hi}]", "not both"},
        {"objects: [{type: enemy, name: a, at: [0, 0, 0], can_flee: false}]", "need a 'battle'"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_auto(Problems) problems = {0};
        g_autoptr(GString) text = g_string_new("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n");
        g_string_append(text, CASES[i][0]);
        assert_null(game_load_text("room.yaml", text->str, text->len, &problems));
        assert_contains(problems_text(&problems), CASES[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(a_hit_is_attack_less_defence_and_never_negative),
          cmocka_unit_test(members_act_in_any_order_and_the_front_hits_harder),
          cmocka_unit_test(the_party_rotates_only_before_anyone_has_acted),
          cmocka_unit_test(the_front_draws_twice_the_attacks),
          cmocka_unit_test(a_pass_gives_the_turn_away_once_and_a_second_attack_is_weaker),
          cmocka_unit_test(skills_spend_the_shared_points), cmocka_unit_test(backing_out_of_a_target_costs_nothing),
          cmocka_unit_test(an_item_is_used_up_unless_it_is_a_key_item),
          cmocka_unit_test(a_failed_command_halves_the_hit_and_inflicts_nothing),
          cmocka_unit_test(in_demo_mode_a_command_waits_for_the_player),
          cmocka_unit_test(a_failed_flight_costs_the_whole_party_its_turn),
          cmocka_unit_test(a_front_attack_takes_the_nearest_that_it_can_reach),
          cmocka_unit_test(the_cursor_goes_round_the_targets),
          cmocka_unit_test(a_flying_enemy_is_out_of_reach_until_it_is_grounded),
          cmocka_unit_test(a_flipped_enemy_has_no_defence_and_loses_its_turn),
          cmocka_unit_test(freeze_and_sleep_take_as_many_turns_as_they_say_from_either_side),
          cmocka_unit_test(poison_takes_a_tenth_for_as_many_turns_as_it_says_but_never_the_last),
          cmocka_unit_test(a_hit_wakes_and_thaws_and_the_frozen_take_one_more),
          cmocka_unit_test(the_immune_get_no_ailment_and_boosts_last),
          cmocka_unit_test(the_knocked_out_lose_their_turns_until_they_are_revived),
          cmocka_unit_test(a_cycle_goes_in_order_past_moves_that_cannot_be_made),
          cmocka_unit_test(a_party_that_is_put_to_sleep_every_turn_still_gets_every_other),
          cmocka_unit_test(after_ten_turns_in_which_nobody_is_hurt_the_party_may_flee_any_battle),
          cmocka_unit_test(keys_that_make_no_sense_together_are_refused_with_the_cause))
