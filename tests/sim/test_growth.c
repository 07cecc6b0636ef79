#include "fighting.h"
#include "stored/saves/save.h"

#define ITEMS "}\nitems: [{name: tea}, {name: hat, equip: {hp: 5, attack: 1, points: 2}}, {name: cap, equip: {}}]\n"
#define KIT DUO ITEMS "tuning: {equip_slots: 1}\n"

enum { TEA, HAT, CAP };

TEST(a_victory_gives_berries_drops_and_experience_and_wounds_last) {
    g_autoptr(Run) run = fight(SOLO ", attack: 10, basic: {cost: 1}" RAT ", berries: 3, xp: 7, drop: tea" START ITEMS);
    act(run, ORDER_ATTACK);
    act(run, ORDER_ATTACK);
    confirm(run);
    assert_int_equal(world_variable(run->game, run->world, VARIABLE_BERRIES), 3);
    assert_int_equal(world_item_count(run->game, run->world, TEA), 1);
    assert_int_equal(run->world->growth.xp, 7);
    assert_int_equal(member_hp(run->game, run->world, ANN), 8);
    assert_int_equal(party_points(run->game, run->world), 8);
}

TEST(levels_carry_the_rest_over_add_health_and_points_and_heal) {
    g_autoptr(Run) run = fight(SOLO ", attack: 10" RAT ", xp: 75" START "}");
    act(run, ORDER_ATTACK);
    act(run, ORDER_ATTACK);
    assert_int_equal(run->world->growth.levels, 2);
    assert_int_equal(run->world->growth.xp, 75 - 30 - 40);
    assert_int_equal(member_hp(run->game, run->world, ANN), 12);
    assert_int_equal(party_points(run->game, run->world), 14);
}

TEST(there_is_no_level_past_the_last) {
    g_autoptr(Run) run = play(SOLO RAT ", xp: 9999" START "}\ntuning: {max_level: 3}", "@battles won\n200\n");
    assert_int_equal(run->world->growth.levels, 2);
    assert_int_equal(run->world->growth.xp, 0);
}

TEST(the_knocked_out_leave_with_one_health_and_a_rest_restores_it) {
    g_autoptr(Run) run = fight(SOLO RAT ", attack: 99" START ", lost: [Lost, {rest: true}]}");
    act(run, ORDER_WAIT);
    assert_int_equal(member_hp(run->game, run->world, ANN), 1);
    confirm(run);
    assert_int_equal(member_hp(run->game, run->world, ANN), 10);
}

static Run *dressed(void) {
    Run *run = fight(KIT);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    for (int32_t item = TEA; item <= CAP; item++) {
        give_item(&sim, item, 1);
    }
    assert_null(item_wear(&sim, HAT, BOB, true));
    run->world->growth = (Growth){.levels = 2, .xp = 9, .spent = 3, .wounds = {[BOB] = 4}};
    return run;
}

TEST(what_is_worn_adds_its_modifiers_and_needs_a_spare_and_a_slot) {
    g_autoptr(Run) run = dressed();
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    assert_int_equal(member_stats(run->game, run->world, BOB).attack, 3);
    assert_int_equal(party_max_points(run->game, run->world), 16);
    assert_string_equal(item_wear(&sim, TEA, ANN, true), "not_wearable");
    assert_string_equal(item_wear(&sim, HAT, ANN, true), "none_spare");
    assert_string_equal(item_wear(&sim, CAP, BOB, true), "no_slot");
    give_item(&sim, HAT, -1);
    assert_int_equal(member_stats(run->game, run->world, BOB).attack, 2);
}

static char *saved(void) {
    g_autoptr(Run) run = dressed();
    return save_format(run->game, run->world);
}

TEST(growth_is_saved_by_name) {
    g_autofree char *text = saved();
    g_autofree Game *game = test_room("members: [{name: bob, hp: 20}, {name: ann}]\n"
                                      "items: [{name: hat, equip: {hp: 5}}, {name: cap}, {name: tea}]");
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
    assert_null(loaded.notes[0]);
    assert_int_equal(member_hp(game, loaded.world, 0), 20 + 2 + 5 - 4);
    assert_int_equal(party_points(game, loaded.world), 14 - 3);
    assert_int_equal(loaded.world->growth.xp, 9);
}

TEST(the_player_is_told_what_an_edited_game_takes_away) {
    g_autofree char *text = saved();
    g_autofree Game *game = test_room(DUO "}\nitems: [{name: hat}, {name: cap}, {name: tea}]\ntuning: {max_level: 2}");
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
    assert_contains(loaded.notes[0], "last level");
    assert_contains(loaded.notes[1], "'hat' can no longer be worn");
    check_invariants(game, loaded.world);
}

static Loaded load_with(const Game *game, const char *growth, Problems *problems) {
    g_autofree char *text = saved();
    g_autoptr(GRegex) keys = g_regex_new("level:.*(?=variables:)", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *edited = g_regex_replace_literal(keys, text, -1, 0, growth, 0, NULL);
    return save_parse(game, "save", edited, 0, problems);
}

TEST(a_save_without_growth_loads_at_level_one_and_a_bad_one_is_refused) {
    g_autofree Game *game = test_room(KIT);
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = load_with(game, "", &problems);
    assert_memory_equal(&loaded.world->growth, &(Growth){0}, sizeof(Growth));
    static const char *const BAD[] = {"level: 0\n", "xp: -1\n", "wounds: [[bob, -1]]\n", "worn: [hat]\n",
                                      "worn: [[hat, []]]\n"};
    for (size_t i = 0; i < COUNT(BAD); i++) {
        assert_null(load_with(game, BAD[i], &problems).world);
    }
}

RUN_TESTS(cmocka_unit_test(a_victory_gives_berries_drops_and_experience_and_wounds_last),
          cmocka_unit_test(levels_carry_the_rest_over_add_health_and_points_and_heal),
          cmocka_unit_test(there_is_no_level_past_the_last),
          cmocka_unit_test(the_knocked_out_leave_with_one_health_and_a_rest_restores_it),
          cmocka_unit_test(what_is_worn_adds_its_modifiers_and_needs_a_spare_and_a_slot),
          cmocka_unit_test(growth_is_saved_by_name),
          cmocka_unit_test(the_player_is_told_what_an_edited_game_takes_away),
          cmocka_unit_test(a_save_without_growth_loads_at_level_one_and_a_bad_one_is_refused))
