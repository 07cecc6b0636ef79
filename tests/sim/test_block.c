#include "fighting.h"

#define BITE(keys) SOLO RAT ", attack: 3, moves: [{windup: 60" keys "}]" START "}"

/* Presses this many ticks before the first hit, and again at `again` unless that is NEVER. */
enum { NEVER = 1000, WINDUP = 60 };

static Run *guard(const char *yaml, TfKey key, int early, int again) {
    Run *run = fight(yaml);
    pick(run, ORDER_WAIT);
    reach(run, PHASE_APPROACH);
    for (int left = APPROACH_TICKS + WINDUP - 1; left > -FOLLOW_THROUGH_TICKS; left--) {
        tick(run, left == early || left == again ? TF_BIT(key) : 0);
    }
    return run;
}

static int damage(const char *yaml, TfKey key, int early, int again) {
    g_autoptr(Run) run = guard(yaml, key, early, again);
    return 10 - fighter(run, ANN)->hp;
}

TEST(a_block_is_the_last_19_ticks_and_a_super_block_the_last_4) {
    for (int early = -10; early < APPROACH_TICKS + WINDUP; early++) {
        assert_int_equal(damage(BITE(""), TF_JUMP, early, NEVER), early < 0 || early > 18 ? 3 : early > 3 ? 2 : 1);
    }
}

TEST(a_press_locks_the_next_out_for_37_ticks) {
    for (int early = 19; early < APPROACH_TICKS + WINDUP; early++) {
        g_autoptr(Run) run = guard(BITE(""), TF_JUMP, early, 0);
        assert_int_equal(fighter(run, ANN)->hp, early < 37 ? 7 : 9);
        assert_string_equal(refusal(run, first_tick(ticks_of(run, "damage")), TF_JUMP), early < 37 ? "locked_out" : "");
    }
}

TEST(a_refused_press_neither_ends_nor_betters_a_block) {
    assert_int_equal(damage(BITE(""), TF_JUMP, 10, 0), 2);
}

TEST(jump_ability_switch_and_hud_block) {
    for (TfKey key = TF_UP; key <= TF_HUD; key++) {
        assert_int_equal(damage(BITE(""), key, 0, NEVER), key >= TF_JUMP ? 1 : 3);
    }
}

TEST(a_super_block_covers_hits_in_the_next_3_ticks) {
    assert_int_equal(damage(BITE(", hits: 2, interval: 3"), TF_JUMP, 3, NEVER), 1 + 1);
    assert_int_equal(damage(BITE(", hits: 2, interval: 4"), TF_JUMP, 3, NEVER), 1 + 2);
}

TEST(a_blocked_hit_inflicts_nothing) {
    g_autoptr(Run) blocked = guard(BITE(", inflicts: [poison]"), TF_JUMP, 18, NEVER);
    g_autoptr(Run) missed = guard(BITE(", inflicts: [poison]"), TF_JUMP, 19, NEVER);
    assert_int_equal(holding(blocked, ANN, "poison")->turns, 0);
    assert_int_equal(holding(missed, ANN, "poison")->turns, 2);
}

TEST(one_press_blocks_for_everyone_but_the_sleeping) {
    g_autoptr(Run) run = fight(DUO RAT ", attack: 3, moves: [{target: all_foes, windup: 1}]" START "}");
    give_status(run, BOB, "sleep", 3);
    pick(run, ORDER_WAIT);
    reach(run, PHASE_STRIKE);
    tick(run, TF_BIT(TF_JUMP));
    assert_int_equal(fighter(run, ANN)->hp, 9);
    assert_int_equal(fighter(run, BOB)->hp, 7);
}

RUN_TESTS(cmocka_unit_test(a_block_is_the_last_19_ticks_and_a_super_block_the_last_4),
          cmocka_unit_test(a_press_locks_the_next_out_for_37_ticks),
          cmocka_unit_test(a_refused_press_neither_ends_nor_betters_a_block),
          cmocka_unit_test(jump_ability_switch_and_hud_block),
          cmocka_unit_test(a_super_block_covers_hits_in_the_next_3_ticks),
          cmocka_unit_test(a_blocked_hit_inflicts_nothing),
          cmocka_unit_test(one_press_blocks_for_everyone_but_the_sleeping))
