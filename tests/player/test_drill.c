#include "player/drill/drill.h"
#include "stored/settings/settings.h"
#include "support/run.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

#define FIXED "shortest: 40, longest: 40, tell: 20"

/* With FIXED, the window is ticks 42 to 60 of the command. */
enum { MIDDLE = 51 };

static char *home;

static Drill *start(const char *name, const char *with) {
    g_auto(Problems) problems = {0};
    Drill *drill = drill_new(name, with, 1, &problems);
    assert_string_equal(problems_text(&problems), "");
    return drill;
}

static void hold(Drill *drill, uint32_t keys, int ticks) {
    for (int i = 0; i < ticks; i++) {
        drill_tick(drill, (TfInput){.keyboard = keys}, true, &(Sounds){0});
    }
}

static void tap(Drill *drill, TfKey key) {
    hold(drill, TF_BIT(key), 1);
    hold(drill, 0, 1);
}

static void finish_try(Drill *drill) {
    for (int left = 5000; drill->world->tick; left--) {
        assert_true(left);
        hold(drill, 0, 1);
    }
}

static const Tally *try_block(Drill *drill, int offset) {
    hold(drill, 0, DRILL_LEAD_IN + MIDDLE + offset - 1);
    tap(drill, TF_JUMP);
    finish_try(drill);
    return &drill_exercise(drill, drill->cursor)->tally;
}

TEST(each_try_says_how_early_or_late_it_was) {
    g_autoptr(Drill) drill = start("block", FIXED);
    assert_string_equal(try_block(drill, 0)->last, "Dead centre");
    assert_string_equal(try_block(drill, -9)->last, "9 ticks early, inside the window");
    assert_string_equal(try_block(drill, 12)->last, "12 ticks late, 3 outside the window");
    assert_string_equal(try_block(drill, -40)->last, "40 ticks early, 31 outside the window");
    assert_string_equal(try_block(drill, 1)->last, "1 tick late, inside the window");
    g_autofree char *text = drill_summary(drill);
    assert_contains(text, "block: 3 of 5, streak 1, best streak 2, mean 7.2 ticks early\n");
    assert_contains(text, "-9 to +9:\n  <=  -20   # 1\n       -9 | # 1\n       -8 |\n");
    assert_contains(text, "       +9 |\n      +12   # 1\n");
}

TEST(a_failure_whose_prompt_goes_at_once_is_still_timed) {
    g_autoptr(Drill) drill = start("hold_key_countdown", "{timer: 10}");
    hold(drill, TF_BIT(TF_DOWN), DRILL_LEAD_IN + 44);
    finish_try(drill);
    assert_contains(drill_exercise(drill, drill->cursor)->tally.last, "ticks early, 5 outside the window");
}

TEST(the_assists_apply_but_success_is_never_automatic) {
    g_autoptr(Drill) drill = start("block", FIXED);
    drill->settings = (TfSettings){.lag = 6, .commands = TF_COMMANDS_AUTO};
    assert_string_equal(try_block(drill, 6)->last, "Dead centre");
    assert_false(try_block(drill, -9)->succeeded);
}

TEST(a_try_with_no_input_is_not_counted) {
    g_autoptr(Drill) drill = start("block", FIXED);
    const Tally *tally = try_block(drill, 0);
    hold(drill, 0, 1000);
    assert_int_equal(tally->tries, 1);
    assert_int_equal(tally->streak, 1);
}

TEST(without_a_window_it_counts_presses_a_second) {
    Tally tally = tally_new();
    tally_add(&tally, &(Command){.tick = 120, .outcome = OUTCOME_SUCCESS}, 15);
    assert_string_equal(tally.last, "15 presses in 2.0 seconds");
    g_autofree char *mean = tally_mean(&tally);
    assert_string_equal(mean, "7.5 presses a second");
    assert_int_equal(tally_histogram(&tally).counts[8], 1);
    tally_clear(&tally);
}

TEST(the_menu_leads_to_every_command_and_each_repeats) {
    g_autoptr(Drill) drill = start(NULL, NULL);
    for (int i = 0; command_type(NULL, i); i++) {
        tap(drill, TF_JUMP);
        const Exercise *exercise = drill_exercise(drill, drill->cursor);
        assert_ptr_equal(exercise->type, command_type(NULL, i));
        for (int left = 5000; exercise->tally.tries < 2; left--) {
            assert_true(left);
            tap(drill, left % 2 ? TF_JUMP : TF_DOWN);
        }
        tap(drill, TF_PAUSE);
        tap(drill, TF_DOWN);
    }
    tap(drill, TF_JUMP);
    assert_int_equal(drill->page, DRILL_LAG);
}

/* Presses `lag` ticks after each beat, give or take up to `spread`, with one wild press. */
static Drill *measure(int lag, int spread) {
    Drill *drill = start("lag", NULL);
    int now = 0;
    for (int beat = 1; beat <= LAG_WARM_UP + LAG_PRESSES; beat++) {
        int at = beat * LAG_BEAT + lag + (beat == 10 ? 15 : (beat % 3 - 1) * spread);
        hold(drill, 0, at - now - 1);
        tap(drill, TF_JUMP);
        now = at + 1;
    }
    return drill;
}

TEST(the_lag_is_the_median_and_a_doubtful_one_is_refused) {
    const int cases[][4] = {{0, 0, LAG_MEASURED, 0},  {7, 3, LAG_MEASURED, 7}, {30, 1, LAG_MEASURED, 30},
                            {-3, 1, LAG_MEASURED, 0}, {7, 4, LAG_ERRATIC, 0},  {-9, 1, LAG_AHEAD, 0},
                            {34, 1, LAG_TOO_LONG, 0}};
    g_autofree char *path = settings_path();
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autoptr(Drill) drill = measure(cases[i][0], cases[i][1]);
        assert_int_equal(drill->meter.verdict, cases[i][2]);
        tap(drill, TF_JUMP);
        drill_tick(drill, (TfInput){.keyboard = TF_BIT(TF_SWITCH)}, false, &(Sounds){0});
        hold(drill, 0, 1);
        assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
        tap(drill, TF_SWITCH);
        assert_int_equal(settings_in_use().play.lag, cases[i][3]);
        assert_int_equal(drill->settings.lag, cases[i][3]);
        assert_int_equal(g_remove(path) == 0, cases[i][2] == LAG_MEASURED);
    }
}

static void expect(const char *arguments, int status, const char *message) {
    g_autofree char *program = g_shell_quote(PROGRAM);
    g_autofree char *command = g_strconcat(program, " ", arguments, NULL);
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int ended = -1;
    assert_true(g_spawn_command_line_sync(command, &output, &errors, &ended, NULL));
    assert_contains(status ? errors : output, message);
    assert_true(WIFEXITED(ended));
    assert_int_equal(WEXITSTATUS(ended), status);
}

TEST(a_bad_call_names_its_cause) {
    expect("drill blok", 2, "did you mean 'block'");
    expect("drill block --with 'tel: 3'", 2, "--with:1: unknown key 'tel'");
    expect("drill block --with 'shortest: 200'", 2, "more than 'longest'");
    expect("drill lag --with 'tell: 3'", 2, "needs the name of a command");
    expect("drill --screenshot .", 2, "not a regular file");
    expect("settings lag", 2, "no value for 'lag'");
}

TEST(playback_reads_no_stored_setting) {
    expect("settings lag 9", 0, "");
    expect("settings", 0, "\nlag: 9\n");
    assert_true(g_file_set_contents("in", "80\n1 jump\n20\n", -1, NULL));
    expect("drill block --with '" FIXED "' --inputs in --screenshot out", 0,
           "1 of 1, streak 1, best streak 1, mean dead");
    expect("drill --inputs in --screenshot in", 2, "being played");
}

int main(void) {
    home = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", home, true);
    g_chdir(home);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_try_says_how_early_or_late_it_was),
        cmocka_unit_test(a_failure_whose_prompt_goes_at_once_is_still_timed),
        cmocka_unit_test(the_assists_apply_but_success_is_never_automatic),
        cmocka_unit_test(a_try_with_no_input_is_not_counted),
        cmocka_unit_test(without_a_window_it_counts_presses_a_second),
        cmocka_unit_test(the_menu_leads_to_every_command_and_each_repeats),
        cmocka_unit_test(the_lag_is_the_median_and_a_doubtful_one_is_refused),
        cmocka_unit_test(a_bad_call_names_its_cause),
        cmocka_unit_test(playback_reads_no_stored_setting),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    const char *const files[] = {"in", "out", "trefoil/settings.yaml", "trefoil", home};
    for (size_t i = 0; i < COUNT(files); i++) {
        g_remove(files[i]);
    }
    return failed;
}
