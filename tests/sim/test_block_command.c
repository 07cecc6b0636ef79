#include "support/run.h"

#define ATTACK "on_enter: [{command: {type: block, shortest: 40, longest: 40, tell: 20}}]"

enum { HIT = 60 };

static void sweep(const char *settings, int first, int super, int last) {
    for (int at = 2; at <= last + 15; at++) {
        g_autoptr(Run) run = play(ATTACK, "");
        play_on(run, "%s%d\n1 jump\n100\n", settings, at - 1);
        bool inside = at >= first && at <= last;
        assert_int_equal(first_tick(ticks_of(run, "success")), inside ? last : 0);
        assert_int_equal(first_tick(ticks_of(run, "super_block")), inside && at >= super ? last : 0);
        assert_int_equal(first_tick(ticks_of(run, "fail")), inside ? 0 : MAX(at, last));
        assert_int_equal(world_at(run, MAX(at, last))->command.miss, at - CLAMP(at, first, last));
    }
}

TEST(the_window_is_the_19_ticks_up_to_the_hit_and_the_last_4_are_super) {
    sweep("", HIT - 18, HIT - 3, HIT);
}

TEST(the_assists_widen_and_delay_the_window) {
    sweep("@windows wide\n@lag 5\n", HIT + 5 - 37, HIT + 5 - 7, HIT + 5);
}

TEST(a_press_too_soon_locks_out_a_good_one) {
    g_autoptr(Run) run = play(ATTACK, "29\n1 jump\n27\n1 jump\n30\n");
    assert_string_equal(refusal(run, 58, TF_JUMP), "locked_out");
    assert_string_equal(ticks_of(run, "fail"), "60");
    assert_int_equal(world_at(run, HIT)->command.miss, -12);
}

TEST(the_wind_up_takes_every_length_in_its_range_and_no_other) {
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        g_autoptr(Run) run = run_new(test_room("on_enter: [{command: {type: block, shortest: 3, longest: 6}}]"), seed);
        play_on(run, "20\n");
        seen |= 1U << (unsigned)first_tick(ticks_of(run, "ready"));
    }
    assert_int_equal(seen, 0x78);
}

RUN_TESTS(cmocka_unit_test(the_window_is_the_19_ticks_up_to_the_hit_and_the_last_4_are_super),
          cmocka_unit_test(the_assists_widen_and_delay_the_window),
          cmocka_unit_test(a_press_too_soon_locks_out_a_good_one),
          cmocka_unit_test(the_wind_up_takes_every_length_in_its_range_and_no_other))
