/* `trefoil new`, and the game that it makes. */
#include "cli/program.h"

#include <signal.h>
#include <sys/resource.h>

static void assert_file_has(const char *path, const char *part) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_contains(text, part);
}

static void assert_only_file(const char *folder, const char *name) {
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    assert_string_equal(g_dir_read_name(files), name);
    assert_null(g_dir_read_name(files));
}

TEST(a_new_game_checks_and_plays_to_its_end) {
    assert_call("new deep/down/game/", 0, "*  cd deep/down/game/\n  trefoil play .*", "");
    assert_call("check --solve deep/down/game", 0, "*\n5 held, 0 broken, 0 unknown\n", "");
    assert_call("solve deep/down/game", 0, "There is a route*", "");
    assert_call("solve deep/down/game --whole-game --to end --route way.inputs", 0, "There is a route*", "");
    assert_call("run deep/down/game way.inputs", 0, "*\"room\":*\"cave\"*\"the_end\"*", "");
    assert_call("play deep/down/game --inputs way.inputs --screenshot end.png", 0, "", "");
    assert_file_has("end.png", "PNG");
}

TEST(each_file_names_a_schema_that_is_there) {
    assert_call("new game", 0, "*", "");
    const char *const files[] = {"game/game.yaml", "game/rooms/meadow.yaml", "game/rooms/cave.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(files[i], &text, NULL, NULL));
        assert_true(g_str_has_prefix(text, "# yaml-language-server: $schema="));
        g_auto(GStrv) parts = g_strsplit_set(text, "=\n", 3);
        g_autofree char *folder = g_path_get_dirname(files[i]);
        g_autofree char *schema = g_build_filename(folder, parts[1], NULL);
        assert_file_has(schema, "json-schema.org");
    }
}

TEST(any_folder_name_gives_an_id_and_a_title) {
    static const struct {
        const char *folder, *id, *title;
    } CASES[] = {
        {"moss-hollow", "moss-hollow-????????", "Moss Hollow"},
        {"Zo\u00eb's \"Quest\": #2", "zoes-quest-2-????????", "Zo\u00eb''s \"Quest\": #2"},
        {"Cafe\u0301", "cafe-????????", "Caf\u00e9"},
        {"{gold} %s $HOME \\n", "gold-s-home-n-????????", "{{gold} %s $HOME \\n"},
        {"null", "null-????????", "Null"},
        {"-x", "x-????????", "X"},
        {"two\nlines", "two-lines-????????", "Two Lines"},
        {"___", "game-????????", "New Game"},
        {"\u6708 2", "2-????????", "New Game"},
        {"bad\377byte", "bad-byte-????????", "New Game"},
        {"A very long name that goes on and on, well past what an id has room for",
         "a-very-long-name-that-goes-on-and-on-well-past-what-an-????????", "A very long * room for"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *folder = g_shell_quote(CASES[i].folder);
        g_autofree char *make = g_strconcat("new -- ", folder, NULL);
        g_autofree char *run = g_strconcat("run ./", folder, " /dev/null", NULL);
        assert_call(make, 0, "*", "");
        assert_call(run, 0, "*meadow*", "");
        g_autofree char *path = g_build_filename(CASES[i].folder, "game.yaml", NULL);
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_autofree char *pattern = g_strdup_printf("*\nid: '%s'\ntitle: '%s'\n*", CASES[i].id, CASES[i].title);
        if (!g_pattern_match_simple(pattern, text)) {
            fail_msg("%s gave:\n%s", CASES[i].folder, text);
        }
    }
}

TEST(a_name_that_the_font_lacks_is_explained_and_the_game_checks) {
    assert_call("new \u4e09\u3064\u8449", 0, "The default font cannot show '\u4e09\u3064\u8449'*font.ttf*game.yaml*",
                "");
    assert_call("check \u4e09\u3064\u8449", 0, "", "");
}

TEST(an_empty_folder_is_used_and_names_the_game) {
    assert_int_equal(g_mkdir("pond", 0777), 0);
    assert_call("new pond/.", 0, "*", "");
    assert_file_has("pond/game.yaml", "title: 'Pond'");
}

TEST(nothing_is_overwritten) {
    assert_true(g_file_set_contents("game.yaml", "mine", -1, NULL));
    assert_call("new .", 2, "", "trefoil: . is not empty: it holds game.yaml*");
    assert_call("new other/..", 2, "", "*is not empty*");
    assert_call("new game.yaml", 2, "", "trefoil: cannot make the folder game.yaml: File exists\n");
    assert_call("new game.yaml/a/b", 2, "", "*Not a directory\n");
    assert_call("new ''", 2, "", "*name is empty\n");
    assert_only_file(".", "game.yaml");
    assert_file_has("game.yaml", "mine");
}

TEST(a_failed_write_leaves_nothing_half_made) {
    assert_int_equal(g_mkdir("kept", 0777), 0);
    struct rlimit old;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &old), 0);
    signal(SIGXFSZ, SIG_IGN);
    /* The rooms fit in this, and the schema does not. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, old.rlim_max});
    g_auto(Done) done = trefoil("new kept/a/b");
    setrlimit(RLIMIT_FSIZE, &old);
    assert_int_equal(done.status, 2);
    assert_contains(done.err, "File too large");
    assert_int_equal(g_rmdir("kept"), 0);
}

RUN_TESTS(IN_FOLDER(a_new_game_checks_and_plays_to_its_end), IN_FOLDER(each_file_names_a_schema_that_is_there),
          IN_FOLDER(any_folder_name_gives_an_id_and_a_title), IN_FOLDER(an_empty_folder_is_used_and_names_the_game),
          IN_FOLDER(a_name_that_the_font_lacks_is_explained_and_the_game_checks), IN_FOLDER(nothing_is_overwritten),
          IN_FOLDER(a_failed_write_leaves_nothing_half_made))
