#include "sim/commands/random_tapping_bar.h"
#include "sim/commands/tapping_key.h"
#include "support/run.h"

#define COMMAND(text) "on_enter: [{command: {type: " text "}}]"
#define BATTLE "on_enter: [{battle: [mite]}]\nenemies: [{name: mite, hp: 99, moves: [{windup: 60}]}]\nparty: [beetle]"

static int first(const Run *run, const char *event) {
    return first_tick(ticks_of(run, event));
}

/* Holds `before` until `tick`, and `then` in it. */
static Run *try_on(const char *room, const char *settings, int tick, const char *before, const char *then) {
    Run *run = play(room, "");
    play_on(run, "%s\n%d %s\n1 %s\n160\n", settings, tick - 1, before, then);
    return run;
}

static void check_window(const char *room, const char *settings, const char *before, const char *then, Window want) {
    for (int tick = 2; tick <= want.last + 3; tick++) {
        g_autoptr(Run) run = try_on(room, settings, tick, before, then);
        assert_int_equal(first(run, "success"), tick >= want.first && tick <= want.last ? tick : 0);
    }
}

static Event event_of(const Run *run, EventKind kind) {
    const Events *events = events_at(run, first(run, event_name(kind)));
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return events->items[i];
        }
    }
    fail_msg("no %s", event_name(kind));
    return (Event){0};
}

TEST(wide_doubles_a_window_about_its_middle_and_lag_moves_it) {
    static const struct {
        const char *room, *before, *then;
        Window normal, wide;
    } CASES[] = {
        {COMMAND("hold_key_countdown"), "down", "", {90, 109}, {80, 119}},
        {COMMAND("press_key_timer"), "", "jump", {31, 60}, {16, 75}},
        {COMMAND("press_key, delay: 20, window: 5"), "", "jump", {21, 25}, {19, 28}},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Window normal = CASES[i].normal;
        check_window(CASES[i].room, "@windows wide", CASES[i].before, CASES[i].then, CASES[i].wide);
        check_window(CASES[i].room, "@lag 30", CASES[i].before, CASES[i].then,
                     (Window){normal.first + 30, normal.last + 30});
    }
}

TEST(lag_moves_no_cue) {
    g_autoptr(Run) run = play(COMMAND("hold_key_countdown"), "@lag 7\n55\n50 down\n1\n");
    assert_string_equal(ticks_of(run, "beep"), "29 49 69");
    assert_string_equal(ticks_of(run, "ready"), "89");
    assert_string_equal(ticks_of(run, "success"), "106");
}

TEST(wide_doubles_a_time_limit_and_lag_adds_to_it) {
    check_window(COMMAND("tapping_key, timer: 20, fill: 90"), "@windows wide\n@lag 3", "", "jump", (Window){1, 43});
}

TEST(a_wide_countdown_still_needs_its_key) {
    g_autoptr(Run) run = play(COMMAND("hold_key_countdown, points: 2"), "@windows wide\n100\n");
    assert_string_equal(ticks_of(run, "fail"), "49");
}

TEST(the_outcome_tells_how_early_the_try_was) {
    g_autoptr(Run) early = try_on(COMMAND("press_key_timer"), "@lag 2", 28, "", "jump");
    assert_int_equal(event_of(early, EVENT_FAIL).value, -5);
    assert_true(event_of(early, EVENT_FAIL).count);
    g_autoptr(Run) let_go = try_on(COMMAND("hold_key_countdown"), "", 86, "down", "");
    assert_int_equal(event_of(let_go, EVENT_FAIL).value, -4);
    g_autoptr(Run) inside = try_on(COMMAND("press_key_timer"), "", 50, "", "jump");
    assert_int_equal(event_of(inside, EVENT_SUCCESS).value, 0);
    assert_int_equal(world_at(inside, 50)->command.offset, 5);
    g_autoptr(Run) none = play(COMMAND("press_key_timer"), "60\n");
    assert_false(event_of(none, EVENT_FAIL).count);
}

TEST(every_command_succeeds_automatically) {
    const CommandType *type = NULL;
    for (int32_t i = 0; (type = command_type(NULL, i)); i++) {
        g_autofree char *room = g_strdup_printf(COMMAND("%s"), type->name);
        g_autoptr(Run) run = play(room, "@commands auto\n5\n1 hud\n60\n");
        assert_string_equal(ticks_of(run, "success"), "20");
        assert_string_equal(ticks_in(run, "command"), "1-37");
    }
}

TEST(holding_fills_any_bar_in_time) {
    g_autoptr(Run) slow = play(COMMAND("tapping_key, fill: 1, drain: 9"), "@mash hold\n100 jump\n");
    assert_string_equal(ticks_of(slow, "success"), "60");
    g_autoptr(Run) brief = play(COMMAND("tapping_key, key: left_right, timer: 20"), "@mash hold\n30 right\n");
    assert_string_equal(ticks_of(brief, "success"), "10");
    g_autoptr(Run) wrong = play(COMMAND("tapping_key"), "@mash hold\n200 ability\n");
    assert_string_equal(ticks_of(wrong, "fail"), "180");
}

TEST(a_sequence_stands_in_for_mashing) {
    static const char *const ROOMS[] = {COMMAND("tapping_key, sequence: 3"),
                                        COMMAND("random_tapping_bar, sequence: 3")};
    for (size_t i = 0; i < COUNT(ROOMS); i++) {
        g_autoptr(Run) run = play(ROOMS[i], "@mash sequence\n1\n");
        MashState mash = *(const MashState *)world_at(run, LAST)->command.state;
        for (int key = 0; key < 3; key++) {
            play_on(run, "1 %s\n1\n", KEY_NAMES[mash.sequence.keys[key]]);
        }
        assert_string_equal(ticks_of(run, "success"), "6");
    }
    g_autoptr(Run) endless = play(COMMAND("tapping_key, timer: 0"), "@mash sequence\n400\n");
    assert_string_equal(ticks_of(endless, "slip"), "301");
    assert_string_equal(ticks_of(endless, "fail"), "");
}

TEST(the_random_bar_takes_the_button_that_a_late_display_shows) {
    g_autoptr(Run) run = play(COMMAND("random_tapping_bar, timer: 0"), "@lag 3\n1000\n");
    int change = first(run, "beep");
    RandomTappingBarState bar = *(const RandomTappingBarState *)world_at(run, change)->command.state;
    for (int late = 1; late <= 5; late++) {
        g_autoptr(Run) old =
            try_on(COMMAND("random_tapping_bar, timer: 0"), "@lag 3", change + late, "", KEY_NAMES[bar.before]);
        assert_int_equal(first(old, "tap"), late <= 3 ? change + late : 0);
    }
}

/* The beetle attacks, and the mite answers. A button is pressed on `tick`, if that comes after the menus. */
static Run *defend(const char *settings, int tick) {
    Run *run = play(BATTLE, "");
    play_on(run, "%s\n100\n1 jump\n5\n1 jump\n%d\n1 hud\n200\n", settings, tick - 108);
    return run;
}

static int enemy_windup(const Run *run) {
    int tick = 1;
    while (world_at(run, tick)->battle.phase != PHASE_STRIKE || !is_foe(world_at(run, tick)->battle.actor)) {
        tick++;
    }
    return tick;
}

TEST(the_block_is_widened_delayed_or_automatic) {
    static const struct {
        const char *settings;
        int block, super, lag;
    } CASES[] = {{"", 19, 4, 0}, {"@windows wide", 38, 8, 0}, {"@lag 9", 19, 4, 9}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) idle = defend(CASES[i].settings, 600);
        int hit = enemy_windup(idle) + 60 + CASES[i].lag;
        for (int early = -1; early <= 40; early++) {
            g_autoptr(Run) run = defend(CASES[i].settings, hit - early);
            assert_int_equal(first(run, "super_block"), early >= 0 && early < CASES[i].super ? hit : 0);
            assert_int_equal(first(run, "block"), early >= CASES[i].super && early < CASES[i].block ? hit : 0);
        }
    }
    g_autoptr(Run) automatic = defend("@commands auto", 600);
    assert_int_equal(count_ticks(ticks_of(automatic, "block")), 1);
}

RUN_TESTS(cmocka_unit_test(wide_doubles_a_window_about_its_middle_and_lag_moves_it), cmocka_unit_test(lag_moves_no_cue),
          cmocka_unit_test(wide_doubles_a_time_limit_and_lag_adds_to_it),
          cmocka_unit_test(a_wide_countdown_still_needs_its_key),
          cmocka_unit_test(the_outcome_tells_how_early_the_try_was),
          cmocka_unit_test(every_command_succeeds_automatically), cmocka_unit_test(holding_fills_any_bar_in_time),
          cmocka_unit_test(a_sequence_stands_in_for_mashing),
          cmocka_unit_test(the_random_bar_takes_the_button_that_a_late_display_shows),
          cmocka_unit_test(the_block_is_widened_delayed_or_automatic))
