/* Does what docs/tutorial.md says, from the page itself.
 *
 * A `console` block is commands after "$ ", each with what it prints; "..." stands for any text, and a command that is
 * shown with no output must succeed. Any other block belongs to the last `path` of the text before it: a `diff` changes
 * that file, and the rest replace it. */
#include "cli/program.h"

/* With no one at the keys, a window plays a second off screen. */
#define NO_WINDOW " --inputs ../second.inputs --screenshot ../seen.png"

static void run_command(const char *text) {
    g_auto(GStrv) parts = g_strsplit(text, "\n", 2);
    if (g_str_has_prefix(parts[0], "cd ")) {
        assert_int_equal(g_chdir(parts[0] + strlen("cd ")), 0);
        return;
    }
    assert_true(g_str_has_prefix(parts[0], "trefoil "));
    bool plays = g_str_has_prefix(parts[0], "trefoil play");
    const char *extra = !plays ? "" : strstr(parts[0], "--inputs") ? " --screenshot ../seen.png" : NO_WINDOW;
    g_autofree char *call = g_strconcat(parts[0] + strlen("trefoil "), extra, " 2>&1", NULL);
    g_auto(Done) done = trefoil(call);
    g_autoptr(GString) shown = g_string_new(parts[1] ? g_strchomp(parts[1]) : "");
    g_string_replace(shown, "...", "*", 0);
    bool fine = shown->len ? g_pattern_match_simple(shown->str, g_strchomp(done.out))
                           : done.status == 0 && !(plays && *done.out);
    if (!fine) {
        fail_msg("%s: exit %d\n%s", parts[0], done.status, done.out);
    }
}

static void apply_diff(const char *path, const char *diff) {
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(diff, "\n", 0);
    for (char **line = lines; **line; line++) {
        if (**line != '+') {
            g_string_append_printf(before, "%s\n", *line + 1);
        }
        if (**line != '-') {
            g_string_append_printf(after, "%s\n", *line + 1);
        }
    }
    g_autofree char *old = NULL;
    assert_true(g_file_get_contents(path, &old, NULL, NULL));
    g_autoptr(GString) text = g_string_new(old);
    if (g_string_replace(text, before->str, after->str, 0) != 1) {
        fail_msg("%s does not have this just once:\n%s", path, before->str);
    }
    assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void do_block(const char *prose, const char *language, const char *body) {
    if (strcmp(language, "console") == 0) {
        g_auto(GStrv) commands = g_regex_split_simple("^\\$ ", body, G_REGEX_MULTILINE, 0);
        for (char **command = commands + 1; *command; command++) {
            run_command(*command);
        }
        return;
    }
    g_auto(GStrv) found = g_regex_split_simple(".*`([\\w/]+\\.(?:yaml|yarn|svg))`", prose, G_REGEX_DOTALL, 0);
    assert_int_equal(g_strv_length(found), 3);
    const char *path = found[1];
    if (strcmp(language, "diff") == 0) {
        apply_diff(path, body);
        return;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    assert_true(g_file_set_contents(path, body, -1, NULL));
}

TEST(the_tutorial_makes_a_game_that_plays_to_its_end) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/tutorial.md", &page, NULL, NULL));
    assert_true(g_file_set_contents("second.inputs", "60\n", -1, NULL));
    /* Prose, language, body, prose and so on. */
    g_auto(GStrv) parts = g_regex_split_simple("^```(\\w+)\n(.*?)^```\n", page, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0);
    for (char **part = parts; part[0] && part[1]; part += 3) {
        do_block(part[0], part[1], part[2]);
    }
    assert_call("check --solve .", 0, "*pond.yaml*held, 0 broken, 0 unknown\n", "");
    assert_call("solve . --whole-game --to end --route ../way.inputs", 0, "There is a route*", "");
    assert_call("run . ../way.inputs", 0, "*\"room\":*\"pond\"*\"the_end\"*", "");
}

RUN_TESTS(cmocka_unit_test_setup_teardown(the_tutorial_makes_a_game_that_plays_to_its_end, enter_folder, leave_folder))
