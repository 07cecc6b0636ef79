/* The arena's conditions, each by its numbers. */
#include "party.h"

static bool inflict(const Bout *bout, int32_t place, const char *name, int32_t turns, int32_t source) {
    Sim sim = bout_sim(bout);
    Infliction infliction = infliction_of(status_find(bout->game, name), source);
    infliction.turns = turns;
    infliction.sure = true;
    return fighter_inflict(&sim, place, infliction);
}

static int32_t resistance(const Bout *bout, int32_t place, const char *name) {
    return fighter_resistance(asker_of(bout->game, bout->world), place, status_find(bout->game, name));
}

static bool forbids(const Bout *bout, int32_t place, Deed deed) {
    return fighter_forbidden(asker_of(bout->game, bout->world), place, deed, 0) != NULL;
}

static bool acts(const Bout *bout, int32_t place) {
    return can_act(bout->game, bout_fighter(bout, place));
}

TEST(health_changes_once_a_round) {
    static const struct {
        const char *status;
        int32_t place, hp, full, change;
    } CASES[] = {
        {"poison", WISP, 7, 7, -1},   {"poison", WISP, 20, 20, -1}, {"poison", WISP, 21, 21, -2},
        {"poison", WISP, 90, 90, -3}, {"poison", FOE, 90, 90, -2},  {"poison", FOE, 2, 90, -1},
        {"poison", FOE, 1, 90, 0},    {"burn", WISP, 7, 7, -2},     {"burn", WISP, 22, 22, -2},
        {"burn", WISP, 23, 23, -3},   {"burn", FOE, 90, 90, -3},    {"burn", FOE, 2, 90, -1},
        {"sleep", WISP, 1, 11, 2},    {"sleep", WISP, 1, 90, 9},    {"sleep", FOE, 1, 90, 4},
        {"regen", WISP, 1, 9, 2},     {"regen", FOE, 8, 9, 1},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        bout_health(bout, CASES[i].place, CASES[i].hp, CASES[i].full);
        bout_inflict(bout, CASES[i].place, CASES[i].status, 1);
        for (int round = 0; round < 2; round++) {
            bout_turn(bout);
            assert_int_equal(bout_fighter(bout, CASES[i].place)->hp, CASES[i].hp + CASES[i].change);
        }
    }
}

TEST(refresh_restores_points) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout->world->battle.points = 1;
    bout_inflict(bout, DART, "refresh", 2);
    for (int round = 0; round < 3; round++) {
        bout_turn(bout);
    }
    assert_int_equal(bout->world->battle.points, 5);
}

TEST(getting_one_again_changes_its_turns) {
    static const struct {
        const char *status;
        int32_t member, enemy; /* after 4 turns and then 3 */
    } CASES[] = {{"poison", 7, 7},       {"attack_up", 7, 7}, {"attack_down", 7, 7}, {"defence_up", 7, 7},
                 {"defence_down", 7, 7}, {"regen", 7, 7},     {"refresh", 7, 7},     {"burn", 6, 6},
                 {"freeze", 4, 3},       {"numb", 4, 3},      {"sleep", 4, 3}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        for (int32_t turns = 4; turns >= 3; turns--) {
            inflict(bout, WISP, CASES[i].status, turns, NONE);
            inflict(bout, FOE, CASES[i].status, turns, NONE);
        }
        assert_int_equal(turns_of(bout, WISP, CASES[i].status), CASES[i].member);
        assert_int_equal(turns_of(bout, FOE, CASES[i].status), CASES[i].enemy);
    }
}

TEST(hits_are_changed) {
    static const struct {
        const char *status;
        int32_t holder, user, target, damage, stacks_left; /* of a hit with a force of 5 */
    } CASES[] = {
        {"attack_up", DART, DART, FOE, 6, 1},   {"attack_down", FOE, FOE, DART, 4, 1},
        {"defence_up", FOE, DART, FOE, 4, 1},   {"defence_down", DART, FOE, DART, 6, 1},
        {"defence_down", FOE, DART, FOE, 5, 1}, {"numb", FOE, DART, FOE, 4, 1},
        {"freeze", FOE, DART, FOE, 6, 0},       {"sleep", FOE, DART, FOE, 5, 0},
        {"sturdy", DART, FOE, DART, 2, 1},      {"bubble", DART, FOE, DART, 0, 1},
        {"brace", DART, FOE, DART, 4, 1},       {"charge", FOE, FOE, DART, 6, 1},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        bout_inflict(bout, CASES[i].holder, CASES[i].status, 0);
        assert_int_equal(blow(bout, CASES[i].user, CASES[i].target, 5), CASES[i].damage);
        assert_int_equal(stacks_of(bout, CASES[i].holder, CASES[i].status), CASES[i].stacks_left);
        assert_int_equal(land(bout, CASES[i].user, CASES[i].target, 5, TAGGED_RAW, GUARD_NONE), 5);
    }
}

TEST(a_brace_stacks_and_lasts_one_round) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout_inflict(bout, DART, "brace", 0);
    bout_inflict(bout, DART, "brace", 0);
    assert_int_equal(blow(bout, FOE, DART, 5), 3);
    bout_turn(bout);
    assert_int_equal(blow(bout, FOE, DART, 5), 5);
}

TEST(some_stop_their_holder_and_its_block) {
    static const char *const STOPS[] = {"freeze", "numb", "sleep", "halted"};
    for (size_t i = 0; i < COUNT(STOPS); i++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        bout_inflict(bout, WISP, STOPS[i], 2);
        bout_turn(bout);
        assert_false(acts(bout, WISP) || fighter_can_block(asker_of(bout->game, bout->world), WISP));
        bout_turn(bout);
        assert_true(acts(bout, WISP));
    }
}

TEST(halted_outlasts_rounds_and_hits) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout_inflict(bout, WISP, "halted", 0);
    for (int round = 0; round < 5; round++) {
        blow(bout, FOE, WISP, 1);
        bout_turn(bout);
    }
    assert_false(acts(bout, WISP));
}

TEST(only_enemies_grow_resistant) {
    static const char *const STOPS[] = {"freeze", "numb", "sleep"};
    static const int32_t GAINS[][3] = {{13, 17, 9}, {18, 22, 13}};
    for (int32_t hard = 0; hard < 2; hard++) {
        for (size_t i = 0; i < COUNT(STOPS); i++) {
            g_autoptr(Bout) bout = bout_against("dummy");
            bout_flag(bout, "hard", hard);
            assert_true(inflict(bout, WISP, STOPS[i], 2, NONE) && inflict(bout, FOE, STOPS[i], 2, NONE));
            assert_int_equal(resistance(bout, WISP, STOPS[i]), 0);
            assert_int_equal(resistance(bout, FOE, STOPS[i]), GAINS[hard][i]);
        }
    }
    g_autoptr(Bout) bout = bout_against("dummy");
    inflict(bout, FOE, "freeze", 2, NONE);
    bout_turn(bout);
    inflict(bout, FOE, "freeze", 2, NONE);
    assert_int_equal(resistance(bout, FOE, "freeze"), 13 + 25);
}

TEST(some_forbid_orders) {
    static const struct {
        const char *status;
        bool skill, item, pass, passed_to;
    } CASES[] = {{"inked", true, false, false, false},
                 {"sticky", false, true, false, false},
                 {"taunted", true, true, true, true},
                 {"sturdy", false, false, false, true}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Bout) bout = bout_against("dummy");
        bout_inflict(bout, DART, CASES[i].status, 0);
        bout_inflict(bout, FOE, CASES[i].status, 0);
        assert_int_equal(forbids(bout, DART, DEED_SKILL), CASES[i].skill);
        assert_int_equal(forbids(bout, DART, DEED_ITEM), CASES[i].item);
        assert_int_equal(forbids(bout, DART, DEED_PASS), CASES[i].pass);
        assert_int_equal(forbids(bout, DART, DEED_PASSED_TO), CASES[i].passed_to);
        assert_false(forbids(bout, DART, DEED_ATTACK) || forbids(bout, FOE, DEED_SKILL));
    }
}

TEST(sturdy_and_bubble_keep_harm_off) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout_inflict(bout, DART, "sturdy", 0);
    bout_inflict(bout, BRAM, "bubble", 0);
    assert_false(inflict(bout, DART, "poison", 2, FOE) || inflict(bout, BRAM, "attack_down", 2, FOE));
    bout_turn(bout);
    assert_true(inflict(bout, DART, "poison", 2, FOE) && inflict(bout, BRAM, "attack_down", 2, FOE));
}

TEST(a_steady_enemy_wobbles_before_it_flips) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout_fighter(bout, FOE)->stats.defence = 2;
    bout_inflict(bout, FOE, "flippable", 0);
    bout_inflict(bout, FOE, "steady", 0);
    assert_int_equal(land(bout, BRAM, FOE, 5, TAGGED_FLIP, GUARD_NONE), 3);
    assert_true(stacks_of(bout, FOE, "wobbly") && !stacks_of(bout, FOE, "flipped"));
    land(bout, BRAM, FOE, 5, TAGGED_FLIP, GUARD_NONE);
    assert_true(!stacks_of(bout, FOE, "wobbly") && stacks_of(bout, FOE, "flipped"));
    assert_int_equal(blow(bout, BRAM, FOE, 5), 5);
    bout_turn(bout);
    assert_int_equal(blow(bout, BRAM, FOE, 5), 3);
    assert_false(bout_fighter(bout, FOE)->lost_turn);
}

TEST(a_steady_flier_wobbles_before_it_drops) {
    g_autoptr(Bout) bout = bout_against("dummy");
    bout_inflict(bout, FOE, "flying", 0);
    bout_inflict(bout, FOE, "steady", 0);
    assert_log(attack(bout, DART), "dummy-3 dummy:wobbly ");
    assert_int_equal(bout_fighter(bout, FOE)->position, POSITION_AIR);
    land(bout, DART, FOE, 1, TAGGED_GROUND, GUARD_NONE);
    assert_int_equal(bout_fighter(bout, FOE)->position, POSITION_GROUND);
    assert_int_equal(stacks_of(bout, FOE, "wobbly"), 0);
}

TEST(the_swallowed_feed_their_captor_until_it_falls) {
    g_autoptr(Bout) bout = bout_against("dummy dummy");
    bout_health(bout, FOE, 10, 99);
    bout_inflict(bout, WISP, "poison", 5);
    inflict(bout, WISP, "swallowed", 0, FOE);
    assert_log(bout_turn(bout), "wisp-3 dummy+3 ");
    const Skill *hearten = game_move(bout->game, move_named(bout->game, "hearten"));
    assert_int_equal(battle_targets(bout->game, &bout->world->battle, hearten), 1U << DART | 1U << BRAM);
    blow(bout, DART, FOE + 1, 1);
    assert_false(acts(bout, WISP));
    blow(bout, DART, FOE, 99);
    assert_true(acts(bout, WISP));
}

TEST(a_party_with_nobody_outside_loses) {
    g_autoptr(Bout) bout = bout_against("dummy");
    inflict(bout, WISP, "swallowed", 0, FOE);
    blow(bout, FOE, BRAM, 99);
    inflict(bout, DART, "swallowed", 0, FOE);
    for (int left = 600; left > 0 && bout->world->battle.result == RESULT_NONE; left--) {
        bout_tick(bout, 0);
    }
    assert_int_equal(bout->world->battle.result, RESULT_LOST);
}

RUN_TESTS(cmocka_unit_test(health_changes_once_a_round), cmocka_unit_test(refresh_restores_points),
          cmocka_unit_test(getting_one_again_changes_its_turns), cmocka_unit_test(hits_are_changed),
          cmocka_unit_test(a_brace_stacks_and_lasts_one_round), cmocka_unit_test(some_stop_their_holder_and_its_block),
          cmocka_unit_test(halted_outlasts_rounds_and_hits), cmocka_unit_test(only_enemies_grow_resistant),
          cmocka_unit_test(some_forbid_orders), cmocka_unit_test(sturdy_and_bubble_keep_harm_off),
          cmocka_unit_test(a_steady_enemy_wobbles_before_it_flips),
          cmocka_unit_test(a_steady_flier_wobbles_before_it_drops),
          cmocka_unit_test(the_swallowed_feed_their_captor_until_it_falls),
          cmocka_unit_test(a_party_with_nobody_outside_loses))
