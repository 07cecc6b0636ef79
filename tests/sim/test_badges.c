#include "keeping.h"

#define BADGES \
    "}\nitems:\n- {name: fang, equip: {attack: 1, cost: 2, copies: 3}}\n- {name: shell, equip: {defence: 1, cost: " \
    "3}}\n" \
    "- {name: flag, equip: {hp: 2, points: 3, cost: 1, party: true}}\n"
#define GIFTS "on_enter: [{give: fang, count: 4}, {give: shell}, {give: flag}"
#define KIT(tuning) DUO BADGES "tuning: {" tuning "}\n" GIFTS "]\n"

enum { FANG, SHELL, FLAG };

TEST(a_badge_is_refused_until_there_are_points_for_it) {
    g_autoptr(Run) run = paused_at(KIT("badge_points: 4"), TAB_EQUIPMENT);
    press(run, TF_JUMP);
    assert_string_equal(attempt(run, TF_JUMP), "");
    press(run, TF_ABILITY);
    press(run, TF_DOWN);
    press(run, TF_JUMP);
    assert_string_equal(attempt(run, TF_JUMP), "no_badge_points");
    run->game->tuning.badge_points_per_level = 1;
    run->world->growth.levels = 1;
    assert_string_equal(attempt(run, TF_JUMP), "");
    assert_int_equal(badge_points_used(run->game, run->world), 5);
}

TEST(copies_add_up_to_the_items_limit_and_each_takes_a_slot) {
    g_autoptr(Run) run = paused_at(KIT("badge_points: 99"), TAB_EQUIPMENT);
    press(run, TF_JUMP);
    assert_string_equal(attempt(run, TF_SWITCH), "not_worn");
    press(run, TF_JUMP);
    uint64_t with_one = digest_of(run);
    press(run, TF_JUMP);
    assert_true(digest_of(run) != with_one);
    assert_string_equal(attempt(run, TF_JUMP), "no_slot");
    run->game->tuning.equip_slots = 9;
    press(run, TF_JUMP);
    assert_string_equal(attempt(run, TF_JUMP), "enough_worn");
    assert_int_equal(member_stats(run->game, run->world, ANN).attack, 5);
    assert_string_equal(attempt(run, TF_SWITCH), "");
    assert_int_equal(item_worn(run->game, run->world, FANG, ANN), 2);
    assert_int_equal(item_worn(run->game, run->world, FANG, BOB), 0);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    give_item(&sim, FANG, -3);
    assert_int_equal(item_worn(run->game, run->world, FANG, ANN), 1);
}

TEST(a_party_badge_acts_on_everyone_and_is_paid_for_once) {
    g_autoptr(Run) run = paused_at(KIT("equip_slots: 0"), TAB_EQUIPMENT);
    press(run, TF_UP);
    assert_string_equal(attempt(run, TF_JUMP), "");
    assert_int_equal(item_worn(run->game, run->world, FLAG, BOB), 1);
    assert_int_equal(member_hp(run->game, run->world, ANN), 12);
    assert_int_equal(party_max_points(run->game, run->world), 13);
    assert_int_equal(badge_points_used(run->game, run->world), 1);
    press(run, TF_JUMP);
    assert_int_equal(item_in_use(run->game, run->world, FLAG), 0);
}

TEST(badges_are_saved_and_come_off_when_the_points_no_longer_pay) {
    g_autoptr(Run) run = play(KIT(""), "2");
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    assert_null(item_wear(&sim, FANG, BOB, true));
    assert_null(item_wear(&sim, FANG, BOB, true));
    assert_null(item_wear(&sim, FLAG, WHOLE_PARTY, true));
    g_auto(Loaded) same = reloaded(run, run->game);
    assert_null(same.notes[0]);
    assert_int_equal(item_worn(run->game, same.world, FANG, BOB), 2);
    assert_int_equal(item_worn(run->game, same.world, FLAG, BOB), 1);
    g_autofree Game *poorer = test_room(KIT("badge_points: 3"));
    g_auto(Loaded) loaded = reloaded(run, poorer);
    assert_contains(loaded.notes[0], "'fang' can no longer be worn");
    assert_int_equal(badge_points_used(poorer, loaded.world), 3);
}

TEST(losing_badge_points_takes_badges_off) {
    g_autoptr(Run) run = play(DUO BADGES GIFTS ", {wait: 5}, {raise: {badge_points: -2}}]", "2");
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    assert_null(item_wear(&sim, FANG, BOB, true));
    assert_null(item_wear(&sim, SHELL, ANN, true));
    play_on(run, "9");
    assert_int_equal(badge_points_used(run->game, run->world), 2);
}

TEST(a_start_wears_copies_within_the_points) {
    g_autofree Game *game = test_room(KIT("equip_slots: 9"));
    g_autofree World *world = started_with(game, "@wear fang=bob, fang=bob, flag\n");
    assert_int_equal(member_stats(game, world, BOB).attack, 4);
    assert_null(started_with(game, "@wear fang, fang, fang\n"));
}

TEST(a_cost_can_be_paid_in_health_but_never_with_the_last) {
    static const char *const PAYERS[] = {"skills: [{title: Zap, cost: 3, costs_health: true}]",
                                         "skills: [{title: Zap, cost: 4}], statuses: [pact]"};
    for (size_t i = 0; i < COUNT(PAYERS); i++) {
        g_autofree char *yaml = g_strdup_printf(
            SOLO ", %s" RAT IDLE START "}\nstatuses: [{name: pact, costs_health: true, cost: -1}]", PAYERS[i]);
        g_autoptr(Run) run = fight(yaml);
        int32_t points = battle_of(run)->points;
        act(run, ORDER_SKILL);
        assert_int_equal(fighter(run, ANN)->hp, 7);
        assert_int_equal(battle_of(run)->points, points);
        fighter(run, ANN)->hp = 3;
        pick(run, ORDER_SKILL);
        press(run, TF_JUMP);
        assert_string_equal(refusal(run, LAST, TF_JUMP), "no_health");
    }
}

TEST(a_status_can_keep_thieves_off) {
    for (int locked = 0; locked < 2; locked++) {
        g_autofree char *yaml = g_strdup_printf(
            SOLO
            ", statuses: [%s]" RAT ", moves: [{steals: true}]}\n"
            "statuses: [{name: lock, forbids: [stolen_from]}]\nitems: [{name: tea, use: {target: ally, heal: 1}}]\n"
            "on_enter: [{give: tea}, {battle: [rat]}]",
            locked ? "lock" : "");
        g_autoptr(Run) run = fight(yaml);
        while (battle_of(run)->phase != PHASE_MENU) {
            confirm(run);
        }
        act(run, ORDER_WAIT);
        assert_int_equal(world_item_count(run->game, run->world, 0), locked);
    }
}

RUN_TESTS(cmocka_unit_test(a_status_can_keep_thieves_off),
          cmocka_unit_test(a_cost_can_be_paid_in_health_but_never_with_the_last),
          cmocka_unit_test(a_badge_is_refused_until_there_are_points_for_it),
          cmocka_unit_test(copies_add_up_to_the_items_limit_and_each_takes_a_slot),
          cmocka_unit_test(a_party_badge_acts_on_everyone_and_is_paid_for_once),
          cmocka_unit_test(badges_are_saved_and_come_off_when_the_points_no_longer_pay),
          cmocka_unit_test(losing_badge_points_takes_badges_off),
          cmocka_unit_test(a_start_wears_copies_within_the_points))
