#include "keeping.h"

#define OPTIONS \
    "level_options:\n- {title: Health, hp: 3}\n- {title: Late, when: level() > 5, attack: 9}\n" \
    "- {title: Badges, badge_points: 3, steps: [Picked]}\n"
#define BEAN "}\nitems: [{name: bean, use: {target: ally, steps: [{raise: {hp: 2, attack: 1, points: 1}}]}}]\n"

static int32_t on_offer(const Run *run) {
    return level_offer(run->game, run->world).count;
}

static void reach_choice(Run *run) {
    for (int left = 500; !on_offer(run); left--) {
        assert_true(left > 0);
        tick(run, 0);
    }
}

static Stats stats_of(const Run *run, int32_t member) {
    return member_stats(run->game, run->world, member);
}

TEST(each_level_of_a_victory_offers_a_choice_before_the_event_goes_on) {
    g_autoptr(Run) run = fight(SOLO ", attack: 20" RAT ", xp: 70" START BRANCHES OPTIONS);
    act(run, ORDER_ATTACK);
    press(run, TF_JUMP);
    reach_choice(run);
    assert_int_equal(on_offer(run), 2);
    press(run, TF_DOWN);
    confirm(run);
    assert_string_equal(line_at(run, LAST), "Picked");
    press(run, TF_JUMP);
    reach_choice(run);
    assert_true(in_battle(run->world));
    confirm(run);
    assert_string_equal(line_at(run, LAST), "Won");
    assert_int_equal(member_hp(run->game, run->world, ANN), 10 + 2 + 3);
    assert_int_equal(badge_points(run->game, run->world), 8);
}

TEST(experience_from_an_event_asks_too_and_a_skip_stops_there) {
    g_autoptr(Run) run = play(DUO "}\non_enter: [{wait: 99}, {xp: 15 * 2}, After]\n" OPTIONS, "2\n1 pause\n5\n");
    assert_int_equal(on_offer(run), 2);
    assert_int_equal(times(run, "level_up"), 1);
    confirm(run);
    assert_string_equal(line_at(run, LAST), "After");
    assert_int_equal(stats_of(run, BOB).hp, 14);
}

TEST(with_no_option_on_offer_nothing_waits) {
    static const char *const GAMES[] = {SOLO "}\non_enter: [{xp: 30}, After]\n", SOLO
                                        "}\non_enter: [{xp: 30}, After]\nlevel_options: [{title: A, when: 'false'}]"};
    for (size_t i = 0; i < COUNT(GAMES); i++) {
        g_autoptr(Run) run = play(GAMES[i], "2");
        assert_string_equal(line_at(run, LAST), "After");
        assert_int_equal(run->world->growth.levels, 1);
        assert_int_equal(run->world->growth.choices, 0);
        assert_int_equal(run->game->layout.gains != 0, i);
    }
}

TEST(a_choice_that_a_save_owes_is_asked_for_on_loading) {
    g_autoptr(Run) run = play(SOLO "}\non_enter: [{xp: 30}]\n" OPTIONS, "3");
    g_autoptr(Run) later = run_new(test_room(SOLO "}\n" OPTIONS), 0);
    g_auto(Loaded) loaded = reloaded(run, later->game);
    memcpy(later->world, loaded.world, later->game->layout.size);
    reach_choice(later);
    confirm(later);
    assert_int_equal(stats_of(later, ANN).hp, 14);
    assert_int_equal(world_mode(later->world), MODE_FIELD);
}

TEST(a_start_at_a_level_takes_the_options_in_turn) {
    g_autofree Game *game = test_room(SOLO "}\n" OPTIONS);
    g_autofree World *world = started_with(game, "@level 4\n");
    assert_int_equal(world->growth.choices, 0);
    assert_int_equal(member_hp(game, world, ANN), 10 + 3 + 6);
    assert_int_equal(badge_points(game, world), 8);
}

TEST(an_item_raises_the_member_picked_in_the_pause_menu_and_a_save_keeps_that_by_name) {
    g_autoptr(Run) run = paused_at(DUO BEAN "on_enter: [{give: bean}]", TAB_ITEMS);
    press(run, TF_JUMP);
    press(run, TF_DOWN);
    confirm(run);
    assert_int_equal(stats_of(run, ANN).attack, 2);
    assert_int_equal(stats_of(run, BOB).attack, 3);
    g_autofree Game *game = test_room("members:\n- {name: bob, hp: 20}\n- {name: ann" BEAN);
    g_auto(Loaded) loaded = reloaded(run, game);
    assert_null(loaded.notes[0]);
    assert_int_equal(member_hp(game, loaded.world, 0), 22);
    assert_int_equal(party_max_points(game, loaded.world), 11);
    g_autofree Game *without = test_room(DUO "}\nitems: [{name: bean}]");
    g_auto(Loaded) poorer = reloaded(run, without);
    assert_contains(poorer.notes[0], "no longer raises");
}

static void feed_bob(Run *run) {
    pick(run, ORDER_ITEM);
    press(run, TF_JUMP);
    press(run, TF_DOWN);
    confirm(run);
}

TEST(in_a_battle_the_fighter_changes_at_once_and_a_retry_takes_it_back) {
    g_autoptr(Run) run =
        fight(DUO RAT ", moves: [{steps: [{end_battle: lost}]}]" BEAN "on_enter: [{give: bean}, {battle: [rat]}]");
    feed_bob(run);
    assert_int_equal(fighter(run, BOB)->hp, 12);
    assert_int_equal(fighter(run, BOB)->stats.attack, 3);
    assert_int_equal(fighter(run, ANN)->stats.attack, 2);
    assert_int_equal(battle_of(run)->points, 11);
    act(run, ORDER_WAIT);
    confirm(run);
    assert_int_equal(fighter(run, BOB)->stats.hp, 10);
    assert_int_equal(world_item_count(run->game, run->world, 0), 1);
}

TEST(an_event_that_is_given_back_loses_its_own_raises_and_keeps_those_of_the_battle) {
    g_autoptr(Run) run =
        fight(DUO RAT ", moves: [{steps: [{end_battle: fled}]}]" BEAN "on_enter: [{give: bean}]\n"
                      "objects: [{type: trigger, name: trap, at: [0, 0, 0], size: [4, 4, 4], once: true,\n"
                      "  on_active: [{raise: {defence: 1}}, {battle: [rat]}]}]");
    reach(run, PHASE_MENU);
    assert_int_equal(stats_of(run, ANN).defence, 1);
    feed_bob(run);
    act(run, ORDER_WAIT);
    assert_int_equal(stats_of(run, ANN).defence, 0);
    assert_int_equal(stats_of(run, BOB).attack, 3);
}

TEST(the_digest_tells_gains_apart) {
    g_autoptr(Run) run = play(DUO BEAN, "2");
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    uint64_t before = digest_of(run);
    raise_stats(&sim, BOB, &(Gains){.defence = 1});
    assert_true(digest_of(run) != before);
    raise_stats(&sim, BOB, &(Gains){.defence = -1});
    assert_true(digest_of(run) == before);
}

RUN_TESTS(cmocka_unit_test(each_level_of_a_victory_offers_a_choice_before_the_event_goes_on),
          cmocka_unit_test(experience_from_an_event_asks_too_and_a_skip_stops_there),
          cmocka_unit_test(with_no_option_on_offer_nothing_waits),
          cmocka_unit_test(a_choice_that_a_save_owes_is_asked_for_on_loading),
          cmocka_unit_test(a_start_at_a_level_takes_the_options_in_turn),
          cmocka_unit_test(an_item_raises_the_member_picked_in_the_pause_menu_and_a_save_keeps_that_by_name),
          cmocka_unit_test(in_a_battle_the_fighter_changes_at_once_and_a_retry_takes_it_back),
          cmocka_unit_test(an_event_that_is_given_back_loses_its_own_raises_and_keeps_those_of_the_battle),
          cmocka_unit_test(the_digest_tells_gains_apart))
