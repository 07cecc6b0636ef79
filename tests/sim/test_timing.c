#include "sim/commands/crosshairs.h"
#include "sim/commands/long_random_bar.h"
#include "sim/commands/press_bar.h"
#include "sim/commands/random_press_key_timer.h"
#include "support/run.h"

#include <string.h>

#define COMMAND(text) "on_enter: [{command: {type: " text "}}]"
#define STATE_OF(Type, world) ((const Type *)(world)->command.state)

enum { SWEEP_STARTS = 22, PATIENCE = 4000 };

static const TfSettings PLAIN = {0}, WIDE = {.windows = TF_WINDOWS_WIDE}, LAGGING = {.lag = 7};

static Run *begin(const char *room, uint32_t seed, TfSettings settings) {
    Run *run = run_new(test_room(room), seed);
    run_tick(run, &(TfInput){.settings = settings});
    return run;
}

static const Command *command_of(const Run *run) {
    return &world_at(run, LAST)->command;
}

/* Waits, and presses in that tick of the command unless it is over by then. */
static void press_on(Run *run, int tick, uint32_t keys) {
    while (run_length(run) < tick && command_of(run)->outcome == OUTCOME_PENDING) {
        run_tick(run, &(TfInput){.keyboard = run_length(run) + 1 == tick ? keys : 0});
    }
}

static Outcome finish(Run *run) {
    press_on(run, PATIENCE, 0);
    return (Outcome)command_of(run)->outcome;
}

static Outcome try_on(const char *room, uint32_t seed, TfSettings settings, int tick, uint32_t keys) {
    g_autoptr(Run) run = begin(room, seed, settings);
    press_on(run, tick, keys);
    return finish(run);
}

static bool wins(const Run *unused, int tick, const void *outcomes) {
    (void)unused;
    return ((const Outcome *)outcomes)[tick] == OUTCOME_SUCCESS;
}

/* The ticks on which a lone press wins. */
static void check_window(const char *room, uint32_t seed, TfSettings settings, TfKey key, const char *want) {
    g_autoptr(Run) idle = begin(room, seed, settings);
    assert_int_equal(finish(idle), OUTCOME_FAIL);
    play_on(idle, "3\n");
    g_autofree Outcome *outcomes = g_new0(Outcome, (gsize)run_length(idle) + 1);
    for (int tick = 2; tick <= run_length(idle); tick++) {
        outcomes[tick] = try_on(room, seed, settings, tick, TF_BIT(key));
    }
    assert_string_equal(ticks_where(idle, wins, outcomes), want);
}

/* The target is 40% to 65% along, and the cursor covers a 35th of the bar in a tick. */
#define FIXED_BAR COMMAND("random_press_bar, from: 40, to: 40")

TEST(the_bar_can_be_hit_on_the_way_there_and_on_the_way_back) {
    check_window(FIXED_BAR, 0, PLAIN, TF_JUMP, "36-44 68-76");
    check_window(FIXED_BAR, 0, WIDE, TF_JUMP, "32-49 63-80");
    check_window(FIXED_BAR, 0, LAGGING, TF_JUMP, "43-51 75-83");
}

TEST(a_one_way_bar_can_be_hit_once) {
    const char *room = COMMAND("multi_press_bar, from: 40, to: 40");
    check_window(room, 0, PLAIN, TF_JUMP, "50-67");
    check_window(room, 0, WIDE, TF_JUMP, "41-76");
    check_window(room, 0, LAGGING, TF_JUMP, "57-74");
}

TEST(a_random_target_is_hit_exactly_where_it_is_drawn) {
    uint32_t places = 0;
    for (uint32_t seed = 0; seed < seeds(5); seed++) {
        g_autoptr(Run) run = begin(COMMAND("random_press_bar"), seed, PLAIN);
        const PressBarState *bar = STATE_OF(PressBarState, world_at(run, 1));
        assert_in_range(bar->first, 9, 25);
        assert_in_range(bar->last - bar->first + 1, 8, 9);
        g_autofree char *want = g_strdup_printf("%d-%d %d-%d", SWEEP_STARTS + bar->first, SWEEP_STARTS + bar->last,
                                                90 - bar->last, 90 - bar->first);
        check_window(COMMAND("random_press_bar"), seed, PLAIN, TF_JUMP, want);
        places |= TF_BIT(bar->first);
    }
    assert_true(places & (places - 1));
}

TEST(a_bar_ignores_its_lead_in_and_fails_on_a_miss_or_its_last_tick) {
    g_autoptr(Run) idle = play(FIXED_BAR, "20\n1 jump\n80\n");
    assert_string_equal(ticks_of(idle, "fail"), "91");
    assert_string_equal(ticks_of(idle, "beep"), "22 56");
    const int tries[][2] = {{22, -14}, {35, -1}, {47, 3}, {66, -2}, {77, 1}};
    for (size_t i = 0; i < COUNT(tries); i++) {
        g_autoptr(Run) run = begin(FIXED_BAR, 0, PLAIN);
        press_on(run, tries[i][0], TF_BIT(TF_JUMP));
        assert_int_equal(command_of(run)->outcome, OUTCOME_FAIL);
        assert_int_equal(command_of(run)->miss, tries[i][1]);
    }
}

TEST(a_demo_bar_forgives_a_miss_and_starts_over) {
    g_autoptr(Run) run = play(COMMAND("random_press_bar, from: 40, to: 40, demo: true"), "29\n1 jump\n145\n1 jump\n");
    assert_string_equal(ticks_of(run, "slip"), "30");
    assert_string_equal(ticks_of(run, "fail"), "");
    assert_string_equal(ticks_of(run, "success"), "176");
}

TEST(the_hidden_key_counts_for_45_ticks_after_the_last_timepoint) {
    const char *room = COMMAND("random_press_key_timer");
    for (uint32_t seed = 0; seed < seeds(3); seed++) {
        g_autoptr(Run) run = begin(room, seed, PLAIN);
        TfKey key = (TfKey)STATE_OF(RandomPressKeyTimerState, world_at(run, 1))->key;
        finish(run);
        assert_string_equal(ticks_of(run, "beep"), "34 59 84");
        assert_string_equal(ticks_of(run, "ready"), "109");
        const char *const windows[] = {"110-154", "110-199", "117-161"};
        check_window(room, seed, (TfSettings[]){PLAIN, WIDE, LAGGING}[seed % 3], key, windows[seed % 3]);
    }
}

TEST(another_input_fails_the_hidden_key_only_once_it_shows) {
    const char *room = COMMAND("random_press_key_timer");
    g_autoptr(Run) run = begin(room, 1, PLAIN);
    uint32_t key = TF_BIT(STATE_OF(RandomPressKeyTimerState, world_at(run, 1))->key);
    assert_int_equal(try_on(room, 1, PLAIN, 120, key | TF_BIT(TF_UP)), OUTCOME_FAIL);
    g_autoptr(Run) wrong = begin(room, 1, PLAIN);
    press_on(wrong, 120, TF_BIT(TF_HUD));
    assert_string_equal(ticks_of(wrong, "fail"), "120");
    press_on(run, 109, TF_BIT(TF_UP));
    play_on(run, "5\n1 suspend\n5\n1 pause\n");
    press_on(run, 125, key);
    assert_string_equal(ticks_of(run, "success"), "125");
}

TEST(every_key_of_a_pool_comes_up_and_wins) {
    const char *const rooms[] = {COMMAND("random_press_key_timer"), COMMAND("random_press_key_timer, keys: directions"),
                                 COMMAND("random_press_key_timer, keys: all")};
    const uint32_t pools[] = {0x70, 0x0F, 0x7F};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        uint32_t seen = 0;
        for (uint32_t seed = 0; seed < seeds(40); seed++) {
            g_autoptr(Run) run = begin(rooms[i], seed, PLAIN);
            uint32_t key = TF_BIT(STATE_OF(RandomPressKeyTimerState, world_at(run, 1))->key);
            press_on(run, 110, key);
            assert_int_equal(command_of(run)->outcome, OUTCOME_SUCCESS);
            seen |= key;
        }
        assert_int_equal(seen, pools[i]);
    }
}

TEST(a_mark_is_hit_from_less_than_0_45_away) {
    const char *room = COMMAND("long_random_bar, points: 1, from: 2.0625");
    check_window(room, 0, PLAIN, TF_JUMP, "41-51");
    check_window(room, 0, WIDE, TF_JUMP, "36-57");
    check_window(room, 0, LAGGING, TF_JUMP, "48-58");
    for (uint32_t seed = 0; seed < seeds(4); seed++) {
        for (int tick = SWEEP_STARTS; tick < SWEEP_STARTS + 100; tick++) {
            g_autoptr(Run) run = begin(COMMAND("long_random_bar"), seed, PLAIN);
            const int32_t *places = STATE_OF(LongRandomBarState, world_at(run, 1))->places;
            uint32_t near = 0;
            for (int i = 0; i < 3; i++) {
                near |= ABS((tick - SWEEP_STARTS) * 855 - places[i]) < 4500 ? TF_BIT(i) : 0;
            }
            press_on(run, tick, TF_BIT(TF_JUMP));
            assert_int_equal(finish(run), near ? OUTCOME_SUCCESS : OUTCOME_FAIL);
            assert_int_equal(STATE_OF(LongRandomBarState, world_at(run, 121))->hit, near);
        }
    }
}

TEST(a_mark_is_lost_to_an_early_press_or_when_the_cursor_is_1_past_it) {
    const char *room = COMMAND("long_random_bar, points: 1, from: 2.0625");
    g_autoptr(Run) idle = play(room, "130\n");
    assert_string_equal(ticks_of(idle, "slip"), "58");
    g_autoptr(Run) early = play(room, "29\n1 jump\n14\n1 jump\n90\n");
    assert_string_equal(ticks_of(early, "slip"), "30");
    assert_string_equal(ticks_of(early, "fail"), "121");
}

TEST(a_crosshair_is_hit_within_0_85_of_the_middle) {
    const char *room = COMMAND("crosshairs, count: 1");
    for (uint32_t seed = 0; seed < 3; seed++) {
        check_window(room, seed, PLAIN, TF_JUMP, "43-60");
    }
    check_window(room, 0, WIDE, TF_JUMP, "34-69");
    check_window(room, 0, LAGGING, TF_JUMP, "50-67");
    check_window(COMMAND("crosshairs, count: 1, distance: 10"), 0, PLAIN, TF_JUMP, "49-57");
}

TEST(each_crosshair_ignores_10_ticks_and_may_be_faster_than_the_last) {
    for (int tick = 52; tick < 100; tick++) {
        g_autoptr(Run) run = begin(COMMAND("crosshairs, count: 2, speedup: 20"), 0, PLAIN);
        press_on(run, 10, TF_BIT(TF_JUMP));
        press_on(run, 50, TF_BIT(TF_JUMP));
        press_on(run, tick, TF_BIT(TF_JUMP));
        assert_int_equal(finish(run), tick >= 81 && tick <= 92 ? OUTCOME_SUCCESS : OUTCOME_FAIL);
        assert_int_equal(run_length(run), tick < 63 || tick > 92 ? 92 : tick);
    }
}

/* The tick of the next press for a player who aims at the middle of what is drawn. */
static int aim(const Run *run) {
    const Command *command = command_of(run);
    const char *name = command_type(run->game, command->def.type)->name;
    if (strcmp(name, "crosshairs") == 0) {
        const CrosshairsState *state = STATE_OF(CrosshairsState, run->world);
        return command->tick - state->step + (state->first + state->last) / 2;
    }
    if (strcmp(name, "long_random_bar") == 0) {
        const LongRandomBarState *state = STATE_OF(LongRandomBarState, run->world);
        const LongRandomBar *bar = GAME_AT(run->game, LongRandomBar, command->def.params);
        if (state->next == bar->points) {
            return PATIENCE;
        }
        assert_in_range(state->places[state->next], state->next ? state->places[state->next - 1] + 10000 : 0, 82500);
        Window window = long_bar_window(command, bar, state->places[state->next]);
        return SWEEP_STARTS + (window.first + window.last) / 2;
    }
    const PressBarState *state = STATE_OF(PressBarState, run->world);
    return SWEEP_STARTS + (state->first + state->last) / 2;
}

static char *random_room(uint32_t seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    int size = g_rand_int_range(dice, 0, 2) ? g_rand_int_range(dice, 0, 100) : 0;
    int count = g_rand_int_range(dice, 1, LONG_BAR_POINTS_MAX + 1);
    switch (seed % 4) {
    case 0:
        return g_strdup_printf(COMMAND("long_random_bar, timer: %d, points: %d, need: %d, from: %d"), 40 + size, count,
                               count, g_rand_int_range(dice, 0, 3));
    case 1:
        return g_strdup_printf(COMMAND("crosshairs, timer: %d, count: %d, speedup: 2, distance: %d"),
                               18 + 2 * count + size, count, g_rand_int_range(dice, 2, 11));
    default:
        return g_strdup_printf(COMMAND("%s_press_bar, timer: %d, from: 0, to: 100, width: %d"),
                               seed % 4 == 2 ? "random" : "multi", 4 + size, count * count);
    }
}

TEST(every_random_set_up_can_be_won) {
    for (uint32_t seed = 0; seed < seeds(600); seed++) {
        g_autofree char *room = random_room(seed);
        TfSettings settings = (TfSettings[]){PLAIN, WIDE, LAGGING}[seed % 3];
        g_autoptr(Run) run = begin(room, seed, settings);
        for (int i = 0; i <= LONG_BAR_POINTS_MAX && command_of(run)->outcome == OUTCOME_PENDING; i++) {
            press_on(run, aim(run) + settings.lag, TF_BIT(TF_JUMP));
        }
        if (command_of(run)->outcome != OUTCOME_SUCCESS) {
            fail_msg("seed %u cannot win %s", seed, room);
        }
    }
}

TEST(automatic_success_needs_no_press) {
    const char *const rooms[] = {COMMAND("random_press_bar"), COMMAND("multi_press_bar"), COMMAND("crosshairs"),
                                 COMMAND("long_random_bar, need: 3"), COMMAND("random_press_key_timer")};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        assert_int_equal(try_on(rooms[i], 0, (TfSettings){.commands = TF_COMMANDS_AUTO}, 2, 0), OUTCOME_SUCCESS);
    }
}

TEST(values_that_cannot_go_together_are_refused) {
    assert_contains(RANDOM_PRESS_BAR.params.check(&(PressBar){.from = 41, .to = 40}), "'from' is more");
    assert_contains(LONG_RANDOM_BAR.params.check(&(LongRandomBar){.points = 2, .need = 3}), "'need' is more");
    assert_contains(CROSSHAIRS.params.check(&(Crosshairs){.timer = 59, .count = 3, .speedup = 20}), "'speedup'");
}

RUN_TESTS(cmocka_unit_test(the_bar_can_be_hit_on_the_way_there_and_on_the_way_back),
          cmocka_unit_test(a_one_way_bar_can_be_hit_once),
          cmocka_unit_test(a_random_target_is_hit_exactly_where_it_is_drawn),
          cmocka_unit_test(a_bar_ignores_its_lead_in_and_fails_on_a_miss_or_its_last_tick),
          cmocka_unit_test(a_demo_bar_forgives_a_miss_and_starts_over),
          cmocka_unit_test(the_hidden_key_counts_for_45_ticks_after_the_last_timepoint),
          cmocka_unit_test(another_input_fails_the_hidden_key_only_once_it_shows),
          cmocka_unit_test(every_key_of_a_pool_comes_up_and_wins),
          cmocka_unit_test(a_mark_is_hit_from_less_than_0_45_away),
          cmocka_unit_test(a_mark_is_lost_to_an_early_press_or_when_the_cursor_is_1_past_it),
          cmocka_unit_test(a_crosshair_is_hit_within_0_85_of_the_middle),
          cmocka_unit_test(each_crosshair_ignores_10_ticks_and_may_be_faster_than_the_last),
          cmocka_unit_test(every_random_set_up_can_be_won), cmocka_unit_test(automatic_success_needs_no_press),
          cmocka_unit_test(values_that_cannot_go_together_are_refused))
