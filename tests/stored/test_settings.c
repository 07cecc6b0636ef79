#include "os/user_file.h"
#include "stored/settings/settings.h"
#include "support/check.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *home, *path, *folder;
static Problems problems;

static void empty_folder(void) {
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = dir ? g_dir_read_name(dir) : NULL; name; name = g_dir_read_name(dir)) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        g_remove(file);
    }
    g_rmdir(folder);
    problems_clear(&problems);
    problems = (Problems){0};
}

static void start_with(const char *text) {
    empty_folder();
    assert_true(!text || user_file_write(path, text, strlen(text), NULL));
}

TEST(with_no_file_everything_is_its_default_and_nothing_is_written) {
    start_with(NULL);
    Settings settings = settings_load(&problems);
    assert_memory_equal(&settings.play, &(TfSettings){0}, sizeof settings.play);
    assert_int_equal(problems.count, 0);
    assert_true(os_is_missing(folder));
}

TEST(what_is_stored_is_loaded_and_null_is_the_default) {
    start_with(NULL);
    assert_true(settings_store("mash", "hold", &problems));
    assert_true(settings_store("analog", "off", &problems));
    assert_true(settings_store("lag", "7", &problems));
    assert_true(settings_store("axis_hold", "true", &problems));
    assert_true(settings_store("axis_hold", "null", &problems));
    Settings settings = settings_load(&problems);
    TfSettings want = {.mash = TF_MASH_HOLD, .analog = TF_ANALOG_OFF, .lag = 7};
    assert_memory_equal(&settings.play, &want, sizeof want);
    g_autofree char *list = settings_describe(&problems);
    assert_contains(list, "# Values: press, sequence, hold\nmash: hold\n");
    assert_string_equal(problems_text(&problems), "");
}

TEST(a_bad_name_or_value_changes_nothing) {
    start_with("lag: 2\n");
    const char *const bad[][2] = {{"lagg", "1"}, {"lag", "31"},   {"lag", "1.5"},          {"lag", "["},
                                  {"lag", ""},   {"format", "2"}, {"mash", "hold\nlag: 9"}};
    for (size_t i = 0; i < COUNT(bad); i++) {
        unsigned before = problems.count;
        assert_false(settings_store(bad[i][0], bad[i][1], &problems));
        assert_true(problems.count > before);
        assert_file_text(path, "lag: 2\n");
    }
    assert_contains(problems_text(&problems), "did you mean 'lag'");
}

TEST(a_newer_versions_keys_and_values_are_reported_and_kept) {
    start_with("format: 1\nmash: blink\nlag: 4\ngloves:\n  jump: [a, 'b: #c', '7']\n  none: ~\n");
    Settings settings = settings_load(&problems);
    assert_int_equal(settings.play.lag, 4);
    assert_int_equal(settings.play.mash, TF_MASH_PRESS);
    assert_contains(problems_text(&problems), "settings.yaml:2: unknown mash 'blink'");
    assert_contains(problems_text(&problems), "settings.yaml:4: unknown setting 'gloves'");
    for (int i = 0; i < 2; i++) {
        assert_true(settings_store("lag", "5", &problems));
        g_autofree char *text = file_text(path);
        assert_contains(text, "\nmash: blink\n");
        assert_contains(text, "\ngloves: {jump: [a, \"b: #c\", \"7\"], none: null}\n");
    }
}

TEST(a_damaged_file_is_reported_and_kept_aside) {
    const char *const damaged[] = {"lag: [3\n", "", "just words", "lag: 1\nlag: 2\n", "\xFF\xFF", "format: x\nlag: 1"};
    for (size_t i = 0; i < COUNT(damaged); i++) {
        start_with(damaged[i]);
        assert_int_equal(settings_load(&problems).play.lag, 0);
        assert_contains(problems_text(&problems), "it is damaged");
        assert_file_text(path, damaged[i]);
        assert_true(settings_store("lag", "5", &problems));
        assert_contains(problems_text(&problems), "is kept as ");
        g_autofree char *aside = g_strconcat(path, strstr(problems_text(&problems), ".kept-"), NULL);
        assert_file_text(g_strdelimit(aside, "\n", 0), damaged[i]);
        assert_int_equal(settings_load(&problems).play.lag, 5);
    }
}

TEST(a_later_format_is_neither_used_nor_overwritten) {
    start_with("format: 2\nlag: 9\n");
    assert_int_equal(settings_load(&problems).play.lag, 0);
    assert_false(settings_store("lag", "5", &problems));
    assert_contains(problems_text(&problems), "from a newer Trefoil");
    assert_file_text(path, "format: 2\nlag: 9\n");
}

TEST(a_file_as_people_save_it_reads_the_same) {
    const char *const texts[] = {"\xEF\xBB\xBF"
                                 "format: 1\r\n\r\nlag: 3 # mine\r\n",
                                 "{\"lag\": 3}"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        start_with(texts[i]);
        assert_int_equal(settings_load(&problems).play.lag, 3);
        assert_string_equal(problems_text(&problems), "");
    }
}

TEST(a_linked_file_stays_linked) {
    start_with("lag: 1\n");
    g_autofree char *target = g_strconcat(path, ".real", NULL);
    assert_int_equal(g_rename(path, target), 0);
    assert_int_equal(symlink(target, path), 0);
    assert_true(settings_store("lag", "2", &problems));
    g_autofree char *text = file_text(target);
    assert_contains(text, "\nlag: 2\n");
}

TEST(what_is_listed_loads_as_the_same_settings) {
    start_with("music: 30\ntext_speed: instant\npads: off\nlanguage: pt-BR\n");
    assert_true(settings_store("keys", "{jump: Space, ability: z, hud: 1}", &problems));
    assert_true(settings_store("buttons", "{jump: right_trigger}", &problems));
    Settings settings = settings_load(&problems);
    g_autofree char *list = settings_describe(&problems);
    assert_string_equal(problems_text(&problems), "");
    assert_contains(list, "jump: space, ability: z, switch: x, hud: 1,");
    assert_int_equal(settings.bindings.codes[TF_PAD][TF_JUMP], PAD_RIGHT_TRIGGER);
    assert_true(settings.music == 30 && settings.sound == VOLUME_MAX && !settings.pads && settings.text_skip);
    start_with(list);
    Settings again = settings_load(&problems);
    assert_string_equal(problems_text(&problems), "");
    assert_memory_equal(&again, &settings, sizeof settings);
}

TEST(bindings_that_are_repeated_missing_or_unknown_are_repaired_once) {
    static const char *const CASES[][2] = {
        {"keys: {jump: x, ability: x}", "'jump' and 'ability' have the same key"},
        {"keys: {jump: x}", "'ability' has no key of its own, so it gets 'c'"},
        {"keys: {jump: spcae}", "did you mean 'space'"},
        {"keys: {jump: F11}", "kept for full screen"},
        {"buttons: {jump: null, hop: a}", "unknown input 'hop'"},
        {"buttons: [a]", "expected a mapping"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        start_with(CASES[i][0]);
        settings_load(&problems);
        assert_contains(problems_text(&problems), CASES[i][1]);
        const char *news = NULL;
        Settings settings = settings_open(&news);
        assert_contains(news, "repaired");
        for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
            assert_int_equal(bindings_find(&settings.bindings, TF_KEYBOARD, settings.bindings.codes[0][key]), key);
        }
        Settings again = settings_open(&news);
        assert_null(news);
        assert_memory_equal(&again, &settings, sizeof settings);
    }
}

TEST(a_game_that_starts_keeps_a_damaged_file_aside_and_says_so_once) {
    start_with("lag: [3\n");
    const char *news = NULL;
    settings_open(&news);
    assert_contains(news, "kept aside");
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "lag: [3\n", -1);
    g_autofree char *aside = g_strdup_printf("%s.kept-%.12s", path, sum);
    assert_file_text(aside, "lag: [3\n");
    settings_open(&news);
    assert_null(news);
}

/* Each changes its own volume and its own key, many times, knowing nothing of the other. */
static bool fiddle(bool second) {
    Settings before = settings_default();
    for (int32_t i = 1; i <= 20; i++) {
        Settings after = before;
        *(second ? &after.sound : &after.music) = i;
        bindings_assign(&after.bindings, TF_KEYBOARD, second ? TF_HUD : TF_JUMP, (second ? 30 : 58) + i % 10);
        if (!settings_store_changes(&before, &after, &problems)) {
            return false;
        }
        Settings stored = settings_load(&problems);
        if ((second ? stored.sound : stored.music) != i) {
            return false;
        }
        before = after;
    }
    return true;
}

TEST(two_games_do_not_lose_each_others_settings) {
    start_with(NULL);
    pid_t child = fork();
    bool fine = fiddle(child == 0);
    if (child == 0) {
        _exit(!fine);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_true(fine && status == 0);
    Settings settings = settings_load(&problems);
    assert_true(settings.music == 20 && settings.sound == 20);
    assert_int_equal(settings.bindings.codes[TF_KEYBOARD][TF_HUD], 30);
    assert_int_equal(settings.bindings.codes[TF_KEYBOARD][TF_JUMP], 58);
}

TEST(a_store_that_fails_says_so) {
    start_with(NULL);
    assert_true(g_file_set_contents(folder, "in the way", -1, NULL));
    bool stored = settings_store("lag", "1", &problems);
    g_remove(folder);
    assert_false(stored);
    assert_contains(problems_text(&problems), "not written");
}

int main(void) {
    home = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", home, true);
    path = settings_path();
    folder = g_path_get_dirname(path);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_file_everything_is_its_default_and_nothing_is_written),
        cmocka_unit_test(what_is_stored_is_loaded_and_null_is_the_default),
        cmocka_unit_test(a_bad_name_or_value_changes_nothing),
        cmocka_unit_test(a_newer_versions_keys_and_values_are_reported_and_kept),
        cmocka_unit_test(a_damaged_file_is_reported_and_kept_aside),
        cmocka_unit_test(a_later_format_is_neither_used_nor_overwritten),
        cmocka_unit_test(a_file_as_people_save_it_reads_the_same),
        cmocka_unit_test(a_linked_file_stays_linked),
        cmocka_unit_test(what_is_listed_loads_as_the_same_settings),
        cmocka_unit_test(bindings_that_are_repeated_missing_or_unknown_are_repaired_once),
        cmocka_unit_test(a_game_that_starts_keeps_a_damaged_file_aside_and_says_so_once),
        cmocka_unit_test(two_games_do_not_lose_each_others_settings),
        cmocka_unit_test(a_store_that_fails_says_so),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    empty_folder();
    g_rmdir(home);
    return failed;
}
