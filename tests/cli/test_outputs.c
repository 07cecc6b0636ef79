/* What the subcommands' outputs may replace, and in what form. */
#include "cli/program.h"

#define TREFOIL "'" PROGRAM "' "
#define SHOT "play g --size 64x64 --inputs in --screenshot "

static void make_game(void) {
    assert_call("new g", 0, "*", "");
    shell("echo 2 > in");
}

/* The call, with `path` at its end, is refused before it prints anything, and leaves `kept` alone. */
static void assert_kept(const char *call, const char *path, const char *kept) {
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;
    gsize sizes[2];
    g_autofree char *whole = g_strconcat(call, path, NULL);
    assert_true(g_file_get_contents(kept, &before, &sizes[0], NULL));
    assert_call(whole, 2, "", "?*");
    assert_true(g_file_get_contents(kept, &after, &sizes[1], NULL));
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(before, after, sizes[0]);
}

TEST(no_output_replaces_a_file_of_another_kind) {
    static const char *const CALLS[] = {"run g in --record ",  (SHOT "s.png --record "), SHOT,
                                        "solve g --route ",    "solve g --map ",         "solve g --soft-lock ",
                                        "drill --screenshot ", "strings g -o "};
    static const char *const FILES[] = {"g/game.yaml", "g/rooms/meadow.yarn", "g/rooms/cave.yarn", "link", "notes.md"};
    make_game();
    shell(": > g/rooms/cave.yarn; ln -s g/rooms/cave.yaml link; echo '# Notes' > notes.md");
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS) * G_N_ELEMENTS(FILES); i++) {
        const char *file = FILES[i % G_N_ELEMENTS(FILES)];
        assert_kept(CALLS[i / G_N_ELEMENTS(FILES)], file, file);
    }
    assert_call("import scene.gltf -o g/game.yaml", 2, "", "*g/game.yaml: it exists, and is not a room*");
    shell("echo mine > f-000000002.png");
    assert_kept(SHOT, "f.png --frames 1,2,1", "f-000000002.png");
    assert_false(g_file_test("f-000000001.png", G_FILE_TEST_EXISTS));
    assert_call(SHOT "a --record ./a", 2, "", "*named for two outputs\n");
}

TEST(an_output_replaces_its_own_kind_but_not_the_games_art) {
    make_game();
    for (int i = 0; i < 2; i++) {
        assert_call(SHOT "g/shot.png --record g/run", 0, "", "");
    }
    assert_kept(SHOT, "g/run", "g/run");
    assert_kept("run g in --record ", "g/shot.png", "g/shot.png");
    shell("mkdir g/textures; cp g/shot.png g/textures/own.png; ln -s g/textures/own.png link.png;"
          "ln -s ../shot.png g/textures/linked.png");
    assert_call(SHOT "g/textures/own.png", 2, "", "*part of the game's art*");
    assert_call("solve g --map link.png", 2, "", "*part of the game's art*");
    assert_call(SHOT "g/shot.png", 2, "", "*part of the game's art*");
}

TEST(a_new_file_may_not_break_the_game) {
    static const char *const OTHER[] = {"run g in --record g/rooms/cave.yml", "run g in --record g/Game.yaml",
                                        "run g in --record g/font.ttf",       "run g in --record g/dialogue",
                                        "run g in --record door/new.json",    "run g in --record g/textures/a.png",
                                        (SHOT "g/rooms/shot.YAML"),           "strings g -o g/rooms/t.yarn",
                                        "strings g -o g/Dialogue/t.yarn",     "drill --screenshot g/rooms/a.yaml",
                                        "run lone.yaml in --record LONE.yarn"};
    static const char *const HIDING[] = {SHOT "g/textures/own.png", "strings g -o g/strings/de.csv",
                                         "strings g -o g/Strings/fr.csv", "import scene.gltf -o g/rooms/Cave.yml"};
    make_game();
    shell("mkdir g/textures g/Strings; touch g/textures/own.jpg g/Strings/FR.csv; ln -s g/rooms door;"
          "echo '{format: 1, spawn: [0, 0, 0]}' > lone.yaml; find . | sort > before");
    for (size_t i = 0; i < G_N_ELEMENTS(OTHER); i++) {
        assert_call(OTHER[i], 2, "", "*would load it as another kind of file*");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(HIDING); i++) {
        assert_call(HIDING[i], 2, "", "*matches the same name*");
    }
    shell("test $(find g | wc -l) = $(grep -c '^./g' before)");
    assert_call("run g in --record g/rooms/cave.inputs", 0, "*", "");
    assert_call("run g in --record g/run.yaml", 0, "*", "");
    assert_call("strings g -o g/Strings/de.csv", 0, "", "");
}

TEST(two_games_of_one_name_have_different_ids) {
    shell(TREFOIL "new a/game >out; " TREFOIL "new b/game >out;"
                  "test $(grep -h '^id' a/game/game.yaml b/game/game.yaml | sort -u | wc -l) = 2");
}

TEST(a_table_keeps_its_separator_and_encoding) {
    static const char *const FORMS[] = {
        "sed 's/\",\"/\";\"/g'",
        "sed 's/\",\"/\"\t\"/g' | iconv -f UTF-8 -t UTF-16LE",
        "iconv -f UTF-8 -t UTF-16BE",
        "tail -c +4 | tr -d '\\r'",
        "(printf 'sep=;\\r\\n'; tail -c +4 | sed 's/\",\"/\";\"/g')",
    };
    make_game();
    shell(TREFOIL "strings g | sed 's/Brass key\",\"/&Cl\u00e9/' > plain; grep -q Cl\u00e9 plain");
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autofree char *script = g_strdup_printf(
            "cat plain | %s > fr.csv; cp fr.csv was; " TREFOIL "strings g -o fr.csv; cmp fr.csv was", FORMS[i]);
        shell(script);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(no_output_replaces_a_file_of_another_kind),
        IN_FOLDER(an_output_replaces_its_own_kind_but_not_the_games_art),
        IN_FOLDER(a_new_file_may_not_break_the_game),
        IN_FOLDER(two_games_of_one_name_have_different_ids),
        IN_FOLDER(a_table_keeps_its_separator_and_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
