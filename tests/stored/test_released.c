/* What earlier releases stored opens, whole, in this one. See tests/released/README.md. */
#include "stored/recordings/checker.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"
#include "stored/settings/settings.h"
#include "support/run.h"

#include <glob.h>

#define RELEASED SOURCE_DIR "/tests/released"
#define HEIRLOOM RELEASED "/0.1.0/heirloom"
#define TOURNEY RELEASED "/0.1.0-scripts/tourney"

/* Checks each file that matches, with the game that is two folders above it. Returns how many there were. */
static size_t check_each(const char *pattern, void (*check)(const Game *game, const char *path)) {
    glob_t found = {0};
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *folder = g_canonicalize_filename("../..", found.gl_pathv[i]);
        g_autofree Game *game = test_game(folder);
        check(game, found.gl_pathv[i]);
    }
    globfree(&found);
    return count;
}

static void check_recording(const Game *game, const char *path) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(path, &problems);
    bool starts = inputs && start_check(game, inputs, &problems);
    assert_string_equal(problems_text(&problems), "");
    if (!starts) {
        fail_msg("%s does not start", path);
        return;
    }
    Checker checker = replay_checked(game, inputs);
    if (checker.differs) {
        fail_msg("%s: %s", path, checker_message(&checker));
    }
    assert_int_equal(checker.agreed, inputs->ticks);
}

static World *load_whole(const Game *game, const char *path) {
    g_autofree char *text = file_text(path);
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = save_parse(game, path, text, 0, &problems);
    assert_string_equal(problems_text(&problems), "");
    assert_non_null(loaded.world);
    if (loaded.notes && loaded.notes[0]) {
        fail_msg("%s: %s", path, loaded.notes[0]);
    }
    return g_steal_pointer(&loaded.world);
}

static void check_save(const Game *game, const char *path) {
    g_free(load_whole(game, path));
}

TEST(every_recording_replays_with_all_of_its_checks) {
    assert_true(check_each(RELEASED "/*/*/recordings/*.inputs", check_recording) >= 58);
}

TEST(every_save_loads_with_nothing_lost) {
    assert_true(check_each(RELEASED "/*/*/saves/*.yaml", check_save) >= 6);
}

/* The recordings that start from these saves check the rest. */
TEST(a_save_keeps_what_the_checks_of_a_recording_do_not_cover) {
    g_autofree Game *game = test_game(HEIRLOOM);
    g_autofree World *levelled = load_whole(game, HEIRLOOM "/saves/levelled.yaml");
    assert_int_equal(levelled->tick, 2818);
    assert_int_equal(member_stats(game, levelled, 0).hp, member_stats(game, levelled, 2).hp + 3);
    g_autofree World *early = load_whole(game, HEIRLOOM "/saves/met_aunt.yaml");
    g_autofree char *saved_again = save_format(game, early);
    assert_contains(saved_again, "music: \"none\"");
}

TEST(a_save_keeps_what_was_said_once_and_the_state_of_scripts) {
    g_autofree Game *game = test_game(TOURNEY);
    g_autofree World *world = load_whole(game, TOURNEY "/saves/late.yaml");
    g_autofree char *saved_again = save_format(game, world);
    assert_contains(saved_again, "[\"once.dialogue.keeper.Keeper.1\", 1]");
    assert_contains(saved_again, "luck: 1.75");
    assert_contains(saved_again, "[\"charm\", \"mage\"]");
}

TEST(every_setting_keeps_its_value) {
    g_setenv("XDG_CONFIG_HOME", RELEASED "/0.1.0", true);
    g_auto(Problems) problems = {0};
    Settings settings = settings_load(&problems);
    assert_string_equal(problems_text(&problems), "");
    Settings want = {.play = {.analog = TF_ANALOG_LOW,
                              .axis_hold = true,
                              .aim = TF_AIM_EIGHT,
                              .battles = TF_BATTLES_WON,
                              .mash = TF_MASH_HOLD,
                              .windows = TF_WINDOWS_WIDE,
                              .commands = TF_COMMANDS_AUTO,
                              .lag = 3,
                              .enemies = TF_ENEMIES_STILL},
                     .bindings = DEFAULT_BINDINGS};
    enum { CODE_SPACE = 44 };
    want.bindings.codes[TF_KEYBOARD][TF_JUMP] = CODE_SPACE;
    want.bindings.codes[TF_PAD][TF_ABILITY] = PAD_RIGHT_TRIGGER;
    assert_memory_equal(&settings.play, &want.play, sizeof want.play);
    assert_memory_equal(&settings.bindings, &want.bindings, sizeof want.bindings);
    assert_int_equal(settings.music, 40);
    assert_int_equal(settings.sound, 70);
    assert_int_equal(settings.shake, SHAKE_LESS);
    assert_int_equal(settings.text_speed, TEXT_FAST);
    assert_true(settings.full_screen && !settings.text_skip && !settings.pads);
    assert_string_equal(settings.language, "fr");
}

RUN_TESTS(cmocka_unit_test(every_recording_replays_with_all_of_its_checks),
          cmocka_unit_test(every_save_loads_with_nothing_lost),
          cmocka_unit_test(a_save_keeps_what_the_checks_of_a_recording_do_not_cover),
          cmocka_unit_test(a_save_keeps_what_was_said_once_and_the_state_of_scripts),
          cmocka_unit_test(every_setting_keeps_its_value))
