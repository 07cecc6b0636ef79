#include "sim/commands/random_tapping_bar.h"
#include "sim/commands/tapping_key.h"
#include "support/run.h"

#define COMMAND(text) "on_enter: [{command: {type: " text "}}]"
#define FLICKS COMMAND("tapping_key, key: left_right, timer: 60, fill: 8")

static const void *state_at(const Run *run, int tick) {
    return world_at(run, tick)->command.state;
}

static int32_t bar_at(const Run *run, int tick) {
    return ((const TappingKeyState *)state_at(run, tick))->mash.bar;
}

static int first(const Run *run, const char *event) {
    return first_tick(ticks_of(run, event));
}

static void repeat(Run *run, int times, const char *inputs) {
    for (int i = 0; i < times; i++) {
        play_on(run, "%s", inputs);
    }
}

/* Plays tick 1 of a sequence, and gives its inputs. */
static SequentialKeysState begin_sequence(Run *run) {
    play_on(run, "1\n");
    return *(const SequentialKeysState *)state_at(run, LAST);
}

static Run *press_on(const char *room, int tick, const char *keys) {
    Run *run = play(room, "");
    repeat(run, tick - 1, "1\n");
    play_on(run, "1 %s\n150\n", keys);
    return run;
}

TEST(ten_presses_of_a_tenth_fill_the_bar) {
    g_autoptr(Run) run = play(FLICKS, "");
    repeat(run, 25, "1 left\n1 right\n");
    assert_string_equal(ticks_of(run, "tap"), "1-10");
    assert_string_equal(ticks_of(run, "success"), "10");
    assert_string_equal(ticks_in(run, "command"), "1-30");
}

TEST(a_press_fills_and_then_the_tick_drains_within_its_limits) {
    static const struct {
        const char *room;
        int32_t drain;
    } CASES[] = {{COMMAND("tapping_key, drain: 0"), 1},
                 {COMMAND("tapping_key, drain: 3"), 3},
                 {COMMAND("tapping_key, drain: 9"), 4}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) run = play(CASES[i].room, "30 jump\n");
        assert_int_equal(bar_at(run, 1), MASH_FULL / 10 - CASES[i].drain * MASH_FULL / 200);
        assert_int_equal(bar_at(run, 2), MASH_FULL / 10 - CASES[i].drain * MASH_FULL / 100);
        assert_int_equal(bar_at(run, 30), 0);
    }
}

TEST(a_press_counts_up_to_the_timers_last_tick) {
    for (int tick = 1; tick <= 45; tick++) {
        g_autoptr(Run) run = press_on(COMMAND("tapping_key, key: hud, timer: 40, fill: 90"), tick, "hud");
        assert_int_equal(first(run, "success"), tick <= 40 ? tick : 0);
        assert_int_equal(first(run, "fail"), tick <= 40 ? 0 : 40);
    }
}

TEST(the_wrong_direction_counts_once_between_right_ones) {
    g_autoptr(Run) run = play(FLICKS, "1 right\n1\n1 right\n1 left\n1\n1 left\n1\n1 left\n1\n1 left right\n");
    assert_string_equal(ticks_of(run, "tap"), "1 4 6 10");
    assert_int_equal(bar_at(run, LAST), 4 * MASH_FULL / 10);
}

TEST(with_no_timer_mashing_cannot_fail) {
    g_autoptr(Run) run = play(COMMAND("tapping_key, timer: 0"), "1000\n");
    assert_string_equal(ticks_in(run, "command"), "1-1000");
    assert_string_equal(ticks_of(run, "fail"), "");
}

TEST(the_random_bar_draws_its_button_on_time_and_counts_no_other) {
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < seeds(10); seed++) {
        g_autoptr(Run) run = run_new(test_room(COMMAND("random_tapping_bar, timer: 0, fill: 0.5")), seed);
        play_on(run, "1\n");
        RandomTappingBarState now = *(const RandomTappingBarState *)state_at(run, LAST);
        assert_in_range(now.left + 1, 70, 100);
        for (int tick = 2; tick < 400; tick++) {
            RandomTappingBarState before = now;
            TfKey key = (TfKey)(TF_JUMP + tick % 3);
            run_tick(run, &(TfInput){.keyboard = TF_BIT(key)});
            now = *(const RandomTappingBarState *)state_at(run, LAST);
            assert_int_equal(now.mash.bar > before.mash.bar, (int32_t)key == before.mash.key);
            if (before.left == 1) {
                assert_in_range(now.left, 70, 150);
            } else {
                assert_int_equal(now.mash.key, before.mash.key);
            }
            seen |= TF_BIT(now.mash.key);
        }
    }
    assert_int_equal(seen, TF_BIT(TF_JUMP) | TF_BIT(TF_ABILITY) | TF_BIT(TF_SWITCH));
}

TEST(a_sequence_is_drawn_from_seven_inputs_and_pressed_in_order) {
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < seeds(10); seed++) {
        g_autoptr(Run) run = run_new(test_room(COMMAND("sequential_keys")), seed);
        SequentialKeysState sequence = begin_sequence(run);
        for (int i = 0; i < 6; i++) {
            play_on(run, "1 %s\n1\n", KEY_NAMES[sequence.keys[i]]);
            seen |= TF_BIT(sequence.keys[i]);
        }
        play_on(run, "40\n");
        assert_string_equal(ticks_of(run, "beep"), "2 4 6 8 10");
        assert_string_equal(ticks_of(run, "success"), "12");
        assert_string_equal(ticks_in(run, "command"), "1-41");
    }
    assert_int_equal(seen, TF_BIT(TF_HUD) - 1);
}

TEST(a_sequence_reads_ticks_2_to_timer_plus_1) {
    const char *room = COMMAND("sequential_keys, count: 1, timer: 20");
    g_autoptr(Run) peek = play(room, "");
    const char *key = KEY_NAMES[begin_sequence(peek).keys[0]];
    for (int tick = 1; tick <= 25; tick++) {
        bool inside = tick >= 2 && tick <= 21;
        g_autoptr(Run) run = press_on(room, tick, key);
        assert_int_equal(first(run, "success"), inside ? tick : 0);
        g_autoptr(Run) wrong = press_on(room, tick, "hud");
        assert_int_equal(first(wrong, "fail"), inside ? tick : 21);
    }
}

TEST(an_endless_sequence_starts_again) {
    g_autoptr(Run) run = play(COMMAND("sequential_keys, count: 2, timer: 20, endless: true"), "");
    SequentialKeysState sequence = begin_sequence(run);
    const char *opening = KEY_NAMES[sequence.keys[0]];
    play_on(run, "1 %s\n1 hud\n52\n1 %s\n1\n1 %s\n", opening, opening, KEY_NAMES[sequence.keys[1]]);
    assert_string_equal(ticks_of(run, "slip"), "3 54");
    assert_string_equal(ticks_of(run, "success"), "58");
    assert_string_equal(ticks_of(run, "fail"), "");
}

TEST(press_key_takes_a_press_while_its_light_is_on) {
    for (int tick = 1; tick <= 45; tick++) {
        g_autoptr(Run) run = press_on(COMMAND("press_key, delay: 30, window: 10"), tick, "jump");
        bool inside = tick >= 31 && tick <= 40;
        assert_string_equal(ticks_of(run, "ready"), "31");
        assert_int_equal(first(run, "success"), inside ? tick : 0);
        assert_int_equal(first(run, "fail"), inside ? 0 : 40);
    }
}

TEST(an_early_press_locks_press_key_out_for_20_ticks_and_another_input_fails_it) {
    const char *room = COMMAND("press_key, delay: 10, window: 40");
    g_autoptr(Run) soon = play(room, "1 jump\n18\n1 jump\n18\n1 jump\n");
    assert_string_equal(ticks_of(soon, "slip"), "1 20 39");
    assert_string_equal(refusal(soon, 20, TF_JUMP), "locked_out");
    g_autoptr(Run) patient = play(room, "1 jump\n19\n1 jump\n");
    assert_string_equal(ticks_of(patient, "success"), "21");
    g_autoptr(Run) wrong = press_on(room, 15, "up");
    assert_string_equal(ticks_of(wrong, "fail"), "15");
}

TEST(press_key_timer_takes_a_press_in_its_last_30_ticks) {
    for (int timer = 15; timer <= 60; timer += 15) {
        g_autofree char *room = g_strdup_printf(COMMAND("press_key_timer, timer: %d"), timer);
        for (int tick = 1; tick <= timer + 2; tick++) {
            g_autoptr(Run) run = press_on(room, tick, "jump");
            bool inside = tick > timer - 30 && tick <= timer;
            assert_int_equal(first(run, "success"), inside ? tick : 0);
            assert_int_equal(first(run, "fail"), inside ? 0 : MIN(tick, timer));
        }
    }
}

TEST(press_key_timer_fails_on_any_other_input) {
    g_autoptr(Run) both = press_on(COMMAND("press_key_timer"), 40, "jump up");
    assert_string_equal(ticks_of(both, "fail"), "40");
    g_autoptr(Run) other = play(COMMAND("press_key_timer"), "1 up\n40\n1 jump\n40\n");
    assert_string_equal(ticks_of(other, "fail"), "1");
    assert_string_equal(ticks_of(other, "success"), "");
    assert_string_equal(ticks_in(other, "command"), "1-59");
}

RUN_TESTS(cmocka_unit_test(ten_presses_of_a_tenth_fill_the_bar),
          cmocka_unit_test(a_press_fills_and_then_the_tick_drains_within_its_limits),
          cmocka_unit_test(a_press_counts_up_to_the_timers_last_tick),
          cmocka_unit_test(the_wrong_direction_counts_once_between_right_ones),
          cmocka_unit_test(with_no_timer_mashing_cannot_fail),
          cmocka_unit_test(the_random_bar_draws_its_button_on_time_and_counts_no_other),
          cmocka_unit_test(a_sequence_is_drawn_from_seven_inputs_and_pressed_in_order),
          cmocka_unit_test(a_sequence_reads_ticks_2_to_timer_plus_1),
          cmocka_unit_test(an_endless_sequence_starts_again),
          cmocka_unit_test(press_key_takes_a_press_while_its_light_is_on),
          cmocka_unit_test(an_early_press_locks_press_key_out_for_20_ticks_and_another_input_fails_it),
          cmocka_unit_test(press_key_timer_takes_a_press_in_its_last_30_ticks),
          cmocka_unit_test(press_key_timer_fails_on_any_other_input))
