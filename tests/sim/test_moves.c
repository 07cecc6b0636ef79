/* Each key of a move, by its numbers. */
#include "fighting.h"

#include "base/random.h"

#define SKILL(keys) ", skills: [{title: S, " keys "}]"
#define MOVE(keys) ", moves: [{" keys "}]"
#define TWO_RATS "}\non_enter:\n- {battle: [rat, rat]"
#define PRESS "command: {type: hold_key_countdown}"

static int32_t hp(const Run *run, int32_t place) {
    return fighter(run, place)->hp;
}

static int32_t have(const Run *run, int32_t item) {
    return world_item_count(run->game, run->world, item);
}

/* Plays on with every command a success. */
static void settle_well(Run *run) {
    int left = 5000;
    do {
        assert_true(left-- > 0);
        run_tick(run, &(TfInput){.settings.commands = TF_COMMANDS_AUTO});
    } while (!waits_for_player(run->world));
}

static void begin_skill(Run *run) {
    assert_string_equal(pick(run, ORDER_SKILL), "");
    press(run, TF_JUMP);
    press(run, TF_JUMP);
}

TEST(named_moves_are_shared_and_overridden) {
    g_autoptr(Run) run = fight("moves: [{name: big_bite, power: 3, cost: 2}]\n" SOLO
                               ", basic: big_bite, skills: [{move: big_bite, hits: 2}]" RAT
                               ", moves: [{move: big_bite, power: 1}]" START "}");
    int32_t points = battle_of(run)->points;
    assert_string_equal(game_line(run->game, game_move(run->game, move_named(run->game, "big_bite"))->title),
                        "Big bite");
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, FOE), 15);
    assert_int_equal(hp(run, ANN), 7);
    act(run, ORDER_SKILL);
    assert_int_equal(hp(run, FOE), 5);
    assert_int_equal(battle_of(run)->points, points - 4);
}

TEST(cost_and_weight_are_expressions) {
    g_autoptr(Run) run =
        fight(SOLO SKILL("cost: turn() + 1") RAT
              ", moves: [{damage: 1, weight: turn() == 1}, {damage: 4, weight: turn() - 1}]" START "}");
    int32_t points = battle_of(run)->points;
    act(run, ORDER_SKILL);
    assert_int_equal(hp(run, ANN), 9);
    act(run, ORDER_SKILL);
    assert_int_equal(hp(run, ANN), 5);
    assert_int_equal(battle_of(run)->points, points - 2 - 3);
}

TEST(a_command_runs_for_each_hit) {
    g_autoptr(Run) run = fight(SOLO SKILL("hits: 3, damage: 4, command_each_hit: true, " PRESS) RAT IDLE START "}");
    begin_skill(run);
    reach(run, PHASE_STRIKE);
    settle_well(run);
    assert_int_equal(times(run, "fail"), 1);
    assert_int_equal(times(run, "success"), 2);
    assert_int_equal(hp(run, FOE), 20 - 2 - 4 - 4);
}

TEST(retarget_goes_on_to_the_next) {
    const char *deliveries[] = {"melee", "throw"};
    for (size_t i = 0; i < COUNT(deliveries); i++) {
        g_autofree char *yaml = g_strdup_printf(
            SOLO SKILL("target: front_foe, hits: 3, damage: 10, retarget: true, delivery: %s") RAT IDLE TWO_RATS "}",
            deliveries[i]);
        g_autoptr(Run) run = fight(yaml);
        act(run, ORDER_SKILL);
        assert_false(fighter(run, FOE)->present);
        assert_int_equal(hp(run, FOE + 1), 10);
    }
}

TEST(random_foe_reaches_each) {
    g_autoptr(Run) run = fight(SOLO SKILL("target: random_foe, damage: 1") RAT IDLE TWO_RATS "}");
    for (int i = 0; i < 16; i++) {
        act(run, ORDER_SKILL);
    }
    assert_int_equal(hp(run, FOE) + hp(run, FOE + 1), 24);
    assert_true(hp(run, FOE) < 20 && hp(run, FOE + 1) < 20);
}

TEST(any_is_either_side) {
    g_autoptr(Run) run = fight(SOLO SKILL("target: any, damage: 3") RAT IDLE START "}");
    act(run, ORDER_SKILL);
    assert_int_equal(hp(run, FOE), 17);
    pick(run, ORDER_SKILL);
    press(run, TF_JUMP);
    move_down(run, 1);
    confirm(run);
    assert_int_equal(hp(run, ANN), 7);
}

TEST(an_aiming_command_has_a_mark_for_each_target) {
    g_autoptr(Run) run = fight(SOLO SKILL("damage: 4, command: {type: aim}") RAT IDLE TWO_RATS "}");
    pick(run, ORDER_SKILL);
    press(run, TF_JUMP);
    move_down(run, 1);
    press(run, TF_JUMP);
    reach(run, PHASE_PROMPT);
    assert_int_equal(run->world->command.marks.count, 2);
    assert_int_equal(run->world->command.marks.intended, 1);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    run->world->command.assists.automatic = true;
    command_set_marks(&sim, (int32_t[]){25, 75}, 2, 0);
    settle(run);
    assert_int_equal(hp(run, FOE), 16);
    assert_int_equal(hp(run, FOE + 1), 20);
}

TEST(a_team_move_spends_both_turns) {
    g_autoptr(Run) run = fight(SOLO SKILL("with: [bob], damage: 6") "}\n- {name: bob" RAT IDLE START "}");
    begin_skill(run);
    assert_int_equal(battle_of(run)->beat.with, 1U << BOB);
    settle(run);
    assert_int_equal(battle_of(run)->turn, 2);
    assert_int_equal(hp(run, FOE), 14);
    press(run, TF_SWITCH);
    act(run, ORDER_WAIT);
    pick(run, ORDER_SKILL);
    press(run, TF_JUMP);
    assert_string_equal(refusal(run, LAST, TF_JUMP), "no_partner");
}

TEST(a_free_move_spends_no_turn) {
    g_autoptr(Run) run = fight(SOLO SKILL("free: true, damage: 1") RAT
                               ", pattern: cycle, moves: [{free: true, damage: 1}, {damage: 2}]" START "}");
    act(run, ORDER_SKILL);
    act(run, ORDER_SKILL);
    assert_int_equal(battle_of(run)->turn, 1);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, FOE), 18);
    assert_int_equal(hp(run, ANN), 7);
}

TEST(extra_turns_are_given_and_taken) {
    g_autoptr(Run) run = fight(SOLO ", basic: {damage: 0, extra_turns: -1}" SKILL("target: self, extra_turns: 2") RAT
                               ", turns: 2" START "}");
    act(run, ORDER_SKILL);
    assert_int_equal(fighter(run, ANN)->turns, 2);
    act(run, ORDER_ATTACK);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 8);
}

TEST(a_delayed_move_lands_later_even_without_its_user) {
    g_autoptr(Run) run =
        fight(SOLO ", attack: 20" RAT MOVE("delay: 2, damage: 3, when: turn() == 1 and place() == 1") TWO_RATS "}");
    act(run, ORDER_WAIT);
    assert_int_equal(delayed_turns(run->game, run->world, ANN), 1);
    assert_int_equal(delayed_turns(run->game, run->world, FOE), NONE);
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, ANN), 10);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 7);
    assert_int_equal(delayed_turns(run->game, run->world, ANN), NONE);
}

TEST(a_members_delayed_move_keeps_its_commands_result) {
    g_autoptr(Run) run = fight(SOLO SKILL("delay: 1, damage: 6, " PRESS) RAT IDLE START "}");
    act(run, ORDER_SKILL);
    assert_int_equal(hp(run, FOE), 20);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, FOE), 17);
}

#define BERRY "items: [{name: plum, use: {target: ally, heal: 1}}, {name: map, key: true}]\n"
#define GIFTS "}\non_enter:\n- {give: plum}\n- {give: map}\n- {battle: [rat]"

TEST(a_thief_gives_back_what_it_took) {
    g_autoptr(Run) run = fight(BERRY SOLO ", attack: 20" RAT MOVE("steals: true") GIFTS "}");
    act(run, ORDER_WAIT);
    act(run, ORDER_WAIT);
    assert_int_equal(have(run, 0), 0);
    assert_int_equal(have(run, 1), 1);
    assert_int_equal(times(run, "steal"), 1);
    act(run, ORDER_ATTACK);
    assert_int_equal(have(run, 0), 1);
}

TEST(a_thief_flees_only_with_loot) {
    g_autoptr(Run) poor = fight(BERRY SOLO RAT MOVE("steals: true, flees: true") START "}");
    act(poor, ORDER_WAIT);
    assert_true(fighter(poor, FOE)->present);
    g_autoptr(Run) run = fight(BERRY SOLO RAT MOVE("steals: true, flees: true") GIFTS "}");
    act(run, ORDER_WAIT);
    assert_int_equal(battle_of(run)->result, RESULT_WON);
    assert_int_equal(battle_of(run)->xp, 0);
    assert_int_equal(have(run, 0), 0);
}

TEST(a_member_steals_the_drop_once) {
    g_autoptr(Run) run = fight(BERRY SOLO SKILL("steals: true, damage: 7") RAT IDLE ", drop: plum" START "}");
    for (int i = 0; i < 3; i++) {
        act(run, ORDER_SKILL);
        assert_int_equal(have(run, 0), 1);
    }
    assert_int_equal(battle_of(run)->result, RESULT_WON);
}

TEST(a_members_move_flees_where_it_may) {
    g_autoptr(Run) run = fight(SOLO SKILL("target: self, flees: true") RAT IDLE START BRANCHES);
    act(run, ORDER_SKILL);
    assert_string_equal(line_at(run, LAST), "Fled");
    g_autoptr(Run) held = fight(SOLO SKILL("target: self, flees: true") RAT IDLE START ", can_flee: false}");
    pick(held, ORDER_SKILL);
    press(held, TF_JUMP);
    assert_string_equal(refusal(held, LAST, TF_JUMP), "cannot_flee");
}

TEST(an_enemys_command_is_the_partys_block) {
    g_autoptr(Run) run = fight(SOLO RAT MOVE("damage: 4, " PRESS) START "}");
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 6);
    pick(run, ORDER_WAIT);
    settle_well(run);
    assert_int_equal(hp(run, ANN), 3);
    assert_int_equal(times(run, "block"), 1);
}

TEST(an_enemy_revives_another_for_no_second_reward) {
    g_autoptr(Run) run =
        fight(SOLO ", attack: 20" RAT MOVE("target: fallen_ally, heal: 5, when: turn() == 1") TWO_RATS "}");
    int32_t id = fighter(run, FOE)->id;
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, FOE), 5);
    assert_int_equal(fighter(run, FOE)->id, id);
    act(run, ORDER_ATTACK);
    act(run, ORDER_ATTACK);
    assert_int_equal(battle_of(run)->result, RESULT_WON);
    assert_int_equal(battle_of(run)->xp, 10);
}

TEST(an_item_revives_by_itself) {
    g_autoptr(Run) run =
        fight("items: [{name: plum, on_fall: true, use: {target: fallen_ally, heal: 4}}, {name: map}]\n" SOLO RAT MOVE(
            "damage: 10") GIFTS "}");
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 4);
    assert_int_equal(have(run, 0), 0);
    act(run, ORDER_WAIT);
    assert_int_equal(battle_of(run)->phase, PHASE_DEFEAT);
}

TEST(the_cursor_visits_parts_from_left_to_right) {
    g_autoptr(Run) run = fight(SOLO RAT IDLE ", parts: [tail, nose]}\n- {name: tail, offset: [-1, 0, 0]}\n"
                                             "- {name: nose, offset: [-2, 0, 0]" START "}");
    assert_string_equal(pick(run, ORDER_ATTACK), "");
    assert_int_equal(battle_of(run)->target, FOE);
    static const int32_t NEXT[] = {FOE + 2, FOE + 1, FOE};
    for (size_t i = 0; i < COUNT(NEXT); i++) {
        press(run, TF_RIGHT);
        assert_int_equal(battle_of(run)->target, NEXT[i]);
    }
    press(run, TF_LEFT);
    assert_int_equal(battle_of(run)->target, FOE + 1);
}

TEST(parts_go_with_their_owner) {
    g_autoptr(Run) run =
        fight(SOLO ", attack: 20" RAT IDLE ", parts: [tail, tail]}\n- {name: tail, attack: 1" START "}");
    assert_int_equal(foes_standing(battle_of(run)), 3);
    assert_int_equal(fighter(run, FOE + 2)->owner, fighter(run, FOE)->id);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 8);
    act(run, ORDER_ATTACK);
    assert_int_equal(battle_of(run)->result, RESULT_WON);
    assert_int_equal(battle_of(run)->xp, 5);
}

TEST(minions_keep_no_battle_going) {
#define IMP SOLO ", attack: 20" RAT IDLE "}\n- {name: imp, minion: true}\n"
    g_autoptr(Run) run = fight(IMP "on_enter: [{battle: [rat, imp]}]");
    act(run, ORDER_ATTACK);
    assert_int_equal(battle_of(run)->result, RESULT_WON);
    assert_int_equal(battle_of(run)->xp, 5);
    g_autoptr(Run) alone = fight(IMP "on_enter: [{battle: [imp]}]");
    assert_int_equal(battle_of(alone)->phase, PHASE_MENU);
}

TEST(an_ambush_is_one_move_of_the_front_enemy) {
    g_autoptr(Run) run = fight(SOLO RAT TWO_RATS ", ambush: true}");
    assert_int_equal(hp(run, ANN), 8);
    assert_int_equal(battle_of(run)->turn, 1);
    act(run, ORDER_WAIT);
    assert_int_equal(hp(run, ANN), 4);
}

TEST(an_enemy_ambushes_only_when_it_catches_the_party) {
    for (int sight = 0; sight <= 5; sight += 5) {
        g_autofree char *yaml = g_strdup_printf(
            SOLO RAT
            "}\nobjects: [{name: e, type: enemy, at: [3, 0, 0], wander: 0, sight: %d, battle: [rat], ambush: true}]",
            sight);
        g_autoptr(Run) run = run_new(test_room(yaml), 0);
        play_on(run, "%d\n", run->world->player.safe_ticks + 1);
        for (int left = 600; !in_battle(run->world); left--) {
            assert_true(left > 0);
            tick(run, sight ? 0 : TF_BIT(TF_RIGHT));
        }
        settle(run);
        assert_int_equal(hp(run, ANN), sight ? 8 : 10);
    }
}

TEST(a_counter_comes_next_and_the_menu_keeps_its_place) {
    g_autoptr(Run) run = fight("moves: [{name: snap, damage: 3}]\nstatuses: [{name: cross, counter: snap}]\n" DUO
                               "}\n- {name: cy" RAT IDLE ", statuses: [cross]" START "}");
    press(run, TF_SWITCH);
    act(run, ORDER_ATTACK);
    assert_int_equal(hp(run, BOB), 7);
    assert_int_equal(battle_of(run)->actor, BOB + 1);
}

TEST(statuses_grant_and_forbid) {
    g_autoptr(Run) run = fight("moves: [{name: snap, damage: 3, cost: 3}]\n"
                               "statuses: [{name: odd, grants: [snap], forbids: [attack], cost: -1}]\n" SOLO
                               ", statuses: [odd]" RAT IDLE START "}");
    int32_t points = battle_of(run)->points;
    assert_string_equal(pick(run, ORDER_ATTACK), "forbidden");
    act(run, ORDER_SKILL);
    assert_int_equal(hp(run, FOE), 17);
    assert_int_equal(battle_of(run)->points, points - 2);
}

TEST(statuses_widen_the_block_and_add_to_the_rewards) {
    static const int CASES[][2] = {{24, 9}, {25, 8}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) run = fight("statuses: [{name: keen, block_window: 6, xp: 2}]\n" SOLO
                                   ", attack: 20, statuses: [keen]" RAT START "}");
        pick(run, ORDER_WAIT);
        reach(run, PHASE_STRIKE);
        while (battle_of(run)->ticks < 44 - CASES[i][0]) {
            tick(run, 0);
        }
        tick(run, TF_BIT(TF_JUMP));
        settle(run);
        assert_int_equal(hp(run, ANN), CASES[i][1]);
        act(run, ORDER_ATTACK);
        assert_int_equal(battle_of(run)->xp, 7);
    }
}

static void play_until(Run *run, Phase phase, int most) {
    while (battle_of(run)->phase != (int32_t)phase) {
        assert_true(most-- > 0);
        tick(run, 0);
    }
}

TEST(no_battle_hangs) {
    g_autoptr(Run) restless = fight(SOLO RAT MOVE("free: true, damage: 0, windup: 1") START "}");
    pick(restless, ORDER_WAIT);
    play_until(restless, PHASE_MENU, 20000);
    assert_int_equal(times(restless, "fault"), 1);

    g_autoptr(Run) looping = fight(
        SOLO RAT MOVE("steps: [{wait: 36000}]") "}\nobjects: [{name: e, type: enemy, at: [0, 0, 0], battle: [rat]}]");
    reach(looping, PHASE_MENU);
    pick(looping, ORDER_WAIT);
    play_until(looping, PHASE_MENU, MOVE_TICKS + 1000);
    assert_int_equal(times(looping, "fault"), 1);

    g_autoptr(Run) helpless = run_new(test_room("statuses: [{name: bound, forbids: [attack, wait, flee]}]\n" SOLO
                                                ", statuses: [bound]" RAT IDLE START "}"),
                                      0);
    play_until(helpless, PHASE_DEFEAT, 20000);
    assert_int_equal(battle_of(helpless)->turn, HELPLESS_TURNS + 1);
}

TEST(affect_works_in_a_battle) {
    g_autoptr(Run) run = fight(DUO RAT IDLE ", defence: 5" START ", triggers: [{when: turn() == 1, steps: ["
                                            "{affect: party, hurt: 4}, {affect: party, member: bob, heal: 1}, "
                                            "{affect: enemies, hurt: hp() / 4, inflicts: [poison, sleep], turns: 3}, "
                                            "{affect: enemies, cures: [sleep]}]}]}");
    assert_int_equal(hp(run, ANN), 6);
    assert_int_equal(hp(run, BOB), 7);
    assert_int_equal(hp(run, FOE), 15);
    assert_int_equal(fighter_holding(run->game, run->world, FOE, STATUS_POISON)->turns, 3);
    assert_false(fighter_has(run->game, run->world, FOE, STATUS_SLEEP));
}

TEST(affect_never_fells_outside_one) {
    g_autoptr(Run) run = fight(DUO "}\non_enter: [{affect: party, hurt: 3}, {affect: leader, hurt: 99}, "
                                   "{affect: party, member: bob, heal: 1}, {affect: party, inflicts: [poison]}]");
    assert_int_equal(member_hp(run->game, run->world, ANN), 1);
    assert_int_equal(member_hp(run->game, run->world, BOB), 8);
    assert_int_equal(times(run, "fault"), 1);
}

/* Two to four keys that may or may not go together. */
static void append_random_move(GString *yaml, uint32_t *random) {
    static const char *const TARGETS[] = {"foe", "front_foe", "random_foe", "all_foes",
                                          "any", "ally",      "self",       "fallen_ally"};
    static const char *const KEYS[] = {"hits: 3",
                                       "retarget: true",
                                       "free: true",
                                       "delay: 1",
                                       "steals: true",
                                       "flees: true",
                                       "extra_turns: 1",
                                       "damage: 4",
                                       "delivery: throw",
                                       "command: {type: aim}",
                                       "with: [bob]",
                                       "inflicts: [freeze]",
                                       "steps: [{summon: imp}]",
                                       "steps: [{become: imp}]",
                                       "steps: [{leave: bob}]",
                                       "steps: [{affect: target, hurt: 2}]"};
    for (bool loads = false; !loads;) {
        g_autoptr(GString) move = g_string_new(NULL);
        g_string_printf(move, "windup: 5, interval: 5, target: %s", TARGETS[random_int(random, 0, COUNT(TARGETS) - 1)]);
        for (int32_t left = random_int(random, 2, 4); left > 0; left--) {
            g_string_append_printf(move, ", %s", KEYS[random_int(random, 0, COUNT(KEYS) - 1)]);
        }
        g_autofree char *room = g_strdup_printf("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR
                                                "]\nmoves: [{name: m, %s}]\n" DUO "}\nenemies: [{name: imp}]",
                                                move->str);
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_text("room.yaml", room, strlen(room), &problems);
        loads = game != NULL;
        g_string_append(yaml, loads ? move->str : "");
    }
}

TEST(any_mix_of_keys_keeps_the_battle_sound_and_moving) {
    static const TfKey KEYS[] = {TF_JUMP, TF_JUMP, TF_JUMP, TF_JUMP, TF_DOWN, TF_DOWN, TF_ABILITY, TF_SWITCH, TF_HUD};
    for (uint32_t seed = 0; seed < seeds(40); seed++) {
        uint32_t random = seed;
        g_autoptr(GString) yaml = g_string_new("moves:\n");
        for (int i = 0; i < 5; i++) {
            g_string_append_printf(yaml, "- {name: m%d, ", i);
            append_random_move(yaml, &random);
            g_string_append(yaml, "}\n");
        }
        g_string_append(yaml, "statuses: [{name: cross, counter: m4, thorns: 1}]\n" BERRY SOLO
                              ", basic: m0, skills: [m1, m2]}\n- {name: bob, basic: m1, statuses: [cross]" RAT
                              ", moves: [m2, m3], parts: [imp], statuses: [cross]}\n- {name: imp, moves: [m0, m3]}\n"
                              "on_enter: [{give: plum}, {battle: [rat, imp], ambush: true}]");
        g_autofree Game *game = test_room(yaml->str);
        g_autofree World *world = world_new(game, seed);
        g_autofree Events *events = events_new(game);
        TfInput input = {0};
        for (int ticks = 0, unasked = 0; ticks < 6000; ticks++) {
            input.keyboard = ticks % 2 ? 0 : TF_BIT(KEYS[random_int(&random, 0, COUNT(KEYS) - 1)]);
            input.settings.battles = ticks < 5000 ? input.settings.battles : TF_BATTLES_WON;
            world_step(game, world, &input, events);
            check_battle(game, world);
            unasked = world->battle.phase == PHASE_BETWEEN ? unasked + 1 : 0;
            assert_true(unasked < 20);
        }
        if (in_battle(world) && world->battle.phase != PHASE_DEFEAT) {
            fail_msg("seed %u is still in '%s' with:\n%s", seed, PHASE_NAMES[world->battle.phase], yaml->str);
        }
    }
}

RUN_TESTS(cmocka_unit_test(statuses_widen_the_block_and_add_to_the_rewards),
          cmocka_unit_test(any_mix_of_keys_keeps_the_battle_sound_and_moving),
          cmocka_unit_test(named_moves_are_shared_and_overridden), cmocka_unit_test(cost_and_weight_are_expressions),
          cmocka_unit_test(a_command_runs_for_each_hit), cmocka_unit_test(retarget_goes_on_to_the_next),
          cmocka_unit_test(random_foe_reaches_each), cmocka_unit_test(any_is_either_side),
          cmocka_unit_test(an_aiming_command_has_a_mark_for_each_target),
          cmocka_unit_test(a_team_move_spends_both_turns), cmocka_unit_test(a_free_move_spends_no_turn),
          cmocka_unit_test(extra_turns_are_given_and_taken),
          cmocka_unit_test(a_delayed_move_lands_later_even_without_its_user),
          cmocka_unit_test(a_members_delayed_move_keeps_its_commands_result),
          cmocka_unit_test(a_thief_gives_back_what_it_took), cmocka_unit_test(a_thief_flees_only_with_loot),
          cmocka_unit_test(a_member_steals_the_drop_once), cmocka_unit_test(a_members_move_flees_where_it_may),
          cmocka_unit_test(an_enemys_command_is_the_partys_block),
          cmocka_unit_test(an_enemy_revives_another_for_no_second_reward), cmocka_unit_test(an_item_revives_by_itself),
          cmocka_unit_test(the_cursor_visits_parts_from_left_to_right), cmocka_unit_test(parts_go_with_their_owner),
          cmocka_unit_test(minions_keep_no_battle_going), cmocka_unit_test(an_ambush_is_one_move_of_the_front_enemy),
          cmocka_unit_test(an_enemy_ambushes_only_when_it_catches_the_party),
          cmocka_unit_test(a_counter_comes_next_and_the_menu_keeps_its_place),
          cmocka_unit_test(statuses_grant_and_forbid), cmocka_unit_test(no_battle_hangs),
          cmocka_unit_test(affect_works_in_a_battle), cmocka_unit_test(affect_never_fells_outside_one))
