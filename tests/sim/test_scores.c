/* Scores, aiming, and commands that follow one another. */
#include "sim/commands/aim.h"
#include "sim/commands/block_command.h"
#include "sim/commands/long_random_bar.h"
#include "sim/commands/mash.h"
#include "sim/commands/press_key_timer.h"
#include "sim/sim.h"
#include "support/run.h"

#define COMMAND(text) "on_enter: [{command: {type: " text "}, score: berries}]"
#define STATE_OF(Type, run) ((const Type *)(run)->world->command.state)
#define FIXED_AIM COMMAND("aim, from: 40, to: 40")

/* Lets the command end, and reads the counter that its step has set. */
static int score_of(Run *run) {
    for (int left = 1000; run->world->command.def.type != NONE; left--) {
        assert_true(left);
        run_tick(run, &(TfInput){0});
    }
    return world_variable(run->game, run->world, VARIABLE_BERRIES);
}

static int score_for(const char *room, const char *settings, int tick) {
    g_autoptr(Run) run = play(room, "");
    play_on(run, "%s\n%d\n1 jump\n", settings, tick - 1);
    return score_of(run);
}

TEST(a_target_scores_by_how_near_its_middle_the_press_is) {
    /* The bar's target is ticks 36 to 44, the one-way bar's 50 to 67, and the sight's 46 to 58 and 136 to 148. */
    const int bar[][2] = {{35, 0}, {36, 50}, {38, 75}, {40, 100}, {44, 50}, {45, 0}, {72, 100}};
    const int one_way[][2] = {{50, 50}, {58, 100}, {59, 100}, {67, 50}};
    const int sight[][2] = {{45, 0}, {46, 50}, {52, 100}, {55, 75}, {59, 0}, {135, 0}, {136, 50}, {142, 100}, {149, 0}};
    for (size_t i = 0; i < COUNT(bar); i++) {
        assert_int_equal(score_for(COMMAND("random_press_bar, from: 40, to: 40"), "", bar[i][0]), bar[i][1]);
    }
    for (size_t i = 0; i < COUNT(one_way); i++) {
        assert_int_equal(score_for(COMMAND("multi_press_bar, from: 40, to: 40"), "", one_way[i][0]), one_way[i][1]);
    }
    for (size_t i = 0; i < COUNT(sight); i++) {
        assert_int_equal(score_for(FIXED_AIM, "", sight[i][0]), sight[i][1]);
        assert_int_equal(score_for(FIXED_AIM, "@lag 9", sight[i][0] + 9), sight[i][1]);
    }
    assert_int_equal(score_for(FIXED_AIM, "@windows wide", 39), 0);
    assert_int_equal(score_for(FIXED_AIM, "@windows wide", 40), 50);
    assert_int_equal(score_for(FIXED_AIM, "@windows wide", 65), 50);
}

TEST(a_bar_scores_what_is_in_it_even_when_it_fails) {
    g_autoptr(Run) run = play(COMMAND("tapping_key, key: left_right, timer: 20"), "1 left\n1 right\n1 left\n");
    assert_int_equal(score_of(run), 30);
    assert_string_equal(ticks_of(run, "fail"), "20");
    /* Half of the bar, less ten ticks of drain. */
    assert_int_equal(score_for(COMMAND("tapping_key, timer: 11, fill: 40"), "", 2), 45);
}

TEST(a_sequence_scores_the_share_that_was_right) {
    const int scores[] = {0, 34, 67, 100};
    for (int mashing = 0; mashing < 2; mashing++) {
        for (int right = 0; right <= 3; right++) {
            g_autoptr(Run) run =
                play(mashing ? COMMAND("tapping_key, sequence: 3") : COMMAND("sequential_keys, count: 3"),
                     "@mash sequence\n1\n");
            SequentialKeysState row =
                mashing ? STATE_OF(MashState, run)->sequence : *STATE_OF(SequentialKeysState, run);
            for (int i = 0; i < right; i++) {
                play_on(run, "1 %s\n1\n", KEY_NAMES[row.keys[i]]);
            }
            assert_int_equal(score_of(run), scores[right]);
        }
    }
    for (int32_t count = 1; count <= SEQUENCE_MAX; count++) {
        for (int32_t done = 0; done <= count; done++) {
            assert_int_equal(score_count(done, count) * count / SCORE_MAX, done);
        }
    }
}

TEST(the_other_commands_score_as_the_reference_says) {
    assert_int_equal(score_for(COMMAND("crosshairs, count: 4"), "", 50), 25);
    assert_int_equal(score_for(COMMAND("press_key_timer"), "", 31), 100);
    assert_int_equal(score_for(COMMAND("press_key_timer"), "", 30), 0);
    const char *block = COMMAND("block, shortest: 40, longest: 40");
    assert_int_equal(score_for(block, "", 70), 100);
    assert_int_equal(score_for(block, "", 62), 50);
    assert_int_equal(score_for(block, "", 30), 0);
    g_autoptr(Run) run = play(COMMAND("long_random_bar, points: 2"), "1\n");
    const Command *command = &run->world->command;
    Window first = long_bar_window(command, GAME_AT(run->game, LongRandomBar, command->def.params),
                                   STATE_OF(LongRandomBarState, run)->places[0]);
    play_on(run, "%d\n1 jump\n", 20 + first.first);
    assert_int_equal(score_of(run), 50);
}

TEST(every_automatic_command_scores_100) {
    for (int32_t i = 0; command_type(NULL, i); i++) {
        const CommandType *type = command_type(NULL, i);
        g_autofree char *room = g_strdup_printf(COMMAND("%s"), type->name);
        assert_int_equal(score_for(room, "@commands auto", 2), 100);
        assert_int_equal(!type->score, !type->scoring);
    }
}

TEST(a_sight_waits_unless_it_has_a_timer_and_a_demo_forgives) {
    g_autoptr(Run) patient = play(FIXED_AIM, "501\n1 jump\n");
    assert_string_equal(ticks_of(patient, "success"), "502");
    g_autoptr(Run) timed = play(COMMAND("aim, timer: 100"), "300\n");
    assert_string_equal(ticks_of(timed, "fail"), "121");
    g_autoptr(Run) assisted = play(COMMAND("aim, timer: 100"), "@windows wide\n@lag 4\n300\n");
    assert_string_equal(ticks_of(assisted, "fail"), "225");
    g_autoptr(Run) demo = play(COMMAND("aim, from: 40, to: 40, timer: 80, demo: true"), "29\n1 jump\n111\n1 jump\n");
    assert_string_equal(ticks_of(demo, "slip"), "30");
    assert_string_equal(ticks_of(demo, "success"), "142");
    g_autoptr(Run) early = play(FIXED_AIM, "139\n1 jump\n");
    assert_int_equal(early->world->command.offset, -2);
}

typedef struct Shot {
    Outcome outcome;
    int32_t aim, mark;
} Shot;

/* Runs the room's command as a move would, with marks, and presses when the sight has moved for `step` ticks. */
static void check_shot(const SweepMarks *marks, TfSettings settings, int32_t step, Shot want) {
    g_autoptr(Run) run = play(COMMAND("aim, sweep: 100, width: 10, from: 40, to: 40"), "1\n");
    g_autofree Events *events = events_new(run->game);
    TfInput input = {.settings = settings};
    Sim sim = sim_begin(run->game, run->world, &input, events);
    command_start(&sim, run->world->command.def);
    command_set_marks(&sim, marks->places, marks->count, marks->intended);
    Outcome outcome = OUTCOME_PENDING;
    for (int32_t tick = 1; outcome == OUTCOME_PENDING; tick++) {
        sim.pressed = tick == 22 + step ? TF_BIT(TF_JUMP) : 0;
        outcome = command_update(&sim);
    }
    assert_int_equal(outcome, want.outcome);
    assert_int_equal(command_aim(&sim), want.aim);
    assert_int_equal(command_mark(&sim), want.mark);
    assert_int_equal(command_score(&sim) > 0, outcome == OUTCOME_SUCCESS);
}

TEST(the_caller_learns_where_the_sight_stopped_and_which_mark_it_hit) {
    const SweepMarks marks = {5, {0, 50, 57, 100, 100}, 4};
    const TfSettings plain = {0};
    check_shot(&marks, plain, 0, (Shot){OUTCOME_SUCCESS, 0, 0});
    check_shot(&marks, plain, 6, (Shot){OUTCOME_FAIL, 6, NONE});
    check_shot(&marks, plain, 53, (Shot){OUTCOME_SUCCESS, 53, 1});
    check_shot(&marks, plain, 54, (Shot){OUTCOME_SUCCESS, 54, 2});
    check_shot(&marks, plain, 103, (Shot){OUTCOME_SUCCESS, 97, 4});
    check_shot(&marks, plain, 170, (Shot){OUTCOME_FAIL, 30, NONE});
    check_shot(&marks, (TfSettings){.lag = 20}, 70, (Shot){OUTCOME_SUCCESS, 50, 1});
    check_shot(&marks, (TfSettings){.windows = TF_WINDOWS_WIDE}, 40, (Shot){OUTCOME_SUCCESS, 40, 1});
    check_shot(&(SweepMarks){2, {10, 70}, 1}, (TfSettings){.commands = TF_COMMANDS_AUTO}, 0,
               (Shot){OUTCOME_SUCCESS, 70, 1});
    check_shot(&(SweepMarks){0}, plain, 41, (Shot){OUTCOME_SUCCESS, 41, NONE});
}

TEST(one_press_settles_one_of_two_commands_in_a_row) {
    g_autoptr(Run) run = play("on_enter: [{command: {type: hold_key_countdown}, score: berries},"
                              " {command: {type: press_key, delay: 0}, score: berries}]",
                              "48\n1 jump\n1\n1 jump\n");
    assert_string_equal(ticks_of(run, "fail"), "49");
    assert_string_equal(ticks_of(run, "success"), "51");
    assert_int_equal(score_of(run), 100);
}

TEST(a_commands_presses_are_not_blocks) {
    g_autoptr(Run) run = play(COMMAND("tapping_key"), "1\n");
    g_autofree Events *events = events_new(run->game);
    TfInput input = {0};
    Sim sim = sim_begin(run->game, run->world, &input, events);
    Blocking block = {0};
    sim.pressed = TF_BIT(TF_JUMP);
    block_update(&sim, &block);
    command_update(&sim);
    assert_int_equal(block_hit(&sim, &block), GUARD_NONE);
    assert_true(STATE_OF(MashState, run)->bar > 0);

    command_clear(&run->world->command);
    sim.pressed = TF_BIT(TF_JUMP);
    block_update(&sim, &block);
    assert_int_equal(block_hit(&sim, &block), GUARD_SUPER);
}

TEST(a_random_key_is_any_of_the_three_buttons) {
    uint32_t drawn = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        g_autoptr(Run) run = run_new(test_room(COMMAND("press_key_timer, random: true")), seed);
        play_on(run, "40\n");
        int32_t key = STATE_OF(PressKeyTimerState, run)->key;
        play_on(run, "1 %s\n", KEY_NAMES[key]);
        assert_int_equal(score_of(run), 100);
        drawn |= TF_BIT(key);
    }
    assert_int_equal(drawn, TF_BIT(TF_JUMP) | TF_BIT(TF_ABILITY) | TF_BIT(TF_SWITCH));
}

RUN_TESTS(cmocka_unit_test(a_target_scores_by_how_near_its_middle_the_press_is),
          cmocka_unit_test(a_bar_scores_what_is_in_it_even_when_it_fails),
          cmocka_unit_test(a_sequence_scores_the_share_that_was_right),
          cmocka_unit_test(the_other_commands_score_as_the_reference_says),
          cmocka_unit_test(every_automatic_command_scores_100),
          cmocka_unit_test(a_sight_waits_unless_it_has_a_timer_and_a_demo_forgives),
          cmocka_unit_test(the_caller_learns_where_the_sight_stopped_and_which_mark_it_hit),
          cmocka_unit_test(one_press_settles_one_of_two_commands_in_a_row),
          cmocka_unit_test(a_commands_presses_are_not_blocks),
          cmocka_unit_test(a_random_key_is_any_of_the_three_buttons))
