/* How battles begin and end, and the steps that run around and in them. */
#include "fighting.h"

#define ROAMER "}\nobjects:\n- {type: enemy, name: foe, at: [2, 0, 0], wander: 0, sight: 0, battle: [rat]"
#define ON(when, steps) ", triggers: [{when: " when ", steps: " steps "}]"
#define WEAK "}\nenemies:\n- {name: rat, hp: 2"

static void walk_in(Run *run) {
    play_on(run, "%d\n", run->world->player.safe_ticks + 1);
    for (int left = 400; !in_battle(run->world); left--) {
        assert_true(left > 0);
        tick(run, TF_BIT(TF_RIGHT));
    }
    settle(run);
}

static void expect_line(Run *run, const char *line) {
    assert_string_equal(line_at(run, LAST), line);
    confirm(run);
}

TEST(touching_an_enemy_starts_a_battle_and_beating_it_makes_it_active) {
    g_autoptr(Run) run = fight(SOLO WEAK ROAMER ", on_active: Beaten}");
    walk_in(run);
    assert_int_equal(world_mode(run->world), MODE_BATTLE);
    assert_int_equal(fighter(run, ANN)->turns, 1);
    act(run, ORDER_ATTACK);
    confirm(run);
    settle(run);
    expect_line(run, "Beaten");
    assert_false(object_at(run, LAST, "foe")->present);
    assert_true(object_at(run, LAST, "foe")->active);
}

TEST(striking_first_gives_the_leader_an_extra_turn_once) {
    g_autoptr(Run) run = play(SOLO ", abilities: [slash]" RAT ROAMER "}", "100\n" TAP "30\n");
    walk_in(run);
    assert_string_equal(ticks_active(run, "foe"), "");
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, ANN)->hp, 10);
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, ANN)->hp, 8);
    assert_int_equal(fighter(run, ANN)->turns, 1);
}

TEST(two_enemies_touched_at_once_start_one_battle) {
    g_autoptr(Run) run =
        fight(SOLO RAT ROAMER "}\n- {type: enemy, name: twin, at: [2, 0, 0], wander: 0, sight: 0, battle: [rat, rat]}");
    walk_in(run);
    assert_int_equal(foes_standing(battle_of(run)), 1);
}

TEST(recorded_battles_are_won_lost_and_fled_and_the_event_branches) {
    static const char *const CASES[][2] = {{"won", "victory"}, {"lost", "defeat"}, {"fled", "fled"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *path = g_strdup_printf("tests/sim/battles/%s.inputs", CASES[i][0]);
        g_autoptr(Run) run = play_files("tests/sim/battles/duel.yaml", path);
        assert_int_equal(times(run, CASES[i][1]), 1);
        expect_line(run, CASES[i][0]);
        expect_line(run, "after");
        assert_int_equal(world_mode(run->world), MODE_FIELD);
    }
}

TEST(fleeing_without_a_branch_ends_the_event) {
    g_autoptr(Run) run = fight(SOLO RAT START ON("turn() == 1", "[{end_battle: fled}]") "}\n- After");
    assert_int_equal(times(run, "fled"), 1);
    assert_int_equal(world_mode(run->world), MODE_FIELD);
}

#define DOOMED \
    SOLO RAT ", moves: [{damage: 99, steps: [{set: {bitten: 1}}]}]}\nitems: [{name: tea, use: {target: self}}]\n" \
             "on_enter: [{battle: [rat]}, After]"

static Run *lose(void) {
    Run *run = run_new(test_room(DOOMED), 0);
    WORLD_AT(run->world, int32_t, run->game->layout.items)[0] = 1;
    settle(run);
    act(run, ORDER_ITEM);
    assert_int_equal(battle_of(run)->phase, PHASE_DEFEAT);
    assert_int_equal(world_item_count(run->game, run->world, 0), 0);
    assert_int_equal(world_variable(run->game, run->world, (int32_t)run->game->variables.count - 1), 1);
    return run;
}

TEST(a_retry_restores_health_items_and_flags) {
    g_autoptr(Run) run = lose();
    confirm(run);
    assert_int_equal(battle_of(run)->turn, 1);
    assert_int_equal(fighter(run, ANN)->hp, 10);
    assert_int_equal(world_item_count(run->game, run->world, 0), 1);
    assert_int_equal(world_variable(run->game, run->world, (int32_t)run->game->variables.count - 1), 0);
}

TEST(giving_up_ends_the_event_and_loses_nothing) {
    g_autoptr(Run) run = lose();
    move_down(run, 1);
    confirm(run);
    assert_int_equal(world_mode(run->world), MODE_FIELD);
    assert_int_equal(member_hp(run->game, run->world, ANN), 10);
    assert_int_equal(world_item_count(run->game, run->world, 0), 1);
}

TEST(giving_up_to_a_roaming_enemy_returns_to_the_entrance_and_leaves_it_there) {
    g_autoptr(Run) run = fight(SOLO RAT ", attack: 99" ROAMER "}");
    walk_in(run);
    act(run, ORDER_WAIT);
    move_down(run, 1);
    confirm(run);
    assert_at(leader_pos(run, LAST), 0, 0, 0, 0.01);
    assert_true(object_at(run, LAST, "foe")->present);
    assert_false(object_at(run, LAST, "foe")->active);
}

TEST(triggers_fire_once_on_turns_and_health_and_the_enemy_speaks) {
    g_autoptr(Run) run = fight(SOLO RAT ON("health() <= 80", "Ouch") START ON("turn() >= 2", "Two") "}");
    act(run, ORDER_ATTACK);
    expect_line(run, "Two");
    act(run, ORDER_ATTACK);
    assert_int_equal(run->world->script.dialogue.speaker, ACTOR_FOE - FOE);
    expect_line(run, "Ouch");
    act(run, ORDER_ATTACK);
    assert_int_equal(times(run, "say"), 2);
}

TEST(a_repeating_summon_fires_each_turn_and_stops_at_five) {
    g_autoptr(Run) run =
        fight(SOLO RAT IDLE START ", triggers: [{when: 'true', repeat: true, steps: [{summon: rat}]}]}");
    for (int turn = 1; turn < 7; turn++) {
        assert_int_equal(foes_standing(battle_of(run)), MIN(1 + turn, FOES_MAX));
        act(run, ORDER_WAIT);
    }
}

TEST(an_enemy_becomes_another_as_it_falls) {
    g_autoptr(Run) run =
        fight(SOLO WEAK ON("health() == 0", "[{become: king}]") "}\n- {name: king, hp: 9, attack: 5" START "}");
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 9);
    assert_int_equal(fighter(run, ANN)->hp, 5);
}

TEST(triggers_that_feed_each_other_do_not_hang_the_battle) {
    g_autoptr(Run) loop = fight(SOLO RAT ON("'true'", "[{become: rat}]") START "}");
    assert_int_equal(battle_of(loop)->phase, PHASE_MENU);
    g_autoptr(Run) won = play(SOLO RAT ON("health() == 0", "[{become: rat}]") START BRANCHES, "@battles won\n500\n");
    assert_string_equal(line_at(won, LAST), "Won");
}

TEST(battles_won_needs_no_press_and_gives_the_rewards) {
    g_autoptr(Run) run = play(SOLO RAT ", berries: 4" START BRANCHES, "@battles won\n200\n");
    assert_string_equal(line_at(run, LAST), "Won");
    assert_int_equal(world_variable(run->game, run->world, VARIABLE_BERRIES), 4);
}

TEST(stop_in_a_trigger_ends_only_its_own_steps) {
    g_autoptr(Run) run =
        fight(SOLO WEAK START ON("turn() == 1", "[{together: [[Hello], [{stop: true}]]}, Never]") BRANCHES);
    act(run, ORDER_ATTACK);
    confirm(run);
    expect_line(run, "Won");
}

TEST(the_rest_of_an_event_waits_while_its_battle_lasts) {
    g_autoptr(Run) run =
        fight(SOLO WEAK "}\non_enter: [{together: [[First], [{battle: [rat]}], [{wait: 60}, {stop: true}]]}]");
    expect_line(run, "First");
    act(run, ORDER_ATTACK);
    assert_int_equal(battle_of(run)->phase, PHASE_VICTORY);
    assert_true(run->world->script.running);
    confirm(run);
    assert_int_equal(world_mode(run->world), MODE_FIELD);
}

TEST(a_warp_or_the_end_leaves_the_battle_with_its_wounds) {
    g_autoptr(Run) warp = fight(SOLO RAT ROAMER ON("turn() == 2", "[{warp: room}, There]") "}");
    walk_in(warp);
    act(warp, ORDER_WAIT);
    play_on(warp, "100\n");
    assert_string_equal(line_at(warp, LAST), "There");
    assert_int_equal(member_hp(warp->game, warp->world, ANN), 8);
    g_autoptr(Run) end = fight(SOLO RAT START ON("turn() == 1", "[{end: true}]") BRANCHES);
    assert_true(end->world->ended && !in_battle(end->world));
}

TEST(steps_for_the_room_do_not_hang_a_battle) {
    g_autoptr(Run) run = fight(
        SOLO RAT START ON("turn() == 1", "[{move: leader, to: [3, 0, 0]}, {jump_to: [5, 0, 0]}, {battle: [rat]}]") "}");
    assert_int_equal(battle_of(run)->phase, PHASE_MENU);
    assert_at(leader_pos(run, LAST), 0, 0, 0, 0);
    assert_int_equal(foes_standing(battle_of(run)), 1);
}

TEST(skipping_an_event_stops_at_its_battle) {
    g_autoptr(Run) run = play(SOLO RAT "}\non_enter: [{wait: 500}, {battle: [rat]}]", "5\n1 pause\n60\n");
    assert_int_equal(battle_of(run)->phase, PHASE_MENU);
    assert_int_equal(times(run, "skip"), 1);
}

TEST(pause_and_suspend_hold_a_battle_at_any_moment) {
    g_autoptr(Run) run = fight(SOLO RAT START "}");
    pick(run, ORDER_WAIT);
    reach(run, PHASE_STRIKE);
    Battle before = *battle_of(run);
    play_on(run, "1 pause\n100\n1 pause\n");
    run_tick(run, &(TfInput){.suspend = true});
    play_on(run, "100\n1 pause\n");
    assert_memory_equal(&before, battle_of(run), sizeof before);
    settle(run);
    assert_int_equal(fighter(run, ANN)->hp, 8);
}

TEST(a_game_that_forbids_pausing_forbids_it_in_battles) {
    g_autoptr(Run) run = fight(SOLO RAT "}\non_enter: [{pausing: false}, {battle: [rat]}]");
    press(run, TF_PAUSE);
    assert_string_equal(refusal(run, LAST, TF_PAUSE), "no_pause");
}

/* With plain attacks and automatic commands and blocks. */
static void win_by_attacking(Run *run) {
    for (int i = 0; times(run, "victory") == 0; i++) {
        assert_true(i < 150);
        const Battle *battle = battle_of(run);
        MenuEntry attack;
        bool stuck = battle->phase == PHASE_MENU && battle->order == ORDER_ATTACK &&
                     battle_entry(run->game, run->world, PHASE_MENU, ORDER_ATTACK, &attack) && attack.why;
        if (stuck) {
            move_down(run, ORDER_WAIT);
        }
        play_on(run, "@commands auto\n1 jump\n1\n");
        while (!waits_for_player(run->world) && battle->phase != PHASE_TARGET) {
            run_tick(run, &(TfInput){.settings.commands = TF_COMMANDS_AUTO});
        }
    }
    assert_int_equal(times(run, "defeat"), 0);
}

TEST(the_boss_in_the_manual_can_be_beaten_and_shows_its_phases) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/battles.md", &page, NULL, NULL));
    g_auto(GStrv) parts = g_regex_split_simple("```(?:yaml\nformat: 1)?\n", strstr(page, "## A boss"), 0, 0);
    g_autoptr(Run) run = fight(parts[1]);
    win_by_attacking(run);
    assert_true(times(run, "summon") >= 2);
}

TEST(the_gallerys_battles_can_be_won_by_a_new_party) {
    static const char *const ROOMS[] = {"battle", "boss"};
    for (size_t i = 0; i < COUNT(ROOMS); i++) {
        g_autoptr(Run) run = run_new(test_game("games/gallery"), 0);
        Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
        int32_t room = 0;
        while (!g_str_equal(game_text(run->game, game_room(run->game, room)->name), ROOMS[i])) {
            room++;
        }
        room_enter(&sim, room, game_room(run->game, room)->spawn);
        walk_in(run);
        win_by_attacking(run);
    }
}

RUN_TESTS(cmocka_unit_test(touching_an_enemy_starts_a_battle_and_beating_it_makes_it_active),
          cmocka_unit_test(striking_first_gives_the_leader_an_extra_turn_once),
          cmocka_unit_test(two_enemies_touched_at_once_start_one_battle),
          cmocka_unit_test(recorded_battles_are_won_lost_and_fled_and_the_event_branches),
          cmocka_unit_test(fleeing_without_a_branch_ends_the_event),
          cmocka_unit_test(a_retry_restores_health_items_and_flags),
          cmocka_unit_test(giving_up_ends_the_event_and_loses_nothing),
          cmocka_unit_test(giving_up_to_a_roaming_enemy_returns_to_the_entrance_and_leaves_it_there),
          cmocka_unit_test(triggers_fire_once_on_turns_and_health_and_the_enemy_speaks),
          cmocka_unit_test(a_repeating_summon_fires_each_turn_and_stops_at_five),
          cmocka_unit_test(an_enemy_becomes_another_as_it_falls),
          cmocka_unit_test(triggers_that_feed_each_other_do_not_hang_the_battle),
          cmocka_unit_test(battles_won_needs_no_press_and_gives_the_rewards),
          cmocka_unit_test(stop_in_a_trigger_ends_only_its_own_steps),
          cmocka_unit_test(the_rest_of_an_event_waits_while_its_battle_lasts),
          cmocka_unit_test(a_warp_or_the_end_leaves_the_battle_with_its_wounds),
          cmocka_unit_test(steps_for_the_room_do_not_hang_a_battle),
          cmocka_unit_test(skipping_an_event_stops_at_its_battle),
          cmocka_unit_test(pause_and_suspend_hold_a_battle_at_any_moment),
          cmocka_unit_test(a_game_that_forbids_pausing_forbids_it_in_battles),
          cmocka_unit_test(the_boss_in_the_manual_can_be_beaten_and_shows_its_phases),
          cmocka_unit_test(the_gallerys_battles_can_be_won_by_a_new_party))
