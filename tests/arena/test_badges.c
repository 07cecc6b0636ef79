/* The arena's badges and skills, each by its numbers. Everyone's attack is 2, and Dart adds 1 for being in front. */
#include "party.h"

TEST(the_cheer_badge_teaches_wisp_to_raise_attack) {
    g_autoptr(Bout) plain = bout_against("dummy");
    assert_int_equal(row_of(plain, WISP, PHASE_SKILLS, "hearten"), NONE);
    g_autoptr(Bout) bout = bout_wearing(DART, "cheer_badge", 1);
    assert_int_equal(row_of(bout, DART, PHASE_SKILLS, "hearten"), NONE);
    use(bout, WISP, ORDER_SKILL, "hearten", BRAM);
    for (int round = 0; round < 3; round++) {
        assert_log(attack(bout, BRAM), round < 2 ? "dummy-3 " : "dummy-2 ");
        bout_turn(bout);
    }
}

TEST(the_haymaker_follows_its_bar_and_can_hurt_its_user) {
    static const struct {
        int32_t score;
        bool caught;
        const char *log;
    } CASES[] = {{100, true, "*dummy-6 dummy:defence_down "},
                 {85, true, "*dummy-5 dummy:defence_down "},
                 {84, true, "*dummy-5 "},
                 {33, false, "*dummy-3 dart-3 "}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_wearing(DART, "slugger_badge", 1);
        begin_skill(bout, DART, "haymaker");
        answer(bout, CASES[i].score == 100, CASES[i].score, NONE);
        answer(bout, CASES[i].caught, 0, NONE);
        assert_log(outcome(bout), CASES[i].log);
    }
}

TEST(spite_adds_damage_while_poisoned) {
    g_autoptr(Bout) bout = bout_wearing(BRAM, "spite_badge", 2);
    assert_int_equal(blow(bout, BRAM, FOE, 2), 2);
    bout_inflict(bout, BRAM, "poison", 0);
    assert_int_equal(land(bout, BRAM, FOE, 2, TAGGED_ITEM, GUARD_NONE), 2);
    assert_log(attack(bout, BRAM), "dummy-4 ");
}

TEST(vanguard_defends_only_in_front) {
    g_autoptr(Bout) bout = bout_wearing(DART, "vanguard_badge", 2);
    assert_int_equal(blow(bout, FOE, DART, 5), 3);
    bout_press(bout, TF_HUD);
    bout_settle(bout);
    assert_string_equal(bout_name(bout, 2), "dart");
    assert_int_equal(blow(bout, FOE, 2, 5), 5);
}

TEST(nettle_passes_poison_on_by_touch) {
    g_autoptr(Bout) bout = bout_wearing(DART, "nettle_badge", 1);
    land(bout, FOE, DART, 1, TAGGED_CONTACT, GUARD_NONE);
    bout_inflict(bout, DART, "poison", 0);
    land(bout, FOE, DART, 1, TAGGED_RANGED, GUARD_NONE);
    assert_int_equal(turns_of(bout, FOE, "poison"), 0);
    land(bout, FOE, DART, 1, TAGGED_CONTACT, GUARD_BLOCK);
    assert_int_equal(turns_of(bout, FOE, "poison"), 2);
}

TEST(poise_heals_on_a_super_block) {
    g_autoptr(Bout) bout = bout_wearing(DART, "poise_badge", 2);
    land(bout, FOE, DART, 6, NONE, GUARD_BLOCK);
    assert_int_equal(bout_fighter(bout, DART)->hp, 20 - 5);
    land(bout, FOE, DART, 6, NONE, GUARD_SUPER);
    assert_int_equal(bout_fighter(bout, DART)->hp, 20 - 5 - 4 + 2);
    bout_inflict(bout, DART, "bubble", 0);
    land(bout, FOE, DART, 6, NONE, GUARD_SUPER);
    assert_int_equal(bout_fighter(bout, DART)->hp, 13);
}

TEST(second_wind_gives_a_turn_at_four_health) {
    g_autoptr(Bout) bout = bout_wearing(BRAM, "second_wind_badge", 1);
    for (int32_t hp = 5; hp >= 4; hp--) {
        bout_health(bout, BRAM, hp, 20);
        bout_turn(bout);
        assert_int_equal(bout_fighter(bout, BRAM)->turns, hp == 4 ? 2 : 1);
    }
}

TEST(food_poisons_the_queasy) {
    static const struct {
        const char *item;
        int32_t user, target, turns;
    } CASES[] = {{"bun", DART, BRAM, 3},
                 {"bun", BRAM, BRAM, 3},
                 {"bun", BRAM, DART, 0},
                 {"stew", DART, NONE, 3},
                 {"toadstool", DART, BRAM, 2 + 1}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_wearing(BRAM, "queasy_badge", 1);
        bout_give(bout, CASES[i].item, 1);
        use(bout, CASES[i].user, ORDER_ITEM, CASES[i].item, CASES[i].target);
        assert_int_equal(turns_of(bout, BRAM, "poison"), CASES[i].turns);
        assert_int_equal(turns_of(bout, DART, "poison"), 0);
    }
}

TEST(tainted_pins_poison_with_each_pin) {
    g_autoptr(Bout) bout = bout_wearing(DART, "tainted_pins_badge", 1);
    assert_log(attack(bout, DART), "dummy-3 ");
    bout_turn(bout);
    use(bout, DART, ORDER_SKILL, "pin_volley", NONE);
    assert_int_equal(turns_of(bout, FOE, "poison"), 2 + 2);
}

TEST(thrift_saves_points_but_never_the_last) {
    g_autoptr(Bout) bout = bout_wearing(WISP, "thrift_badge", 2);
    use(bout, WISP, ORDER_SKILL, "cold_snap", FOE);
    assert_int_equal(bout->world->battle.points, 20 - 2);
    bout_turn(bout);
    use(bout, WISP, ORDER_SKILL, "crack", FOE);
    assert_int_equal(bout->world->battle.points, 20 - 2 - 1);
}

TEST(winding_up_fills_the_charge_for_one_attack) {
    g_autoptr(Bout) bout = bout_wearing(BRAM, "spring_badge", 1);
    bout_inflict(bout, BRAM, "charge", 0);
    use(bout, BRAM, ORDER_SKILL, "wind_up", NONE);
    for (int round = 0; round < 2; round++) {
        bout_turn(bout);
        assert_log(attack(bout, BRAM), round ? "dummy-2 " : "dummy-5 ");
    }
}

TEST(crack_lowers_defence_for_two_rounds_and_keeps_the_charge) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout_fighter(bout, FOE)->stats.defence = 1;
    bout_inflict(bout, WISP, "charge", 0);
    assert_log(use(bout, WISP, ORDER_SKILL, "crack", FOE), "crack dummy:defence_down ");
    assert_int_equal(stacks_of(bout, WISP, "charge"), 1);
    for (int round = 0; round < 3; round++) {
        assert_log(attack(bout, BRAM), round < 2 ? "dummy-2 " : "dummy-1 ");
        bout_turn(bout);
    }
}

TEST(cold_snap_counts_keys_and_freezes_with_all_three) {
    static const int32_t SCORES[] = {0, 34, 67, 100};
    for (int32_t keys = 0; keys <= 3; keys++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        begin_skill(bout, WISP, "cold_snap");
        answer(bout, true, 100, NONE);
        answer(bout, keys == 3, SCORES[keys], NONE);
        bout_settle(bout);
        assert_int_equal(bout_fighter(bout, FOE)->hp, 99 - (1 + keys));
        assert_int_equal(turns_of(bout, FOE, "freeze"), keys == 3 ? 2 : 0);
    }
    g_autoptr(Bout) bout = bout_against("dummy");
    begin_skill(bout, WISP, "cold_snap");
    answer(bout, false, 0, NONE);
    assert_log(outcome(bout), "*dummy-2 ");
}

static int frozen_of_100(int32_t resistance) {
    int frozen = 0;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        g_autoptr(Bout) bout = bout_new(seed);
        bout_start(bout, "dummy");
        Sim sim = bout_sim(bout);
        fighter_set_resistance(&sim, FOE, STATUS_FREEZE, resistance);
        use(bout, WISP, ORDER_SKILL, "cold_snap", FOE);
        frozen += stacks_of(bout, FOE, "freeze");
    }
    return frozen;
}

TEST(cold_snap_overcomes_30_resistance) {
    assert_int_equal(frozen_of_100(30), 100);
    int frozen = frozen_of_100(80);
    assert_true(frozen > 35 && frozen < 65);
    assert_int_equal(frozen_of_100(100), 0);
}

TEST(each_hailstone_hits_around_its_mark) {
    g_autoptr(Bout) bout = bout_against("dummy dummy dummy dummy");
    bout_inflict(bout, FOE + 1, "flying", 0);
    bout_inflict(bout, FOE + 3, "underground", 0);
    begin_skill(bout, WISP, "hailstorm");
    answer(bout, true, 100, 0);
    answer(bout, true, 100, 0);
    answer(bout, false, 0, NONE);
    answer(bout, true, 100, 2);
    bout_settle(bout);
    static const int32_t STONES[] = {2, 3, 1, 0};
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(bout_fighter(bout, FOE + i)->hp, 99 - 2 * STONES[i]);
        assert_int_equal(turns_of(bout, FOE + i, "freeze"), STONES[i] > 0);
    }
}

TEST(pins_pierce_and_weaken_in_the_same_foe) {
    for (int32_t second = 0; second < 2; second++) {
        g_autoptr(Bout) bout = bout_against("dummy dummy");
        bout_fighter(bout, DART)->stats.attack = 6;
        bout_fighter(bout, FOE)->stats.defence = 3;
        begin_skill(bout, DART, "pin_volley");
        answer(bout, true, 100, 0);
        answer(bout, true, 100, second);
        assert_log(outcome(bout), second ? "*dummy-6 dummy-6 " : "*dummy-6 dummy-4 ");
    }
}

TEST(the_auger_pools_two_members) {
    /* The pool is 2 + 2, and 1 for Wisp's charge. The target has 1 defence until it flips. */
    static const struct {
        int32_t score;
        bool finished, flippable;
        const char *log;
    } CASES[] = {{100, true, false, "*dummy-3 dummy-3 dummy-3 dummy-3 "},
                 {100, false, false, "*dummy-3 dummy-3 dummy-3 dummy-0 "},
                 {50, true, true, "*dummy-2 dummy-2 dummy-2 dummy-3 "},
                 {34, false, true, "*dummy-0 "}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        bout_fighter(bout, FOE)->stats.defence = 1;
        bout_inflict(bout, WISP, "charge", 0);
        if (CASES[i].flippable) {
            bout_inflict(bout, FOE, "flippable", 0);
        }
        begin_skill(bout, BRAM, "frost_auger");
        answer(bout, CASES[i].score == 100, CASES[i].score, NONE);
        if (CASES[i].score >= 50) {
            answer(bout, CASES[i].finished, 0, NONE);
        }
        assert_log(outcome(bout), CASES[i].log);
        assert_int_equal(stacks_of(bout, WISP, "charge") + bout_fighter(bout, WISP)->turns, 0);
    }
}

RUN_TESTS(cmocka_unit_test(the_cheer_badge_teaches_wisp_to_raise_attack),
          cmocka_unit_test(the_haymaker_follows_its_bar_and_can_hurt_its_user),
          cmocka_unit_test(spite_adds_damage_while_poisoned), cmocka_unit_test(vanguard_defends_only_in_front),
          cmocka_unit_test(nettle_passes_poison_on_by_touch), cmocka_unit_test(poise_heals_on_a_super_block),
          cmocka_unit_test(second_wind_gives_a_turn_at_four_health), cmocka_unit_test(food_poisons_the_queasy),
          cmocka_unit_test(tainted_pins_poison_with_each_pin), cmocka_unit_test(thrift_saves_points_but_never_the_last),
          cmocka_unit_test(winding_up_fills_the_charge_for_one_attack),
          cmocka_unit_test(crack_lowers_defence_for_two_rounds_and_keeps_the_charge),
          cmocka_unit_test(cold_snap_counts_keys_and_freezes_with_all_three),
          cmocka_unit_test(cold_snap_overcomes_30_resistance), cmocka_unit_test(each_hailstone_hits_around_its_mark),
          cmocka_unit_test(pins_pierce_and_weaken_in_the_same_foe), cmocka_unit_test(the_auger_pools_two_members))
